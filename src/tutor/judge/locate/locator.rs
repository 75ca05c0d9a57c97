//! Gathering the evidence on a failure, from the cheapest to the dearest, into hints.

use std::cell::Cell;
use std::pin::pin;
use std::time::Duration;

use futures_util::future::{Either, select, try_join};

use super::advice::advice;
use super::proof::{Prover, Remains, Repair};
use super::sanitizer::{self, SanitizerEvidence};
use super::survey::Survey;
use super::{pointers, search};
use crate::tutor::judge::compiled::Compiled;
use crate::tutor::judge::host::{Host, Progress, within};
use crate::tutor::judge::judgement::{Findings, Fix, Hints};
use crate::tutor::judge::run::End;
use crate::tutor::judge::settings::{Hint, Settings};
use crate::tutor::judge::trials::Trials;
use crate::tutor::judge::verdict::{Trial, Verdict};
use crate::tutor::messages::{Message, message};
use crate::tutor::obstacle::Obstacle;
use crate::tutor::pointer::Pointer;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::source::Source;

pub fn in_compile_error(refused: &Compiled, hint: Hint) -> Hints {
    let mut hints = Hints::default();
    if hint != Hint::None {
        hints.pointers.extend(pointers::at_first_error(refused));
    }
    hints
}

/// Whatever stops the search, what it has found by then still holds.
pub async fn in_failure<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    compiled: Option<&Compiled<'_>>,
    settings: &Settings<P>,
    findings: &Findings<P>,
) -> Hints {
    let Some(failure) = &findings.tally.failure else { return Hints::default() };
    if settings.hint == Hint::None || !may_be_a_slip(failure) {
        return Hints::default();
    }
    let (is_proving, hints) = (&Cell::new(false), Hints::default());
    let mut locator = Locator { trials, compiled, settings, findings, failure, is_proving, hints };
    let deadline = deadline(trials.host, H::SEARCH_TIME.mul_f64(settings.time_scale), is_proving);
    let ran_out_of_time =
        matches!(select(pin!(deadline), pin!(locator.gather())).await, Either::Left(_));

    let mut hints = locator.hints;
    if ran_out_of_time && compiled.is_some() {
        hints.advice.push(message!("advice.out_of_time"));
    }
    if settings.hint == Hint::Fix { hints } else { hints.without_fix() }
}

/// Comes after this `time`. A proof that is under way by then gets twice as long again, since
/// it has thousands of runs to make, and some machines are slow to start each.
async fn deadline(host: &impl Host, time: Duration, is_proving: &Cell<bool>) {
    host.sleep(time).await;
    let end_of_proof = async {
        while is_proving.get() {
            host.sleep(Duration::from_millis(100)).await;
        }
    };
    within(host, 2 * time, end_of_proof).await;
}

/// Waiting is no slip, and neither is a method that is too slow for large cases only, or only just.
fn may_be_a_slip<P>(failure: &Trial<P>) -> bool {
    match failure.end {
        End::Idle => false,
        End::OverCpu if failure.verdict == Verdict::TimeLimit => {
            failure.case.is_cheap && !failure.is_near_limit
        }
        _ => true,
    }
}

struct Locator<'a, H: Host, P> {
    trials: &'a Trials<'a, H, P>,
    /// `None` for a bare command.
    compiled: Option<&'a Compiled<'a>>,
    settings: &'a Settings<P>,
    findings: &'a Findings<P>,
    failure: &'a Trial<P>,
    is_proving: &'a Cell<bool>,
    /// What has been found so far.
    hints: Hints,
}

impl<H: Host, P: Puzzle> Locator<'_, H, P> {
    async fn gather(&mut self) -> Result<(), Obstacle> {
        let Locator { trials, compiled, settings, findings, failure, .. } = *self;
        trials.host.report(Progress { doing: message!("progress.locating"), done: 0.0 });
        self.hints
            .pointers
            .extend(compiled.and_then(|compiled| pointers::at_crash(compiled, failure)));

        let (evidence, survey) = try_join(
            sanitizer::on_failure(trials, compiled, failure),
            Survey::take(trials, compiled, settings),
        )
        .await?;
        let SanitizerEvidence { has_sanitizers, cause, everywhere } = evidence;
        if let Some(cause) = cause {
            self.hints.pointers.insert(0, cause);
        }
        if findings.mistake.is_none() {
            self.hints.advice = advice(&survey.trials, &trials.seen.borrow());
        }
        self.hints.advice.extend(everywhere.as_ref().map(undefined_everywhere));

        // A failure that comes and goes cannot show that an edit helps.
        let Some(compiled) = compiled.filter(|_| findings.repeats) else { return Ok(()) };
        let undefined_line = everywhere.as_ref().map(|report| report.line);
        let suspected_line = self.hints.pointers.first().map(|best| best.line).or(undefined_line);
        let prover = Prover {
            trials,
            compiled,
            settings,
            counterexample: &failure.case,
            has_sanitizers,
            undefined_line,
            is_busy: self.is_proving,
        };
        if let Some(repair) = search::search(prover, &survey, failure, suspected_line).await? {
            self.add_repair(compiled.copy.source, &repair, everywhere.as_ref());
        }
        Ok(())
    }

    fn add_repair(&mut self, source: &Source, repair: &Repair, everywhere: Option<&Pointer>) {
        let Hints { pointers, fix, advice } = &mut self.hints;
        let at_edits = pointers::at_edits(source, repair);
        // Earlier evidence keeps its place where the edit agrees with it.
        let agreeing =
            pointers.iter().take_while(|earlier| earlier.line == at_edits[0].line).count();
        pointers.splice(agreeing..agreeing, at_edits);

        // The edit says more than the advice did, except of what is still undefined.
        advice.clear();
        match repair.remains {
            None => {
                let diff = source.diff(&repair.edits);
                let unpatchable = source.unpatchable(&repair.edits);
                *fix = Some(Fix { diff, text: source.edited(&repair.edits), unpatchable });
            }
            Some(Remains::Undefined) => advice.extend(everywhere.map(undefined_everywhere)),
            Some(Remains::Slow) => {}
        }
    }
}

fn undefined_everywhere(report: &Pointer) -> Message {
    message!("advice.undefined_everywhere", line = report.line, what = report.message.clone())
}
