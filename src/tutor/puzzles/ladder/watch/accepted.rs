//! A program that takes something for a repair which is none.

use super::holdings::Holding;
use super::placing::{Coordinate, Placing, chooser};
use super::search::Search;
use super::truth::{self, Flaw, listed};
use super::walks::wrong_turn;
use crate::ladder::Ladder;
use crate::tutor::messages::message;
use crate::tutor::puzzles::ladder::rules::BUDGET;
use crate::tutor::watch::{Kind, Observation, Place, Witness};

/// About the first set of `got` rungs that passes the program's check and should not.
pub async fn observe(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    answer: i64,
    got: i64,
) -> Option<Observation> {
    let (run, ladder) = (search.run, search.ladder);
    let is_too_few = got >= 0 && (answer < 0 || got < answer);
    let sets = search.holdings.iter().filter(|it| is_too_few && it.rungs.len() as i64 == got);
    let (holding, pass) = sets.filter_map(|it| Some((it, search.passes(it)?))).next()?;
    let rungs = listed(&holding.rungs);
    let observed =
        |message| Observation::new(Kind::Accepted, message).about(holding.rungs.clone()).at(pass);
    Some(match truth::flaw(ladder, &holding.rungs) {
        Some(Flaw::Outside(rung)) => {
            let (rows, gaps) = (ladder.rows(), ladder.lines() - 1);
            let message =
                message!("observed.outside", rungs = rungs, rung = rung, rows = rows, gaps = gaps);
            observed(message)
                .by_any(run, loop_too_long(search, placed(search, holding, rung)?, rung))
        }
        Some(Flaw::Touch(rung, other)) => {
            let placing =
                [rung, other].into_iter().filter_map(|it| placed(search, holding, it)).max()?;
            let message = message!("observed.touching", rungs = rungs, rung = rung, other = other);
            observed(message).by(run, guard(search, placing, true).unwrap_or(placing))
        }
        Some(Flaw::Astray(start, end)) => {
            let changed = truth::with(ladder, &holding.rungs)?;
            witness.ask(&changed).await.filter(|&it| it == 0)?;
            let set = truth::set(&holding.rungs);
            let turn = wrong_turn(witness, &changed).await;
            let step =
                turn.and_then(|turn| holding.steps().find(|&it| run.site_number(it) == turn.site));
            observed(message!("observed.astray", set = set, start = start, end = end))
                .by(run, step.unwrap_or(pass))
        }
        None => {
            let placing = chooser(run, holding);
            let outermost = run.loops_round(run.site_number(placing)).last().map(|(site, _)| site);
            let limit = match run.is_recursive(placing) {
                true => guard(search, placing, false),
                false => {
                    run.earlier(placing).find(|&step| Some(run.site_number(step)) == outermost)
                }
            };
            observed(message!("observed.over_budget", rungs = rungs, budget = BUDGET))
                .by_any(run, limit)
        }
    })
}

/// The step that chose this rung, last before the holding.
fn placed(search: &Search, holding: &Holding, rung: Place) -> Option<usize> {
    let earlier = search.holdings.iter().filter(|it| it.from <= holding.from);
    let mut placings = earlier.filter(|it| it.newest == Some(rung));
    let placing = placings.next_back().or(Some(holding).filter(|it| it.rungs.contains(&rung)))?;
    Some(chooser(search.run, placing))
}

/// The last test before a placing: in the same round of its loop, or else before all its loops.
fn guard(search: &Search, placing: usize, is_in_loop: bool) -> Option<usize> {
    let run = search.run;
    let mut earlier = run.earlier(placing);
    match run.site(placing).in_loop {
        Some(round) if is_in_loop => {
            earlier.take_while(|&step| run.site_number(step) != round).find(|&it| run.is_branch(it))
        }
        _ => earlier.find(|&step| run.is_branch(step) && run.site(step).in_loop.is_none()),
    }
}

/// The round of the loop that takes the program outside the ladder.
fn loop_too_long(search: &Search, placing: usize, rung: Place) -> Option<usize> {
    let Placing { rows, gaps, .. } = &search.placing;
    let is_row = !(1..=search.ladder.rows().into()).contains(&rung.row);
    let counters: &[Coordinate] = if is_row { rows } else { gaps };
    let run = search.run;
    let mut loops = run.loops_round(run.site_number(placing));
    let round = loops.find(|(_, site)| counters.iter().any(|counter| site.names(counter.name())));
    match round {
        Some((round, _)) => run.earlier(placing).find(|&step| run.site_number(step) == round),
        None => Some(placing),
    }
}
