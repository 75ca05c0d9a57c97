//! A source as its author saved it.

use std::sync::Arc;

use crate::tutor::build::Sibling;
use crate::tutor::languages::Language;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::syntax::{Code, Edit, diff, edit};

/// The largest source that a host takes.
pub const MAX_SOURCE_BYTES: u64 = 4 << 20;

#[derive(Clone)]
pub struct Source {
    /// What its author calls it.
    pub name: String,
    pub language: &'static Language,
    /// With plain line ends and no byte-order mark. Edits count their bytes in this.
    pub text: String,
    saved: String,
    pub(super) siblings: Arc<[Sibling]>,
}

impl Source {
    pub fn new(name: String, language: &'static Language, saved: String) -> Source {
        let text = saved.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        Source { name, language, text, saved, siblings: Arc::default() }
    }

    /// The same text, as if it had been saved in another language.
    pub fn renamed_for(&self, language: &'static Language) -> Source {
        let stem = self.name.rsplit_once('.').map_or(&*self.name, |(stem, _)| stem);
        Source { name: format!("{stem}.{}", language.usual_extension()), language, ..self.clone() }
    }

    pub fn code(&self) -> Code<'_> {
        self.language.parse(&self.text)
    }

    pub fn check_limits(&self) -> Result<(), Obstacle> {
        self.code()
            .excess
            .map_or(Ok(()), |excess| Err(Obstacle::NoSource(excess.message(&self.name))))
    }

    /// Whether it could be a whole solution.
    pub(super) fn is_program(&self) -> bool {
        (self.language.parts.is_program)(&self.code())
    }

    pub fn edited(&self, edits: &[Edit]) -> String {
        edit::apply(&self.text, edits)
    }

    /// The edits as `patch` takes them.
    pub fn diff(&self, edits: &[Edit]) -> String {
        diff::unified(&self.name, &self.saved, &self.text, &self.edited(edits))
    }
}
