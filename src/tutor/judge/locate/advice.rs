//! What the cases that a program fails have in common, for when there is no edit to show.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::tutor::judge::verdict::Trial;
use crate::tutor::messages::{Message, count, list, message};
use crate::tutor::puzzles::Puzzle;

/// A rule that holds for fewer passes than this could hold by chance.
const FEWEST_PASSES: usize = 8;
/// One or two passes with some answer are no pattern.
const FEWEST_WITH_AN_ANSWER: usize = 3;
const MAX_RULES: usize = 2;
const MAX_LISTED: usize = 4;

/// Says on which cases the program is right.
struct Rule {
    /// How many of its passes this accounts for.
    passes: usize,
    sentence: Message,
}

/// From a `survey` of the cheap cases. No rule may go against any other run that has been `seen`.
pub fn advice<P: Puzzle>(survey: &[Trial<P>], seen: &[Trial<P>]) -> Vec<Message> {
    let finished = survey.iter().filter(|trial| !trial.is_unfinished());
    let (right, mut wrong): (Vec<&Trial<P>>, Vec<_>) = finished.partition(|trial| trial.passed());
    let total = right.len() + wrong.len();
    // A program that is only slow, or wrong only on rarer cases, shows no pattern here.
    if total < FEWEST_PASSES || wrong.is_empty() {
        return Vec::new();
    }
    let tally = message!("advice.tally", wrong = wrong.len(), cases = count("case", total));
    let is_nearly_always_wrong = wrong.len() * 5 >= total * 4;
    if is_nearly_always_wrong {
        return vec![tally, message!("advice.other_puzzle", puzzle = P::NAME)];
    }

    wrong.extend(seen.iter().filter(|trial| !trial.passed()));
    let mut rules = Vec::from_iter(by_answer(&right, &wrong));
    rules.extend(by_size(&right, &wrong));
    rules.retain(|rule| rule.passes >= FEWEST_PASSES.max(right.len() / 4));
    rules.sort_by_key(|rule| Reverse(rule.passes));

    let mut advice = vec![tally];
    advice.extend(rules.into_iter().take(MAX_RULES).map(|rule| rule.sentence));
    advice.push(next_step::<P>());
    advice
}

/// How to see for oneself what a recording would have shown.
pub fn next_step<P: Puzzle>() -> Message {
    message!(format!("advice.next_step.{}", P::NAME))
}

fn by_answer<P>(right: &[&Trial<P>], wrong: &[&Trial<P>]) -> Option<Rule> {
    let failed: BTreeSet<i64> = wrong.iter().map(|trial| trial.case.answer).collect();
    let least_failed = *failed.first()?;
    // The answers on which it never fails, each with the number of its passes.
    let mut safe: BTreeMap<i64, usize> = BTreeMap::new();
    for trial in right.iter().filter(|trial| !failed.contains(&trial.case.answer)) {
        *safe.entry(trial.case.answer).or_default() += 1;
    }
    let mut common = safe.clone();
    common.retain(|_, passes| *passes >= FEWEST_WITH_AN_ANSWER);

    Some(if (1..=MAX_LISTED).contains(&common.len()) {
        let sentence = message!("advice.right_for_answers", answers = either(common.keys()));
        Rule { passes: common.values().sum(), sentence }
    } else if failed.len() <= 2 {
        let sentence = message!("advice.wrong_for_answers", answers = either(failed.iter()));
        Rule { passes: safe.values().sum(), sentence }
    } else {
        let passes = safe.range(..least_failed).map(|(_, passes)| passes).sum();
        Rule { passes, sentence: message!("advice.right_below_answer", answer = least_failed) }
    })
}

/// "1, 2 or 3". There is at least one.
fn either<'a>(answers: impl Iterator<Item = &'a i64>) -> Message {
    let answers: Vec<&i64> = answers.collect();
    match answers.split_last().expect("an answer") {
        (only, []) => message!("advice.only", answer = only),
        (last, others) => {
            message!("advice.either", others = list(others.iter(), ", ", MAX_LISTED), last = last)
        }
    }
}

fn by_size<P: Puzzle>(right: &[&Trial<P>], wrong: &[&Trial<P>]) -> Vec<Rule> {
    let mut rules = Vec::new();
    for (noun, measure) in P::MEASURES {
        if let Some(least) = wrong.iter().map(|trial| measure(&trial.case.puzzle)).min() {
            let passes = right.iter().filter(|trial| measure(&trial.case.puzzle) < least).count();
            let sentence = message!("advice.right_below_size", size = count(noun, least));
            rules.push(Rule { passes, sentence });
        }
    }
    rules
}
