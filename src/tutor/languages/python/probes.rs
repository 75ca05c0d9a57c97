//! Probes for Python. The interpreter tells of lines, calls and variables by itself, so only tests,
//! and statements that start no line, need anything in the text.

use serde_json::json;

use crate::tutor::probes::{Sight, condition};
use crate::tutor::syntax::{Code, Edit, edit};

pub fn probed(code: &Code, sight: Sight) -> String {
    let mut edits = Vec::new();
    // The statement that each line belongs to, or -1.
    let mut sites = vec![-1; code.text.lines().count() + 2];
    for (site, statement) in code.statements.iter().enumerate() {
        let head = &statement.head;
        let mut insert = |at: usize, text: String| edits.push(Edit::new(at..at, text));
        if let Some(condition) = condition(code, head) {
            let bytes = code.bytes(&condition);
            insert(bytes.start, format!(" ladderhop_probe({site}, not not ("));
            insert(bytes.end, "))".to_owned());
        }
        if code.starts_line(head.start) {
            let [first, last] = [head.start, head.end - 1].map(|token| code.list[token].line);
            sites[first..=last].fill(site as i64);
        } else {
            insert(code.bytes(head).start, format!("ladderhop_probe({site}, None); "));
        }
    }
    // These are Python's literals too.
    let (text, sites) = (json!(edit::apply(code.text, &edits)), json!(sites));
    format!("{}\nwatch({text}, {sites})\n", sight.set_in(include_str!("probe.py")))
}
