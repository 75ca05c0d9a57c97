//! The ladder's search as `solve` and `explain` run it: with a deadline, Ctrl-C and moving bounds.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ladderhop::Error;
use ladderhop::ladder::{Ladder, Progress, RepairOutcome, Search, Target};
use ladderhop::tutor::messages::{message, text};
use ladderhop::tutor::puzzles::ladder::rules::BUDGET;

use crate::args::{LadderOptions, Method, PuzzleName};
use crate::problem::Problem;
use crate::{console, interrupt};

const TIME_LIMIT: Duration = Duration::from_secs(60);
/// A search that ends sooner shows no progress.
const QUIET: Duration = Duration::from_millis(200);

impl LadderOptions {
    pub fn check_for(&self, puzzle: PuzzleName) -> Result<(), Problem> {
        let given = self.max_rungs.is_some() || self.target.is_some() || self.time_limit.is_some();
        if given && puzzle != PuzzleName::Ladder {
            Err(message!("usage.ladder_only").into())
        } else {
            Ok(())
        }
    }

    pub fn check_for_method(&self, method: Method) -> Result<(), Problem> {
        let is_contest_question = self.budget() == Some(BUDGET) && self.target.is_none();
        if method == Method::Textbook && !is_contest_question {
            Err(message!("usage.textbook_rules").into())
        } else {
            Ok(())
        }
    }

    pub fn budget(&self) -> Option<usize> {
        self.max_rungs.map_or(Some(BUDGET), |budget| budget.0)
    }

    pub fn target(&self, ladder: &Ladder) -> Result<Option<Target>, Error> {
        self.target.as_ref().map(|ends| Target::new(ladder.lines(), &ends.0[..])).transpose()
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(TIME_LIMIT)
    }
}

pub fn search(search: Search, time_limit: Duration) -> Result<RepairOutcome, Error> {
    let (started, mut line) = (Instant::now(), None);
    let watch = |Progress { lower_bound, best, .. }| {
        if started.elapsed() > QUIET {
            let line = line.get_or_insert_with(|| console::progress("{spinner} {elapsed} {msg}"));
            line.set_message(match best {
                Some(best) => text!("progress.bounds", least = lower_bound, best = best),
                None => text!("progress.bound", least = lower_bound),
            });
        }
        match started.elapsed() >= time_limit || interrupt::requested() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    };
    interrupt::catching(|| search.run_with(watch))
}
