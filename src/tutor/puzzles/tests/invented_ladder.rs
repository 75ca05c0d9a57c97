//! Faults that no shape was designed for, as a test of the ladder's suite.

use crate::ladder::{Ladder, Rung};
use crate::tutor::puzzles::ladder::rules::{answer_if, answer_in_order, free_slots};
use crate::tutor::puzzles::ladder::shapes::widen;
use crate::tutor::puzzles::{Puzzle, suite};

fn wrong_walks(ladder: &Ladder) -> i64 {
    (1..).zip(ladder.ends()).filter(|(start, end)| start != end).count() as i64
}

fn inversions(ladder: &Ladder) -> i64 {
    let ends = ladder.ends();
    (0..ends.len()).map(|at| ends[..at].iter().filter(|&&end| end > ends[at]).count() as i64).sum()
}

fn answer_with(ladder: &Ladder, keep: impl Fn(usize, &Rung) -> bool) -> i64 {
    let kept = ladder.rungs().iter().enumerate().filter(|(at, rung)| keep(*at, rung));
    let rungs: Vec<Rung> = kept.map(|(_, &rung)| rung).collect();
    Ladder::new(ladder.lines(), ladder.rows(), rungs).unwrap().answer()
}

fn answer_using(ladder: &Ladder, usable: impl Fn(&Rung) -> bool) -> i64 {
    answer_if(ladder, |chosen, _| chosen.iter().all(&usable))
}

#[test]
fn the_suite_catches_them_all() {
    super::assert_caught::<Ladder>(&[
        ("prunes by inversions", |l| if inversions(l) > 3 { -1 } else { l.answer() }),
        ("gives up on six wrong walks", |l| if wrong_walks(l) >= 6 { -1 } else { l.answer() }),
        ("every rung must reduce the wrong walks", |l| {
            let wrong = |chosen: &[Rung]| l.with_rungs(chosen).map_or(0, |l| wrong_walks(&l));
            answer_if(l, |chosen, _| {
                chosen.split_last().is_none_or(|(_, before)| wrong(chosen) < wrong(before))
            })
        }),
        ("allows four rungs", |l| l.search().max_rungs(Some(4)).run().unwrap().answer().unwrap()),
        ("skips a gap too many in a row", |l| {
            answer_in_order(l, |a, b| a.row != b.row || b.gap > a.gap + 2)
        }),
        ("no three rungs in one row", |l| {
            answer_if(l, |chosen, _| chosen.len() < 3 || chosen[0].row != chosen[2].row)
        }),
        ("takes only the first free slot of each gap", |l| {
            let slots = free_slots(l);
            answer_using(l, |rung| slots.iter().find(|slot| slot.gap == rung.gap) == Some(rung))
        }),
        ("stops at the last given row", |l| {
            answer_using(l, |rung| l.rungs().iter().any(|given| given.row >= rung.row))
        }),
        ("takes M for H", |l| answer_using(l, |rung| rung.row as usize <= l.rungs().len())),
        ("misses the last free slot", |l| {
            let slots = free_slots(l);
            answer_using(l, |rung| Some(rung) != slots.last())
        }),
        ("keeps only 200 slots", |l| {
            let slots = free_slots(l);
            answer_using(l, |rung| slots.get(200).is_none_or(|end| rung < end))
        }),
        ("tries gap 0", |l| widen(l, 1, true).unwrap().answer()),
        ("a row is a byte", |l| answer_with(l, |_, rung| rung.gap < 9)),
        ("reads only 128 rungs", |l| answer_with(l, |at, _| at < 128)),
        ("assumes sorted rows", |l| {
            answer_with(l, |at, rung| l.rungs()[..at].iter().all(|earlier| earlier.row <= rung.row))
        }),
        ("no repair if every row has a rung", |l| {
            let is_used = |row| l.rungs().iter().any(|rung| rung.row == row);
            if (1..=l.rows()).all(is_used) && l.answer() > 0 { -1 } else { l.answer() }
        }),
    ]);
}

/// The size of each repair, as a search meets them that goes no deeper once it has one.
fn repairs_met(ladder: &Ladder, slots: &[Rung], added: i64, met: &mut Vec<i64>) {
    if wrong_walks(ladder) == 0 {
        met.push(added);
    } else if added < 3 {
        for (at, &slot) in slots.iter().enumerate() {
            if let Ok(longer) = ladder.with_rungs(&[slot]) {
                repairs_met(&longer, &slots[at + 1..], added + 1, met);
            }
        }
    }
}

#[test]
fn the_suite_catches_a_search_that_keeps_its_first_or_last_repair_in_any_order() {
    let mut suite = suite::<Ladder>();
    suite.retain(|case| case.answer == 1 && free_slots(&case.puzzle).len() <= 20);
    for order in 0..8 {
        let [downwards, rightwards, by_rows] = [1, 2, 4].map(|bit| order & bit == 0);
        let place = |slot: &Rung| {
            let row = if downwards { slot.row } else { 99 - slot.row };
            let gap = if rightwards { slot.gap } else { 99 - slot.gap };
            if by_rows { (row, gap) } else { (gap, row) }
        };
        let (mut fools_first, mut fools_last) = (false, false);
        for case in &suite {
            let (mut slots, mut met) = (free_slots(&case.puzzle), Vec::new());
            slots.sort_by_key(place);
            repairs_met(&case.puzzle, &slots, 0, &mut met);
            fools_first |= met.first() == Some(&3);
            fools_last |= met.last() == Some(&3);
        }
        assert!(fools_first && fools_last, "order {order}");
    }
}
