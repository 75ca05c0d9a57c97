//! The user's files: reading them, finding them, and writing beside them without losing any.

mod destination;
mod read;
mod walk;

use std::path::Path;

pub use destination::Destination;
pub use read::{load, or_stdin, read};
pub use walk::under;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
