//! Where a program's walk down a ladder leaves the true one.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{SOLVED, truth};
use crate::ladder::Ladder;
use crate::tutor::messages::{Message, message};
use crate::tutor::probes::Role;
use crate::tutor::puzzles::parsed;
use crate::tutor::watch::{Kind, Number, Observation, Traced, Witness};

/// How far the first walk on the probe has to be followed. A count of rows does not turn back.
const TELLING_START: [i64; 4] = [1, 2, 3, 2];

pub struct WalkFault {
    /// The second sentence of an observation.
    message: Message,
    /// The statement at fault, and how many times it has run before in that check.
    site: Option<(usize, usize)>,
}

/// The number that follows the walks.
struct Walker {
    number: Number,
    /// What is added to it to count from 1.
    offset: i64,
}

/// What is known of the statements that move it.
struct Moves {
    sites: BTreeSet<usize>,
    /// The tests that let it go to the left, and to the right.
    guards: [Option<usize>; 2],
}

/// Its arrival on a line.
#[derive(Clone, Copy)]
struct Arrival {
    line: i64,
    author: usize,
}

/// The first in the program's first check of this ladder.
pub async fn fault(witness: &impl Witness<Ladder>, ladder: &Ladder) -> Option<WalkFault> {
    let (walker, moves) = recognise(&*witness.trace(&parsed(SOLVED)).await?)?;
    let run = &*witness.trace(ladder).await?;
    let fault = |message, step: Option<usize>| {
        let earlier =
            |step| (0..step).filter(|&it| run.site_number(it) == run.site_number(step)).count();
        Some(WalkFault { message, site: step.map(|step| (run.site_number(step), earlier(step))) })
    };
    let is_a_move = |arrival: &Arrival| moves.sites.contains(&run.site_number(arrival.author));
    let mut arrivals = walker.arrivals(run).into_iter().peekable();
    let mut since = 0;
    for start in 1..=ladder.lines() {
        let walk = truth::walk(ladder, start);
        // Setting it to the line that it is on already does not show.
        since = arrivals
            .next_if(|it| it.line == walk[0] && !is_a_move(it))
            .map_or(since, |it| it.author);
        let mut from = 0;
        while let Some(Arrival { line: to, author }) = arrivals.next_if(is_a_move) {
            if walk.get(from + 1) != Some(&to) {
                let message =
                    message!("observed.wrong_turn", start = start, from = walk[from], to = to);
                return fault(message, Some(author));
            }
            from += 1;
        }
        let until = arrivals.peek().map_or(run.steps().end, |next| next.author);
        if let Some(&to) = walk.get(from + 1) {
            let rung = ladder.walk(start)[from];
            let message =
                message!("observed.missed_turn", start = start, rung = truth::place(rung));
            let guard = moves.guards[usize::from(to > walk[from])];
            return fault(message, missed_at(run, since..until, guard?, rung.row, ladder));
        }
        since = until;
    }
    None
}

/// The guard's turn in this row, or else the loop over rows, if that leaves some out.
fn missed_at(
    run: &Traced,
    walk: Range<usize>,
    guard: usize,
    row: u32,
    ladder: &Ladder,
) -> Option<usize> {
    let (rows, _) = run.loops_round(guard).next()?;
    let heads: Vec<usize> = walk.clone().filter(|&step| run.site_number(step) == rows).collect();
    let body = |head: usize| {
        let own = (head + 1..walk.end).filter(move |&step| run.call(step) == run.call(head));
        own.take_while(move |&step| run.is_inside(step, rows))
    };
    let rounds: Vec<usize> =
        heads.iter().copied().filter(|&it| body(it).next().is_some()).collect();
    if rounds.len() < ladder.rows() as usize {
        return heads.last().copied();
    }
    body(rounds[row as usize - 1])
        .find(|&step| run.site_number(step) == guard && run.is_branch(step))
}

fn recognise(run: &Traced) -> Option<(Walker, Moves)> {
    let numbers: BTreeSet<Number> =
        run.steps().flat_map(|step| Number::named_at(run, step)).collect();
    let mut walkers = numbers
        .into_iter()
        .flat_map(|number| [0, 1].map(|offset| Walker { number: number.clone(), offset }));
    walkers.find_map(|walker| {
        let arrivals = walker.arrivals(run);
        let &[start, right, further, left] = arrivals.first_chunk()?;
        let site = |arrival: Arrival| run.site_number(arrival.author);
        let is_a_walk = [start, right, further, left].map(|it| it.line) == TELLING_START
            && run.site(right.author).role != Role::Loop;
        let guard = |arrival: Arrival| {
            let test = run.earlier(arrival.author).next().filter(|&step| run.is_branch(step));
            test.map(|step| run.site_number(step)).filter(|_| site(arrival) != site(start))
        };
        let sites = [right, further, left].map(site).into_iter().filter(|&it| it != site(start));
        is_a_walk
            .then(|| (walker, Moves { sites: sites.collect(), guards: [left, right].map(guard) }))
    })
}

impl Walker {
    fn arrivals(&self, run: &Traced) -> Vec<Arrival> {
        let name = &self.number.name;
        let arrival = |&(step, _): &(usize, _)| {
            let line = self.number.at(run, step).filter(|_| !run.is_return(step))?;
            Some(Arrival { line: line.saturating_add(self.offset), author: run.author(name, step) })
        };
        let mut arrivals: Vec<Arrival> = run.history(name).iter().filter_map(arrival).collect();
        // A call that is made and returns takes a variable out of sight and back, and moves nothing.
        arrivals.retain(|it| run.site(it.author).names(name));
        arrivals.dedup_by_key(|arrival| arrival.line);
        arrivals
    }
}

impl WalkFault {
    /// It was seen with some rungs in the input. The steps of this `check` are given the same rungs.
    pub fn explain(
        &self,
        kind: Kind,
        opening: Message,
        run: &Traced,
        check: Range<usize>,
    ) -> Observation {
        let message = self.message.clone().with("opening", opening);
        let step = self.site.and_then(|(site, earlier)| {
            check.filter(|&step| run.site_number(step) == site).nth(earlier)
        });
        Observation::new(kind, message).by_any(run, step)
    }
}
