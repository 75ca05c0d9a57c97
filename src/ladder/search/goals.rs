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

pub struct Goals<'a> {
    pub ladder: &'a Ladder,
    pub target: Option<&'a Target>,
    /// The goal of the token that starts on each wire. Wire `w` starts on line `w + 1`.
    pub of_wire: Vec<u32>,
    /// The number of wires less the number of orbits.
    pub cycle_bound: usize,
    /// The least that a swap wastes if it makes no new orbit: 2, or 1 where there are blanks.
    pub stride: usize,
}

impl<'a> Goals<'a> {
    pub fn new(
        ladder: &'a Ladder,
        target: Option<&'a Target>,
        ledger: &mut Ledger,
    ) -> Result<Self, Stop> {
        let mut of_wire = wires_at_bottom(ladder, ledger)?;
        let mut stride = 2;
        if let Some(target) = target {
            let goal = |end: &Option<u32>| end.map_or(BLANK, |line| of_wire[line as usize - 1]);
            of_wire = ledger.collect(target.ends().iter().map(goal))?;
            let mut blanks = (0..of_wire.len()).filter(|&wire| of_wire[wire] == BLANK);
            match (blanks.next(), blanks.next()) {
                (None, _) => {}
                // A single blank has no choice. Every wire but its goal cancels out here.
                (Some(only), None) => {
                    of_wire[only] =
                        (0..).zip(&of_wire).fold(BLANK, |all, (wire, goal)| all ^ wire ^ goal);
                }
                _ => stride = 1,
            }
        }
        Ok(Goals { ladder, target, cycle_bound: cycle_bound(&of_wire, ledger)?, of_wire, stride })
    }
}

pub fn is_misplaced(goals: &[u32], wire: u32) -> bool {
    ![BLANK, wire].contains(&goals[wire as usize])
}

/// Whether these swaps of wires, in this order, leave no token misplaced.
pub fn is_repair(goals: &[u32], swaps: impl Iterator<Item = [u32; 2]>) -> bool {
    let mut goals = goals.to_vec();
    swaps.for_each(|[a, b]| goals.swap(a as usize, b as usize));
    !(0..goals.len() as u32).any(|wire| is_misplaced(&goals, wire))
}

/// The wire that ends on each line.
pub fn wires_at_bottom(ladder: &Ladder, ledger: &mut Ledger) -> Result<Vec<u32>, Stop> {
    let mut on_line = ledger.collect(0..ladder.lines())?;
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
