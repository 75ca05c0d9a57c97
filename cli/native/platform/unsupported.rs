//! A system with no runner yet. `judge` points to WSL before it gets here.

use std::io;
use std::path::Path;
use std::process::Command;

use ladderhop::tutor::judge::{Limits, Obstacle, Run};

use super::Setup;

pub const SUPPORTED: bool = false;

pub enum Process {}

impl Process {
    pub fn spawn(_: Command, _: Setup) -> io::Result<Process> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn finish(self, _: Limits, _: &dyn Fn() -> bool) -> Result<Run, Obstacle> {
        match self {}
    }

    pub fn await_reply(
        &mut self,
        _: Limits,
        _: &dyn Fn() -> bool,
        _: &dyn Fn(&[u8]) -> bool,
    ) -> Result<Run, Obstacle> {
        match *self {}
    }
}

pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Orphans {
        Orphans
    }
}

pub fn can_confine() -> bool {
    false
}

pub fn free_bytes(_: &Path) -> Option<u64> {
    None
}

pub fn unlock(_: &Path) {}
