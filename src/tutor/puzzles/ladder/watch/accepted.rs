//! A program that takes something for a repair which is none.

use super::holdings::Holding;
use super::placing::{Coordinate, Placing, chooser};
use super::search::Search;
use super::truth::{self, Flaw, listed};
use super::walks;
use crate::ladder::Ladder;
use crate::tutor::messages::message;
use crate::tutor::puzzles::ladder::rules::BUDGET;
use crate::tutor::watch::{Kind, Observation, Place, Traced, Witness, stored_result};

/// About the first set of `got` rungs that passes the program's check and should not.
pub async fn observe(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    got: i64,
) -> Option<Observation> {
    let (run, ladder) = (search.run, search.ladder);
    // A check that is wrong even on the probe is not recognised, but what follows it still shows.
    let counting = |holding: &Holding| {
        let stored = stored_result(run, holding.steps.clone(), got)
            .filter(|&(name, _)| run.last_value(name).is_some_and(|it| *it == got));
        let printed = run.last_print().filter(|step| holding.steps.contains(step));
        stored.map(|(name, seen)| run.author(name, seen)).or(printed)
    };
    let pass =
        |holding| search.check.map_or_else(|| counting(holding), |it| it.passes(run, holding));
    let mut sets = search.holdings.iter().filter(|holding| holding.rungs.len() as i64 == got);
    let (holding, pass) = sets.find_map(|holding| Some((holding, pass(holding)?)))?;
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
            observed(message).by(run, guard(search, placing).unwrap_or(placing))
        }
        Some(Flaw::Astray(start, end)) => {
            let changed = truth::with(ladder, &holding.rungs)?;
            witness.ask(&changed).await.filter(|&it| it == 0)?;
            let opening = message!(
                "observed.takes",
                set = truth::set(&holding.rungs),
                start = start,
                end = end
            );
            match walks::fault(witness, &changed).await {
                Some(fault) => fault
                    .explain(Kind::Accepted, opening, run, holding.steps.clone())
                    .about(holding.rungs.clone()),
                None if search.check.is_none() => observed(opening),
                None => {
                    observed(message!("observed.lets_it_pass", opening = opening)).by(run, pass)
                }
            }
        }
        None => {
            let limit = depth_limit(run, chooser(run, holding));
            observed(message!("observed.over_budget", rungs = rungs, budget = BUDGET))
                .by_any(run, limit)
        }
    })
}

/// The step that chose this rung, last before the holding.
fn placed(search: &Search, holding: &Holding, rung: Place) -> Option<usize> {
    let earlier = search.holdings.iter().filter(|it| it.steps.start <= holding.steps.start);
    let mut placings = earlier.filter(|it| it.newest == Some(rung));
    let placing = placings.next_back().or(Some(holding).filter(|it| it.rungs.contains(&rung)))?;
    Some(chooser(search.run, placing))
}

/// The last test of a slot before it is taken.
fn guard(search: &Search, placing: usize) -> Option<usize> {
    let (run, round) = (search.run, search.run.site(placing).in_loop);
    let mut this_round =
        run.earlier(placing).take_while(|&step| Some(run.site_number(step)) != round);
    let is_about_gap =
        |step| search.placing.gaps.iter().any(|gap| run.site(step).names(gap.name()));
    this_round.find(|&step| run.is_branch(step) && (round.is_some() || is_about_gap(step)))
}

/// What has let the search go this deep: a test before its loops, or else the outermost of those.
fn depth_limit(run: &Traced, placing: usize) -> Option<usize> {
    let outermost = run.loops_round(run.site_number(placing)).last().map(|(site, _)| site);
    run.earlier(placing).find(|&step| match run.is_recursive(placing) {
        true => run.is_branch(step) && run.site(step).in_loop.is_none(),
        false => Some(run.site_number(step)) == outermost,
    })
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
        None => Some(placing).filter(|_| !counters.is_empty()),
    }
}
