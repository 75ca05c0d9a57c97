//! The commands that are worth typing next, ready to be copied.

use ladderhop::tutor::languages::Language;
use ladderhop::tutor::messages::text;
use ladderhop::tutor::puzzles::Puzzle;
use ladderhop::tutor::report::Block;

/// A longer input is not written into a command.
const INLINE_BYTES: usize = 120;

/// How a program was run.
#[derive(Clone, Copy)]
pub struct Flags {
    pub trust: bool,
    pub toolchain: Option<&'static Language>,
}

/// Where a command gets its input.
pub enum Feed<'a, P> {
    /// `watch` finds the counterexample by itself.
    Found,
    File(&'a str),
    Inline(&'a P),
}

impl<'a, P: Puzzle> Feed<'a, P> {
    /// `None` if it is in no file, and too long for a command.
    pub fn of(puzzle: &'a P, file: Option<&'a str>) -> Option<Self> {
        let is_short = puzzle.to_string().len() <= INLINE_BYTES;
        file.map(Feed::File).or(is_short.then_some(Feed::Inline(puzzle)))
    }

    /// `before` and `after` are the words round the input's.
    fn command(&self, before: &str, after: &str) -> String {
        match self {
            Feed::Found => format!("ladderhop {before} {after}"),
            Feed::File(file) => format!("ladderhop {before} {} {after}", quoted(file)),
            Feed::Inline(puzzle) => {
                piped(&puzzle.to_string(), &format!("ladderhop {before} - {after}"))
            }
        }
    }
}

pub fn watch<P: Puzzle>(source: &str, feed: &Feed<P>, flags: Flags) -> [Block; 2] {
    let mut options = String::new();
    options.extend(flags.toolchain.map(|language| format!("--toolchain {} ", language.name)));
    options.extend(flags.trust.then_some("--trust "));
    options += "-o run.html";
    let command = feed.command(&format!("watch {} {}", P::NAME, quoted(source)), &options);
    [Block::Subheading(text!("watch.next.watch")), Block::Code(command)]
}

pub fn lesson<P: Puzzle>(feed: &Feed<P>) -> [Block; 2] {
    let command = feed.command(&format!("explain {}", P::NAME), "--method textbook");
    [Block::Subheading(text!("watch.next.lesson")), Block::Code(command)]
}

/// The input is digits, `H` and spaces, which need no escaping.
fn piped(input: &str, command: &str) -> String {
    let lines: Vec<&str> = input.lines().collect();
    if cfg!(windows) {
        // This one form works both in a command prompt and in PowerShell.
        format!("cmd /c \"(echo {}) | {command}\"", lines.join("& echo "))
    } else {
        format!("printf '{}\\n' | {command}", lines.join("\\n"))
    }
}

/// A file's name as one word of a command.
fn quoted(file: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/:+".contains(c) || cfg!(windows) && c == '\\';
    let file =
        if file.starts_with('-') && file != "-" { format!("./{file}") } else { file.to_owned() };
    if file.chars().all(is_plain) {
        file
    } else if cfg!(windows) {
        format!("\"{file}\"")
    } else {
        format!("'{}'", file.replace('\'', r"'\''"))
    }
}
