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
    let is_script = code.layout == Layout::LineEnds;
    let is_arrow = code.at(brace - 1) == "=>";
    let (start, parameters) = match code.at(brace.checked_sub(2).filter(|&at| at > 0)?) {
        word if is_arrow && word != ")" => (brace - 2, brace - 2..brace - 1),
        _ => parameters_before(code, head, brace)?,
    };
    let is_lambda = code.at(start - 1) == "]";
    let name = if is_lambda { code.partner(start - 1) - 1 } else { start - 1 };
    let is_named = code.is(name, Kind::Word) && !is_arrow && code.at(name) != "function";
    let is_function = if is_script {
        is_arrow || !is_running || code.has_among(name.saturating_sub(1)..start, &["function"])
    } else {
        let has_type =
            name > head.start && !matches!(code.at(name - 1), "~" | "public" | "private");
        let is_left_alone =
            code.has_among(head.start..brace, &["constexpr", "new", "operator", ") :"]);
        is_lambda
            || !is_running && is_named && (has_type || code.at(name) == "main") && !is_left_alone
    };
    // One with no name of its own goes by that of the variable which it is given to.
    let assignment =
        (head.start..start).rfind(|&at| code.at(at) == "=").filter(|_| brace == head.end);
    let name = if is_named && !is_lambda { Some(name) } else { assignment.map(|at| at - 1) };
    is_function.then(|| Function {
        name: name.map_or("function", |at| code.at(at)).to_owned(),
        parameters,
        result: code.at(if is_lambda { brace - 1 } else { start.saturating_sub(2) }).to_owned(),
        is_static: code.has_among(head.start..start, &["static"]),
        sees_callers: is_script || code.reads(start.saturating_sub(3), "[ & ]"),
    })
}

/// The opening parenthesis and what it holds, if only words like `throws E` follow that.
fn parameters_before(
    code: &Code,
    head: &Range<usize>,
    brace: usize,
) -> Option<(usize, Range<usize>)> {
    let is_trailing =
        |at: usize| code.is(at, Kind::Word) || matches!(code.at(at), "," | "." | "->" | "=>");
    let close = (head.start..brace).rfind(|&at| !is_trailing(at))?;
    let follows = matches!(code.at(close + 1), "{" | "=>" | "->" | "const" | "noexcept" | "throws");
    let open = code.partner(close);
    (code.at(close) == ")" && open < close && follows).then(|| (open, code.inside(open)))
}
