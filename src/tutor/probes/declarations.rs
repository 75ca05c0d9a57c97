//! The variables that a statement or a parameter declares.

use std::ops::Range;

use crate::tutor::syntax::{Code, Kind};

/// Words that start a statement which looks like a declaration and is none.
const NO_TYPES: [&str; 17] = [
    "return", "delete", "goto", "using", "typedef", "throw", "new", "else", "break", "continue",
    "import", "package", "template", "friend", "assert", "extern", "yield",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Declared {
    /// The token of its name.
    pub name: usize,
    /// The tokens before the statement's first name.
    pub of_type: Range<usize>,
    /// Just past its name and any sizes.
    pub end: usize,
    /// How many of its sizes there are, if any of them is only known as the program runs.
    pub varying_rank: usize,
}

/// For C, C++ and Java: a type, and then names.
pub fn typed(code: &Code, tokens: &Range<usize>) -> Vec<Declared> {
    let Some(first) = first_name(code, tokens) else { return Vec::new() };
    let declared = |name: usize| {
        let after = std::iter::successors(Some(name + 1), |&at| Some(code.skip(at)));
        let sizes: Vec<usize> = after.take_while(|&at| code.at(at) == "[").collect();
        let has_word = |&open: &usize| code.inside(open).any(|at| code.is(at, Kind::Word));
        Declared {
            name,
            of_type: tokens.start..first,
            end: sizes.last().map_or(name + 1, |&open| code.skip(open)),
            varying_rank: if sizes.iter().any(has_word) { sizes.len() } else { 0 },
        }
    };
    if code.at(first) == "[" {
        return code.arguments(first).iter().map(|name| declared(name.start)).collect();
    }
    let mut names = vec![first];
    let mut at = first + 1;
    while at < tokens.end && code.at(at) != ":" {
        if code.at(at) == "," {
            names.extend((at + 1..tokens.end).find(|&at| !matches!(code.at(at), "*" | "&")));
        }
        at = type_arguments_end(code, at, tokens.end).unwrap_or(code.skip(at));
    }
    names.into_iter().filter(|&name| code.is(name, Kind::Word)).map(declared).collect()
}

/// The token after the type, which is a name or the bracket of a structured binding.
fn first_name(code: &Code, tokens: &Range<usize>) -> Option<usize> {
    let mut at = tokens.start;
    if !code.is(at, Kind::Word) || NO_TYPES.contains(&code.at(at)) {
        return None;
    }
    while at < tokens.end {
        let ends_a_type = at > tokens.start && !matches!(code.at(at - 1), "::" | "." | "struct");
        let follows = |words: &[&str]| at + 1 == tokens.end || words.contains(&code.at(at + 1));
        at = match code.at(at) {
            "[" if code.at(at + 1) == "]" => at + 2,
            "[" if code.has_among(tokens.start..at, &["auto"]) => return Some(at),
            "<" => type_arguments_end(code, at, tokens.end)?,
            "::" | "." | "*" | "&" | "&&" => at + 1,
            "operator" => return None,
            _ if !code.is(at, Kind::Word) => return None,
            "auto" => at + 1,
            _ if ends_a_type && is_an_array_type(code, at) => at + 1,
            _ if ends_a_type && follows(&["=", ",", "[", "(", "{", ":"]) => return Some(at),
            _ => at + 1,
        };
    }
    None
}

/// As the `int` of `static int[][] table`.
fn is_an_array_type(code: &Code, word: usize) -> bool {
    let after = (word + 1..).step_by(2).find(|&at| !code.reads(at, "[ ]"));
    after.is_some_and(|at| at > word + 1 && code.is(at, Kind::Word))
}

/// Just past the `>` that closes this `<`, if what lies between them can be types.
fn type_arguments_end(code: &Code, open: usize, end: usize) -> Option<usize> {
    let mut depth = 0;
    for at in code.outermost(&(open..end)) {
        depth += match code.at(at) {
            "<" => 1,
            _ if at == open => return None,
            ">" => -1,
            ">>" => -2,
            "," | "::" | "." | "*" | "&" | "?" | "[" | "(" => 0,
            _ if code.is(at, Kind::Symbol) => return None,
            _ => 0,
        };
        if depth <= 0 {
            return Some(at + 1);
        }
    }
    None
}

/// For JavaScript: names and patterns, after any `let`. A plain assignment declares too.
pub fn untyped(code: &Code, tokens: &Range<usize>) -> Vec<Declared> {
    let has_keyword = matches!(code.at(tokens.start), "let" | "const" | "var");
    let list = tokens.start + usize::from(has_keyword)..tokens.end;
    let mut declared = Vec::new();
    for part in code.split(&list, &[","]) {
        let pattern = part.start..code.skip(part.start);
        let is_whole = pattern.end == part.end || matches!(code.at(pattern.end), "=" | "of" | "in");
        let is_name = |&at: &usize| {
            code.is(at, Kind::Word)
                && !matches!(code.at(at), "return" | "break" | "continue")
                && matches!(code.at(at + 1), "," | "]" | "}" | "=" | ")" | ";" | "of" | "in" | "=>")
                && (at == part.start || matches!(code.at(at - 1), "," | "[" | "{" | ":"))
        };
        let names = pattern.clone().filter(|at| {
            is_whole && is_name(at) || has_keyword && *at == part.start && code.is(*at, Kind::Word)
        });
        let end = pattern.end;
        declared.extend(names.map(|name| Declared { name, of_type: 0..0, end, varying_rank: 0 }));
    }
    declared
}
