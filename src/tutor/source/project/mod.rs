//! A program among other files: which one starts it, and which others it needs.

mod candidate;
mod choose;
mod kinds;
mod merits;
mod needs;
#[cfg(test)]
mod tests;
mod words;

pub use choose::{Chosen, choose};
pub use kinds::{is_wrapper, may_hold_code};
pub use needs::Neighbours;
