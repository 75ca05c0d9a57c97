//! Very large ladders, cancelling and refusing.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use ladderhop::Fault;
use ladderhop::ladder::{Ladder, Progress, RepairOutcome, Search, Target};

use crate::{answer, build, empty, recorded, reversal, rung, search, target};

const TALL: u32 = 1_000_000_000;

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
    assert_eq!(search(&empty(lines, 3), Some(&far), None), RepairOutcome::Impossible);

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
        assert_eq!(outcome, RepairOutcome::OverBudget { lower_bound: 5 });
        seen.len()
    };
    let (few, many) = (calls(20_000), calls(200_000));
    assert!(few > 10 && many < 11 * few, "{few} then {many}");
}

/// Cancels at the given call of `watch`, and returns what each call was told.
fn watched(search: Search, calls: usize) -> (RepairOutcome, Vec<Progress>) {
    let mut seen = Vec::new();
    let outcome = search.run_with(|progress| {
        seen.push(progress);
        if seen.len() < calls { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (outcome.unwrap(), seen)
}

#[test]
fn a_cancelled_search_keeps_true_bounds() {
    let (ladder, fewest) =
        recorded(include_str!("../data/ladder-any-budget.jsonl")).last().unwrap();
    let search = ladder.search().max_rungs(None);
    let (whole, calls) = watched(search, usize::MAX);
    assert_eq!(whole, search.run().unwrap(), "the witness is the same on every run");
    assert!(calls.len() > 5);
    for call in 1..=calls.len() {
        let (outcome, seen) = watched(search, call);
        assert_eq!(seen, calls[..call]);
        let RepairOutcome::Undecided { lower_bound, best } = outcome else { panic!("{outcome:?}") };
        assert!(lower_bound as i64 <= fewest);
        best.inspect(|best| ladder.replay(best, None).unwrap());
    }
}

#[test]
fn a_long_search_finds_some_repair_early() {
    let ladder = build(24, 80, (1..=60).map(|step| (step * 37 % 80 + 1, step * step % 23 + 1)));
    let target = reversal(24);
    let (outcome, seen) = watched(ladder.search().max_rungs(None).target(&target), 500);
    let RepairOutcome::Undecided { lower_bound, best: Some(best) } = outcome else {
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
