//! Naive search, and random problems to hold against it. The search's own unit tests use it too.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Ladder, RepairOutcome, Rung, Target};

/// Keeps each rung that fits beside the earlier ones.
pub fn build(lines: u32, rows: u32, wishes: impl IntoIterator<Item = (u32, u32)>) -> Ladder {
    let mut rungs: Vec<Rung> = Vec::new();
    for (row, gap) in wishes {
        if !rungs.iter().any(|rung| rung.row == row && rung.gap.abs_diff(gap) <= 1) {
            rungs.push(Rung { row, gap });
        }
    }
    Ladder::new(lines, rows, rungs).unwrap()
}

pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(15684);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// The fewest added rungs for every order in which the walks can reach the bottom.
pub fn table(ladder: &Ladder) -> HashMap<Vec<u8>, usize> {
    let mut fewest = HashMap::from([((1..=ladder.lines() as u8).collect::<Vec<_>>(), 0)]);
    for row in 1..=ladder.rows() {
        let is_given = |gap| ladder.rungs().contains(&Rung { row, gap });
        let mut next = HashMap::new();
        for gaps in row_patterns(ladder.lines()) {
            if (1..ladder.lines()).any(|gap| is_given(gap) && !gaps.contains(&gap)) {
                continue;
            }
            let added = gaps.iter().filter(|&&gap| !is_given(gap)).count();
            for (order, count) in &fewest {
                let mut order = order.clone();
                gaps.iter().for_each(|&gap| order.swap(gap as usize - 1, gap as usize));
                let least = next.entry(order).or_insert(usize::MAX);
                *least = (count + added).min(*least);
            }
        }
        fewest = next;
    }
    fewest
}

/// Every set of gaps that one row can hold.
pub fn row_patterns(lines: u32) -> impl Iterator<Item = Vec<u32>> {
    let masks = (0..1u32 << (lines - 1)).filter(|mask| mask & (mask << 1) == 0);
    masks.map(move |mask| (1..lines).filter(|gap| mask >> (gap - 1) & 1 == 1).collect())
}

pub fn look_up(table: &HashMap<Vec<u8>, usize>, target: &Target) -> Option<usize> {
    let fits = |order: &[u8]| {
        let mut walks = (1..).zip(order);
        walks.all(|(line, &walk)| target.ends()[walk as usize - 1].is_none_or(|end| end == line))
    };
    table.iter().filter(|(order, _)| fits(order)).map(|(_, &count)| count).min()
}

/// The most by which the fares of any order, by walk and line, exceed its inversions.
#[allow(dead_code, reason = "only the search's own tests can see its fares")]
pub fn overcharge(fares: &[Vec<f64>]) -> f64 {
    // For each set of walks, the most if those are on the leftmost lines.
    let mut most = vec![0.0];
    for set in 1..1usize << fares.len() {
        let with_last = |walk: usize| {
            let (line, passed) = (set.count_ones() - 1, (set >> (walk + 1)).count_ones());
            most[set ^ 1 << walk] + fares[walk][line as usize] - f64::from(passed)
        };
        let walks = (0..fares.len()).filter(|walk| set >> walk & 1 == 1);
        most.push(walks.map(with_last).fold(f64::MIN, f64::max));
    }
    most[most.len() - 1]
}

/// Ladders from empty to nearly full.
pub fn ladders(
    lines: impl Strategy<Value = u32>,
    rows: impl Strategy<Value = u32>,
) -> impl Strategy<Value = Ladder> {
    (lines, rows, prop::bool::weighted(0.1)).prop_flat_map(|(lines, rows, is_empty)| {
        let most = if is_empty { 0 } else { lines * rows * 2 / 3 };
        let wishes = prop::collection::vec((1..=rows, 1..lines), 0..=most as usize);
        wishes.prop_map(move |wishes| build(lines, rows, wishes))
    })
}

/// Targets from whole to all blank.
fn targets(lines: u32) -> impl Strategy<Value = Target> {
    let ends = Just((1..=lines).collect::<Vec<_>>()).prop_shuffle();
    let blanks = prop_oneof![Just(vec![]), prop::collection::vec(1..=lines, 0..2 * lines as usize)];
    (ends, blanks).prop_map(move |(ends, blanks)| {
        let ends = ends.into_iter().map(|end| Some(end).filter(|end| !blanks.contains(end)));
        Target::new(lines, Vec::from_iter(ends)).unwrap()
    })
}

pub fn with_targets(
    ladders: impl Strategy<Value = Ladder>,
) -> impl Strategy<Value = (Ladder, Vec<Target>)> {
    ladders.prop_flat_map(|ladder| {
        (Just(ladder.clone()), prop::collection::vec(targets(ladder.lines()), 8))
    })
}

/// Panics if the outcome claims anything false, and says whether it settles the question.
pub fn check(
    ladder: &Ladder,
    target: &Target,
    budget: Option<usize>,
    table: &HashMap<Vec<u8>, usize>,
    outcome: &RepairOutcome,
) -> bool {
    let case = || format!("{ladder}{target:?} {budget:?} {outcome:?}");
    let fewest = look_up(table, target);
    let within_budget = fewest.filter(|&fewest| budget.is_none_or(|budget| fewest <= budget));
    if let Some(added) = outcome.added() {
        assert!(ladder.replay(added, Some(target)).is_ok(), "{}", case());
    }
    if let Some(fewest) = fewest {
        assert!(outcome.lower_bound().is_some_and(|bound| bound <= fewest), "{}", case());
    }
    let Some(answer) = outcome.answer() else { return false };
    assert_eq!(answer, within_budget.map_or(-1, |fewest| fewest as i64), "{}", case());
    true
}
