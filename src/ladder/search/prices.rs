//! A lower bound from letting every token travel alone.
//!
//! A rung carries one token each way. Charge one of them ½ + p and the other ½ − p: whatever the
//! *price* p of each slot, the fares of a repair add up to its length. No token pays less than on
//! its own cheapest path, so the sum of the cheapest paths is a lower bound.
//!
//! The best prices are those at which as many tokens want to cross a slot one way as the other.
//! To find them, each token is spread over all its paths, with weights exp(−sharpness × fare), and
//! each price in turn is moved to even out its slot. That is guesswork in floating point. The bound
//! is not: it is computed from rounded prices, whose sums are exact, and any prices would do.

use std::array;

use super::goals::BLANK;
use super::ledger::{Ledger, Stop};
use super::slots::Slot;

/// Prices are rounded to multiples of this power of two.
const PRICE_STEP: f64 = 1.0 / 4096.0;

/// Weights stay between this and its inverse, so that the product of two fits an `f64`.
const HEAVIEST: f64 = 1e140;

/// Traffic below this is not worth evening out.
const TRICKLE: f64 = 1e-9;

/// A value for each of four tokens, so that the loops compile to vector instructions.
type Lanes = [f64; 4];

/// How the paths of a token add up.
trait Paths {
    const NONE: f64;
    const EMPTY: f64;
    fn either(a: f64, b: f64) -> f64;
    fn then(a: f64, b: f64) -> f64;
}

/// The total weight of all paths.
struct Spread;

impl Paths for Spread {
    const NONE: f64 = 0.0;
    const EMPTY: f64 = 1.0;
    fn either(a: f64, b: f64) -> f64 {
        a + b
    }
    fn then(a: f64, b: f64) -> f64 {
        a * b
    }
}

/// The fare of the cheapest path.
struct Cheapest;

impl Paths for Cheapest {
    const NONE: f64 = f64::INFINITY;
    const EMPTY: f64 = 0.0;
    fn either(a: f64, b: f64) -> f64 {
        if a < b { a } else { b }
    }
    fn then(a: f64, b: f64) -> f64 {
        a + b
    }
}

/// Room for sweeping down and up the slots with all tokens at once.
pub struct Table {
    /// The `Lanes` that hold a value for every token.
    width: usize,
    /// The wires and tokens that belong together at the top, and at the bottom.
    ends: [Vec<[u16; 2]>; 2],
    /// For each wire, the paths that lead to it at the height that the sweep has reached.
    front: Vec<Lanes>,
    /// For each slot, what `front` held for its two wires when the last sweep came to it.
    trail: Vec<Lanes>,
}

const DOWN: usize = 0;
const UP: usize = 1;

impl Table {
    pub fn new(goals: &[u32], slots: usize) -> Table {
        let wires = 0..goals.len() as u16;
        let unclaimed: Vec<u16> = wires.clone().filter(|&w| !goals.contains(&w.into())).collect();
        let mut bottom = Vec::new();
        for (token, &goal) in (0..).zip(goals) {
            match goal {
                BLANK => bottom.extend(unclaimed.iter().map(|&wire| [wire, token])),
                _ => bottom.push([goal as u16, token]),
            }
        }
        let width = goals.len().div_ceil(4);
        Table {
            width,
            ends: [wires.map(|wire| [wire, wire]).collect(), bottom],
            front: vec![[0.0; 4]; goals.len() * width],
            trail: vec![[0.0; 4]; 2 * slots * width],
        }
    }

    /// Improves the prices and notes each slot's usage. False if the weights got out of range.
    pub fn balance(
        &mut self,
        slots: &mut [Slot],
        sharpness: f64,
        sweeps: usize,
        ledger: &mut Ledger,
    ) -> Result<bool, Stop> {
        let half_fare = (-sharpness / 2.0).exp();
        let mut start = vec![Spread::EMPTY; self.ends[DOWN].len()];
        for sweep in 0..=sweeps {
            let arrived =
                self.sweep::<Spread>(slots, sweep % 2, &start, ledger, |slot, ways| {
                    // The first sweep only lays the trail.
                    if sweep > 0 {
                        let [right, left] = ways;
                        let (right, left) =
                            (half_fare * right * slot.bias, half_fare * left / slot.bias);
                        // The square root would even them out; overshooting converges sooner.
                        let even = ((left + TRICKLE) / (right + TRICKLE)).sqrt();
                        if even.is_normal() {
                            slot.usage = (right * left).sqrt() as f32;
                            let step = (even * even.sqrt()).clamp(0.1, 10.0);
                            slot.bias = (slot.bias * step).clamp(1.0 / HEAVIEST, HEAVIEST);
                        }
                    }
                    [half_fare * slot.bias, half_fare / slot.bias]
                })?;
            if !arrived.iter().all(|weight| (1.0 / HEAVIEST..HEAVIEST).contains(weight)) {
                return Ok(false);
            }
            // Against the trail just laid, this makes each token weigh 1 in all.
            start = arrived.iter().map(|weight| 1.0 / weight).collect();
        }
        Ok(true)
    }

    /// The bound at the present prices. Also drops the slots that no repair of at most `limit`
    /// rungs can use, because the detours of the two tokens that cross there would cost too much.
    pub fn bound(
        &mut self,
        slots: &mut Vec<Slot>,
        sharpness: f64,
        limit: usize,
        ledger: &mut Ledger,
    ) -> Result<f64, Stop> {
        let fares = |slot: &Slot| {
            let price = (-slot.bias.ln() / sharpness / PRICE_STEP).round() * PRICE_STEP;
            [0.5 + price, 0.5 - price]
        };
        let start = vec![Cheapest::EMPTY; self.ends[DOWN].len()];
        let cheapest =
            self.sweep::<Cheapest>(slots, DOWN, &start, ledger, |slot, _| fares(slot))?;
        let bound: f64 = cheapest.iter().sum();
        if bound <= limit as f64 {
            let refund: Vec<f64> = cheapest.iter().map(|fare| -fare).collect();
            self.sweep::<Cheapest>(slots, UP, &refund, ledger, |slot, [right, left]| {
                if bound + right + left + 1.0 > limit as f64 {
                    slot.usage = -1.0;
                    return [Cheapest::NONE; 2];
                }
                fares(slot)
            })?;
            if slots.iter().any(|slot| slot.is_taken && slot.usage < 0.0) {
                return Ok(f64::INFINITY);
            }
            slots.retain(|slot| slot.usage >= 0.0);
        }
        Ok(bound)
    }

    /// Sends every token from one end to the other, and returns what arrives of each.
    ///
    /// `visit` says what crossing a slot costs, to the right and to the left. It is told the paths
    /// that cross there each way, without that cost, provided that the last sweep went the other way.
    fn sweep<P: Paths>(
        &mut self,
        slots: &mut [Slot],
        direction: usize,
        start: &[f64],
        ledger: &mut Ledger,
        mut visit: impl FnMut(&mut Slot, [f64; 2]) -> [f64; 2],
    ) -> Result<Vec<f64>, Stop> {
        let width = self.width;
        let cell = |[wire, token]: [u16; 2]| usize::from(wire) * width * 4 + usize::from(token);
        self.front.fill([P::NONE; 4]);
        for &end in &self.ends[direction] {
            self.front.as_flattened_mut()[cell(end)] = start[usize::from(end[1])];
        }

        let mut trail = &mut self.trail[..2 * width * slots.len()];
        let mut rows = slots.chunk_by_mut(|a, b| a.rung.row == b.rung.row);
        let mut costs = Vec::new();
        while let Some(row) = if direction == DOWN { rows.next() } else { rows.next_back() } {
            let size = 2 * width * row.len();
            ledger.spend(size)?;
            let marks = match direction {
                DOWN => trail.split_off_mut(..size),
                _ => trail.split_off_mut(trail.len() - size..),
            };
            let marks = marks.expect("the trail has room for every slot");

            // A token crosses once a row at most, so the whole row is read before any is written.
            costs.clear();
            for (slot, mark) in row.iter_mut().zip(marks.chunks_exact_mut(2 * width)) {
                let [a, b] =
                    slot.wires.map(|wire| &self.front[usize::from(wire) * width..][..width]);
                let mut ways = meet::<P>(a, b, mark);
                ways.swap(0, direction);
                let mut cost = visit(slot, ways);
                cost.swap(0, direction);
                costs.push(cost);
            }
            for ((slot, mark), cost) in row.iter().zip(marks.chunks_exact(2 * width)).zip(&costs) {
                for (from, mark) in mark.chunks_exact(width).enumerate() {
                    let to = &mut self.front[usize::from(slot.wires[1 - from]) * width..][..width];
                    if slot.is_taken {
                        to.fill([P::NONE; 4]);
                    }
                    for (to, from_value) in to.iter_mut().zip(mark) {
                        *to = array::from_fn(|i| {
                            P::either(to[i], P::then(from_value[i], cost[from]))
                        });
                    }
                }
            }
        }

        let mut arrived = vec![P::NONE; start.len()];
        for &end in &self.ends[1 - direction] {
            let total = &mut arrived[usize::from(end[1])];
            *total = P::either(*total, self.front.as_flattened()[cell(end)]);
        }
        Ok(arrived)
    }
}

/// Joins the paths that reach wires `a` and `b` with those that go on from the other wire, which
/// the last sweep left in `mark`. Leaves `a` and `b` there instead.
fn meet<P: Paths>(a: &[Lanes], b: &[Lanes], mark: &mut [Lanes]) -> [f64; 2] {
    let (beyond_a, beyond_b) = mark.split_at_mut(a.len());
    let (mut a_to_b, mut b_to_a) = ([P::NONE; 4], [P::NONE; 4]);
    for ((a, b), (beyond_a, beyond_b)) in a.iter().zip(b).zip(beyond_a.iter_mut().zip(beyond_b)) {
        a_to_b = array::from_fn(|i| P::either(a_to_b[i], P::then(a[i], beyond_b[i])));
        b_to_a = array::from_fn(|i| P::either(b_to_a[i], P::then(b[i], beyond_a[i])));
        (*beyond_a, *beyond_b) = (*a, *b);
    }
    [a_to_b, b_to_a].map(|[p, q, r, s]| P::either(P::either(p, r), P::either(q, s)))
}
