//! Tokens, statements, edits and diffs, for any language.

pub mod diff;
pub mod edit;
mod limits;
mod quoting;
mod statements;
mod tokens;

pub use edit::Edit;
pub use limits::Excess;
pub use statements::{Code, Statement};
pub use tokens::{Kind, Layout, Syntax, Tokens};
