//! Java's tokens.

use crate::tutor::syntax::{Layout, Syntax};

pub const SYNTAX: Syntax =
    Syntax { comment: "//", quotes: &["\"\"\"", "\"", "'"], layout: Layout::Semicolons };

/// The keywords that declare a type.
pub const TYPES: [&str; 4] = ["class", "interface", "enum", "record"];
