//! Running a program again, with its probes and without.

use std::cell::RefCell;
use std::collections::HashMap;
use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::future::join;

use crate::tutor::build::{Purpose, Unit};
use crate::tutor::judge::compiled::Compiled;
use crate::tutor::judge::host::Host;
use crate::tutor::judge::run::{End, Limits, Run};
use crate::tutor::judge::trials::Trials;
use crate::tutor::judge::verdict::{Trial, Verdict};
use crate::tutor::probes::{Sight, Site, sites};
use crate::tutor::puzzles::{Case, Puzzle};
use crate::tutor::text_of;
use crate::tutor::watch::{Traced, Witness, dropped_value, parse};

/// The probes stop a run by themselves well before this, unless one step is slow.
const PROBED_CPU: Duration = Duration::from_secs(2);
/// The side of the tables that the puzzles' probes need, and of the largest that is recorded whole.
const SIDES: (usize, usize) = (8, 32);

pub struct Suspect<'a, H: Host, P> {
    trials: &'a Trials<'a, H, P>,
    probed: Option<Probed<H::Program>>,
    asked: RefCell<HashMap<P, Option<Trial<P>>>>,
    traced: RefCell<HashMap<P, Option<Rc<Traced>>>>,
}

struct Probed<Program> {
    program: Program,
    sites: Rc<[Site]>,
    /// Whether its language leaves some things undefined, so that two builds may differ.
    may_differ: bool,
}

impl<'a, H: Host, P: Puzzle> Suspect<'a, H, P> {
    /// With it comes its run in this `trial`, if that can be traced.
    pub async fn watch(
        trials: &'a Trials<'a, H, P>,
        compiled: Option<&Compiled<'_>>,
        trial: &Trial<P>,
    ) -> (Self, Option<Rc<Traced>>) {
        let puzzle = &trial.case.puzzle;
        let asked = RefCell::new(HashMap::from([(puzzle.clone(), Some(trial.clone()))]));
        let mut suspect = Suspect { trials, probed: None, asked, traced: RefCell::default() };
        if let Some(compiled) = compiled {
            // Each has room for a row and a column that count from 1, and for one past the last.
            let side =
                P::MEASURES[..2].iter().map(|(_, size)| size(puzzle) + 2).fold(SIDES.0, usize::max);
            let side = if side > SIDES.1 || trial.is_unfinished() { SIDES.0 } else { side };
            suspect.probed = build(trials.host, compiled, side).await;
        }
        let run = suspect.trace(puzzle).await;
        (suspect, run)
    }

    async fn real(&self, puzzle: &P) -> Option<Trial<P>> {
        if let Some(known) = self.asked.borrow().get(puzzle) {
            return known.clone();
        }
        let case = [Case::new("asked", puzzle.clone())].into_iter();
        let trial = pin!(self.trials.each(case, |_| self.trials.impatient())).next().await?.ok();
        let trial = trial.filter(|trial| trial.obstacle.is_none());
        self.asked.borrow_mut().insert(puzzle.clone(), trial.clone());
        trial
    }

    /// `None` unless the probed program does what the real one does.
    async fn faithful(&self, puzzle: &P) -> Option<Traced> {
        let Probed { program, sites, may_differ } = self.probed.as_ref()?;
        let limits = Limits::new(PROBED_CPU, self.trials.limits.memory);
        let running = self.trials.host.run(program, puzzle.to_string(), limits);
        let (run, real) = join(running, self.real(puzzle)).await;
        let (run, real) = (run.ok()?, real?);
        let was_stopped = !matches!(run.end, End::Exited(_) | End::Crashed(_));
        let (traced, printed) = parse(&text_of(run.stdout), Rc::clone(sites), was_stopped)?;
        let copy = Trial::new(real.case.clone(), Run { stdout: printed.into_bytes(), ..run });

        // What a crash leaves in a buffer is lost, and the probes empty that buffer.
        let has_crashed = |trial: &Trial<P>| trial.crash().is_some();
        let agrees = match traced.trace.is_cut {
            true => real.got.is_empty() || real.got.starts_with(copy.got.trim_end_matches('…')),
            false if has_crashed(&real) => has_crashed(&copy),
            false => {
                copy.got == real.got
                    && (copy.verdict == real.verdict
                        || real.verdict == Verdict::TimeLimit && !real.got.is_empty())
            }
        };
        if agrees {
            return Some(traced);
        }
        // Up to a missing `return`, any build does the same.
        let (_, end) = dropped_value(&traced, P::LOSS).filter(|_| *may_differ)?;
        Some(traced.cut_after(end))
    }
}

impl<H: Host, P: Puzzle> Witness<P> for Suspect<'_, H, P> {
    async fn ask(&self, puzzle: &P) -> Option<i64> {
        self.real(puzzle).await.filter(|trial| trial.end == End::Exited(0))?.got.parse().ok()
    }

    async fn trace(&self, puzzle: &P) -> Option<Rc<Traced>> {
        if let Some(known) = self.traced.borrow().get(puzzle) {
            return known.clone();
        }
        let traced = self.faithful(puzzle).await.map(Rc::new);
        self.traced.borrow_mut().insert(puzzle.clone(), traced.clone());
        traced
    }
}

/// It is built as a variant is, which is quickest to build and to start. If the compiler refuses
/// that, the probes may have named something that is no variable.
async fn build<H: Host>(
    host: &H,
    compiled: &Compiled<'_>,
    side: usize,
) -> Option<Probed<H::Program>> {
    let (language, plain) = (compiled.language(), compiled.copy.unit());
    let code = language.parse(&plain.text);
    for has_variables in [true, false] {
        let unit =
            Unit { text: language.probes?(&code, Sight { side, has_variables }), ..plain.clone() };
        let program = if compiled.copy.additions().is_empty()
            && plain.siblings.is_empty()
            && !plain.file.ends_with(".mjs")
        {
            let texts = [unit.text.clone()];
            compiled
                .builder
                .build_variants(host, &unit, &texts, Purpose::Edited)
                .await
                .ok()?
                .pop()?
        } else {
            compiled.builder.build(host, &unit, Purpose::Edited).await.ok()?.program
        };
        if let Some(program) = program {
            return Some(Probed {
                program,
                sites: sites(&code).into(),
                may_differ: language.checks.is_some(),
            });
        }
    }
    None
}
