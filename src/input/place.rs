//! A spot in the input, with enough of its line to show it.

use std::ops::Range;

/// How many characters of a long line are kept before the spot, in it, and after it.
const CONTEXT: usize = 56;

/// A spot in the input, with the text around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: usize,
    column: usize,
    excerpt: String,
    span: Range<usize>,
}

impl Place {
    pub(super) fn new(text: &str, span: Range<usize>) -> Place {
        let ends_line = |byte: u8| matches!(byte, b'\n' | b'\r');
        let above = &text.as_bytes()[..span.start];
        let line_start = above.iter().rposition(|&byte| ends_line(byte)).map_or(0, |end| end + 1);
        let line_ends = above.iter().filter(|&&byte| ends_line(byte)).count();
        let two_byte_ends = above.windows(2).filter(|pair| pair == b"\r\n").count();

        let before = &text[line_start..span.start];
        let column = before.chars().count() + 1;
        let mut excerpt = String::from(if column > CONTEXT + 1 { "…" } else { "" });
        excerpt.extend(before.chars().skip(column.saturating_sub(CONTEXT + 1)));
        let start = excerpt.len();
        let mut rest = text[span.start..].split(['\n', '\r']).next().unwrap_or("").chars();
        excerpt.extend(rest.by_ref().take(2 * CONTEXT));
        let end = excerpt.len().min(start + span.len());
        excerpt.extend(rest.next().map(|_| '…'));
        Place { line: line_ends - two_byte_ends + 1, column, excerpt, span: start..end }
    }

    /// The line's number, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The line, shortened with `…` if it is long. It may hold control characters.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    /// The bytes of [`excerpt`](Self::excerpt) that are at fault; empty if something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}
