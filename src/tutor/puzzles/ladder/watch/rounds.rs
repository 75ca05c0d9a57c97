//! A search that is started afresh for each number of rungs, as iterative deepening is.

use std::ops::Range;

use super::search::Search;
use crate::tutor::watch::Number;

/// One start of it.
pub struct Round {
    pub steps: Range<usize>,
    /// How many rungs it is to add.
    pub rungs: i64,
}

/// There are none unless one of its parameters counts up, and is what no round goes past.
pub fn rounds(search: &Search) -> Vec<Round> {
    let run = search.run;
    let is_a_start = |&step: &usize| {
        let is_in_it = |step| Some(run.function(step)) == search.placing.function;
        run.is_call(step) && is_in_it(step) && !run.outward(step).nth(1).is_some_and(is_in_it)
    };
    let starts: Vec<usize> = run.steps().filter(is_a_start).collect();
    let [first, _, ..] = starts[..] else { return Vec::new() };
    let round = |&start: &usize, limit: &Number| {
        let end = (start..run.steps().end).find(|&step| run.depth(step) < run.depth(start));
        Some(Round { steps: start..end.unwrap_or(run.steps().end), rungs: limit.at(run, start)? })
    };
    // How many more rungs a round may add than it ever does.
    let spare = |round: &Round| {
        let own = search.holdings.iter().filter(|it| round.steps.contains(&it.steps.start));
        own.map(|holding| round.rungs - holding.rungs.len() as i64).min()
    };
    let fits = |rounds: &Vec<Round>| {
        rounds.windows(2).all(|pair| pair[0].rungs + 1 == pair[1].rungs)
            && (0..=1).contains(&rounds[0].rungs)
            && rounds.iter().filter_map(spare).all(|spare| spare >= 0)
    };
    let limits = Number::named_at(run, first).into_iter();
    let mut fitting =
        limits.filter_map(|limit| starts.iter().map(|it| round(it, &limit)).collect());
    fitting.find(fits).unwrap_or_default()
}
