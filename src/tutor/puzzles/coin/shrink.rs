//! Ways to cut a board down.

use std::ops::Range;

use super::graph::{self, Graph};
use crate::coin::{Board, Cell, Move};
use crate::tutor::puzzles::runs;

/// Above this many cells, trying every small change to every cell would use up all the time.
const FINE_CELLS: usize = 150;

pub fn smaller(board: &Board) -> Vec<Board> {
    let reachable = Graph::of(board).reachable();
    let digits: Vec<usize> =
        (1..board.cells().len()).filter(|&index| board.cells()[index] != Board::HOLE).collect();
    let holed = |gone: &dyn Fn(usize) -> bool| {
        let cell = |(index, &cell)| if gone(index) { Board::HOLE } else { cell };
        let cells: Vec<u8> = board.cells().iter().enumerate().map(cell).collect();
        Board::new(board.rows(), board.cols(), cells).ok()
    };

    let mut cuts = vec![holed(&|index| reachable.binary_search(&index).is_err())];
    cuts.extend(runs(board.rows()).map(|rows| without(board, rows, 0..0, false)));
    cuts.extend(runs(board.cols()).map(|cols| without(board, 0..0, cols, false)));
    // The same game may go wrong from a later cell, or with its jumps shortened to fit.
    let later_starts = reachable.iter().rev().take(FINE_CELLS).map(|&at| graph::cell(board, at));
    cuts.extend(later_starts.map(|start| without(board, 1..start.row, 1..start.col, false)));
    cuts.extend((2..board.rows()).map(|row| without(board, row..row + 1, 0..0, true)));
    cuts.extend((2..board.cols()).map(|col| without(board, 0..0, col..col + 1, true)));
    let least = if digits.len() <= FINE_CELLS { 1 } else { digits.len() / FINE_CELLS };
    for run in runs(digits.len() as u32).take_while(|run| run.len() >= least || run.start == 1) {
        let gone = &digits[run.start as usize - 1..run.end as usize - 1];
        cuts.push(holed(&|index| gone.binary_search(&index).is_ok()));
    }
    cuts.into_iter().flatten().collect()
}

/// The board without some rows and columns. With `shorten`, a jump across them still lands where
/// it did.
fn without(board: &Board, rows: Range<u32>, cols: Range<u32>, shorten: bool) -> Option<Board> {
    let spans = |a: u32, b: u32, cut: &Range<u32>| a.min(b) < cut.start && cut.end <= a.max(b);
    let crosses = |from: Cell| {
        let mut targets = Move::ALL.iter().filter_map(|&way| board.jump(from, way));
        targets.any(|to| spans(from.row, to.row, &rows) || spans(from.col, to.col, &cols))
    };
    let kept = (0..board.cells().len())
        .map(|index| (graph::cell(board, index), board.cells()[index]))
        .filter(|(cell, _)| !rows.contains(&cell.row) && !cols.contains(&cell.col))
        .map(|(cell, digit)| digit - u8::from(shorten && crosses(cell)));
    let (height, width) = (board.rows() - rows.len() as u32, board.cols() - cols.len() as u32);
    Board::new(height, width, kept.collect::<Vec<_>>()).ok()
}
