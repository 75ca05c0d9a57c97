//! A valid board, and the jumps across it.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Error, Fault, Quantity};

pub(super) const CELLS: RangeInclusive<u32> = 1..=400_000_000;
pub(crate) const CONTEST_SIDE: RangeInclusive<u32> = 1..=50;

/// A position on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 1 at the top.
    pub row: u32,
    /// The column, from 1 at the left.
    pub col: u32,
}

impl Cell {
    pub(super) const START: Cell = Cell { row: 1, col: 1 };
}

/// The direction of a jump. [`Display`](fmt::Display) writes its initial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    /// The four directions.
    pub const ALL: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["U", "D", "L", "R"][*self as usize])
    }
}

/// A valid board. [`Display`](fmt::Display) writes it in the contest's format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u32,
    cols: u32,
    cells: Vec<u8>,
}

impl Board {
    /// The value of a hole among a board's cells.
    pub const HOLE: u8 = 0;

    /// Builds a board of up to 4 × 10⁸ cells, given row by row as 1 to 9 or [`HOLE`](Self::HOLE).
    ///
    /// ```
    /// use ladderhop::coin::Board;
    ///
    /// let board = Board::new(2, 2, [1, 1, 4, Board::HOLE])?;
    /// assert_eq!(board.to_string(), "2 2\n11\n4H\n");
    /// # Ok::<(), ladderhop::Error>(())
    /// ```
    pub fn new(rows: u32, cols: u32, cells: impl Into<Vec<u8>>) -> Result<Board, Error> {
        let cells = cells.into();
        let expected = Quantity::Cells.check(u64::from(rows) * u64::from(cols), CELLS)? as usize;
        let largest = cells.iter().fold(0, |largest, &cell| cell.max(largest));
        if cells.len() != expected {
            Err(Fault::CellCount { expected, found: cells.len() }.into())
        } else if largest > 9 {
            Err(Fault::CellOutOfRange(largest).into())
        } else if cells[0] == Board::HOLE {
            Err(Fault::HoleAtStart.into())
        } else {
            Ok(Board { rows, cols, cells })
        }
    }

    /// The number of rows, N.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns, M.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The digit on `cell`; `None` for a hole or off the board.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        let on_board = (1..=self.rows).contains(&cell.row) && (1..=self.cols).contains(&cell.col);
        on_board.then(|| self.cells[self.index(cell)]).filter(|&digit| digit != Board::HOLE)
    }

    /// Where a jump from `from` lands; `None` if the game is then over.
    pub fn jump(&self, from: Cell, direction: Move) -> Option<Cell> {
        let distance = u32::from(self.digit(from)?);
        let to = match direction {
            Move::Up => Cell { row: from.row.checked_sub(distance)?, ..from },
            Move::Down => Cell { row: from.row + distance, ..from },
            Move::Left => Cell { col: from.col.checked_sub(distance)?, ..from },
            Move::Right => Cell { col: from.col + distance, ..from },
        };
        self.digit(to).map(|_| to)
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        ((cell.row - 1) * self.cols + cell.col - 1) as usize
    }

    /// Checks the contest's limits: up to 50 rows and 50 columns.
    pub fn check_contest_limits(&self) -> Result<(), Error> {
        Quantity::Rows.check(self.rows.into(), CONTEST_SIDE)?;
        Quantity::Columns.check(self.cols.into(), CONTEST_SIDE)?;
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows, self.cols)?;
        let mut line = String::new();
        self.cells.chunks(self.cols as usize).try_for_each(|row| {
            line.clear();
            line.extend(row.iter().map(|&cell| char::from(b"H123456789"[usize::from(cell)])));
            writeln!(f, "{line}")
        })
    }
}
