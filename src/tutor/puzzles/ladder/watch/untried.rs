//! Why a search never comes to check a shortest repair.

use std::collections::BTreeSet;

use super::holdings::Holding;
use super::placing::{Coordinate, Placing, chooser};
use super::rounds::Round;
use super::search::Search;
use super::truth::{listed, set};
use crate::tutor::messages::{Message, count, message};
use crate::tutor::probes::{Role, Site};
use crate::tutor::watch::{Kind, Observation, Outcome, Place};

/// It places all of these rungs, and turns back before its check.
pub fn unchecked(search: &Search, repair: &[Place]) -> Observation {
    let message = message!("observed.unchecked", set = set(repair));
    let first = search.with(repair).next().map_or(0, |holding| holding.steps.start);
    let observed = Observation::new(Kind::NeverTried, message).about(repair.to_vec()).at(first);
    observed.by_any(search.run, turning_back(search, repair))
}

/// No round of its search is for as many rungs as this repair has.
pub fn no_round(search: &Search, repair: &[Place], last: &Round) -> Option<Observation> {
    let run = search.run;
    let start = run.outward(last.steps.start).nth(1)?;
    let is_head = |&step: &usize| Some(run.site_number(step)) == run.site(start).in_loop;
    let head = (start..run.steps().end).find(is_head).or(run.earlier(start).find(is_head));
    let message =
        message!("observed.no_round", rungs = listed(repair), count = count("rung", repair.len()));
    Some(
        Observation::new(Kind::NeverTried, message)
            .about(repair.to_vec())
            .at(start)
            .by_any(run, head),
    )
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
        let first = search.with(placed).next().map_or(0, |holding| holding.steps.start);
        Observation::new(Kind::NeverTried, message).about(repair[..=count].to_vec()).at(first)
    };
    let run = search.run;
    Some(if let Some(test) = skipping(search, placed, missing) {
        observed(message!("observed.skips_slot")).by(run, test)
    } else if let Some(round) = short_loop(search, placed, missing) {
        match leaving(search, placed, round) {
            Some(test) => observed(message!("observed.leaves_loop")).by(run, test),
            None => observed(message!("observed.never_reaches"))
                .by(run, round)
                .with_its_call(run, round),
        }
    } else if let Some(turn) = turning_back(search, placed) {
        observed(message!("observed.turns_back")).by(run, turn)
    } else {
        observed(message!("observed.never_reaches"))
    })
}

/// The repair in the order of the program's scan, and how many of its rungs that places together.
fn progress(search: &Search, repair: &[Place]) -> (Vec<Place>, usize) {
    let mut repair = repair.to_vec();
    match search.placing.order {
        Some(order) => repair.sort_by_key(|&rung| order(rung)),
        None => repair.sort_by_key(|&rung| search.holdings.iter().position(|it| it.has(&[rung]))),
    }
    let is_placed = |&count: &usize| search.with(&repair[..count]).next().is_some();
    let count = (1..=repair.len()).take_while(is_placed).count();
    (repair, count)
}

/// The steps at which the program, with these rungs placed, is choosing the next.
fn choosing(search: &Search, placed: &[Place]) -> Vec<usize> {
    let (run, mut steps) = (search.run, Vec::new());
    // The call that placed the last of them is still in its own loop, which does not count.
    let mut placer_depth = None;
    for holding in search.with(placed) {
        if holding.newest.is_some() {
            placer_depth = Some(run.depth(chooser(run, holding)));
        }
        steps.extend(holding.steps.clone().filter(|&step| {
            Some(run.function(step)) == search.placing.function
                && placer_depth < Some(run.depth(step))
        }));
    }
    steps
}

/// A test that passes over the slot, by coming out as it never does for one that is then taken.
fn skipping(search: &Search, placed: &[Place], slot: Place) -> Option<usize> {
    let (run, placing) = (search.run, &search.placing);
    let round = run.loops_round(placing.site?).next().map(|(site, _)| site);
    let is_about = |step: usize, slot: Place| {
        round.is_none_or(|round| run.is_inside(step, round))
            && placing.slot(run, step) == Some(slot)
    };
    let before_taking = |holding: &Holding| {
        let (newest, earlier) = (holding.newest, run.earlier(chooser(run, holding)));
        earlier.take_while(move |&step| newest.is_some_and(|slot| is_about(step, slot)))
    };
    let harmless: BTreeSet<Outcome> =
        search.holdings.iter().flat_map(before_taking).filter_map(|it| run.outcome(it)).collect();

    let is_skip = |&step: &usize| {
        let is_test = run.is_branch(step) || round.is_none() && run.site(step).role == Role::Loop;
        is_test
            && is_about(step, slot)
            && run.outcome(step).is_some_and(|it| !harmless.contains(&it))
    };
    // Several may be new, as in a loop over the slot's neighbours. One that is true has acted.
    let skips = choosing(search, placed).into_iter().filter(is_skip);
    skips.min_by_key(|&step| run.outcome(step).is_some_and(|it| !it.is_true))
}

/// The first round of the loop that never comes to the slot.
fn short_loop(search: &Search, placed: &[Place], slot: Place) -> Option<usize> {
    let (run, Placing { site, rows, gaps, .. }) = (search.run, &search.placing);
    // Loops that are written one inside another place each rung by a statement of its own.
    let next = search.with(placed).find_map(|holding| search.extension(holding));
    let own_placer =
        next.map(|it| run.site_number(chooser(run, it))).filter(|it| Some(*it) != *site);
    let steps: Vec<usize> = match own_placer {
        Some(_) => search.with(placed).flat_map(|holding| holding.steps.clone()).collect(),
        None => choosing(search, placed),
    };
    let first_round = |round: usize| steps.iter().copied().find(|&it| run.site_number(it) == round);
    let never = |round: usize, head: &Site, counters: &[Coordinate], wanted: i64| {
        let inside = || steps.iter().filter(|&&step| run.is_inside(step, round));
        let mut own = counters.iter().filter(|counter| head.names(counter.name()));
        own.any(|counter| inside().all(|&step| counter.at(run, step) != Some(wanted)))
    };
    let loops = || {
        run.loops_round(own_placer.or(*site).unwrap_or(0)).filter(|it| first_round(it.0).is_some())
    };
    let short = loops().filter(|&(round, head)| {
        never(round, head, rows, slot.row) || never(round, head, gaps, slot.col)
    });
    // Where the slot that it is thinking of is not known, a test inside the loop may be the cause.
    let may_skip = |round| steps.iter().any(|&it| run.is_branch(it) && run.is_inside(it, round));
    let knows_slots = !rows.is_empty() && !gaps.is_empty();
    let innermost = loops().next().filter(|&(round, _)| knows_slots || !may_skip(round));
    first_round(short.last().or(innermost)?.0)
}

/// The test at which the loop that has this round is left before its end.
fn leaving(search: &Search, placed: &[Place], round: usize) -> Option<usize> {
    let (run, site) = (search.run, search.run.site_number(round));
    let own =
        |&step: &usize| step >= round && run.call(step) == run.call(round) && !run.is_return(step);
    let steps = search.with(placed).flat_map(|holding| holding.steps.clone()).filter(own);
    let last = steps
        .take_while(|&step| run.site_number(step) == site || run.is_inside(step, site))
        .last()?;
    let leaves = run.site(last).role == Role::Return || run.site(last).quote == "break";
    run.earlier(last).find(|&step| run.is_branch(step)).filter(|_| leaves)
}

/// The last test that the choosing function makes of these rungs, on a time that it adds none to them.
fn turning_back(search: &Search, placed: &[Place]) -> Option<usize> {
    let is_a_leaf = |holding: &&Holding| {
        (holding.newest.is_some() || search.holdings.len() == 1)
            && search.extension(holding).is_none()
    };
    let (run, steps) = (search.run, choosing(search, placed));
    // If it has once gone into its loop with them, it is there that the slot was missed.
    let outermost = run.loops_round(search.placing.site?).last();
    if outermost.is_some_and(|(round, _)| steps.iter().any(|&step| run.is_inside(step, round))) {
        return None;
    }
    let leaf = search.with(placed).rfind(is_a_leaf)?;
    steps.into_iter().rfind(|step| leaf.steps.contains(step) && run.is_branch(*step))
}
