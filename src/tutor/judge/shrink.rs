//! Making a failing input smaller while it keeps failing in the same way.

use std::collections::HashSet;
use std::pin::pin;
use std::time::Duration;

use futures_util::TryStreamExt;

use super::host::{Host, within};
use super::trials::Trials;
use super::verdict::Trial;
use crate::tutor::obstacle::Obstacle;
use crate::tutor::puzzles::{Case, Puzzle, samples};

const TIME_CAP: Duration = Duration::from_secs(15);
/// Cutting can get stuck on a large input though a quite different small one fails too.
const FRESH_STARTS: usize = 400;
const FRESH_TIME_CAP: Duration = Duration::from_secs(3);

/// The result may come from a warm or an impatient run, so it has yet to be confirmed.
pub async fn shrink<H: Host, P: Puzzle>(
    trials: &Trials<'_, H, P>,
    failure: &Trial<P>,
) -> Result<Trial<P>, Obstacle> {
    let mut shrinker = Shrinker { trials, best: failure.clone(), tried: HashSet::new() };
    within(trials.host, TIME_CAP, shrinker.run()).await.transpose()?;
    Ok(shrinker.best)
}

struct Shrinker<'a, H: Host, P> {
    trials: &'a Trials<'a, H, P>,
    best: Trial<P>,
    tried: HashSet<P>,
}

impl<H: Host, P: Puzzle> Shrinker<'_, H, P> {
    async fn run(&mut self) -> Result<(), Obstacle> {
        self.cut().await?;
        if !self.best.case.puzzle.is_small() {
            let unrelated =
                samples::<P>(0, true).take(FRESH_STARTS).map(|case| case.puzzle).collect();
            within(self.trials.host, FRESH_TIME_CAP, self.adopt_first(unrelated))
                .await
                .transpose()?;
            self.cut().await?;
        }
        Ok(())
    }

    /// Goes round the cuts until none works. After a success it carries on from the same place in
    /// the list, since the bolder cuts before it have only just failed.
    async fn cut(&mut self) -> Result<(), Obstacle> {
        let mut place = 0;
        loop {
            let mut cuts = self.best.case.puzzle.smaller();
            place = if place < cuts.len() { place } else { 0 };
            cuts.rotate_left(place);
            let count = cuts.len();
            match self.adopt_first(cuts).await? {
                Some(index) => place = (place + index) % count,
                None => return Ok(()),
            }
        }
    }

    /// Takes the first candidate that is simpler and fails alike, and returns its index.
    async fn adopt_first(&mut self, candidates: Vec<P>) -> Result<Option<usize>, Obstacle> {
        let (trials, complexity) = (self.trials, self.best.case.puzzle.complexity());
        let is_worth_trying =
            |puzzle: &&P| puzzle.complexity() < complexity && !self.tried.contains(*puzzle);
        let worthy: Vec<&P> = candidates.iter().filter(is_worth_trying).collect();
        let cases = worthy.into_iter().map(|puzzle| Case::new("shrunk", puzzle.clone()));
        // A wrong answer that came slowly must have the time to come again.
        let needed = if self.best.is_unfinished() { Duration::ZERO } else { 2 * self.best.cpu };
        let limits = trials.limits.capped(trials.impatient().cpu.max(needed));
        let mut results = pin!(trials.each(cases, |_| limits));
        while let Some(trial) = results.try_next().await? {
            trials.remember(&trial);
            self.tried.insert(trial.case.puzzle.clone());
            if trial.verdict == self.best.verdict {
                self.best = trial;
                return Ok(candidates.iter().position(|puzzle| *puzzle == self.best.case.puzzle));
            }
        }
        Ok(None)
    }
}
