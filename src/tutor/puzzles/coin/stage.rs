//! The board on which a search is shown.

use super::explain::illustrate;
use crate::coin::Board;
use crate::tutor::messages::text;
use crate::tutor::report::{Block, Drawing, Grid, Mark, Square, Stage, Symbol, Tone};
use crate::tutor::watch::{Moment, Place};

/// A longer route is named by its end.
const NAMED_CELLS: usize = 5;

/// The digits and the holes, and nothing else.
pub fn bare(board: &Board) -> Drawing {
    let square = |&digit: &u8| Square {
        text: digit.to_string(),
        tone: if digit == Board::HOLE { Tone::Hole } else { Tone::Plain },
    };
    Drawing::Grid(Grid::new(board.cols() as usize, board.cells().iter().map(square).collect()))
}

pub fn stage(board: &Board) -> Stage {
    let Block::Picture(mut picture) = illustrate(board, &board.solve(), &[]).swap_remove(0) else {
        unreachable!("a board of the contest's size is drawn");
    };
    Stage {
        drawing: bare(board),
        truth: picture.panels.swap_remove(0),
        legend: vec![
            (Symbol::Mark(Mark::OnPath), text!("watch.coin.on_route")),
            (Symbol::Target, text!("watch.coin.target")),
        ],
    }
}

pub fn describe(moment: &Moment) -> String {
    if let ([from], Some(to)) = (&moment.held[..], moment.target) {
        return text!("watch.coin.only_jump", from = from, to = to);
    }
    let (earlier, last) = moment.held.split_at(moment.held.len().saturating_sub(NAMED_CELLS));
    let dots = (!earlier.is_empty()).then(|| "…".to_owned());
    let cells: Vec<String> = dots.into_iter().chain(last.iter().map(Place::to_string)).collect();
    let route = (!last.is_empty()).then(|| text!("watch.coin.route", route = cells.join(" → ")));
    let jump = moment.target.map(|target| text!("watch.coin.jump", to = target));
    route.into_iter().chain(jump).collect::<Vec<_>>().join(" ")
}
