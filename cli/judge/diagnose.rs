//! Naming the likely mistake. Every model starts as a suspect, and one run that contradicts it,
//! whether a pass or a failure, clears it. A wrong name is worse than none, so one is given only if
//! its model foretold several failures and no other kind is left.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use ladderhop::tutor::puzzles::{CHEAP, Case, Expect, Mistake, Puzzle, Sign};

use super::Verdict;
use super::program::Trial;
use super::trials::Trials;

/// A wrong answer could be foretold by luck. A time-out costs seconds, so one has to do.
const FORETOLD_FAILURES: usize = 2;

struct Suspect<P: 'static> {
    mistake: &'static Mistake<P>,
    variant: usize,
    foretold: usize,
}

struct Inquiry<P: 'static> {
    suspects: Vec<Suspect<P>>,
    /// Whether the failure to be explained is a time-out.
    is_about_speed: bool,
    limit: Duration,
}

pub fn diagnose<P: Puzzle>(
    trials: &mut Trials<P>,
    suite: &[Case<P>],
    failure: &Trial<P>,
) -> io::Result<Option<&'static str>> {
    let shows = |text: &Option<String>, sign: &str| text.as_ref().is_some_and(|t| t.contains(sign));
    let signed = P::MISTAKES.iter().filter(|mistake| match mistake.sign {
        Sign::None => true,
        Sign::InCrash(signs) => signs.iter().any(|sign| shows(&failure.crash, sign)),
        Sign::InWarning(sign) => shows(&trials.program.warnings, sign),
    });
    let variants = |mistake: &'static Mistake<P>| {
        (0..mistake.variants).map(move |variant| Suspect { mistake, variant, foretold: 0 })
    };
    let mut inquiry = Inquiry {
        suspects: signed.flat_map(variants).collect(),
        is_about_speed: failure.verdict == Verdict::TimeLimit,
        limit: trials.program.limits.cpu,
    };
    // Failures clear the most suspects, which saves running their models on all the passes.
    let (passes, failures): (Vec<_>, Vec<_>) =
        trials.seen.iter().partition(|trial| trial.verdict == Verdict::Passed);
    _ = failures.into_iter().chain(passes).try_for_each(|trial| inquiry.hear(trial));

    let unseen =
        suite.iter().filter(|case| trials.seen.iter().all(|t| t.case.puzzle != case.puzzle));
    let (cheap, costly): (Vec<_>, Vec<_>) = unseen.partition(|case| case.puzzle.cost() <= CHEAP);
    let probes: Vec<_> = cheap.into_iter().filter(|case| inquiry.has_a_view_on(case)).collect();
    trials.run(probes.into_iter().cloned(), None, |trial| inquiry.hear(trial))?;
    for case in costly {
        if inquiry.needs(case) {
            _ = inquiry.hear(&trials.alone(case)?);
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

    /// Whether a case that may take the whole time limit could still change the conclusion.
    fn needs(&self, case: &Case<P>) -> bool {
        self.suspects.iter().any(|suspect| match suspect.expects(case) {
            Expect::Right => self.is_about_speed,
            Expect::Slow => self.is_about_speed && suspect.foretold < FORETOLD_FAILURES,
            Expect::Unsure => false,
            _ => suspect.foretold < FORETOLD_FAILURES,
        })
    }

    fn hear(&mut self, trial: &Trial<P>) -> ControlFlow<()> {
        let (passed, timed_out) =
            (trial.verdict == Verdict::Passed, trial.verdict == Verdict::TimeLimit);
        let crashed = matches!(trial.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        // Many wrong programs are slow as well, which says nothing about why they are wrong.
        if timed_out && !self.is_about_speed && trial.case.puzzle.cost() > CHEAP {
            return ControlFlow::Continue(());
        }
        self.suspects.retain_mut(|suspect| {
            let (fits, foretold) = match suspect.expects(&trial.case) {
                Expect::Right => (passed, 0),
                Expect::Prints(answer) => (!crashed && trial.got == answer.to_string(), 1),
                Expect::Wrong => (trial.verdict == Verdict::WrongAnswer, 1),
                Expect::Noisy => (passed || trial.right_amid_noise, usize::from(!passed)),
                Expect::Crash => (crashed, 1),
                Expect::Slow => {
                    let nearly = passed && trial.cpu > self.limit / 4;
                    (self.is_about_speed && (timed_out || nearly), FORETOLD_FAILURES)
                }
                Expect::Unsure => (passed || timed_out == self.is_about_speed, 0),
            };
            suspect.foretold += foretold;
            fits
        });
        if self.suspects.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn conclusion(&self) -> Option<&'static str> {
        let convincing = self.suspects.iter().filter(|s| s.foretold >= FORETOLD_FAILURES);
        let mut ids = convincing.map(|suspect| suspect.mistake.id);
        ids.next().filter(|&first| ids.all(|id| id == first))
    }
}
