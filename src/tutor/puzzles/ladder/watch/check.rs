//! How a program's own check of a ladder shows in its run.

use std::collections::BTreeSet;

use super::holdings::Holding;
use super::truth;
use crate::ladder::Ladder;
use crate::tutor::watch::{Outcome, Traced};

/// What happens only when a repair passes.
#[derive(Clone, Copy)]
pub struct Check(Outcome);

impl Check {
    /// It is the first outcome that comes with a repair, and with no other set of rungs.
    pub fn recognise(run: &Traced, ladder: &Ladder, holdings: &[Holding]) -> Option<Check> {
        let is_a_repair = |holding: &&Holding| truth::flaw(ladder, &holding.rungs).is_none();
        let repair = holdings.iter().find(is_a_repair)?;
        let outcomes = |holding: &Holding| holding.steps().filter_map(|step| run.outcome(step));
        let others = holdings.iter().filter(|it| it.until <= repair.from);
        let ordinary: BTreeSet<Outcome> = others.flat_map(outcomes).collect();
        // A test that was never made before tells nothing, and neither does a prune after a success.
        let is_a_turn = |it: &Outcome| {
            !ordinary.contains(it) && ordinary.contains(&Outcome { is_true: !it.is_true, ..*it })
        };
        let mut repairs = holdings.iter().filter(is_a_repair);
        let last_turns = |holding: &Holding| {
            let turns: Vec<usize> = holding
                .steps()
                .filter(|&step| run.outcome(step).is_some_and(|it| is_a_turn(&it)))
                .collect();
            // The walk may take a new way on a ladder that it has not seen, but only in a loop.
            let is_final = |&&step: &&usize| {
                let outcome = run.outcome(step);
                let is_again = |later: usize| {
                    run.outcome(later).map(|it| it.site) == outcome.map(|it| it.site)
                        && run.outcome(later) != outcome
                };
                let same_call = (step + 1..holding.until)
                    .take_while(|&later| run.depth(later) >= run.depth(step));
                !same_call.into_iter().any(is_again)
            };
            run.outcome(*turns.iter().find(is_final)?)
        };
        repairs.find_map(last_turns).map(Check)
    }

    /// The step at which these rungs pass.
    pub fn passes(self, run: &Traced, holding: &Holding) -> Option<usize> {
        holding.steps().find(|&step| run.outcome(step) == Some(self.0))
    }

    /// The last step that shows them being checked and not passing.
    pub fn refuses(self, run: &Traced, holding: &Holding) -> Option<usize> {
        let refusal = Outcome { is_true: !self.0.is_true, ..self.0 };
        holding.steps().rfind(|&step| run.outcome(step) == Some(refusal))
    }
}
