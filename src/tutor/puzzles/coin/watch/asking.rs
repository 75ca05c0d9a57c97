//! What can be learnt with no trace, by changing the board and asking the program again.

use super::truth::{self, route};
use crate::coin::Board;
use crate::tutor::messages::{count, message};
use crate::tutor::puzzles::Puzzle;
use crate::tutor::puzzles::coin::graph::Graph;
use crate::tutor::watch::{Kind, Observation, Testimony, Witness};

const MAX_QUESTIONS: usize = 8;

pub async fn observe(
    witness: &impl Witness<Board>,
    testimony: &Testimony<'_, Board>,
    got: i64,
) -> Observation {
    let board = testimony.puzzle;
    let game = truth::best_game(board);
    if testimony.answer == -1 {
        let start = game.iter().position(|cell| Some(cell) == game.last()).unwrap_or(0);
        let message = message!("observed.asked.loop", route = route(&game[start..]), got = got);
        return Observation::new(Kind::MissedLoop, message).about(game[start + 1..].to_vec());
    } else if got == -1 {
        return false_loop(witness, board).await;
    }

    let kind = if got < testimony.answer { Kind::MissedJump } else { Kind::WrongCount };
    for pair in game.windows(2).rev().take(MAX_QUESTIONS) {
        let Some(shorter) = truth::with_hole(board, pair[1]) else { continue };
        if witness.ask(&shorter).await == Some(shorter.answer()) {
            let message =
                message!("observed.asked.cut_short", from = pair[0], to = pair[1], got = got);
            return Observation::new(kind, message).about(pair.to_vec());
        }
    }
    let moves = count("move", testimony.answer);
    let message = message!("observed.asked.length", route = route(&game), moves = moves, got = got);
    Observation::new(Kind::WrongCount, message).about(game)
}

async fn false_loop(witness: &impl Witness<Board>, board: &Board) -> Observation {
    let cells = truth::reachable(board);
    let ways_into =
        |cell| cells.iter().filter(|&&it| truth::targets(board, it).contains(cell)).count();
    if let Some(&meeting) = cells.iter().find(|cell| ways_into(cell) > 1) {
        for &hole in cells.iter().skip(1).filter(|&&it| it != meeting).take(MAX_QUESTIONS) {
            let Some(simpler) = truth::with_hole(board, hole) else { continue };
            let has_one_route =
                !Graph::of(&simpler).reenters() && truth::reachable(&simpler).contains(&meeting);
            if has_one_route && witness.ask(&simpler).await == Some(simpler.answer()) {
                let message = message!("observed.asked.routes_meet", cell = meeting, hole = hole);
                return Observation::new(Kind::FalseLoop, message).about([meeting]);
            }
        }
    }
    Observation::new(Kind::FalseLoop, message!("observed.asked.no_loop"))
}
