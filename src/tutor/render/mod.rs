//! Three views of a report. They know nothing of puzzles or of the judge.

pub mod html;
mod reel;
pub mod seal;
pub mod svg;
pub mod terminal;

use std::ops::Range;

/// The text with everything that a terminal would obey, or that would reorder it, spelled out.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push_str("    "),
            _ if is_unsafe(character) => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

/// Like `harmless`, but line ends stay line ends.
pub fn harmless_lines(text: &str) -> String {
    text.lines().map(harmless).collect::<Vec<_>>().join("\n")
}

pub fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn row_label(row: Option<usize>) -> String {
    row.map_or("⋮".to_owned(), |row| (row + 1).to_string())
}

/// The harmless text before, in and after these bytes of a line, shortened round them if it is long.
fn around(line: &str, bytes: &Range<usize>) -> [String; 3] {
    const CONTEXT: usize = 100;
    let parts = [&line[..bytes.start], &line[bytes.clone()], &line[bytes.end..]];
    let [before, marked, after] = parts.map(|part| part.chars().collect::<Vec<char>>());
    let dots = |part: &[char]| if part.len() > CONTEXT { "…" } else { "" };
    let start =
        |part: &[char]| harmless(&part.iter().take(CONTEXT).collect::<String>()) + dots(part);
    let end: String = before[before.len().saturating_sub(CONTEXT)..].iter().collect();
    [dots(&before).to_owned() + &harmless(&end), start(&marked), start(&after)]
}

fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = textwrap::Options::new(columns)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&harmless(text), options).into_iter().map(String::from).collect()
}

/// Columns on screen, where a Korean letter takes two and a colour code none.
fn width(text: &str) -> usize {
    textwrap::core::display_width(text)
}
