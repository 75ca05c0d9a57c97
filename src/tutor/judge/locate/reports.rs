//! The sanitizers' reports and the compiler's warnings, in plain words.

use crate::tutor::judge::Compiled;
use crate::tutor::judge::judgement::{Evidence, Pointer};
use crate::tutor::judge::logs::{self, regex};
use crate::tutor::messages::message;
use crate::tutor::source::{Edit, c};

const MAX_REPORTS: usize = 8;

/// The reports that name a line of the user's, in order.
pub fn in_stderr(compiled: Compiled, stderr: &str) -> Vec<Pointer> {
    if stderr.is_empty() {
        return Vec::new();
    }
    let heading =
        regex(r"(?m)^.*(?:: runtime error: |ERROR: AddressSanitizer|[Aa]ssertion .* failed)");
    heading
        .find_iter(stderr)
        .take(MAX_REPORTS)
        .filter_map(|found| report(compiled, &stderr[found.start()..]))
        .collect()
}

fn report(compiled: Compiled, said: &str) -> Option<Pointer> {
    let (source, heading) = (compiled.copy.source, said.lines().next()?);
    let line = *logs::lines_named(said, compiled.copy.file()).first()?;
    if let Some(pointer) = bad_index(compiled, heading) {
        // `fill(&a[0][0], &a[N][0], 0)` only takes an address, and every compiler gets it right.
        return Some(pointer).filter(|pointer| {
            !pointer.text[..pointer.span.start].ends_with("&")
                || pointer.text[..pointer.span.start].ends_with("&&")
        });
    }
    let has = |words: &[&str]| words.iter().any(|words| heading.contains(words));
    let (evidence, message) = match heading.split_once(": runtime error: ") {
        _ if has(&["without returning a value"]) => {
            // The report names the function's first line, and the warning its last.
            let warned = warnings(compiled).into_iter().find(|warned| {
                warned.line >= line && warned.message.english().contains("-Wreturn-type")
            });
            let (line, evidence) = warned
                .map_or((line, Evidence::Sanitizer), |warned| (warned.line, Evidence::Compiler));
            return Pointer::at_line(source, line, evidence, message!("fault.no_return"));
        }
        _ if has(&["signed integer overflow"]) => (Evidence::Sanitizer, message!("fault.overflow")),
        _ if has(&["division by zero"]) => {
            (Evidence::Sanitizer, message!("fault.division_by_zero"))
        }
        _ if has(&["not a valid value for type 'bool'"]) => {
            (Evidence::Sanitizer, message!("fault.unset_bool"))
        }
        _ if has(&["out of bounds", "insufficient space", "buffer-", "size()", "null pointer"]) => {
            (Evidence::Sanitizer, message!("fault.outside_array"))
        }
        _ if has(&["empty()"]) => (Evidence::Sanitizer, message!("fault.empty_container")),
        _ if has(&["use-after"]) => (Evidence::Sanitizer, message!("fault.dangling")),
        _ if has(&["stack-overflow"]) => (Evidence::Crash, message!("fault.stack_overflow")),
        Some((_, words)) => {
            (Evidence::Sanitizer, message!("fault.sanitizer_says", words = logs::cut(words, 120)))
        }
        None => (Evidence::Crash, message!("fault.crashed")),
    };
    Pointer::at_line(source, line, evidence, message)
}

/// From `main.c:38:14: runtime error: index 31 out of bounds for type 'int [31][12]'`.
fn bad_index(compiled: Compiled, heading: &str) -> Option<Pointer> {
    let (source, file) = (compiled.copy.source, regex_lite::escape(compiled.copy.file()));
    let pattern =
        r":(\d+):(\d+): runtime error: index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\](.*)'";
    let found = regex(&format!("{file}{pattern}")).captures(heading)?;
    let (line, column): (usize, usize) = (found[1].parse().ok()?, found[2].parse().ok()?);
    let dimensions = found[5].matches('[').count() + 1;
    let (bytes, array) =
        c::subscript_at(source, source.line(line)?.start + column.checked_sub(1)?, dimensions)?;
    let (index, size) = (&found[3], found[4].parse::<u64>().ok()?);
    let key = if dimensions > 1 { "fault.index_of_row" } else { "fault.index_of_element" };
    let message =
        message!(key, array = array, index = index, size = size, last = size.saturating_sub(1));
    Some(Pointer::at(source, bytes, Evidence::Sanitizer, message))
        .filter(|pointer| pointer.line == line)
}

/// The compiler's telling warnings, from the top of the source down.
pub fn warnings(compiled: Compiled) -> Vec<Pointer> {
    let pointer = |heading: &str| {
        let message = message!(
            "fault.compiler_says",
            words = logs::cut(heading.split_once("warning: ")?.1, 200)
        );
        Pointer::at_line(
            compiled.copy.source,
            *logs::lines_named(heading, compiled.copy.file()).first()?,
            Evidence::Compiler,
            message,
        )
    };
    let mut pointers: Vec<Pointer> = compiled
        .log
        .lines()
        .filter(|line| logs::is_telling(line))
        .take(MAX_REPORTS)
        .filter_map(pointer)
        .collect();
    pointers.sort_by_key(|pointer| pointer.line);
    pointers
}

/// The first variable that may be read before it is set, and the edit that would make that show.
pub fn maybe_unset(compiled: Compiled) -> Option<(Pointer, Edit)> {
    let (source, file) = (compiled.copy.source, regex_lite::escape(compiled.copy.file()));
    let warning =
        regex(&format!(r"(?m)^{file}:(\d+):\d+: warning: .*?[‘'](\w+)[’'].* uninitialized"));
    warning.captures_iter(compiled.log).take(MAX_REPORTS).find_map(|found| {
        let (name, poison) = (&found[2], c::poison(source, &found[2], found[1].parse().ok()?)?);
        let (bytes, message) = (
            poison.bytes.start - name.len()..poison.bytes.start,
            message!("fault.uninitialised", name = name),
        );
        Some((Pointer::at(source, bytes, Evidence::Compiler, message), poison))
    })
}
