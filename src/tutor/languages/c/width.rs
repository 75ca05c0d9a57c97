//! The contest's `long` and `size_t` had 8 bytes. This is for a host on which they have 4.

use std::collections::HashSet;

use super::syntax::SYNTAX;
use crate::tutor::strings::regex;
use crate::tutor::syntax::{Edit, Kind, Tokens, edit};

/// Each finds a token, or a part of a string, that is about `long`, and makes it `long long`'s.
const RULES: [(Kind, &str, &str); 6] = [
    (Kind::Number, r"^(0[xX][\da-fA-F']+|[\d']+)(?:[lL]([uU]?)|([uU])[lL])$", "${1}${2}${3}LL"),
    (Kind::Quoted, r"%([-+ #\d.*]*)l([diuxXo])", "%${1}ll${2}"),
    (Kind::Word, r"^(U?)LONG_(MAX|MIN)$", "${1}LLONG_${2}"),
    (Kind::Word, r"^(__builtin_(?:popcount|parity|clz|ctz|ffs)|ato|strtou?|stou?)l$", "${1}ll"),
    (Kind::Word, "^labs$", "llabs"),
    (Kind::Word, "^to_ulong$", "to_ullong"),
];
const TYPE_WORDS: [&str; 8] =
    ["long", "int", "double", "signed", "unsigned", "const", "static", "volatile"];
/// How many tokens of an expression are read.
const NEAR: usize = 40;

/// The text with `long long` for each plain `long`. No line moves.
pub fn with_wide_longs(text: &str) -> String {
    let tokens = Tokens::new(text, SYNTAX);
    let rules = RULES.map(|(kind, from, to)| (kind, regex(from), to));
    let is_plain_long = |at: usize| {
        let is_in_type = |&at: &usize| TYPE_WORDS.contains(&tokens.at(at));
        let before = (0..at).rev().take(4).take_while(is_in_type);
        let mut others = before.chain((at + 1..).take(4).take_while(is_in_type));
        tokens.at(at) == "long" && !others.any(|at| matches!(tokens.at(at), "long" | "double"))
    };
    let widen = |at: usize| {
        let (word, bytes) = (tokens.at(at), tokens.list[at].bytes.clone());
        if is_plain_long(at) {
            return Some(Edit::new(bytes, "long long"));
        }
        let (_, from, to) =
            rules.iter().find(|(kind, from, _)| tokens.is(at, *kind) && from.is_match(word))?;
        Some(Edit::new(bytes, from.replace_all(word, *to)))
    };
    edit::apply(text, &Vec::from_iter(tokens.all().filter_map(widen)))
}

/// Whether a size of 4 bytes may change what it does: it shifts one, or takes a size that can be -1
/// into a variable of 8 bytes. No edit widens a size.
pub fn needs_wide_sizes(text: &str) -> bool {
    let tokens = Tokens::new(text, SYNTAX);
    let goes_on_to = |at: usize, phrases: &[&str]| {
        let mut rest = (at + 1..).take(NEAR).take_while(|&at| tokens.at(at) != ";");
        rest.any(|at| phrases.iter().any(|phrase| tokens.reads(at, phrase)))
    };
    // The types of 8 bytes, then their aliases and their variables, in any scope.
    let mut wide = HashSet::from(["long", "int64_t", "uint64_t"]);
    tokens.all().any(|at| {
        let (before, word, next) = (tokens.at(at - 1), tokens.at(at), tokens.at(at + 1));
        let is_alias = before.ends_with("define") && wide.contains(next)
            || before == "using" && wide.contains(tokens.at(at + 2));
        let is_declared = wide.contains(before) && !TYPE_WORDS.contains(&word);
        if tokens.is(at, Kind::Word) && (is_alias || is_declared && !tokens.starts_line(at)) {
            wide.insert(word);
        }
        let is_a_size = ["size_t", "ssize_t", "intptr_t", "uintptr_t", "ptrdiff_t"].contains(&word);
        is_a_size && goes_on_to(at, &["<<"])
            || wide.contains(word)
                && next == "="
                && goes_on_to(at, &[". size ( ) -", ". length ( ) -", ". find (", ". rfind ("])
    })
}

#[test]
fn only_what_is_about_a_plain_long_changes() {
    let narrow = r#"unsigned long a = 1UL << 40 | 0x1l | 2lu; printf("%3ld", labs(LONG_MIN));"#;
    let wide =
        r#"unsigned long long a = 1ULL << 40 | 0x1LL | 2uLL; printf("%3lld", llabs(LLONG_MIN));"#;
    assert_eq!(with_wide_longs(narrow), wide);
    for text in [
        wide,
        r#"long double longest = 1.5L, x1l; scanf("%lf"); f('"', i % limit, "");"#,
        r#"long int long a; double long b; puts("too long"); // long"#,
    ] {
        assert_eq!(with_wide_longs(text), text);
    }
}

#[test]
fn a_size_matters_if_it_is_shifted_or_its_minus_one_is_widened() {
    for text in [
        "size_t big = (size_t)1 << by;",
        "for (long long i = v.size() - 1; i >= 0; i--)",
        "#define int long long\nint at = s.find('H');",
        "typedef long long ll; ll i; i = s.length() - 1;",
        "using ll = int64_t; ll i = rows[0].size() - 1;",
    ] {
        assert!(needs_wide_sizes(text), "{text}");
    }
    for text in [
        "long long sum = 0; for (int i = v.size() - 1; i >= 0; i--)",
        "long int a; int i = v.size() - 1; size_t n = 1; cout << n;",
        "#define int long long\nauto at = seen.find(1); int n = v.size();",
    ] {
        assert!(!needs_wide_sizes(text), "{text}");
    }
}
