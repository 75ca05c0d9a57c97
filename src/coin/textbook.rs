//! The plain method: depth-first search with a memo. One mark is for the cells on the current path,
//! which shows a loop, and another for the cells that are finished.

use super::{Board, Cell, GameOutcome, Move};
use crate::Error;

/// What the search has just done.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "tutor"), allow(dead_code, reason = "only a lesson looks inside"))]
pub(crate) enum Step {
    /// It has put the cell on the path, and came by this move unless the cell is the start.
    Enter(Cell, Option<Move>),
    /// This move ends the game.
    Fall(Move),
    /// This move reaches a finished cell, with this many moves to go.
    Recall(Move, Cell, u32),
    /// This move reaches a cell on the path.
    Loop(Move, Cell),
    /// It has taken the cell off the path, and knows the most moves from there.
    Finish(Cell, u32),
}

#[derive(Clone, Copy)]
enum Mark {
    Unseen,
    /// After this many moves.
    OnPath(usize),
    /// With the most moves from it, and the first of them.
    Finished(u32, Move),
}

impl Board {
    /// Gives the same answer as [`solve`](Self::solve) by plain recursion, in O(NM).
    /// Refuses a board past the contest's limits.
    pub fn solve_textbook(&self) -> Result<GameOutcome, Error> {
        self.search_depth_first(|_| {})
    }

    pub(crate) fn search_depth_first(&self, watch: impl FnMut(Step)) -> Result<GameOutcome, Error> {
        self.check_contest_limits()?;
        let marks = vec![Mark::Unseen; self.cells().len()];
        let mut search = DepthFirst { board: self, marks, path: Vec::new(), watch };
        if let Err(start) = search.most_moves(Cell::START) {
            return Ok(GameOutcome::Endless {
                cycle: search.path.split_off(start),
                way_in: search.path,
            });
        }
        let (mut moves, mut coin) = (Vec::new(), Some(Cell::START));
        while let Some(cell) = coin
            && let Mark::Finished(_, best) = search.marks[self.index(cell)]
        {
            moves.push(best);
            coin = self.jump(cell, best);
        }
        Ok(GameOutcome::Finite { moves })
    }
}

struct DepthFirst<'a, W> {
    board: &'a Board,
    marks: Vec<Mark>,
    path: Vec<Move>,
    watch: W,
}

impl<W: FnMut(Step)> DepthFirst<'_, W> {
    /// Plays on from a new cell. On meeting a loop, stops and says where in `path` the loop begins.
    fn most_moves(&mut self, cell: Cell) -> Result<u32, usize> {
        self.marks[self.board.index(cell)] = Mark::OnPath(self.path.len());
        (self.watch)(Step::Enter(cell, self.path.last().copied()));
        let (mut most, mut best) = (0, Move::ALL[0]);
        for way in Move::ALL {
            self.path.push(way);
            let onward = match self
                .board
                .jump(cell, way)
                .map(|next| (next, self.marks[self.board.index(next)]))
            {
                None => {
                    (self.watch)(Step::Fall(way));
                    0
                }
                Some((next, Mark::OnPath(start))) => {
                    (self.watch)(Step::Loop(way, next));
                    return Err(start);
                }
                Some((next, Mark::Finished(moves, _))) => {
                    (self.watch)(Step::Recall(way, next, moves));
                    moves
                }
                Some((next, Mark::Unseen)) => self.most_moves(next)?,
            };
            self.path.pop();
            if onward + 1 > most {
                (most, best) = (onward + 1, way);
            }
        }
        self.marks[self.board.index(cell)] = Mark::Finished(most, best);
        (self.watch)(Step::Finish(cell, most));
        Ok(most)
    }
}
