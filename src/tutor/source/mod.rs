//! A learner's source, and the copy of it that is built.

mod includes;
mod outline;
mod paths;
pub mod project;
mod saved;
mod siblings;
#[cfg(test)]
mod tests;
mod working_copy;

pub use saved::{MAX_SOURCE_BYTES, Source};
pub use working_copy::{Redirected, WorkingCopy};
