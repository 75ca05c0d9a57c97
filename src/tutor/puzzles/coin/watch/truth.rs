//! The rules, for places that a program may have put off the board.

use crate::coin::{Board, Cell, GameOutcome};
use crate::tutor::messages::list;
use crate::tutor::puzzles::coin::graph::{self, Graph};
use crate::tutor::watch::Place;

pub const START: Place = Place { row: 1, col: 1 };
const MAX_LISTED: usize = 8;

pub fn place(cell: Cell) -> Place {
    Place { row: cell.row.into(), col: cell.col.into() }
}

pub fn cell(board: &Board, place: Place) -> Option<Cell> {
    let cell = Cell { row: place.row.try_into().ok()?, col: place.col.try_into().ok()? };
    ((1..=board.rows()).contains(&cell.row) && (1..=board.cols()).contains(&cell.col))
        .then_some(cell)
}

/// `None` for a hole, or off the board.
pub fn digit(board: &Board, place: Place) -> Option<i64> {
    board.digit(cell(board, place)?).map(i64::from)
}

/// Where the four jumps from here land, whatever is there.
pub fn targets(board: &Board, from: Place) -> Vec<Place> {
    let Some(far) = digit(board, from) else { return Vec::new() };
    let moved = |(down, across)| Place { row: from.row + down, col: from.col + across };
    [(-far, 0), (far, 0), (0, -far), (0, far)].map(moved).into()
}

pub fn reachable(board: &Board) -> Vec<Place> {
    Graph::of(board).reachable().into_iter().map(|at| place(graph::cell(board, at))).collect()
}

/// The cells of a longest game. An endless one stops as it comes back to a cell.
pub fn best_game(board: &Board) -> Vec<Place> {
    let outcome = board.solve();
    let cells = board.replay(&outcome).expect("the solver's own game");
    let mut game: Vec<Place> = cells.into_iter().map(place).collect();
    if let GameOutcome::Endless { way_in, .. } = outcome {
        game.push(game[way_in.len()]);
    }
    game
}

pub fn with_hole(board: &Board, at: Place) -> Option<Board> {
    let mut cells = board.cells().to_vec();
    cells[graph::index(board, cell(board, at)?)] = Board::HOLE;
    Board::new(board.rows(), board.cols(), cells).ok()
}

pub fn route(places: &[Place]) -> String {
    list(places.iter(), " → ", MAX_LISTED)
}
