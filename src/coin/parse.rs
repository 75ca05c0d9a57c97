//! Reading a board: `N M`, then N rows of M cells.

use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Board;
use super::model::{CELLS, CONTEST_SIDE};
use crate::input::{Glyph, Scanner};
use crate::{Error, Fault, Input, Quantity};

impl Board {
    /// Reads a board, forgiving the ways in which people save and paste text.
    pub fn read(reader: impl Read) -> Result<Board, Error> {
        Board::parse(&Input::read(reader)?)
    }

    /// Like [`read`](Self::read), from input that is already decoded.
    pub fn parse(input: &Input) -> Result<Board, Error> {
        parse(input.scanner(), CELLS)
    }

    /// Accepts only the contest's limits and its exact format.
    pub fn parse_strict(input: &Input) -> Result<Board, Error> {
        let board = parse(input.scanner(), CONTEST_SIDE)?;
        input.require_exactly(&board)?;
        Ok(board)
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        parse(Scanner::new(text), CELLS)
    }
}

fn parse(mut scanner: Scanner, side: RangeInclusive<u32>) -> Result<Board, Error> {
    let [height, width] = scanner.header(false)?;
    let rows = scanner.size(&height, Quantity::Rows, side.clone())?;
    let cols = scanner.size(&width, Quantity::Columns, side)?;
    let area = Quantity::Cells
        .check(u64::from(rows) * u64::from(cols), CELLS)
        .map_err(|fault| scanner.error(fault, height.span.start..width.span.end))?;

    let expected = rows as usize;
    let mut cells = Vec::with_capacity(scanner.rest().len().min(area as usize));
    for found in 0..expected {
        if !scanner.has_data() {
            return Err(scanner.error(Fault::TooFewRows { expected, found }, height.span));
        }
        if found == 0
            && let Some((Glyph::Hole, span)) = scanner.clone().glyph()
        {
            return Err(scanner.error(Fault::HoleAtStart, span));
        }
        if !clean_row(&mut scanner, cols as usize, &mut cells) {
            any_row(&mut scanner, cols as usize, &mut cells)?;
        }
    }
    scanner.finish(Fault::TooManyRows { expected })?;
    Board::new(rows, cols, cells)
}

/// Takes a row that is exactly in the contest's format, in loops that the compiler vectorises.
fn clean_row(scanner: &mut Scanner, cols: usize, cells: &mut Vec<u8>) -> bool {
    let Some((row, [] | [b'\n' | b'\r', ..])) = scanner.rest().split_at_checked(cols) else {
        return false;
    };
    let clean = row.iter().fold(true, |clean, byte| clean & matches!(byte, b'1'..=b'9' | b'H'));
    if clean {
        cells.extend(row.iter().map(|&byte| if byte == b'H' { Board::HOLE } else { byte - b'0' }));
        scanner.advance(cols);
    }
    clean
}

fn any_row(scanner: &mut Scanner, expected: usize, cells: &mut Vec<u8>) -> Result<(), Error> {
    let (mut found, mut end_of_row) = (0, scanner.offset());
    while let Some((glyph, span)) = scanner.glyph() {
        cells.push(match glyph {
            Glyph::Digit(digit @ 1..) => digit,
            Glyph::Hole => Board::HOLE,
            _ => return Err(scanner.stray(span.start)),
        });
        found += 1;
        if found <= expected {
            end_of_row = span.end;
        }
    }
    let fault = match found.cmp(&expected) {
        std::cmp::Ordering::Less => Fault::ShortRow { expected, found },
        std::cmp::Ordering::Equal => return Ok(()),
        std::cmp::Ordering::Greater => Fault::LongRow { expected, found },
    };
    Err(scanner.error(fault, end_of_row..scanner.offset()))
}
