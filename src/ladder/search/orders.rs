//! The last resort for up to ten lines: the fewest rungs for every order of the walks, row by row.
//!
//! Its cost does not depend on how hard the ladder is, so every contest-size ladder gets an answer
//! for any target. Orders are numbered as in a dictionary. Digit i of such a number counts the
//! smaller walks right of line i, so a rung changes just two digits and moves whole blocks.

use super::ledger::{Ledger, NEVER, Stop};
use super::network::Network;
use crate::ladder::Rung;

pub const MAX_LINES: u32 = 10;

/// The most bytes that the rows' tables may hold: about 70 rows of ten lines.
const MAX_BYTES: usize = 256 << 20;

const UNREACHED: u8 = u8::MAX;

/// A row, with its gaps as bits from the left.
struct Row {
    number: u32,
    given: u32,
    free: u32,
    /// The fewest added rungs for each order in which the walks can come to this row.
    above: Vec<u8>,
}

/// Settles the search, unless the ladder has too many rows that matter.
pub fn search(network: &Network, ledger: &mut Ledger) -> Result<(), Stop> {
    let (ladder, target) = (network.whole.ladder, network.whole.target);
    let lines = ladder.lines() as usize;
    let mut fewest = vec![UNREACHED; factorial(lines)];
    fewest[0] = 0;
    let mut rungs = ladder.sorted().iter().peekable();
    let (mut rows, mut number) = (Vec::new(), 1);
    while number <= ladder.rows() {
        if rows.len() * (fewest.len() + 4 * size_of::<Row>()) > MAX_BYTES {
            return Ok(());
        }
        let in_row = std::iter::from_fn(|| rungs.next_if(|rung| rung.row == number));
        let given = in_row.fold(0, |given, rung| given | 1 << (rung.gap - 1));
        let free = !(given | given << 1 | given >> 1) & ((1 << (lines - 1)) - 1);
        let row = Row { number, given, free, above: fewest };
        fewest = row.below(lines, ledger)?;
        if given == 0 && fewest == row.above {
            // More empty rows would change nothing either.
            number = rungs.peek().map_or(u32::MAX, |rung| rung.row);
        } else {
            rows.push(row);
            number += 1;
        }
    }

    let wanted =
        |walk: u8| target.map_or(Some(u32::from(walk) + 1), |t| t.ends()[usize::from(walk)]);
    let mut best = (UNREACHED, Vec::new());
    let mut order: Vec<u8> = (0..lines as u8).collect();
    for &count in &fewest {
        ledger.spend(1)?;
        if count < best.0
            && (1..).zip(&order).all(|(line, &w)| wanted(w).is_none_or(|end| end == line))
        {
            best = (count, order.clone());
        }
        advance(&mut order);
    }
    if best.0 != UNREACHED {
        ledger.offer(trace_back(&rows, best.1, best.0));
    }
    ledger.raise(if best.0 == UNREACHED { NEVER } else { best.0.into() });
    Ok(())
}

impl Row {
    /// Goes from gap to gap. A rung can only be added to what was possible two gaps back.
    fn below(&self, lines: usize, ledger: &mut Ledger) -> Result<Vec<u8>, Stop> {
        let (mut two_back, mut one_back) = (self.above.clone(), self.above.clone());
        for gap in 0..lines - 1 {
            ledger.spend(one_back.len())?;
            let next = if self.given >> gap & 1 == 1 {
                crossed(&one_back, lines - gap)
            } else if self.free >> gap & 1 == 1 {
                let mut next = crossed(&two_back, lines - gap);
                for (with, &without) in next.iter_mut().zip(&one_back) {
                    *with = with.saturating_add(1).min(without);
                }
                next
            } else {
                one_back.clone()
            };
            two_back = std::mem::replace(&mut one_back, next);
        }
        Ok(one_back)
    }
}

/// The table after a rung between the first two of the last `tail` lines.
fn crossed(table: &[u8], tail: usize) -> Vec<u8> {
    let moved = |i, j| if i <= j { (j + 1) * (tail - 1) + i } else { j * (tail - 1) + i - 1 };
    let sources: Vec<usize> =
        (0..tail).flat_map(|i| (0..tail - 1).map(move |j| moved(i, j))).collect();
    let mut result = vec![0; table.len()];
    // Spelling out the tiny sizes lets the compiler move them without a call.
    match factorial(tail - 2) {
        1 => move_blocks(table, &mut result, &sources, 1),
        2 => move_blocks(table, &mut result, &sources, 2),
        6 => move_blocks(table, &mut result, &sources, 6),
        size => move_blocks(table, &mut result, &sources, size),
    }
    result
}

#[inline(always)]
fn move_blocks(from: &[u8], to: &mut [u8], sources: &[usize], size: usize) {
    let group = sources.len() * size;
    for (to, from) in to.chunks_exact_mut(group).zip(from.chunks_exact(group)) {
        for (to, source) in to.chunks_exact_mut(size).zip(sources) {
            to.copy_from_slice(&from[source * size..][..size]);
        }
    }
}

/// Climbs back from `order` at the bottom, finding in each row the rungs that explain its count.
fn trace_back(rows: &[Row], mut order: Vec<u8>, mut count: u8) -> Vec<Rung> {
    let gaps = |bits: u32| (0..MAX_LINES as usize).filter(move |gap| bits >> gap & 1 == 1);
    let mut added = Vec::new();
    for row in rows.iter().rev() {
        let mut choices =
            (0..=row.free).filter(|bits| bits & !row.free == 0 && bits & (bits << 1) == 0);
        let explained = choices.find_map(|bits| {
            let mut above = order.clone();
            gaps(bits | row.given).for_each(|gap| above.swap(gap, gap + 1));
            let before = row.above[rank(&above)];
            (before.saturating_add(bits.count_ones() as u8) == count)
                .then_some((bits, above, before))
        });
        let bits;
        (bits, order, count) = explained.expect("every count comes from the row above");
        added.extend(gaps(bits).map(|gap| Rung { row: row.number, gap: gap as u32 + 1 }));
    }
    added
}

fn factorial(n: usize) -> usize {
    (1..=n).product()
}

fn rank(order: &[u8]) -> usize {
    let digit = |line: usize| order[line..].iter().filter(|&&walk| walk < order[line]).count();
    (0..order.len()).fold(0, |rank, line| rank * (order.len() - line) + digit(line))
}

/// Steps to the next order in the dictionary, if there is one.
fn advance(order: &mut [u8]) {
    if let Some(rise) = order.windows(2).rposition(|pair| pair[0] < pair[1]) {
        order[rise + 1..].reverse();
        let larger = order[rise + 1..].partition_point(|&walk| walk < order[rise]);
        order.swap(rise, rise + 1 + larger);
    }
}
