//! A program's own run, step by step: to play on a page, to read in a terminal, or as JSON.

mod account;
mod frames;
mod json;
mod playback;
mod readings;
mod replay;
mod selection;
mod shown;
#[cfg(test)]
mod tests;
mod wording;

pub use playback::{PAGE_BYTES, recording_of, room_beside, viewer};
pub use shown::Shown;
