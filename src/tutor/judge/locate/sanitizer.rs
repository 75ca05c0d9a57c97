//! Running C and C++ under the sanitizers, and putting their reports in plain words.

use std::pin::pin;

use futures_util::TryStreamExt;

use crate::tutor::judge::Compiled;
use crate::tutor::judge::host::{Host, Limits, Obstacle, Purpose};
use crate::tutor::judge::judgement::{Evidence, Pointer};
use crate::tutor::judge::logs::{self, regex};
use crate::tutor::judge::trials::Trials;
use crate::tutor::judge::verdict::{Trial, Verdict};
use crate::tutor::messages::message;
use crate::tutor::puzzles::{Case, Puzzle};
use crate::tutor::source::{Edit, Source, c};

pub struct Sanitized<'a, H: Host, P> {
    trials: Trials<'a, H, P>,
    compiled: Compiled<'a>,
    /// The first variable that the compiler suspects of being read before it is set. Such a
    /// warning is often false, so this build gives the variable a value that would show.
    poisoned: Option<Pointer>,
}

impl<'a, H: Host, P: Puzzle> Sanitized<'a, H, P> {
    /// `None` for another language, or where the sanitizers' runtime is missing.
    pub async fn build(
        host: &'a H,
        compiled: Compiled<'a>,
        edits: &[Edit],
        limits: Limits,
    ) -> Result<Option<Self>, Obstacle> {
        let (source, file) = (compiled.copy.source, regex_lite::escape(compiled.copy.file()));
        if !source.toolchain.language().has_sanitizers {
            return Ok(None);
        }
        let warning =
            regex(&format!(r"(?m)^{file}:(\d+):\d+: warning: .*?[‘'](\w+)[’'].* uninitialized"));
        let poison = warning.captures_iter(compiled.log).take(10).find_map(|found| {
            let (name, edit) = (&found[2], c::poison(source, &found[2], found[1].parse().ok()?)?);
            let bytes = edit.bytes.start - name.len()..edit.bytes.start;
            let is_given_a_value = edits.iter().any(|fix| fix.bytes.end == edit.bytes.start);
            (!is_given_a_value).then(|| {
                (
                    Pointer::at(
                        source,
                        bytes,
                        Evidence::Compiler,
                        message!("fault.uninitialised", name = name),
                    ),
                    edit,
                )
            })
        });
        let (poisoned, poison): (Option<Pointer>, Option<Edit>) = poison.unzip();
        let unit = compiled.copy.unit(&edits.iter().cloned().chain(poison).collect::<Vec<_>>());
        let program = host.build(&unit, Purpose::Sanitizers).await?.program;
        Ok(program.map(|program| Sanitized {
            trials: Trials::new(host, limits, program, None),
            compiled,
            poisoned,
        }))
    }

    /// What goes wrong on the cheap cases, which the ordinary build passes. It may have no place.
    pub async fn first_report(
        &self,
        suite: &[Case<P>],
    ) -> Result<Option<Option<Pointer>>, Obstacle> {
        let cheap = suite.iter().filter(|case| case.is_cheap).cloned();
        let mut results = pin!(self.trials.each(cheap, |_| self.trials.impatient()));
        while let Some(trial) = results.try_next().await?.filter(|trial| !trial.is_unfinished()) {
            let report = self.report(&trial).filter(|pointer| pointer.evidence != Evidence::Crash);
            if report.is_some() || trial.verdict == Verdict::WrongAnswer {
                return Ok(Some(report.or(self.poisoned.clone())));
            }
        }
        Ok(None)
    }

    fn report(&self, trial: &Trial<P>) -> Option<Pointer> {
        let (source, file, said) =
            (self.compiled.copy.source, self.compiled.copy.file(), &trial.stderr);
        trial.crash()?;
        let start =
            regex(r"(?m)^.*(?:: runtime error: |ERROR: AddressSanitizer|[Aa]ssertion .* failed)")
                .find(said)?
                .start();
        let (said, first) = (&said[start..], said[start..].lines().next()?);
        let line = *logs::lines_named(said, file).first()?;
        let has = |words: &str| first.contains(words);
        if let Some(pointer) = bad_index(source, file, first) {
            return Some(pointer);
        }
        let (evidence, message) = match first.split_once(": runtime error: ") {
            _ if has("without returning a value") => {
                (Evidence::Sanitizer, message!("fault.no_return"))
            }
            _ if has("signed integer overflow") => {
                (Evidence::Sanitizer, message!("fault.overflow"))
            }
            _ if has("division by zero") => {
                (Evidence::Sanitizer, message!("fault.division_by_zero"))
            }
            _ if has("not a valid value for type 'bool'") => {
                (Evidence::Sanitizer, message!("fault.unset_bool"))
            }
            _ if has("insufficient space")
                || has("buffer-")
                || has("size()")
                || has("null pointer") =>
            {
                (Evidence::Sanitizer, message!("fault.outside_array"))
            }
            _ if has("empty()") => (Evidence::Sanitizer, message!("fault.empty_container")),
            _ if has("stack-overflow") => (Evidence::Crash, message!("fault.stack_overflow")),
            Some((_, words)) => (
                Evidence::Sanitizer,
                message!("fault.sanitizer_says", words = logs::cut(words, 120)),
            ),
            None if has("use-after") => (Evidence::Sanitizer, message!("fault.dangling")),
            None => (Evidence::Crash, message!("fault.crashed")),
        };
        let warned =
            warning(self.compiled).filter(|warned| warned.line == line || has("without returning"));
        Pointer::at_line(
            source,
            warned.as_ref().map_or(line, |warned| warned.line),
            warned.map_or(evidence, |_| Evidence::Compiler),
            message,
        )
    }
}

/// From `main.c:38:14: runtime error: index 31 out of bounds for type 'int [31][12]'`.
fn bad_index(source: &Source, file: &str, report: &str) -> Option<Pointer> {
    let pattern =
        r":(\d+):(\d+): runtime error: index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\](.*)'";
    let found = regex(&format!("{}{pattern}", regex_lite::escape(file))).captures(report)?;
    let (line, column): (usize, usize) = (found[1].parse().ok()?, found[2].parse().ok()?);
    let dimensions = found[5].matches('[').count() + 1;
    let (bytes, array) =
        c::subscript_at(source, source.line(line)?.start + column.checked_sub(1)?, dimensions)?;
    let (index, size) = (&found[3], found[4].parse::<u64>().ok()?);
    let key = if dimensions > 1 { "fault.index_of_row" } else { "fault.index_of_element" };
    let message =
        message!(key, array = array, index = index, size = size, last = size.saturating_sub(1));
    Some(Pointer::at(source, bytes, Evidence::Sanitizer, message))
        .filter(|pointer| pointer.line == line)
}

/// The compiler's first telling warning.
fn warning(compiled: Compiled) -> Option<Pointer> {
    let warnings = logs::telling_warnings(compiled.log)?;
    let first = warnings.lines().next()?;
    let message = message!("fault.compiler_says", words = first.split_once("warning: ")?.1);
    Pointer::at_line(
        compiled.copy.source,
        *logs::lines_named(first, compiled.copy.file()).first()?,
        Evidence::Compiler,
        message,
    )
}

/// What the checks find on the counterexample. A warning counts by itself only where they cannot
/// run, as the line that it is about may never be reached.
pub async fn on_failure<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    compiled: Option<Compiled<'_>>,
    failure: &Trial<P>,
) -> Result<Option<Pointer>, Obstacle> {
    let Some(compiled) = compiled else { return Ok(None) };
    let Some(sanitized) = Sanitized::build(trials.host, compiled, &[], trials.limits).await? else {
        return Ok(warning(compiled));
    };
    let trial = sanitized.trials.fresh(failure.case.clone(), trials.impatient()).await?;
    let has_changed = !trial.is_unfinished() && trial.got != failure.got;
    Ok(sanitized.report(&trial).or(sanitized.poisoned.filter(|_| has_changed)))
}
