//! `watch`: one run of a program, step by step.

use std::cell::OnceCell;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use ladderhop::tutor::judge::{self, Conclusion, Hint, Judgement, Settings, Viewing};
use ladderhop::tutor::languages;
use ladderhop::tutor::messages::{message, text};
use ladderhop::tutor::present::{Entry, Judged, Shown};
use ladderhop::tutor::puzzles::Puzzle;
use ladderhop::tutor::source::Source;

use super::next_steps::{self, Feed, Flags};
use crate::args::Watch;
use crate::console::{self, Console};
use crate::files::{self, Destination};
use crate::interrupt;
use crate::native::{Native, platform};
use crate::problem::Problem;

/// As long as `judge` searches at random, unless it is told otherwise.
const RANDOM_SEARCH: Duration = Duration::from_secs(2);

pub fn run<P: Puzzle>(args: Watch, console: &Console) -> Result<(), Problem> {
    let page = args.output.clone().map(|path| Destination::new(path, false)).transpose()?;
    if args.source.is_dir() {
        return Err(message!("file.is_folder", file = args.source.display()).into());
    }
    let language = args.toolchain.or(languages::for_file(&args.source.to_string_lossy()));
    if language.is_none() && args.source.exists() {
        return Err(message!("watch.unknown_language", file = args.source.display()).into());
    }
    let source = files::read_source(&args.source, language).map_err(|it| it.message())?;
    let load = |file: &Path| {
        files::load(file, P::parse_case, console)
            .map_err(|error| Problem::in_file(file, P::NAME, &error))
    };
    let input = args.file.as_deref().map(load).transpose()?;
    let confined = !args.trust && platform::can_confine();
    if !args.trust && !confined {
        console.warn(&text!("judge.unconfined"));
    }

    let entry = &Entry { name: source.name.clone(), language, confined, saved: None };
    let (watched, is_example) = match interrupt::deferring(|| view(&source, input, confined)) {
        Viewing::Shown { watched, is_example } => (watched, is_example),
        Viewing::Refused(judgement) => {
            return refuse(&Judged { entry, judgement: &judgement }, &args, console);
        }
    };
    let shown = Shown { entry, watched: &watched, is_example };
    if page.is_some() || args.json {
        shown.caveats().iter().for_each(|caveat| console.note(caveat));
    }
    if let Some(page) = &page {
        page.write(&shown.page(), console)?;
    }
    if args.json {
        console.json(&shown.json())
    } else if page.is_none() {
        let for_the_page = shown.has_recording().then(|| {
            let flags = Flags { trust: args.trust, toolchain: args.toolchain };
            let file = args.file.as_ref().map(|file| file.to_string_lossy());
            let feed = match file.as_deref() {
                None => Feed::Found,
                Some("-") => Feed::of(&watched.trial.case.puzzle, None).unwrap_or(Feed::File("-")),
                Some(file) => Feed::File(file),
            };
            next_steps::watch(&entry.name, &feed, flags)
        });
        console.show(&shown.for_terminal(for_the_page.into_iter().flatten().collect()))
    } else {
        Ok(())
    }
}

fn view<P: Puzzle>(source: &Source, input: Option<P>, confines: bool) -> Viewing<P> {
    let settings = Settings {
        own_cases: Vec::new(),
        seed: 0,
        budget: RANDOM_SEARCH,
        time_scale: 1.0,
        hint: Hint::Line,
        is_graded: false,
        suite: OnceCell::new(),
    };
    let progress = console::judging_progress(String::new());
    let viewing = match Native::new(Arc::default(), confines, progress.clone()) {
        Ok(host) => pollster::block_on(judge::watch(&host, source, &settings, input)),
        Err(obstacle) => Viewing::Refused(Box::new(Judgement::unjudged(obstacle))),
    };
    progress.finish_and_clear();
    viewing
}

/// There is no run to show, so it always ends in a problem.
fn refuse<P: Puzzle>(judged: &Judged<P>, args: &Watch, console: &Console) -> Result<(), Problem> {
    if let Conclusion::Unjudged(obstacle) = &judged.judgement.conclusion {
        return Err(obstacle.message().into());
    }
    if !args.json {
        console.show(&judged.opening())?;
    }
    Err(message!("watch.does_not_build", file = &judged.entry.name).into())
}
