//! Steps, calls and values in a few words.

use std::rc::Rc;

use super::replay::{Call, News, Replay};
use crate::tutor::messages::{list, text};
use crate::tutor::strings::cut;
use crate::tutor::watch::{Event, Value};

const VALUE_CHARACTERS: usize = 40;
const NAME_CHARACTERS: usize = 40;
const PRINTED_CHARACTERS: usize = 100;
const SMALL_ITEMS: usize = 3;
const ITEMS: usize = 12;
const ARGUMENTS: usize = 6;
const CHANGED_CELLS: usize = 3;

/// What ends a sequence that was cut short.
pub const MORE: &str = "…";

pub fn name(name: &str) -> String {
    cut(name, NAME_CHARACTERS)
}

/// One value, or a few numbers, as in a pair of coordinates.
fn is_small(value: &Value) -> bool {
    let is_short =
        |items: &Vec<Value>| items.len() <= SMALL_ITEMS && items.iter().all(Value::is_number);
    value.as_array().map_or(!value.is_object(), is_short)
}

pub fn brief(value: &Value) -> String {
    let field = |(key, value): (&String, &Value)| format!("{key}: {}", brief(value));
    let whole = match value {
        Value::String(text) if text == MORE => text.clone(),
        Value::Array(items) => format!("[{}]", list(items.iter().map(brief), ", ", ITEMS)),
        Value::Object(fields) => format!("{{{}}}", list(fields.iter().map(field), ", ", ITEMS)),
        _ => value.to_string(),
    };
    cut(&whole, VALUE_CHARACTERS)
}

/// Such as `dfs(r=0, c=5)`. A table has only its name.
pub fn call(call: &Call) -> String {
    let argument = |(key, value): &(Rc<str>, Rc<Value>)| {
        if is_small(value) { format!("{}={}", name(key), brief(value)) } else { name(key) }
    };
    format!(
        "{}({})",
        name(&call.function),
        list(call.arguments.iter().map(argument), ", ", ARGUMENTS)
    )
}

/// What happens in the step that has just been played, besides that its line runs.
pub fn event(event: &Event, replay: &Replay) -> Option<String> {
    let running = || replay.calls.last().map(|running| call(running)).unwrap_or_default();
    Some(match event {
        Event::Statement => return None,
        Event::Test(true) => text!("watch.event.is_true"),
        Event::Test(false) => text!("watch.event.is_false"),
        Event::Call(_) => text!("watch.event.call", call = running()),
        Event::Return(None) => text!("watch.event.end", call = running()),
        Event::Return(Some(value)) => {
            text!("watch.event.return", call = running(), value = brief(value))
        }
    })
}

pub fn prints(printed: &str) -> Option<String> {
    let text = Value::from(cut(printed, PRINTED_CHARACTERS));
    (!printed.is_empty()).then(|| text!("watch.event.prints", text = text))
}

/// Such as `seen[0][5] = true`, or the whole value where more than a few cells have changed.
pub fn news(news: &News) -> String {
    let mut cells = Vec::new();
    if let Some(before) = news.before.as_ref().filter(|_| !is_small(&news.now)) {
        differences(name(&news.name), before, &news.now, &mut cells);
    }
    match cells.len() {
        1..=CHANGED_CELLS => cells.join(", "),
        _ => format!("{} = {}", name(&news.name), brief(&news.now)),
    }
}

fn differences(path: String, before: &Value, now: &Value, found: &mut Vec<String>) {
    match (before, now) {
        _ if before == now => {}
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (before, now)) in old.iter().zip(new).enumerate() {
                differences(format!("{path}[{index}]"), before, now, found);
            }
        }
        _ => found.push(format!("{path} = {}", brief(now))),
    }
}
