//! The files round a source. None is read until something is asked of it.

use std::collections::{BTreeMap, HashMap};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::kinds::language_of;
use crate::tutor::source::outline::Outline;
use crate::tutor::source::paths::file_name;
use crate::tutor::strings::with_plain_line_ends;

/// Once this much has been outlined, large files are passed over, so that no folder takes long.
const AMPLE_BYTES: usize = 8 << 20;
const LARGE_BYTES: usize = 64 << 10;

type Read = dyn Fn(&str) -> Option<String> + Send + Sync;

/// Its paths have `/`.
pub struct Neighbours {
    outlines: BTreeMap<String, OnceLock<Option<Outline>>>,
    /// The paths of the files with each name, which is in lower case.
    by_name: HashMap<String, Vec<String>>,
    read: Box<Read>,
    outlined_bytes: AtomicUsize,
    /// If they may be other people's, no program is lent, nor anything from a folder that holds one.
    pub(super) are_shared: bool,
}

impl Neighbours {
    /// For files that are all one author's.
    pub fn own(
        paths: impl IntoIterator<Item = String>,
        read: impl Fn(&str) -> Option<String> + Send + Sync + 'static,
    ) -> Neighbours {
        let code = paths.into_iter().filter(|path| language_of(path).is_some());
        let outlines: BTreeMap<_, _> = code.map(|path| (path, OnceLock::new())).collect();
        let mut by_name: HashMap<String, Vec<String>> = HashMap::new();
        for path in outlines.keys() {
            by_name.entry(file_name(path).to_lowercase()).or_default().push(path.clone());
        }
        let (read, outlined_bytes) = (Box::new(read), AtomicUsize::new(0));
        Neighbours { outlines, by_name, read, outlined_bytes, are_shared: false }
    }

    /// For a folder that may hold a whole class.
    pub fn shared(
        paths: impl IntoIterator<Item = String>,
        read: impl Fn(&str) -> Option<String> + Send + Sync + 'static,
    ) -> Neighbours {
        Neighbours { are_shared: true, ..Neighbours::own(paths, read) }
    }

    pub fn none() -> Neighbours {
        Neighbours::own([], |_| None)
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        self.outlines.keys().map(String::as_str)
    }

    /// The files in any folder that have the name that this path ends with, in any case.
    pub(super) fn named_like(&self, path: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.by_name.get(&file_name(path).to_lowercase()).into_iter().flatten().map(String::as_str)
    }

    pub(super) fn text(&self, path: &str) -> Option<String> {
        Some(with_plain_line_ends(&(self.read)(path)?))
    }

    pub(super) fn outline(&self, path: &str) -> Option<&Outline> {
        let read = || {
            let (language, text) = (language_of(path)?, self.text(path)?);
            let before = self.outlined_bytes.fetch_add(text.len(), Relaxed);
            (before < AMPLE_BYTES || text.len() < LARGE_BYTES).then(|| Outline::of(language, &text))
        };
        self.outlines.get(path)?.get_or_init(read).as_ref()
    }

    /// Whether the file is surely not someone else's work.
    pub(super) fn may_lend(&self, path: &str) -> bool {
        let top_folder = path.find('/').map(|slash| &path[..=slash]);
        let goes_with_it =
            |other: &&str| *other == path || top_folder.is_some_and(|top| other.starts_with(top));
        let is_program = |other| self.outline(other).is_some_and(|outline| outline.is_program);
        !self.are_shared || !self.paths().filter(goes_with_it).any(is_program)
    }
}
