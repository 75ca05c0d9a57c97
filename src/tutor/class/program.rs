//! The program in a submission, or why there is none.

use super::reading::{self, Work};
use super::submission::Submission;
use super::tree::Tree;
use crate::tutor::languages::Language;
use crate::tutor::messages::{Message, list, message};
use crate::tutor::note::Note;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::source::project::{self, Chosen};

const MAX_LISTED: usize = 5;

pub fn find_program<P: Puzzle, T: Tree>(
    tree: &T,
    submission: &Submission<T>,
    preferred: Option<&'static Language>,
) -> Result<Chosen, Message> {
    let work = reading::read(tree, submission)?;
    let Some(mut chosen) = project::choose(&work.texts, [P::NAME, P::NUMBER], preferred) else {
        return Err(why_there_is_none(&work));
    };
    for message in work.skipped.into_iter().take(MAX_LISTED) {
        chosen.notes.push(Note::new("skipped", message));
    }
    Ok(chosen)
}

fn why_there_is_none(work: &Work) -> Message {
    if let Some(why_skipped) = work.skipped.first() {
        return why_skipped.clone();
    }
    let is_all_text = work.texts.len() == work.paths.len();
    if is_all_text && work.texts.iter().all(|(_, file)| file.text.trim().is_empty()) {
        return message!("grade.nothing");
    }
    message!("grade.no_program", files = list(work.paths.iter(), ", ", MAX_LISTED))
}
