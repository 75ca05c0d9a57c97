//! The standard headers that a source counts on without naming them.

use std::collections::HashSet;

use super::syntax::SYNTAX;
use crate::tutor::syntax::{Code, Kind};

/// Older libraries, such as the contest's, brought these in with other headers.
pub const CHANCE_HEADERS: [&str; 5] = ["algorithm", "array", "iterator", "limits", "memory"];

/// These cost next to nothing.
const CHEAP: &str = "cassert cctype cfloat climits cstdint cstdio cstdlib cstring ctime utility";
/// Each of these is followed by the words that call for it, besides its own name.
const COSTLY: [&str; 22] = [
    "algorithm max min sort fill fill_n reverse find count copy next_permutation max_element min_element all_of any_of",
    "array",
    "bitset",
    "chrono",
    "cmath abs pow sqrt",
    "complex",
    "deque",
    "fstream ifstream ofstream",
    "functional function greater",
    "iomanip setw",
    "iostream cin cout cerr ios ios_base endl",
    "limits numeric_limits",
    "list",
    "map",
    "numeric iota accumulate",
    "queue priority_queue",
    "set",
    "sstream stringstream istringstream",
    "stack",
    "string",
    "tuple tie",
    "vector",
];
const UNCOMMON: &str = "iterator memory random unordered_map unordered_set";
/// The rest of GCC's `bits/stdc++.h`, as far as the browser's library has it.
const RARE: &str = "any bit charconv concepts cinttypes cstdarg cwchar exception forward_list numbers \
    optional ranges regex span stdexcept string_view type_traits valarray variant unistd.h";

fn includes<'a>(names: impl Iterator<Item = &'a str>) -> String {
    CHEAP.split(' ').chain(names).map(|name| format!("#include <{name}>\n")).collect()
}

fn entries() -> impl Iterator<Item = &'static str> {
    COSTLY.into_iter().chain(UNCOMMON.split(' '))
}

/// What stands in for `bits/stdc++.h` where the C++ library has none.
pub fn common_headers() -> String {
    includes(entries().filter_map(|entry| entry.split(' ').next()))
}

pub fn rare_headers() -> String {
    RARE.split(' ').map(|name| format!("#include <{name}>\n")).collect()
}

/// The part of `bits/stdc++.h` that this source seems to use, which compiles in a quarter of the
/// time. Edits may add a `max` or a `min`.
pub fn lean_headers(text: &str) -> String {
    let code = Code::new(text, SYNTAX);
    let words: HashSet<&str> =
        code.all().filter(|&at| code.is(at, Kind::Word)).map(|at| code.at(at)).collect();
    let is_used = |word: &str| word == "max" || words.contains(word);
    includes(
        entries()
            .filter(|entry| entry.split(' ').any(is_used))
            .filter_map(|entry| entry.split(' ').next()),
    )
}

/// Whether the source uses a type such as `uint64_t` without defining it. The contest's library
/// brought those in with nearly any header, and newer ones do not.
pub fn needs_stdint(text: &str) -> bool {
    if !text.contains("_t") {
        return false;
    }
    let code = Code::new(text, SYNTAX);
    let is_sized =
        |name: &str| name.trim_start_matches('u').starts_with("int") && name.ends_with("_t");
    let defines = |at: usize| {
        code.at(at + 1) == ";"
            || code.at(at - 1) == "using"
            || code.is(at - 1, Kind::Directive) && !code.starts_line(at)
    };
    let mentions: Vec<usize> = code.all().filter(|&at| is_sized(code.at(at))).collect();
    !mentions.is_empty() && !mentions.into_iter().any(defines)
}
