//! What is known of a statement from its text, for reading a trace.

use std::ops::Range;

use crate::tutor::syntax::{Code, Kind, Layout, Statement};

#[derive(Clone, Debug)]
pub struct Site {
    pub line: usize,
    pub role: Role,
    /// Its condition if it has one, and otherwise its head, on one line.
    pub quote: String,
    /// The words in it, and whether it only gives each a value.
    words: Vec<(String, bool)>,
    /// The innermost loop that it stands in.
    pub in_loop: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Branch,
    Loop,
    /// Nothing but a call, so its value is dropped.
    Call,
    Return,
    Other,
}

impl Site {
    pub fn names(&self, variable: &str) -> bool {
        self.words.iter().any(|(word, _)| word == last_word(variable))
    }

    /// Whether it uses the value that the variable had before it, and leaves that as it is.
    pub fn reads(&self, variable: &str) -> bool {
        self.names(variable) && !self.sets(variable)
    }

    pub fn sets(&self, variable: &str) -> bool {
        self.words.iter().any(|(word, is_set)| word == last_word(variable) && *is_set)
    }
}

/// A statement names a field by the field's own name.
fn last_word(variable: &str) -> &str {
    variable.rsplit('.').next().unwrap_or(variable)
}

/// One for each statement, in the same order.
pub fn sites(code: &Code) -> Vec<Site> {
    let mut sites: Vec<Site> = Vec::new();
    for statement in &code.statements {
        let head = without_labels(code, statement);
        let words = head.clone().filter(|&at| code.is(at, Kind::Word));
        let quoted = condition(code, &head).unwrap_or(head.clone());
        let in_loop = statement.parent.and_then(|parent| match sites[parent].role {
            Role::Loop => Some(parent),
            _ => sites[parent].in_loop,
        });
        sites.push(Site {
            line: code.list.get(head.start).map_or(0, |token| token.line),
            role: role(code, &head),
            quote: code.quote(&quoted).split_whitespace().collect::<Vec<_>>().join(" "),
            words: words.map(|at| (code.at(at).to_owned(), is_set(code, &head, at))).collect(),
            in_loop,
        });
    }
    sites
}

/// The head after any `case 1:`, `public:` or `outer:`.
pub fn without_labels(code: &Code, statement: &Statement) -> Range<usize> {
    let mut head = statement.head.clone();
    if code.layout == Layout::Indentation {
        return head;
    }
    loop {
        let colon = match code.at(head.start) {
            "case" => code.outermost(&head).find(|&at| code.at(at) == ":"),
            _ => Some(head.start + 1).filter(|&at| at < head.end && code.at(at) == ":"),
        };
        let Some(colon) = colon else { return head };
        head.start = colon + 1;
    }
}

/// The word that says what kind of statement this is.
pub fn keyword(code: &Code, head: &Range<usize>) -> usize {
    head.start + usize::from(code.reads(head.start, "else if"))
}

/// The condition of an `if` or of a loop.
pub fn condition(code: &Code, head: &Range<usize>) -> Option<Range<usize>> {
    let keyword = keyword(code, head);
    let condition = match (code.at(keyword), code.layout) {
        ("if" | "elif" | "while", Layout::Indentation) => keyword + 1..head.end,
        (_, Layout::Indentation) => return None,
        _ if code.at(keyword + 1) != "(" => return None,
        ("if" | "while", _) => code.inside(keyword + 1),
        ("for", _) => code.split(&code.inside(keyword + 1), &[";"]).get(1)?.clone(),
        _ => return None,
    };
    Some(condition).filter(|condition| !condition.is_empty())
}

fn role(code: &Code, head: &Range<usize>) -> Role {
    match code.at(keyword(code, head)) {
        "if" | "elif" => Role::Branch,
        "for" | "while" => Role::Loop,
        "return" => Role::Return,
        _ if code.chain_end(head.start) == head.end && code.at(head.end - 1) == ")" => Role::Call,
        _ => Role::Other,
    }
}

/// Whether this word is the whole of what is assigned to, or a part of a pattern that is.
fn is_set(code: &Code, head: &Range<usize>, word: usize) -> bool {
    let open = code.list[word].within;
    let is_in_subscript = open >= head.start
        && code.at(open) == "["
        && code.chain_start(code.partner(open)) < open
        && !matches!(code.at(open - 1), "auto" | "const" | "let" | "var");
    let has_patterns = code.layout == Layout::Indentation || code.at(open) == "[";
    let mut next = word + 1;
    while has_patterns && code.at(next) == "," && code.is(next + 1, Kind::Word) {
        next += 2;
    }
    next += usize::from(has_patterns && next == code.partner(open));
    let is_loop_variable = code.at(head.start) == "for"
        && next < head.end
        && matches!(code.at(next), "in" | "of" | ":");
    !is_in_subscript && (code.at(next) == "=" || is_loop_variable)
}
