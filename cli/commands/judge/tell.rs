//! Saying how each program went, as soon as that is known.

use std::path::Path;

use ladderhop::tutor::judge::{Conclusion, Verdict};
use ladderhop::tutor::messages::text;
use ladderhop::tutor::obstacle::Obstacle;
use ladderhop::tutor::present::{self, Judged};
use ladderhop::tutor::puzzles::{Case, Puzzle};
use ladderhop::tutor::report::Block;

use super::save::CaseFolder;
use crate::commands::next_steps::{self, Feed, Flags};
use crate::console::{Console, Status};
use crate::problem::Problem;

/// Where a counterexample goes that is too long to show, when there is no `--save`.
const LONG_CASES: &str = "ladderhop-cases";

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    /// One program, in words.
    Story,
    /// Several, in a table at the end.
    Table,
    Json {
        seed: u64,
    },
}

pub struct Teller<'a> {
    pub view: View,
    pub cases: Option<CaseFolder>,
    pub flags: Flags,
    /// Whether the cases are those that `watch` would try, so that it finds the same counterexample.
    pub has_usual_cases: bool,
    pub console: &'a Console,
}

impl Teller<'_> {
    /// Returns the name of the file, if the counterexample was to be saved and could be.
    pub fn save<P: Puzzle>(&mut self, label: &Path, case: &Case<P>) -> Option<String> {
        let cannot_be_shown =
            self.view == View::Story && present::is_too_long_to_show(&case.puzzle);
        if self.cases.is_none() && cannot_be_shown {
            self.cases = CaseFolder::new(LONG_CASES.into()).ok();
        }
        match self.cases.as_mut()?.save(label, case) {
            Ok(path) => Some(path.display().to_string()),
            Err(problem) => {
                self.console.error(&problem);
                None
            }
        }
    }

    /// Writes the source with its fix, if the diff cannot be applied to it.
    pub fn save_mended<P>(&mut self, label: &Path, judged: &Judged<P>) {
        let unpatchable =
            judged.judgement.hints.fix.as_ref().and_then(|fix| fix.unpatchable.as_ref());
        if let Some(bytes) = unpatchable.and_then(|it| it.mended.as_ref())
            && let Some(language) = judged.entry.language
            && let Some(folder) = &mut self.cases
        {
            let own = Path::new(&judged.entry.name).extension().and_then(|own| own.to_str());
            match folder.save_mended(label, own.unwrap_or(language.usual_extension()), bytes) {
                Ok(path) => self.console.note(&text!("file.written", file = path.display())),
                Err(problem) => self.console.error(&problem),
            }
        }
    }

    /// What can be said while the line is still being looked for.
    pub fn tell_verdict<P: Puzzle>(&self, judged: &Judged<P>) {
        if self.view == View::Story {
            // If the output is closed, that shows when the rest is told.
            _ = self.console.show(&judged.opening()).and_then(|()| self.console.print("\n"));
        }
    }

    fn next_steps<P: Puzzle>(&self, judged: &Judged<P>) -> Vec<Block> {
        let Judged { entry, judgement } = judged;
        let Some(failure) = judgement.failure() else { return Vec::new() };
        let exact = Feed::of(&failure.case.puzzle, entry.saved.as_deref());
        let mut blocks = match &exact {
            Some(feed) if judged.lesson_input().is_some() => next_steps::lesson(feed).into(),
            _ => judged.way_to_the_lesson(),
        };
        if judged.has_recording() {
            let feed = exact.filter(|_| !self.has_usual_cases).unwrap_or(Feed::Found);
            blocks.extend(next_steps::watch(&entry.name, &feed, self.flags));
        }
        blocks
    }

    pub fn tell_the_rest<P: Puzzle>(&self, judged: &Judged<P>) -> Result<(), Problem> {
        let judgement = judged.judgement;
        match &judgement.conclusion {
            Conclusion::Unjudged(Obstacle::Interrupted) => return Ok(()),
            Conclusion::Unjudged(obstacle) => self.console.error(&obstacle.message().into()),
            _ if self.view == View::Story => {
                self.console.show(&judged.closing(self.next_steps(judged)))?
            }
            _ => {}
        }
        if !matches!(judgement.verdict(), Verdict::Passed | Verdict::Error) {
            self.console.earn(Status::Failed);
        }
        if let View::Json { seed } = self.view {
            for note in &judgement.notes {
                self.console.warn(&judged.entry.placed(note).local());
            }
            self.console.json(&judged.json(seed))?;
        }
        Ok(())
    }
}
