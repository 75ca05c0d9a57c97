//! A change as a unified diff that `patch` applies to the source as it was saved.

use similar::{ChangeTag, TextDiff};

/// `before` is the `saved` text with plain line ends and no byte-order mark, and so is `after`.
pub fn unified(name: &str, saved: &str, before: &str, after: &str) -> String {
    let changed = as_it_would_be_saved(saved, before, after);
    let name = quoted_for_patch(name);
    TextDiff::from_lines(saved, &changed).unified_diff().header(&name, &name).to_string()
}

/// Unchanged lines keep their own ends, and the byte-order mark stays at the start.
fn as_it_would_be_saved(saved: &str, before: &str, after: &str) -> String {
    let body = saved.trim_start_matches('\u{FEFF}');
    let line_end = if body.contains("\r\n") { "\r\n" } else { "\n" };
    let saved_lines: Vec<&str> = body.split_inclusive('\n').collect();
    let mut changed = saved[..saved.len() - body.len()].to_owned();
    for change in TextDiff::from_lines(before, after).iter_all_changes() {
        match (change.tag(), change.old_index().and_then(|line| saved_lines.get(line))) {
            (ChangeTag::Delete, _) => {}
            (ChangeTag::Equal, Some(saved_line)) => changed += saved_line,
            _ => changed += &change.value().replace('\n', line_end),
        }
    }
    changed
}

/// `patch` ends a name at a space, unless it is quoted as in C.
fn quoted_for_patch(name: &str) -> String {
    if !name.contains(|c: char| c == ' ' || c == '"' || c.is_control()) {
        return name.to_owned();
    }
    let escaped = name.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    format!("\"{escaped}\"")
}
