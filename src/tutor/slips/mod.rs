//! The small edits that undo everyday slips. They know the shape of code, and nothing of any puzzle
//! or program: the judge finds out which of them help.

mod block;
mod collector;
mod conditions;
mod marks;
mod names;
mod operators;
mod rank;
mod statements;

use std::collections::HashSet;

use super::syntax::{Code, Edit, Syntax};
pub use collector::{CURLY, Idioms, Slips, Undoing, is_definition};
pub use rank::Rank;

/// Past this, a source is no learner's answer to these puzzles, and has too many edits to try.
const MAX_BYTES: usize = 100 << 10;
const MAX_TOKENS: usize = 4000;

/// Each edit once, the plainest first.
pub fn edits(text: &str, syntax: Syntax, idioms: Idioms) -> Vec<(Rank, Edit)> {
    if text.len() > MAX_BYTES {
        return Vec::new();
    }
    let code = Code::new(text, syntax);
    if code.list.len() > MAX_TOKENS {
        return Vec::new();
    }
    let mut slips = Slips::new(&code, idioms);
    (idioms.own)(&mut slips);
    operators::suggest(&mut slips);
    conditions::suggest(&mut slips);
    statements::suggest(&mut slips);
    names::suggest(&mut slips);

    let mut found = slips.found;
    found.sort_by_key(|(rank, _)| *rank);
    let mut seen = HashSet::new();
    found.retain(|(_, edit)| text[edit.bytes.clone()] != edit.text && seen.insert(edit.clone()));
    found
}
