//! Judging each student in turn, and writing their page.

use std::sync::Arc;

use ladderhop::tutor::class::{self, Grade, Student};
use ladderhop::tutor::judge::{self, Conclusion, Judgement, Settings, Subject};
use ladderhop::tutor::obstacle::Obstacle;
use ladderhop::tutor::present::{Entry, Judged};
use ladderhop::tutor::puzzles::Puzzle;
use ladderhop::tutor::render::harmless;
use ladderhop::tutor::source::project::Chosen;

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

impl<P: Puzzle> Grader<'_, P> {
    /// Whatever goes wrong for one student, the others are still graded.
    pub fn grade_all(&self, students: &[Student<Disk>]) -> Vec<Grade> {
        let mut grades = Vec::new();
        for (number, student) in (1..).zip(students) {
            let prefix = format!("{number}/{} {} ", students.len(), harmless(&student.name));
            grades.push(self.grade(student, prefix));
        }
        grades
    }

    /// `prefix` starts their line of progress.
    fn grade(&self, student: &Student<Disk>, prefix: String) -> Grade {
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
        let mut grade = Grade::new(&student.name, &entry.name, &judgement);
        let was_interrupted =
            matches!(judgement.conclusion, Conclusion::Unjudged(Obstacle::Interrupted));
        if !was_interrupted {
            let page = judged.student_page(&grade, &source_text);
            match self.out.write_page(&student.page, &page) {
                Ok(()) => grade.page = Some(student.page.clone()),
                Err(problem) => self.console.complain(&problem),
            }
        }
        if self.args.json
            && let Err(problem) = self.console.json(&judged.graded_json(&grade))
        {
            self.console.error(&problem);
        }
        grade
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
