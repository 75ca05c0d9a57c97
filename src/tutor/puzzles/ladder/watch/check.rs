//! How a program's own check of a ladder shows in its run.

use std::collections::BTreeSet;

use super::holdings::Holding;
use super::truth::{self, Flaw};
use crate::ladder::Ladder;
use crate::tutor::watch::{Outcome, Traced};

/// What happens only when some rungs pass it.
#[derive(Clone, Copy)]
pub struct Check(Outcome);

impl Check {
    /// It is the first outcome to come with a repair, of which a wrong set of rungs gets only the
    /// opposite. `failing` has more outcomes, from a ladder that nothing repairs.
    pub fn recognise(
        run: &Traced,
        ladder: &Ladder,
        holdings: &[Holding],
        mut failing: BTreeSet<Outcome>,
    ) -> Option<Check> {
        let mut passing = Vec::new();
        for holding in holdings {
            let outcomes = holding.steps.clone().filter_map(|step| run.outcome(step));
            match truth::flaw(ladder, &holding.rungs) {
                None => passing.extend(outcomes),
                Some(Flaw::Astray(..)) => failing.extend(outcomes),
                Some(_) => {}
            }
        }
        let is_telling = |it: &Outcome| !failing.contains(it) && failing.contains(&it.opposite());
        passing.into_iter().find(is_telling).map(Check)
    }

    /// The step at which these rungs pass.
    pub fn passes(self, run: &Traced, holding: &Holding) -> Option<usize> {
        holding.steps.clone().find(|&step| run.outcome(step) == Some(self.0))
    }

    /// For rungs that do not pass: the last test of their check, if they were checked.
    pub fn refuses(self, run: &Traced, holding: &Holding) -> Option<usize> {
        let mut steps = holding.steps.clone();
        let last = steps.rfind(|&step| run.outcome(step) == Some(self.0.opposite()))?;
        let is_test = |&step: &usize| run.is_branch(step);
        Some(match run.is_branch(last) || run.is_return(last) {
            // That is the check's answer, which an earlier test has settled.
            true => (holding.steps.start..last).rfind(is_test).unwrap_or(last),
            // That is the start of the walk on which it then gives up.
            false => (last..holding.steps.end)
                .take_while(|&it| run.depth(it) >= run.depth(last))
                .filter(is_test)
                .last()
                .unwrap_or(last),
        })
    }
}
