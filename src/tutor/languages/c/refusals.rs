//! What kind of fault Clang has refused a source for.

use crate::tutor::strings::regex;

/// Errors under any compiler. A name with a leading underscore may be GCC's own.
const PORTABLE: &str = "^(expected |extraneous |missing terminating|unterminated |invalid preprocessing\
    |unexpected character|character <|too (few|many) arguments|redefinition of '\\w+'$|'main' must return\
    |(use of undeclared identifier|unknown type name|no template named) '[^_]|no member named '[^_]\\w*' in '\
    |no matching (member )?function for call|invalid operands|expression is not assignable\
    |subscripted value is not|array subscript is not|'(break|continue)' statement not\
    |(non-)?void function .* should|undefined symbol: (main|__main_\\w+|\\w+\\(.*)$)";

fn first_error(log: &str) -> &str {
    let found = regex(r"(?m)error: (?:\S+\.o: )?(.*)").captures(log);
    found.and_then(|found| found.get(1)).map_or("", |words| words.as_str())
}

/// Whether the contest's GCC would have refused it as well.
pub fn is_portable(log: &str) -> bool {
    regex(PORTABLE).is_match(first_error(log))
}

/// GCC takes these in C, but not in C++.
pub fn is_a_nested_function(log: &str) -> bool {
    first_error(log).starts_with("function definition is not allowed")
}

/// This library asks more of a program than GCC's does, such as a `const` on `operator<`.
pub fn is_in_the_library(log: &str) -> bool {
    let first = log.lines().find_map(|line| line.split_once(" error: "));
    first.is_some_and(|(place, _)| place.contains("include/"))
}

pub fn lacks_a_declaration(log: &str) -> bool {
    let undeclared = "error: (use of undeclared|no (template|member|type) named|unknown type\
                      |.*(undefined|incomplete))";
    regex(undeclared).is_match(log)
}

/// The header or the function that was not found.
pub fn missing_name(log: &str) -> Option<&str> {
    let found =
        regex(r"^(?:'(.*)' file not found|undefined symbol: (.*))").captures(first_error(log))?;
    Some(found.get(1).or(found.get(2))?.as_str())
}

/// Whether no other standard or header could mend this refusal of C++.
pub fn is_a_typo(text: &str, log: &str) -> bool {
    let is_unbalanced =
        regex("^(expected ('[;})]'|';' after)|extraneous closing)").is_match(first_error(log));
    // No name in the library is this short.
    let is_misspelt = regex(r"^use of undeclared identifier '\w\w?'").is_match(first_error(log));
    let modern = regex(r"\b(concept|requires|consteval|constinit|co_\w+|std::\w+ auto)\b|<=>");
    (is_unbalanced || is_misspelt) && !modern.is_match(text)
}
