//! One run of a program: its limits, and how it ended.

use std::time::Duration;

use crate::tutor::languages::Language;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

pub const OUTPUT_LIMIT: usize = 8 << 20;
/// The bytes that a run may keep in its folder.
pub const FILES_LIMIT: u64 = 64 << 20;

impl Limits {
    pub fn of(language: &Language, time_scale: f64) -> Limits {
        Limits {
            cpu: Duration::from_secs(language.seconds).mul_f64(time_scale),
            memory: language.megabytes << 20,
        }
    }

    /// How long a program may spend not even trying to run. Waiting for a busy CPU does not count.
    pub fn idle(self) -> Duration {
        2 * self.cpu
    }

    pub fn capped(self, cpu: Duration) -> Limits {
        Limits { cpu: cpu.min(self.cpu), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Exited(i32),
    /// In the system's own words.
    Crashed(String),
    OverCpu,
    Idle,
    OverMemory,
    OverOutput,
    OverFiles,
}

pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    /// Without its middle, if there was a great deal.
    pub stderr: String,
    pub cpu: Duration,
}
