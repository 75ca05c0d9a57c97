//! What compilers and programs say, cut down to the part that helps.

use regex_lite::{Captures, Regex};

const LINE_CHARACTERS: usize = 300;
const ERROR_LINES: usize = 30;
const WARNING_LINES: usize = 9;
const STDERR_LINES: usize = 12;

/// Warnings that nearly always mean a wrong program.
const TELLING_WARNINGS: [&str; 5] = [
    "[-Wreturn-type",
    "[-Warray-bounds",
    "[-Wuninitialized",
    "[-Waggressive-loop-optimizations",
    "[-Wstringop-overflow",
];

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// The first `most` characters, and an ellipsis if there are more.
pub fn cut(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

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

pub fn is_telling(line: &str) -> bool {
    TELLING_WARNINGS.iter().any(|flag| line.contains(flag))
}

/// The first few telling warnings, each with the source that the compiler quotes under it.
pub fn telling_warnings(log: &str) -> Option<String> {
    let mut telling = false;
    let kept = log.lines().filter(|line| {
        if !line.starts_with(' ') {
            telling = is_telling(line);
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
    // Java, Go and Node name the error above a stack that may be long.
    let names_error =
        |line: &&&str| ["Exception", "Error", "panic"].iter().any(|word| line.contains(word));
    let named =
        earlier.iter().rfind(names_error).filter(|_| !last.iter().any(|line| names_error(&line)));
    let gap = (!earlier.is_empty()).then_some(&"…");
    joined(named.into_iter().chain(gap).chain(last).copied())
}

/// Matches the copy's name where it names a file, and not in a quoted line such as `domain.count`.
fn place(file: &str, then: &str) -> Regex {
    let start = r#"(?m)(^|[("'`]|file://|(?:from|at|in|-->|:::|^\s+|\w) )"#;
    regex(&format!(r"{start}\s*(?:\./)?{}{then}", regex_lite::escape(file)))
}

/// The text with the user's own file named wherever the copy was.
pub fn with_own_name(text: &str, copy: &str, original: &str) -> String {
    let rename = |found: &Captures| found[0].replacen("./", "", 1).replacen(copy, original, 1);
    place(copy, r#"(?::\d|: [A-Za-z]|:\(|", line |, line |\)$|$)"#)
        .replace_all(text, rename)
        .into_owned()
}

/// The lines of the copy that a text names, in order.
pub fn lines_named(text: &str, copy: &str) -> Vec<usize> {
    let pattern = place(copy, r#"(?::|: \(|", line )(\d+)"#);
    pattern.captures_iter(text).filter_map(|found| found[2].parse().ok()).collect()
}
