//! The plain method: depth-first search that marks the current path to see loops, and skips a cell
//! unless it arrives there deeper than ever before.

use super::{Board, Cell, Move, Outcome};
use crate::Error;

impl Board {
    /// Gives the same answer as [`solve`](Self::solve) by plain search, in O((NM)²).
    /// Refuses a board past the contest's limits.
    pub fn solve_textbook(&self) -> Result<Outcome, Error> {
        self.check_contest_limits()?;
        let mut search = DepthFirst {
            board: self,
            deepest_arrival: vec![None; self.cells().len()],
            on_path: vec![false; self.cells().len()],
            path: Vec::new(),
            longest: Vec::new(),
        };
        Ok(match search.find_loop(Cell::START) {
            Some(start) => {
                Outcome::Endless { cycle: search.path.split_off(start), way_in: search.path }
            }
            None => Outcome::Finite { moves: search.longest },
        })
    }
}

struct DepthFirst<'a> {
    board: &'a Board,
    deepest_arrival: Vec<Option<usize>>,
    on_path: Vec<bool>,
    path: Vec<Move>,
    longest: Vec<Move>,
}

impl DepthFirst<'_> {
    /// Plays on from `cell`. On meeting a loop, stops and says where in `path` the loop begins.
    fn find_loop(&mut self, cell: Cell) -> Option<usize> {
        let index = self.board.index(cell);
        if self.on_path[index] {
            return self.deepest_arrival[index];
        }
        if self.deepest_arrival[index] >= Some(self.path.len()) {
            return None;
        }
        self.deepest_arrival[index] = Some(self.path.len());
        self.on_path[index] = true;
        for direction in Move::ALL {
            self.path.push(direction);
            if let Some(next) = self.board.jump(cell, direction) {
                if let Some(start) = self.find_loop(next) {
                    return Some(start);
                }
            } else if self.path.len() > self.longest.len() {
                self.longest.clone_from(&self.path);
            }
            self.path.pop();
        }
        self.on_path[index] = false;
        None
    }
}
