//! Looking for a case that the program fails.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ladderhop::tutor::messages::text;
use ladderhop::tutor::puzzles::{Case, Puzzle, Rng};
use rand::SeedableRng;

use super::program::Trial;
use super::trials::Trials;
use super::{Plan, Verdict};

const MAX_TIME_OUTS: usize = 3;

pub struct Hunt<P> {
    /// The first wrong answer or crash, or else the first time-out.
    pub failure: Option<Trial<P>>,
    pub cases: usize,
    pub time_outs: usize,
    pub slowest: Duration,
}

impl<P: Puzzle> Hunt<P> {
    pub fn run(trials: &mut Trials<P>, plan: &Plan<P>) -> io::Result<Self> {
        let mut hunt = Hunt { failure: None, cases: 0, time_outs: 0, slowest: Duration::ZERO };
        let fixed = plan.own_cases.iter().chain(plan.suite()).cloned();
        trials.progress.set_length((plan.own_cases.len() + plan.suite().len()) as u64);
        trials.progress.set_message(text!("progress.suite"));
        trials.run(fixed, None, |trial| hunt.record(trial))?;

        if !hunt.is_over() {
            let (started, progress) = (Instant::now(), trials.progress);
            progress.set_length(plan.budget.as_millis() as u64);
            let cases = samples(plan.seed, false).take_while(|_| started.elapsed() < plan.budget);
            trials.run(cases, None, |trial| {
                progress.set_position(started.elapsed().as_millis() as u64);
                progress.set_message(text!("progress.random", cases = hunt.cases));
                hunt.record(trial)
            })?;
        }
        Ok(hunt)
    }

    /// A time-out does not end the hunt at once, as a wrong answer would be the better find.
    fn record(&mut self, trial: &Trial<P>) -> ControlFlow<()> {
        self.cases += 1;
        self.slowest = self.slowest.max(trial.cpu);
        self.time_outs += usize::from(trial.verdict == Verdict::TimeLimit);
        match trial.verdict {
            Verdict::Passed => {}
            Verdict::TimeLimit if self.failure.is_some() => {}
            _ => self.failure = Some(trial.clone()),
        }
        if self.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn is_over(&self) -> bool {
        let is_wrong =
            self.failure.as_ref().is_some_and(|trial| trial.verdict != Verdict::TimeLimit);
        is_wrong || self.time_outs >= MAX_TIME_OUTS
    }
}

pub fn samples<P: Puzzle>(seed: u64, small: bool) -> impl Iterator<Item = Case<P>> + Send {
    let mut rng = Rng::seed_from_u64(seed);
    let samples = std::iter::repeat_with(move || P::sample(&mut rng, small));
    samples.flatten().map(|puzzle| Case::new("random", puzzle))
}
