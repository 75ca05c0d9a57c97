//! From the first failure that a hunt finds to the one that is shown, and its likely mistake.

use futures_util::future::try_join;

use super::builder::Builder;
use super::compiled::Compiled;
use super::diagnose::{crash_is_telling, diagnose};
use super::host::{Host, Progress, optional};
use super::run::{End, Limits};
use super::shrink::shrink;
use super::trials::{Trials, try_case};
use super::verdict::{Trial, Verdict};
use crate::tutor::build::Purpose;
use crate::tutor::languages::Prospect;
use crate::tutor::messages::{message, seconds};
use crate::tutor::note::Note;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::{Case, Puzzle};

pub struct Examined<P> {
    pub failure: Trial<P>,
    pub mistake: Option<&'static str>,
    /// Whether it failed again when it was run again.
    pub repeats: bool,
    /// What another runtime for its language would do.
    pub other_runtime: Option<Note>,
    /// Whether the first failure was one of waiting, and so was not looked into.
    is_idle: bool,
}

impl<P> Examined<P> {
    pub fn notes(&self, limits: Limits) -> Vec<Note> {
        let mut notes = Vec::from_iter(self.other_runtime.clone());
        if self.is_idle {
            let (idle, cpu) = (seconds(limits.idle), seconds(self.failure.cpu));
            notes.push(Note::new("idle", message!("note.idle", idle = idle, cpu = cpu)));
        }
        if self.failure.is_near_limit {
            let (cpu, limit) = (seconds(self.failure.cpu), seconds(limits.cpu));
            notes.push(Note::new(
                "near_limit",
                message!("note.near_limit", cpu = cpu, limit = limit),
            ));
        }
        if !self.repeats {
            notes.push(Note::new("not_repeated", message!("note.not_repeated")));
        }
        notes
    }
}

pub async fn examine<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    suite: &[Case<P>],
    first: Trial<P>,
    compiled: Option<&Compiled<'_>>,
) -> Result<Examined<P>, Obstacle> {
    let mut examined = Examined {
        failure: first.clone(),
        mistake: None,
        repeats: true,
        other_runtime: None,
        is_idle: first.end == End::Idle,
    };
    if examined.is_idle {
        return Ok(examined);
    }
    let warnings = compiled.and_then(Compiled::warnings).unwrap_or_default();
    let diagnose = async |failure: &Trial<P>| {
        trials.host.report(Progress { doing: message!("progress.diagnosing"), done: 1.0 });
        diagnose(trials, suite, failure, &warnings).await
    };

    // Where size itself is the trouble, a smaller input would only be nearer the limit.
    let is_time_out = first.verdict == Verdict::TimeLimit;
    if is_time_out || crash_is_telling(&first) {
        let trying = async { optional(try_other_runtime(trials, compiled, &first).await) };
        let (diagnosis, other_runtime) = try_join(diagnose(&first), trying).await?;
        examined.other_runtime = other_runtime.flatten();
        examined.mistake = diagnosis.as_ref().map(|diagnosis| diagnosis.id);
        if let Some(diagnosis) = diagnosis {
            if !is_time_out {
                let exhibit = trials.fresh(diagnosis.exhibit, trials.limits).await?;
                if exhibit.verdict == first.verdict {
                    examined.failure = exhibit;
                }
            }
            return Ok(examined);
        }
        let is_worth_shrinking =
            first.case.is_cheap && !first.case.puzzle.is_small() && !first.is_near_limit;
        if is_time_out && !is_worth_shrinking {
            return Ok(examined);
        }
    }

    trials.host.report(Progress { doing: message!("progress.shrinking"), done: 1.0 });
    let smallest = shrink(trials, &first).await?;
    let Some(failure) = confirm(trials, smallest.case, &first).await? else {
        return Ok(Examined { repeats: false, ..examined });
    };
    if !is_time_out {
        examined.mistake = diagnose(&failure).await?.map(|diagnosis| diagnosis.id);
    }
    Ok(Examined { failure, ..examined })
}

/// A real run that fails as the `first` did: on the `smallest` case, or else on that one's own.
async fn confirm<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    smallest: Case<P>,
    first: &Trial<P>,
) -> Result<Option<Trial<P>>, Obstacle> {
    for case in [smallest, first.case.clone()] {
        // The hunt has confirmed its time-out already.
        if first.verdict == Verdict::TimeLimit && case.puzzle == first.case.puzzle {
            return Ok(Some(first.clone()));
        }
        let again = trials.fresh(case, trials.limits).await?;
        if again.verdict == first.verdict {
            return Ok(Some(again));
        }
    }
    Ok(None)
}

/// For a time-out. Where the language's other runtime is installed, the note says what that does.
async fn try_other_runtime<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    compiled: Option<&Compiled<'_>>,
    failure: &Trial<P>,
) -> Result<Option<Note>, Obstacle> {
    let is_time_out = failure.verdict == Verdict::TimeLimit;
    let Some(compiled) = compiled.filter(|_| is_time_out) else { return Ok(None) };
    let Some(other) = compiled.language().other_runtime else { return Ok(None) };
    let host = trials.host;
    let program = async {
        let builder = Builder::new(host, other.language).await.ok()?;
        builder.build(host, &compiled.copy.unit(), Purpose::Verdict).await.ok()?.program
    };
    let limits = trials.limits.capped(trials.limits.cpu / 2);
    let trial = match program.await {
        Some(program) => Some(try_case(host, &program, failure.case.clone(), limits).await?),
        None => None,
    };
    let prospect = match trial {
        Some(trial) if trial.passed() => Prospect::Passes(trial.cpu),
        Some(trial) if !trial.is_unfinished() => return Ok(None),
        // No runtime is fast enough for a program that cannot finish a cheap case.
        _ if failure.case.is_cheap => return Ok(None),
        _ => Prospect::MayBeFaster,
    };
    Ok(Some(Note::new(other.language.name, (other.note)(prospect))))
}
