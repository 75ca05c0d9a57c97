//! A system with no runner yet. `judge` points to WSL before it gets here.

use std::io;
use std::process::Command;

use super::{Limits, Run};

pub const SUPPORTED: bool = false;

pub struct Strays;

impl Strays {
    pub fn adopt() -> Strays {
        Strays
    }
}

pub fn run(_: Command, _: Limits, _: &dyn Fn() -> bool) -> io::Result<Run> {
    Err(io::ErrorKind::Unsupported.into())
}
