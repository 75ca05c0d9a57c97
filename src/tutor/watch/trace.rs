//! One run of a program, step by step, in the same form for every language.

use std::rc::Rc;

/// A sequence or a set is an array, and a map or a record is an object. An array that was cut short
/// ends in the text `…`.
pub use serde_json::Value;

#[derive(Clone, Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// Whether the run was stopped at the limit of steps or of bytes.
    pub is_cut: bool,
}

#[derive(Clone)]
pub struct Step {
    pub line: usize,
    pub event: Event,
    /// How many calls are under way. A call and its return count that call.
    pub depth: usize,
    /// How the variables in sight differ from those of the step before, as this one starts.
    pub changes: Vec<Change>,
    /// What the program wrote to standard output in this step.
    pub printed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The line is about to run.
    Statement,
    /// The condition of an `if` or of a loop came out like this.
    Test(bool),
    /// The function of this name starts.
    Call(Rc<str>),
    /// It ends, with this value if there is one that can be shown.
    Return(Option<Value>),
}

#[derive(Clone)]
pub struct Change {
    pub name: Rc<str>,
    /// `None` if it has gone out of sight.
    pub now: Option<Variable>,
}

#[derive(Clone)]
pub struct Variable {
    pub value: Rc<Value>,
    /// Whether it belongs to the call that is running.
    pub is_local: bool,
}

/// How a program goes from one cell or rung to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Recursion,
    /// With a queue, a stack of its own, or sweeps over a table.
    Loop,
}
