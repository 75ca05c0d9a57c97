//! The search for a shortest repair.
//!
//! Following the given rungs draws one *wire* from the top of each line. Think of each walk as a
//! token that rides a wire. A free slot is a *contact* between the two wires beside it, and a rung
//! added there swaps their tokens and leaves the wires as they are. So a repair is a sequence of
//! swaps, using each wire at most once a row, that brings every token to its goal wire.
//!
//! [`goals`] says where the tokens must go, and [`network`] keeps the contacts near the wrong ones.
//! [`deepen`] tries the short sequences of swaps, which settles the contest's question. When those
//! become too many, [`crossings`] offers quick bounds, and [`branch`] closes the gap with the bound
//! from [`prices`]. All of them report to one [`ledger`]. `docs/ladder-search.md` has the proofs.

mod branch;
mod crossings;
mod deepen;
mod goals;
mod ledger;
mod network;
mod prices;
mod slots;

use std::ops::ControlFlow;

use super::solve::CONTEST_BUDGET;
use super::{Ladder, Outcome, Progress, SearchError, Target};
use goals::Goals;
use ledger::{Ledger, NEVER, Stop};
use network::Network;

/// The most cells, wires times slots, in the table of [`prices`].
const MAX_CELLS: usize = 1 << 23;

/// With a cycle bound up to this, trying sequences of swaps has a chance at any size.
const FEW_SWAPS: usize = 16;

pub(super) fn run(
    ladder: &Ladder,
    target: Option<&Target>,
    budget: Option<usize>,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Outcome, SearchError> {
    let mut ledger = Ledger::new(budget, watch);
    match search(ladder, target, &mut ledger) {
        Err(Stop::TooLarge { cells }) => {
            Err(SearchError::TooLarge { size: cells as u64, limit: MAX_CELLS as u64 })
        }
        Ok(()) | Err(Stop::Undecided) => Ok(ledger.into_outcome()),
    }
}

/// Searches ever wider networks, until one holds every repair that is still worth finding.
fn search(ladder: &Ladder, target: Option<&Target>, ledger: &mut Ledger) -> Result<(), Stop> {
    let goals = Goals::new(ladder, target, ledger)?;
    ledger.start(goals.cycle_bound, goals.stride);
    if !ledger.is_open() {
        return Ok(());
    }

    let mut network = Network::new(ladder, &goals, ledger)?;
    loop {
        let quota = if ledger.limit() <= CONTEST_BUDGET { usize::MAX } else { quota(&network) };
        deepen::search(&network, quota, ledger)?;
        if ledger.is_open_up_to(network.covers) {
            crossings::bound(ladder, target, ledger)?;
        }
        if ledger.is_open_up_to(network.covers) {
            match branch::search(&network, ledger) {
                Err(Stop::TooLarge { .. }) if goals.cycle_bound <= FEW_SWAPS => {}
                Err(Stop::TooLarge { .. }) if ledger.has_repair() || network.reach > 1 => {}
                result => result?,
            }
            // Whatever was too large for the table is left to the search that needs none.
            deepen::search(&network, usize::MAX, ledger)?;
        }
        if ledger.is_open_up_to(network.covers) {
            return Err(Stop::Undecided);
        } else if network.is_complete {
            ledger.raise(NEVER);
        }
        if !ledger.is_open() {
            return Ok(());
        }
        // Work has been done by now, and a refusal would throw its bounds away.
        network.widen(ledger).map_err(|_| Stop::Undecided)?;
    }
}

/// The steps that [`deepen`] gets before [`branch`] takes over: a part of what that would cost.
fn quota(network: &Network) -> usize {
    (network.wires() * network.contacts.len()).saturating_mul(4).min(1 << 22)
}
