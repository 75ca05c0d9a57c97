//! The rules, for rungs that a program may have put anywhere.

use crate::ladder::{Ladder, Rung};
use crate::tutor::messages::{Message, list, message};
use crate::tutor::puzzles::ladder::rules;
use crate::tutor::puzzles::{CHEAP, Puzzle};
use crate::tutor::watch::Place;

const MAX_LISTED: usize = 6;

/// Why some rungs are no repair.
pub enum Flaw {
    Outside(Place),
    /// The first is one that was added.
    Touch(Place, Place),
    /// The walk from this line ends at that one.
    Astray(u32, u32),
}

pub fn place(rung: Rung) -> Place {
    Place { row: rung.row.into(), col: rung.gap.into() }
}

pub fn given(ladder: &Ladder) -> Vec<Place> {
    let mut given: Vec<Place> = ladder.rungs().iter().copied().map(place).collect();
    given.sort();
    given
}

pub fn free(ladder: &Ladder) -> Vec<Place> {
    rules::free_slots(ladder).into_iter().map(place).collect()
}

/// `None` if that is against the rules.
pub fn with(ladder: &Ladder, added: &[Place]) -> Option<Ladder> {
    let rung =
        |it: &Place| Some(Rung { row: it.row.try_into().ok()?, gap: it.col.try_into().ok()? });
    ladder.with_rungs(&added.iter().map(rung).collect::<Option<Vec<_>>>()?).ok()
}

pub fn flaw(ladder: &Ladder, added: &[Place]) -> Option<Flaw> {
    let (rows, gaps) = (1..=ladder.rows().into(), 1..ladder.lines().into());
    if let Some(&rung) = added.iter().find(|it| !rows.contains(&it.row) || !gaps.contains(&it.col))
    {
        return Some(Flaw::Outside(rung));
    }
    let all = [&given(ladder), added].concat();
    for &rung in added.iter().rev() {
        if let Some(&other) =
            all.iter().find(|it| it.row == rung.row && it.col.abs_diff(rung.col) == 1)
        {
            return Some(Flaw::Touch(rung, other));
        }
    }
    let ends = with(ladder, added)?.ends();
    (1..).zip(ends).find(|(start, end)| start != end).map(|(start, end)| Flaw::Astray(start, end))
}

/// Each in order. A large ladder gets only one.
pub fn shortest_repairs(ladder: &Ladder) -> Vec<Vec<Place>> {
    let Some(mut one) = ladder.solve().added().map(<[Rung]>::to_vec) else { return Vec::new() };
    if ladder.cost() > CHEAP {
        one.sort();
        return vec![one.into_iter().map(place).collect()];
    }
    let mut sets = vec![Vec::new()];
    for _ in &one {
        let longer = |set: &Vec<Place>| {
            let later = free(ladder).into_iter().filter(|slot| set.last() < Some(slot));
            later.map(|slot| [&set[..], &[slot]].concat()).collect::<Vec<_>>()
        };
        sets = sets.iter().flat_map(longer).collect();
    }
    sets.retain(|set| flaw(ladder, set).is_none());
    sets
}

/// The lines that the walk from this one is on, in turn.
pub fn walk(ladder: &Ladder, start: u32) -> Vec<i64> {
    let mut lines = vec![i64::from(start)];
    for rung in ladder.walk(start) {
        lines.push(2 * i64::from(rung.gap) + 1 - lines[lines.len() - 1]);
    }
    lines
}

pub fn listed(rungs: &[Place]) -> String {
    list(rungs.iter(), ", ", MAX_LISTED)
}

/// "The ladder with these rungs".
pub fn set(rungs: &[Place]) -> Message {
    match rungs {
        [] => message!("observed.as_given"),
        _ => message!("observed.with_rungs", rungs = listed(rungs)),
    }
}
