//! For up to ten lines, the fewest rungs for all N! orders at once, however hard the ladder is.
//!
//! Orders are numbered by their Lehmer code: digit i counts the smaller ends right of line i. So a
//! rung changes just two digits, and moves whole blocks of the table.

use super::{Ledger, NEVER, Work, slots::Place};

/// The fewest rungs in these places that sort `ends`.
pub fn fewest(ends: &[u8], places: &[Place], ledger: &mut Ledger) -> Work<usize> {
    let digit = |line: usize| ends[line..].iter().filter(|&&end| end < ends[line]).count();
    let mut table = vec![u8::MAX; (1..=ends.len()).product()];
    table[(0..ends.len()).fold(0, |code, line| code * (ends.len() - line) + digit(line))] = 0;
    let mut before = Vec::new();
    for (at, &(rung, price)) in places.iter().enumerate() {
        ledger.spend(table.len())?;
        // A rung here excludes one in the slot that touches it.
        let from = if at > 0 && rung.touches(places[at - 1].0) { &before } else { &table };
        let mut next = crossed(from, ends.len() - rung.gap as usize);
        if price.is_some() {
            next.iter_mut().zip(&table).for_each(|(a, &b)| *a = a.saturating_add(1).min(b));
        }
        before = std::mem::replace(&mut table, next);
    }
    Ok(if table[0] == u8::MAX { NEVER } else { table[0].into() })
}

/// The table after a rung with `tail` lines to its right. Digits i ≤ j trade with j + 1 and i.
fn crossed(table: &[u8], tail: usize) -> Vec<u8> {
    let moved = |i, j| if i <= j { (j + 1) * tail + i } else { j * tail + i - 1 };
    let sources = Vec::from_iter((0..=tail).flat_map(|i| (0..tail).map(move |j| moved(i, j))));
    let (size, mut next) = ((1..tail).product::<usize>(), Vec::with_capacity(table.len()));
    for group in table.chunks_exact(size * sources.len()) {
        sources.iter().for_each(|source| next.extend_from_slice(&group[source * size..][..size]));
    }
    next
}
