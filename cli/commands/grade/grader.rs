//! Judging each student in turn, and writing their page.

use std::sync::Arc;

use ladderhop::tutor::class::{self, Grade, Student};
use ladderhop::tutor::judge::{self, Conclusion, Judgement, Settings, Subject};
use ladderhop::tutor::obstacle::Obstacle;
use ladderhop::tutor::present::{Entry, Judged};
use ladderhop::tutor::puzzles::Puzzle;
use ladderhop::tutor::render::harmless;
use ladderhop::tutor::report::Report;
use ladderhop::tutor::source::project::Chosen;
use serde_json::Value;

use super::disk::Disk;
use super::out::Out;
use crate::args;
use crate::console::{self, Console};
use crate::interrupt;
use crate::native::{Native, ToolCache};

pub struct Grader<'a, P> {
    pub args: &'a args::Grade,
    pub settings: Settings<P>,
    pub tools: Arc<ToolCache>,
    pub disk: &'a Disk,
    pub out: &'a Out,
    pub console: &'a Console,
}

/// A student's grade, with what is written and printed of it.
struct Graded {
    grade: Grade,
    /// `None` if the judging was interrupted.
    page: Option<Report>,
    json: Value,
}

impl<P: Puzzle> Grader<'_, P> {
    /// Whatever goes wrong for one student, the others are still graded. Those who only just ran
    /// out of time are judged again at the end, and keep the better grade.
    pub fn grade_all(&self, students: &[Student<Disk>]) -> Vec<Grade> {
        let grade = |place: usize| {
            let student = &students[place];
            let prefix = format!("{}/{} {} ", place + 1, students.len(), harmless(&student.name));
            self.grade(student, prefix)
        };
        let mut grades = Vec::new();
        // The JSON keeps the students' order, so it waits for the first grade that may change.
        let mut waiting = Vec::new();
        for (place, student) in students.iter().enumerate() {
            let Graded { grade, page, json } = grade(place);
            if waiting.is_empty() && !grade.deserves_another_try {
                self.print(&json);
            } else {
                waiting.push((place, json));
            }
            grades.push(self.with_page(grade, page, student));
        }
        for (place, mut json) in waiting {
            if grades[place].deserves_another_try {
                let again = grade(place);
                if again.grade.total() > grades[place].total() {
                    grades[place] = self.with_page(again.grade, again.page, &students[place]);
                    json = again.json;
                }
            }
            self.print(&json);
        }
        grades
    }

    /// `prefix` starts their line of progress.
    fn grade(&self, student: &Student<Disk>, prefix: String) -> Graded {
        let program = self.find_program(student);
        let source = program.as_ref().ok().map(|program| &program.source);
        let entry = Entry {
            name: source.map_or(&student.submission.name, |source| &source.name).clone(),
            language: source.map(|source| source.language),
            confined: !self.args.trust,
            saved: None,
        };
        let source_text = source.map(|source| source.text.clone()).unwrap_or_default();
        let judgement = program
            .and_then(|program| self.judge(program, prefix))
            .unwrap_or_else(Judgement::unjudged);

        let judged = Judged { entry: &entry, judgement: &judgement };
        let grade = Grade::new(&student.name, &entry.name, &judgement);
        let was_interrupted =
            matches!(judgement.conclusion, Conclusion::Unjudged(Obstacle::Interrupted));
        let page = (!was_interrupted).then(|| judged.student_page(&grade, &source_text));
        Graded { json: judged.graded_json(&grade), page, grade }
    }

    /// Writes the page, and links the grade to it.
    fn with_page(&self, mut grade: Grade, page: Option<Report>, student: &Student<Disk>) -> Grade {
        if let Some(page) = page {
            match self.out.write_page(&student.page, &page) {
                Ok(()) => grade.page = Some(student.page.clone()),
                Err(problem) => self.console.complain(&problem),
            }
        }
        grade
    }

    fn print(&self, json: &Value) {
        if self.args.json
            && let Err(problem) = self.console.json(json)
        {
            self.console.error(&problem);
        }
    }

    fn find_program(&self, student: &Student<Disk>) -> Result<Chosen, Obstacle> {
        if interrupt::requested() {
            return Err(Obstacle::Interrupted);
        }
        class::find_program::<P, _>(self.disk, &student.submission, self.args.toolchain)
            .map_err(Obstacle::NoSource)
    }

    fn judge(&self, program: Chosen, prefix: String) -> Result<Judgement<P>, Obstacle> {
        let progress = console::judging_progress(prefix.clone());
        if progress.is_hidden() {
            self.console.note(prefix.trim_end());
        }
        let host = Native::new(Arc::clone(&self.tools), !self.args.trust, progress.clone())?;
        let subject = Subject::Source(program.source);
        let mut judgement =
            pollster::block_on(judge::judge(&host, &subject, &self.settings, |_| {}));
        progress.finish_and_clear();
        judgement.notes = [program.notes, judgement.notes].concat();
        Ok(judgement)
    }
}
