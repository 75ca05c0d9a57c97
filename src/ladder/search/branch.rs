//! Branch and bound: a slot either gets a rung or does not.
//!
//! The prices bound each case, and they also show which slots the tokens want. Taking the most
//! wanted slot again and again, a *dive*, usually ends in a shortest repair at the first try. The
//! cases passed by wait in a queue, and the lowest bound among them is the search's lower bound.

use std::collections::BTreeMap;

use super::goals::is_repair;
use super::ledger::{Ledger, NEVER, Stop};
use super::network::Network;
use super::prices::Subproblem;
use super::slots::{self, Slot};
use super::sweep::Table;

/// The most bytes that waiting cases may hold.
const MAX_QUEUE_BYTES: usize = 192 << 20;

/// A slot used more than this is as good as taken.
const SURE: f32 = 0.9;

/// A slot used less than this is left out of the first, rough dive.
const FAINT: f32 = 1e-4;

/// Settles every length that the network covers, as far as memory allows.
pub fn search(network: &Network, ledger: &mut Ledger) -> Result<(), Stop> {
    let (slots, covers) = slots::list(network, ledger)?;
    let longest = network.longest_repair().min(slots.len());
    let table = Table::new(&network.goals, slots.len());
    let mut case = Subproblem::new(slots, network.wires());
    let mut diver = Diver { network, table, longest };
    let mut queue = Queue { cases: BTreeMap::new(), bytes: 0, serial: 0, covers };

    if diver.examine(&mut case, ledger)? {
        ledger.raise(case.least().min(queue.least()));
        diver.dive_roughly(case.clone(), ledger)?;
    }
    while ledger.is_open_up_to(queue.covers) {
        while diver.examine(&mut case, ledger)?
            && let Some(index) = most_wanted(&case.slots)
        {
            ledger.raise(case.least().min(queue.least()));
            let mut without = case.clone();
            without.slots.remove(index);
            queue.push(without);
            take(&mut case.slots, index);
        }
        ledger.raise(queue.least());
        let Some(next) = queue.pop() else { break };
        case = next;
    }
    Ok(())
}

struct Diver<'a> {
    network: &'a Network<'a>,
    table: Table,
    /// No shortest repair among the slots is longer.
    longest: usize,
}

impl Diver<'_> {
    /// Bounds a case and tries the obvious repair in it. True if it may hold a better one.
    fn examine(&mut self, case: &mut Subproblem, ledger: &mut Ledger) -> Result<bool, Stop> {
        let limit = |ledger: &Ledger| ledger.round_down(ledger.limit().min(self.longest));
        if !ledger.is_open() {
            return Ok(false);
        }
        case.tighten(&mut self.table, limit(ledger), ledger)?;

        let chosen: Vec<&Slot> =
            case.slots.iter().filter(|s| s.is_taken || s.usage > 0.5).collect();
        let fits = chosen.windows(2).all(|pair| !pair[0].touches(pair[1]));
        if fits && is_repair(&self.network.goals, chosen.iter().map(|s| s.wires.map(u32::from))) {
            ledger.offer(chosen.iter().map(|slot| slot.rung).collect());
        }
        Ok(ledger.is_open() && case.least() <= limit(ledger))
    }

    /// Looks for a repair among the slots that tokens use at all. This proves nothing.
    fn dive_roughly(&mut self, mut case: Subproblem, ledger: &mut Ledger) -> Result<(), Stop> {
        loop {
            case.slots.retain(|slot| slot.is_taken || slot.usage > FAINT);
            let Some(index) = most_wanted(&case.slots) else { return Ok(()) };
            take(&mut case.slots, index);
            if !self.examine(&mut case, ledger)? {
                return Ok(());
            }
        }
    }
}

/// The most used slot that is in any doubt. Deciding a sure one would teach nothing.
fn most_wanted(slots: &[Slot]) -> Option<usize> {
    let merit = |slot: &Slot| if slot.usage < SURE { slot.usage } else { (1.0 - slot.usage) / 2.0 };
    let open = (0..slots.len()).filter(|&index| !slots[index].is_taken);
    open.max_by(|&a, &b| merit(&slots[a]).total_cmp(&merit(&slots[b])))
}

fn take(slots: &mut Vec<Slot>, index: usize) {
    slots[index].is_taken = true;
    let taken = slots[index];
    slots.retain(|slot| !slot.touches(&taken));
}

/// Waiting cases, the lowest bound first.
struct Queue {
    /// The bits of a bound, which is never negative, sort as the bound does.
    cases: BTreeMap<(u64, u64), Subproblem>,
    bytes: usize,
    serial: u64,
    /// Repairs longer than this may lie outside all the cases.
    covers: usize,
}

impl Queue {
    /// No repair worth finding is shorter, unless it is in the case at hand.
    fn least(&self) -> usize {
        self.cases.values().next().map_or(NEVER, Subproblem::least).min(self.covers + 1)
    }

    /// When memory is full, gives up the worst cases, and with them the hope of proving as much.
    fn push(&mut self, case: Subproblem) {
        self.bytes += Queue::bytes_of(&case);
        self.serial += 1;
        self.cases.insert((case.bound.to_bits(), self.serial), case);
        while self.bytes > MAX_QUEUE_BYTES
            && let Some((_, worst)) = self.cases.pop_last()
        {
            self.bytes -= Queue::bytes_of(&worst);
            self.covers = self.covers.min(worst.least().saturating_sub(1));
        }
    }

    fn pop(&mut self) -> Option<Subproblem> {
        let (_, case) = self.cases.pop_first()?;
        self.bytes -= Queue::bytes_of(&case);
        Some(case)
    }

    fn bytes_of(case: &Subproblem) -> usize {
        size_of_val(&case.slots[..]) + 4 * size_of::<Subproblem>()
    }
}
