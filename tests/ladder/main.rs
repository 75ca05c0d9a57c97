//! The ladder search: known answers, and what the other modules share.

mod limits;
mod naive;
mod oracle;

use ladderhop::Fault;
use ladderhop::ladder::{Ladder, RepairOutcome, Rung, Target};
use oracle::build;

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
fn search(ladder: &Ladder, target: Option<&Target>, budget: Option<usize>) -> RepairOutcome {
    let search = ladder.search().max_rungs(budget);
    let outcome = target.map_or(search, |target| search.target(target)).run().unwrap();
    match &outcome {
        RepairOutcome::Solved { added } => {
            ladder.replay(added, target).unwrap();
            assert!(added.is_sorted() && budget.is_none_or(|budget| added.len() <= budget));
        }
        RepairOutcome::OverBudget { lower_bound } => assert!(*lower_bound > budget.unwrap()),
        RepairOutcome::Impossible => assert_eq!(budget, None),
        other => panic!("{other:?} for {ladder}"),
    }
    outcome
}

fn answer(ladder: &Ladder, target: Option<&Target>, budget: Option<usize>) -> i64 {
    search(ladder, target, budget).answer().unwrap()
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
    assert_eq!(search(&ladder, None, None), RepairOutcome::Impossible);
    assert_eq!(search(&ladder, None, Some(1000)), RepairOutcome::OverBudget { lower_bound: 1001 });
    let outcome = ladder.search().max_rungs(Some(usize::MAX)).run();
    assert_eq!(outcome.unwrap(), RepairOutcome::OverBudget { lower_bound: usize::MAX });
    assert_eq!(answer(&empty(1, 1), None, None), 0);
}

#[test]
fn a_target_for_another_ladder_is_refused() {
    let outcome = empty(3, 1).search().target(&reversal(4)).run();
    assert!(matches!(outcome.unwrap_err().fault(), Fault::TargetLength { expected: 3, found: 4 }));
}

/// The first `full` rows are a brick wall, with no free slot.
fn bricks(lines: u32, full: u32, rows: u32) -> Ladder {
    let slots = (1..=full).flat_map(|row| (1..lines).map(move |gap| rung(row, gap)));
    Ladder::new(lines, rows, Vec::from_iter(slots.filter(|r| (r.row + r.gap) % 2 == 0))).unwrap()
}

/// No two walks cross twice in so few rows, so each rung has to be undone.
#[test]
fn a_full_top_or_bottom_costs_its_inversions_at_once() {
    for (lines, full) in [(10, 10), (11, 5), (40, 40), (101, 60), (5000, 9)] {
        let top = bricks(lines, full, 2 * full + 1);
        let flip = |r: &Rung| rung(top.rows() + 1 - r.row, r.gap);
        let bottom = Ladder::new(lines, top.rows(), Vec::from_iter(top.rungs().iter().map(flip)));
        for ladder in [bottom.unwrap(), top] {
            assert_eq!(answer(&ladder, None, None), ladder.rungs().len() as i64);
        }
    }
}

/// These are too large for any table. To undo the top takes as many rows as it has.
#[test]
fn a_full_top_over_too_few_rows_is_impossible_at_once() {
    for free in [1, 20, 38, 39] {
        assert_eq!(search(&bricks(2000, 40, 40 + free), None, None), RepairOutcome::Impossible);
    }
    let just_enough = bricks(2000, 40, 80);
    assert_eq!(answer(&just_enough, None, None), just_enough.rungs().len() as i64);
}

/// Looking at every gap in every row would take 10¹⁰ steps.
#[test]
fn two_long_walks_down_an_empty_ladder_are_sorted_in_linear_time() {
    let lines = 100_000;
    let rotation = target((0..lines).map(|line| Some((line + 2) % lines + 1)));
    let fewest = answer(&empty(lines, lines), Some(&rotation), None);
    assert_eq!(fewest, 2 * i64::from(lines - 2));
}

#[test]
fn hard_ladders_are_settled_within_their_known_bounds() {
    for line in include_str!("../data/ladder-hard.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let ladder = case["input"].as_str().unwrap().parse().unwrap();
        let ends = case["target"].as_str().map(|ends| ends.split(',').map(|end| end.parse().ok()));
        let fewest = answer(&ladder, ends.map(target).as_ref(), None);
        let [least, most] = ["at_least", "at_most"].map(|key| case[key].as_i64().unwrap());
        assert!((least..=most).contains(&fewest), "{}: {fewest}", case["name"]);
    }
}

/// Both bounds stall at 33 here, for more orders than a narrow beam can hold. The answer is the
/// first release's, which kept a table of all orders for each row.
#[test]
fn a_contest_size_ladder_is_settled_by_the_census() {
    let ladder =
        "10 12 30 1 5 3 2 7 5 8 9 12 5 15 3 21 6 25 3 26 7 27 4 29 7 30 5".parse().unwrap();
    assert_eq!(answer(&ladder, Some(&reversal(10)), None), 35);
}
