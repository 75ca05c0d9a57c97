//! Where a program's walk down a ladder leaves the true one.

use std::collections::BTreeSet;

use super::{SOLVED, truth};
use crate::ladder::Ladder;
use crate::tutor::puzzles::parsed;
use crate::tutor::watch::{Number, Traced, Witness};

/// A move that the true walk does not make.
pub struct WrongTurn {
    pub start: i64,
    pub from: i64,
    pub to: i64,
    /// The site of the statement that makes it.
    pub site: usize,
}

/// The number that follows the walks, less this much.
struct Walker(Number, i64);

/// In the first check that the program makes of this ladder.
pub async fn wrong_turn(witness: &impl Witness<Ladder>, ladder: &Ladder) -> Option<WrongTurn> {
    let solved = parsed(SOLVED);
    let (walker, moving) = recognise(&*witness.trace(&solved).await?, &truth::walk(&solved, 1))?;
    let run = witness.trace(ladder).await?;
    let mut lines = walker.lines(&run).into_iter().peekable();
    for start in 1..=ladder.lines() {
        let walk = truth::walk(ladder, start);
        let mut from =
            lines.next_if(|&(line, _)| line == walk[0]).map_or(walk[0], |(line, _)| line);
        let mut expected = walk[1..].iter();
        while let Some((to, site)) = lines.next_if(|(_, site)| moving.contains(site)) {
            if expected.next() != Some(&to) {
                return Some(WrongTurn { start: walk[0], from, to, site });
            }
            from = to;
        }
        if expected.next().is_some() {
            return None;
        }
    }
    None
}

/// With it come the statements that move it across a rung.
fn recognise(run: &Traced, walk: &[i64]) -> Option<(Walker, BTreeSet<usize>)> {
    let numbers: BTreeSet<Number> =
        run.steps().flat_map(|step| Number::named_at(run, step)).collect();
    let numbers = numbers.into_iter().filter(Number::is_whole_variable);
    let mut walkers =
        numbers.flat_map(|number| [0, 1].map(|offset| Walker(number.clone(), offset)));
    walkers.find_map(|walker| {
        let lines = walker.lines(run);
        let first = lines.get(..walk.len())?;
        let moving = first[1..].iter().map(|&(_, site)| site).collect();
        first.iter().map(|(line, _)| line).eq(walk).then_some((walker, moving))
    })
}

impl Walker {
    /// Each line that it comes to, and the site that brings it there.
    fn lines(&self, run: &Traced) -> Vec<(i64, usize)> {
        let Walker(number, offset) = self;
        let seen = run.history(&number.name).iter().filter(|(step, _)| !run.is_return(*step));
        let line = |&(step, _): &(usize, _)| {
            let site = run.site_number(run.author(&number.name, step));
            Some((number.at(run, step)?.saturating_add(*offset), site))
        };
        let mut lines: Vec<(i64, usize)> = seen.filter_map(line).collect();
        lines.dedup_by_key(|(line, _)| *line);
        lines
    }
}
