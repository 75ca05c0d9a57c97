//! Finding where a program takes its input from a local file, or puts its answer in one.

use std::cell::LazyCell;
use std::ops::Range;

use crate::tutor::syntax::{Code, Edit, Kind};

/// A call of the language's library that opens a file.
pub struct Opening {
    /// The tokens that name the file.
    pub path: Range<usize>,
    pub writes: bool,
    /// What to put in their place, if not the stream's own path.
    pub replacement: Option<&'static str>,
}

/// How a language speaks of one standard stream, in phrases of tokens.
#[derive(Clone, Copy)]
pub struct Stream {
    /// In a statement with a file, these put the file in the stream's place.
    pub binds: &'static [&'static str],
    /// These read or write the stream itself.
    pub uses: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub struct LocalFiles {
    pub openings: fn(&Code) -> Vec<Opening>,
    pub input: Stream,
    pub output: Stream,
}

/// No program for these puzzles opens more, and each costs a pass over the source.
pub const MAX_OPENINGS: usize = 16;

impl Opening {
    /// The file is named by the first argument of the call whose bracket is at `open`.
    pub fn by_call(code: &Code, open: usize, writes: bool) -> Option<Opening> {
        let path = code.arguments(open).into_iter().next()?;
        Some(Opening { path, writes, replacement: None })
    }

    fn is_a_stream(&self, code: &Code) -> bool {
        let path = code.quote(&self.path);
        let names_a_device =
            code.is(self.path.start, Kind::Quoted) && path[1..].starts_with("/dev/");
        self.path.len() == 1 && (names_a_device || code.is(self.path.start, Kind::Number))
            || code.has_among(self.path.clone(), &["stdin", "stdout", "stderr", "FileDescriptor"])
    }

    /// The variable that holds the opened file.
    fn handle<'a>(&self, code: &Code<'a>) -> &'a str {
        let head = code.head_around(self.path.start);
        let assigned = code.find(head.start..self.path.start, &["="]).first().map(|at| at - 1);
        let named = code.find(self.path.end..head.end, &["as"]).first().map(|at| at + 1);
        let callee = code.chain_start(self.path.start.saturating_sub(2).max(1));
        code.at(assigned.or(named).unwrap_or(callee))
    }
}

/// Whether a mode such as `"w"` or `"rb"` among these tokens is for writing.
pub fn has_writing_mode(code: &Code, tokens: Range<usize>) -> bool {
    let first_quoted = tokens.into_iter().find(|&at| code.is(at, Kind::Quoted));
    first_quoted.is_some_and(|mode| code.at(mode)[1..].starts_with(['w', 'a', 'x']))
}

/// Edits that open the standard streams in place of local files.
pub struct Redirections {
    pub edits: Vec<Edit>,
    /// Whether the files surely stand for the streams.
    pub is_sure: bool,
}

impl LocalFiles {
    /// A file stands for a stream if it is put in the stream's place, or if the program never uses
    /// the stream itself. So a log is left alone. Failing that, any file that is read may be the input.
    pub fn redirections(&self, code: &Code) -> Redirections {
        let (streams, files): (Vec<_>, Vec<_>) =
            (self.openings)(code).into_iter().partition(|opening| opening.is_a_stream(code));
        let mut sure: Vec<Edit> = Vec::new();
        let mut doubtful: Vec<Edit> = Vec::new();
        let mut has_input = false;
        let [uses_input, uses_output] =
            [self.input, self.output].map(|stream| LazyCell::new(move || code.has(stream.uses)));
        for file in files {
            let (stream, path, is_used) = match file.writes {
                true => (self.output, "\"/dev/stdout\"", *uses_output),
                false => (self.input, "\"/dev/stdin\"", *uses_input),
            };
            let edit =
                Edit::in_place(code.text, code.bytes(&file.path), file.replacement.unwrap_or(path));
            if sure.iter().chain(&doubtful).any(|outer| outer.overlaps(&edit)) {
                continue;
            }
            let is_stream_used =
                is_used || streams.iter().any(|opened| opened.writes == file.writes);
            if stream.is_replaced_by(&file, code) || !is_stream_used {
                has_input |= !file.writes;
                sure.push(edit);
            } else if !file.writes {
                doubtful.push(edit);
            }
        }
        let is_sure = !sure.is_empty();
        let edits = if has_input { sure } else { [sure, doubtful].concat() };
        Redirections { edits, is_sure }
    }
}

impl Stream {
    fn is_replaced_by(&self, file: &Opening, code: &Code) -> bool {
        let handle = file.handle(code);
        // One statement may hold any number of them, and is read once.
        let mut read_to = 0;
        code.find(code.all(), self.binds).into_iter().any(|binder| {
            if binder < read_to {
                return false;
            }
            let mut statement = code.head_around(binder);
            read_to = statement.end;
            statement.contains(&file.path.start) || statement.any(|at| code.at(at) == handle)
        })
    }
}
