//! An edit is offered only if the edited program, built as the contest built it, passes.

use std::cell::Cell;
use std::ops::Range;
use std::pin::pin;
use std::time::Duration;

use futures_util::TryStreamExt;
use futures_util::future::try_join;

use super::sanitizer::{Finding, Sanitized};
use crate::tutor::build::Purpose;
use crate::tutor::judge::compiled::Compiled;
use crate::tutor::judge::host::{Host, Progress};
use crate::tutor::judge::hunt::Hunt;
use crate::tutor::judge::settings::Settings;
use crate::tutor::judge::trials::Trials;
use crate::tutor::judge::verdict::Trial;
use crate::tutor::messages::message;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::{self, Case, Puzzle};
use crate::tutor::syntax::Edit;

/// An edit that hides a fault, and does not mend it, may be wrong on one tiny input in thousands.
/// So more than the fewest are tried, for as long as the `TIME_FOR_MORE` has not passed.
const RANDOM_CASES: Range<usize> = 2100..10_000;
const TIME_FOR_MORE: Duration = Duration::from_secs(4);
/// The rest are tiny.
const CASES_OF_ANY_SIZE: usize = 100;

/// The program as it is, and what an edit of it is held to.
pub struct Prover<'a, H: Host, P> {
    pub trials: &'a Trials<'a, H, P>,
    pub compiled: &'a Compiled<'a>,
    pub settings: &'a Settings<P>,
    /// The one that the learner is shown.
    pub counterexample: &'a Case<P>,
    /// Whether the sanitizers can be run on it. If so, an edit has to allow that too.
    pub has_sanitizers: bool,
    /// A line that does something undefined on every run, right or wrong.
    pub undefined_line: Option<usize>,
    /// Whether a proof is under way.
    pub is_busy: &'a Cell<bool>,
}

pub struct Repair {
    pub edits: Vec<Edit>,
    /// The size of the suite, or for a program that is still slow, how many cases it passed.
    pub cases: usize,
    /// With this, the edits show a line but are no fix.
    pub remains: Option<Remains>,
}

/// A fault that the program had before the edit as well.
pub enum Remains {
    Slow,
    Undefined,
}

pub enum Proof<P> {
    Holds(Repair),
    Fails(Case<P>),
    /// It does not build, does something undefined, or cannot be run to the end here.
    Void,
}

impl<H: Host, P: Puzzle> Prover<'_, H, P> {
    /// The `variant` has the same edits, and is quicker to start than a real build.
    pub async fn prove(&self, edits: Vec<Edit>, variant: H::Program) -> Result<Proof<P>, Obstacle> {
        self.trials.host.report(Progress { doing: message!("progress.proving"), done: 1.0 });
        self.is_busy.set(true);
        let proof = match self.first_random_failure(variant.clone()).await? {
            Some(failure) if failure.obstacle.is_some() => Proof::Void,
            Some(failure) => Proof::Fails(failure.case),
            None => self.prove_with_real_build(edits, variant).await?,
        };
        self.is_busy.set(false);
        Ok(proof)
    }

    async fn prove_with_real_build(
        &self,
        edits: Vec<Edit>,
        variant: H::Program,
    ) -> Result<Proof<P>, Obstacle> {
        let compiled = self.compiled;
        let unit = compiled.copy.unit_with(&edits);
        let building = compiled.builder.build(self.trials.host, &unit, Purpose::Edited);
        let (built, finding) = try_join(building, self.sanitize(&edits)).await?;
        let Some(program) = built.program else { return Ok(Proof::Void) };
        let remains = match finding {
            Finding::Clean => None,
            Finding::Unfinished if !self.has_sanitizers => None,
            Finding::Undefined(report) if Some(report.line) == self.undefined_line => {
                Some(Remains::Undefined)
            }
            _ => return Ok(Proof::Void),
        };

        let warm = Some(variant).filter(|_| compiled.language().starts_slowly);
        let edited = Trials::new(self.trials.host, self.trials.limits, program, warm);
        let mut hunt = Hunt::new(&edited);
        hunt.stops_at_time_out = true;
        hunt.fixed(std::slice::from_ref(self.counterexample), &self.known_cases()).await?;
        let tally = hunt.tally;
        Ok(match tally.failure {
            None if tally.obstacle.is_some() => Proof::Void,
            None => Proof::Holds(Repair { edits, cases: self.settings.suite().len(), remains }),
            Some(failure) if self.was_as_slow_before(&failure).await? => {
                Proof::Holds(Repair { edits, cases: tally.passes, remains: Some(Remains::Slow) })
            }
            Some(failure) => Proof::Fails(failure.case),
        })
    }

    /// What the sanitizers make of the edited program.
    async fn sanitize(&self, edits: &[Edit]) -> Result<Finding, Obstacle> {
        match Sanitized::build(self.trials, self.compiled, edits).await? {
            Some(sanitized) => {
                sanitized
                    .check(self.settings.suite(), self.trials.limits, self.undefined_line)
                    .await
            }
            None => Ok(Finding::Unfinished),
        }
    }

    /// What the program has failed, the user's cases and the suite, all with their mirror images.
    fn known_cases(&self) -> Vec<Case<P>> {
        let seen = self.trials.seen.borrow();
        let failures = seen.iter().filter(|trial| !trial.passed() && trial.case.is_cheap);
        let known = failures
            .map(|trial| &trial.case)
            .chain([self.counterexample])
            .chain(&self.settings.own_cases)
            .chain(self.settings.suite());
        puzzles::distinct(known.clone().cloned().chain(known.map(Case::mirrored))).collect()
    }

    /// On cheap cases that played no part in choosing the edit.
    async fn first_random_failure(
        &self,
        variant: H::Program,
    ) -> Result<Option<Trial<P>>, Obstacle> {
        let (host, limits) = (self.trials.host, self.trials.limits);
        // The hunt drew its cases from the seed itself.
        let draw =
            |small| puzzles::samples(!self.settings.seed, small).filter(|case| case.is_cheap);
        let cases = puzzles::distinct(draw(false).take(CASES_OF_ANY_SIZE).chain(draw(true)));
        let started = host.now();
        let wanted = (0..RANDOM_CASES.end).take_while(|&count| {
            count < RANDOM_CASES.start || host.now() - started < TIME_FOR_MORE
        });

        let edited = Trials::new(host, limits, variant, None);
        let mut results = pin!(edited.each(wanted.zip(cases).map(|(_, case)| case), |_| limits));
        while let Some(trial) = results.try_next().await? {
            if !trial.passed() {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// Whether this is a time-out on a large case, which the unedited program cannot finish either.
    async fn was_as_slow_before(&self, failure: &Trial<P>) -> Result<bool, Obstacle> {
        let is_counterexample = failure.case.puzzle == self.counterexample.puzzle;
        if !failure.is_unfinished() || failure.case.is_cheap || is_counterexample {
            return Ok(false);
        }
        Ok(self.trials.fresh(failure.case.clone(), self.trials.impatient()).await?.is_unfinished())
    }
}
