//! The host that runs programs as processes.

mod build;
mod finder;
mod host;
mod lanes;
mod launch;
pub mod platform;
mod scratch;
mod tools;
mod warm;
mod workspace;

pub use finder::ToolCache;
pub use host::{Native, Program};
