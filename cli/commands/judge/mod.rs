//! `judge`: gathers the programs and cases, judges each program, and says how it went.

mod gather;
mod save;

use std::cell::OnceCell;
use std::sync::Arc;

use ladderhop::tutor::judge::{self, Conclusion, Hint, Judgement, Settings, Verdict};
use ladderhop::tutor::messages::text;
use ladderhop::tutor::obstacle::Obstacle;
use ladderhop::tutor::present::{self, Entry, Judged};
use ladderhop::tutor::puzzles::Puzzle;
use ladderhop::tutor::render::harmless;

use crate::args::Judge;
use crate::console::{self, Console, Status};
use crate::files::Destination;
use crate::interrupt;
use crate::native::{Native, ToolCache, platform};
use crate::problem::Problem;
use gather::Submission;
use save::CaseFolder;

/// Where a counterexample goes that is too long to show, when there is no `--save`.
const LONG_CASES: &str = "ladderhop-cases";

struct Session<'a, P> {
    settings: Settings<P>,
    tools: Arc<ToolCache>,
    confines: bool,
    cases: Option<CaseFolder>,
    /// Whether there is one program, which is told of in words.
    tells_story: bool,
    console: &'a Console,
}

pub fn run<P: Puzzle>(args: Judge, console: &Console) -> Result<(), Problem> {
    let report = args.report.clone().map(|path| Destination::new(path, false)).transpose()?;
    let cases = args.save.clone().map(CaseFolder::new).transpose()?;
    let submissions = gather::submissions(&args)?;
    let is_class = submissions.len() > 1 || args.sources.iter().any(|source| source.is_dir());
    let settings = Settings::<P> {
        own_cases: gather::own_cases(&args.cases, console)?,
        seed: args.seed,
        budget: args.budget,
        time_scale: args.time_scale,
        hint: args.hint.unwrap_or(if submissions.len() > 1 { Hint::None } else { Hint::Fix }),
        is_graded: false,
        suite: OnceCell::new(),
    };
    let should_confine = !args.trust && args.command.is_empty();
    let confines = should_confine && platform::can_confine();
    if should_confine && !confines {
        console.warn(&text!("judge.unconfined"));
    }
    let mut session = Session {
        settings,
        tools: Arc::default(),
        confines,
        cases,
        tells_story: !is_class && !args.json,
        console,
    };

    let mut results = Vec::new();
    for (number, submission) in (1..).zip(&submissions) {
        let prefix = if is_class {
            format!("{number}/{} {} ", submissions.len(), harmless(&submission.name))
        } else {
            String::new()
        };
        // Reading can block, on a pipe for instance, so Ctrl-C has its usual effect until it is done.
        let subject = submission.subject();
        results.push(interrupt::deferring(|| {
            let (entry, judgement) = session.judge(submission, subject, prefix);
            session
                .tell(&Judged { entry: &entry, judgement: &judgement }, &args)
                .map(|()| (entry, judgement))
        })?);
    }

    let results: Vec<Judged<P>> =
        results.iter().map(|(entry, judgement)| Judged { entry, judgement }).collect();
    if let Some(report) = report {
        report
            .write(&present::page(&results, is_class), console)
            .unwrap_or_else(|problem| console.error(&problem));
    }
    if is_class && !args.json {
        console.show(&present::class_for_terminal(&results))
    } else {
        Ok(())
    }
}

impl<P: Puzzle> Session<'_, P> {
    fn judge(
        &mut self,
        submission: &Submission,
        subject: gather::Loaded,
        prefix: String,
    ) -> (Entry, Judgement<P>) {
        let mut entry = Entry {
            name: submission.name.clone(),
            language: submission.language,
            confined: self.confines,
            saved: None,
        };
        let progress = console::judging_progress(prefix);
        let Session { settings, cases, console, tells_story, .. } = self;
        let show = |judgement: &Judgement<P>| {
            progress.suspend(|| {
                if let Some(failure) = judgement.failure() {
                    if cases.is_none()
                        && *tells_story
                        && present::is_too_long_to_show(&failure.case.puzzle)
                    {
                        *cases = CaseFolder::new(LONG_CASES.into()).ok();
                    }
                    let saved =
                        cases.as_mut().map(|cases| cases.save(&submission.label, &failure.case));
                    let saved = saved
                        .and_then(|saved| saved.inspect_err(|problem| console.error(problem)).ok());
                    entry.saved = saved.map(|path| path.display().to_string());
                }
                if *tells_story {
                    // If the output is closed, that shows when the rest is told.
                    _ = console
                        .show(&Judged { entry: &entry, judgement }.opening())
                        .and_then(|()| console.print("\n"));
                }
            })
        };
        let judgement = subject.and_then(|subject| {
            let host = Native::new(Arc::clone(&self.tools), self.confines, progress.clone())?;
            Ok(pollster::block_on(judge::judge(&host, &subject, settings, show)))
        });
        progress.finish_and_clear();
        (entry, judgement.unwrap_or_else(Judgement::unjudged))
    }

    fn tell(&self, judged: &Judged<P>, args: &Judge) -> Result<(), Problem> {
        match &judged.judgement.conclusion {
            Conclusion::Unjudged(Obstacle::Interrupted) => return Ok(()),
            Conclusion::Unjudged(obstacle) => self.console.error(&obstacle.message().into()),
            _ if self.tells_story => self.console.show(&judged.closing())?,
            _ => {}
        }
        if !matches!(judged.judgement.verdict(), Verdict::Passed | Verdict::Error) {
            self.console.earn(Status::Failed);
        }
        if args.json {
            judged
                .judgement
                .notes
                .iter()
                .for_each(|note| self.console.warn(&judged.entry.placed(note).local()));
            self.console.json(&judged.json(args.seed))?;
        }
        Ok(())
    }
}
