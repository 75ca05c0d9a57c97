//! A source is built alone first. It gets a neighbour only when a build or a run shows the need.

use std::collections::VecDeque;

use super::{Prepared, SmallCases, last_words};
use crate::tutor::build::Purpose;
use crate::tutor::judge::builder::{Builder, Compilation};
use crate::tutor::judge::compiled::Compiled;
use crate::tutor::judge::host::Host;
use crate::tutor::judge::verdict::Trial;
use crate::tutor::languages::Imports;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::source::WorkingCopy;
use crate::tutor::source::project::Remedies;

/// Refusals after which nothing likely is left to add. A chain of needs may be of any length.
const MAX_DEAD_ENDS: usize = 6;

/// Adds helpers for what each refusal misses, and goes back on them if they lead nowhere. If nothing
/// builds, the refusal is that of the likeliest helpers, or of the source alone if it missed none.
pub async fn with_helpers<'a, H: Host>(
    host: &H,
    builder: Builder,
    alone: WorkingCopy<'a>,
) -> Result<Prepared<'a, H::Program>, Obstacle> {
    let mut latest = build(host, builder, alone.clone()).await?;
    let mut untried = VecDeque::new();
    let mut dead_ends: Vec<Prepared<H::Program>> = Vec::new();
    while latest.program.is_none() {
        let Remedies { likely, long_shots } = latest.compiled.copy.remedies(&latest.compiled.log);
        if likely.is_empty() {
            untried.extend(long_shots);
            dead_ends.push(latest);
        }
        likely.into_iter().rev().for_each(|additions| untried.push_front(additions));

        // The size of a file that may not be needed is no reason to give no verdict.
        let may_try = |copy: &WorkingCopy| dead_ends.is_empty() || copy.check_limits().is_ok();
        let mut copies = std::iter::from_fn(|| untried.pop_front()).map(|more| alone.with(more));
        match copies.find(may_try) {
            Some(copy) if dead_ends.len() < MAX_DEAD_ENDS => {
                latest = build(host, builder, copy).await?;
            }
            _ => return Ok(dead_ends.swap_remove(0)),
        }
    }
    if let Some(refused) = dead_ends.first() {
        latest.compiled.copy.note_helpers_dropped(&refused.compiled.copy);
    }
    Ok(latest)
}

/// A module is looked for only when the program runs. So one of the author's that is named like one
/// of the library's is taken if the program fails a small case without it, and does better with it.
pub async fn with_own_modules<'a, H: Host, P: Puzzle>(
    cases: &SmallCases<'_, H, P>,
    mut best: Prepared<'a, H::Program>,
) -> Result<Prepared<'a, H::Program>, Obstacle> {
    let are_modules = matches!(best.compiled.language().parts.imports, Imports::Modules(_));
    while are_modules && let Some(better) = with_one_more_module(cases, &best).await? {
        best = better;
    }
    Ok(best)
}

async fn with_one_more_module<'a, H: Host, P: Puzzle>(
    cases: &SmallCases<'_, H, P>,
    without: &Prepared<'a, H::Program>,
) -> Result<Option<Prepared<'a, H::Program>>, Obstacle> {
    let Some(before) = &without.program else { return Ok(None) };
    let namesakes = without.compiled.copy.with_each_namesake();
    for (name, copy) in namesakes.into_iter().filter(|(_, copy)| copy.check_limits().is_ok()) {
        let with = build(cases.host, without.compiled.builder, copy).await?;
        let Some(after) = &with.program else { continue };
        let blames_it = |trial: &Trial<P>| {
            last_words(&trial.stderr).is_some_and(|words| words.contains(&format!("'{name}'")))
        };
        let is_better = |before: &Trial<P>, after: &Trial<P>| {
            after.passed() || blames_it(before) && !blames_it(after)
        };
        if cases.show_better([before, after], is_better).await? {
            return Ok(Some(with));
        }
    }
    Ok(None)
}

async fn build<'a, H: Host>(
    host: &H,
    builder: Builder,
    copy: WorkingCopy<'a>,
) -> Result<Prepared<'a, H::Program>, Obstacle> {
    copy.check_limits()?;
    let Compilation { program, log } = builder.build(host, &copy.unit(), Purpose::Verdict).await?;
    Ok(Prepared { compiled: Compiled { copy, builder, log }, program, warm: None })
}
