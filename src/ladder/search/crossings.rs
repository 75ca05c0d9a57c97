//! Bounds from walks that must cross. They meet on an empty ladder, where prices say the least.
//!
//! Two walks that end in the opposite order cross somewhere, and each rung, given or added, is one
//! crossing. That is a lower bound. Sorting, by a rung wherever two neighbours are in the wrong
//! order, gives a repair if the ladder has enough free rows.

use std::iter::successors;

use super::goals::{Goals, wires_at_bottom};
use super::ledger::{Ledger, Stop};
use super::network::Network;
use crate::ladder::{Ladder, Rung};

/// The sorting is only a guess, so it gives up after this many steps, or rungs.
const MAX_STEPS: u64 = 1 << 24;
const MAX_RUNGS: usize = 1 << 21;

pub fn bound(network: &Network, ledger: &mut Ledger) -> Result<(), Stop> {
    let ladder = network.whole.ladder;
    let mut ends = fill_blanks(network.whole, ledger)?;
    let crossings = inversions(&ends, ledger)?;
    ledger.raise(crossings.saturating_sub(ladder.rungs().len()));
    if !ledger.is_open() {
        return Ok(());
    }
    let at_bottom = wires_at_bottom(ladder, ledger)?;
    ends = ledger.collect(ends.iter().map(|&end| at_bottom[end as usize]))?;
    ledger.within(MAX_STEPS, |ledger| sort(ladder, ends, ledger))
}

/// The line, from 0, on which each walk ends if the blanks get the unclaimed lines from left to
/// right. Of all the ways to meet the target, that has the fewest inversions.
fn fill_blanks(goals: &Goals, ledger: &mut Ledger) -> Result<Vec<u32>, Stop> {
    let lines = goals.ladder.lines();
    let Some(target) = goals.target else { return ledger.collect(0..lines) };
    let mut is_claimed = vec![false; lines as usize + 1];
    for &end in target.ends() {
        ledger.spend(1)?;
        is_claimed[end.unwrap_or(0) as usize] = true;
    }
    let mut unclaimed = (1..=lines).filter(|&line| !is_claimed[line as usize]);
    ledger
        .collect(target.ends().iter().filter_map(|end| Some(end.or_else(|| unclaimed.next())? - 1)))
}

/// Counts with a Fenwick tree of the ends seen so far.
fn inversions(ends: &[u32], ledger: &mut Ledger) -> Result<usize, Stop> {
    let mut tree = vec![0u32; ends.len() + 1];
    let mut count = 0usize;
    for &end in ends.iter().rev() {
        ledger.spend(8)?;
        let below = successors(Some(end as usize), |&i| (i > 0).then(|| i & (i - 1)));
        count = count.saturating_add(below.map(|i| tree[i] as usize).sum());
        let above = successors(Some(end as usize + 1), |&i| Some((i | (i - 1)) + 1));
        above.take_while(|&i| i <= ends.len()).for_each(|i| tree[i] += 1);
    }
    Ok(count)
}

/// Goes down the ladder with `goals`, the goal wire of the token on each line, and orders the
/// tokens as their goal wires lie at that height.
fn sort(ladder: &Ladder, mut goals: Vec<u32>, ledger: &mut Ledger) -> Result<(), Stop> {
    let mut on_line = ledger.collect(0..ladder.lines())?;
    let mut line_of = ledger.collect(0..ladder.lines())?;
    // The last row in which each line had a rung.
    let mut used = vec![0; goals.len()];
    let mut given = ladder.sorted().iter().peekable();
    let mut added = Vec::new();
    for row in 1..=ladder.rows() {
        let mut is_still = true;
        while let Some(rung) = given.next_if(|rung| rung.row == row) {
            ledger.spend(1)?;
            let gap = rung.gap as usize;
            line_of.swap(on_line[gap - 1] as usize, on_line[gap] as usize);
            on_line.swap(gap - 1, gap);
            goals.swap(gap - 1, gap);
            (used[gap - 1], used[gap], is_still) = (row, row, false);
        }
        for gap in 1..goals.len() {
            ledger.spend(1)?;
            let [left, right] = [gap - 1, gap].map(|line| line_of[goals[line] as usize]);
            if left > right && used[gap - 1].max(used[gap]) < row {
                goals.swap(gap - 1, gap);
                (used[gap], is_still) = (row, false);
                added.push(Rung { row, gap: gap as u32 });
            }
        }
        // An empty row with nothing to improve finds the tokens sorted.
        if is_still || added.len() > MAX_RUNGS {
            break;
        }
    }
    if goals == on_line {
        ledger.offer(added);
    }
    Ok(())
}
