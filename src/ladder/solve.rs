//! What a search for the fewest added rungs can find.

use super::Rung;

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A shortest repair.
    Solved {
        /// The rungs to add, in row-major order.
        added: Vec<Rung>,
    },
    /// No repair exists within the budget.
    OverBudget {
        /// No repair has fewer rungs than this.
        lower_bound: usize,
    },
}
