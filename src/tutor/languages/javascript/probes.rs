//! Probes for JavaScript.

use crate::tutor::probes::{Sight, Spelling, probe_braces, untyped};
use crate::tutor::syntax::Code;

const SPELLING: Spelling = Spelling {
    prefix: "ladderhopProbe.",
    declarations: untyped,
    // Naming a variable before its declaration has run is an error, which the probe has to catch.
    argument: |name, _| Some(format!("() => {name}")),
    frame: |_, leave| ["try { ".to_owned(), format!("}} finally {{ {leave} }} ")],
    has_plain_result: |_| true,
    first_value: |_, _| None,
    describe_record: |_| String::new(),
};

pub fn probed(code: &Code, sight: Sight) -> String {
    let text = probe_braces(code, &SPELLING, sight);
    // Both mean something only at the very start.
    let strictness = if code.at(1).contains("use strict") { "'use strict';" } else { "" };
    let text = text.strip_prefix("#!").map_or(text.clone(), |rest| format!("//{rest}"));
    format!("{strictness}{}{text}", sight.set_in(include_str!("probe.js")))
}
