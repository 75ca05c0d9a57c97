//! The program on all the cheap cases, and what the ones that it fails have in common.

use std::collections::BTreeSet;
use std::pin::pin;
use std::time::Duration;

use futures_util::TryStreamExt;

use crate::tutor::judge::compiled::Compiled;
use crate::tutor::judge::host::{Host, within};
use crate::tutor::judge::settings::Settings;
use crate::tutor::judge::trials::Trials;
use crate::tutor::judge::verdict::Trial;
use crate::tutor::messages::{Message, count, list, message};
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::{Case, Puzzle};

const TIME_CAP: Duration = Duration::from_secs(3);
/// For a bare command, whose language is not known.
const ANY_TINY_CASE_TIME: Duration = Duration::from_millis(500);
/// A rule that holds for fewer passes than this could hold by chance.
const FEWEST_PASSES: usize = 8;
const MAX_LISTED: usize = 4;

pub struct Survey<P> {
    /// As many as there was time for, in the suite's order.
    pub trials: Vec<Trial<P>>,
    tiny_case_time: Duration,
}

impl<P: Puzzle> Survey<P> {
    pub async fn take<H: Host>(
        trials: &Trials<'_, H, P>,
        compiled: Option<&Compiled<'_>>,
        settings: &Settings<P>,
    ) -> Result<Self, Obstacle> {
        let slowness = settings.time_scale.max(1.0);
        let tiny_case_time = compiled
            .map_or(ANY_TINY_CASE_TIME, |compiled| compiled.language().tiny_case_time)
            .mul_f64(slowness);
        let cheap = settings.suite().iter().filter(|case| case.is_cheap).cloned();
        let limits = |case: &Case<P>| trials.impatient().capped(4 * patience(tiny_case_time, case));

        let mut survey = Survey { trials: Vec::new(), tiny_case_time };
        let run = async {
            let mut results = pin!(trials.each(cheap, limits));
            while let Some(trial) = results.try_next().await? {
                if trial.obstacle.is_none() {
                    survey.trials.push(trial);
                }
            }
            Ok::<(), Obstacle>(())
        };
        within(trials.host, TIME_CAP.mul_f64(slowness), run).await.transpose()?;
        Ok(survey)
    }

    /// The CPU time after which an edited program is taken to be going round in circles.
    pub fn patience(&self, case: &Case<P>) -> Duration {
        let before = self
            .trials
            .iter()
            .find(|trial| trial.case.puzzle == case.puzzle && !trial.is_unfinished());
        patience(self.tiny_case_time, case) + 3 * before.map_or(Duration::ZERO, |trial| trial.cpu)
    }

    /// No rule may go against any other run that has been `seen`.
    pub fn advice(&self, seen: &[Trial<P>], has_named_mistake: bool) -> Vec<Message> {
        let finished = self.trials.iter().filter(|trial| !trial.is_unfinished());
        let (right, mut wrong): (Vec<&Trial<P>>, Vec<_>) =
            finished.partition(|trial| trial.passed());
        let total = right.len() + wrong.len();
        if total < FEWEST_PASSES || has_named_mistake {
            return Vec::new();
        }
        let mut advice =
            vec![message!("advice.tally", wrong = wrong.len(), cases = count("case", total))];
        if wrong.len() * 5 >= total * 4 {
            advice.push(message!("advice.other_puzzle", puzzle = P::NAME));
            return advice;
        }
        wrong.extend(seen.iter().filter(|trial| !trial.passed() && !trial.is_unfinished()));
        if !wrong.is_empty() {
            let mut rules: Vec<_> =
                by_answer(&right, &wrong).into_iter().chain(by_size(&right, &wrong)).collect();
            rules.retain(|(passes, _)| *passes >= FEWEST_PASSES.max(right.len() / 4));
            rules.sort_by_key(|(passes, _)| std::cmp::Reverse(*passes));
            advice.extend(rules.into_iter().take(2).map(|(_, rule)| rule));
        }
        advice.push(message!(format!("advice.next_step.{}", P::NAME)));
        advice
    }
}

fn patience<P: Puzzle>(tiny_case_time: Duration, case: &Case<P>) -> Duration {
    const STEPS_OF_A_TINY_CASE: f64 = 5000.0;
    tiny_case_time.mul_f64(1.0 + case.puzzle.cost() as f64 / STEPS_OF_A_TINY_CASE)
}

/// A rule, with the number of passes that it accounts for.
type Rule = (usize, Message);

fn by_answer<P>(right: &[&Trial<P>], wrong: &[&Trial<P>]) -> Option<Rule> {
    let failed: BTreeSet<i64> = wrong.iter().map(|trial| trial.case.answer).collect();
    let safe: Vec<i64> = right
        .iter()
        .map(|trial| trial.case.answer)
        .filter(|answer| !failed.contains(answer))
        .collect();
    // One or two passes with some answer are no pattern.
    let is_common = |answer: &&i64| safe.iter().filter(|other| other == answer).count() > 2;
    let either = |answers: &BTreeSet<i64>| match (answers.len(), answers.last()) {
        (2.., Some(last)) => message!(
            "advice.either",
            others = list(answers.iter().take(answers.len() - 1), ", ", MAX_LISTED),
            last = last
        ),
        _ => message!("advice.only", answer = list(answers.iter(), "", 1)),
    };
    let (distinct, least) =
        (safe.iter().filter(is_common).copied().collect::<BTreeSet<_>>(), *failed.first()?);
    if (1..=MAX_LISTED).contains(&distinct.len()) {
        Some((
            safe.iter().filter(is_common).count(),
            message!("advice.right_for_answers", answers = either(&distinct)),
        ))
    } else if failed.len() <= 2 {
        Some((safe.len(), message!("advice.wrong_for_answers", answers = either(&failed))))
    } else {
        Some((
            safe.iter().filter(|&&answer| answer < least).count(),
            message!("advice.right_below_answer", answer = least),
        ))
    }
}

fn by_size<P: Puzzle>(right: &[&Trial<P>], wrong: &[&Trial<P>]) -> Vec<Rule> {
    let rule = |(noun, measure): &(&str, fn(&P) -> usize)| {
        let least = wrong.iter().map(|trial| measure(&trial.case.puzzle)).min().unwrap_or(0);
        let below = right.iter().filter(|trial| measure(&trial.case.puzzle) < least).count();
        (below, message!("advice.right_below_size", size = count(noun, least)))
    };
    P::MEASURES.iter().map(rule).collect()
}
