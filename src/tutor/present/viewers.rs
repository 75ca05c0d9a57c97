//! A judgement's runs to step through, for a page that shows one program.

use super::judged::Judged;
use super::run::{recording_of, room_beside, viewer};
use crate::tutor::judge::{Trial, Watched};
use crate::tutor::messages::text;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::report::Block;

impl<P: Puzzle> Judged<'_, P> {
    /// Whether `watch` has steps to show.
    pub fn has_recording(&self) -> bool {
        self.judgement.watched.as_ref().and_then(recording_of).is_some()
    }

    /// The viewers of the run and of the second look's. With the `others`, they take at most `bytes`.
    pub fn viewers(&self, others: &[Block], bytes: usize) -> Vec<Block> {
        let looks = [
            (Some(self.judgement), text!("watch.heading")),
            (self.judgement.second_look.as_deref(), text!("watch.second_heading")),
        ];
        let mut runs = Vec::new();
        for (judgement, heading) in looks {
            let watched = judgement.and_then(|judgement| judgement.watched.as_ref());
            if let Some(watched) = watched.filter(|watched| recording_of(watched).is_some()) {
                let mut introduction = vec![Block::Heading(heading)];
                introduction.extend(other_input(watched, judgement.and_then(|it| it.failure())));
                runs.push((introduction, watched));
            }
        }
        if runs.is_empty() {
            return Vec::new();
        }
        let share = room_beside(others, bytes) / runs.len();
        let shown = runs.into_iter().filter_map(|(mut blocks, watched)| {
            blocks.extend(viewer(watched, room_beside(&blocks, share))?);
            Some(blocks)
        });
        shown.flatten().collect()
    }
}

/// The input that was watched, if it is not the counterexample.
fn other_input<P: Puzzle>(watched: &Watched<P>, failure: Option<&Trial<P>>) -> Vec<Block> {
    let puzzle = &watched.trial.case.puzzle;
    if failure.is_some_and(|failure| failure.case.puzzle == *puzzle) {
        return Vec::new();
    }
    vec![Block::Text(text!("watch.other_input")), Block::Code(puzzle.to_string())]
}
