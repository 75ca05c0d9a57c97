//! What a pair of braces holds, from the tokens before it.

use std::ops::Range;

use crate::tutor::syntax::{Code, Kind, Layout};

pub enum Block {
    /// A namespace.
    Outer,
    /// A class or a structure.
    Record,
    Function(Function),
    /// Statements that run as a part of the function round them.
    Body,
    /// Values, or something that is left without probes.
    Other,
}

pub struct Function {
    pub name: String,
    pub parameters: Range<usize>,
    /// The last word of its type, where it has one.
    pub result: String,
    pub is_static: bool,
    /// Whether it can name the variables of a function round it.
    pub sees_callers: bool,
}

/// `head` is that of the statement which the brace belongs to.
pub fn block(code: &Code, head: &Range<usize>, brace: usize, is_running: bool) -> Block {
    let is_own = brace == head.end;
    let has = |words: &[&str]| code.has_among(head.start..brace, words);
    if let Some(function) = function(code, head, brace, is_running) {
        Block::Function(function)
    } else if !is_own || has(&["=", "enum", "new", "return"]) {
        Block::Other
    } else if has(&["struct", "class"]) && !has(&["("]) {
        Block::Record
    } else if has(&["namespace"]) {
        Block::Outer
    } else if is_running && is_a_body(code, head) {
        Block::Body
    } else {
        Block::Other
    }
}

/// As after `try` or `switch (a)`, or after a macro that stands for a loop.
fn is_a_body(code: &Code, head: &Range<usize>) -> bool {
    head.is_empty()
        || matches!(code.at(head.end - 1), "try" | "finally")
        || code.at(head.start + 1) == "(" && code.at(head.end - 1) == ")"
}

fn function(code: &Code, head: &Range<usize>, brace: usize, is_running: bool) -> Option<Function> {
    let (start, parameters) = parameters_before(code, head, brace)?;
    let is_script = code.layout == Layout::LineEnds;
    let is_arrow = code.at(brace - 1) == "=>";
    let is_lambda = code.at(start - 1) == "]";
    let is_named = code.is(start - 1, Kind::Word) && !is_arrow && code.at(start - 1) != "function";
    let is_function = if is_script {
        is_arrow || !is_running || code.has_among(start.saturating_sub(2)..start, &["function"])
    } else {
        is_lambda || is_named && !is_running && is_ordinary(code, head.start..brace, start - 1)
    };
    // One with no name of its own goes by that of the variable which it is given to.
    let assignment = (head.start..start).rfind(|&at| code.at(at) == "=" && brace == head.end);
    let name = if is_named { Some(start - 1) } else { assignment.map(|at| at - 1) };
    is_function.then(|| Function {
        name: name.map_or("function", |at| code.at(at)).to_owned(),
        parameters,
        result: code.at(if is_lambda { brace - 1 } else { start.saturating_sub(2) }).to_owned(),
        is_static: code.has_among(head.start..start, &["static"]),
        sees_callers: is_script || code.reads(start.saturating_sub(3), "[ & ]"),
    })
}

/// Constructors, operators and the like have rules of their own, which a probe could break.
fn is_ordinary(code: &Code, heading: Range<usize>, name: usize) -> bool {
    let has_type = name > heading.start && !matches!(code.at(name - 1), "~" | "public" | "private");
    let is_special = code.has_among(heading, &["constexpr", "new", "operator", ") :"]);
    (has_type || code.at(name) == "main") && !is_special
}

/// Where the parameters start, and their tokens, if only words like `throws E` follow that.
fn parameters_before(
    code: &Code,
    head: &Range<usize>,
    brace: usize,
) -> Option<(usize, Range<usize>)> {
    if code.at(brace - 1) == "=>" && brace > 2 && code.is(brace - 2, Kind::Word) {
        return Some((brace - 2, brace - 2..brace - 1));
    }
    let is_trailing =
        |at: usize| code.is(at, Kind::Word) || matches!(code.at(at), "," | "." | "->" | "=>");
    let close = (head.start..brace).rfind(|&at| !is_trailing(at))?;
    let follows = matches!(code.at(close + 1), "{" | "=>" | "->" | "const" | "noexcept" | "throws");
    let open = code.partner(close);
    (code.at(close) == ")" && open < close && follows).then(|| (open, code.inside(open)))
}
