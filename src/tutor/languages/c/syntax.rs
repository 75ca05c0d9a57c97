//! The tokens of C and C++.

use crate::tutor::syntax::{Layout, Syntax};

pub const SYNTAX: Syntax =
    Syntax { comment: "//", quotes: &["\"", "'"], layout: Layout::Semicolons };

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    C,
    Cpp,
}
