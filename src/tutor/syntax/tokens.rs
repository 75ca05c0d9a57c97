//! A source as tokens with matched brackets. Any text can be read this way, so a program that does
//! not compile, or leans on macros, is still understood as far as it goes.

use std::ops::Range;

use super::limits::{Excess, MAX_DEPTH, MAX_TOKENS_IN_A_LINE};

/// What sets one language's tokens and statements apart from another's.
#[derive(Clone, Copy)]
pub struct Syntax {
    /// With `//`, there are `/* */` comments too.
    pub comment: &'static str,
    /// The longer ones first.
    pub quotes: &'static [&'static str],
    pub layout: Layout,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Semicolons,
    /// Braces make blocks, and a line's end can end a statement.
    LineEnds,
    Indentation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Word,
    Number,
    Quoted,
    Symbol,
    /// A line of the preprocessor's; of a `#define`, only the start.
    Directive,
}

pub struct Token {
    pub kind: Kind,
    pub bytes: Range<usize>,
    pub line: usize,
    /// For a bracket, the other one of its pair. For anything else, itself.
    pub partner: usize,
    /// The opening bracket that it stands in, or 0.
    pub within: usize,
}

/// Token 0 is empty, so that every real one has one before it.
pub struct Tokens<'a> {
    pub text: &'a str,
    pub list: Vec<Token>,
    /// With this, the text was read no further.
    pub excess: Option<Excess>,
}

const OPERATORS: [&str; 26] = [
    "===", "!==", "<<=", ">>=", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=",
    "/=", "|=", "&=", "^=", "<<", ">>", "->", "=>", "::", "**", "//",
];

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Tokens<'a> {
        let mut list =
            vec![Token { kind: Kind::Symbol, bytes: 0..0, line: 0, partner: 0, within: 0 }];
        let (mut at, mut line, mut within) = (0, 1, 0);
        let (mut depth, mut first_in_line, mut excess) = (0, 1, None);
        while at < text.len() && excess.is_none() {
            let (kind, length) = next_token(&text[at..], syntax);
            let (word, index) = (&text[at..at + length], list.len());
            if let Some(kind) = kind {
                let mut partner = index;
                if matches!(word, ")" | "]" | "}") && within != 0 {
                    list[within].partner = index;
                    (partner, within) = (within, list[within].within);
                    depth -= 1;
                }
                list.push(Token { kind, bytes: at..at + length, line, partner, within });
                if matches!(word, "(" | "[" | "{") {
                    within = index;
                    depth += 1;
                }
            }
            if depth > MAX_DEPTH {
                excess = Some(Excess::TooDeep { line });
            } else if list.len() - first_in_line > MAX_TOKENS_IN_A_LINE {
                excess = Some(Excess::TooLong { line });
            }
            let line_ends = word.bytes().filter(|&byte| byte == b'\n').count();
            if line_ends > 0 {
                first_in_line = list.len();
            }
            (at, line) = (at + length, line + line_ends);
        }
        Tokens { text, list, excess }
    }

    pub fn all(&self) -> Range<usize> {
        1..self.list.len()
    }

    /// A token's text, which is empty past the end.
    pub fn at(&self, index: usize) -> &'a str {
        self.list.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub fn is(&self, index: usize, kind: Kind) -> bool {
        self.list.get(index).is_some_and(|token| token.kind == kind)
    }

    pub fn partner(&self, index: usize) -> usize {
        self.list.get(index).map_or(index, |token| token.partner)
    }

    /// The token after this one or, if this opens a bracket, after all that it holds.
    pub fn skip(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    pub fn starts_line(&self, index: usize) -> bool {
        self.list.get(index).is_none_or(|token| {
            index == 1
                || self.text[self.list[index - 1].bytes.end..token.bytes.start].contains('\n')
        })
    }

    /// Whether the tokens from `index` on are those of `phrase`, which has spaces between them.
    pub fn reads(&self, index: usize, phrase: &str) -> bool {
        // This is asked of every token for many phrases, and one byte nearly always settles it.
        let first_byte =
            self.list.get(index).map(|token| self.text.as_bytes().get(token.bytes.start));
        first_byte.flatten() == phrase.as_bytes().first()
            && (index..).zip(phrase.split(' ')).all(|(index, word)| self.at(index) == word)
    }

    /// Where any of the `phrases` starts.
    pub fn find(&self, among: Range<usize>, phrases: &[&str]) -> Vec<usize> {
        among.filter(|&index| phrases.iter().any(|phrase| self.reads(index, phrase))).collect()
    }

    /// Whether any of the `phrases` stands anywhere.
    pub fn has(&self, phrases: &[&str]) -> bool {
        self.has_among(self.all(), phrases)
    }

    pub fn has_among(&self, mut among: Range<usize>, phrases: &[&str]) -> bool {
        among.any(|index| phrases.iter().any(|phrase| self.reads(index, phrase)))
    }

    pub fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        let start = self.list.get(tokens.start).map_or(self.text.len(), |token| token.bytes.start);
        start
            ..self
                .list
                .get(tokens.end - 1)
                .map_or(self.text.len(), |token| token.bytes.end)
                .max(start)
    }

    pub fn quote(&self, tokens: &Range<usize>) -> &'a str {
        &self.text[self.bytes(tokens)]
    }

    /// The tokens of a run that are in no bracket of its own.
    pub fn outermost(&self, tokens: &Range<usize>) -> impl Iterator<Item = usize> + use<'_> {
        let end = tokens.end;
        std::iter::successors(Some(tokens.start), |&index| Some(self.skip(index)))
            .take_while(move |&index| index < end)
    }

    /// The parts of a run between its outermost `separators`.
    pub fn split(&self, tokens: &Range<usize>, separators: &[&str]) -> Vec<Range<usize>> {
        let ends = self.outermost(tokens).filter(|&index| separators.contains(&self.at(index)));
        let mut start = tokens.start;
        ends.chain([tokens.end]).map(|end| std::mem::replace(&mut start, end + 1)..end).collect()
    }

    /// What stands between the bracket at `open` and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.partner(open).max(open + 1)
    }

    pub fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        self.split(&self.inside(open), &[","]).into_iter().filter(|part| !part.is_empty()).collect()
    }

    /// Where the chain of members, calls and subscripts that ends at `last` begins.
    pub fn chain_start(&self, mut last: usize) -> usize {
        loop {
            let first = self.partner(last).min(last);
            let follows_name =
                self.is(first - 1, Kind::Word) || matches!(self.at(first - 1), ")" | "]");
            last = match self.at(first - 1) {
                "." | "::" if first > 2 => first - 2,
                _ if first < last && follows_name => first - 1,
                _ => return first,
            };
        }
    }

    /// Just past the chain of members, calls and subscripts that begins at `first`.
    pub fn chain_end(&self, first: usize) -> usize {
        let mut end = self.skip(first);
        loop {
            end = match self.at(end) {
                "(" | "[" if !self.starts_line(end) => self.skip(end),
                "." | "::" if self.is(end + 1, Kind::Word) => end + 2,
                _ => return end,
            };
        }
    }
}

/// The kind and length of what `rest` starts with. Spaces and comments have no kind.
fn next_token(rest: &str, syntax: Syntax) -> (Option<Kind>, usize) {
    let until = |end: &dyn Fn(char) -> bool| rest.find(end).unwrap_or(rest.len());
    let is_letter = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let first = rest.chars().next().unwrap_or(' ');
    if first.is_whitespace() {
        (None, until(&|c| !c.is_whitespace()))
    } else if rest.starts_with(syntax.comment) {
        (None, until(&|c| c == '\n'))
    } else if syntax.comment == "//" && rest.starts_with("/*") {
        (None, rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
    } else if first == '#' && syntax.layout == Layout::Semicolons && !rest.starts_with("#[") {
        let body = rest[1..].trim_start_matches([' ', '\t']).strip_prefix("define");
        (
            Some(Kind::Directive),
            body.map_or_else(|| until(&|c| c == '\n'), |body| rest.len() - body.len()),
        )
    } else if first.is_ascii_digit() {
        (Some(Kind::Number), until(&|c| !is_letter(c) && c != '.' && c != '\''))
    } else if is_letter(first) {
        (Some(Kind::Word), until(&|c| !is_letter(c)))
    } else if let Some(quote) = syntax.quotes.iter().find(|quote| rest.starts_with(**quote)) {
        (Some(Kind::Quoted), quoted_length(rest, quote))
    } else {
        let starts_alike =
            OPERATORS.iter().filter(|operator| operator.as_bytes()[0] == first as u8);
        let operator = starts_alike.copied().find(|operator| rest.starts_with(operator));
        (Some(Kind::Symbol), operator.map_or(first.len_utf8(), |operator| operator.len()))
    }
}

fn quoted_length(rest: &str, quote: &str) -> usize {
    let spans_lines = quote.len() > 1 || quote == "`";
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '\n' if !spans_lines => return at,
            _ if rest[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    rest.len()
}
