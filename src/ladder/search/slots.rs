//! The network's contacts, row by row, as a list of yes-or-no choices.
//!
//! While no contact begins or ends, the same wires lie side by side. Odd-even sorting puts w of
//! them in any order in w rows, with the fewest swaps, so the rest of such a *stretch* is left out.

use super::MAX_CELLS;
use super::contacts::Contact;
use super::ledger::{Ledger, Stop};
use super::network::Network;
use crate::ladder::Rung;

/// A narrow table counts as this wide, which keeps the list itself small.
const MIN_WIDTH: usize = 32;

/// A place for a rung.
#[derive(Clone, Copy)]
pub struct Slot {
    pub rung: Rung,
    pub wires: [u16; 2],
    /// Whether the rung has been decided on.
    pub is_taken: bool,
    /// Whether it has just been ruled out.
    pub is_useless: bool,
    /// How much of a rung the relaxed problem puts here, from 0 to about 1.
    pub usage: f32,
    /// The price, as the factor by which it favours crossing from left to right.
    pub bias: f64,
}

impl Slot {
    /// The table's limit keeps the wires' numbers within 16 bits.
    fn new(contact: &Contact, row: u32) -> Slot {
        let (rung, wires) = (Rung { row, gap: contact.gap }, contact.wires.map(|wire| wire as u16));
        Slot { rung, wires, is_taken: false, is_useless: false, usage: 0.0, bias: 1.0 }
    }

    pub fn touches(&self, other: &Slot) -> bool {
        self.rung.row == other.rung.row && self.rung.gap.abs_diff(other.rung.gap) == 1
    }
}

/// The slots in row-major order, and the length up to which they hold a shortest repair.
pub fn list(network: &Network, ledger: &mut Ledger) -> Result<(Vec<Slot>, usize), Stop> {
    let (wires, contacts) = (network.wires(), &network.contacts);
    let cells = |slots: usize| slots.saturating_add(4 * wires).saturating_mul(wires.max(MIN_WIDTH));
    if cells(contacts.len()) > MAX_CELLS {
        return Err(Stop::TooLarge { cells: cells(contacts.len()) });
    }

    let mut cuts: Vec<u32> = contacts.iter().flat_map(|c| [c.first, c.last + 1]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let covers = network.covers.min(ledger.limit());
    let enough = wires.min(covers);
    let mut height = enough;
    loop {
        // Where the first `height` rows of every stretch are too many, fewer still make a start.
        let mut slots = Vec::new();
        for contact in contacts {
            let from = cuts.partition_point(|&cut| cut < contact.first);
            let stretches = cuts[from..].windows(2).take_while(|cut| cut[0] <= contact.last);
            for row in stretches.flat_map(|cut| (cut[0]..cut[1]).take(height)) {
                ledger.spend(1)?;
                slots.push(Slot::new(contact, row));
            }
            if cells(slots.len()) > MAX_CELLS {
                break;
            }
        }
        if cells(slots.len()) <= MAX_CELLS {
            slots.sort_unstable_by_key(|slot| slot.rung);
            return Ok((slots, if height == enough { covers } else { height }));
        } else if height == 1 {
            return Err(Stop::TooLarge { cells: cells(slots.len()) });
        }
        height /= 2;
    }
}
