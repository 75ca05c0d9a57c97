//! A program that is ready to run, and its verdict on one case.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use ladderhop::tutor::puzzles::{Case, Puzzle};

use super::Verdict;
use super::platform::{self, End, Limits, Run, Strays};

const GOT_CHARACTERS: usize = 200;
const CRASH_LINES: usize = 12;
/// A program that has printed this much when its time runs out was printing without end.
const FLOOD_BYTES: usize = 64 << 10;
/// How runtimes with a heap limit of their own say that they reached it.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

/// A folder that is removed, after any process left over from it has been ended, when dropped.
pub struct Scratch {
    _strays: Strays,
    folder: tempfile::TempDir,
    /// The name of the source's copy and of the original. A bare command has neither.
    names: Option<(String, String)>,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let folder = tempfile::Builder::new().prefix("ladderhop-").tempdir()?;
        Ok(Scratch { _strays: Strays::adopt(), folder, names: None })
    }

    pub fn for_source(copy: &str, original: &Path) -> io::Result<Scratch> {
        let names = Some((copy.to_owned(), original.display().to_string()));
        Ok(Scratch { names, ..Scratch::new()? })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// A bare command runs where and how the user would run it; anything else runs in here.
    pub fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if self.names.is_some() {
            command.current_dir(self.path()).env("TMPDIR", self.path());
            command.envs([("LC_ALL", "C.UTF-8"), ("PYTHONUTF8", "1"), ("RUST_BACKTRACE", "0")]);
        }
        command
    }

    /// The message with the user's file named wherever the copy was.
    pub fn own_names(&self, message: &str) -> String {
        let Some((copy, original)) = &self.names else { return message.to_owned() };
        let resolved = self.path().canonicalize().unwrap_or_else(|_| self.path().into());
        let prefixes = [&resolved, self.path(), Path::new(".")];
        let shorten = |text: String, folder: &&Path| {
            text.replace(&folder.join(copy).display().to_string(), copy)
        };
        prefixes.iter().fold(message.to_owned(), shorten).replace(copy, original)
    }
}

pub struct Program {
    pub command: Vec<OsString>,
    pub scratch: Scratch,
    pub limits: Limits,
    pub warnings: Option<String>,
}

/// What a program did on one case.
#[derive(Clone)]
pub struct Trial<P> {
    pub case: Case<P>,
    pub verdict: Verdict,
    /// The start of its output.
    pub got: String,
    /// Whether the right answer is the first or last of several words printed.
    pub right_amid_noise: bool,
    pub crash: Option<String>,
    pub cpu: Duration,
    /// The wall time, if that was the limit that stopped it.
    pub waited: Option<Duration>,
}

impl Program {
    pub fn try_case<P: Puzzle>(
        &self,
        case: Case<P>,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Trial<P>> {
        // A file, not a pipe, so that it can be opened again as /dev/stdin and need not be read.
        let mut input = tempfile::tempfile_in(self.scratch.path())?;
        input.write_all(case.puzzle.to_string().as_bytes())?;
        input.rewind()?;
        let mut command = self.scratch.command(&self.command);
        command.stdin(input);
        let run = platform::run(command, self.limits, cancelled)?;

        let output = String::from_utf8_lossy(&run.stdout);
        let (output, answer) = (output.trim_ascii(), case.answer.to_string());
        let crash = self.crash(&run);
        let out_of_memory = |crash: &String| OUT_OF_MEMORY.iter().any(|sign| crash.contains(sign));
        let verdict = match run.end {
            End::Exited(0) if output == answer => Verdict::Passed,
            End::Exited(0) => Verdict::WrongAnswer,
            End::OverOutput => Verdict::OutputLimit,
            End::OverCpu | End::OverWall if output.len() > FLOOD_BYTES => Verdict::OutputLimit,
            End::OverCpu | End::OverWall => Verdict::TimeLimit,
            End::OverMemory => Verdict::MemoryLimit,
            _ if crash.as_ref().is_some_and(out_of_memory) => Verdict::MemoryLimit,
            End::Exited(_) | End::Signalled(_) => Verdict::RuntimeError,
        };
        let mut words = output.split_ascii_whitespace();
        let ends = [words.next(), words.next_back()];
        Ok(Trial {
            right_amid_noise: ends[1].is_some() && ends.contains(&Some(&answer)),
            got: output.chars().take(GOT_CHARACTERS).collect(),
            waited: (run.end == End::OverWall).then_some(run.wall),
            cpu: run.cpu,
            case,
            verdict,
            crash,
        })
    }

    /// The end of what a crashed program said, and how it ended.
    fn crash(&self, run: &Run) -> Option<String> {
        let ending = match run.end {
            End::Exited(code @ 1..) => format!("exit status {code}"),
            End::Signalled(signal) => {
                let name = signal_hook::low_level::signal_name(signal);
                format!("killed by signal {signal} ({})", name.unwrap_or("unknown"))
            }
            _ => return None,
        };
        let stderr = self.scratch.own_names(&String::from_utf8_lossy(&run.stderr));
        let mut lines: Vec<&str> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
        lines.dedup();
        let (earlier, last) = lines.split_at(lines.len().saturating_sub(CRASH_LINES));
        // Java, Go and Node name the error above a stack that may be long.
        let names_error =
            |line: &&&str| ["Exception", "Error", "panic"].iter().any(|w| line.contains(w));
        let named =
            earlier.iter().rfind(names_error).filter(|_| !last.iter().any(|l| names_error(&l)));
        let shown = named.into_iter().flat_map(|&line| [line, "..."]).chain(last.iter().copied());
        let cut = |line: &str| line.chars().take(2 * GOT_CHARACTERS).collect::<String>();
        Some(shown.map(cut).chain([ending]).collect::<Vec<_>>().join("\n"))
    }
}
