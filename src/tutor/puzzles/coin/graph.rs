//! A small board as a graph of jumps, with cells numbered row by row from 0.

use crate::coin::{Board, Cell, Move};

pub struct Graph {
    /// Where each direction leads, in the order of `Move::ALL`; `None` ends the game.
    pub jumps: Vec<[Option<usize>; 4]>,
}

pub fn cell(board: &Board, index: usize) -> Cell {
    Cell { row: index as u32 / board.cols() + 1, col: index as u32 % board.cols() + 1 }
}

pub fn index(board: &Board, cell: Cell) -> usize {
    ((cell.row - 1) * board.cols() + cell.col - 1) as usize
}

impl Graph {
    pub fn of(board: &Board) -> Graph {
        let jump = |from, way| board.jump(cell(board, from), way).map(|to| index(board, to));
        let jumps = (0..board.cells().len()).map(|from| Move::ALL.map(|way| jump(from, way)));
        Graph { jumps: jumps.collect() }
    }

    pub fn targets(&self, from: usize) -> impl Iterator<Item = usize> {
        self.jumps[from].into_iter().flatten()
    }

    /// The fewest moves from the start to each cell.
    pub fn distances(&self) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.jumps.len()];
        let mut queue = std::collections::VecDeque::from([(0, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if distances[cell].is_none() {
                distances[cell] = Some(distance);
                queue.extend(self.targets(cell).map(|next| (next, distance + 1)));
            }
        }
        distances
    }

    pub fn reachable(&self) -> Vec<usize> {
        self.distances().iter().enumerate().filter_map(|(cell, far)| far.map(|_| cell)).collect()
    }

    /// Whether some cell can be entered in two ways, or the start in one.
    pub fn reenters(&self) -> bool {
        self.spare_jumps() > 0
    }

    /// How many more jumps the coin can make than it takes to get to each of its cells once.
    pub fn spare_jumps(&self) -> usize {
        let reachable = self.reachable();
        reachable.iter().flat_map(|&cell| self.targets(cell)).count() + 1 - reachable.len()
    }

    /// The steps that it takes to play every game until it ends or repeats, if at most `most`.
    pub fn steps_without_memo(&self, most: u64) -> Option<u64> {
        fn play(graph: &Graph, cell: usize, on_path: &mut [bool], left: &mut u64) -> Option<()> {
            *left = left.checked_sub(1)?;
            if !std::mem::replace(&mut on_path[cell], true) {
                graph.targets(cell).try_for_each(|next| play(graph, next, on_path, left))?;
                on_path[cell] = false;
            }
            Some(())
        }
        let mut left = most;
        play(self, 0, &mut vec![false; self.jumps.len()], &mut left).map(|()| most - left)
    }
}
