//! The plain method, backtracking: try every choice of 0, 1, 2, then 3 free slots, and walk every line.

use super::model::CONTEST_BUDGET;
use super::{Ladder, RepairOutcome, Rung};
use crate::Error;

/// What the search has just done.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "tutor"), allow(dead_code, reason = "only a lesson looks inside"))]
pub(crate) enum Step {
    /// It starts over, to add exactly this many rungs.
    Budget(usize),
    Place(Rung),
    /// The slot touches a rung that it has placed.
    Skip(Rung),
    /// It walked the lines until this one ended elsewhere, or all of them were right.
    Check {
        wrong: Option<usize>,
    },
    TakeBack(Rung),
}

impl Ladder {
    /// Gives the same answer as [`solve`](Self::solve) by trying everything, in O((NH)⁴).
    /// Refuses a ladder past the contest's limits.
    pub fn solve_textbook(&self) -> Result<RepairOutcome, Error> {
        self.backtrack(false, |_| {})
    }

    /// If it `prunes`, it gives up wherever more walks are wrong than the rungs left could mend.
    pub(crate) fn backtrack(
        &self,
        prunes: bool,
        watch: impl FnMut(Step),
    ) -> Result<RepairOutcome, Error> {
        self.check_contest_limits()?;
        let grid = Grid::new(self);
        let slots: Vec<Rung> = (1..=self.rows())
            .flat_map(|row| (1..self.lines()).map(move |gap| Rung { row, gap }))
            .filter(|&slot| grid.is_free(slot))
            .collect();
        let mut search = Backtracking { grid, added: Vec::new(), prunes, watch };
        let is_solved = (0..=CONTEST_BUDGET).any(|count| {
            (search.watch)(Step::Budget(count));
            search.repair(&slots, count)
        });
        Ok(match is_solved {
            true => RepairOutcome::Solved { added: search.added },
            false => RepairOutcome::OverBudget { lower_bound: CONTEST_BUDGET + 1 },
        })
    }
}

struct Backtracking<W> {
    grid: Grid,
    added: Vec<Rung>,
    prunes: bool,
    watch: W,
}

impl<W: FnMut(Step)> Backtracking<W> {
    /// Whether exactly `count` of `slots` repair the ladder; if so they are left in `added`.
    fn repair(&mut self, slots: &[Rung], count: usize) -> bool {
        let mut wrong = (1..=self.grid.lines).filter(|&line| self.grid.end_of_walk(line) != line);
        if count == 0 {
            let wrong = wrong.next();
            (self.watch)(Step::Check { wrong });
            return wrong.is_none();
        } else if self.prunes && wrong.count() > 2 * count {
            return false;
        }
        for (index, &slot) in slots.iter().enumerate() {
            if !self.grid.is_free(slot) {
                (self.watch)(Step::Skip(slot));
                continue;
            }
            self.grid.set(slot, true);
            self.added.push(slot);
            (self.watch)(Step::Place(slot));
            if self.repair(&slots[index + 1..], count - 1) {
                return true;
            }
            self.added.pop();
            self.grid.set(slot, false);
            (self.watch)(Step::TakeBack(slot));
        }
        false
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
}
