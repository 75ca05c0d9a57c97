//! Beam search: dynamic programming over the orders of the walks, a slot at a time.
//!
//! An order is bounded by its inversions and by its tokens' fares, and only the best are kept. The
//! least bound of any that was dropped still holds, so a beam that is wide enough is a proof.

use super::crossings::{inversions, uncancelled};
use super::goals::{BLANK, fill_blanks, wanted};
use super::orders::{Order, Orders};
use super::{Goals, Ledger, NEVER, NOWHERE, Work, census, slots::Place, tail::Grid};

/// With few lines, the turn at this width goes to the census. Later ones only look for the repair.
pub const CENSUS_WIDTH: usize = FIRST_WIDTH << 8;
pub const FIRST_WIDTH: usize = 48;

/// A beam from the top or the bottom, over the slots that a repair worth finding may use.
#[derive(Clone, Copy)]
pub struct Beam<'a> {
    pub goals: &'a Goals<'a>,
    pub slots: &'a [Place],
    /// If there are any, the slots end above the [tail](super::tail).
    pub tail_fares: &'a Grid,
    pub width: usize,
    pub is_upward: bool,
}

/// Returns a lower bound, or `None` if the beam takes too much room.
pub fn search(beam: &Beam, ledger: &mut Ledger) -> Work<Option<usize>> {
    match beam.goals.ladder.lines() {
        ..=16 => pass::<16>(beam, ledger),
        17..=32 => pass::<32>(beam, ledger),
        33..=64 => pass::<64>(beam, ledger),
        _ => Ok(None),
    }
}

fn pass<const N: usize>(beam: &Beam, ledger: &mut Ledger) -> Work<Option<usize>> {
    let Beam { goals, slots, tail_fares, width, is_upward } = *beam;
    let given = goals.ladder.sorted();
    let for_places = (N * slots.len() + 2 * given.len()).saturating_mul(32);
    let bytes = for_places.saturating_add(4 * width * size_of::<Order<N>>());
    let Some(room) = ledger.caps.beam.checked_sub(bytes) else { return Ok(None) };
    let mut places: Vec<Place> = uncancelled(given, N).map(|rung| (rung, None)).collect();
    let mut ahead = places.len();
    let sign = if is_upward { -1 } else { 1 };
    places.extend(slots.iter().map(|&(rung, price)| (rung, price.map(|p| p * sign as f64))));
    places.sort_by_key(|&(rung, price)| (sign * rung.row as i32, price.is_some(), rung.gap));

    let wanted = wanted(goals.ladder, goals.target, ledger)?;
    let filled = fill_blanks(&wanted, ledger)?;
    let (mut ends, mut is_blank) = (std::array::from_fn(|line| line as u8), [false; N]);
    for (top, &end) in filled.iter().enumerate() {
        let (from, to) = if is_upward { (end as usize, top) } else { (top, end as usize) };
        (ends[from], is_blank[to]) = (to as u8, wanted[top] == BLANK);
    }
    if filled.len() <= 10 && goals.stride == 2 && tail_fares.is_empty() && width == CENSUS_WIDTH {
        return census::fewest(&ends[..filled.len()], &places, ledger).map(Some);
    }
    let inversions = inversions(&filled, ledger)?.0 as u16;
    let kept = vec![Order { ends, inversions, rungs: 0, fare: 0.0, last: 0 }];
    let mut orders = Orders { kept, newest: Vec::new(), history: vec![(NOWHERE, 0)], is_blank };
    let mut detours = orders.plan_fares(&places, tail_fares);

    let (mut dropped, mut tidy_at) = (NEVER, 2 * width);
    // Given rungs, which have no price, are passed a run at a time.
    let mut runs = places.chunk_by(|a, b| a.1.is_none() && b.1.is_none()).peekable();
    while let Some(run) = runs.next() {
        let limit = ledger.round_down(ledger.limit().min(N * N)) as f64;
        if let [(rung, Some(_))] = *run {
            let detours = detours.pop().expect("each slot has its detours");
            orders.fork(detours, ahead, limit, ledger)?;
            if !runs.peek().is_some_and(|next| rung.touches(next[0].0)) {
                orders.merge(ledger)?;
            }
        } else {
            for order in &mut orders.kept {
                ledger.spend(run.len())?;
                run.iter().for_each(|&(rung, _)| _ = order.cross(rung, &is_blank));
            }
            ahead -= run.len();
        }

        orders.kept.retain(|order| order.bound(ahead) <= limit);
        if orders.kept.len() > width {
            // Bounds that round up to the same length are told apart by their fares.
            let spare = |o: &Order<N>| (limit - o.bound(ahead)) as i32 / goals.stride as i32;
            let key = |order: &Order<N>| (-spare(order), (order.fare * 256.0) as i32);
            let count = width - width / 4;
            let (_, best_dropped, _) = orders.kept.select_nth_unstable_by_key(count, key);
            dropped = dropped.min(best_dropped.bound(ahead).ceil() as usize);
            orders.kept.truncate(count);
        }
        if orders.history.len() > tidy_at {
            orders.tidy();
            tidy_at = 2 * (orders.history.len() + width);
            if 16 * tidy_at > room {
                return Ok(None);
            }
        }
    }
    for order in orders.kept.iter().filter(|o| o.inversions == 0 || !tail_fares.is_empty()) {
        let length = usize::from(order.rungs + order.inversions);
        dropped = dropped.min(length);
        if length <= ledger.limit() {
            ledger.spend(N * N)?;
            orders.repair(*order, goals.tail()).into_iter().for_each(|rungs| ledger.offer(rungs));
        }
    }
    Ok(Some(dropped))
}
