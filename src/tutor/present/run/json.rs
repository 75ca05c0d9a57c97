//! The steps of a run, for scripts.

use serde_json::{Map, Value, json};

use super::replay::Replay;
use super::selection::Selection;
use crate::tutor::watch::{Event, Step, Trace};

const MOST_STEPS: usize = 10_000;
const FEWEST_STEPS: usize = 8;
const MOST_BYTES: usize = 3_000_000;

/// The steps that are kept of a long run are those that a page would keep.
pub fn steps(trace: &Trace, focus: Option<usize>) -> Vec<Value> {
    let mut most = MOST_STEPS;
    loop {
        let kept = Selection::new(trace.steps.len(), focus, most);
        let room = if most > FEWEST_STEPS { MOST_BYTES } else { usize::MAX };
        match within(room, trace, &kept) {
            Some(steps) => return steps,
            None => most /= 2,
        }
    }
}

fn within(mut room: usize, trace: &Trace, kept: &Selection) -> Option<Vec<Value>> {
    let (mut replay, mut steps) = (Replay::default(), Vec::new());
    for (index, step) in trace.steps.iter().enumerate() {
        replay.advance(step);
        if kept.has(index) {
            let follows_a_gap = index > 0 && !kept.has(index - 1);
            let step = object(index, step, &replay, follows_a_gap);
            room = room.checked_sub(step.to_string().len() + 1)?;
            steps.push(step);
        }
    }
    Some(steps)
}

fn object(index: usize, step: &Step, replay: &Replay, follows_a_gap: bool) -> Value {
    let is_call = matches!(step.event, Event::Call(_));
    let changed = replay.variables.iter().filter(|(name, variable)| {
        follows_a_gap || is_call && variable.is_local || replay.news_of(name).is_some()
    });
    let changed: Map<String, Value> =
        changed.map(|(name, variable)| (name.to_string(), (*variable.value).clone())).collect();
    let (event, value) = match &step.event {
        Event::Statement => ("statement", Value::Null),
        Event::Test(outcome) => ("test", json!(outcome)),
        Event::Call(function) => ("call", json!(**function)),
        Event::Return(value) => ("return", json!(value)),
    };
    json!({
        "step": index + 1,
        "line": step.line,
        "event": event,
        "value": value,
        "depth": step.depth,
        "changed": changed,
        "printed": step.printed,
    })
}
