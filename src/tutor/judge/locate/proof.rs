//! An edit is offered only if the edited program, built as the contest built it, passes.

use futures_util::future::try_join;

use super::sanitizer::Sanitized;
use super::search::Repair;
use crate::tutor::judge::host::{Built, Host, Obstacle, Progress, Purpose};
use crate::tutor::judge::hunt::Hunt;
use crate::tutor::judge::trials::Trials;
use crate::tutor::judge::{Compiled, Plan};
use crate::tutor::messages::message;
use crate::tutor::puzzles::{self, Case, Puzzle};
use crate::tutor::source::Edit;

/// Cheap random cases that played no part in choosing the edit.
const FRESH_CASES: usize = 100;

pub enum Proof<P> {
    Holds(Repair),
    Fails(Case<P>),
    /// It does not build, or does something undefined.
    Undefined,
}

pub async fn prove<H: Host, P: Puzzle>(
    original: &Trials<'_, H, P>,
    compiled: Compiled<'_>,
    plan: &Plan<P>,
    edits: Vec<Edit>,
    variant: Option<H::Program>,
) -> Result<Proof<P>, Obstacle> {
    let (host, limits, unit) = (original.host, original.limits, compiled.copy.unit(&edits));
    host.report(Progress { doing: message!("progress.proving"), done: 1.0 });
    let is_undefined = async {
        let Some(sanitized) = Sanitized::build(host, compiled, &edits, limits).await? else {
            return Ok(false);
        };
        Ok(sanitized.first_report(plan.suite()).await?.is_some())
    };
    let (Built { program: Some(program), .. }, false) =
        try_join(host.build(&unit, Purpose::Edited), is_undefined).await?
    else {
        return Ok(Proof::Undefined);
    };
    let trials = Trials::new(
        host,
        limits,
        program,
        variant.filter(|_| unit.toolchain.language().starts_slowly),
    );
    let fresh = puzzles::samples(!plan.seed, false).filter(|case| case.is_cheap).take(FRESH_CASES);
    let first: Vec<Case<P>> = plan.own_cases.iter().cloned().chain(fresh).collect();
    let mut hunt = Hunt::new(&trials);
    hunt.stops_at_time_out = true;
    hunt.fixed(&first, plan.suite()).await?;

    let cases = hunt.tally.passes.saturating_sub(first.len());
    let Some(failure) = hunt.tally.failure else {
        return Ok(Proof::Holds(Repair { edits, cases, is_still_slow: false }));
    };
    let is_too_large = failure.is_unfinished() && !failure.case.is_cheap && cases > 0;
    Ok(
        match is_too_large
            && original.fresh(failure.case.clone(), original.impatient()).await?.is_unfinished()
        {
            true => Proof::Holds(Repair { edits, cases, is_still_slow: true }),
            false => Proof::Fails(failure.case),
        },
    )
}
