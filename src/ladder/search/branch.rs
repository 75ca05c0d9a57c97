//! Branch and bound: a slot either gets a rung or does not.
//!
//! The prices bound each case, and they also show which slots the tokens want. Taking the most
//! wanted slot again and again, a *dive*, usually ends in a shortest repair at the first try. The
//! cases passed by wait in a queue, and the lowest bound among them is the search's lower bound.

use std::collections::BTreeMap;

use super::goals::is_misplaced;
use super::ledger::{Ledger, Stop};
use super::network::Network;
use super::prices::Table;
use super::slots::{self, Slot};

/// The most bytes that waiting cases may hold.
const MAX_QUEUE_BYTES: usize = 192 << 20;

/// How strongly tokens prefer cheap paths. Sharper gives better prices, but finds them more slowly.
const SHARPNESS: f64 = 24.0;

/// The sweeps between two looks at the bound.
const SWEEPS: usize = 8;

/// A smaller rise of the bound is not worth more sweeps.
const GOOD_GAIN: f64 = 0.5;

/// The repairs that use all the taken slots, and otherwise only the listed ones.
#[derive(Clone)]
struct Case {
    slots: Vec<Slot>,
    sharpness: f64,
    bound: f64,
}

pub fn search(network: &Network, ledger: &mut Ledger) -> Result<(), Stop> {
    let (slots, covers) = slots::list(network, ledger)?;
    let mut table = Table::new(&network.goals, slots.len());
    let mut queue = Queue { cases: BTreeMap::new(), bytes: 0, serial: 0, covers };
    let longest = slots.len();
    let mut next = Some(Case { slots, sharpness: SHARPNESS / 8.0, bound: 0.0 });
    while let Some(mut case) = next {
        let limit = ledger.round_down(ledger.limit().min(longest));
        case.tighten(&mut table, limit, ledger)?;
        if case.bound <= limit as f64 {
            case.try_rounding(network, ledger);
        }
        next = match case.choose_slot() {
            Some(index) if ledger.round_up(case.least()) <= ledger.limit().min(longest) => {
                ledger.raise(case.least().min(queue.least()));
                queue.push(case.without(index));
                Some(case.with(index))
            }
            _ => {
                ledger.raise(queue.least());
                queue.pop()
            }
        }
        .filter(|_| {
            ledger.is_open() && (ledger.is_open_up_to(queue.covers) || !ledger.has_repair())
        });
    }
    Ok(())
}

impl Case {
    /// No repair in this case is shorter.
    fn least(&self) -> usize {
        self.bound.ceil() as usize
    }

    /// Works on the prices for as long as that raises the bound quickly.
    fn tighten(
        &mut self,
        table: &mut Table,
        limit: usize,
        ledger: &mut Ledger,
    ) -> Result<(), Stop> {
        while self.bound <= limit as f64 {
            let in_range = table.balance(&mut self.slots, self.sharpness, SWEEPS, ledger)?;
            let bound = table.bound(&mut self.slots, self.sharpness, limit, ledger)?;
            let gain = bound - self.bound;
            self.bound = self.bound.max(bound);
            if !in_range {
                if self.sharpness < 1e-3 {
                    break;
                }
                self.sharpness /= 2.0;
                self.slots.iter_mut().for_each(|slot| slot.bias = slot.bias.sqrt());
            } else if self.sharpness < SHARPNESS
                && self.slots.iter().all(|s| (1e-30..1e30).contains(&s.bias))
                && self.sharpness >= SHARPNESS / 8.0
            {
                self.sharpness *= 2.0;
                self.slots.iter_mut().for_each(|slot| slot.bias *= slot.bias);
            } else if gain < GOOD_GAIN {
                break;
            }
        }
        Ok(())
    }

    /// Offers the slots that are more used than not, if they happen to be a repair.
    fn try_rounding(&self, network: &Network, ledger: &mut Ledger) {
        let chosen: Vec<&Slot> =
            self.slots.iter().filter(|s| s.is_taken || s.usage > 0.5).collect();
        let mut goals = network.goals.clone();
        chosen.iter().for_each(|slot| goals.swap(slot.wires[0].into(), slot.wires[1].into()));
        let fits = chosen.windows(2).all(|pair| !pair[0].touches(pair[1]));
        if fits && !(0..goals.len() as u32).any(|wire| is_misplaced(&goals, wire)) {
            ledger.offer(chosen.iter().map(|slot| slot.rung).collect());
        }
    }

    /// The most used slot that is in any doubt. Deciding a sure one would teach nothing.
    fn choose_slot(&self) -> Option<usize> {
        let merit = |usage: f32| if usage < 0.9 { usage } else { (1.0 - usage) / 2.0 };
        let open = self.slots.iter().enumerate().filter(|(_, slot)| !slot.is_taken);
        open.max_by(|(_, a), (_, b)| merit(a.usage).total_cmp(&merit(b.usage)))
            .map(|(index, _)| index)
    }

    fn with(mut self, index: usize) -> Case {
        self.slots[index].is_taken = true;
        let taken = self.slots[index];
        self.slots.retain(|slot| !slot.touches(&taken));
        self
    }

    fn without(&self, index: usize) -> Case {
        Case { slots: [&self.slots[..index], &self.slots[index + 1..]].concat(), ..*self }
    }
}

/// Waiting cases, the lowest bound first.
struct Queue {
    /// The bits of a bound, which is never negative, sort as the bound does.
    cases: BTreeMap<(u64, u64), Case>,
    bytes: usize,
    serial: u64,
    /// Repairs longer than this may lie outside all the cases.
    covers: usize,
}

impl Queue {
    /// No repair outside the case at hand is shorter, but for those already found.
    fn least(&self) -> usize {
        self.cases.values().next().map_or(usize::MAX, Case::least).min(self.covers + 1)
    }

    /// When memory is full, gives up the worst cases, and with them the hope of proving as much.
    fn push(&mut self, case: Case) {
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

    fn pop(&mut self) -> Option<Case> {
        let (_, case) = self.cases.pop_first()?;
        self.bytes -= Queue::bytes_of(&case);
        Some(case)
    }

    fn bytes_of(case: &Case) -> usize {
        size_of_val(&case.slots[..]) + 4 * size_of::<Case>()
    }
}
