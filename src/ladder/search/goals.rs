//! Where each token must go, and the cycle bound.
//!
//! Draw an arrow from each wire to the goal of its token. The arrows form *orbits*: cycles, and
//! chains that end at a *blank*, a token that may go anywhere. The work is done when every orbit
//! is a single wire. A swap makes at most one more orbit, so a repair needs at least as many swaps
//! as there are wires less orbits. Without blanks, every swap makes one more or one fewer.

use super::ledger::{Ledger, Stop};
use crate::ladder::{Ladder, Target};

/// The goal of a token that may end anywhere.
pub const BLANK: u32 = u32::MAX;

pub struct Goals {
    /// The goal of the token that starts on each wire. Wire `w` starts on line `w + 1`.
    pub of_wire: Vec<u32>,
    /// The number of wires less the number of orbits.
    pub cycle_bound: usize,
    /// The least that a swap wastes if it makes no new orbit: 2, or 1 where there are blanks.
    pub stride: usize,
}

impl Goals {
    pub fn new(
        ladder: &Ladder,
        target: Option<&Target>,
        ledger: &mut Ledger,
    ) -> Result<Goals, Stop> {
        let mut of_wire = wires_at_bottom(ladder, ledger)?;
        let mut stride = 2;
        if let Some(target) = target {
            let at_bottom = std::mem::take(&mut of_wire);
            let mut unclaimed = at_bottom.iter().fold(0, |all, wire| all ^ wire);
            let mut blanks = Vec::new();
            for end in target.ends() {
                ledger.spend(1)?;
                let goal = end.map_or(BLANK, |line| at_bottom[line as usize - 1]);
                match goal {
                    BLANK => blanks.push(of_wire.len()),
                    _ => unclaimed ^= goal,
                }
                of_wire.push(goal);
            }
            match blanks[..] {
                [] => {}
                [only] => of_wire[only] = unclaimed,
                _ => stride = 1,
            }
        }
        Ok(Goals { cycle_bound: cycle_bound(&of_wire, ledger)?, of_wire, stride })
    }
}

pub fn is_misplaced(goals: &[u32], wire: u32) -> bool {
    ![BLANK, wire].contains(&goals[wire as usize])
}

/// The wire that ends on each line.
pub fn wires_at_bottom(ladder: &Ladder, ledger: &mut Ledger) -> Result<Vec<u32>, Stop> {
    let mut on_line: Vec<u32> = (0..ladder.lines()).collect();
    for rung in ladder.sorted() {
        ledger.spend(1)?;
        on_line.swap(rung.gap as usize - 1, rung.gap as usize);
    }
    Ok(on_line)
}

/// Counts the arrows, but for the one that closes each cycle.
fn cycle_bound(goals: &[u32], ledger: &mut Ledger) -> Result<usize, Stop> {
    let mut seen = vec![false; goals.len()];
    let mut bound = 0;
    for start in 0..goals.len() {
        ledger.spend(1)?;
        let mut wire = start;
        while goals[wire] != BLANK && !std::mem::replace(&mut seen[wire], true) {
            ledger.spend(1)?;
            wire = goals[wire] as usize;
            bound += usize::from(wire != start);
        }
    }
    Ok(bound)
}
