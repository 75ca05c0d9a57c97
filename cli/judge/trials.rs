//! Running many cases on all cores, with results in the order of the cases, so that what is found
//! does not depend on which core was quicker.

use std::collections::HashMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, RwLock, mpsc};
use std::time::Instant;

use indicatif::ProgressBar;
use ladderhop::tutor::puzzles::{Case, Puzzle};

use super::Verdict;
use super::program::{Program, Trial};
use crate::interrupt;

/// Diagnosis has no use for more, and a small judge is quicker to fork.
const MAX_SEEN: usize = 3000;

pub struct Trials<'a, P> {
    pub program: &'a Program,
    pub progress: &'a ProgressBar,
    /// What the program has done so far.
    pub seen: Vec<Trial<P>>,
    is_known_slow: bool,
}

impl<'a, P: Puzzle> Trials<'a, P> {
    pub fn new(program: &'a Program, progress: &'a ProgressBar) -> Self {
        Trials { program, progress, seen: Vec::new(), is_known_slow: false }
    }

    pub fn alone(&self, case: &Case<P>) -> io::Result<Trial<P>> {
        self.program.try_case(case.clone(), &interrupt::requested)
    }

    /// Hands each case's trial to `inspect` until it breaks, or until the `deadline`.
    pub fn run(
        &mut self,
        cases: impl Iterator<Item = Case<P>> + Send,
        deadline: Option<Instant>,
        mut inspect: impl FnMut(&Trial<P>) -> ControlFlow<()>,
    ) -> io::Result<()> {
        let (program, cases) = (self.program, Mutex::new(cases.enumerate()));
        let (done, machine) = (AtomicBool::new(false), RwLock::new(()));
        let is_over = || {
            let is_late = deadline.is_some_and(|deadline| Instant::now() > deadline);
            is_late || done.load(Ordering::Relaxed) || interrupt::requested()
        };
        let next_case = || cases.lock().ok().filter(|_| !is_over())?.next();
        let result = std::thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
                let (sender, machine, next_case, is_over) =
                    (sender.clone(), &machine, &next_case, &is_over);
                scope.spawn(move || {
                    while let Some((index, case)) = next_case() {
                        let _shared = machine.read();
                        _ = sender.send((index, program.try_case(case, is_over)));
                    }
                });
            }
            drop(sender);
            let result = in_order(finished.iter()).try_for_each(|trial| {
                let mut trial = trial?;
                // Cases that share the machine slow each other, so a time-out must happen alone.
                if trial.verdict == Verdict::TimeLimit && !self.is_known_slow {
                    let _alone = machine.write();
                    trial = program.try_case(trial.case, &is_over)?;
                    self.is_known_slow = trial.verdict == Verdict::TimeLimit;
                }
                self.progress.inc(1);
                let flow = inspect(&trial);
                if self.seen.len() < MAX_SEEN || trial.verdict != Verdict::Passed {
                    self.seen.push(trial);
                }
                if flow.is_break() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
            });
            done.store(true, Ordering::Relaxed);
            result
        });
        match result {
            _ if interrupt::requested() => Err(io::ErrorKind::Interrupted.into()),
            Err::<(), io::Error>(error) if error.kind() != io::ErrorKind::Interrupted => Err(error),
            _ => Ok(()),
        }
    }
}

fn in_order<T>(mut numbered: impl Iterator<Item = (usize, T)>) -> impl Iterator<Item = T> {
    let mut early = HashMap::new();
    (0..).map_while(move |wanted| {
        while !early.contains_key(&wanted) {
            let (index, item) = numbered.next()?;
            early.insert(index, item);
        }
        early.remove(&wanted)
    })
}
