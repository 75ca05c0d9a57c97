//! The whole numbers that a program holds, each on its own or as a part of a small record.

use std::rc::Rc;

use super::trace::Value;
use super::traced::Traced;

/// A row, a column and one or two counts.
const MAX_PARTS: usize = 4;

/// A place in the program where a number is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number {
    /// The site of the function in which this name means it.
    pub function: Option<usize>,
    pub name: Rc<str>,
    part: Option<usize>,
}

impl Number {
    /// Those that the step's statement names, or for a call, its parameters.
    pub fn named_at(run: &Traced, step: usize) -> Vec<Number> {
        let named =
            run.histories().filter(|(name, _)| !name.contains('.') && run.site(step).names(name));
        let mut numbers = Vec::new();
        for (name, _) in named {
            let parts = [None].into_iter().chain((0..MAX_PARTS).map(Some));
            let function = run.function(step);
            let all = parts.map(|part| Number { function, name: Rc::clone(name), part });
            numbers.extend(all.filter(|number| number.at(run, step).is_some()));
        }
        numbers
    }

    /// As this step starts.
    pub fn at(&self, run: &Traced, step: usize) -> Option<i64> {
        let value = run.value(&self.name, step).filter(|_| run.function(step) == self.function)?;
        match (self.part, value) {
            (None, value) => value.as_i64(),
            (Some(part), Value::Array(items)) if items.len() <= MAX_PARTS => {
                items.get(part)?.as_i64()
            }
            (Some(part), Value::Object(fields)) => fields.values().nth(part)?.as_i64(),
            _ => None,
        }
    }
}

/// Truth counts as 1, and a letter as its code.
pub fn integer(value: &Value) -> Option<i64> {
    match value {
        Value::Bool(truth) => Some(i64::from(*truth)),
        Value::String(text) if text.len() == 1 => Some(i64::from(text.as_bytes()[0])),
        _ => value.as_i64(),
    }
}
