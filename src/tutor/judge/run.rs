//! One run of a program: its limits, and how it ended.

use std::time::Duration;

use crate::tutor::languages::Language;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    /// How long it may spend not even trying to run. Waiting for a busy CPU does not count.
    pub idle: Duration,
    /// Resident bytes.
    pub memory: u64,
}

pub const OUTPUT_LIMIT: usize = 8 << 20;
/// The bytes that a run may keep in its folder.
pub const FILES_LIMIT: u64 = 64 << 20;

impl Limits {
    pub const fn new(cpu: Duration, memory: u64) -> Limits {
        Limits { cpu, idle: cpu.saturating_mul(2), memory }
    }

    pub fn of(language: &Language, time_scale: f64) -> Limits {
        let cpu = Duration::from_secs(language.seconds).mul_f64(time_scale);
        Limits::new(cpu, language.megabytes << 20)
    }

    pub fn capped(self, cpu: Duration) -> Limits {
        Limits::new(cpu.min(self.cpu), self.memory)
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
