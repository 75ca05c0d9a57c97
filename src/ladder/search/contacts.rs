//! The free slots of a ladder, as runs of rows.
//!
//! A gap stays free, with the same two wires beside it, until a rung stands in it or next to it.
//! So there are fewer than N + 3M runs, however many rows there are, and one pass finds them.

use super::ledger::{Ledger, Stop};
use crate::ladder::{Ladder, Rung};

/// Two wires lie left and right of a gap that is free from row `first` to row `last`.
#[derive(Clone, Copy)]
pub struct Contact {
    pub wires: [u32; 2],
    pub gap: u32,
    pub first: u32,
    pub last: u32,
}

impl Contact {
    pub fn partner_of(&self, wire: u32) -> u32 {
        self.wires[0] ^ self.wires[1] ^ wire
    }
}

/// A line at the height that the pass has reached.
pub struct Line {
    /// The caller's name for the wire on it.
    wire: u32,
    /// The last row in which the gap on its left was not free.
    blocked: u32,
}

impl Line {
    pub fn at_top(wire: u32) -> Line {
        Line { wire, blocked: 0 }
    }
}

/// Visits every contact, in the order in which they end.
pub fn each(
    ladder: &Ladder,
    mut lines: Vec<Line>,
    ledger: &mut Ledger,
    mut visit: impl FnMut(Contact) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut block = |lines: &mut [Line], gap: u32, row: u32| {
        let first = std::mem::replace(&mut lines[gap as usize].blocked, row) + 1;
        let wires = [lines[gap as usize - 1].wire, lines[gap as usize].wire];
        if first < row { visit(Contact { wires, gap, first, last: row - 1 }) } else { Ok(()) }
    };
    for &Rung { row, gap } in ladder.sorted() {
        ledger.spend(3)?;
        for near in (gap - 1).max(1)..(gap + 2).min(ladder.lines()) {
            block(&mut lines, near, row)?;
        }
        let (left, right) = (gap as usize - 1, gap as usize);
        (lines[left].wire, lines[right].wire) = (lines[right].wire, lines[left].wire);
    }
    for gap in 1..ladder.lines() {
        ledger.spend(1)?;
        block(&mut lines, gap, ladder.rows() + 1)?;
    }
    Ok(())
}
