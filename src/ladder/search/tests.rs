//! Each exact stage on its own. In the pipeline an earlier one would settle most small ladders.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::ladder::Rung;

fn problems() -> impl Strategy<Value = (Ladder, Target)> {
    (2..=7u32, 1..=14u32).prop_flat_map(|(lines, rows)| {
        let wishes = prop::collection::vec((1..=rows, 1..lines), 0..=(lines * rows / 2) as usize);
        let ends = Just(Vec::from_iter(1..=lines)).prop_shuffle();
        let blanks = prop::collection::vec(1..=lines, 0..lines as usize);
        (wishes, ends, blanks).prop_map(move |(wishes, ends, blanks)| {
            let add = |ladder: Ladder, (row, gap)| {
                ladder.with_rungs(&[Rung { row, gap }]).unwrap_or(ladder)
            };
            let ladder = wishes.into_iter().fold(Ladder::new(lines, rows, []).unwrap(), add);
            let ends = ends.into_iter().map(|end| Some(end).filter(|end| !blanks.contains(end)));
            (ladder, Target::new(lines, Vec::from_iter(ends)).unwrap())
        })
    })
}

fn answer(
    ladder: &Ladder,
    target: &Target,
    budget: Option<usize>,
    stages: &[Stage],
) -> Option<i64> {
    let mut watch = |_| ControlFlow::Continue(());
    let mut ledger = Ledger::new(budget, &mut watch);
    assert!(search(ladder, Some(target), stages, &mut ledger).is_ok());
    let outcome = ledger.into_outcome();
    outcome.added().inspect(|added| ladder.replay(added, Some(target)).unwrap());
    outcome.answer()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(15684),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_exact_stages_agree((ladder, target) in problems(), budget in 0..9usize) {
        let answer = |budget, stages: &[Stage]| answer(&ladder, &target, budget, stages);
        let (any, capped) = (answer(None, &[orders::search]), answer(Some(budget), &[orders::search]));
        prop_assert_eq!(answer(None, &[branch::search]), any);
        prop_assert_eq!(answer(None, &[lone::bound, crossings::bound, orders::search]), any);
        prop_assert_eq!(answer(Some(budget), &[branch::search]), capped);
        prop_assert_eq!(answer(Some(budget), &[deepen::search]), capped);
    }
}
