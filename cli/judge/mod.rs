//! The judge: build, hunt for a failure, shrink it, and name the likely mistake. It knows puzzles
//! only through the `Puzzle` trait, and prints nothing but progress.

mod build;
mod diagnose;
mod hunt;
mod platform;
mod program;
mod shrink;
mod source;
mod toolchain;
mod trials;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use indicatif::ProgressBar;
use ladderhop::tutor::messages::{message, text};
use ladderhop::tutor::puzzles::{self, Case, Puzzle};

use crate::problem::Problem;
use build::BuildError;
use hunt::Hunt;
pub use platform::{Limits, OUTPUT_LIMIT, SUPPORTED};
pub use program::Trial;
use program::{Program, Scratch};
pub use toolchain::Toolchain;
use trials::Trials;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    Error,
    Passed,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "wrong_answer",
            Verdict::RuntimeError => "runtime_error",
            Verdict::TimeLimit => "time_limit",
            Verdict::MemoryLimit => "memory_limit",
            Verdict::OutputLimit => "output_limit",
            Verdict::CompileError => "compile_error",
            Verdict::Error => "error",
            Verdict::Passed => "passed",
        }
    }
}

pub struct Submission {
    pub name: String,
    /// What its saved counterexample is named after.
    pub label: PathBuf,
    pub subject: Subject,
    /// For a command, this only sets the limits.
    pub toolchain: Option<Toolchain>,
}

pub enum Subject {
    Source(PathBuf),
    Command(Vec<OsString>),
}

/// What every submission of one run is put through.
pub struct Plan<P> {
    pub own_cases: Vec<Case<P>>,
    pub seed: u64,
    pub budget: Duration,
    pub time_scale: f64,
    /// Filled while the first submission compiles.
    pub suite: OnceLock<Vec<Case<P>>>,
}

impl<P: Puzzle> Plan<P> {
    fn suite(&self) -> &[Case<P>] {
        self.suite.get_or_init(puzzles::suite)
    }
}

pub enum Judgement<P> {
    Unjudged(Problem),
    /// With the compiler's text.
    Rejected(String),
    Ran(Box<Findings<P>>),
}

pub struct Findings<P> {
    pub limits: Limits,
    pub cases: usize,
    pub time_outs: usize,
    pub slowest: Duration,
    pub warnings: Option<String>,
    pub failure: Option<Trial<P>>,
    /// Whether the failure happened again when it was checked.
    pub repeats: bool,
    pub mistake: Option<&'static str>,
}

impl<P> Judgement<P> {
    pub fn findings(&self) -> Option<&Findings<P>> {
        if let Judgement::Ran(findings) = self { Some(findings) } else { None }
    }

    pub fn failure(&self) -> Option<&Trial<P>> {
        self.findings()?.failure.as_ref()
    }

    pub fn mistake(&self) -> Option<&'static str> {
        self.findings()?.mistake
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Judgement::Unjudged(_) => Verdict::Error,
            Judgement::Rejected(_) => Verdict::CompileError,
            Judgement::Ran(_) => self.failure().map_or(Verdict::Passed, |trial| trial.verdict),
        }
    }
}

/// Judges one submission. `warn` hears, before any case is run, of what had to be forgiven.
pub fn judge<P: Puzzle>(
    submission: &Submission,
    plan: &Plan<P>,
    progress: &ProgressBar,
    warn: impl Fn(&str),
) -> Judgement<P> {
    progress.set_message(text!("progress.building"));
    let mut notes = Vec::new();
    let built = std::thread::scope(|scope| {
        scope.spawn(|| plan.suite());
        prepare(submission, plan.time_scale, &mut notes)
    });
    notes.iter().for_each(|note| warn(note));
    match built {
        Ok(program) => match examine(&program, plan, progress) {
            Ok(findings) => Judgement::Ran(Box::new(findings)),
            Err(error) => Judgement::Unjudged(Problem::starting(&program.command[0], &error)),
        },
        Err(BuildError::Rejected(message)) => Judgement::Rejected(message),
        Err(BuildError::Cannot(problem)) => Judgement::Unjudged(problem),
    }
}

fn prepare(
    submission: &Submission,
    time_scale: f64,
    notes: &mut Vec<String>,
) -> Result<Program, BuildError> {
    match (&submission.subject, submission.toolchain) {
        (Subject::Source(path), Some(toolchain)) => {
            build::build(path, toolchain, time_scale, notes)
        }
        (Subject::Source(path), None) => Err(match path.metadata() {
            Ok(_) => message!("judge.unknown_language", file = path.display()).into(),
            Err(error) => Problem::reading(path, &error).into(),
        }),
        (Subject::Command(words), toolchain) => Ok(Program {
            command: words.clone(),
            scratch: Scratch::new()?,
            limits: toolchain.unwrap_or(Toolchain::C).limits(time_scale),
            warnings: None,
        }),
    }
}

fn examine<P: Puzzle>(
    program: &Program,
    plan: &Plan<P>,
    progress: &ProgressBar,
) -> io::Result<Findings<P>> {
    let mut trials = Trials::new(program, progress);
    let Hunt { failure, cases, time_outs, slowest } = Hunt::run(&mut trials, plan)?;
    let (limits, warnings) = (program.limits, program.warnings.clone());
    let mut findings = Findings {
        limits,
        cases,
        time_outs,
        slowest,
        warnings,
        failure: None,
        repeats: true,
        mistake: None,
    };
    let Some(mut failure) = failure else { return Ok(findings) };

    let diagnose = |trials: &mut Trials<P>, failure: &Trial<P>| {
        progress.set_message(text!("progress.diagnosing"));
        diagnose::diagnose(trials, plan.suite(), failure)
    };
    let is_time_out = failure.verdict == Verdict::TimeLimit;
    if is_time_out {
        findings.mistake = diagnose(&mut trials, &failure)?;
    }
    // For a method that is simply too slow, a smaller input would only be nearer the limit.
    if findings.mistake.is_none() {
        progress.set_message(text!("progress.shrinking"));
        let smallest = shrink::shrink(&mut trials, &failure)?;
        let repeats = |trial: &Trial<P>| -> io::Result<bool> {
            let was_alone = is_time_out && trial.case.puzzle == failure.case.puzzle;
            Ok(was_alone || trials.alone(&trial.case)?.verdict == trial.verdict)
        };
        match repeats(&smallest)? {
            true => failure = smallest,
            false => findings.repeats = repeats(&failure)?,
        }
    }
    if !is_time_out && findings.repeats {
        findings.mistake = diagnose(&mut trials, &failure)?;
    }
    Ok(Findings { failure: Some(failure), ..findings })
}
