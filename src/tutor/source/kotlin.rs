//! Kotlin.

use std::time::Duration;

use super::java::{self, JAVA};
use super::language::Language;
use super::redirect::{Files, Opening, Stream};
use super::statements::Code;
use super::tokens::{Layout, Syntax};

/// What Debian's Kotlin says of programs that were written for the contest's, which was newer.
const NEWER: [&str; 12] = [
    "reference: readln",
    "reference: digitToInt",
    "reference: code",
    "reference: ArrayDeque",
    "reference: sumOf",
    "reference: maxOf",
    "reference: minOf",
    "OrNull",
    "reference: remove",
    "mixing named",
    "experimental",
    "only available since",
];

pub const KOTLIN: Language = Language {
    name: "kotlin",
    extensions: &["kt"],
    moment: Duration::from_millis(500),
    starts_slowly: false,
    idioms: None,
    syntax: Syntax { layout: Layout::LineEnds, ..JAVA.syntax },
    files: Files {
        openings,
        input: Stream { binds: &["setIn"], uses: &["System . `", "readln", "readlnOrNull"] },
        output: Stream { binds: &["setOut"], uses: &["System . out", "print", "println"] },
    },
    adapt: |_, _| {},
    canary: |_, said| match NEWER.iter().all(|words| !said.contains(words)) {
        true => "fun main() { println(0) }\n",
        false => "fun main() { println(readlnOrNull() ?: '0'.digitToInt()) }\n",
    },
    ..JAVA
};

fn openings(code: &Code) -> Vec<Opening> {
    let quote_keyword = |opening: Opening| Opening {
        replacement: opening.replacement.and(Some("System.`in`")),
        ..opening
    };
    java::openings(code).into_iter().map(quote_keyword).collect()
}
