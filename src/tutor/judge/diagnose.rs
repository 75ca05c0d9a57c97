//! Naming the likely mistake. Every model starts as a suspect, and one run that contradicts it,
//! whether a pass or a failure, clears it. A wrong name is worse than none, so one is given only if
//! its model foretold several failures and no other kind is left.

use std::pin::pin;
use std::time::Duration;

use futures_util::TryStreamExt;

use super::host::Host;
use super::trials::Trials;
use super::verdict::{Output, Trial, Verdict};
use crate::tutor::languages;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::{Case, Expect, Mistake, Puzzle, Sign};

/// A wrong answer could be foretold by luck. A time-out costs seconds, so one has to do.
const FORETOLD_FAILURES: usize = 2;

pub struct Diagnosis<P> {
    pub id: &'static str,
    /// The first case on which the model foretold a failure.
    pub exhibit: Case<P>,
}

struct Suspect<P: 'static> {
    mistake: &'static Mistake<P>,
    variant: usize,
    foretold: usize,
    exhibit: Option<Case<P>>,
}

struct Inquiry<P: 'static> {
    suspects: Vec<Suspect<P>>,
    /// Whether the failure to be explained is a time-out.
    is_about_speed: bool,
    /// A run that takes longer than this is slow.
    patience: Duration,
}

/// Whether the crash has words that point to a mistake.
pub fn crash_is_telling<P: Puzzle>(failure: &Trial<P>) -> bool {
    P::MISTAKES
        .iter()
        .any(|mistake| matches!(mistake.sign, Sign::InCrash(_)) && shows_sign(mistake, failure, ""))
}

fn shows_sign<P>(mistake: &Mistake<P>, failure: &Trial<P>, warnings: &str) -> bool {
    match mistake.sign {
        Sign::None => true,
        Sign::InCrash(symptom) => languages::shows(symptom, &failure.stderr),
        Sign::Noise => matches!(failure.output, Output::RightAmidNoise | Output::WrongAmidNoise),
        Sign::InWarning(symptom) => languages::shows(symptom, warnings),
    }
}

pub async fn diagnose<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    suite: &[Case<P>],
    failure: &Trial<P>,
    warnings: &str,
) -> Result<Option<Diagnosis<P>>, Obstacle> {
    let variants = |mistake: &'static Mistake<P>| {
        (0..mistake.variants).map(move |variant| Suspect {
            mistake,
            variant,
            foretold: 0,
            exhibit: None,
        })
    };
    let possible = P::MISTAKES.iter().filter(|mistake| shows_sign(mistake, failure, warnings));
    let mut inquiry = Inquiry {
        suspects: possible.flat_map(variants).collect(),
        is_about_speed: failure.verdict == Verdict::TimeLimit,
        patience: trials.impatient().cpu,
    };
    // Failures clear the most suspects, which saves running their models on all the passes.
    for passed in [false, true] {
        trials
            .seen
            .borrow()
            .iter()
            .filter(|trial| trial.passed() == passed)
            .for_each(|trial| inquiry.weigh(trial));
    }

    let (cheap, costly): (Vec<_>, Vec<_>) =
        suite.iter().filter(|case| !trials.has_seen(case)).partition(|case| case.is_cheap);
    let probes: Vec<_> = cheap.into_iter().filter(|case| inquiry.has_a_view_on(case)).collect();
    {
        let mut results = pin!(trials.each(probes.into_iter().cloned(), |_| trials.impatient()));
        while !inquiry.suspects.is_empty()
            && let Some(trial) = results.try_next().await?
        {
            trials.remember(&trial);
            inquiry.weigh(&trial);
        }
    }
    for case in costly {
        if inquiry.needs(case) {
            inquiry.weigh(&trials.fresh(case.clone(), trials.impatient()).await?);
        }
    }
    Ok(inquiry.conclusion())
}

impl<P: Puzzle> Suspect<P> {
    fn expects(&self, case: &Case<P>) -> Expect {
        match (self.mistake.model)(&case.puzzle, self.variant) {
            Expect::Prints(answer) if answer == case.answer => Expect::Right,
            other => other,
        }
    }
}

impl<P: Puzzle> Inquiry<P> {
    fn has_a_view_on(&self, case: &Case<P>) -> bool {
        self.suspects.iter().any(|suspect| suspect.expects(case) != Expect::Unsure)
    }

    /// Whether a case that may take seconds could still change the conclusion.
    fn needs(&self, case: &Case<P>) -> bool {
        self.suspects.iter().any(|suspect| match suspect.expects(case) {
            Expect::Right => self.is_about_speed,
            Expect::Slow => self.is_about_speed && suspect.foretold < FORETOLD_FAILURES,
            Expect::Unsure => false,
            _ => suspect.foretold < FORETOLD_FAILURES,
        })
    }

    /// Clears the suspects that this trial contradicts, and credits those that foretold it.
    fn weigh(&mut self, trial: &Trial<P>) {
        let (passed, timed_out) = (trial.passed(), trial.verdict == Verdict::TimeLimit);
        let crashed = matches!(trial.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        let is_wrong_number =
            trial.verdict == Verdict::WrongAnswer && trial.output == Output::Wrong;
        // Many wrong programs are slow as well, which says nothing about why they are wrong.
        if timed_out && !self.is_about_speed && !trial.case.is_cheap || trial.obstacle.is_some() {
            return;
        }
        self.suspects.retain_mut(|suspect| {
            let (fits, foretold) = match suspect.expects(&trial.case) {
                Expect::Right => (passed, 0),
                Expect::Prints(answer) => (!crashed && trial.got == answer.to_string(), 1),
                Expect::RightOrPrints(other) => {
                    (passed || trial.got == other.to_string(), usize::from(!passed))
                }
                Expect::Wrong => (is_wrong_number, 1),
                Expect::RightOrWrong => (passed || is_wrong_number, usize::from(!passed)),
                // A second fault may spoil the number in the noise, or crash the program.
                Expect::Noisy => (true, usize::from(trial.output == Output::RightAmidNoise)),
                Expect::GoesOn => {
                    (passed || trial.output == Output::MinusOneThenNumbers, usize::from(!passed))
                }
                Expect::Crash => (crashed, 1),
                Expect::Slow => (
                    self.is_about_speed && (timed_out || passed && trial.cpu > self.patience),
                    FORETOLD_FAILURES,
                ),
                Expect::Unsure => (passed || timed_out == self.is_about_speed, 0),
            };
            suspect.foretold += foretold;
            suspect.exhibit =
                suspect.exhibit.take().or_else(|| (foretold > 0).then(|| trial.case.clone()));
            fits
        });
    }

    fn conclusion(self) -> Option<Diagnosis<P>> {
        let mut convincing =
            self.suspects.into_iter().filter(|suspect| suspect.foretold >= FORETOLD_FAILURES);
        let first = convincing.next()?;
        let id = first.mistake.id;
        convincing
            .all(|other| other.mistake.id == id)
            .then_some(Diagnosis { id, exhibit: first.exhibit? })
    }
}
