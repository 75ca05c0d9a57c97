//! What the families of edits work with: the source, its language's idioms, and the edits so far.

use std::collections::HashSet;
use std::ops::Range;

use super::rank::Rank;
use crate::tutor::syntax::{Code, Edit, Kind, Layout, Statement, edit};

/// The words that edits look for in a language, and how it says the things that they add.
#[derive(Clone, Copy)]
pub struct Idioms {
    /// The words that are never a variable, with spaces between them.
    pub keywords: &'static str,
    /// How the statements start that compute nothing, such as imports.
    pub inert_statements: &'static [&'static str],
    /// Whether a `<` after this word opens a list of types.
    pub is_generic_type: fn(&str) -> bool,
    /// Sets of words of which one is easily written for another.
    pub alike_words: &'static [&'static [&'static str]],
    /// Phrases that print, besides those that any program may define for itself.
    pub prints: &'static [&'static str],
    pub undoings: &'static [Undoing],
    /// Calls that read the input, besides `input`.
    pub input_calls: &'static [&'static str],
    /// Methods that give a number.
    pub numeric_methods: &'static [&'static str],
    /// The method that gives one character of a string.
    pub character_method: Option<&'static str>,
    /// Phrases after which a value is the size of an array.
    pub array_makers: &'static [&'static str],

    /// True, then false.
    pub truth: [&'static str; 2],
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub else_if: &'static str,
    /// A statement that ends the program.
    pub exit: &'static str,
    /// `max` or `min` of two values.
    pub extreme: fn(&Code, &str, [&str; 2]) -> String,
    /// A condition, the value if it holds, and the value if not.
    pub choice: fn([&str; 3]) -> String,
    /// The value of a digit that was read as text.
    pub digit: fn(&str) -> String,
    /// The slips that only this language allows.
    pub own: fn(&mut Slips),
}

/// A method that adds to a collection, and the one that takes that back.
pub struct Undoing {
    pub doing: &'static str,
    pub undoing: &'static str,
    pub has_arguments: bool,
}

impl Undoing {
    pub const fn with_same_arguments(doing: &'static str, undoing: &'static str) -> Undoing {
        Undoing { doing, undoing, has_arguments: true }
    }

    pub const fn with_no_arguments(doing: &'static str, undoing: &'static str) -> Undoing {
        Undoing { doing, undoing, has_arguments: false }
    }
}

/// The idioms that C handed down.
pub const CURLY: Idioms = Idioms {
    keywords: "",
    inert_statements: &[],
    is_generic_type: |word| {
        word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
    },
    alike_words: &[&["true", "false"]],
    prints: &[],
    undoings: &[],
    input_calls: &[],
    numeric_methods: &[],
    character_method: None,
    array_makers: &["new"],
    truth: ["true", "false"],
    and: "&&",
    or: "||",
    not: "!",
    else_if: "else if",
    exit: "exit(0)",
    extreme: |_, which, [a, b]| format!("Math.{which}({a}, {b})"),
    choice: |[condition, yes, no]| format!("({condition} ? {yes} : {no})"),
    digit: |text| format!("{text} - '0'"),
    own: |_| {},
};

/// Some tokens, and the text to put in their place.
pub type Change = (Range<usize>, String);

pub struct Slips<'a> {
    pub code: &'a Code<'a>,
    pub idioms: Idioms,
    /// For each token, whether it is no part of what the program computes: an import, a signature,
    /// the arguments of a type.
    is_inert: Vec<bool>,
    keywords: HashSet<&'a str>,
    /// The names that the source defines as functions, subscripts or has members of, and declares
    /// to be true or false.
    pub(super) functions: HashSet<&'a str>,
    pub(super) arrays: HashSet<&'a str>,
    pub(super) booleans: HashSet<&'a str>,
    pub(super) found: Vec<(Rank, Edit)>,
}

/// Every language with idioms has these.
const KEYWORDS: &str = "break class continue else for if return try while";

fn inert_tokens(code: &Code, idioms: &Idioms) -> Vec<bool> {
    let mut is_inert = vec![false; code.list.len() + 1];
    for statement in &code.statements {
        let computes_nothing = idioms.inert_statements.contains(&code.at(statement.head.start));
        is_inert[statement.head.clone()].fill(computes_nothing || is_definition(code, statement));
    }
    for name in code.all() {
        if code.at(name + 1) == "<"
            && (idioms.is_generic_type)(code.at(name))
            && let Some(close) = closing_angle(code, name + 1)
        {
            is_inert[name..=close].fill(true);
        }
    }
    is_inert
}

/// The `>` or `>>` that ends the list of types which starts at this `<`.
fn closing_angle(code: &Code, open: usize) -> Option<usize> {
    const LONGEST: usize = 29;
    let mut depth = 0;
    (open..code.list.len()).take(LONGEST).find(|&at| {
        depth += i32::from(code.at(at) == "<") - code.at(at).matches('>').count() as i32;
        depth <= 0
    })
}

/// Whether this is a function or a class, not a branch or a loop.
pub fn is_definition(code: &Code, statement: &Statement) -> bool {
    const CONTROL: [&str; 11] =
        ["if", "elif", "else", "for", "while", "do", "switch", "try", "except", "with", "{"];
    statement.is_compound && !CONTROL.contains(&code.at(statement.head.start))
}

impl<'a> Slips<'a> {
    pub(super) fn new(code: &'a Code<'a>, idioms: Idioms) -> Slips<'a> {
        let signatures = code
            .statements
            .iter()
            .filter(|statement| is_definition(code, statement))
            .flat_map(|function| function.head.clone());
        let before = |next: [&'static str; 2]| {
            move |at: usize| next.contains(&code.at(at + 1)).then(|| code.at(at))
        };
        let declared = |keyword: usize| {
            (1..6).map(|step| code.at(keyword + step)).find(|word| !matches!(*word, "[" | "]"))
        };
        Slips {
            code,
            idioms,
            is_inert: inert_tokens(code, &idioms),
            keywords: KEYWORDS.split(' ').chain(idioms.keywords.split(' ')).collect(),
            functions: signatures
                .filter_map(before(["(", "="]))
                .filter(|name| *name != "main")
                .collect(),
            arrays: code.all().filter_map(before(["[", "."])).collect(),
            booleans: code
                .find(code.all(), &["bool", "boolean"])
                .into_iter()
                .filter_map(declared)
                .collect(),
            found: Vec::new(),
        }
    }

    pub fn add(&mut self, rank: Rank, edit: Edit) {
        self.found.push((rank, edit));
    }

    pub fn replace(&mut self, rank: Rank, tokens: Range<usize>, text: impl Into<String>) {
        self.add(rank, Edit::new(self.code.bytes(&tokens), text));
    }

    /// Several replacements as one edit.
    pub fn replace_all(&mut self, rank: Rank, changes: Vec<Change>) {
        let edits =
            changes.into_iter().map(|(tokens, text)| Edit::new(self.code.bytes(&tokens), text));
        self.found.extend(edit::merge(self.code.text, edits.collect()).map(|edit| (rank, edit)));
    }

    /// Puts each of two runs of tokens in the other's place.
    pub(super) fn swap(&mut self, rank: Rank, a: &Range<usize>, b: &Range<usize>) {
        self.replace_all(rank, self.swapping(a, b));
    }

    pub(super) fn swapping(&self, a: &Range<usize>, b: &Range<usize>) -> Vec<Change> {
        vec![(a.clone(), self.code.quote(b).to_owned()), (b.clone(), self.code.quote(a).to_owned())]
    }

    /// The tokens that the program computes with.
    pub fn live(&self, tokens: Range<usize>) -> Vec<usize> {
        tokens.filter(|&at| !self.is_inert[at]).collect()
    }

    pub(super) fn is_keyword(&self, at: usize) -> bool {
        self.keywords.contains(self.code.at(at))
    }

    /// Whether this word names a variable, here declared or used.
    pub fn is_variable(&self, at: usize) -> bool {
        let code = self.code;
        let is_type =
            code.is(at + 1, Kind::Word) && !self.is_keyword(at + 1) && !code.starts_line(at + 1);
        code.is(at, Kind::Word)
            && !self.is_keyword(at)
            && !is_type
            && !matches!(
                code.at(at - 1),
                "." | "->" | "::" | "new" | "class" | "struct" | "throws" | "namespace"
            )
            && !matches!(code.at(at + 1), "(" | "::")
    }

    /// Whether this statement declares variables.
    pub fn declares(&self, head: &Range<usize>) -> bool {
        let code = self.code;
        let second = (head.start + 1..head.end)
            .find(|&at| !self.is_inert[at] && !code.reads(at, "[ ]") && !code.reads(at - 1, "[ ]"));
        code.layout != Layout::Indentation
            && !matches!(code.at(head.start), "return" | "else" | "throw" | "do")
            && second.is_some_and(|second| code.is(second, Kind::Word))
    }

    /// Whether a statement that is nothing but this word could stand at this token.
    pub(super) fn allows_jump(&self, word: &str, at: usize) -> bool {
        let code = self.code;
        let around = code
            .statements
            .iter()
            .rev()
            .filter(|outer| outer.is_compound && (outer.head.end..outer.end).contains(&at));
        let mut heads = around.filter(|outer| {
            is_definition(code, outer)
                || word != "return" && matches!(code.at(outer.head.start), "for" | "while" | "do")
        });
        match heads.next() {
            Some(function) if word == "return" => {
                code.layout != Layout::Semicolons
                    || !code.find(function.head.clone(), &["void"]).is_empty()
            }
            Some(outer) => !is_definition(code, outer),
            None => false,
        }
    }

    /// Whether this word is where a variable is declared.
    pub(super) fn is_declared_at(&self, at: usize) -> bool {
        let (code, head) = (self.code, self.code.head_around(at));
        let follows_type = code.is(at - 1, Kind::Word)
            && !matches!(code.at(at - 1), "return" | "else" | "of" | "in")
            || code.at(at - 1) == "]";
        let is_listed = code.at(at - 1) == ","
            && code.list[at].within == code.list[head.start].within
            && self.declares(&head);
        code.layout != Layout::Indentation && (follows_type || is_listed)
    }

    /// A line with this statement, or as near to that as the layout allows, after another.
    pub fn after(&self, statement: &Statement, text: &str) -> Edit {
        let (code, whole) = (self.code, statement.head.start..statement.end);
        let (bytes, end) = (code.bytes(&whole), self.terminator());
        let is_only_body = code.layout != Layout::Indentation
            && statement
                .parent
                .is_some_and(|parent| code.statements[parent].head.end == whole.start);
        let line_end = code.text[bytes.end..].find('\n').map(|length| bytes.end + length + 1);
        let indent = code.indent(whole.start);
        let ends_line = code.starts_line(whole.end)
            && (code.starts_line(whole.start) || code.layout != Layout::Indentation);
        let separator = if matches!(code.at(whole.end - 1), ";" | "}") { "" } else { ";" };
        match line_end {
            _ if is_only_body => {
                Edit::new(bytes, format!("{{ {}{separator} {text}{end} }}", code.quote(&whole)))
            }
            Some(next) if ends_line => Edit::new(next..next, format!("{indent}{text}{end}\n")),
            None if ends_line => {
                Edit::new(code.text.len()..code.text.len(), format!("\n{indent}{text}{end}"))
            }
            _ => Edit::new(bytes.end..bytes.end, format!("{separator} {text}{end}")),
        }
    }

    pub fn before(&self, statement: &Statement, text: &str) -> Edit {
        let (code, first) = (self.code, statement.head.start);
        let (start, indent) = (code.bytes(&(first..first)).start, code.indent(first));
        match code.starts_line(first) && code.text[..start].ends_with(indent) {
            true => Edit::new(
                start - indent.len()..start - indent.len(),
                format!("{indent}{text}{}\n", self.terminator()),
            ),
            false => Edit::new(start..start, format!("{text}; ")),
        }
    }

    fn terminator(&self) -> &'static str {
        if self.code.layout == Layout::Indentation { "" } else { ";" }
    }
}
