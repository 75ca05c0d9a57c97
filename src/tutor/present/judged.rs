//! A program together with its judgement, which is what gets presented.

use super::words;
use crate::tutor::judge::Judgement;
use crate::tutor::languages::Language;
use crate::tutor::messages::Message;
use crate::tutor::note::Note;

/// What a host knows of a program, besides the judgement.
#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub language: Option<&'static Language>,
    pub confined: bool,
    /// The file that holds its counterexample.
    pub saved: Option<String>,
}

pub struct Judged<'a, P> {
    pub entry: &'a Entry,
    pub judgement: &'a Judgement<P>,
}

impl Entry {
    /// A note, with the place that it is about.
    pub fn placed(&self, note: &Note) -> Message {
        words::placed(&self.name, note.line, &note.message)
    }
}
