//! Starting a program or a compiler: in which folder, with which variables, and how confined.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use ladderhop::tutor::judge::FILES_LIMIT;
use ladderhop::tutor::obstacle::Obstacle;

use super::platform::{Confinement, Process, Setup, toolchains};
use super::scratch::Scratch;
use super::tools::Tools;

/// Processes and threads, all told, that a program may have at once.
const MOST_TASKS: usize = 128;

/// Where and under what policy one submission runs.
pub struct Workspace {
    pub scratch: Scratch,
    pub confines: bool,
}

impl Workspace {
    /// A command that works in this folder, and sees none of the user's variables: there are too
    /// many that change what a runtime does.
    pub fn command(&self, words: &[OsString], tools: &Tools, folder: &Path) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(folder).env_clear();
        command.envs(toolchains::variables(&tools.compiler, folder)).env("LC_ALL", "C.UTF-8");
        command.envs(tools.variables.iter().map(|(name, value)| (name, value)));
        command
    }

    /// It may read its toolchain and what has been built of it, and write this one folder.
    pub fn confinement(&self, tools: &Tools, folder: &Path) -> Option<Confinement> {
        self.confines.then(|| Confinement {
            readable: tools.readable.iter().cloned().chain([self.scratch.builds()]).collect(),
            folder: folder.to_owned(),
            cache: None,
            most_bytes: FILES_LIMIT,
            most_tasks: MOST_TASKS,
        })
    }

    pub fn spawn(&self, command: Command, setup: Setup) -> Result<Process, Obstacle> {
        let program = PathBuf::from(command.get_program());
        Process::spawn(command, setup).map_err(|error| self.scratch.starting(&program, &error))
    }
}
