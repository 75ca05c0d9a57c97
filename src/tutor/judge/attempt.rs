//! One run of a program on an input of its author's, with all that it printed.

use super::blame;
use super::builder::Builder;
use super::host::Host;
use super::prepare::{Prepared, prepare};
use super::run::Limits;
use super::settings::Settings;
use super::verdict::Trial;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::{Case, Puzzle};
use crate::tutor::source::Source;
use crate::tutor::strings::cut;
use crate::tutor::text_of;

const SHOWN_CHARACTERS: usize = 20_000;

pub enum Attempt<P> {
    /// With the compiler's text.
    Rejected(String),
    Ran {
        trial: Box<Trial<P>>,
        stdout: String,
        stderr: String,
    },
}

pub async fn attempt<H: Host, P: Puzzle>(
    host: &H,
    source: &Source,
    settings: &Settings<P>,
    puzzle: P,
) -> Result<Attempt<P>, Obstacle> {
    let builder = Builder::new(host, source.language).await?;
    let Prepared { compiled, program, .. } = prepare(host, builder, source, settings).await?;
    let Some(program) = program else {
        blame::check_refusal_counts(host, &compiled).await?;
        return Ok(Attempt::Rejected(compiled.errors()));
    };
    let limits = Limits::of(source.language, settings.time_scale);
    let run = host.run(&program, puzzle.to_string(), limits).await?;
    let stdout = cut(&text_of(run.stdout.clone()), SHOWN_CHARACTERS);
    let stderr = compiled.copy.with_own_name(&cut(&run.stderr, SHOWN_CHARACTERS));
    let trial = Trial::new(Case::new("own", puzzle), run);
    if !trial.passed() {
        blame::check_failures_count(&compiled)?;
    }
    Ok(Attempt::Ran { trial: Box::new(trial), stdout, stderr })
}
