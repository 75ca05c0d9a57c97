//! A source as its author saved it.

use std::sync::{Arc, OnceLock};

use super::contents::Contents;
use super::outline::Outline;
use super::project::Neighbours;
use crate::tutor::languages::Language;
use crate::tutor::messages::Message;
use crate::tutor::strings::with_plain_line_ends;
use crate::tutor::syntax::diff::Diff;
use crate::tutor::syntax::{Code, Edit, edit};

/// The largest source that a host takes.
pub const MAX_SOURCE_BYTES: u64 = 4 << 20;

#[derive(Clone)]
pub struct Source {
    /// What its author calls it.
    pub name: String,
    pub language: &'static Language,
    /// With plain line ends and no byte-order mark. Edits count their bytes in this.
    pub text: String,
    saved: Contents,
    outline: OnceLock<Arc<Outline>>,
    /// Where it is among its neighbours.
    pub(super) path: String,
    pub(super) neighbours: Arc<Neighbours>,
}

/// A change that no diff in UTF-8 can make to the author's file.
#[derive(Clone)]
pub struct Unpatchable {
    pub why: Message,
    /// The whole file after the change, in its own encoding, where that can be written.
    pub mended: Option<Vec<u8>>,
}

impl Source {
    pub fn new(name: String, language: &'static Language, saved: String) -> Source {
        Source::of_file(name, language, saved.into())
    }

    pub fn of_file(name: String, language: &'static Language, saved: Contents) -> Source {
        Source {
            name,
            language,
            text: with_plain_line_ends(&saved.text),
            saved,
            outline: OnceLock::new(),
            path: String::new(),
            neighbours: Arc::new(Neighbours::none()),
        }
    }

    /// The same source, at this `path` among files that it may need.
    pub fn among(self, neighbours: Arc<Neighbours>, path: &str) -> Source {
        Source { path: path.to_owned(), neighbours, ..self }
    }

    /// The same text, as if it had been saved in another language.
    pub fn renamed_for(&self, language: &'static Language) -> Source {
        let stem = self.name.rsplit_once('.').map_or(&*self.name, |(stem, _)| stem);
        let name = format!("{stem}.{}", language.usual_extension());
        Source { name, language, outline: OnceLock::new(), ..self.clone() }
    }

    /// The same source among the same neighbours, with these edits made.
    pub fn with(&self, edits: &[Edit]) -> Source {
        let text = self.edited(edits);
        Source { saved: text.clone().into(), text, outline: OnceLock::new(), ..self.clone() }
    }

    pub fn code(&self) -> Code<'_> {
        self.language.parse(&self.text)
    }

    pub(super) fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Arc::new(Outline::of(self.language, &self.text)))
    }

    pub fn edited(&self, edits: &[Edit]) -> String {
        edit::apply(&self.text, edits)
    }

    /// The edits as `patch` takes them, unless they are `unpatchable`.
    pub fn diff(&self, edits: &[Edit]) -> String {
        let mended = self.saved.restored(&self.edited(edits));
        let diff = Diff::new(&self.saved.text, &mended);
        // One that can only be read may as well have all its context.
        let applies = self.takes(&diff);
        diff.unified(&self.name, |line| !applies || self.saved.holds_as_utf8(line))
    }

    pub fn unpatchable(&self, edits: &[Edit]) -> Option<Unpatchable> {
        let mended = self.saved.restored(&self.edited(edits));
        (!self.takes(&Diff::new(&self.saved.text, &mended))).then(|| Unpatchable {
            why: self.saved.why_patch_fails(),
            mended: self.saved.file_with(&mended),
        })
    }

    fn takes(&self, diff: &Diff) -> bool {
        diff.changed_lines().all(|line| self.saved.holds_as_utf8(line))
    }
}
