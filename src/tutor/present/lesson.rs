//! The textbook's method on a program's own counterexample.

use super::judged::Judged;
use crate::tutor::judge::{Output, Verdict};
use crate::tutor::messages::text;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::puzzles::lesson::Length;
use crate::tutor::report::Block;

impl<P: Puzzle> Judged<'_, P> {
    /// The counterexample, if the search is at fault. A lesson is no help with a crash or a stray print.
    pub fn lesson_input(&self) -> Option<&P> {
        let failure = self.judgement.failure()?;
        let is_the_search = match failure.verdict {
            Verdict::WrongAnswer => {
                matches!(failure.output, Output::Wrong | Output::MinusOneThenNumbers)
            }
            verdict => verdict == Verdict::TimeLimit,
        };
        is_the_search.then_some(&failure.case.puzzle)
    }

    /// The lesson itself, where the input is small enough to follow.
    pub(super) fn lesson(&self) -> Vec<Block> {
        let small = self.lesson_input().filter(|puzzle| puzzle.is_small());
        match small.and_then(|puzzle| puzzle.lesson(Length::PART_OF_A_PAGE).ok()) {
            Some(lesson) => {
                [Block::Heading(text!("watch.lesson"))].into_iter().chain(lesson).collect()
            }
            None => self.way_to_the_lesson(),
        }
    }

    /// For a reader who has the counterexample in no file.
    pub fn way_to_the_lesson(&self) -> Vec<Block> {
        if self.lesson_input().is_none() {
            return Vec::new();
        }
        let command = format!("ladderhop explain {} case.in --method textbook", P::NAME);
        vec![Block::Subheading(text!("watch.next.save_for_lesson")), Block::Code(command)]
    }
}
