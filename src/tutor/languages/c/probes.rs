//! Probes for C and C++. They need templates, so C is built as C++, as its variants are.

use crate::tutor::probes::{Declared, Function, Sight, Spelling, probe_braces, typed};
use crate::tutor::strings::regex;
use crate::tutor::syntax::Code;

const SPELLING: Spelling = Spelling {
    prefix: "ladderhop::",
    declarations: typed,
    argument,
    frame,
    has_plain_result,
    first_value: |_, _| None,
    describe_record,
};

pub fn probed(code: &Code, sight: Sight) -> String {
    let text = probe_braces(code, &SPELLING, sight);
    // With a buffer of its own, `cout` would not show which line printed what.
    let text = regex(r"sync_with_stdio\s*\(\s*\w+").replace_all(&text, "sync_with_stdio(true");
    sight.set_in(include_str!("probe.hpp")) + &text
}

/// No template takes an array whose size is only known as the program runs.
fn argument(name: &str, declared: &Declared) -> Option<String> {
    let length = |array: &str| format!("sizeof {array} / sizeof {array}[0]");
    let (rows, cols) = (length(name), length(&format!("{name}[0]")));
    match declared.varying_rank {
        0 => Some(name.to_owned()),
        1 => Some(format!("ladderhop::row(&{name}[0], {rows})")),
        2 => Some(format!("ladderhop::table(&{name}[0][0], {rows}, {cols})")),
        _ => None,
    }
}

fn has_plain_result(result: &str) -> bool {
    matches!(result, "int" | "long" | "short" | "bool")
}

/// Reaching the end of a function that has a value is undefined. Here it is told of, and harmless.
fn frame(function: &Function, leave: &str) -> [String; 2] {
    let guard = format!("auto &&ladderhop_guard = ladderhop::on_leaving([&] {{ {leave} }}); ");
    let needs_value = has_plain_result(&function.result) && function.name != "main";
    [guard, if needs_value { " return ladderhop::missing_result(); " } else { "" }.to_owned()]
}

fn describe_record(fields: &[&str]) -> String {
    let call = |name: &&str| format!("ladderhop_json.field(\"{name}\", {name}); ");
    let calls: String = fields.iter().map(call).collect();
    format!(" public: void ladderhop_fields(ladderhop::Json &ladderhop_json) const {{ {calls}}} ")
}
