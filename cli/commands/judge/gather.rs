//! The programs and the cases that the arguments name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ladderhop::tutor::judge::Subject;
use ladderhop::tutor::languages::{self, Language};
use ladderhop::tutor::messages::{message, text};
use ladderhop::tutor::obstacle::Obstacle;
use ladderhop::tutor::puzzles::{Case, Puzzle};

use crate::args::Judge;
use crate::console::Console;
use crate::files;
use crate::native::Program;
use crate::problem::Problem;

pub struct Submission {
    pub name: String,
    /// What its saved counterexample is named after.
    pub label: PathBuf,
    /// For a command, this only sets the limits.
    pub language: Option<&'static Language>,
    origin: Origin,
}

enum Origin {
    File(PathBuf),
    Command(Vec<OsString>),
}

pub type Loaded = Result<Subject<Program>, Obstacle>;

impl Submission {
    pub fn subject(&self) -> Loaded {
        match &self.origin {
            Origin::Command(words) => Ok(Subject::Ready(
                Program::Command(words.clone()),
                self.language.unwrap_or(languages::DEFAULT),
            )),
            Origin::File(path) => files::read_source(path, self.language).map(Subject::Source),
        }
    }
}

pub fn submissions(args: &Judge) -> Result<Vec<Submission>, Problem> {
    if !args.command.is_empty() {
        let name =
            args.command.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
        let origin = Origin::Command(args.command.clone());
        return Ok(vec![Submission {
            name,
            label: PathBuf::new(),
            language: args.toolchain,
            origin,
        }]);
    }
    let usual = |path: &Path| languages::for_file(&path.to_string_lossy());
    let source = |path: PathBuf, label: &Path, chosen: Option<&'static Language>| Submission {
        name: path.display().to_string(),
        label: label.with_extension(""),
        language: chosen.or(usual(&path)),
        origin: Origin::File(path),
    };
    let mut submissions = Vec::new();
    for path in &args.sources {
        if !path.is_dir() {
            // Beside others, a source needs its folder to tell it apart.
            let parts = if args.sources.len() > 1 { 2 } else { 1 };
            let label: PathBuf =
                path.iter().skip(path.iter().count().saturating_sub(parts)).collect();
            submissions.push(source(path.clone(), &label, args.toolchain));
            continue;
        }
        let found = files::under(path, |file| usual(file).is_some());
        if found.is_empty() {
            return Err(message!("judge.no_sources", file = path.display()).into());
        }
        // In a folder of many languages, `--toolchain pypy` is meant for the Python alone.
        submissions.extend(found.into_iter().map(|file| {
            let chosen = args.toolchain.filter(|language| language.takes(&file.to_string_lossy()));
            source(file.clone(), file.strip_prefix(path).unwrap_or(&file), chosen)
        }));
    }
    Ok(submissions)
}

pub fn own_cases<P: Puzzle>(paths: &[PathBuf], console: &Console) -> Result<Vec<Case<P>>, Problem> {
    let mut cases = Vec::new();
    for path in paths {
        let inputs = match path.is_dir() {
            true => files::under(path, |file| files::has_extension(file, "in")),
            false => vec![path.clone()],
        };
        if inputs.is_empty() {
            console.warn(&text!("judge.no_cases", file = path.display()));
        }
        for input in inputs {
            let puzzle = files::load(&input, P::parse_case, console)
                .map_err(|error| Problem::in_file(&input, P::NAME, &error))?;
            let case = Case::new(&input.display().to_string(), puzzle);
            for answer_file in ["out", "ans"]
                .map(|extension| input.with_extension(extension))
                .iter()
                .filter(|file| file.is_file())
            {
                let stated = files::read_text(answer_file).ok().flatten();
                let stated = stated.and_then(|saved| {
                    saved.text.trim_start_matches('\u{FEFF}').trim().parse::<i64>().ok()
                });
                if stated.is_some_and(|stated| stated != case.answer) {
                    console.warn(&text!(
                        "judge.other_answer",
                        file = answer_file.display(),
                        answer = case.answer
                    ));
                }
            }
            cases.push(case);
        }
    }
    Ok(cases)
}
