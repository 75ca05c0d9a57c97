//! An edit is offered only if the edited program, built as the contest built it, passes.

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

/// Cheap random cases that played no part in choosing the edit.
const FRESH_CASES: usize = 100;

/// The program as it is, and what an edit of it is held to.
pub struct Prover<'a, H: Host, P> {
    pub trials: &'a Trials<'a, H, P>,
    pub compiled: &'a Compiled<'a>,
    pub settings: &'a Settings<P>,
    /// Whether the sanitizers can be run on it. If so, an edit has to allow that too.
    pub has_sanitizers: bool,
    /// A line that does something undefined on every run, right or wrong.
    pub undefined_line: Option<usize>,
}

pub struct Repair {
    pub edits: Vec<Edit>,
    /// How many cases of the suite the edited program passed.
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
    /// The `variant` has the same edits, and may serve as a warm runner.
    pub async fn prove(
        &self,
        edits: Vec<Edit>,
        variant: Option<H::Program>,
    ) -> Result<Proof<P>, Obstacle> {
        let (host, compiled) = (self.trials.host, self.compiled);
        host.report(Progress { doing: message!("progress.proving"), done: 1.0 });
        let unit = compiled.copy.unit_with(&edits);
        let building = compiled.builder.build(host, &unit, Purpose::Edited);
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

        let warm = variant.filter(|_| compiled.language().starts_slowly);
        let edited = Trials::new(host, self.trials.limits, program, warm);
        let before_the_suite = self.own_and_fresh_cases();
        let mut hunt = Hunt::new(&edited);
        hunt.stops_at_time_out = true;
        hunt.fixed(&before_the_suite, self.settings.suite()).await?;

        let cases = hunt.tally.passes.saturating_sub(before_the_suite.len());
        Ok(match hunt.tally.failure {
            None if hunt.tally.obstacle.is_some() => Proof::Void,
            None => Proof::Holds(Repair { edits, cases, remains }),
            Some(failure) if cases > 0 && self.was_as_slow_before(&failure).await? => {
                Proof::Holds(Repair { edits, cases, remains: Some(Remains::Slow) })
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

    fn own_and_fresh_cases(&self) -> Vec<Case<P>> {
        // The hunt drew its cases from the seed itself.
        let fresh = puzzles::samples(!self.settings.seed, false).filter(|case| case.is_cheap);
        self.settings.own_cases.iter().cloned().chain(fresh.take(FRESH_CASES)).collect()
    }

    /// Whether this is a time-out on a large case, which the unedited program cannot finish either.
    async fn was_as_slow_before(&self, failure: &Trial<P>) -> Result<bool, Obstacle> {
        if !failure.is_unfinished() || failure.case.is_cheap {
            return Ok(false);
        }
        Ok(self.trials.fresh(failure.case.clone(), self.trials.impatient()).await?.is_unfinished())
    }
}
