//! The plain method: try every choice of 0, 1, 2, then 3 free slots, and walk every line.

use super::solve::CONTEST_BUDGET;
use super::{Ladder, Outcome, Rung};
use crate::Error;

impl Ladder {
    /// Gives the same answer as [`solve`](Self::solve) by trying everything, in O((NH)⁴).
    /// Refuses a ladder past the contest's limits.
    pub fn solve_textbook(&self) -> Result<Outcome, Error> {
        self.check_contest_limits()?;
        let mut grid = Grid::new(self);
        let slots: Vec<Rung> = (1..=self.rows())
            .flat_map(|row| (1..self.lines()).map(move |gap| Rung { row, gap }))
            .filter(|&slot| grid.is_free(slot))
            .collect();
        let mut added = Vec::new();
        Ok(match (0..=CONTEST_BUDGET).any(|count| grid.repair(&slots, count, &mut added)) {
            true => Outcome::Solved { added },
            false => Outcome::OverBudget { lower_bound: CONTEST_BUDGET + 1 },
        })
    }
}

/// `rungs[row][gap]`, with an empty gap on either side so that no index needs a check.
struct Grid {
    lines: usize,
    rungs: Vec<Vec<bool>>,
}

impl Grid {
    fn new(ladder: &Ladder) -> Grid {
        let lines = ladder.lines() as usize;
        let mut grid = Grid { lines, rungs: vec![vec![false; lines + 1]; ladder.rows() as usize] };
        for &rung in ladder.rungs() {
            grid.set(rung, true);
        }
        grid
    }

    fn set(&mut self, rung: Rung, present: bool) {
        self.rungs[rung.row as usize - 1][rung.gap as usize] = present;
    }

    fn is_free(&self, slot: Rung) -> bool {
        let (row, gap) = (&self.rungs[slot.row as usize - 1], slot.gap as usize);
        !row[gap - 1] && !row[gap] && !row[gap + 1]
    }

    fn end_of_walk(&self, mut line: usize) -> usize {
        for row in &self.rungs {
            if row[line] {
                line += 1;
            } else if row[line - 1] {
                line -= 1;
            }
        }
        line
    }

    /// Whether exactly `count` of `slots` repair the ladder; if so they are left in `added`.
    fn repair(&mut self, slots: &[Rung], count: usize, added: &mut Vec<Rung>) -> bool {
        if count == 0 {
            return (1..=self.lines).all(|line| self.end_of_walk(line) == line);
        }
        for (index, &slot) in slots.iter().enumerate() {
            if self.is_free(slot) {
                self.set(slot, true);
                added.push(slot);
                if self.repair(&slots[index + 1..], count - 1, added) {
                    return true;
                }
                added.pop();
                self.set(slot, false);
            }
        }
        false
    }
}
