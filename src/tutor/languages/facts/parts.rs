//! Which of a language's files are programs, and which belong together.

use std::ops::Range;

use crate::tutor::messages::Message;
use crate::tutor::syntax::Code;

#[derive(Clone, Copy)]
pub struct Parts {
    /// Whether a source could be a whole solution.
    pub is_program: fn(&Code) -> bool,
    /// Whether any file can be started, even one that only calls another.
    pub needs_no_main: bool,
    /// Pieces of text that suggest that a source reads its input.
    pub readers: &'static [&'static str],
    /// How the names of its tests end, besides `_test`.
    pub test_endings: &'static [&'static str],
    /// The extensions of files that are only ever a part of a source.
    pub headers: &'static [&'static str],
    pub imports: Imports,
    pub linking: Option<Linking>,
    pub wrapper: Option<Wrapper>,
}

/// How a source asks for other files by their paths.
#[derive(Clone, Copy)]
pub enum Imports {
    None,
    /// Gives every file that the source may mean, from its own folder.
    Modules(fn(&Code) -> Vec<String>),
    /// Gives the bytes of each path in the source. An IDE may have found the file in any folder, so
    /// the path may have to be rewritten.
    Includes(fn(&Code) -> Vec<Range<usize>>),
}

/// How a source uses what another defines, without naming its file.
#[derive(Clone, Copy)]
pub struct Linking {
    /// Whether the word at this token is being defined, in a way that another file could use.
    pub defines: fn(&Code, usize) -> bool,
    /// The extensions of other languages' sources that it can be linked with.
    pub foreign_extensions: &'static [&'static str],
    /// Whether a file has to be named after what it defines.
    pub minds_file_names: bool,
}

/// A kind of file that holds a source among other things.
#[derive(Clone, Copy)]
pub struct Wrapper {
    pub extension: &'static str,
    pub unwrap: fn(&str) -> Option<String>,
    /// Says what was taken from it.
    pub note: fn() -> Message,
}

impl Parts {
    /// A program is one file that has a function `main`.
    pub const WITH_MAIN: Parts = Parts {
        is_program: defines_main,
        needs_no_main: false,
        readers: &[],
        test_endings: &[],
        headers: &[],
        imports: Imports::None,
        linking: None,
        wrapper: None,
    };
}

impl Linking {
    pub const fn by(defines: fn(&Code, usize) -> bool) -> Linking {
        Linking { defines, foreign_extensions: &[], minds_file_names: false }
    }
}

fn defines_main(code: &Code) -> bool {
    let mains = code.find(code.all(), &["main ("]);
    mains.into_iter().any(|main| !matches!(code.at(main - 1), "." | "return"))
}

/// Whether one of these keywords stands before this token.
pub fn follows_a_declarer(code: &Code, at: usize, declarers: &[&str]) -> bool {
    declarers.contains(&code.at(at - 1))
}

/// The same, outside all brackets.
pub fn declares_at_the_top(code: &Code, at: usize, declarers: &[&str]) -> bool {
    code.list[at].within == 0 && follows_a_declarer(code, at, declarers)
}
