//! The sanitizers' reports and the compiler's warnings, in plain words.

use super::undefined::{poison, subscript_at};
use super::visual_studio;
use crate::tutor::languages::facts::{Checks, CompilerRun, Logs, Symptom, UnsetVariable};
use crate::tutor::messages::{Message, message};
use crate::tutor::pointer::{Evidence, Pointer};
use crate::tutor::strings::{contains_any, cut, line_bytes, regex};

const MAX_REPORTS: usize = 8;
const UNDEFINED: &str = ": runtime error: ";

pub const LOGS: Logs = Logs {
    symptoms: &[
        (Symptom::OutOfMemory, "bad_alloc"),
        (Symptom::MissingReturn, "-Wreturn-type"),
        (Symptom::Undefined, UNDEFINED),
    ],
    telling_warnings: &[
        "[-Wreturn-type",
        "[-Warray-bounds",
        "[-Wuninitialized",
        "[-Waggressive-loop-optimizations",
        "[-Wstringop-overflow",
    ],
    blame: &["error", "required from", "requested here"],
    notes_on_refusal: visual_studio::refused_names,
    ..Logs::PLAIN
};

pub const CHECKS: Checks = Checks { reports, warnings, maybe_unset };

fn reports(run: &CompilerRun, stderr: &str) -> Vec<Pointer> {
    if stderr.is_empty() {
        return Vec::new();
    }
    let headings =
        regex(&format!("(?m)^.*(?:{UNDEFINED}|ERROR: AddressSanitizer|[Aa]ssertion .* failed)"));
    let starts = headings.find_iter(stderr).take(MAX_REPORTS).map(|heading| heading.start());
    starts.filter_map(|start| report(run, &stderr[start..])).collect()
}

/// The report that `said` starts with.
fn report(run: &CompilerRun, said: &str) -> Option<Pointer> {
    let heading = said.lines().next()?;
    let line = LOGS.first_line_named(said, run.file)?;
    if let Some(pointer) = bad_index(run, heading) {
        return (!only_takes_an_address(&pointer)).then_some(pointer);
    }
    if heading.contains("without returning a value") {
        return missing_return(run, line);
    }
    let (evidence, message) = in_plain_words(heading);
    Pointer::at_line(run.source, line, evidence, message)
}

fn in_plain_words(heading: &str) -> (Evidence, Message) {
    const OUTSIDE: [&str; 5] =
        ["out of bounds", "insufficient space", "buffer-", "size()", "null pointer"];
    let message = if heading.contains("signed integer overflow") {
        message!("fault.overflow")
    } else if heading.contains("division by zero") {
        message!("fault.division_by_zero")
    } else if heading.contains("not a valid value for type 'bool'") {
        message!("fault.unset_bool")
    } else if contains_any(heading, &OUTSIDE) {
        message!("fault.outside_array")
    } else if heading.contains("empty()") {
        message!("fault.empty_container")
    } else if heading.contains("use-after") {
        message!("fault.dangling")
    } else if heading.contains("stack-overflow") {
        return (Evidence::Crash, message!("fault.stack_overflow"));
    } else if let Some((_, words)) = heading.split_once(UNDEFINED) {
        message!("fault.sanitizer_says", words = cut(words, 120))
    } else {
        return (Evidence::Crash, message!("fault.crashed"));
    };
    (Evidence::Sanitizer, message)
}

/// The report names the function's first line, and the compiler's warning its last.
fn missing_return(run: &CompilerRun, first_line: usize) -> Option<Pointer> {
    let is_for_it = |warning: &Pointer| {
        warning.line >= first_line && LOGS.shows(Symptom::MissingReturn, &warning.message.english())
    };
    let (line, evidence) = match warnings(run).into_iter().find(is_for_it) {
        Some(warning) => (warning.line, Evidence::Compiler),
        None => (first_line, Evidence::Sanitizer),
    };
    Pointer::at_line(run.source, line, evidence, message!("fault.no_return"))
}

/// As in `fill(&a[0][0], &a[N][0], 0)`, which every compiler gets right.
fn only_takes_an_address(subscript: &Pointer) -> bool {
    let before = &subscript.text[..subscript.span.start];
    before.ends_with('&') && !before.ends_with("&&")
}

/// From `main.c:38:14: runtime error: index 31 out of bounds for type 'int [31][12]'`.
fn bad_index(run: &CompilerRun, heading: &str) -> Option<Pointer> {
    let place = format!(r"{}:(?<line>\d+):(?<column>\d+)", regex_lite::escape(run.file));
    let what = r"index (?<index>-?\d+) out of bounds for type '[^\[]*\[(?<size>\d+)\](?<inner>.*)'";
    let found = regex(&format!("{place}{UNDEFINED}{what}")).captures(heading)?;
    let line: usize = found["line"].parse().ok()?;
    let column: usize = found["column"].parse().ok()?;
    let size: u64 = found["size"].parse().ok()?;
    let dimensions = found["inner"].matches('[').count() + 1;

    let byte = line_bytes(run.source, line)?.start + column.checked_sub(1)?;
    let (bytes, array) = subscript_at(run.source, byte, dimensions)?;
    let key = if dimensions > 1 { "fault.index_of_row" } else { "fault.index_of_element" };
    let last = size.saturating_sub(1);
    let message = message!(key, array = array, index = &found["index"], size = size, last = last);
    let pointer = Pointer::at(run.source, bytes, Evidence::Sanitizer, message);
    (pointer.line == line).then_some(pointer)
}

fn warnings(run: &CompilerRun) -> Vec<Pointer> {
    let pointer = |heading: &str| {
        let (_, words) = heading.split_once("warning: ")?;
        let line = LOGS.first_line_named(heading, run.file)?;
        let message = message!("fault.compiler_says", words = cut(words, 200));
        Pointer::at_line(run.source, line, Evidence::Compiler, message)
    };
    let telling = run.log.lines().filter(|line| LOGS.is_telling(line));
    let mut pointers: Vec<Pointer> = telling.take(MAX_REPORTS).filter_map(pointer).collect();
    pointers.sort_by_key(|pointer| pointer.line);
    pointers
}

fn maybe_unset(run: &CompilerRun) -> Option<UnsetVariable> {
    let file = regex_lite::escape(run.file);
    let warning = regex(&format!(
        r"(?m)^{file}:(?<line>\d+):\d+: warning: .*?[‘'](?<name>\w+)[’'].* uninitialized"
    ));
    warning.captures_iter(run.log).take(MAX_REPORTS).find_map(|found| {
        let name = &found["name"];
        let poison = poison(run.source, name, found["line"].parse().ok()?)?;
        let bytes = poison.bytes.start - name.len()..poison.bytes.start;
        let message = message!("fault.uninitialised", name = name);
        let declaration = Pointer::at(run.source, bytes, Evidence::Compiler, message);
        Some(UnsetVariable { declaration, poison })
    })
}
