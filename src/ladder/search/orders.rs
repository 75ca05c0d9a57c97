//! The states of the beam: orders of up to `N` walks, each with the fewest rungs that lead to it.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::{Ledger, NOWHERE, Rows, Rung, Work, slots::Place, tail::Grid};

/// How the cheapest fare changes at a slot, by the side before it, the side after, and the walk.
pub type Detours<const N: usize> = (Rung, [[[f64; N]; 2]; 2]);

#[derive(Clone, Copy)]
pub struct Order<const N: usize> {
    /// Where the walk on each line must end. Blanks always have their ends from left to right.
    pub ends: [u8; N],
    pub inversions: u16,
    pub rungs: u16,
    /// The rungs so far, plus every token's cheapest fare from here.
    pub fare: f64,
    /// The entry of its last rung in the history, or 0.
    pub last: u32,
}

impl<const N: usize> Order<N> {
    fn walks(&self, rung: Rung) -> [usize; 2] {
        [rung.gap - 1, rung.gap].map(|line| self.ends[line as usize].into())
    }

    /// False if it changes nothing, since both walks are blanks.
    pub fn cross(&mut self, rung: Rung, is_blank: &[bool; N]) -> bool {
        let [left, right] = self.walks(rung);
        let swaps = !(is_blank[left] & is_blank[right]);
        if swaps {
            self.ends.swap(rung.gap as usize - 1, rung.gap as usize);
            self.inversions = self.inversions + 1 - 2 * u16::from(left > right);
        }
        swaps
    }

    pub fn bound(&self, given_ahead: usize) -> f64 {
        let missing = usize::from(self.inversions).saturating_sub(given_ahead) as u16;
        self.fare.max((self.rungs + missing).into())
    }
}

pub struct Orders<const N: usize> {
    pub kept: Vec<Order<N>>,
    /// Those with a rung in the last slot, which may not take one in the slot beside it.
    pub newest: Vec<Order<N>>,
    /// Each added rung, with the entry of the one before it.
    pub history: Vec<(Rung, u32)>,
    pub is_blank: [bool; N],
}

impl<const N: usize> Orders<N> {
    /// Gives the first order its fare, and returns the detours of each slot from the last back.
    pub fn plan_fares(&mut self, places: &[Place], tail_fares: &Grid) -> Vec<Detours<N>> {
        let is_home = |a: usize, b: usize| a == b || self.is_blank[a] && self.is_blank[b];
        let at_bottom = |line, end| if is_home(line, end) { 0.0 } else { f64::INFINITY };
        let at_tail = |line: usize, end: usize| tail_fares.get(end)?.get(line).copied();
        let last_fare = |line, end| at_tail(line, end).unwrap_or(at_bottom(line, end));
        let mut fares: [[f64; N]; N] = from_fn(|line| from_fn(|end| last_fare(line, end)));
        let (mut detours, mut later) = (Vec::new(), (NOWHERE, [0.0; N]));
        for &(rung, price) in places.iter().rev() {
            let pair = &mut fares[rung.gap as usize - 1..][..2];
            let after = [pair[0], pair[1]];
            pair.swap(0, 1);
            let Some(price) = price else { continue };
            // A token that crosses here cannot cross again beside it.
            let onward = if rung.touches(later.0) { later.1 } else { after[1] };
            pair[0] = from_fn(|end| after[0][end].min(0.5 + price + onward[end]));
            pair[1] = from_fn(|end| after[1][end].min(0.5 - price + after[0][end]));
            let detour = |from: usize, to: usize| from_fn(|end| after[to][end] - pair[from][end]);
            detours.push((rung, [0, 1].map(|from| [detour(from, 0), detour(from, 1)])));
            later = (rung, after[0]);
        }
        let start = &mut self.kept[0];
        start.fare = fares.iter().zip(start.ends).map(|(fares, end)| fares[usize::from(end)]).sum();
        detours
    }

    /// Takes each order past a slot without a rung, and with one if its bound is then up to `most`.
    pub fn fork(&mut self, at: Detours<N>, ahead: usize, most: f64, ledger: &mut Ledger) -> Work {
        let (rung, [[left_stays, left_crosses], [right_crosses, right_stays]]) = at;
        let mut crossed = Vec::new();
        for order in &self.kept {
            ledger.spend(4)?;
            let ([a, b], last) = (order.walks(rung), self.history.len() as u32);
            let fare = order.fare + 1.0 + left_crosses[a] + right_crosses[b];
            let mut next = Order { rungs: order.rungs + 1, fare, last, ..*order };
            if next.cross(rung, &self.is_blank) && next.bound(ahead) <= most {
                self.history.push((rung, order.last));
                crossed.push(next);
            }
        }
        self.merge(ledger)?;
        for order in &mut self.kept {
            let [a, b] = order.walks(rung);
            order.fare += left_stays[a] + right_stays[b];
        }
        self.newest = crossed;
        Ok(())
    }

    /// Moves the newest to the others. Of two that are alike, the one with fewer rungs stays.
    pub fn merge(&mut self, ledger: &mut Ledger) -> Work {
        let mut fresh = FxHashMap::from_iter(self.newest.iter().map(|order| (&order.ends, order)));
        let rivals = if fresh.is_empty() { &mut [] } else { &mut self.kept[..] };
        for order in rivals {
            ledger.spend(4)?;
            *order = *fresh.remove(&order.ends).filter(|t| t.rungs < order.rungs).unwrap_or(order);
        }
        self.kept.extend(self.newest.iter().filter(|order| fresh.contains_key(&order.ends)));
        self.newest.clear();
        Ok(())
    }

    /// Sorts the order in the `tail` by odd-even swaps, and returns all its rungs if that succeeds.
    pub fn repair(&self, mut order: Order<N>, tail: Rows) -> Option<Vec<Rung>> {
        let before = |entry: &(Rung, u32)| Some(self.history[entry.1 as usize]);
        let entries = std::iter::successors(Some(self.history[order.last as usize]), before);
        let mut rungs = Vec::from_iter(entries.take(order.rungs.into()).map(|(rung, _)| rung));
        let slots = |row| (1 + row % 2..N as u32).step_by(2).map(move |gap| Rung { row, gap });
        let swaps = |&at: &Rung| !order.walks(at).is_sorted() && order.cross(at, &self.is_blank);
        rungs.extend(tail.take(N).flat_map(slots).filter(swaps));
        (order.inversions == 0).then_some(rungs)
    }

    /// Forgets the rungs that no order has any longer, by marking and compacting. `moved` holds
    /// first whether an entry is live, and then its new index.
    pub fn tidy(&mut self) {
        let mut moved = vec![0; self.history.len()];
        self.kept.iter().chain(&self.newest).for_each(|order| moved[order.last as usize] = 1);
        (1..moved.len()).rev().for_each(|at| moved[self.history[at].1 as usize] |= moved[at]);
        let (mut at, mut live) = (0, 0);
        self.history.retain_mut(|(_, before)| {
            let is_live = std::mem::replace(&mut moved[at], live) == 1;
            (*before, at, live) = (moved[*before as usize], at + 1, live + u32::from(is_live));
            is_live
        });
        self.kept.iter_mut().chain(&mut self.newest).for_each(|o| o.last = moved[o.last as usize]);
    }
}
