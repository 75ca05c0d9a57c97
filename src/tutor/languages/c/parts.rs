//! Headers, and the other sources that a program is linked with.

use std::iter::successors;
use std::ops::Range;

use crate::tutor::languages::facts::{Helpers, Imports, Parts, is_at_the_top};
use crate::tutor::syntax::{Code, Kind};

pub const PARTS: Parts = Parts {
    readers: &["scan", "cin", "getchar", "gets("],
    headers: &["h", "hpp", "hh", "hxx", "inc"],
    imports: Imports::Includes(includes),
    library: "assert.h ctype.h errno.h float.h inttypes.h limits.h malloc.h math.h memory.h setjmp.h \
              stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h unistd.h",
    helpers: Some(HELPERS),
    ..Parts::WITH_MAIN
};

pub const HELPERS: Helpers = Helpers::new(&UNDEFINED, definitions);

/// The last word of a symbol's name, as the linkers of GNU and LLVM, Apple and Microsoft give it.
const UNDEFINED: [&str; 3] = [
    r"undefined (?:reference to .|symbol: )(?:[^(<\['\n]*[ :~])?([\w가-힣]+)",
    r#""(?:_|[^(<\["\n]*[ :~])?(\w+).*", referenced from"#,
    r#"LNK20\d\d: (?:unresolved external symbol )?(?:_|"[^(<"\n]*[ :~])?(\w+)"#,
];
/// In namespaces.
const MAX_DEPTH: usize = 10;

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

/// The functions, variables and classes for which a source gives a linker something.
fn definitions(code: &Code) -> Vec<String> {
    let is_defined =
        |&at: &usize| code.is(at, Kind::Word) && is_global(code, at) && is_a_definition(code, at);
    code.all().filter(is_defined).map(|at| code.at(at).to_owned()).collect()
}

fn is_global(code: &Code, token: usize) -> bool {
    let opens_a_scope = |&brace: &usize| {
        let is_named = code.at(code.head_around(brace - 1).start) == "namespace";
        code.at(brace) == "{" && (is_named || code.at(brace.saturating_sub(2)) == "extern")
    };
    let outwards =
        |&at: &usize| Some(code.list[at].within).filter(|&at| at > 1 && opens_a_scope(&at));
    successors(Some(token), outwards).take(MAX_DEPTH).any(|at| is_at_the_top(code, at))
}

fn is_a_definition(code: &Code, name: usize) -> bool {
    let first = code.at(code.head_around(name).start);
    let is_a_prototype = code.at(code.skip(name + 1)) == ";" && !code.is(name + 2, Kind::Number);
    let defines = match code.at(name + 1) {
        _ if code.at(name) == "operator" => true,
        "(" => !is_a_prototype,
        "[" | "=" | ";" | "," | "{" => first != "extern" || code.at(code.chain_end(name)) == "=",
        "<" => matches!(code.at(name - 1), "class" | "struct"),
        next => next == "::",
    };
    defines && !matches!(first, "static" | "typedef" | "using")
}
