//! A game as a witness, and playing it back.

use super::{Board, Cell, Move};

/// The longest game on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameOutcome {
    /// Every game ends.
    Finite {
        /// A longest game. Its last move lands in a hole or off the board.
        moves: Vec<Move>,
    },
    /// The coin can move forever.
    Endless {
        /// The way from the start to the loop; empty if the start is on it.
        way_in: Vec<Move>,
        /// Moves that bring the coin back to the end of `way_in`.
        cycle: Vec<Move>,
    },
}

impl GameOutcome {
    /// What the contest expects: the number of moves, or -1 for forever.
    pub fn answer(&self) -> i64 {
        match self {
            GameOutcome::Finite { moves } => moves.len() as i64,
            GameOutcome::Endless { .. } => -1,
        }
    }
}

/// Why moves are not the game that they claim to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The game ended on this move, counted from 1, though it should have gone on.
    #[error("the game ends early, on move {0}")]
    EndsEarly(usize),
    /// The coin is still on the board after the last move of a finite game.
    #[error("the game is not over after the last move")]
    NotOver,
    /// The loop is empty, or does not come back to its first cell.
    #[error("the loop does not return to where it began")]
    OpenLoop,
}

impl Board {
    /// Checks that a witness can be played as it claims, and returns the cell that each of its
    /// moves starts from. It does not check that a finite game is the longest.
    pub fn replay(&self, outcome: &GameOutcome) -> Result<Vec<Cell>, ReplayError> {
        let (moves, cycle) = match outcome {
            GameOutcome::Finite { moves } => (moves, &[][..]),
            GameOutcome::Endless { way_in, cycle } => (way_in, &cycle[..]),
        };
        let mut path = Vec::new();
        let mut coin = Some(Cell::START);
        for &direction in moves.iter().chain(cycle) {
            let from = coin.ok_or(ReplayError::EndsEarly(path.len()))?;
            path.push(from);
            coin = self.jump(from, direction);
        }
        match (outcome, coin) {
            (GameOutcome::Finite { .. }, None) => Ok(path),
            (GameOutcome::Finite { .. }, Some(_)) => Err(ReplayError::NotOver),
            (_, None) => Err(ReplayError::EndsEarly(path.len())),
            (_, Some(last)) if path.get(moves.len()) == Some(&last) => Ok(path),
            _ => Err(ReplayError::OpenLoop),
        }
    }
}
