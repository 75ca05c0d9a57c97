//! Headers, and the other sources that a program is linked with.

use std::ops::Range;

use crate::tutor::languages::facts::{Imports, Linking, Parts};
use crate::tutor::syntax::{Code, Kind};

pub const PARTS: Parts = Parts {
    readers: &["scan", "cin", "getchar", "gets("],
    headers: &["h", "hpp", "hh", "hxx", "inc"],
    imports: Imports::Includes(includes),
    linking: Some(LINKING),
    ..Parts::WITH_MAIN
};

pub const LINKING: Linking = Linking::by(defines_a_function);

/// The bytes of each name in an `#include "…"`.
fn includes(code: &Code) -> Vec<Range<usize>> {
    let name = |at: usize| {
        let line_start = code.list[at].bytes.start;
        let (directive, rest) = code.at(at).split_once('"')?;
        let start = line_start + directive.len() + 1;
        let end = start + rest.find('"')?;
        directive.trim_end().ends_with("include").then_some(start..end)
    };
    code.all().filter(|&at| code.is(at, Kind::Directive)).filter_map(name).collect()
}

fn defines_a_function(code: &Code, at: usize) -> bool {
    let is_control = matches!(code.at(at), "if" | "for" | "while" | "switch" | "catch");
    let has_body = matches!(code.at(code.skip(at + 1)), "{" | "const" | ":");
    !is_control && code.at(at + 1) == "(" && has_body
}
