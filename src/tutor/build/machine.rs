//! What a language may ask of a desktop in order to find its tools there.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::toolchain::{Compiler, System};
use crate::tutor::obstacle::Obstacle;

/// No source of a user's is involved, so nothing that this runs is confined.
pub trait Machine {
    fn system(&self) -> System;

    /// Wherever these programs are: on the `PATH`, or else where their installers put them.
    fn find_all(&self, names: &[&str]) -> Vec<PathBuf>;

    /// The lines that a tool answers with. It has the user's variables, as version managers need them.
    fn ask(&self, program: &Path, arguments: &[&str]) -> Result<Vec<String>, Obstacle>;

    fn is_file(&self, path: &Path) -> bool;

    /// The path with its links followed, or itself if it leads nowhere.
    fn resolve(&self, path: &Path) -> PathBuf;

    fn entries(&self, folder: &Path) -> Vec<PathBuf>;

    /// Returns whether the folder is now there.
    fn make_folder(&self, folder: &Path) -> bool;
}

/// A language's tools on a desktop, and all that they need under confinement.
#[derive(Default)]
pub struct Installation {
    /// The compiler or the interpreter itself, and not a version manager's stand-in for it.
    pub compiler: PathBuf,
    pub runtime: PathBuf,
    pub kind: Compiler,
    /// Other programs that these start.
    pub helpers: Vec<PathBuf>,
    /// Folders whose `bin`, `lib` and the like they read, besides those of the programs above.
    pub roots: Vec<PathBuf>,
    /// Whatever else they read.
    pub readable: Vec<PathBuf>,
    /// A folder that the compiler keeps between builds.
    pub cache: Option<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    /// Whether the path of the folder for temporary files has to be in ASCII.
    pub needs_ascii_temporary_folder: bool,
}

/// What a user types to get a tool.
pub struct InstallCommands {
    pub ubuntu: &'static str,
    pub macos: &'static str,
    pub windows: &'static str,
}

impl Installation {
    pub fn at(program: PathBuf) -> Installation {
        Installation { compiler: program.clone(), runtime: program, ..Installation::default() }
    }
}

impl dyn Machine + '_ {
    /// The first of these programs that is installed.
    pub fn find(
        &self,
        names: &[&'static str],
        install: &InstallCommands,
    ) -> Result<PathBuf, Obstacle> {
        self.find_all(names).into_iter().next().ok_or_else(|| self.missing(names[0], install))
    }

    pub fn missing(&self, tool: &'static str, install: &InstallCommands) -> Obstacle {
        let install = match self.system() {
            System::Windows => install.windows,
            System::MacOs => install.macos,
            System::Linux | System::Browser => install.ubuntu,
        };
        Obstacle::NoTool { tool, install }
    }

    /// The absolute paths among a tool's answers. Version managers add remarks of their own.
    pub fn ask_for_paths(
        &self,
        program: &Path,
        arguments: &[&str],
    ) -> Result<Vec<PathBuf>, Obstacle> {
        let answers = self.ask(program, arguments)?.into_iter().map(PathBuf::from);
        Ok(answers.filter(|path| path.is_absolute()).collect())
    }

    /// The program of this name in an installation's `bin`, if it is there.
    pub fn program_in(&self, root: &Path, name: &str) -> Option<PathBuf> {
        let program = root.join("bin").join(self.system().executable(name));
        self.is_file(&program).then_some(program)
    }
}
