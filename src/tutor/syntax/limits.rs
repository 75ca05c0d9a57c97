//! How far a source is read. No real program comes near these, and a compiler can take minutes past them.

use crate::tutor::messages::{Message, message};

/// Of brackets, or of statements.
pub const MAX_DEPTH: usize = 1000;
/// A comment has no tokens, and a string is one.
pub const MAX_TOKENS_IN_A_LINE: usize = 500_000;

/// The limit that a source passes, and the line on which it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    TooDeep { line: usize },
    TooLong { line: usize },
}

impl Excess {
    pub fn message(self, file: &str) -> Message {
        match self {
            Excess::TooDeep { line } => {
                message!("source.too_deep", file = file, line = line, limit = MAX_DEPTH)
            }
            Excess::TooLong { line } => {
                message!("source.too_long", file = file, line = line, limit = MAX_TOKENS_IN_A_LINE)
            }
        }
    }
}
