//! Tokens. ASCII takes a short path; everything that pasting brings along takes a longer one.

use std::ops::{Range, RangeInclusive};

use crate::{Error, Fault, Place, Quantity};

/// More lines of words than this are some other document, not a title.
const MAX_TITLES: usize = 8;

/// What a character means, whatever its width or case.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Glyph {
    Digit(u8),
    Hole,
    Separator,
    /// Takes no room on screen, so it does not part two digits.
    Invisible,
    LineEnd,
    Stray,
}

impl Glyph {
    fn of(character: char) -> Glyph {
        match character {
            '0'..='9' => Glyph::Digit(character as u8 - b'0'),
            '０'..='９' => Glyph::Digit((character as u32 - '０' as u32) as u8),
            'H' | 'h' | 'Ｈ' | 'ｈ' => Glyph::Hole,
            '\n' | '\r' => Glyph::LineEnd,
            ',' | '，' => Glyph::Separator,
            '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => Glyph::Invisible,
            _ if character.is_whitespace() => Glyph::Separator,
            _ => Glyph::Stray,
        }
    }
}

/// A whole number, saturated if it is absurdly long.
#[derive(Clone)]
pub(crate) struct Number {
    pub value: u64,
    pub span: Range<usize>,
}

#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Scanner { text, at: 0 }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Steps over bytes that the caller has found to be ASCII.
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// The next glyph and its length. The end of the text is a line end of no length.
    #[inline]
    fn peek(&self) -> (Glyph, usize) {
        match self.text.as_bytes().get(self.at) {
            Some(b' ') => (Glyph::Separator, 1),
            Some(b'\n') => (Glyph::LineEnd, 1),
            Some(digit @ b'0'..=b'9') => (Glyph::Digit(digit - b'0'), 1),
            _ => self.peek_any(),
        }
    }

    fn peek_any(&self) -> (Glyph, usize) {
        let next = self.text[self.at..].chars().next();
        next.map_or((Glyph::LineEnd, 0), |next| (Glyph::of(next), next.len_utf8()))
    }

    #[inline]
    fn skip_spaces(&mut self) -> (Glyph, usize) {
        loop {
            match self.peek() {
                (Glyph::Separator | Glyph::Invisible, length) => self.at += length,
                other => return other,
            }
        }
    }

    /// The next visible character of this line.
    pub fn glyph(&mut self) -> Option<(Glyph, Range<usize>)> {
        let (glyph, length) = self.skip_spaces();
        (glyph != Glyph::LineEnd).then(|| {
            self.at += length;
            (glyph, self.at - length..self.at)
        })
    }

    /// The next number of this line.
    #[inline]
    pub fn number(&mut self) -> Result<Option<Number>, Error> {
        match self.skip_spaces() {
            (Glyph::Digit(_), _) => {}
            (Glyph::LineEnd, _) => return Ok(None),
            _ => return Err(self.stray(self.at)),
        }
        let (start, mut value) = (self.at, 0u64);
        loop {
            match self.peek() {
                (Glyph::Digit(digit), length) => {
                    value = value.min(1 << 40) * 10 + u64::from(digit);
                    self.at += length;
                }
                (Glyph::Invisible, length) => self.at += length,
                (Glyph::Hole | Glyph::Stray, _) => return Err(self.stray(self.at)),
                _ => return Ok(Some(Number { value, span: start..self.at })),
            }
        }
    }

    /// Moves to the next visible character, on whichever line; false if there is none.
    #[inline]
    fn skip_blank(&mut self) -> bool {
        loop {
            match self.skip_spaces() {
                (Glyph::LineEnd, 0) => return false,
                (Glyph::LineEnd, length) => self.at += length,
                _ => return true,
            }
        }
    }

    /// Moves to the next data; false at the end of the text or at a closing fence.
    #[inline]
    pub fn has_data(&mut self) -> bool {
        self.skip_blank() && !self.at_fence()
    }

    fn at_fence(&self) -> bool {
        self.rest().starts_with(b"```") || self.rest().starts_with(b"~~~")
    }

    /// From here to the end of the line.
    pub fn line(&self) -> Range<usize> {
        let rest = self.rest();
        let length = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.at..self.at + length.unwrap_or(rest.len())
    }

    /// Moves past the titles and opening fence above the header, and returns the titles.
    pub fn skip_titles(&mut self) -> Vec<Range<usize>> {
        let is_letter = |c: char| c.is_alphabetic() && Glyph::of(c) != Glyph::Hole;
        let mut titles = Vec::new();
        while self.skip_blank() && titles.len() < MAX_TITLES {
            let line = self.line();
            let text = &self.text[line.clone()];
            match self.at_fence() {
                _ if text.contains('\0') => break,
                true => {}
                false if text.chars().any(is_letter) => titles.push(line.clone()),
                false => break,
            }
            self.at = line.end;
        }
        titles
    }

    /// The header's numbers, which share a line. Only if `runs_on` may data follow on that line.
    pub fn header<const N: usize>(&mut self, runs_on: bool) -> Result<[Number; N], Error> {
        self.skip_titles();
        if !self.skip_blank() {
            return Err(Fault::Empty.into());
        }
        let start = self.clone();
        let mut numbers = Vec::new();
        while numbers.len() < N + usize::from(!runs_on) {
            let Some(number) = self.number()? else { break };
            numbers.push(number);
        }
        numbers.try_into().map_err(|_| start.bad_header(N))
    }

    /// Why the line that starts here is no header of `expected` numbers.
    fn bad_header(mut self, expected: usize) -> Error {
        let line = self.line();
        let mut found = 0;
        while let Ok(Some(_)) = self.number() {
            found += 1;
        }
        let (is_board, is_ladder) = (found == 2, found >= 3 && found % 2 == 1);
        let fault = match self.at == line.end {
            true if is_board || is_ladder => Fault::OtherPuzzle,
            _ => Fault::BadHeader { expected, found },
        };
        self.error(fault, line)
    }

    pub fn size(
        &self,
        number: &Number,
        quantity: Quantity,
        limits: RangeInclusive<u32>,
    ) -> Result<u32, Error> {
        quantity.check(number.value, limits).map_err(|fault| self.error(fault, number.span.clone()))
    }

    /// Checks that only a closing fence is left. More data is the fault `surplus`.
    pub fn finish(mut self, surplus: Fault) -> Result<(), Error> {
        if self.has_data() {
            let line = self.line();
            let mut glyphs = self.text[line.clone()].chars().map(Glyph::of);
            let is_text = glyphs.any(|glyph| glyph == Glyph::Stray);
            return Err(self.error(if is_text { Fault::TrailingText } else { surplus }, line));
        }
        self.at += self.rest().iter().take_while(|byte| matches!(byte, b'`' | b'~')).count();
        match self.skip_blank() {
            true => Err(self.error(Fault::TrailingText, self.line())),
            false => Ok(()),
        }
    }

    #[cold]
    pub fn stray(&self, at: usize) -> Error {
        let character = self.text[at..].chars().next().unwrap_or('\n');
        self.error(Fault::StrayCharacter(character), at..at + character.len_utf8())
    }

    #[cold]
    pub fn error(&self, fault: impl Into<Error>, span: Range<usize>) -> Error {
        fault.into().at(Place::new(self.text, span))
    }
}
