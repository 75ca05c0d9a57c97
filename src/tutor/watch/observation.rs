//! What was seen in a run, in the puzzle's own terms.

use super::trace::Trace;
use crate::tutor::messages::{Message, message};

/// Where a program's run first leaves the truth.
#[derive(Clone)]
pub struct Observation {
    pub kind: Kind,
    /// The cells or the rungs that it is about.
    pub places: Vec<Place>,
    pub line: Option<usize>,
    /// The step of the recording at which it happens.
    pub step: Option<usize>,
    /// Its `who` is still to be filled in.
    pub(crate) message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Misread,
    ExtraOutput,
    Slow,
    Crash,
    NeverTried,
    Rejected,
    Accepted,
    Lost,
    IllegalJump,
    MissedJump,
    FalseLoop,
    MissedLoop,
    WrongCount,
}

/// A cell, or a rung with its gap for a column. Both count from 1, as the puzzle does, and a
/// program's mistake may put them outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub row: i64,
    pub col: i64,
}

/// How a program goes from one cell or rung to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Recursion,
    /// With a queue, a stack of its own, or sweeps over a table.
    Loop,
}

/// A run, with what it means on the ladder or the board.
#[derive(Clone)]
pub struct Recording {
    pub trace: Trace,
    /// In order. There are none if the program's rungs or coin were not recognised.
    pub moments: Vec<Moment>,
    pub method: Method,
}

/// A step at which the program places or removes a rung, or looks at a jump.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub step: usize,
    /// The rungs that it has added, or the cells of the route that it is on, from the start.
    pub held: Vec<Place>,
    /// Where the jump from the last of those cells lands.
    pub target: Option<Place>,
}

impl Observation {
    /// It names the line, if that is to be told.
    pub fn sentence(&self) -> Message {
        let who = match self.line {
            Some(line) => message!("observed.line", line = line),
            None => message!("observed.program"),
        };
        self.message.clone().with("who", who)
    }
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Kind::Misread => "misread",
            Kind::ExtraOutput => "extra_output",
            Kind::Slow => "slow",
            Kind::Crash => "crash",
            Kind::NeverTried => "never_tried",
            Kind::Rejected => "rejected",
            Kind::Accepted => "accepted",
            Kind::Lost => "lost",
            Kind::IllegalJump => "illegal_jump",
            Kind::MissedJump => "missed_jump",
            Kind::FalseLoop => "false_loop",
            Kind::MissedLoop => "missed_loop",
            Kind::WrongCount => "wrong_count",
        }
    }
}
