//! What compilers and programs say, cut down to the part that helps.

use crate::tutor::languages::{self, Logs, Symptom};
use crate::tutor::strings::{contains_any, cut};

const LINE_CHARACTERS: usize = 300;
const ERROR_LINES: usize = 30;
const SEARCHED_LINES: usize = 1000;
const WARNING_LINES: usize = 9;
const STDERR_LINES: usize = 12;

fn joined<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| cut(line, LINE_CHARACTERS)).collect::<Vec<_>>().join("\n")
}

/// The start of a compiler's refusal, without the warnings before its first error.
pub fn first_errors(log: &str) -> String {
    let first_error = log.lines().position(|line| line.contains("error")).unwrap_or(0);
    let skipped = if first_error < ERROR_LINES / 2 { 0 } else { first_error - 1 };
    let mut lines = log.lines().skip(skipped);
    let shown = joined(lines.by_ref().take(ERROR_LINES));
    if lines.next().is_some() { shown + "\n…" } else { shown }
}

/// The lines of a refusal in which a place can only be that of an error, or of what led to it.
pub fn complaints(logs: &Logs, log: &str) -> String {
    let is_an_aside = |line: &str| {
        let is_a_note = line.contains("note: ") && !contains_any(line, logs.blame);
        is_a_note || contains_any(line, &["warning: ", "Warning: "]) || is_an_inclusion(line)
    };
    joined(log.lines().filter(|line| !is_an_aside(line)).take(SEARCHED_LINES))
}

/// The lines that say how a compiler came to a header.
pub fn inclusions(log: &str) -> String {
    joined(log.lines().filter(|line| is_an_inclusion(line)).take(SEARCHED_LINES))
}

fn is_an_inclusion(line: &str) -> bool {
    line.starts_with("In file included from ") || line.trim_start().starts_with("from ")
}

/// The first few telling warnings, each with the source that the compiler quotes under it.
pub fn telling_warnings(logs: &Logs, log: &str) -> Option<String> {
    let mut telling = false;
    let kept = log.lines().filter(|line| {
        if !line.starts_with(' ') {
            telling = logs.is_telling(line);
        }
        telling
    });
    Some(joined(kept.take(WARNING_LINES))).filter(|text| !text.is_empty())
}

/// The end of a program's standard error.
pub fn last_words(stderr: &str) -> String {
    let mut lines: Vec<&str> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
    lines.dedup();
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(STDERR_LINES));
    let names_error = |line: &str| languages::shows(Symptom::NamesAnError, line);

    let mut shown = Vec::new();
    // Some runtimes name the error above a stack that may be long.
    if !last.iter().any(|line| names_error(line)) {
        shown.extend(earlier.iter().rfind(|line| names_error(line)));
    }
    if !earlier.is_empty() {
        shown.push("…");
    }
    shown.extend(last);
    joined(shown.into_iter())
}
