//! Getting a source to build and to read its input, changing no more than it needs.

use std::pin::pin;

use futures_util::future::try_join;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::builder::{Builder, Compilation};
use super::compiled::Compiled;
use super::host::Host;
use super::logs;
use super::run::Limits;
use super::settings::Settings;
use super::trials::try_case;
use super::verdict::Trial;
use crate::tutor::build::Purpose;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::source::{Redirected, Source, WorkingCopy};

pub struct Prepared<'a, Program> {
    pub compiled: Compiled<'a>,
    /// `None` if the compiler refused it.
    pub program: Option<Program>,
    /// The same program, built to start quickly.
    pub warm: Option<Program>,
}

/// For a source whose language was only recognised from its text. If it does not build in that
/// language and does in the one that looks like it, it is taken for that.
pub async fn settle_language(host: &impl Host, source: Source) -> Source {
    let Some(lookalike) = source.language.lookalike else { return source };
    let builds = async |source: &Source| {
        let builder = Builder::new(host, source.language).await.ok()?;
        let unit = WorkingCopy::of(source).unit();
        builder.build(host, &unit, Purpose::Verdict).await.ok()?.program
    };
    let other = source.renamed_for(lookalike);
    if builds(&source).await.is_none() && builds(&other).await.is_some() { other } else { source }
}

/// Local files give way to the standard streams only if the program then behaves differently: one
/// that opens them on its author's machine alone is left as it is.
pub async fn prepare<'a, H: Host, P: Puzzle>(
    host: &H,
    builder: Builder,
    source: &'a Source,
    settings: &Settings<P>,
) -> Result<Prepared<'a, H::Program>, Obstacle> {
    source.check_limits()?;
    let as_saved = WorkingCopy::of(source);
    let Some(Redirected { copy: redirected, is_sure }) = as_saved.redirected() else {
        let building = in_any_standard(host, builder, as_saved.clone());
        let (prepared, warm) = try_join(building, warm(host, builder, &as_saved)).await?;
        return Ok(Prepared { warm, ..prepared });
    };

    let (as_saved, redirected) = try_join(
        in_any_standard(host, builder, as_saved),
        in_any_standard(host, builder, redirected),
    )
    .await?;
    let is_needed = match (&as_saved.program, &redirected.program) {
        (Some(before), Some(after)) => {
            let limits = Limits::of(source.language, settings.time_scale);
            redirection_helps(host, [before, after], is_sure, settings, limits).await?
        }
        (None, Some(_)) => true,
        (_, None) => false,
    };
    let chosen = if is_needed { redirected } else { as_saved };
    Ok(Prepared { warm: warm(host, builder, &chosen.compiled.copy).await?, ..chosen })
}

async fn warm<H: Host>(
    host: &H,
    builder: Builder,
    copy: &WorkingCopy<'_>,
) -> Result<Option<H::Program>, Obstacle> {
    if !builder.language.starts_slowly {
        return Ok(None);
    }
    let unit = copy.unit();
    let texts = [unit.text.clone()];
    Ok(builder.build_variants(host, &unit, &texts, Purpose::Edited).await?.pop().flatten())
}

/// Whether the program fails a small case before the redirection, and does better after it. If the
/// redirection `is_sure` to be what the author meant, it is enough that it does something else.
async fn redirection_helps<H: Host, P: Puzzle>(
    host: &H,
    [before, after]: [&H::Program; 2],
    is_sure: bool,
    settings: &Settings<P>,
    limits: Limits,
) -> Result<bool, Obstacle> {
    // A program that reads nothing prints a constant, so the answers must differ.
    for answer in [-1, 1, 2] {
        let Some(case) = settings.suite().iter().find(|case| case.answer == answer) else {
            continue;
        };
        let run = |program| try_case(host, program, case.clone(), limits.capped(limits.cpu / 4));
        let (before, after) = try_join(run(before), run(after)).await?;
        if !before.passed() && (after.passed() || is_sure && !are_alike(&before, &after)) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn are_alike<P>(first: &Trial<P>, second: &Trial<P>) -> bool {
    // The indented lines are those of a stack.
    fn last_words(stderr: &str) -> Option<&str> {
        stderr.lines().rfind(|line| !line.starts_with([' ', '\t']))
    }
    first.end == second.end
        && first.got == second.got
        && last_words(&first.stderr) == last_words(&second.stderr)
}

/// Tries the usual standard, and then the others that the contest took.
async fn in_any_standard<'a, H: Host>(
    host: &H,
    builder: Builder,
    usual: WorkingCopy<'a>,
) -> Result<Prepared<'a, H::Program>, Obstacle> {
    let build = async |copy: WorkingCopy<'a>| {
        let Compilation { program, log } =
            builder.build(host, &copy.unit(), Purpose::Verdict).await?;
        Ok::<_, Obstacle>(Prepared {
            compiled: Compiled { copy, builder, log },
            program,
            warm: None,
        })
    };
    let mut first = build(usual.clone()).await?;
    if first.program.is_some() || !may_be_another_standard(&first.compiled) {
        return Ok(first);
    }
    let errors = |log: &str| log.matches("error").count();
    let others = stream::iter(usual.in_other_standards()).map(&build);
    let mut others = pin!(others.buffered(host.lanes()));
    while let Some(other) = others.try_next().await? {
        if other.program.is_some() {
            return Ok(other);
        }
        // The standard that the author meant finds less to complain of.
        let log = other.compiled.log;
        if log.contains(usual.file()) && errors(&log) < errors(&first.compiled.log) {
            first.compiled.log = log;
        }
    }
    Ok(first)
}

fn may_be_another_standard(refused: &Compiled) -> bool {
    let language = refused.language();
    let unit = refused.copy.unit();
    let job = refused.builder.job(&unit, Purpose::Verdict);
    // A compiler that had to be stopped names no line, and would only have to be stopped again.
    let errors = logs::first_errors(&refused.log);
    language.logs.first_line_named(&errors, &unit.file).is_some()
        && (language.recipe.doubts.may_be_another_standard)(&job, &refused.log)
}
