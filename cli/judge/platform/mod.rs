//! Running one process under limits. All that the judge needs from an operating system is here:
//! `SUPPORTED`, `run` and `Strays`.

#![cfg_attr(not(unix), allow(dead_code, reason = "only a runner uses all of it"))]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod native;
#[cfg(unix)]
mod processes;

use std::time::Duration;

pub use native::{SUPPORTED, Strays, run};

#[derive(Clone, Copy)]
pub struct Limits {
    /// The wall limit is twice this.
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Whether the stack may grow as far as the memory limit.
    pub large_stack: bool,
}

pub const OUTPUT_LIMIT: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Exited(i32),
    Signalled(i32),
    OverCpu,
    OverWall,
    OverMemory,
    OverOutput,
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// Only the last part, if there was a great deal.
    pub stderr: Vec<u8>,
    pub cpu: Duration,
    pub wall: Duration,
}
