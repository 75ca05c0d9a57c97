//! Why a search never comes to check a shortest repair.

use std::collections::BTreeSet;

use super::holdings::Holding;
use super::placing::{Coordinate, Placing, chooser};
use super::search::Search;
use super::truth::{listed, set};
use crate::tutor::messages::{Message, message};
use crate::tutor::probes::Role;
use crate::tutor::watch::{Kind, Observation, Outcome, Place};

/// It places all of these rungs, and turns back before its check.
pub fn unchecked(search: &Search, repair: &[Place]) -> Observation {
    let observed =
        Observation::new(Kind::NeverTried, message!("observed.unchecked", set = set(repair)));
    let is_a_leaf = |holding: &&Holding| children(search, holding).is_none();
    let turn = search.with(repair).rev().filter(is_a_leaf).find_map(|it| turning_back(search, it));
    let first = search.with(repair).next().map_or(0, |holding| holding.from);
    observed.about(repair.to_vec()).at(first).by_any(search.run, turn)
}

/// About the repair that it gets furthest with.
pub fn unplaced(
    search: &Search,
    repairs: &[Vec<Place>],
    knows_repair: bool,
) -> Option<Observation> {
    let (repair, count) =
        repairs.iter().map(|it| progress(search, it)).rev().max_by_key(|it| it.1)?;
    let (placed, &missing) = (&repair[..count], repair.get(count)?);
    let opening = match knows_repair {
        true => message!("observed.check_is_right", rungs = listed(&repair)),
        false => message!("observed.repair_is", rungs = listed(&repair)),
    };
    let when = match placed {
        [] => message!("observed.from_the_start"),
        _ => message!("observed.once_placed", rungs = listed(placed)),
    };
    let observed = |message: Message| {
        let message = message.with("opening", opening).with("when", when).with("rung", missing);
        let first = search.with(placed).next().map_or(0, |holding| holding.from);
        Observation::new(Kind::NeverTried, message).about(repair[..=count].to_vec()).at(first)
    };
    let run = search.run;
    Some(if let Some(test) = skipping(search, placed, missing) {
        observed(message!("observed.skips_slot")).by(run, test)
    } else if let Some(round) = short_loop(search, placed, missing) {
        observed(message!("observed.never_reaches")).by(run, round)
    } else if search.with(placed).any(|holding| children(search, holding).is_some()) {
        observed(message!("observed.never_reaches"))
    } else {
        let turn = search.with(placed).rev().find_map(|holding| turning_back(search, holding));
        observed(message!("observed.turns_back")).by_any(run, turn)
    })
}

/// The repair in the order in which the program comes to its rungs, and how many of those it
/// places together. A rung that it never places at all comes first.
fn progress(search: &Search, repair: &[Place]) -> (Vec<Place>, usize) {
    let mut repair = repair.to_vec();
    repair.sort_by_key(|rung| search.holdings.iter().position(|it| it.rungs.contains(rung)));
    let is_placed = |&count: &usize| search.with(&repair[..count]).next().is_some();
    let count = (1..=repair.len()).take_while(is_placed).count();
    (repair, count)
}

/// The holding after this one, if that adds a rung to it.
fn children<'a>(search: &'a Search, holding: &Holding) -> Option<&'a Holding> {
    let next =
        search.holdings.get(search.holdings.partition_point(|it| it.from <= holding.from))?;
    let adds = next.rungs.len() > holding.rungs.len()
        && holding.rungs.iter().all(|it| next.rungs.contains(it));
    adds.then_some(next)
}

/// The steps at which the program, with these rungs placed, is choosing the next.
fn choosing<'a>(search: &'a Search, placed: &'a [Place]) -> impl Iterator<Item = usize> + 'a {
    let run = search.run;
    // The call that placed the last of them is still in its own loop, which does not count.
    let mut placer = None;
    search.holdings.iter().flat_map(move |holding| {
        let is_the_set = holding.rungs.len() == placed.len()
            && placed.iter().all(|it| holding.rungs.contains(it));
        if is_the_set && holding.newest.is_some() {
            placer = Some(run.depth(chooser(run, holding)));
        }
        let is_choosing = move |&step: &usize| {
            Some(run.function(step)) == search.placing.function
                && placer.is_none_or(|depth| run.depth(step) > depth)
        };
        holding.steps().filter(move |_| is_the_set).filter(is_choosing)
    })
}

/// A test that passes over the slot, by coming out as it never does for one that is then taken.
fn skipping(search: &Search, placed: &[Place], slot: Place) -> Option<usize> {
    let (run, placing) = (search.run, &search.placing);
    let round = run.loops_round(placing.site?).next().map(|(site, _)| site);
    let is_about = |step: usize, slot: Place| {
        let is_in_round =
            round.is_none_or(|it| Placing::is_in(run, step, it) && run.site_number(step) != it);
        is_in_round && placing.slot(run, step) == Some(slot)
    };
    let before_taking = |holding: &Holding| {
        let (newest, earlier) = (holding.newest, run.earlier(chooser(run, holding)));
        earlier.take_while(move |&step| newest.is_some_and(|slot| is_about(step, slot)))
    };
    let harmless: BTreeSet<Outcome> =
        search.holdings.iter().flat_map(before_taking).filter_map(|it| run.outcome(it)).collect();
    let is_test =
        |&step: &usize| run.is_branch(step) || round.is_none() && run.site(step).role == Role::Loop;
    let tests: Vec<usize> =
        choosing(search, placed).filter(is_test).filter(|&it| is_about(it, slot)).collect();
    let is_true = |&&step: &&usize| run.outcome(step).is_some_and(|it| it.is_true);
    let is_unusual = |&&step: &&usize| run.outcome(step).is_some_and(|it| !harmless.contains(&it));
    let unusual = || tests.iter().filter(is_unusual);
    unusual().find(is_true).or(unusual().next()).copied()
}

/// The first round of the loop that never comes to the slot.
fn short_loop(search: &Search, placed: &[Place], slot: Place) -> Option<usize> {
    let (run, placing) = (search.run, &search.placing);
    // Loops that are written one inside another place each rung by a statement of its own.
    let child = search.with(placed).find_map(|holding| children(search, holding));
    let placer = child.map(|child| run.site_number(chooser(run, child))).or(placing.site)?;
    let steps: Vec<usize> = match child.filter(|_| Some(placer) != placing.site) {
        Some(_) => search.with(placed).flat_map(Holding::steps).collect(),
        None => choosing(search, placed).collect(),
    };
    let mut loops: Vec<_> = run.loops_round(placer).collect();
    loops.reverse();
    loops.retain(|&(round, _)| steps.iter().any(|&step| run.site_number(step) == round));
    let misses = |&&(round, site): &&(usize, &crate::tutor::probes::Site)| {
        let never = |counters: &[Coordinate], wanted: i64| {
            counters.iter().filter(|it| site.names(it.name())).any(|counter| {
                let inside = steps
                    .iter()
                    .filter(|&&it| run.site_number(it) != round && Placing::is_in(run, it, round));
                inside.into_iter().all(|&step| counter.at(run, step) != Some(wanted))
            })
        };
        never(&placing.rows, slot.row) || never(&placing.gaps, slot.col)
    };
    let &(round, _) = loops.iter().find(misses).or(loops.last())?;
    let is_round = |&&step: &&usize| run.site_number(step) == round;
    steps.iter().find(is_round).copied()
}

/// The last test that the choosing function makes of these rungs before it gives them up.
fn turning_back(search: &Search, holding: &Holding) -> Option<usize> {
    let run = search.run;
    let is_own = |step: &usize| holding.steps().contains(step);
    let tests = choosing(search, &holding.rungs).filter(is_own).filter(|&step| run.is_branch(step));
    tests.last()
}
