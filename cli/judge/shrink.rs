//! Making a failing input smaller while it keeps failing in the same way.

use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use ladderhop::tutor::puzzles::{Case, Puzzle};

use super::hunt::samples;
use super::program::Trial;
use super::trials::Trials;

const TIME_CAP: Duration = Duration::from_secs(15);
/// Cutting can get stuck on a large input though a quite different small one fails too.
const FRESH_STARTS: usize = 400;
const FRESH_TIME_CAP: Duration = Duration::from_secs(3);

pub fn shrink<P: Puzzle>(trials: &mut Trials<P>, failure: &Trial<P>) -> io::Result<Trial<P>> {
    let deadline = Instant::now() + TIME_CAP;
    let mut shrinker = Shrinker { trials, best: failure.clone(), tried: HashSet::new() };
    shrinker.cut(deadline)?;
    if !shrinker.best.case.puzzle.is_small() {
        let fresh = samples::<P>(0, true).take(FRESH_STARTS).map(|case| case.puzzle).collect();
        shrinker.adopt_first(fresh, deadline.min(Instant::now() + FRESH_TIME_CAP))?;
        shrinker.cut(deadline)?;
    }
    Ok(shrinker.best)
}

struct Shrinker<'a, 'b, P> {
    trials: &'a mut Trials<'b, P>,
    best: Trial<P>,
    tried: HashSet<P>,
}

impl<P: Puzzle> Shrinker<'_, '_, P> {
    /// Goes round the cuts until none works. After a success it carries on from the same place in
    /// the list, since the bolder cuts before it have only just failed.
    fn cut(&mut self, deadline: Instant) -> io::Result<()> {
        let mut place = 0;
        loop {
            let mut cuts = self.best.case.puzzle.smaller();
            place = if place < cuts.len() { place } else { 0 };
            cuts.rotate_left(place);
            let count = cuts.len();
            match self.adopt_first(cuts, deadline)? {
                Some(index) => place = (place + index) % count,
                None => return Ok(()),
            }
        }
    }

    /// Takes the first candidate that is smaller and fails alike, and returns its index.
    fn adopt_first(&mut self, candidates: Vec<P>, deadline: Instant) -> io::Result<Option<usize>> {
        let (complexity, tried) = (self.best.case.puzzle.complexity(), &self.tried);
        let is_worth_trying =
            |puzzle: &&P| puzzle.complexity() < complexity && !tried.contains(*puzzle);
        let cases = candidates.iter().filter(is_worth_trying);
        let cases = cases.map(|puzzle| Case::new("shrunk", puzzle.clone()));
        let mut finished = Vec::new();
        let mut adopted = None;
        self.trials.run(cases, Some(deadline), |trial| {
            finished.push(trial.case.puzzle.clone());
            if trial.verdict != self.best.verdict {
                return ControlFlow::Continue(());
            }
            adopted = candidates.iter().position(|puzzle| *puzzle == trial.case.puzzle);
            self.best = trial.clone();
            ControlFlow::Break(())
        })?;
        self.tried.extend(finished);
        Ok(adopted)
    }
}
