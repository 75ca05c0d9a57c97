//! The viewer's block, with as many steps as the page has room for.

use std::collections::BTreeSet;

use super::frames::frames;
use super::selection::Selection;
use crate::tutor::judge::Watched;
use crate::tutor::messages::text;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::puzzles::places::{listed, spot};
use crate::tutor::render::html;
use crate::tutor::report::{Block, Finding, Frame, Playback, Stage, Symbol};
use crate::tutor::strings::{cut, grouped};
use crate::tutor::watch::{Observation, Recording};

/// The most that the blocks of a page may take. With its styles and scripts, it stays under 3 MB.
pub const PAGE_BYTES: usize = 2_900_000;
/// Nobody steps through more, and the page finds each by playing those before it.
const MOST_STEPS: usize = 12_000;
const FEWEST_STEPS: usize = 8;
const LINE_CHARACTERS: usize = 300;
/// A longer source is shown only near the lines that ran.
const WHOLE_SOURCE_LINES: usize = 1000;
const CONTEXT_LINES: usize = 3;

/// What is left of `bytes` once these blocks are on the page.
pub fn room_beside(blocks: &[Block], bytes: usize) -> usize {
    bytes.saturating_sub(html::fragment(blocks).len())
}

/// The recording, if it has anything to show.
pub fn recording_of<P>(watched: &Watched<P>) -> Option<&Recording> {
    watched.recording.as_ref().filter(|recording| !recording.trace.steps.is_empty())
}

/// The step at which the run goes wrong.
pub fn focus<P>(watched: &Watched<P>) -> Option<usize> {
    let steps = recording_of(watched)?.trace.steps.len();
    watched.observed.as_ref()?.step.filter(|&step| step < steps)
}

/// The viewer and its notes, in at most `room` bytes of a page. `None` if there is no recording, or
/// if not even a few steps fit.
pub fn viewer<P: Puzzle>(watched: &Watched<P>, room: usize) -> Option<Vec<Block>> {
    let recording = recording_of(watched)?;
    let total = recording.trace.steps.len();
    let mut most = total.min(MOST_STEPS);
    loop {
        let kept = Selection::new(total, focus(watched), most);
        let mut blocks = vec![Block::Playback(Box::new(playback(watched, recording, &kept)))];
        blocks.extend(notes(recording, &kept).into_iter().map(Block::Text));
        let bytes = html::fragment(&blocks).len();
        if bytes <= room {
            return Some(blocks);
        } else if most <= FEWEST_STEPS {
            return None;
        }
        // The pictures take the same room however few the steps, so it aims low.
        most = ((most as f64 * 0.7 * room as f64 / bytes as f64) as usize).max(FEWEST_STEPS);
    }
}

fn playback<P: Puzzle>(watched: &Watched<P>, recording: &Recording, kept: &Selection) -> Playback {
    let stage = stage(watched, recording);
    let frames = frames::<P>(&watched.source, recording, kept, stage.drawing.size());
    let frame_of = |step: usize| frames.iter().position(|frame| frame.step == step + 1);
    let finding = |observed: &Observation| Finding {
        frame: focus(watched).and_then(frame_of),
        words: observed.sentence().local(),
        flagged: observed.places.iter().copied().map(spot).collect(),
    };
    Playback {
        finding: watched.observed.as_ref().map(finding),
        lines: lines(&watched.source, &frames),
        steps: recording.trace.steps.len(),
        stage,
        frames,
    }
}

fn stage<P: Puzzle>(watched: &Watched<P>, recording: &Recording) -> Stage {
    let case = &watched.trial.case;
    let mut stage = case.puzzle.stage();
    stage.truth.caption = text!("watch.truth", answer = case.answer);
    if recording.moments.is_empty() {
        stage.legend.clear();
    }
    if let Some(observed) = watched.observed.as_ref().filter(|it| !it.places.is_empty()) {
        let meaning = text!("watch.flag", places = listed(&observed.places));
        stage.legend.push((Symbol::Flag(P::PLACES), meaning));
    }
    stage
}

fn lines(source: &str, frames: &[Frame]) -> Vec<(usize, String)> {
    let is_whole = source.lines().count() <= WHOLE_SOURCE_LINES;
    let ran: BTreeSet<usize> = frames.iter().map(|frame| frame.line).collect();
    let is_near = |line: usize| {
        ran.range(line.saturating_sub(CONTEXT_LINES)..=line + CONTEXT_LINES).next().is_some()
    };
    let shown = (1..).zip(source.lines()).filter(|&(line, _)| is_whole || is_near(line));
    shown.map(|(line, text)| (line, cut(text, LINE_CHARACTERS))).collect()
}

fn notes(recording: &Recording, kept: &Selection) -> Vec<String> {
    let total = recording.trace.steps.len();
    let steps = grouped(total as u64);
    let notes = [
        (kept.count() < total).then(|| text!("watch.kept", total = &steps, kept = kept.worded())),
        recording.trace.is_cut.then(|| text!("watch.cut", total = &steps)),
        recording.moments.is_empty().then(|| text!("watch.no_moments")),
    ];
    notes.into_iter().flatten().collect()
}
