//! A place in the user's own source, and what was observed there.

use std::ops::Range;

use super::messages::Message;
use super::strings::line_bytes;

#[derive(Clone)]
pub struct Pointer {
    pub evidence: Evidence,
    pub line: usize,
    pub text: String,
    /// The bytes of `text` to mark.
    pub span: Range<usize>,
    pub message: Message,
    /// What stands in its place while the fix is kept back, if this gives an edit away.
    pub discreet: Option<Box<Pointer>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    Compiler,
    Sanitizer,
    Crash,
    Edit,
    /// From watching runs.
    Trace,
    /// The line printed what is no part of the answer.
    Output,
    /// The time goes here.
    Profile,
}

impl Evidence {
    pub fn id(self) -> &'static str {
        match self {
            Evidence::Compiler => "compiler",
            Evidence::Sanitizer => "sanitizer",
            Evidence::Crash => "crash",
            Evidence::Edit => "edit",
            Evidence::Trace => "trace",
            Evidence::Output => "output",
            Evidence::Profile => "profile",
        }
    }
}

impl Pointer {
    /// Marks these bytes of the source, as far as they are on one line.
    pub fn at(source: &str, bytes: Range<usize>, evidence: Evidence, message: Message) -> Pointer {
        let before = &source[..bytes.start];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let text = source[line_start..].lines().next().unwrap_or("").trim_end();
        let indent = text.len() - text.trim_start().len();
        let in_line = |byte: usize| (byte - line_start).clamp(indent, text.len());
        Pointer {
            evidence,
            line: before.matches('\n').count() + 1,
            text: text.to_owned(),
            span: in_line(bytes.start)..in_line(bytes.end),
            message,
            discreet: None,
        }
    }

    pub fn at_line(
        source: &str,
        line: usize,
        evidence: Evidence,
        message: Message,
    ) -> Option<Pointer> {
        Some(Pointer::at(source, line_bytes(source, line)?, evidence, message))
    }
}
