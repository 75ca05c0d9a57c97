//! The contacts that a short repair can use.
//!
//! Call a wire *wrong* if its orbit is longer than itself. Drawing any other wire into a repair
//! wastes `stride` swaps, and it must be joined to a wrong one by swaps. So a repair that wastes
//! little stays within a few contacts of the wrong wires, its *reach*, and the rest of the ladder
//! is streamed past and never stored.

use super::MAX_CELLS;
use super::contacts::{self, Contact, Line};
use super::goals::{BLANK, Goals, is_misplaced};
use super::ledger::{Ledger, Stop};
use crate::ladder::Rung;

/// Every contact has two wires, so more than this many would overfill the table anyway.
const MAX_CONTACTS: usize = MAX_CELLS / 2;

/// The number of a wire that is not in the network.
const OUTSIDE: u32 = u32::MAX;

/// Wires are numbered afresh here, in the order of their distance from the wrong ones.
pub struct Network<'a> {
    pub whole: &'a Goals<'a>,
    /// The number here of each of the ladder's wires.
    numbers: Vec<u32>,
    /// The goal of the token that starts on each wire.
    pub goals: Vec<u32>,
    /// How many wires are wrong. They come first.
    pub wrong: u32,
    /// How many wires have all their contacts here. The others are the rim.
    pub inner: u32,
    pub reach: usize,
    /// If the shortest repairs have at most this many rungs, one of them lies in the network.
    pub covers: usize,
    /// Whether that holds for any number of rungs. No shortest repair is then longer than `covers`.
    pub is_complete: bool,
    pub contacts: Vec<Contact>,
    /// Each wire's contacts, by partner and then by row, are `links[starts[w]..starts[w + 1]]`.
    links: Vec<u32>,
    starts: Vec<u32>,
}

impl<'a> Network<'a> {
    /// The network of reach 1, or of reach 0 if the budget leaves nothing to waste.
    pub fn new(whole: &'a Goals, ledger: &mut Ledger) -> Result<Self, Stop> {
        let mut numbers = ledger.collect(whole.of_wire.iter().map(|_| OUTSIDE))?;
        let mut wrong = Vec::new();
        for wire in 0..whole.ladder.lines() {
            ledger.spend(1)?;
            if is_misplaced(&whole.of_wire, wire) {
                admit(wire, &mut numbers, 0, &mut wrong);
                admit(whole.of_wire[wire as usize], &mut numbers, 0, &mut wrong);
            }
        }
        let mut network = Network {
            whole,
            numbers,
            goals: Vec::new(),
            wrong: wrong.len() as u32,
            inner: 0,
            reach: 0,
            covers: 0,
            is_complete: false,
            contacts: Vec::new(),
            links: Vec::new(),
            starts: Vec::new(),
        };
        network.add_goals(&wrong, ledger)?;
        network.widen(ledger)?;
        Ok(network)
    }

    pub fn wires(&self) -> usize {
        self.goals.len()
    }

    /// Doubles the reach, as far as the budget makes that useful.
    pub fn widen(&mut self, ledger: &mut Ledger) -> Result<(), Stop> {
        let Goals { cycle_bound, stride, .. } = *self.whole;
        let reach = (2 * self.reach).max(1).min((ledger.limit() - cycle_bound) / stride);
        self.collect(reach > 0, ledger)?;
        while self.reach < reach && !self.is_complete {
            self.collect(true, ledger)?;
        }
        self.covers = match self.is_complete {
            true => self.longest_repair(),
            false => cycle_bound + stride * self.reach,
        };
        self.link(ledger)
    }

    /// The first rung below row `above` that would swap wires `a` and `b`.
    pub fn first_rung(&self, a: u32, b: u32, above: u32) -> Option<Rung> {
        let (a, b) = if self.links_of(a).len() <= self.links_of(b).len() { (a, b) } else { (b, a) };
        let links = self.links_of(a);
        let key = |&link: &u32| {
            let contact = &self.contacts[link as usize];
            (contact.partner_of(a), contact.last)
        };
        let link = links.get(links.partition_point(|link| key(link) <= (b, above)))?;
        let contact = &self.contacts[*link as usize];
        let rung = Rung { row: contact.first.max(above + 1), gap: contact.gap };
        (contact.partner_of(a) == b).then_some(rung)
    }

    /// The wires that `wire` ever touches, each once.
    pub fn partners(&self, wire: u32) -> impl Iterator<Item = u32> {
        let partner = move |link: &u32| self.contacts[*link as usize].partner_of(wire);
        let groups = self.links_of(wire).chunk_by(move |a, b| partner(a) == partner(b));
        groups.map(move |group| partner(&group[0]))
    }

    fn links_of(&self, wire: u32) -> &[u32] {
        &self.links[self.starts[wire as usize] as usize..self.starts[wire as usize + 1] as usize]
    }

    /// Streams the ladder, and keeps the contacts with both wires in the network; or, to `grow`
    /// the reach by one, those with either wire in it.
    fn collect(&mut self, grow: bool, ledger: &mut Ledger) -> Result<(), Stop> {
        let room = if ledger.is_contest() { usize::MAX } else { MAX_CONTACTS };
        let known = self.wires() as u32;
        // A wire outside goes by its number in the ladder plus `known`, so one comparison tells.
        let names = (0..).zip(&self.numbers).map(|(wire, &number)| number.min(known + wire));
        let lines = ledger.collect(names.map(Line::at_top))?;
        let (mut newcomers, mut dropped) = (Vec::new(), false);
        self.contacts.clear();
        contacts::each(self.whole.ladder, lines, ledger, |contact| {
            let [a, b] = contact.wires;
            if (if grow { a.min(b) } else { a.max(b) }) >= known {
                dropped = true;
                return Ok(());
            } else if self.contacts.len() == room {
                return Err(Stop::TooLarge { cells: (known as usize).saturating_mul(room + 1) });
            }
            let wires = contact.wires.map(|name| match name.checked_sub(known) {
                Some(wire) => admit(wire, &mut self.numbers, known, &mut newcomers),
                None => name,
            });
            self.contacts.push(Contact { wires, ..contact });
            Ok(())
        })?;
        self.add_goals(&newcomers, ledger)?;
        self.reach += usize::from(grow);
        self.is_complete = !dropped || grow && newcomers.is_empty();
        self.inner = if self.is_complete {
            self.wires() as u32
        } else if grow {
            known
        } else {
            0
        };
        Ok(())
    }

    fn add_goals(&mut self, wires: &[u32], ledger: &mut Ledger) -> Result<(), Stop> {
        for &wire in wires {
            ledger.spend(1)?;
            self.goals.push(match self.whole.of_wire[wire as usize] {
                BLANK => BLANK,
                goal => self.numbers[goal as usize],
            });
        }
        Ok(())
    }

    /// A shortest repair uses each slot once at most, and never swaps the same two tokens twice.
    pub fn longest_repair(&self) -> usize {
        let slots = self.contacts.iter().map(|contact| (contact.last - contact.first + 1) as usize);
        let pairs = self.wires().saturating_mul(self.wires() - 1) / 2;
        slots.fold(0, usize::saturating_add).min(pairs)
    }

    /// Two counting sorts: contacts come in order of time, are dealt out to their wires, and are
    /// then dealt again, wire by wire, to the partners.
    fn link(&mut self, ledger: &mut Ledger) -> Result<(), Stop> {
        self.starts = vec![0; self.wires() + 1];
        for wire in self.contacts.iter().flat_map(|contact| contact.wires) {
            ledger.spend(1)?;
            self.starts[wire as usize + 1] += 1;
        }
        (0..self.wires()).for_each(|wire| self.starts[wire + 1] += self.starts[wire]);

        let contacts = (0..).zip(&self.contacts);
        let by_time = contacts.flat_map(|(link, contact)| contact.wires.map(|wire| (wire, link)));
        self.links = self.deal(by_time, ledger)?;
        let network = &*self;
        let by_partner = (0..self.wires() as u32).flat_map(|wire| {
            let links = network.links_of(wire).iter();
            links.map(move |&link| (network.contacts[link as usize].partner_of(wire), link))
        });
        self.links = self.deal(by_partner, ledger)?;
        Ok(())
    }

    fn deal(
        &self,
        links: impl Iterator<Item = (u32, u32)>,
        ledger: &mut Ledger,
    ) -> Result<Vec<u32>, Stop> {
        let mut next = self.starts.clone();
        let mut dealt = vec![0; 2 * self.contacts.len()];
        for (wire, link) in links {
            ledger.spend(1)?;
            dealt[next[wire as usize] as usize] = link;
            next[wire as usize] += 1;
        }
        Ok(dealt)
    }
}

/// The number of `wire`. A newcomer gets the next one after the `known` wires and the `admitted`.
fn admit(wire: u32, numbers: &mut [u32], known: u32, admitted: &mut Vec<u32>) -> u32 {
    if numbers[wire as usize] == OUTSIDE {
        numbers[wire as usize] = known + admitted.len() as u32;
        admitted.push(wire);
    }
    numbers[wire as usize]
}
