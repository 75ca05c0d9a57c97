//! A learner's source, and the copy of it that is built.

mod contents;
mod includes;
mod outline;
mod paths;
pub mod project;
mod saved;
mod siblings;
#[cfg(test)]
mod tests;
mod working_copy;

pub use contents::Contents;
pub use saved::{MAX_SOURCE_BYTES, Source, Unpatchable};
pub use working_copy::{Redirected, WorkingCopy};
