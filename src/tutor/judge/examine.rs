//! From the first failure that a hunt finds to the one that is shown, and its likely mistake.

use futures_util::future::try_join;

use super::diagnose::{crash_is_telling, diagnose};
use super::host::{End, Host, Obstacle, Progress, Purpose};
use super::shrink::shrink;
use super::trials::{Trials, try_case};
use super::verdict::{Trial, Verdict};
use crate::tutor::messages::{message, seconds};
use crate::tutor::puzzles::{Case, Puzzle};
use crate::tutor::source::{Note, Toolchain, Unit};

pub struct Examined<P> {
    pub failure: Trial<P>,
    pub mistake: Option<&'static str>,
    pub notes: Vec<Note>,
}

/// `unit` is what was built, unless the program is a bare command.
pub async fn examine<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    suite: &[Case<P>],
    first: Trial<P>,
    unit: Option<&Unit>,
    warnings: &str,
) -> Result<Examined<P>, Obstacle> {
    if first.end == End::Idle {
        let message =
            message!("note.idle", idle = seconds(trials.limits.idle()), cpu = seconds(first.cpu));
        return Ok(Examined {
            failure: first,
            mistake: None,
            notes: vec![Note { code: "idle", line: None, message }],
        });
    }
    let diagnose = async |failure: &Trial<P>| {
        trials.host.report(Progress { doing: message!("progress.diagnosing"), done: 1.0 });
        diagnose(trials, suite, failure, warnings).await
    };
    // Where size itself is the trouble, a smaller input would only be nearer the limit.
    let mut notes = Vec::new();
    let is_time_out = first.verdict == Verdict::TimeLimit;
    if is_time_out || crash_is_telling(&first) {
        let (diagnosis, pypy) = try_join(diagnose(&first), pypy_note(trials, unit, &first)).await?;
        notes.extend(pypy);
        let mistake = diagnosis.as_ref().map(|diagnosis| diagnosis.id);
        if is_time_out
            && (mistake.is_some() || !first.case.is_cheap || first.case.puzzle.is_small())
        {
            return Ok(Examined { failure: first, mistake, notes });
        } else if let Some(diagnosis) = diagnosis {
            let exhibit = trials.fresh(diagnosis.exhibit, trials.limits).await?;
            let failure = if exhibit.verdict == first.verdict { exhibit } else { first };
            return Ok(Examined { failure, mistake, notes });
        }
    }

    trials.host.report(Progress { doing: message!("progress.shrinking"), done: 1.0 });
    let smallest = shrink(trials, &first).await?;
    for case in [smallest.case, first.case.clone()] {
        // A time-out has been confirmed already.
        let again = match is_time_out && case.puzzle == first.case.puzzle {
            true => first.clone(),
            false => trials.fresh(case, trials.limits).await?,
        };
        if again.verdict == first.verdict {
            let diagnosis = if is_time_out { None } else { diagnose(&again).await? };
            return Ok(Examined {
                failure: again,
                mistake: diagnosis.map(|diagnosis| diagnosis.id),
                notes,
            });
        }
    }
    notes.push(Note { code: "not_repeated", line: None, message: message!("note.not_repeated") });
    Ok(Examined { failure: first, mistake: None, notes })
}

/// Many solutions were sent to the contest as PyPy, which is faster and counts depth differently.
/// Where it is installed, the note says what it really does.
async fn pypy_note<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    unit: Option<&Unit>,
    failure: &Trial<P>,
) -> Result<Option<Note>, Obstacle> {
    let Some(unit) = unit.filter(|unit| unit.toolchain == Toolchain::Python) else {
        return Ok(None);
    };
    let as_pypy = Unit { toolchain: Toolchain::Pypy, ..unit.clone() };
    let program =
        trials.host.build(&as_pypy, Purpose::Verdict).await.ok().and_then(|built| built.program);
    let limits = trials.limits.capped(trials.limits.cpu / 2);
    let trial = match program {
        Some(program) => Some(try_case(trials.host, &program, failure.case.clone(), limits).await?),
        None => None,
    };
    let message = match trial {
        Some(trial) if trial.passed() => message!("note.pypy_passes", cpu = seconds(trial.cpu)),
        Some(trial) if !trial.is_unfinished() => return Ok(None),
        _ if failure.verdict != Verdict::TimeLimit => message!("note.pypy_depth"),
        _ if failure.case.is_cheap => return Ok(None),
        _ => message!("note.pypy_speed"),
    };
    Ok(Some(Note { code: "pypy", line: None, message }))
}
