//! What a search reports, at its end and on the way.

use super::Rung;

/// What a search found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RepairOutcome {
    /// A repair, proven to be a shortest one.
    Solved {
        /// The rungs to add, in row-major order.
        added: Vec<Rung>,
    },
    /// No repair fits the budget. A longer one may or may not exist.
    OverBudget {
        /// No repair is shorter than this. It exceeds the budget, unless that is `usize::MAX`.
        lower_bound: usize,
    },
    /// No repair exists at all. Only a search without a budget says so.
    Impossible,
    /// The search was cancelled, or could not go on within its memory cap.
    Undecided {
        /// No repair is shorter than this.
        lower_bound: usize,
        /// The shortest repair found within the budget, in row-major order.
        best: Option<Vec<Rung>>,
    },
}

impl RepairOutcome {
    /// The number that the contest expects: the fewest rungs, or -1. `None` when undecided.
    pub fn answer(&self) -> Option<i64> {
        match self {
            RepairOutcome::Solved { added } => Some(added.len() as i64),
            RepairOutcome::OverBudget { .. } | RepairOutcome::Impossible => Some(-1),
            RepairOutcome::Undecided { .. } => None,
        }
    }

    /// The best repair known, which need not be a shortest one when undecided.
    pub fn added(&self) -> Option<&[Rung]> {
        match self {
            RepairOutcome::Solved { added } => Some(added),
            RepairOutcome::Undecided { best, .. } => best.as_deref(),
            RepairOutcome::OverBudget { .. } | RepairOutcome::Impossible => None,
        }
    }

    /// The number of rungs that any repair is proven to need. `None` when impossible.
    pub fn lower_bound(&self) -> Option<usize> {
        match *self {
            RepairOutcome::Solved { ref added } => Some(added.len()),
            RepairOutcome::OverBudget { lower_bound }
            | RepairOutcome::Undecided { lower_bound, .. } => Some(lower_bound),
            RepairOutcome::Impossible => None,
        }
    }
}

/// How far a running search has come. Both numbers only ever move towards the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No repair is shorter than this.
    pub lower_bound: usize,
    /// The length of the shortest repair found so far.
    pub best: Option<usize>,
}
