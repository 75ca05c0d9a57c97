//! Loops that a program sees and should not, or should see and does not.

use std::collections::{BTreeSet, VecDeque};

use super::jumps::Game;
use super::truth::{self, route};
use super::{CHAIN, EXAMPLE, LOOP};
use crate::coin::Board;
use crate::tutor::messages::message;
use crate::tutor::puzzles::{Puzzle, parsed};
use crate::tutor::watch::{Kind, Observation, Outcome, Place, Traced, Witness};

/// How many boards with one more hole are compared with the counterexample.
const NEIGHBOURS: usize = 3;

/// The test that decides for a loop is the first to come out as it does in no run that prints a length.
pub async fn false_loop(
    witness: &impl Witness<Board>,
    game: &Game<'_>,
    board: &Board,
) -> Option<Observation> {
    let run = game.run;
    let cells = truth::reachable(board).into_iter().skip(1).rev().take(NEIGHBOURS);
    let neighbours = cells.filter_map(|cell| truth::with_hole(board, cell));
    let step = match without_a_loop(witness, neighbours).await {
        Some(ordinary) => {
            let is_unusual =
                |&step: &usize| run.is_branch(step) && !run.comes_out_as(step, &ordinary);
            // Of those, one that also comes with a real loop is the loop check itself.
            let real = witness.trace(&parsed(LOOP)).await?.outcomes();
            run.steps().filter(is_unusual).min_by_key(|&step| !run.comes_out_as(step, &real))?
        }
        // With nothing to compare, only a test that ends the program at once can be blamed.
        None => run
            .earlier(run.last_print()?)
            .next()
            .filter(|&step| run.is_branch(step) && run.is_recursive(step))?,
    };

    let Some(index) = game.under_way(step) else {
        return Some(
            Observation::new(Kind::FalseLoop, message!("observed.false_loop")).by(run, step),
        );
    };
    let jump = &game.jumps[index];
    let is_dealing = game.dealing_with(index).any(|at| at == step);
    let (cell, message) = match truth::digit(board, jump.to) {
        _ if !is_dealing => (None, message!("observed.false_loop")),
        Some(_) if game.is_second_route(index) => {
            (Some(jump.to), message!("observed.routes_meet", cell = jump.to))
        }
        _ => (Some(jump.to), message!("observed.false_loop_at", from = jump.from, to = jump.to)),
    };
    Some(Observation::new(Kind::FalseLoop, message).about(cell).by(run, step))
}

/// How tests come out on boards for which the program sees no loop. `None` if it sees one on all.
async fn without_a_loop(
    witness: &impl Witness<Board>,
    more: impl Iterator<Item = Board>,
) -> Option<BTreeSet<Outcome>> {
    let mut outcomes = None;
    for board in [CHAIN, EXAMPLE].map(parsed).into_iter().chain(more) {
        if witness.ask(&board).await.is_some_and(|got| got >= 0) && board.answer() >= 0 {
            let run = witness.trace(&board).await?;
            outcomes.get_or_insert_with(BTreeSet::new).extend(run.outcomes());
        }
    }
    outcomes
}

pub async fn missed_loop(
    witness: &impl Witness<Board>,
    game: &Game<'_>,
    board: &Board,
    got: i64,
) -> Option<Observation> {
    let run = game.run;
    let (index, round) = first_return(game, board)?;
    let (cell, route) = (game.jumps[index].to, route(&round));
    let observed = |message| Observation::new(Kind::MissedLoop, message).about(round[1..].to_vec());

    // A test that comes out as it never does without a loop has noticed this one.
    let ordinary = without_a_loop(witness, [].into_iter()).await;
    let decision = game.decision(index);
    let noticing =
        decision.filter(|&it| ordinary.is_some_and(|usual| !run.comes_out_as(it, &usual)));
    if let Some(step) = noticing.and_then(|test| dropping(run, test)) {
        let message = message!("observed.loop_forgotten", route = route, got = got);
        return Some(observed(message).by(run, step));
    }
    let message = message!("observed.loop_passed", cell = cell, route = route);
    Some(observed(message).at(game.jumps[index].step).by_any(run, decision))
}

/// Where this test leads straight to a result that is no length: the call that does not pass it on.
fn dropping(run: &Traced, test: usize) -> Option<usize> {
    /// No game on the contest's largest board is longer.
    const LONGEST_GAME: i64 = 2500;
    let is_a_sign =
        |&end: &usize| run.result(end).is_some_and(|it| !(0..=LONGEST_GAME).contains(&it));
    let mut end = (test..run.steps().end).take(4).find(is_a_sign)?;
    loop {
        let caller = run.outward(end).nth(1)?;
        let ends_caller = |&step: &usize| run.is_return(step) && run.call(step) == run.call(caller);
        match (end..run.steps().end).find(ends_caller).filter(is_a_sign) {
            Some(passed_on) => end = passed_on,
            None => return Some(caller),
        }
    }
}

/// For a run that crashed or never ended: it goes round a loop again and again.
pub fn endless_round(game: &Game, board: &Board) -> Option<Observation> {
    const ROUNDS: usize = 20;
    let (index, round) = first_return(game, board)?;
    let jump = &game.jumps[index];
    let again = game.jumps.iter().filter(|it| (it.from, it.to) == (jump.from, jump.to)).count();
    let step = game.taken_at(index).filter(|_| again >= ROUNDS)?;
    let message = message!("observed.goes_round", route = route(&round), times = again);
    Some(Observation::new(Kind::MissedLoop, message).about(round[1..].to_vec()).by(game.run, step))
}

/// The first jump that closes a loop of jumps which the program has looked at, and that loop.
fn first_return(game: &Game, board: &Board) -> Option<(usize, Vec<Place>)> {
    let mut seen: BTreeSet<(Place, Place)> = BTreeSet::new();
    for (index, jump) in game.jumps.iter().enumerate() {
        let is_legal = truth::targets(board, jump.from).contains(&jump.to);
        if is_legal
            && seen.insert((jump.from, jump.to))
            && let Some(mut round) = way(&seen, jump.to, jump.from)
        {
            round.push(jump.to);
            return Some((index, round));
        }
    }
    None
}

/// The shortest way along these jumps, with both of its ends.
fn way(jumps: &BTreeSet<(Place, Place)>, from: Place, to: Place) -> Option<Vec<Place>> {
    let mut ways = VecDeque::from([vec![from]]);
    let mut reached = BTreeSet::from([from]);
    while let Some(way) = ways.pop_front() {
        let last = way[way.len() - 1];
        if last == to {
            return Some(way);
        }
        let onward =
            jumps.range((last, Place { row: i64::MIN, col: 0 })..).take_while(|it| it.0 == last);
        ways.extend(
            onward.filter(|it| reached.insert(it.1)).map(|it| [&way[..], &[it.1]].concat()),
        );
    }
    None
}
