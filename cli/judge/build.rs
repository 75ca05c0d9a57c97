//! Building a source in a scratch folder.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use ladderhop::tutor::messages::{message, text};

use super::platform::{self, End, Limits};
use super::program::{Program, Scratch};
use super::source::Source;
use super::toolchain::{self, Toolchain};
use crate::interrupt;
use crate::problem::Problem;

const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(120), memory: 4 << 30, large_stack: false };
const MAX_SOURCE_BYTES: u64 = 4 << 20;
const MESSAGE_LINES: usize = 30;

/// Warnings that nearly always mean a wrong program. GCC and Clang both know the first three.
const TELLING_WARNINGS: [&str; 5] = [
    "-Wreturn-type",
    "-Warray-bounds",
    "-Wuninitialized",
    "-Waggressive-loop-optimizations",
    "-Wstringop-overflow",
];
/// `freopen_s` is Visual C++'s, and a line that has been turned off should not stop the build.
const DEFINES: &str = "-DONLINE_JUDGE -DBOJ -Dfreopen_s(file,...)=(*(file)=freopen(__VA_ARGS__))";
const JVM: &str = "-Xss512m -Xmx1024m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData \
                   -DONLINE_JUDGE=1 -DBOJ=1";
/// What stands in for `bits/stdc++.h` where the C++ library has none.
const COMMON_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath \
    complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream \
    iterator limits list map memory numeric queue random set sstream stack string tuple \
    unordered_map unordered_set utility vector";

pub enum BuildError {
    /// The compiler's text.
    Rejected(String),
    Cannot(Problem),
}

impl<T: Into<Problem>> From<T> for BuildError {
    fn from(problem: T) -> Self {
        BuildError::Cannot(problem.into())
    }
}

/// Builds the source at `path`, adding to `notes` whatever had to be forgiven.
pub fn build(
    path: &Path,
    toolchain: Toolchain,
    time_scale: f64,
    notes: &mut Vec<String>,
) -> Result<Program, BuildError> {
    let mut source = Source::new(&read(path)?, toolchain);
    let tool = toolchain.tool()?;
    for line in source.undo_redirections() {
        notes.push(text!("judge.redirected", file = path.display(), line = line));
    }
    let java = (toolchain == Toolchain::Java).then(|| source.java_names());
    let is_module = path.extension().is_some_and(|extension| extension == "mjs");
    let file = match &java {
        Some(java) => format!("{}.java", java.file_stem),
        None if is_module => "main.mjs".to_owned(),
        None => format!("main.{}", toolchain.extension()),
    };
    let scratch = Scratch::for_source(&file, path)?;
    fs::write(scratch.path().join(&file), &source.text)?;

    let binary = vec![scratch.path().join("main").into_os_string()];
    let mut warnings = None;
    let compile = |tool: &Path, flags: &str| run_tool(&scratch, &words(tool, flags, &file));
    let command = match toolchain {
        Toolchain::C | Toolchain::Cpp => {
            warnings = telling_warnings(&compile_c(&scratch, toolchain, &tool, &file)?);
            binary
        }
        Toolchain::Rust => {
            compile(&tool, "-O --edition 2021 -A warnings -o main").map(|_| binary)?
        }
        Toolchain::Go => compile(&tool, "build -o main").map(|_| binary)?,
        Toolchain::Java | Toolchain::Kotlin => {
            let (build, run, start) = match java {
                Some(java) => {
                    let package = java.package.map_or(String::new(), |package| package + ".");
                    ("-encoding UTF-8 -J-XX:-UsePerfData -d .", "-cp .", package + &java.main_class)
                }
                None => ("-nowarn -include-runtime -d main.jar", "-jar", "main.jar".to_owned()),
            };
            let command = words(&toolchain::java()?, &format!("{JVM} {run}"), &start);
            compile(&tool, build)?;
            if toolchain == Toolchain::Java && start != "Main" {
                notes.push(text!("judge.java_name", file = path.display(), class = start));
            }
            command
        }
        Toolchain::Python | Toolchain::Pypy => {
            // A version manager's shim can take longer to start than the program does to run.
            let ask = words(&tool, "-c", "import sys; print(sys.executable)");
            let named = run_tool(&scratch, &ask).unwrap_or_default();
            let python = named.lines().map(Path::new).find(|path| path.is_file()).unwrap_or(&tool);
            compile(python, "-m py_compile").map(|_| words(python, "", &file))?
        }
        Toolchain::Node => {
            // Otherwise a package.json above the scratch folder could change what `.js` means.
            fs::write(scratch.path().join("package.json"), "{}")?;
            compile(&tool, "--check").map(|_| words(&tool, "--stack-size=65536", &file))?
        }
    };
    Ok(Program { command, scratch, limits: toolchain.limits(time_scale), warnings })
}

fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    use std::io::Read;
    let mut bytes = Vec::new();
    let file = fs::File::open(path).map(|file| file.take(MAX_SOURCE_BYTES + 1));
    match file.and_then(|mut file| file.read_to_end(&mut bytes)) {
        Ok(size) if size as u64 > MAX_SOURCE_BYTES => {
            Err(message!("judge.huge", file = path.display()).into())
        }
        Ok(_) => Ok(bytes),
        Err(error) => Err(Problem::reading(path, &error)),
    }
}

/// A command line. Only the fixed `flags` are split; `last` stays one word whatever it holds.
fn words(tool: &Path, flags: &str, last: &str) -> Vec<OsString> {
    let rest = flags.split_whitespace().chain([last]).map(OsString::from);
    [tool.into()].into_iter().chain(rest).collect()
}

/// Tries the contest's usual standard, then its newer one.
fn compile_c(
    scratch: &Scratch,
    toolchain: Toolchain,
    tool: &Path,
    file: &str,
) -> Result<String, BuildError> {
    let header = COMMON_HEADERS.split_whitespace().map(|name| format!("#include <{name}>\n"));
    fs::create_dir(scratch.path().join("bits"))?;
    fs::write(scratch.path().join("bits/stdc++.h"), header.collect::<String>())?;
    let warnings = TELLING_WARNINGS[..3].join(" ");
    let compile = |standard: &str| {
        let flags = format!("-O2 -std={standard} {DEFINES} -idirafter . {warnings}");
        run_tool(scratch, &words(tool, &format!("{flags} -o main {file}"), "-lm"))
    };
    let is_c = toolchain == Toolchain::C;
    let [usual, newer] = if is_c { ["gnu99", "gnu11"] } else { ["gnu++17", "gnu++20"] };
    match compile(usual) {
        Err(BuildError::Rejected(first)) => compile(newer).map_err(|error| match error {
            // The standard that the author meant finds less to complain of.
            BuildError::Rejected(second)
                if second.contains("-std=") || first.len() <= second.len() =>
            {
                BuildError::Rejected(first)
            }
            other => other,
        }),
        other => other,
    }
}

/// Runs a compiler, and returns what it said.
fn run_tool(scratch: &Scratch, words: &[OsString]) -> Result<String, BuildError> {
    let mut command = scratch.command(words);
    command.stdin(std::process::Stdio::null());
    let run = platform::run(command, COMPILER_LIMITS, &interrupt::requested)
        .map_err(|error| Problem::starting(&words[0], &error))?;
    let said = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    let message =
        || scratch.own_names(&said).lines().take(MESSAGE_LINES).collect::<Vec<_>>().join("\n");
    match run.end {
        End::Exited(0) => Ok(scratch.own_names(&said)),
        // The shell's codes for a tool that is not really there, from a wrapper script.
        End::Exited(126 | 127) => Err(Problem::starting(&words[0], &said.trim()).into()),
        End::Exited(_) => Err(BuildError::Rejected(message())),
        end => {
            Err(BuildError::Rejected(format!("{}\nthe compiler was stopped: {end:?}", message())))
        }
    }
}

/// The first few telling warnings, each with the source that the compiler quotes under it.
fn telling_warnings(said: &str) -> Option<String> {
    let mut telling = false;
    let kept = said.lines().filter(|line| {
        if !line.starts_with(' ') {
            telling = TELLING_WARNINGS.iter().any(|flag| line.contains(&format!("[{flag}")));
        }
        telling
    });
    Some(kept.take(9).collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty())
}

impl Problem {
    pub fn starting(program: &std::ffi::OsStr, cause: &dyn std::fmt::Display) -> Problem {
        message!("judge.cannot_run", program = program.display(), cause = cause).into()
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Problem {
        message!("judge.no_scratch", cause = error).into()
    }
}
