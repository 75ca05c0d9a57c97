//! The search for one small edit, or two, with which the program passes. Variants are screened on
//! cheap cases, where nearly all fail at once; the rare survivor has then to be proven.

use std::cell::RefCell;
use std::pin::pin;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::proof::{Proof, Prover, Repair};
use super::survey::Survey;
use crate::tutor::build::Purpose;
use crate::tutor::judge::compiled::Compiled;
use crate::tutor::judge::host::{Host, Progress, optional};
use crate::tutor::judge::trials::try_case;
use crate::tutor::judge::verdict::Trial;
use crate::tutor::messages::message;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::{self, Case, Puzzle};
use crate::tutor::slips::Rank;
use crate::tutor::source::WorkingCopy;
use crate::tutor::strings::line_bytes;
use crate::tutor::syntax::Edit;

/// How many half-cures get a second edit.
const HALF_CURES: usize = 2;
const CONTROL_CASES: usize = 5;

/// How variants are built. Each way is given up for the next if it cannot stand in for the program.
#[derive(Clone, Copy, PartialEq)]
enum Building {
    Together(Purpose),
    OneByOne,
}

impl Building {
    fn next(self) -> Building {
        match self {
            Building::Together(Purpose::Sanitizers) => Building::Together(Purpose::Edited),
            _ => Building::OneByOne,
        }
    }
}

/// A case, and the CPU time that a variant gets for it.
#[derive(Clone)]
struct Check<P> {
    case: Case<P>,
    patience: Duration,
}

/// An edit that cures the counterexample, spoils nothing, and fails somewhere else.
struct HalfCure<P> {
    edit: Edit,
    cured: usize,
    next: Check<P>,
}

enum Screened<P> {
    NoBetter,
    Better { cured: usize, next: Check<P> },
    Clean,
}

struct EditSearch<'a, H: Host, P> {
    prover: Prover<'a, H, P>,
    survey: &'a Survey<P>,
    /// What an edit must not spoil. A case that has just refuted one variant is tried first.
    was_right: RefCell<Vec<Check<P>>>,
    was_wrong: Vec<Check<P>>,
    building: Building,
    half_cures: RefCell<Vec<HalfCure<P>>>,
}

/// Edits on the line that the other evidence suspects are tried early.
pub async fn search<H: Host, P: Puzzle>(
    prover: Prover<'_, H, P>,
    survey: &Survey<P>,
    failure: &Trial<P>,
    suspected_line: Option<usize>,
) -> Result<Option<Repair>, Obstacle> {
    let Edits { likely, unlikely } = Edits::of(&prover.compiled.copy, suspected_line);
    if likely.is_empty() && unlikely.is_empty() {
        return Ok(None);
    }
    let mut search = EditSearch::new(prover, survey);
    search.guard_the_memo().await?;
    let ran_for = if failure.is_unfinished() { Duration::ZERO } else { failure.cpu };
    let patience = survey.patience(&failure.case) + 3 * ran_for;
    let counterexample = Check { case: failure.case.clone(), patience };

    for edits in [&likely, &unlikely] {
        if let Some(repair) = search.try_edits(None, edits, &counterexample).await? {
            return Ok(Some(repair));
        }
        if let Some(repair) = search.complete_half_cures(&likely).await? {
            return Ok(Some(repair));
        }
    }
    Ok(None)
}

/// Each list has the plainest first, and of two as plain, the one nearer to the suspected line.
struct Edits {
    likely: Vec<Edit>,
    unlikely: Vec<Edit>,
}

impl Edits {
    fn of(copy: &WorkingCopy, suspected_line: Option<usize>) -> Edits {
        let suspected = suspected_line.and_then(|line| line_bytes(&copy.source.text, line));
        let distance = |edit: &Edit| {
            let (line, start) = (suspected.as_ref()?, edit.bytes.start);
            Some(start.abs_diff(start.clamp(line.start, line.end)))
        };
        let mut ranked = copy.edits();
        ranked.sort_by_cached_key(|(rank, edit)| (*rank, distance(edit)));
        let mut edits = Edits { likely: Vec::new(), unlikely: Vec::new() };
        for (rank, edit) in ranked {
            if rank < Rank::AnyOffset || distance(&edit) == Some(0) {
                edits.likely.push(edit);
            } else {
                edits.unlikely.push(edit);
            }
        }
        edits
    }
}

impl<'a, H: Host, P: Puzzle> EditSearch<'a, H, P> {
    fn new(prover: Prover<'a, H, P>, survey: &'a Survey<P>) -> Self {
        let check = |case: &Case<P>| Check { case: case.clone(), patience: survey.patience(case) };
        let passed = |check: &Check<P>| {
            survey
                .trials
                .iter()
                .any(|trial| trial.passed() && trial.case.puzzle == check.case.puzzle)
        };
        let (was_right, was_wrong) = prover
            .settings
            .suite()
            .iter()
            .filter(|case| case.is_cheap)
            .map(check)
            .partition(passed);
        let has_checks =
            prover.compiled.language().checks.is_some() && prover.undefined_line.is_none();
        let building =
            Building::Together(if has_checks { Purpose::Sanitizers } else { Purpose::Edited });
        EditSearch {
            prover,
            survey,
            was_right: RefCell::new(was_right),
            was_wrong,
            building,
            half_cures: RefCell::default(),
        }
    }

    /// An edit can pass every cheap case by switching the memo off, if there was one. So a program
    /// that finishes the stress case has to go on doing so.
    async fn guard_the_memo(&mut self) -> Result<(), Obstacle> {
        let trials = self.prover.trials;
        let stress = puzzles::stress_case(self.prover.settings.suite());
        let Some(stress) = stress.filter(|_| P::STRESS_IS_BRIEF) else { return Ok(()) };
        let patience = self.survey.patience(stress);
        if !trials.fresh(stress.clone(), trials.limits.capped(patience)).await?.is_unfinished() {
            self.was_wrong.push(Check { case: stress.clone(), patience });
        }
        Ok(())
    }

    /// Tries each of the `edits` along with each of the best half-cures that have been found.
    async fn complete_half_cures(&mut self, edits: &[Edit]) -> Result<Option<Repair>, Obstacle> {
        let mut half_cures = self.half_cures.take();
        half_cures.sort_by_key(|half| std::cmp::Reverse(half.cured));
        for half in half_cures.iter().take(HALF_CURES) {
            let goes_with_it = |edit: &&Edit| !edit.overlaps(&half.edit) && **edit != half.edit;
            let others: Vec<Edit> = edits.iter().filter(goes_with_it).cloned().collect();
            if let Some(repair) = self.try_edits(Some(&half.edit), &others, &half.next).await? {
                return Ok(Some(repair));
            }
        }
        Ok(None)
    }

    /// Tries each of the `edits`, along with the `first` if there is one.
    async fn try_edits(
        &mut self,
        first: Option<&Edit>,
        edits: &[Edit],
        target: &Check<P>,
    ) -> Result<Option<Repair>, Obstacle> {
        let host = self.prover.trials.host;
        let mut done = 0;
        while done < edits.len() {
            let each_lane = match self.building {
                Building::OneByOne => 1,
                Building::Together(_) if done == 0 => H::FIRST_BATCH,
                Building::Together(_) => H::LATER_BATCH,
            };
            let batch = done..edits.len().min(done + each_lane * host.lanes());
            let Some(programs) = self.build(first, &edits[batch.clone()], target).await? else {
                self.building = self.building.next();
                continue;
            };
            done = batch.end;

            let variants =
                batch.zip(programs).filter_map(|(place, program)| Some((place, program?)));
            let screen = async |(place, program): (usize, H::Program)| {
                Ok::<_, Obstacle>((place, self.screen(&program, target).await?, program))
            };
            let mut results = pin!(stream::iter(variants).map(screen).buffered(4 * host.lanes()));
            while let Some((place, screened, program)) = results.try_next().await? {
                let doing = message!("progress.editing", tried = place + 1, total = edits.len());
                host.report(Progress { doing, done: place as f64 / edits.len() as f64 });
                let repair = self.follow_up(first, &edits[place], screened, program).await?;
                if repair.is_some() {
                    return Ok(repair);
                }
            }
        }
        Ok(None)
    }

    /// Proves an edit that has passed the screening, or keeps one that is half a cure.
    async fn follow_up(
        &self,
        first: Option<&Edit>,
        edit: &Edit,
        screened: Screened<P>,
        program: H::Program,
    ) -> Result<Option<Repair>, Obstacle> {
        let edits = || first.into_iter().chain([edit]).cloned().collect();
        let (cured, next) = match screened {
            Screened::NoBetter => return Ok(None),
            Screened::Better { cured, next } => (cured, next),
            Screened::Clean => match self.prover.prove(edits(), program).await? {
                Proof::Holds(repair) => return Ok(Some(repair)),
                Proof::Void => return Ok(None),
                Proof::Fails(case) => {
                    let next = Check { patience: self.survey.patience(&case), case };
                    self.was_right.borrow_mut().push(next.clone());
                    (self.was_wrong.len(), next)
                }
            },
        };
        if first.is_none() {
            self.half_cures.borrow_mut().push(HalfCure { edit: edit.clone(), cured, next });
        }
        Ok(None)
    }

    /// A program for each edit. `None` if a variant without any edit is unlike the real program.
    async fn build(
        &self,
        first: Option<&Edit>,
        batch: &[Edit],
        target: &Check<P>,
    ) -> Result<Option<Vec<Option<H::Program>>>, Obstacle> {
        let host = self.prover.trials.host;
        let Compiled { copy, builder, .. } = self.prover.compiled;
        let unit = |edit: Option<&Edit>| {
            copy.unit_with(&first.into_iter().chain(edit).cloned().collect::<Vec<_>>())
        };
        let Building::Together(purpose) = self.building else {
            let builds = stream::iter(batch).map(async |edit| {
                Ok(builder.build(host, &unit(Some(edit)), Purpose::Edited).await?.program)
            });
            return builds.buffered(host.lanes()).try_collect().await.map(Some);
        };

        let unedited = unit(None);
        let mut texts = vec![unedited.text.clone()];
        texts.extend(batch.iter().map(|edit| unit(Some(edit)).text));
        let built = builder.build_variants(host, &unedited, &texts, purpose).await;
        let Some(mut programs) = optional(built)? else { return Ok(None) };
        let Some(control) = programs.remove(0) else { return Ok(None) };
        Ok(self.is_like_the_program(&control, target).await?.then_some(programs))
    }

    /// Whether it passes one of the first cases that the program passes, and fails the `target`.
    async fn is_like_the_program(
        &self,
        control: &H::Program,
        target: &Check<P>,
    ) -> Result<bool, Obstacle> {
        let was_right: Vec<Check<P>> =
            self.was_right.borrow().iter().take(CONTROL_CASES).cloned().collect();
        let mut passes_any = was_right.is_empty();
        for check in &was_right {
            passes_any = passes_any || self.passes(control, check).await?;
        }
        Ok(passes_any && !self.passes(control, target).await?)
    }

    async fn passes(&self, program: &H::Program, check: &Check<P>) -> Result<bool, Obstacle> {
        let limits = self.prover.trials.impatient().capped(check.patience);
        Ok(try_case(self.prover.trials.host, program, check.case.clone(), limits).await?.passed())
    }

    async fn screen(
        &self,
        program: &H::Program,
        target: &Check<P>,
    ) -> Result<Screened<P>, Obstacle> {
        if !self.passes(program, target).await? {
            return Ok(Screened::NoBetter);
        }
        let was_right = self.was_right.borrow().clone();
        for check in &was_right {
            if !self.passes(program, check).await? {
                self.was_right
                    .borrow_mut()
                    .sort_by_key(|other| other.case.puzzle != check.case.puzzle);
                return Ok(Screened::NoBetter);
            }
        }
        for (cured, check) in self.was_wrong.iter().enumerate() {
            if !self.passes(program, check).await? {
                return Ok(Screened::Better { cured, next: check.clone() });
            }
        }
        Ok(Screened::Clean)
    }
}
