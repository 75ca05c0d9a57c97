//! The ladder search against slower and plainer ways to the same answers.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;

use ladderhop::Fault;
use ladderhop::ladder::{Ladder, Outcome, Progress, Rung, Search, Target};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TALL: u32 = 1_000_000_000;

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

fn reversal(lines: u32) -> Target {
    target((1..=lines).rev().map(Some))
}

fn empty(lines: u32, rows: u32) -> Ladder {
    Ladder::new(lines, rows, []).unwrap()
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
    #![proptest_config(config(40))]

    /// These need enough rungs for branch and bound to take over.
    #[test]
    fn larger_ladders_agree_with_the_table((ladder, targets) in with_targets(ladders(Just(7), 8..=20u32))) {
        agrees_with_table(&ladder, &targets);
    }
}

fn recorded(file: &str) -> impl Iterator<Item = (Ladder, i64)> {
    file.lines().map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        (case["input"].as_str().unwrap().parse().unwrap(), case["answer"].as_i64().unwrap())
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

#[test]
fn only_a_search_without_a_budget_says_impossible() {
    let ladder = build(2, 1, [(1, 1)]);
    assert_eq!(search(&ladder, None, None), Outcome::Impossible);
    assert_eq!(search(&ladder, None, Some(1000)), Outcome::OverBudget { lower_bound: 1001 });
    let outcome = ladder.search().max_rungs(Some(usize::MAX)).run();
    assert_eq!(outcome.unwrap(), Outcome::OverBudget { lower_bound: usize::MAX });
    assert_eq!(answer(&empty(1, 1), None, None), 0);
}

#[test]
fn a_target_for_another_ladder_is_refused() {
    let outcome = empty(3, 1).search().target(&reversal(4)).run();
    assert!(matches!(outcome.unwrap_err().fault(), Fault::TargetLength { expected: 3, found: 4 }));
}

/// Ten full rows reverse the walks, and undoing that takes a rung for each pair. Neither prices
/// nor crossings can prove it.
#[test]
fn a_contest_size_ladder_is_always_settled() {
    let slots = (1..=10).flat_map(|row| (1..10).map(move |gap| (row, gap)));
    let bricks = slots.filter(|(row, gap)| (row + gap) % 2 == 0);
    assert_eq!(answer(&build(10, 30, bricks), None, None), 45);
}

#[test]
fn rows_cost_nothing() {
    for lines in [5, 100] {
        let inversions = i64::from(lines * (lines - 1) / 2);
        assert_eq!(answer(&empty(lines, TALL), Some(&reversal(lines)), None), inversions);
    }
    let ladder = build(4, TALL, [(TALL / 2, 2), (TALL / 2 + 1, 3), (TALL / 2 + 2, 2)]);
    assert_eq!(answer(&ladder, None, Some(3)), 3);
}

#[test]
fn local_repairs_are_found_among_many_lines() {
    let lines = 100_000;
    let ladder = empty(lines, TALL);
    for distance in [1, 2, 3, 6, 10] {
        let (from, to) = (500, 500 + distance);
        let one_walk = target((1..=lines).map(|line| (line == from).then_some(to)));
        let swapped = |line| if line == from || line == to { from + to - line } else { line };
        let two_walks = target((1..=lines).map(swapped).map(Some));
        for (target, fewest) in [(one_walk, distance), (two_walks, 2 * distance - 1)] {
            let capped = if fewest <= 3 { fewest.into() } else { -1 };
            assert_eq!(answer(&ladder, Some(&target), None), i64::from(fewest));
            assert_eq!(answer(&ladder, Some(&target), Some(3)), capped);
        }
    }
    let far = target((1..=lines).map(|line| (line == 1).then_some(5)));
    assert_eq!(search(&empty(lines, 3), Some(&far), None), Outcome::Impossible);

    let scattered = build(lines, TALL, (1..=10).map(|step| (step * 1000, step * 9000)));
    assert_eq!(answer(&scattered, None, None), 10);
}

/// Two walks each pass `others` walks of their own and come back, with a free row after every
/// rung. The target swaps them, though three more lines always lie between.
fn two_busy_walks(others: u32) -> (Ladder, Target) {
    let (left, right) = (others + 1, others + 5);
    let rows = 4 * others;
    let rungs = (1..=others).flat_map(|step| {
        let gaps = [left - step, right + step - 1];
        [2 * step - 1, rows + 1 - 2 * step].map(|row| gaps.map(|gap| rung(row, gap)))
    });
    let ladder = Ladder::new(right + others, rows, Vec::from_iter(rungs.flatten())).unwrap();
    let swapped = |line| if line == left || line == right { left + right - line } else { line };
    (ladder, target((1..=right + others).map(swapped).map(Some)))
}

#[test]
fn work_grows_with_the_rungs_when_two_walks_pass_many_others() {
    // The calls of `watch` count the work, whatever else the machine is doing.
    let calls = |others| {
        let (ladder, target) = two_busy_walks(others);
        let (outcome, seen) = watched(ladder.search().target(&target), usize::MAX);
        assert_eq!(outcome, Outcome::OverBudget { lower_bound: 5 });
        seen.len()
    };
    let (few, many) = (calls(20_000), calls(200_000));
    assert!(few > 10 && many < 11 * few, "{few} then {many}");
}

/// Cancels at the given call of `watch`, and returns what each call was told.
fn watched(search: Search, calls: usize) -> (Outcome, Vec<Progress>) {
    let mut seen = Vec::new();
    let outcome = search.run_with(|progress| {
        seen.push(progress);
        if seen.len() < calls { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (outcome.unwrap(), seen)
}

#[test]
fn a_cancelled_search_keeps_true_bounds() {
    let (ladder, fewest) = recorded(include_str!("data/ladder-any-budget.jsonl")).last().unwrap();
    let search = ladder.search().max_rungs(None);
    let (whole, calls) = watched(search, usize::MAX);
    assert_eq!(whole, search.run().unwrap(), "the witness is the same on every run");
    assert!(calls.len() > 5);
    for call in 1..=calls.len() {
        let (outcome, seen) = watched(search, call);
        assert_eq!(seen, calls[..call]);
        let Outcome::Undecided { lower_bound, best } = outcome else { panic!("{outcome:?}") };
        assert!(lower_bound as i64 <= fewest);
        best.inspect(|best| ladder.replay(best, None).unwrap());
    }
}

#[test]
fn a_long_search_finds_some_repair_early() {
    let ladder = build(24, 80, (1..=60).map(|step| (step * 37 % 80 + 1, step * step % 23 + 1)));
    let target = reversal(24);
    let (outcome, seen) = watched(ladder.search().max_rungs(None).target(&target), 500);
    let Outcome::Undecided { lower_bound, best: Some(best) } = outcome else {
        panic!("{outcome:?}")
    };
    ladder.replay(&best, Some(&target)).unwrap();
    assert!(lower_bound < best.len() && seen[20].best.is_some());
    assert!(seen.is_sorted_by_key(|progress| progress.lower_bound));
    assert!(seen.is_sorted_by_key(|progress| Reverse(progress.best.unwrap_or(usize::MAX))));
}

#[test]
fn a_ladder_too_large_is_refused_but_not_for_the_contest() {
    let (ladder, target) = (empty(20_000, 30_000), reversal(20_000));
    let refusal = ladder.search().max_rungs(None).target(&target).run();
    assert!(
        matches!(refusal.unwrap_err().fault(), Fault::TooLarge { size, limit } if size > limit)
    );
    assert_eq!(answer(&ladder, Some(&target), Some(3)), -1);
}
