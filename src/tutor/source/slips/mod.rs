//! The small edits that undo everyday slips. They know the shape of code, and nothing of any puzzle
//! or program: the judge finds out which of them help.

mod conditions;
mod names;
mod operators;
mod statements;

use std::collections::HashSet;
use std::ops::Range;

use super::edit::{self, Edit};
use super::statements::{Code, Statement};
use super::tokens::{Kind, Layout};

/// Past this, a source is no learner's answer to these puzzles, and has too many edits to try.
pub const MAX_BYTES: usize = 100 << 10;
pub const MAX_TOKENS: usize = 4000;

/// How a language says the things that edits add.
#[derive(Clone, Copy)]
pub struct Idioms {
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

/// The idioms that C handed down.
pub const CURLY: Idioms = Idioms {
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

/// From the plainest kind of edit to the most far-fetched. Of two that work, the plainer is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A trap of the language itself.
    Pitfall,
    Strictness,
    /// Taking an offset away is plainer than adding one elsewhere to make up for it.
    StrayOffset,
    OffByOne,
    Omission,
    Transposition,
    Capacity,
    Operator,
    Constant,
    /// The other of two names such as `dx` and `dy`.
    TwinName,
    Restructuring,
    // There are thousands of the rest, and they seldom help.
    AnyOffset,
    NearName,
    FarName,
}

pub struct Slips<'a> {
    pub code: &'a Code<'a>,
    pub idioms: Idioms,
    /// For each token, whether it is no part of what the program computes: an import, a signature,
    /// the arguments of a type.
    is_inert: Vec<bool>,
    keywords: HashSet<&'a str>,
    /// The names that the source defines as functions, subscripts or has members of, and declares
    /// to be true or false.
    functions: HashSet<&'a str>,
    arrays: HashSet<&'a str>,
    booleans: HashSet<&'a str>,
    found: Vec<(Rank, Edit)>,
}

const KEYWORDS: &str = "and as auto bool boolean break case catch char class const continue def \
    default do double elif else endl except False false final float for from function global if \
    import in int is lambda let long new None not null of or pass private public register return \
    self short signed sizeof static std string String struct switch System this throw throws True \
    true try unsigned using var void while with cin cout sys Math Integer console process";

/// Each edit once, the plainest first.
pub fn edits(code: &Code, idioms: Idioms) -> Vec<(Rank, Edit)> {
    let mut slips = Slips::new(code, idioms);
    (idioms.own)(&mut slips);
    operators::suggest(&mut slips);
    conditions::suggest(&mut slips);
    statements::suggest(&mut slips);
    names::suggest(&mut slips);
    let (mut found, mut seen) = (slips.found, HashSet::new());
    found.sort_by_key(|(rank, _)| *rank);
    found.retain(|(_, edit)| {
        code.text[edit.bytes.clone()] != edit.text && seen.insert(edit.clone())
    });
    found
}

fn inert_tokens(code: &Code) -> Vec<bool> {
    const CONTAINERS: &str = "vector pair queue deque stack map set list array tuple priority_queue \
        unordered_map unordered_set greater less bitset template";
    let mut is_inert = vec![false; code.list.len() + 1];
    for statement in &code.statements {
        let is_import = matches!(
            code.at(statement.head.start),
            "import" | "from" | "package" | "using" | "global"
        );
        is_inert[statement.head.clone()].fill(is_import || is_definition(code, statement));
    }
    for name in code.all().filter(|&at| code.at(at + 1) == "<" && code.layout == Layout::Semicolons)
    {
        let word = code.at(name);
        let is_class = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
        if is_class || CONTAINERS.split(' ').any(|container| container == word) {
            let mut depth = 0;
            let close = (name + 1..code.list.len().min(name + 30)).find(|&at| {
                depth += i32::from(code.at(at) == "<") - code.at(at).matches('>').count() as i32;
                depth <= 0
            });
            is_inert[name..close.map_or(name, |close| close + 1)].fill(true);
        }
    }
    is_inert
}

/// Whether this is a function or a class, not a branch or a loop.
pub fn is_definition(code: &Code, statement: &Statement) -> bool {
    const CONTROL: [&str; 11] =
        ["if", "elif", "else", "for", "while", "do", "switch", "try", "except", "with", "{"];
    statement.is_compound && !CONTROL.contains(&code.at(statement.head.start))
}

impl<'a> Slips<'a> {
    fn new(code: &'a Code<'a>, idioms: Idioms) -> Slips<'a> {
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
            is_inert: inert_tokens(code),
            keywords: KEYWORDS.split(' ').collect(),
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
    fn replace_all(&mut self, rank: Rank, changes: Vec<(Range<usize>, String)>) {
        let edits =
            changes.into_iter().map(|(tokens, text)| Edit::new(self.code.bytes(&tokens), text));
        self.found.extend(edit::merge(self.code.text, edits.collect()).map(|edit| (rank, edit)));
    }

    /// The tokens that the program computes with.
    pub fn live(&self, tokens: Range<usize>) -> Vec<usize> {
        tokens.filter(|&at| !self.is_inert[at]).collect()
    }

    fn is_keyword(&self, at: usize) -> bool {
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
    fn allows_jump(&self, word: &str, at: usize) -> bool {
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
    fn is_declared_at(&self, at: usize) -> bool {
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
