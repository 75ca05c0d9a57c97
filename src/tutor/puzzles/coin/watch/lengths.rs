//! A program that plays the right jumps on a board with no loop, and prints another length.

use super::CHAIN;
use super::jumps::Game;
use super::truth::{self, route};
use crate::coin::Board;
use crate::tutor::messages::{Message, count, message};
use crate::tutor::puzzles::{Puzzle, parsed};
use crate::tutor::watch::{Kind, Observation, Place, Testimony, Traced, Witness};

pub async fn wrong_length(
    witness: &impl Witness<Board>,
    game: &Game<'_>,
    testimony: &Testimony<'_, Board>,
    got: i64,
) -> Option<Observation> {
    let (run, best) = (game.run, truth::best_game(testimony.puzzle));
    let print = run.last_print()?;
    let observed = |kind, message: Message| {
        let message = message.with("moves", count("move", testimony.answer)).with("got", got);
        Observation::new(kind, message.with("route", route(&best))).about(best.clone()).at(print)
    };
    let chain: Board = parsed(CHAIN);
    let error_on_chain = witness.ask(&chain).await.map(|got| got - chain.answer());
    let is_short = got < testimony.answer;

    if error_on_chain == Some(0) {
        if let Some((step, name, from, to)) = lowering(run, print).filter(|_| is_short) {
            let message = message!("observed.lowered", name = name, from = from, to = to);
            return Some(observed(Kind::WrongCount, message).by(run, step));
        }
        if let Some(index) = second_arrival(game, testimony.puzzle, &best, is_short)
            && is_right_without(witness, testimony.puzzle, game.jumps[index].to).await
        {
            let (from, to) = (game.jumps[index].from, game.jumps[index].to);
            let observed = match is_short {
                true => observed(
                    Kind::MissedJump,
                    message!("observed.longer_route", from = from, to = to),
                ),
                false => observed(Kind::WrongCount, message!("observed.counts_twice", to = to)),
            };
            return Some(observed.about([from, to]).by(run, game.decision(index)?));
        }
    }

    let jump_of = |pair: &[Place]| game.jumps.iter().position(|it| [it.from, it.to] == pair);
    let jumps: Vec<usize> = best.windows(2).map(jump_of).collect::<Option<_>>()?;
    let reads_a_table = run.histories().any(|(name, _)| {
        run.site(print).reads(name) && run.value(name, print).is_some_and(|it| it.is_array())
    });
    // An error that is the same for any game can be put right where it is printed.
    Some(if error_on_chain == Some(got - testimony.answer) || reads_a_table {
        observed(Kind::WrongCount, message!("observed.misprints_length")).by(run, print)
    } else {
        let counting = jumps.first().and_then(|&index| game.taken_at(index));
        let counting = counting.filter(|_| error_on_chain != Some(0));
        observed(Kind::WrongCount, message!("observed.miscounts")).by_any(run, counting)
    })
}

async fn is_right_without(witness: &impl Witness<Board>, board: &Board, cell: Place) -> bool {
    let Some(simpler) = truth::with_hole(board, cell) else { return false };
    witness.ask(&simpler).await == Some(simpler.answer())
}

/// A step that makes the number which is to be printed smaller: its name, and from what to what.
fn lowering(run: &Traced, print: usize) -> Option<(usize, &str, i64, i64)> {
    let mut printed = run.histories().filter(|(name, _)| run.site(print).reads(name));
    printed.find_map(|(name, history)| {
        let numbers: Vec<(usize, i64)> = history
            .iter()
            .filter_map(|(seen, value)| Some((*seen, value.as_ref()?.as_i64()?)))
            .collect();
        numbers.windows(2).rev().find_map(|pair| {
            let ((_, from), (seen, to)) = (pair[0], pair[1]);
            let author = run.author(name, seen);
            let is_own = run.site(author).sets(name) && !run.is_local(name, seen);
            (to < from && is_own).then_some((author, &**name, from, to))
        })
    })
}

/// The first jump to a cell that another route has reached, where the program does not play on.
fn second_arrival(
    game: &Game,
    board: &Board,
    best: &[Place],
    must_be_needed: bool,
) -> Option<usize> {
    (0..game.jumps.len()).find(|&index| {
        let jump = &game.jumps[index];
        game.is_second_route(index)
            && truth::digit(board, jump.to).is_some()
            && game.taken_at(index).is_none()
            && (!must_be_needed || best.windows(2).any(|pair| pair == [jump.from, jump.to]))
    })
}
