//! Finding CPython or PyPy on a desktop.

use std::path::{Path, PathBuf};

use crate::tutor::build::{InstallCommands, Installation, Machine, System};
use crate::tutor::obstacle::Obstacle;
use crate::tutor::strings::contains_any;

const CPYTHON: InstallCommands = InstallCommands {
    ubuntu: "sudo apt install python3",
    macos: "brew install python",
    windows: "winget install Python.Python.3.14",
};
const PYPY: InstallCommands = InstallCommands {
    ubuntu: "sudo apt install pypy3",
    macos: "brew install pypy3",
    windows: "scoop install pypy3",
};
const WHERE: &str = "import site, sys; \
    print(sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix, *sys.path, sep='\\n')";

pub fn cpython(machine: &dyn Machine) -> Result<Installation, Obstacle> {
    let names: &[&str] = match machine.system() {
        // There `python` is the one that an environment provides, and `python3` seldom a real one.
        System::Windows => &["python", "py", "python3"],
        _ => &["python3", "python"],
    };
    first_that_answers(machine, names, &CPYTHON)
}

pub fn pypy(machine: &dyn Machine) -> Result<Installation, Obstacle> {
    first_that_answers(machine, &["pypy3"], &PYPY)
}

/// Others may be a Python 2, a version manager's stand-in for a Python that is not chosen, or the
/// stub with which Windows advertises its store.
fn first_that_answers(
    machine: &dyn Machine,
    names: &[&'static str],
    install: &InstallCommands,
) -> Result<Installation, Obstacle> {
    let mut first_failure = None;
    for found in machine.find_all(names) {
        match machine.ask_for_paths(&found, &["-X", "utf8", "-c", WHERE]) {
            Ok(answers) => return Ok(installation(found, &answers)),
            Err(Obstacle::Interrupted) => return Err(Obstacle::Interrupted),
            Err(_) if is_the_stores_stub(&found) => {}
            Err(obstacle) => first_failure = first_failure.or(Some(obstacle)),
        }
    }
    Err(first_failure.unwrap_or_else(|| machine.missing(names[0], install)))
}

fn is_the_stores_stub(program: &Path) -> bool {
    program.parent().is_some_and(|folder| folder.ends_with("WindowsApps"))
}

fn installation(found: PathBuf, answers: &[PathBuf]) -> Installation {
    let [executable, user_base, prefix, base_prefix, packages @ ..] = answers else {
        return Installation::at(found);
    };
    // A project that is installed for editing is on the path too, and may hold anything.
    let is_installed = |folder: &&PathBuf| {
        contains_any(&folder.to_string_lossy(), &["/lib/python", "/lib64/python", "/lib/pypy"])
    };
    Installation {
        roots: vec![prefix.clone(), base_prefix.clone()],
        readable: packages.iter().filter(is_installed).cloned().collect(),
        variables: vec![
            ("PYTHONUSERBASE", user_base.into()),
            ("PYTHONUTF8", "1".into()),
            ("PYTHONHASHSEED", "0".into()),
        ],
        ..Installation::at(executable.clone())
    }
}
