//! The ladder search against slower and plainer ways to the same answers.

use std::collections::HashMap;

use ladderhop::ladder::{Ladder, Outcome, Rung, Target};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(15684);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn rung(row: u32, gap: u32) -> Rung {
    Rung { row, gap }
}

fn target(ends: impl IntoIterator<Item = Option<u32>>) -> Target {
    let ends: Vec<_> = ends.into_iter().collect();
    Target::new(ends.len() as u32, ends).unwrap()
}

/// Searches, replays the witness, and checks the outcome against the budget.
fn search(ladder: &Ladder, target: Option<&Target>, budget: Option<usize>) -> Outcome {
    let search = ladder.search().max_rungs(budget);
    let outcome = target.map_or(search, |target| search.target(target)).run().unwrap();
    match &outcome {
        Outcome::Solved { added } => {
            ladder.replay(added, target).unwrap();
            assert!(added.is_sorted() && budget.is_none_or(|budget| added.len() <= budget));
        }
        Outcome::OverBudget { lower_bound } => assert!(*lower_bound > budget.unwrap()),
        Outcome::Impossible => assert_eq!(budget, None),
        other => panic!("{other:?} for {ladder}"),
    }
    outcome
}

fn answer(ladder: &Ladder, target: Option<&Target>, budget: Option<usize>) -> i64 {
    search(ladder, target, budget).answer().unwrap()
}

/// The fewest added rungs for every order in which the walks can reach the bottom.
fn table(ladder: &Ladder) -> HashMap<Vec<u8>, usize> {
    let mut fewest = HashMap::from([((1..=ladder.lines() as u8).collect::<Vec<_>>(), 0)]);
    for row in 1..=ladder.rows() {
        let is_given = |gap| ladder.rungs().contains(&rung(row, gap));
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
fn row_patterns(lines: u32) -> impl Iterator<Item = Vec<u32>> {
    let masks = (0..1u32 << (lines - 1)).filter(|mask| mask & (mask << 1) == 0);
    masks.map(move |mask| (1..lines).filter(|gap| mask >> (gap - 1) & 1 == 1).collect())
}

fn look_up(table: &HashMap<Vec<u8>, usize>, target: &Target) -> Option<usize> {
    let fits = |order: &[u8]| {
        let mut walks = (1..).zip(order);
        walks.all(|(line, &walk)| target.ends()[walk as usize - 1].is_none_or(|end| end == line))
    };
    table.iter().filter(|(order, _)| fits(order)).map(|(_, &count)| count).min()
}

/// Keeps each rung that fits beside the earlier ones.
fn build(lines: u32, rows: u32, wishes: impl IntoIterator<Item = (u32, u32)>) -> Ladder {
    let mut rungs: Vec<Rung> = Vec::new();
    for (row, gap) in wishes {
        if !rungs.iter().any(|rung| rung.row == row && rung.gap.abs_diff(gap) <= 1) {
            rungs.push(rung(row, gap));
        }
    }
    Ladder::new(lines, rows, rungs).unwrap()
}

/// Ladders from empty to nearly full.
fn ladders(
    lines: impl Strategy<Value = u32>,
    rows: impl Strategy<Value = u32>,
) -> impl Strategy<Value = Ladder> {
    (lines, rows).prop_flat_map(|(lines, rows)| {
        let wishes =
            prop::collection::vec((1..=rows, 1..lines), 0..=(lines * rows * 2 / 3) as usize);
        wishes.prop_map(move |wishes| build(lines, rows, wishes))
    })
}

/// Targets from whole to all blank.
fn targets(lines: u32) -> impl Strategy<Value = Target> {
    let ends = Just((1..=lines).collect::<Vec<_>>()).prop_shuffle();
    let blanks = prop_oneof![Just(vec![]), prop::collection::vec(1..=lines, 0..2 * lines as usize)];
    (ends, blanks).prop_map(|(ends, blanks)| {
        target(ends.into_iter().map(|end| Some(end).filter(|end| !blanks.contains(end))))
    })
}

fn with_targets(
    ladders: impl Strategy<Value = Ladder>,
) -> impl Strategy<Value = (Ladder, Vec<Target>)> {
    ladders.prop_flat_map(|ladder| {
        (Just(ladder.clone()), prop::collection::vec(targets(ladder.lines()), 8))
    })
}

fn agrees_with_textbook(ladder: &Ladder) -> i64 {
    let fast = answer(ladder, None, Some(3));
    assert_eq!(Some(fast), ladder.solve_textbook().unwrap().answer(), "{ladder}");
    assert_eq!(ladder.solve().answer(), Some(fast));
    fast
}

fn agrees_with_table(ladder: &Ladder, targets: &[Target]) {
    let table = table(ladder);
    for target in targets {
        let fewest = look_up(&table, target);
        for budget in (0..=fewest.unwrap_or(6) + 2).map(Some).chain([None]) {
            let outcome = search(ladder, Some(target), budget);
            let expected = fewest.filter(|&fewest| budget.is_none_or(|budget| fewest <= budget));
            assert_eq!(
                outcome.added().map(<[Rung]>::len),
                expected,
                "{ladder}{target:?} {budget:?}"
            );
            assert!(
                fewest.is_none() || outcome.lower_bound() <= fewest,
                "{ladder}{target:?} {budget:?}"
            );
        }
    }
}

#[test]
fn every_tiny_ladder_agrees_with_the_textbook() {
    let mut seen = [0; 5];
    for (lines, most_rows) in [(2, 8), (3, 7), (4, 6), (5, 4), (6, 3), (7, 3)] {
        let mut ladders = vec![Vec::new()];
        for row in 1..=most_rows {
            let extend = |rungs: &Vec<Rung>| {
                let rungs = rungs.clone();
                row_patterns(lines).map(move |gaps| {
                    rungs
                        .iter()
                        .copied()
                        .chain(gaps.into_iter().map(|gap| rung(row, gap)))
                        .collect()
                })
            };
            ladders = ladders.iter().flat_map(extend).collect();
            for rungs in &ladders {
                let answer = agrees_with_textbook(&Ladder::new(lines, row, &rungs[..]).unwrap());
                seen[(answer + 1) as usize] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn random_ladders_agree_with_the_textbook(ladder in ladders(2..=7u32, 1..=10u32)) {
        agrees_with_textbook(&ladder);
    }

    /// Random ladders seldom have a short repair, so these are right ones with rungs taken out.
    #[test]
    fn damaged_ladders_agree_with_the_textbook(
        half in ladders(3..=10u32, 2..=6u32),
        losses in prop::collection::vec(any::<prop::sample::Index>(), 1..=4),
    ) {
        let rows = 2 * half.rows();
        let mirrored = half.rungs().iter().flat_map(|&r| [r, rung(rows + 1 - r.row, r.gap)]);
        let mut rungs: Vec<Rung> = mirrored.collect();
        for loss in losses.iter().take(rungs.len()) {
            rungs.swap_remove(loss.index(rungs.len()));
        }
        agrees_with_textbook(&Ladder::new(half.lines(), rows, rungs).unwrap());
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn small_ladders_agree_with_the_table((ladder, targets) in with_targets(ladders(2..=6u32, 1..=12u32))) {
        agrees_with_table(&ladder, &targets);
    }
}

proptest! {
    #![proptest_config(config(12))]

    /// These need enough rungs for branch and bound to take over.
    #[test]
    fn larger_ladders_agree_with_the_table((ladder, targets) in with_targets(ladders(7..=8u32, 8..=16u32))) {
        agrees_with_table(&ladder, &targets);
    }
}

fn recorded(file: &str) -> impl Iterator<Item = (Ladder, i64)> {
    file.lines().filter_map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        Some((case["input"].as_str().unwrap().parse().unwrap(), case["answer"].as_i64()?))
    })
}

#[test]
fn recorded_answers() {
    for (ladder, expected) in recorded(include_str!("data/ladder.jsonl")) {
        assert_eq!(answer(&ladder, None, Some(3)), expected, "{ladder}");
    }
    for (ladder, expected) in recorded(include_str!("data/ladder-any-budget.jsonl")) {
        assert_eq!(answer(&ladder, None, None), expected, "{ladder}");
    }
}
