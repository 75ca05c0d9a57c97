//! What compilers and programs say, cut down to the part that helps.

use crate::tutor::languages::{self, Logs, Symptom};
use crate::tutor::strings::{contains_any, cut};

const LINE_CHARACTERS: usize = 300;
const ERROR_LINES: usize = 30;
const SEARCHED_LINES: usize = 1000;
const WARNING_LINES: usize = 9;
const STDERR_LINES: usize = 12;
/// From each end of a flood. A host keeps more than this of each, so its own cut never shows.
const READABLE_LINES: usize = 500;
const READABLE_BYTES: usize = 30_000;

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

/// As much of a program's standard error as a person would read: all of it, or else its two ends.
pub fn readable(stderr: &str) -> String {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    let first = how_many_fit(lines.iter());
    let last = how_many_fit(lines[first..].iter().rev());
    let dots = (first + last < lines.len()).then_some("…");
    let (start, end) = (&lines[..first], &lines[lines.len() - last..]);
    joined(start.iter().copied().chain(dots).chain(end.iter().copied()))
}

fn how_many_fit<'a>(lines: impl Iterator<Item = &'a &'a str>) -> usize {
    let mut bytes = 0;
    let fits = |line: &&&str| {
        bytes += line.len().min(LINE_CHARACTERS) + 1;
        bytes <= READABLE_BYTES
    };
    lines.take(READABLE_LINES).take_while(fits).count()
}

#[cfg(test)]
mod tests {
    use super::readable;

    #[test]
    fn standard_error_is_kept_whole_until_it_is_a_flood() {
        let numbers = |count: usize| (1..=count).map(|n| format!("{n}\n")).collect::<String>();
        assert_eq!(readable("same\nsame\n\nlast\n"), "same\nsame\n\nlast");
        assert_eq!(readable(&numbers(1000)), numbers(1000).trim_end());
        assert!(readable(&numbers(5000)).contains("\n499\n500\n…\n4501\n4502\n"));
    }
}
