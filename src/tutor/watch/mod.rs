//! What a program did on one input, and where that first leaves the truth. The puzzles read their
//! own part out of a trace; what holds for both is here.

mod observation;
mod trace;

pub use observation::{Kind, Method, Moment, Observation, Place, Recording};
pub use trace::{Change, Event, Step, Trace, Value, Variable};
