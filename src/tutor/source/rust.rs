//! Rust.

use std::time::Duration;

use super::language::Language;
use super::redirect::{Files, MAX_OPENINGS, Opening, Stream};
use super::statements::Code;
use super::tokens::{Layout, Syntax};

pub const RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    seconds: 2,
    megabytes: 528,
    standards: &["2021", "2024", "2018", "2015"],
    moment: Duration::from_millis(10),
    starts_slowly: false,
    has_sanitizers: false,
    idioms: None,
    // A single quote is as likely to start a lifetime as a character.
    syntax: Syntax { comment: "//", quotes: &["\""], layout: Layout::Semicolons },
    files: Files {
        openings,
        input: Stream { binds: &[], uses: &["stdin ("] },
        output: Stream { binds: &[], uses: &["stdout (", "print !", "println !"] },
    },
    adapt: |_, _| {},
    canary: |_, _| "fn main() { println!(\"0\"); }\n",
};

fn openings(code: &Code) -> Vec<Opening> {
    let calls =
        code.find(code.all(), &["File :: open (", "fs :: read_to_string (", "File :: create ("]);
    calls
        .into_iter()
        .filter_map(|at| Opening::by_call(code, at + 3, code.at(at + 2) == "create"))
        .take(MAX_OPENINGS)
        .collect()
}
