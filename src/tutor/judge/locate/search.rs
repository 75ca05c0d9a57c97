//! The search for one small edit, or two, with which the program passes. Variants are screened on
//! cheap cases, where nearly all fail at once; the rare survivor has then to be proven.

use std::cell::RefCell;
use std::pin::pin;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::proof::{Proof, prove};
use super::survey::Survey;
use crate::tutor::judge::host::{Host, Obstacle, Progress, Purpose};
use crate::tutor::judge::trials::{Trials, try_case};
use crate::tutor::judge::verdict::Trial;
use crate::tutor::judge::{Compiled, Plan};
use crate::tutor::messages::message;
use crate::tutor::puzzles::{self, Case, Puzzle};
use crate::tutor::source::{Edit, Rank};

/// Variants that are built together. The first batches are small, as they hold the likeliest.
const BATCHES: [usize; 2] = [70, 200];
/// How many half-cures get a second edit.
const HALF_CURES: usize = 2;

pub struct Repair {
    pub edits: Vec<Edit>,
    /// How many cases of the suite the edited program passed.
    pub cases: usize,
    /// Whether it then ran out of time on a case that was too slow before the edit as well.
    pub is_still_slow: bool,
}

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
    trials: &'a Trials<'a, H, P>,
    compiled: Compiled<'a>,
    plan: &'a Plan<P>,
    survey: &'a Survey<P>,
    /// What an edit must not spoil. A case that has just refuted one variant is tried first.
    was_right: RefCell<Vec<Check<P>>>,
    was_wrong: Vec<Check<P>>,
    /// False if the host's cheap variants cannot stand in for this program.
    uses_variants: bool,
    half_cures: Vec<HalfCure<P>>,
}

/// Edits on the line that the other evidence is `near` are tried early.
pub async fn search<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    compiled: Compiled<'_>,
    plan: &Plan<P>,
    survey: &Survey<P>,
    failure: &Trial<P>,
    near: Option<usize>,
) -> Result<Option<Repair>, Obstacle> {
    let (mut edits, text) = (compiled.copy.edits(), &compiled.copy.source.text);
    if edits.is_empty() {
        return Ok(None);
    }
    let distance = |edit: &Edit| near.map(|near| edit.line(text).abs_diff(near));
    edits.sort_by_cached_key(|(rank, edit)| (*rank, distance(edit)));
    let (likely, unlikely): (Vec<_>, Vec<_>) = edits
        .into_iter()
        .partition(|(rank, edit)| *rank < Rank::AnyOffset || distance(edit) == Some(0));
    let tiers =
        [likely, unlikely].map(|tier| tier.into_iter().map(|(_, edit)| edit).collect::<Vec<_>>());

    let mut search = EditSearch::new(trials, compiled, plan, survey);
    // An edit can pass every cheap case by switching the memo off, if there was one.
    if let Some(stress) = puzzles::stress_case(plan.suite()).filter(|_| P::STRESS_IS_BRIEF) {
        let check = Check { case: stress.clone(), patience: survey.patience(stress) };
        let before = trials.fresh(stress.clone(), trials.limits.capped(check.patience)).await?;
        search.was_wrong.extend((!before.is_unfinished()).then_some(check));
    }
    let ran_for = if failure.is_unfinished() { Duration::ZERO } else { failure.cpu };
    let target = Check {
        case: failure.case.clone(),
        patience: survey.patience(&failure.case) + 3 * ran_for,
    };
    for tier in &tiers {
        if let Some(repair) = search.try_edits(None, tier, &target).await? {
            return Ok(Some(repair));
        }
        let mut half_cures = std::mem::take(&mut search.half_cures);
        half_cures.sort_by_key(|half| std::cmp::Reverse(half.cured));
        for half in half_cures.iter().take(HALF_CURES) {
            let others: Vec<Edit> = tiers[0]
                .iter()
                .filter(|edit| !edit.overlaps(&half.edit) && **edit != half.edit)
                .cloned()
                .collect();
            if let Some(repair) = search.try_edits(Some(&half.edit), &others, &half.next).await? {
                return Ok(Some(repair));
            }
        }
    }
    Ok(None)
}

impl<'a, H: Host, P: Puzzle> EditSearch<'a, H, P> {
    fn new(
        trials: &'a Trials<'a, H, P>,
        compiled: Compiled<'a>,
        plan: &'a Plan<P>,
        survey: &'a Survey<P>,
    ) -> Self {
        let check = |case: &Case<P>| Check { case: case.clone(), patience: survey.patience(case) };
        let passed = |case: &&Case<P>| {
            survey.trials.iter().any(|trial| trial.passed() && trial.case.puzzle == case.puzzle)
        };
        let (right, wrong): (Vec<_>, Vec<_>) =
            plan.suite().iter().filter(|case| case.is_cheap).partition(passed);
        let (was_right, was_wrong) = (
            RefCell::new(right.into_iter().map(check).collect()),
            wrong.into_iter().map(check).collect(),
        );
        EditSearch {
            trials,
            compiled,
            plan,
            survey,
            was_right,
            was_wrong,
            uses_variants: true,
            half_cures: Vec::new(),
        }
    }

    /// Tries each of the `edits`, along with the `first` if there is one.
    async fn try_edits(
        &mut self,
        first: Option<&Edit>,
        edits: &[Edit],
        target: &Check<P>,
    ) -> Result<Option<Repair>, Obstacle> {
        let with_first = |edit: &Edit| first.into_iter().chain([edit]).cloned().collect::<Vec<_>>();
        let (host, mut done) = (self.trials.host, 0);
        while done < edits.len() {
            let size =
                if self.uses_variants { BATCHES[usize::from(done > 0)] } else { 1 } * host.lanes();
            let batch = &edits[done..edits.len().min(done + size)];
            let Some(programs) = self.build(first, batch, target).await? else {
                self.uses_variants = false;
                continue;
            };
            let mut half_cures = Vec::new();
            {
                let screen = async |(edit, program): (_, Option<H::Program>)| match &program {
                    Some(built) => {
                        Ok::<_, Obstacle>((edit, self.screen(built, target).await?, program))
                    }
                    None => Ok((edit, Screened::NoBetter, None)),
                };
                let mut results = pin!(
                    stream::iter(batch.iter().zip(programs)).map(screen).buffered(4 * host.lanes())
                );
                while let Some((edit, screened, program)) = results.try_next().await? {
                    done += 1;
                    host.report(Progress {
                        doing: message!("progress.editing", tried = done, total = edits.len()),
                        done: done as f64 / edits.len() as f64,
                    });
                    let (cured, next) = match screened {
                        Screened::NoBetter => continue,
                        Screened::Better { cured, next } => (cured, next),
                        Screened::Clean => match prove(
                            self.trials,
                            self.compiled,
                            self.plan,
                            with_first(edit),
                            program,
                        )
                        .await?
                        {
                            Proof::Holds(repair) => return Ok(Some(repair)),
                            Proof::Undefined => continue,
                            Proof::Fails(case) => {
                                let next = Check { patience: self.survey.patience(&case), case };
                                self.was_right.borrow_mut().push(next.clone());
                                (self.was_wrong.len(), next)
                            }
                        },
                    };
                    half_cures.extend(first.is_none().then(|| HalfCure {
                        edit: edit.clone(),
                        cured,
                        next,
                    }));
                }
            }
            self.half_cures.extend(half_cures);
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
        let (host, copy) = (self.trials.host, self.compiled.copy);
        let unit = |edit: Option<&Edit>| {
            copy.unit(&first.into_iter().chain(edit).cloned().collect::<Vec<_>>())
        };
        if !self.uses_variants {
            let builds = stream::iter(batch).map(async |edit| {
                Ok(host.build(&unit(Some(edit)), Purpose::Edited).await?.program)
            });
            return builds.buffered(host.lanes()).try_collect().await.map(Some);
        }
        let texts = [None].into_iter().chain(batch.iter().map(Some)).map(|edit| unit(edit).text);
        let mut programs = host.build_variants(&unit(None), texts.collect()).await?;
        let Some(control) = programs.remove(0) else { return Ok(None) };
        let was_right: Vec<Check<P>> = self.was_right.borrow().iter().take(5).cloned().collect();
        let mut passes_any = was_right.is_empty();
        for check in &was_right {
            passes_any = passes_any || self.passes(&control, check).await?;
        }
        Ok((passes_any && !self.passes(&control, target).await?).then_some(programs))
    }

    async fn passes(&self, program: &H::Program, check: &Check<P>) -> Result<bool, Obstacle> {
        let limits = self.trials.impatient().capped(check.patience);
        Ok(try_case(self.trials.host, program, check.case.clone(), limits).await?.passed())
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
