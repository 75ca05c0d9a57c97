//! Bounds from walks that must cross. They meet on an empty ladder, where prices say the least.
//!
//! Two walks that end in the opposite order cross somewhere, and each rung, given or added, is one
//! crossing. That is a lower bound. Sorting, by a rung wherever two neighbours are in the wrong
//! order, gives a repair if the ladder has enough free rows.

use super::goals::wires_at_bottom;
use super::ledger::{Ledger, Stop};
use crate::ladder::{Ladder, Rung, Target};

/// Both bounds take time, and the repair memory, that grows with the square of the lines.
const MAX_LINES: u32 = 2048;

/// The sorting is only a guess, so it gives up after this many steps.
const MAX_STEPS: usize = 1 << 25;
const MAX_RUNGS: usize = 1 << 21;

pub fn bound(ladder: &Ladder, target: Option<&Target>, ledger: &mut Ledger) -> Result<(), Stop> {
    if ladder.lines() > MAX_LINES {
        return Ok(());
    }
    let ends = target.map_or_else(|| (0..ladder.lines() as usize).collect(), fill_blanks);
    let later_and_left = |walk: usize| ends[walk..].iter().filter(|&&end| end < ends[walk]).count();
    let inversions: usize = (0..ends.len()).map(later_and_left).sum();
    ledger.raise(inversions.saturating_sub(ladder.rungs().len()));

    let at_bottom = wires_at_bottom(ladder, ledger)?;
    sort(ladder, ends.iter().map(|&end| at_bottom[end] as usize).collect(), ledger)
}

/// Gives the blanks the unclaimed lines from left to right, which makes the fewest inversions.
fn fill_blanks(target: &Target) -> Vec<usize> {
    let ends = target.ends();
    let mut unclaimed = (1..).filter(|&line| !ends.contains(&Some(line)));
    ends.iter()
        .filter_map(|end| end.or_else(|| unclaimed.next()))
        .map(|line| line as usize - 1)
        .collect()
}

/// Goes down the ladder with `goals`, the goal wire of the token on each line, and orders the
/// tokens as their goal wires lie at that height.
fn sort(ladder: &Ladder, mut goals: Vec<usize>, ledger: &mut Ledger) -> Result<(), Stop> {
    let lines = goals.len();
    let mut on_line: Vec<usize> = (0..lines).collect();
    let mut line_of = on_line.clone();
    // The last row in which each line had a rung.
    let mut used = vec![0; lines];
    let mut given = ladder.sorted().iter().peekable();
    let mut added = Vec::new();
    for row in (1..=ladder.rows()).take(MAX_STEPS / lines) {
        ledger.spend(lines)?;
        let mut is_still = true;
        while let Some(rung) = given.next_if(|rung| rung.row == row) {
            let gap = rung.gap as usize;
            line_of.swap(on_line[gap - 1], on_line[gap]);
            on_line.swap(gap - 1, gap);
            goals.swap(gap - 1, gap);
            (used[gap - 1], used[gap], is_still) = (row, row, false);
        }
        for gap in 1..lines {
            if used[gap - 1].max(used[gap]) < row && line_of[goals[gap - 1]] > line_of[goals[gap]] {
                goals.swap(gap - 1, gap);
                (used[gap], is_still) = (row, false);
                added.push(Rung { row, gap: gap as u32 });
            }
        }
        // A row in which nothing could be improved finds the tokens sorted.
        if is_still || added.len() > MAX_RUNGS {
            break;
        }
    }
    if goals == on_line {
        ledger.offer(added);
    }
    Ok(())
}
