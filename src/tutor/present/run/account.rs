//! The few steps that lead up to the one that matters, for a terminal.

use super::replay::Replay;
use super::wording;
use crate::tutor::messages::{list, text};
use crate::tutor::puzzles::Puzzle;
use crate::tutor::report::{Block, ToldStep};
use crate::tutor::strings::{cut, grouped};
use crate::tutor::watch::{Event, Recording};

const STEPS: usize = 12;
const CHANGES: usize = 6;
const CHARACTERS: usize = 100;

/// Without a `focus`, they are the last steps.
pub fn account<P: Puzzle>(source: &str, recording: &Recording, focus: Option<usize>) -> Vec<Block> {
    let steps = &recording.trace.steps;
    let end = focus.map_or(steps.len(), |step| step + 1);
    let start = end.saturating_sub(STEPS);

    let (mut replay, mut told) = (Replay::new(source), Vec::new());
    steps[..start].iter().for_each(|step| replay.advance(step));
    for (index, step) in steps.iter().enumerate().take(end).skip(start) {
        replay.advance(step);
        // A call names its arguments itself.
        let is_call = matches!(step.event, Event::Call(_));
        let news = replay.news.iter().filter(|_| !is_call).map(wording::news);
        let moment = recording.moments.iter().rfind(|moment| moment.step == index);
        let remarks = [
            wording::event(&step.event, &replay),
            wording::prints(&step.printed),
            moment.map(P::describe).filter(|words| !words.is_empty()),
        ];
        let step = ToldStep {
            changes: list(news, ", ", CHANGES),
            line: step.line,
            code: cut(replay.code(step), CHARACTERS),
            remarks: remarks.into_iter().flatten().collect(),
            is_marked: focus == Some(index),
        };
        append(&mut told, step);
    }

    let [first, last, total] = [start + 1, end, steps.len()].map(|step| grouped(step as u64));
    let heading = match focus {
        Some(_) => text!("watch.lead_up", first = first, last = last, total = &total),
        None => text!("watch.last_steps", first = first, last = last, total = &total),
    };
    let cut = recording.trace.is_cut.then(|| Block::Text(text!("watch.cut", total = total)));
    [Block::Subheading(heading), Block::Steps(told)].into_iter().chain(cut).collect()
}

/// A test and what it guards often share a line, which must not seem to run twice.
fn append(told: &mut Vec<ToldStep>, step: ToldStep) {
    match told.last_mut().filter(|last| last.line == step.line && step.changes.is_empty()) {
        Some(last) => {
            last.remarks.extend(step.remarks);
            last.is_marked = step.is_marked;
        }
        None => told.push(step),
    }
}
