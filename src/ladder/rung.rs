//! A rung, and where it is.

use std::fmt;

/// A rung. Rungs are ordered by row, then by gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung {
    /// The row, from 1 at the top.
    pub row: u32,
    /// The rung joins lines `gap` and `gap + 1`, from 1 at the left.
    pub gap: u32,
}

impl Rung {
    pub(super) fn touches(self, other: Rung) -> bool {
        self.row == other.row && self.gap.abs_diff(other.gap) == 1
    }
}

/// Writes `row gap`, as in the input.
impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.row, self.gap)
    }
}
