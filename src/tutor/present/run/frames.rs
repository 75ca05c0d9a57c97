//! The kept steps of a run as frames, each of which says only what differs from the one before.

use std::rc::Rc;

use super::readings::reading;
use super::replay::{Call, Replay};
use super::selection::Selection;
use super::wording;
use crate::tutor::messages::{count, text};
use crate::tutor::puzzles::Puzzle;
use crate::tutor::puzzles::places::spot;
use crate::tutor::report::{Frame, Pose, Readout};
use crate::tutor::strings::{cut, grouped};
use crate::tutor::watch::{Event, Moment, Place, Recording, Step, Variable};

const VARIABLES: usize = 80;
const PRINTED_CHARACTERS: usize = 400;
/// Of what is printed in steps that are left out, this many of the last parts are kept.
const PARTS_IN_A_GAP: usize = 20;

/// `size` is the stage's.
pub fn frames<P: Puzzle>(
    source: &str,
    recording: &Recording,
    kept: &Selection,
    size: (usize, usize),
) -> Vec<Frame> {
    let (mut replay, mut screen) = (Replay::new(source), Screen::default());
    let mut moments = recording.moments.iter().peekable();
    let (mut frames, mut gap, mut unshown_moment) = (Vec::new(), Vec::new(), None);
    for (index, step) in recording.trace.steps.iter().enumerate() {
        replay.advance(step);
        while let Some(moment) = moments.next_if(|moment| moment.step <= index) {
            unshown_moment = Some(moment);
        }
        if !kept.has(index) {
            gap.push(step);
            continue;
        }
        frames.extend(left_out(&std::mem::take(&mut gap)));
        let event = wording::event(&step.event, &replay).or_else(|| wording::prints(&step.printed));
        frames.push(Frame {
            step: index + 1,
            line: step.line,
            words: event.unwrap_or_else(|| text!("watch.event.statement")),
            test: if let Event::Test(outcome) = step.event { Some(outcome) } else { None },
            stack: screen.stack(&replay),
            variables: screen.variables(&replay, size),
            printed: printed(step).into_iter().collect(),
            pose: unshown_moment.take().map(|moment| screen.pose::<P>(moment)),
        });
    }
    frames.extend(left_out(&gap));
    frames
}

fn printed(step: &Step) -> Option<(usize, String)> {
    (!step.printed.is_empty()).then(|| (step.line, cut(&step.printed, PRINTED_CHARACTERS)))
}

/// The frame that stands for these steps.
fn left_out(steps: &[&Step]) -> Option<Frame> {
    if steps.is_empty() {
        return None;
    }
    let mut parts: Vec<_> = steps.iter().filter_map(|step| printed(step)).collect();
    if parts.len() > PARTS_IN_A_GAP {
        parts.splice(..parts.len() - PARTS_IN_A_GAP, [(0, text!("watch.output_left_out"))]);
    }
    let words = text!("watch.gap", steps = count("step", grouped(steps.len() as u64)));
    Some(Frame { words, printed: parts, ..Frame::default() })
}

/// What the frames so far have put on the screen.
#[derive(Default)]
struct Screen {
    calls: Vec<Rc<Call>>,
    variables: Vec<(Rc<str>, Variable)>,
    held: Vec<Place>,
}

impl Screen {
    fn stack(&mut self, replay: &Replay) -> (usize, Vec<String>) {
        let pairs = self.calls.iter().zip(&replay.calls);
        let kept = pairs.take_while(|(shown, call)| Rc::ptr_eq(shown, call)).count();
        self.calls.splice(kept.., replay.calls[kept..].iter().cloned());
        (kept, replay.calls[kept..].iter().map(|call| wording::call(call)).collect())
    }

    fn variables(
        &mut self,
        replay: &Replay,
        size: (usize, usize),
    ) -> Vec<(Rc<str>, Option<Readout>)> {
        let now = &replay.variables[replay.variables.len().saturating_sub(VARIABLES)..];
        let before = std::mem::replace(&mut self.variables, now.to_vec());
        let gone = before.iter().filter(|(name, _)| now.iter().all(|(other, _)| other != name));
        let mut changes: Vec<_> = gone.map(|(name, _)| (name.clone(), None)).collect();
        for (name, variable) in now {
            let is_shown = before.iter().any(|(other, old)| {
                other == name
                    && old.is_local == variable.is_local
                    && Rc::ptr_eq(&old.value, &variable.value)
            });
            if !is_shown {
                changes.push((name.clone(), Some(reading(variable, replay.news_of(name), size))));
            }
        }
        changes
    }

    fn pose<P: Puzzle>(&mut self, moment: &Moment) -> Pose {
        let kept = self.held.iter().zip(&moment.held).take_while(|(old, new)| old == new).count();
        self.held.clone_from(&moment.held);
        Pose {
            held: (kept, moment.held[kept..].iter().copied().map(spot).collect()),
            target: moment.target.map(spot),
            words: P::describe(moment),
        }
    }
}
