//! Showing a program's own run.

use super::builder::Builder;
use super::host::Host;
use super::judgement::{Judgement, Watched};
use super::prepare::prepare;
use super::run::Limits;
use super::settings::Settings;
use super::trials::try_case;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::{Case, Puzzle};
use crate::tutor::source::Source;

pub enum Viewing<P> {
    /// It could not be run, and this says why.
    Refused(Box<Judgement<P>>),
    Shown {
        watched: Box<Watched<P>>,
        /// Whether the judge found no counterexample, so that the input is the puzzle's example.
        is_example: bool,
    },
}

/// Watches the program on this input, or else on the counterexample that the judge finds.
pub async fn watch<H: Host, P: Puzzle>(
    host: &H,
    source: &Source,
    settings: &Settings<P>,
    input: Option<P>,
) -> Viewing<P> {
    let shown = async {
        let builder = Builder::new(host, source.language).await?;
        let program = prepare(host, builder, source, settings).await?.program;
        let case = input.map_or_else(|| settings.suite()[0].clone(), |it| Case::new("own", it));
        let limits = Limits::of(source.language, settings.time_scale);
        let trial = try_case(host, &program.ok_or(Obstacle::Interrupted)?, case, limits).await?;
        let source = source.text.clone();
        let watched = Box::new(Watched { trial, source, observed: None, recording: None });
        Ok(Viewing::Shown { watched, is_example: false })
    };
    shown.await.unwrap_or_else(|it| Viewing::Refused(Box::new(Judgement::unjudged(it))))
}
