//! What the tests of the whole program work with.

#![allow(dead_code, reason = "the quick tests and the long ones each use a part of it")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_ladderhop");

/// A folder of the user's, with a copy of `examples/` in it, and a folder for temporary files.
pub struct Desk(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for entry in walkdir::WalkDir::new("examples").into_iter().flatten() {
            if entry.file_type().is_file() {
                desk.write(entry.path(), std::fs::read(entry.path()).unwrap());
            }
        }
        std::fs::create_dir(desk.path(".tmp")).unwrap();
        desk
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn count_files(&self, folder: &str) -> usize {
        std::fs::read_dir(self.path(folder)).unwrap().count()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .envs(["TMPDIR", "TMP"].map(|name| (name, self.path(".tmp"))));
        command.env("LC_ALL", "C").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The program, with arguments split as a shell would.
    pub fn ladderhop(&self, arguments: &str) -> Command {
        let mut command = self.command(PROGRAM);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe("", arguments)
    }

    /// Runs with this input, in which `/` is a new line.
    pub fn pipe(&self, input: &str, arguments: &str) -> Ran {
        let mut child = self.ladderhop(arguments).spawn().unwrap();
        _ = child.stdin.take().unwrap().write_all(input.replace('/', "\n").as_bytes());
        let ran = Ran::from(child.wait_with_output().unwrap());
        assert_eq!(self.count_files(".tmp"), 0, "`{arguments}` left files behind");
        ran
    }
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Ran {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|s| String::from_utf8(s).unwrap());
        Ran { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, status: i32) -> Ran {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn refuses(self, cause: &str) {
        assert!(self.stderr.contains(cause), "no `{cause}` in: {}", self.stderr);
        assert_eq!(self.exits(2).stdout, "");
    }

    pub fn json(&self) -> Value {
        self.json_lines().remove(0)
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A learner's program from the test data.
pub fn program(name: &str) -> String {
    std::fs::read_to_string(Path::new("tests/data/programs").join(name)).unwrap()
}

/// If something is not possible here, says so past the test harness's capture.
pub fn can(what: &str, is_possible: bool) -> bool {
    if !is_possible {
        assert!(std::env::var_os("LADDERHOP_SKIP_NOTHING").is_none(), "cannot {what}");
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        _ = writeln!(std::io::stderr(), "SKIPPED in {test}: cannot {what}");
    }
    is_possible
}

/// The compiler or interpreter that a source of this name needs.
pub fn tool_for(file: &str) -> &'static str {
    [
        (".py", "python3"),
        (".java", "javac"),
        (".js", "node"),
        (".go", "go"),
        (".rs", "rustc"),
        (".kt", "kotlinc"),
    ]
    .into_iter()
    .find(|(extension, _)| file.ends_with(extension))
    .map_or("g++", |(_, tool)| tool)
}

pub fn has(tool: &str) -> bool {
    can(&format!("find `{tool}`"), which::which(tool).is_ok())
}

/// A `PATH` that starts with the newest GCC, JDK and Go, which CI installs beside Debian's.
#[cfg(target_os = "linux")]
pub fn newest_tools() -> Option<String> {
    let folder = std::env::var("LADDERHOP_NEWEST_TOOLS").ok();
    can("find LADDERHOP_NEWEST_TOOLS", folder.is_some());
    Some(format!("{}:{}", folder?, std::env::var("PATH").unwrap()))
}

pub trait Changed {
    /// With `new` for each `old`. There has to be one, or the test would not try what it says.
    fn changed(&self, old: &str, new: &str) -> String;
}

impl Changed for str {
    #[track_caller]
    fn changed(&self, old: &str, new: &str) -> String {
        assert!(self.contains(old), "there is no `{old}` to change");
        self.replace(old, new)
    }
}
