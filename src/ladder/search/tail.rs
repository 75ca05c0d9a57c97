//! Fares that count the inversions left for the *tail*, the empty rows below the last rung.
//!
//! Each walk pays for the line on which it enters the tail. A [tangent](add_tangent) never charges
//! an order more than its inversions, and so no mean of tangents does. The Frank-Wolfe method finds
//! a mean that suits where the walks go, while the prices above the tail follow it.

use super::prices::{PRICE_STEP, Subproblem};
use super::slots::{Place, Slot};
use super::sweep::{DOWN, Spread, Table, UP};
use super::{Ledger, Network, Work};

/// The sharpness doubles after each quarter of these.
const ROUNDS: u32 = 192;

/// A number for each walk, which goes by the line on which it must end, and for each line.
pub type Grid = Vec<Vec<f64>>;

/// The slots above the tail with their prices, and the tail's fares, if it is worth having any.
pub fn relax(network: &Network, slots: &[Slot], ledger: &mut Ledger) -> Work<(Vec<Place>, Grid)> {
    let (count, tail) = (network.wires(), network.whole.tail());
    let is_sound = network.is_complete && network.whole.stride == 2;
    let pays = count <= 64.min(4 * tail.size_hint().0) && slots.len() <= 8 * count * count;
    if !(is_sound && pays && ledger.is_open_up_to(network.covers)) {
        return Ok(Default::default());
    }
    let above = slots.iter().filter(|slot| slot.rung.row < *tail.start());
    let mut top = Subproblem::new(above.map(|&slot| Slot { bias: 1.0, ..slot }).collect(), count);
    let (mut table, mut wires) = (Table::new(&network.goals, top.slots.len()), vec![0; count]);
    for contact in network.contacts.iter().filter(|contact| contact.last == *tail.end()) {
        wires[contact.gap as usize - 1..][..2].copy_from_slice(&contact.wires.map(|w| w as u16));
    }
    // Renumber the tokens by the line on which each must end.
    table.ends.sort_by_key(|ends| wires.iter().position(|&wire| wire == ends[UP][0].0));

    // The mean starts as the tangent that charges nothing.
    let (mut sums, mut total) = (vec![vec![0.0f64; count]; count], 1.0);
    for round in 1..=ROUNDS {
        ledger.spend(count.pow(3) / 4)?;
        for (walk, sums) in sums.iter().enumerate() {
            let weight = |sum: &f64| (top.sharpness * (sums[walk] - sum) / total).exp();
            table.ends[walk][UP] = wires.iter().copied().zip(sums.iter().map(weight)).collect();
        }
        if !top.balance(&mut table, ledger)? {
            break;
        } else if round % (ROUNDS / 4) == 1 && round > 1 {
            top.rescale(2.0, |bias| bias * bias);
        }
        let shares = |walk| {
            let all: f64 = table.arrivals::<Spread>(walk, DOWN).sum();
            table.arrivals::<Spread>(walk, DOWN).map(|weight| weight / all).collect()
        };
        add_tangent(&(0..count).map(shares).collect(), round.into(), &mut sums);
        total += f64::from(round);
    }
    let mean = |sum: &mut f64| *sum = (*sum / total / PRICE_STEP).floor() * PRICE_STEP;
    sums.iter_mut().flatten().for_each(mean);
    Ok((top.places(), sums))
}

/// Adds, so many `times`, the fares that see most inversions if the walks enter in these `shares`.
/// Walks a < b are inverted if some line has b on it or left of it, and a on it or right of it.
fn add_tangent(shares: &Grid, times: f64, fares: &mut Grid) {
    let count = shares.len();
    let left_of = |walk: &Vec<f64>| Vec::from_iter((0..=count).map(|to| walk[..to].iter().sum()));
    let left: Grid = shares.iter().map(left_of).collect();
    let best_cut = |a: usize, b: usize| {
        let gains = (0..count).map(|line| (left[b][line + 1] - left[a][line], [a, b, line]));
        gains.max_by(|x, y| x.0.total_cmp(&y.0)).filter(|best| best.0 > PRICE_STEP)
    };
    for walk in 0..count {
        // Each way is a charge for the distance, and the others with which the walk is paired.
        let charges: [fn(f64) -> f64; 3] = [|_| 0.0, |right| right, |right| right.max(0.0)];
        let with = [walk + 1..count, 0..walk, 0..0];
        let own = |way: usize, line: usize| charges[way](line as f64 - walk as f64);
        let pairs = |way: usize| with[way].clone().flat_map(|w| best_cut(w.min(walk), w.max(walk)));
        let paid = |way| (0..count).map(|line| own(way, line) * shares[walk][line]).sum::<f64>();
        let worth = |way| paid(way) + pairs(way).map(|(gain, _)| gain).sum::<f64>();
        let way = (0..3).max_by_key(|&way| (worth(way) / PRICE_STEP) as i64).expect("it has three");
        (0..count).for_each(|line| fares[walk][line] += times * own(way, line));
        for (_, [a, b, line]) in pairs(way) {
            fares[b][..=line].iter_mut().for_each(|fare| *fare += times);
            fares[a][..line].iter_mut().for_each(|fare| *fare -= times);
        }
    }
}
