//! `judge`: gathers the programs and cases, judges each program, and says how it went.

mod present;
mod save;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use ladderhop::tutor::messages::{message, text};
use ladderhop::tutor::puzzles::{Case, Puzzle};
use ladderhop::tutor::render::harmless;

use crate::args::Judge;
use crate::console::{self, Console, Status};
use crate::files::{self, Destination};
use crate::interrupt;
use crate::judge::{self, Judgement, Plan, Subject, Submission, Toolchain, Verdict};
use crate::problem::Problem;
use present::Judged;
use save::Shelf;

pub fn run<P: Puzzle>(args: Judge, console: &Console) -> Result<(), Problem> {
    if !judge::SUPPORTED {
        return Err(message!("judge.use_wsl").into());
    }
    let report = args.report.clone().map(|path| Destination::new(path, false)).transpose()?;
    let mut shelf = args.save.clone().map(Shelf::new).transpose()?;
    let submissions = submissions(&args)?;
    let plan = Plan::<P> {
        own_cases: own_cases(&args.cases, console)?,
        seed: args.seed,
        budget: args.budget,
        time_scale: args.time_scale,
        suite: OnceLock::new(),
    };
    let (total, is_class) =
        (submissions.len(), submissions.len() > 1 || args.sources.iter().any(|s| s.is_dir()));
    let mut results = Vec::new();
    for (number, submission) in (1..).zip(submissions) {
        let judgement = interrupt::deferring(|| {
            let progress = console::progress("{spinner} {prefix}[{bar:24}] {wide_msg}");
            if is_class {
                progress.set_prefix(format!("{number}/{total} {} ", harmless(&submission.name)));
            }
            judge::judge(&submission, &plan, &progress, |note| {
                progress.suspend(|| console.warn(note))
            })
        });
        match &judgement {
            Judgement::Unjudged(problem) => console.error(problem),
            _ if judgement.verdict() != Verdict::Passed => console.earn(Status::Failed),
            _ => {}
        }
        let saving = shelf.as_mut().zip(judgement.failure());
        let saved = saving.map(|(shelf, failure)| shelf.save(&submission.label, &failure.case));
        let saved =
            saved.and_then(|saved| saved.inspect_err(|problem| console.error(problem)).ok());
        let result = Judged { submission, judgement, saved };
        if args.json {
            console.json(&result.json(args.seed))?;
        }
        results.push(result);
    }

    if let Some(report) = report {
        let (title, blocks) = present::page(&results, is_class);
        report
            .write(&ladderhop::tutor::report::Report { title, blocks }, console)
            .unwrap_or_else(|problem| console.error(&problem));
    }
    match &results[..] {
        _ if args.json => Ok(()),
        [only] if !is_class => console.show(&only.for_terminal()),
        all => console.show(&present::class_for_terminal(all)),
    }
}

fn submissions(args: &Judge) -> Result<Vec<Submission>, Problem> {
    if !args.command.is_empty() {
        let words: Vec<_> = args.command.iter().map(|word| word.to_string_lossy()).collect();
        let subject = Subject::Command(args.command.clone());
        let label = "counterexample".into();
        return Ok(vec![Submission {
            name: words.join(" "),
            label,
            subject,
            toolchain: args.toolchain,
        }]);
    }
    let source = |path: PathBuf, label: &Path, chosen: Option<Toolchain>| Submission {
        name: path.display().to_string(),
        label: label.with_extension(""),
        toolchain: chosen.or(Toolchain::for_file(&path)),
        subject: Subject::Source(path),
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
        let found = files::under(path, |file| Toolchain::for_file(file).is_some())?;
        if found.is_empty() {
            return Err(message!("judge.no_sources", file = path.display()).into());
        }
        // In a folder of many languages, `--toolchain pypy` is meant for the Python alone.
        submissions.extend(found.into_iter().map(|file| {
            let chosen = args.toolchain.filter(|toolchain| toolchain.takes(&file));
            source(file.clone(), file.strip_prefix(path).unwrap_or(&file), chosen)
        }));
    }
    Ok(submissions)
}

fn own_cases<P: Puzzle>(paths: &[PathBuf], console: &Console) -> Result<Vec<Case<P>>, Problem> {
    let mut cases = Vec::new();
    for path in paths {
        let inputs = match path.is_dir() {
            true => files::under(path, |file| files::has_extension(file, "in"))?,
            false => vec![path.clone()],
        };
        if inputs.is_empty() {
            console.warn(&text!("judge.no_cases", file = path.display()));
        }
        for input in inputs {
            let puzzle = files::load(&input, P::parse_case, console);
            let case = Case::new(
                "own",
                puzzle.map_err(|error| Problem::in_file(&input, P::NAME, &error))?,
            );
            for answer_file in ["out", "ans"].map(|extension| input.with_extension(extension)) {
                let stated = std::fs::read_to_string(&answer_file).ok();
                let stated = stated.and_then(|text| text.trim().parse::<i64>().ok());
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
