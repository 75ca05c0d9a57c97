//! Watching a program's run on one input: probes are built into a copy, and the puzzle reads what
//! they tell.

mod observer;
mod pointers;
mod second_look;
mod witness;

pub use observer::{Seen, observe};
pub use pointers::add_pointers;
pub use second_look::quietened;
