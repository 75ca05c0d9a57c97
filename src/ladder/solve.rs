//! Asking for a repair.

use std::ops::ControlFlow;

use super::model::CONTEST_BUDGET;
use super::{Ladder, Progress, RepairOutcome, Target, search};
use crate::Error;

/// A search that has yet to run. [`Ladder::search`] makes one.
#[derive(Clone, Copy, Debug)]
#[must_use = "a search does nothing until it is run"]
pub struct Search<'a> {
    ladder: &'a Ladder,
    budget: Option<usize>,
    target: Option<&'a Target>,
}

impl Ladder {
    /// The contest's question: the fewest rungs, up to 3, that bring every walk back to its line.
    ///
    /// Takes O((N + M) log(N + M)) time at worst and O(N + M) memory, whatever the number of rows.
    ///
    /// ```
    /// use ladderhop::ladder::{Ladder, Rung};
    ///
    /// let ladder: Ladder = "3 1 2\n1 1\n".parse()?;
    /// assert_eq!(ladder.solve().added(), Some(&[Rung { row: 2, gap: 1 }][..]));
    /// # Ok::<(), ladderhop::Error>(())
    /// ```
    pub fn solve(&self) -> RepairOutcome {
        self.search().run().expect("the contest's budget is never refused")
    }

    /// Prepares a search with another budget or another target.
    ///
    /// ```
    /// use ladderhop::ladder::{Ladder, Target};
    ///
    /// // Make the walk from line 1 end on line 5, wherever the others go.
    /// let ladder = Ladder::new(5, 10, [])?;
    /// let target = Target::new(5, [Some(5), None, None, None, None])?;
    /// let outcome = ladder.search().max_rungs(None).target(&target).run()?;
    /// assert_eq!(outcome.answer(), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(&self) -> Search<'_> {
        Search { ladder: self, budget: Some(CONTEST_BUDGET), target: None }
    }
}

impl<'a> Search<'a> {
    /// Sets the budget: the most rungs to add, or `None` for any number. The default is `Some(3)`.
    pub fn max_rungs(self, budget: Option<usize>) -> Self {
        Search { budget, ..self }
    }

    /// Sets where the walks must end. By default, each ends where it began.
    pub fn target(self, target: &'a Target) -> Self {
        Search { target: Some(target), ..self }
    }

    /// Runs to the end. The outcome, with its rungs, is the same on every run.
    ///
    /// It refuses a target for another number of lines and, above a budget of 3, a ladder that is
    /// [too large](crate::Fault::TooLarge).
    ///
    /// Above a budget of 3 the time can be exponential: [`run_with`](Self::run_with) can stop it.
    /// Memory then stays under 512 MiB plus 64 bytes a line.
    pub fn run(self) -> Result<RepairOutcome, Error> {
        self.run_with(|_| ControlFlow::Continue(()))
    }

    /// Runs, calling `watch` every few milliseconds as a rule; a short search may never call
    /// it. If it breaks, the search stops with what it has, usually [`RepairOutcome::Undecided`].
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use std::time::{Duration, Instant};
    ///
    /// let ladder: ladderhop::ladder::Ladder = "5 4 8\n1 1\n2 2\n3 3\n4 4\n".parse()?;
    /// let deadline = Instant::now() + Duration::from_secs(10);
    /// let outcome = ladder.search().max_rungs(None).run_with(|progress| {
    ///     eprintln!("at least {} rungs", progress.lower_bound);
    ///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// })?;
    /// assert_eq!(outcome.answer(), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run_with(
        self,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<RepairOutcome, Error> {
        if let Some(target) = self.target {
            Target::check_length(self.ladder.lines(), target.ends())?;
        }
        search::run(self.ladder, self.target, self.budget, &mut watch)
    }
}
