//! Jumps that a program makes and should not, leaves out, repeats or miscounts.

use std::collections::BTreeMap;

use super::CHAIN;
use super::jumps::Game;
use super::truth::{self, route};
use crate::coin::Board;
use crate::tutor::messages::{count, message};
use crate::tutor::probes::Role;
use crate::tutor::puzzles::{Puzzle, parsed};
use crate::tutor::strings::grouped;
use crate::tutor::watch::{Ending, Kind, Observation, Place, Testimony, Witness};

/// The first jump after which the program plays on from where the coin cannot have come.
pub fn illegal_jump(game: &Game, board: &Board) -> Option<Observation> {
    let reachable = truth::reachable(board);
    let stray = game.jumps.iter().position(|jump| !reachable.contains(&jump.from))?;
    let index = game.jumps[..stray].iter().rposition(|jump| jump.to == game.jumps[stray].from)?;
    let jump = &game.jumps[index];
    if !truth::targets(board, jump.from).contains(&jump.to) {
        return wrong_distance(game, board, index);
    }
    let message = match truth::cell(board, jump.to) {
        Some(_) => message!("observed.plays_in_hole", from = jump.from, to = jump.to),
        None => message!("observed.plays_outside", from = jump.from, to = jump.to),
    };
    let observed = Observation::new(Kind::IllegalJump, message).about([jump.from, jump.to]);
    Some(observed.by(game.run, game.decision(index).unwrap_or(jump.step)))
}

fn wrong_distance(game: &Game, board: &Board, index: usize) -> Option<Observation> {
    let jump = &game.jumps[index];
    let (from, to, digit) = (jump.from, jump.to, truth::digit(board, jump.from)?);
    let message = message!("observed.wrong_distance", from = from, to = to, digit = digit);
    Some(
        Observation::new(Kind::IllegalJump, message)
            .about([from, to])
            .by(game.run, jump.worked_out),
    )
}

pub fn crash_off_the_board(game: &Game, testimony: &Testimony<Board>) -> Option<Observation> {
    let (run, index) = (game.run, game.jumps.len().checked_sub(1)?);
    let last = run.steps().rfind(|&step| !run.is_return(step))?;
    let jump = &game.jumps[index];
    let is_there = testimony.ending == Ending::Crashed
        && !run.trace.is_cut
        && game.dealing_with(index).any(|step| step == last)
        && truth::targets(testimony.puzzle, jump.from).contains(&jump.to)
        && truth::digit(testimony.puzzle, jump.to).is_none();
    let message = match truth::cell(testimony.puzzle, jump.to) {
        Some(_) => message!("observed.crashes_in_hole", from = jump.from, to = jump.to),
        None => message!("observed.crashes_outside", from = jump.from, to = jump.to),
    };
    is_there.then(|| {
        Observation::new(Kind::IllegalJump, message).about([jump.from, jump.to]).by(run, last)
    })
}

/// The cell that a run which was too slow plays most often.
pub fn repeated_work(game: &Game, testimony: &Testimony<Board>) -> Option<Observation> {
    // A right program looks at a cell from each of four sides, and may do so twice over.
    const TELLING: usize = 9;
    let mut plays: BTreeMap<Place, Vec<usize>> = BTreeMap::new();
    for (index, jump) in game.jumps.iter().enumerate() {
        if truth::digit(testimony.puzzle, jump.to).is_some() && game.taken_at(index).is_some() {
            plays.entry(jump.to).or_default().push(index);
        }
    }
    let (&cell, arrivals) = plays.iter().max_by_key(|(_, arrivals)| arrivals.len())?;
    let is_telling = testimony.ending == Ending::Unfinished && arrivals.len() >= TELLING;
    let step = game.taken_at(*arrivals.get(1).filter(|_| is_telling)?)?;
    let (times, steps) = (grouped(arrivals.len() as u64), grouped(game.run.steps().end as u64));
    let message = message!("observed.plays_again", cell = cell, times = times, steps = steps);
    Some(Observation::new(Kind::Slow, message).about([cell]).by(game.run, step))
}

/// The first jump of the best game that the program does not look at, or does not go on from.
pub fn missed_jump(game: &Game, board: &Board) -> Option<Observation> {
    for pair in truth::best_game(board).windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let observed = |message| Observation::new(Kind::MissedJump, message).about([from, to]);
        let Some(index) = game.jumps.iter().position(|jump| (jump.from, jump.to) == (from, to))
        else {
            return never_looked_at(game, board, from, to);
        };
        if !game.plays(to) && game.taken_at(index).is_none() {
            let message = message!("observed.jump_dropped", from = from, to = to);
            return Some(
                observed(message).at(game.jumps[index].step).by_any(game.run, game.decision(index)),
            );
        }
    }
    None
}

fn never_looked_at(game: &Game, board: &Board, from: Place, to: Place) -> Option<Observation> {
    let run = game.run;
    let own: Vec<usize> = (0..game.jumps.len()).filter(|&at| game.jumps[at].from == from).collect();
    let legal = truth::targets(board, from);
    if let Some(&wrong) = own.iter().find(|&&index| !legal.contains(&game.jumps[index].to)) {
        return wrong_distance(game, board, wrong);
    }
    let &last = own.last()?;
    let jump = &game.jumps[last];
    // Its loop over the directions has either run out, or been left.
    let round = run.site(jump.worked_out).in_loop;
    let is_round = |&step: &usize| {
        Some(run.site_number(step)) == round && run.call(step) == run.call(jump.worked_out)
    };
    let after = game.dealing_with(last).last()? + 1;
    let has_run_out = (after..run.steps().end).find(is_round).filter(|&step| {
        run.site(step).role == Role::Loop && game.under_way(step).is_some_and(|at| at >= last)
    });
    let step = has_run_out.or(round.and(game.decision(last)));
    let message = message!("observed.jump_unseen", from = from, to = to);
    Some(
        Observation::new(Kind::MissedJump, message)
            .about([from, to])
            .at(jump.step)
            .by_any(run, step),
    )
}

/// For a board with no loop, on which the program prints some other length.
pub async fn wrong_length(
    witness: &impl Witness<Board>,
    game: &Game<'_>,
    testimony: &Testimony<'_, Board>,
    got: i64,
) -> Option<Observation> {
    let board = testimony.puzzle;
    let is_short = got < testimony.answer;
    if is_short && let Some(missed) = missed_jump(game, board) {
        return Some(missed);
    }
    let chain: Board = parsed(CHAIN);
    let counts_one_route = witness.ask(&chain).await == Some(chain.answer());
    if counts_one_route && let Some(observed) = second_arrival(game, testimony, is_short) {
        return Some(observed);
    }
    let best = truth::best_game(board);
    let follows = |pair: &[Place]| game.jumps.iter().any(|it| [it.from, it.to] == pair);
    let (route, moves) = (route(&best), count("move", testimony.answer));
    let message = message!("observed.miscounts", route = route, moves = moves, got = testimony.got);
    let observed = Observation::new(Kind::WrongCount, message);
    // A count that is wrong for any game may as well be put right where it is printed.
    let print = game.run.last_print();
    let line = print.filter(|_| !counts_one_route);
    best.windows(2)
        .all(follows)
        .then(|| observed.about(best.clone()).at(print.unwrap_or(0)).by_any(game.run, line))
}

/// The first jump to a cell that another route has reached, where the program does not play on.
fn second_arrival(
    game: &Game,
    testimony: &Testimony<Board>,
    is_short: bool,
) -> Option<Observation> {
    let best = truth::best_game(testimony.puzzle);
    let is_second = |&index: &usize| {
        let jump = &game.jumps[index];
        game.jumps[..index].iter().any(|it| it.to == jump.to && it.from != jump.from)
            && truth::digit(testimony.puzzle, jump.to).is_some()
            && game.taken_at(index).is_none()
    };
    let is_needed = |&index: &usize| {
        best.windows(2).any(|pair| pair == [game.jumps[index].from, game.jumps[index].to])
    };
    let index = (0..game.jumps.len()).filter(is_second).find(|it| !is_short || is_needed(it))?;
    let (from, to) = (game.jumps[index].from, game.jumps[index].to);
    let (moves, got) = (count("move", testimony.answer), testimony.got);
    let (kind, message) = match is_short {
        true => (
            Kind::MissedJump,
            message!("observed.longer_route", from = from, to = to, moves = moves, got = got),
        ),
        false => {
            (Kind::WrongCount, message!("observed.counts_twice", to = to, moves = moves, got = got))
        }
    };
    Some(Observation::new(kind, message).about([from, to]).by(game.run, game.decision(index)?))
}
