//! The search for a shortest repair.
//!
//! Following the given rungs draws one *wire* from the top of each line. Think of each walk as a
//! token that rides a wire. A free slot is a *contact* between the two wires beside it, and a rung
//! added there swaps their tokens and leaves the wires as they are. So a repair is a sequence of
//! swaps, using each wire at most once a row, that brings every token to its goal wire.
//!
//! [`goals`] says where the tokens must go, and [`network`] keeps the contacts near the wrong ones.
//! Then the [`STAGES`] take turns, the cheapest first, to move the two bounds in the [`ledger`]
//! until they meet. The first stage alone answers the contest's question. `docs/ladder-search.md`
//! has the proofs.

mod branch;
mod contacts;
mod crossings;
mod deepen;
mod goals;
mod ledger;
mod lone;
mod network;
mod orders;
mod prices;
mod slots;
mod sweep;

use std::ops::ControlFlow;

use super::{Ladder, Outcome, Progress, Target};
use crate::{Error, Fault};
use goals::Goals;
use ledger::{Ledger, NEVER, Stop};
use network::Network;

/// The most cells, wires times slots, in the table of [`sweep`].
const MAX_CELLS: usize = 1 << 23;

/// With a cycle bound up to this, the stages that need no table have a chance at any size.
const FEW_SWAPS: usize = 16;

type Stage = fn(&Network, &mut Ledger) -> Result<(), Stop>;

const STAGES: [Stage; 6] = [
    deepen::search_briefly,
    lone::bound,
    crossings::bound,
    search_few_lines,
    search_or_refuse,
    deepen::search,
];

pub(super) fn run(
    ladder: &Ladder,
    target: Option<&Target>,
    budget: Option<usize>,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Outcome, Error> {
    let mut ledger = Ledger::new(budget, watch);
    match search(ladder, target, &STAGES, &mut ledger) {
        Err(Stop::TooLarge { cells }) => {
            Err(Fault::TooLarge { size: cells as u64, limit: MAX_CELLS as u64 }.into())
        }
        _ => Ok(ledger.into_outcome()),
    }
}

/// Searches ever wider networks, until one holds every repair that is still worth finding.
fn search(
    ladder: &Ladder,
    target: Option<&Target>,
    stages: &[Stage],
    ledger: &mut Ledger,
) -> Result<(), Stop> {
    let goals = Goals::new(ladder, target, ledger)?;
    ledger.start(goals.cycle_bound, goals.stride);
    if !ledger.is_open() {
        return Ok(());
    }

    let mut network = Network::new(&goals, ledger)?;
    loop {
        let mut stages = stages.iter();
        while ledger.is_open_up_to(network.covers) {
            stages.next().ok_or(Stop::Undecided)?(&network, ledger)?;
        }
        if network.is_complete {
            ledger.raise(NEVER);
        }
        if !ledger.is_open() {
            return Ok(());
        }
        // It is too late to refuse: that would throw away the bounds.
        network.widen(ledger).map_err(|_| Stop::Undecided)?;
    }
}

/// Branch and bound is nearly always quicker than going through all orders, but not always.
fn search_few_lines(network: &Network, ledger: &mut Ledger) -> Result<(), Stop> {
    if network.whole.ladder.lines() > orders::MAX_LINES {
        return Ok(());
    }
    ledger.within(1 << 22, |ledger| search_or_refuse(network, ledger))?;
    if ledger.is_open_up_to(network.covers) { orders::search(network, ledger) } else { Ok(()) }
}

/// Refuses a network too large for branch and bound, unless there is hope or something to show.
fn search_or_refuse(network: &Network, ledger: &mut Ledger) -> Result<(), Stop> {
    let goes_on =
        network.whole.cycle_bound <= FEW_SWAPS || network.reach > 1 || ledger.has_repair();
    match branch::search(network, ledger) {
        Err(Stop::TooLarge { .. }) if goes_on => Ok(()),
        result => result,
    }
}

#[cfg(test)]
mod tests;
