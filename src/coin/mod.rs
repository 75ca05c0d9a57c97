//! The coin puzzle: the longest game of a coin that jumps across a board of digits.
//!
//! The coin starts top left. From digit X it jumps exactly X cells up, down, left or right. The
//! game ends when it lands in a hole or off the board, and that move counts.

pub(crate) mod model;
mod outcome;
mod parse;
mod search;
pub(crate) mod textbook;

pub use model::{Board, Cell, Move};
pub use outcome::{GameOutcome, ReplayError};

// Its name in the first releases, which programs may go on using.
#[doc(no_inline)]
pub use self::GameOutcome as Outcome;
