//! Running one process under limits. All that the host needs from an operating system is here.

#![cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "only Linux has a use for all of it")
)]

#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod system;

use std::io::PipeReader;
use std::path::PathBuf;
use std::time::Duration;

pub use system::{Orphans, Process, SUPPORTED, can_confine, free_bytes, unlock};

/// What is fixed when a process starts.
#[derive(Default)]
pub struct Setup {
    pub stack: Option<u64>,
    /// The kernel's own limit is set a little above this, in case the judge is killed.
    pub cpu: Option<Duration>,
    /// In place of the idle limit that goes with the CPU limit.
    pub idle: Option<Duration>,
    /// Whether standard error goes into standard output.
    pub merges_output: bool,
    /// A pipe whose path becomes the last argument.
    pub inbox: Option<PipeReader>,
    pub confinement: Option<Confinement>,
}

/// What a process may do, besides reading the system.
#[derive(Clone, PartialEq)]
pub struct Confinement {
    pub readable: Vec<PathBuf>,
    /// It may write here, up to `most_bytes`.
    pub folder: PathBuf,
    /// It may write here too.
    pub cache: Option<PathBuf>,
    pub most_bytes: u64,
    /// Processes and threads at once.
    pub most_tasks: usize,
}
