//! The search against slower and plainer ways to the same answers.

use std::collections::HashMap;

use ladderhop::ladder::{Ladder, Outcome, Rung, Target};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{answer, build, empty, rung, search, target};

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(15684);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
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
    #![proptest_config(config(40))]

    /// These need enough rungs for branch and bound to take over.
    #[test]
    fn larger_ladders_agree_with_the_table((ladder, targets) in with_targets(ladders(Just(7), 8..=20u32))) {
        agrees_with_table(&ladder, &targets);
    }
}

#[test]
fn one_missing_swap_can_take_three_rungs() {
    let ladder: Ladder = "4 3 6\n1 2\n2 3\n3 2\n".parse().unwrap();
    assert_eq!(ladder.ends(), [1, 4, 3, 2]);
    assert_eq!(agrees_with_textbook(&ladder), 3);
}

#[test]
fn added_rungs_may_not_touch() {
    let rotation = target([Some(3), Some(1), Some(2)]);
    assert_eq!(search(&empty(3, 1), Some(&rotation), None), Outcome::Impossible);
    assert_eq!(answer(&empty(3, 2), Some(&rotation), None), 2);
    assert_eq!(agrees_with_textbook(&build(3, 3, [(1, 1), (2, 2)])), -1);
    assert_eq!(agrees_with_textbook(&build(3, 4, [(1, 1), (2, 2)])), 2);
}

#[test]
fn an_empty_ladder_counts_up_to_the_mahonian_row() {
    let ladder = empty(5, 10);
    let mut counts = [0; 11];
    for order in table(&ladder).keys() {
        let target = target(order.iter().map(|&end| Some(end.into())));
        counts[answer(&ladder, Some(&target), None) as usize] += 1;
    }
    assert_eq!(counts, [1, 4, 9, 15, 20, 22, 20, 15, 9, 4, 1]);
}
