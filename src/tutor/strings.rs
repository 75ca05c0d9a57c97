//! Small operations on text.

use std::ops::Range;

use regex_lite::Regex;

/// For the patterns that are written in this crate.
pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// The first `most` characters, and an ellipsis if there are more.
pub fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The bytes of the line with this number, from 1.
pub fn line_bytes(text: &str, number: usize) -> Option<Range<usize>> {
    let line = text.split('\n').nth(number.checked_sub(1)?)?;
    let start = text.split_inclusive('\n').take(number - 1).map(str::len).sum();
    Some(start..start + line.len())
}

pub fn contains_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// As many whole characters as fit in `most_bytes`.
pub fn start_of(text: &str, most_bytes: usize) -> &str {
    let end = (0..=most_bytes.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

pub fn end_of(text: &str, most_bytes: usize) -> &str {
    &text[start_of(text, text.len().saturating_sub(most_bytes)).len()..]
}

/// Without a byte-order mark, too.
pub fn with_plain_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

/// With commas between the thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
