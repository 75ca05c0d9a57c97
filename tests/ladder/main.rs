//! The ladder search: known answers, and what the other two modules share.

mod limits;
mod naive;

use ladderhop::Fault;
use ladderhop::ladder::{Ladder, Outcome, Rung, Target};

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

fn recorded(file: &str) -> impl Iterator<Item = (Ladder, i64)> {
    file.lines().map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        (case["input"].as_str().unwrap().parse().unwrap(), case["answer"].as_i64().unwrap())
    })
}

#[test]
fn recorded_answers() {
    for (ladder, expected) in recorded(include_str!("../data/ladder.jsonl")) {
        assert_eq!(answer(&ladder, None, Some(3)), expected, "{ladder}");
    }
    for (ladder, expected) in recorded(include_str!("../data/ladder-any-budget.jsonl")) {
        assert_eq!(answer(&ladder, None, None), expected, "{ladder}");
    }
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
