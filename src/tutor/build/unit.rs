//! What is to be built: a copy of the learner's source, and the files that go with it.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    /// A plain name, which is safe in any folder.
    pub file: String,
    pub text: String,
    pub standard: Standard,
    /// Where it starts, in a language whose programs can start in several places.
    pub entry_point: String,
    pub siblings: Arc<[Sibling]>,
}

/// A version of a language that the contest took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standard {
    pub name: &'static str,
    /// Whether it also supplies the headers that older libraries brought in by chance.
    pub supplies_headers: bool,
}

/// A file that is built with a source.
#[derive(Clone, Debug, PartialEq)]
pub struct Sibling {
    /// Where it came from, among the source's neighbours.
    pub origin: String,
    /// Where it goes. It never leaves the build's folder.
    pub path: String,
    pub text: String,
    /// Whether the compiler has to be told of it.
    pub is_compiled: bool,
}

impl Standard {
    /// That of a language that has no others.
    pub const ONLY: Standard = Standard::named("");

    pub const fn named(name: &'static str) -> Standard {
        Standard { name, supplies_headers: false }
    }
}

impl Unit {
    /// The files that a compiler has to be told of.
    pub fn compiled_files(&self) -> impl Iterator<Item = &str> {
        let siblings = self.siblings.iter().filter(|sibling| sibling.is_compiled);
        [&*self.file].into_iter().chain(siblings.map(|sibling| &*sibling.path))
    }
}
