//! What is known so far: a lower bound that only rises and a repair that only gets shorter. The
//! search is over when they meet, and it can be stopped at any moment before that.

use std::ops::ControlFlow;

use crate::ladder::{Outcome, Progress, Rung};

/// The lower bound of a ladder that has no repair.
pub const NEVER: usize = usize::MAX;

/// A step is anything from an addition to a cache miss, so this many take a few milliseconds at most.
const STEPS_BETWEEN_CALLS: usize = 1 << 15;

/// Why a search ends early.
pub enum Stop {
    Undecided,
    TooLarge { cells: usize },
}

pub struct Ledger<'a> {
    budget: Option<usize>,
    lower: usize,
    best: Option<Vec<Rung>>,
    /// The lengths of any two repairs differ by a multiple of this.
    stride: usize,
    steps: usize,
    next_call: usize,
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Ledger<'a> {
    pub fn new(
        budget: Option<usize>,
        watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        let next_call = STEPS_BETWEEN_CALLS;
        Ledger { budget, lower: 0, best: None, stride: 1, steps: 0, next_call, watch }
    }

    /// Notes that every repair has `least` rungs plus a multiple of `stride`.
    pub fn start(&mut self, least: usize, stride: usize) {
        (self.lower, self.stride) = (least, stride);
        if least == 0 {
            self.offer(Vec::new());
        }
    }

    pub fn lower(&self) -> usize {
        self.lower
    }

    /// The longest repair that is still worth finding.
    pub fn limit(&self) -> usize {
        match &self.best {
            Some(best) => best.len().saturating_sub(1),
            None => self.budget.unwrap_or(NEVER).min(NEVER - 1),
        }
    }

    /// The shortest length from `length` on that a repair can have.
    pub fn round_up(&self, length: usize) -> usize {
        let length = length.max(self.lower);
        length.saturating_add((length - self.lower) % self.stride)
    }

    /// The longest length up to `length` that a repair can have, if there is one.
    pub fn round_down(&self, length: usize) -> usize {
        length - length.saturating_sub(self.lower) % self.stride
    }

    pub fn has_repair(&self) -> bool {
        self.best.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.is_open_up_to(NEVER)
    }

    /// Whether a repair of at most `length` rungs may exist and be worth finding.
    pub fn is_open_up_to(&self, length: usize) -> bool {
        self.lower <= length.min(self.limit()) && self.best.as_ref().is_none_or(|b| !b.is_empty())
    }

    /// Notes that no repair worth finding is shorter than `bound`.
    pub fn raise(&mut self, bound: usize) {
        let bound = bound.min(self.limit() + 1);
        self.lower = self.round_up(bound);
    }

    pub fn offer(&mut self, mut repair: Vec<Rung>) {
        if repair.len() <= self.limit() {
            repair.sort_unstable();
            self.best = Some(repair);
        }
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Counts work, and now and then lets the caller look and cancel. Every long loop calls this.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps = self.steps.wrapping_add(steps);
        if steps < self.next_call {
            self.next_call -= steps;
            return Ok(());
        }
        self.next_call = STEPS_BETWEEN_CALLS;
        let progress = Progress { lower_bound: self.lower, best: self.best.as_ref().map(Vec::len) };
        if (self.watch)(progress).is_break() { Err(Stop::Undecided) } else { Ok(()) }
    }

    pub fn into_outcome(self) -> Outcome {
        match (self.is_open(), self.best, self.budget) {
            (true, best, _) => Outcome::Undecided { lower_bound: self.lower, best },
            (false, Some(added), _) => Outcome::Solved { added },
            (false, None, Some(_)) => Outcome::OverBudget { lower_bound: self.lower },
            (false, None, None) => Outcome::Impossible,
        }
    }
}
