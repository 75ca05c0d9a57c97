//! What a program holds at each step, found by playing its trace from the start.

use std::collections::HashMap;
use std::rc::Rc;

use crate::tutor::watch::{Event, Step, Value, Variable};

const HEADING_WORDS: usize = 200;

type Values = HashMap<Rc<str>, Rc<Value>>;

#[derive(Default)]
pub struct Replay<'a> {
    /// Of the source.
    lines: Vec<&'a str>,
    /// In the order in which they came into sight.
    pub variables: Vec<(Rc<str>, Variable)>,
    /// The outermost first.
    pub calls: Vec<Rc<Call>>,
    /// What the latest step has really changed. A caller's variable that only comes back into sight
    /// is not among them.
    pub news: Vec<News>,
    /// The values last seen: of the locals at each depth, and of the other variables.
    locals: Vec<Values>,
    others: Values,
}

pub struct Call {
    pub function: Rc<str>,
    pub arguments: Vec<(Rc<str>, Rc<Value>)>,
}

pub struct News {
    pub name: Rc<str>,
    pub before: Option<Rc<Value>>,
    pub now: Rc<Value>,
}

impl<'a> Replay<'a> {
    pub fn new(source: &'a str) -> Self {
        Replay { lines: source.lines().collect(), ..Replay::default() }
    }

    /// The text of a step's line.
    pub fn code(&self, step: &Step) -> &'a str {
        self.lines.get(step.line.wrapping_sub(1)).map_or("", |line| line.trim())
    }

    pub fn advance(&mut self, step: &Step) {
        let is_call = matches!(step.event, Event::Call(_));
        let is_in_same_call = !is_call && self.locals.len() == step.depth + 1;
        let older_calls = step.depth.saturating_sub(usize::from(is_call));
        self.calls.truncate(older_calls);
        self.locals.truncate(older_calls + 1);
        self.locals.resize_with(step.depth + 1, Values::new);

        self.news.clear();
        for change in &step.changes {
            match &change.now {
                Some(variable) => self.set(&change.name, variable, step.depth),
                None => {
                    self.variables.retain(|(name, _)| *name != change.name);
                    if is_in_same_call {
                        self.locals[step.depth].remove(&change.name);
                    }
                }
            }
        }
        if let Event::Call(function) = &step.event {
            self.enter(function, step);
        }
    }

    pub fn news_of(&self, name: &str) -> Option<&News> {
        self.news.iter().find(|news| *news.name == *name)
    }

    fn set(&mut self, name: &Rc<str>, variable: &Variable, depth: usize) {
        let seen = if variable.is_local { &mut self.locals[depth] } else { &mut self.others };
        let mut before = seen.insert(name.clone(), variable.value.clone());
        match self.variables.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => {
                // An inner function sees its outer one's locals as variables that are not its own.
                if !variable.is_local && old.is_local && old.value == variable.value {
                    before = Some(old.value.clone());
                }
                *old = variable.clone();
            }
            None => self.variables.push((name.clone(), variable.clone())),
        }
        if before.as_ref() != Some(&variable.value) {
            self.news.push(News { name: name.clone(), before, now: variable.value.clone() });
        }
    }

    /// An argument that equals the caller's variable of that name is not among a step's changes.
    fn enter(&mut self, function: &Rc<str>, step: &Step) {
        let locals = self.variables.iter().filter(|(_, variable)| variable.is_local);
        let mut arguments: Vec<_> =
            locals.map(|(name, variable)| (name.clone(), variable.value.clone())).collect();
        // A trace does not say in which order they come, but the function's heading does.
        let words = self.code(step).split(|c: char| !c.is_alphanumeric() && c != '_');
        let words: Vec<&str> = words.take(HEADING_WORDS).collect();
        arguments.sort_by_key(|(name, _)| {
            words.iter().position(|word| *word == &**name).unwrap_or(usize::MAX)
        });
        self.locals[step.depth] = arguments.iter().cloned().collect();
        self.calls.push(Rc::new(Call { function: function.clone(), arguments }));
    }
}
