//! The parts of a C or C++ source that a compiler's or a sanitizer's report is about.

use std::ops::Range;

use super::syntax::SYNTAX;
use crate::tutor::syntax::{Code, Edit, Kind};

/// A value that is far too large on one use and far too small on the next, so that it wins both a
/// maximum and a minimum.
const POISON: &str =
    " = ({ static int ladderhop_sign = -1; (ladderhop_sign = -ladderhop_sign) * 1000003; })";

/// The edit that gives a variable a telling value where it is declared without one, on or before
/// this line.
pub fn poison(source: &str, name: &str, line: usize) -> Option<Edit> {
    let code = Code::new(source, SYNTAX);
    let is_declaration = |&at: &usize| {
        let head = code.head_around(at);
        let is_listed = code.at(at - 1) == ","
            && code.list[head.start].within == code.list[at].within
            && code.is(head.start + 1, Kind::Word);
        let has_type = code.is(at - 1, Kind::Word) && !matches!(code.at(at - 1), "return" | "else");
        code.at(code.list[at].within) == "{"
            && matches!(code.at(at + 1), "," | ";")
            && (has_type || is_listed)
    };
    let mentions = code.all().filter(|&at| code.at(at) == name && code.list[at].line <= line);
    let end = code.list[mentions.rev().take(100).find(is_declaration)?].bytes.end;
    Some(Edit::new(end..end, POISON))
}

/// The bytes of the element at this byte of the source, and the text of the array that it is taken
/// from, which has this many dimensions.
pub fn subscript_at(source: &str, byte: usize, dimensions: usize) -> Option<(Range<usize>, &str)> {
    let code = Code::new(source, SYNTAX);
    let at = code.all().find(|&at| code.list[at].bytes.end > byte)?;
    // GCC points at one bracket or the other, and Clang at the array's name.
    let at = code.skip(at) - 1;
    let first = if code.at(at) == "]" { code.chain_start(at) } else { at };
    let chain = first..code.chain_end(first);
    let opens: Vec<usize> = code.outermost(&chain).filter(|&at| code.at(at) == "[").collect();
    let open = if code.at(at) == "]" {
        code.partner(at)
    } else {
        *opens.get(opens.len().checked_sub(dimensions)?)?
    };
    (open > first).then(|| (code.bytes(&(first..code.skip(open))), code.quote(&(first..open))))
}
