//! The longest game from a cell is one more than the longest from any cell it jumps to, with
//! "forever" as one more value. Cells may be settled in any order, so the order is chosen for the
//! cache: when games are long, rows are swept against the way the coin mostly travels, and each
//! cell finds its targets already settled a few rows away.
//!
//! Whatever is not settled yet is searched depth first, at once if that is quick, or else after
//! the sweep. The stack lives in the table itself, each open cell holding the cell that it was
//! entered from, so memory is four bytes a cell.

use super::{Board, Cell, Move, Outcome};

// Table values other than a length. A board has fewer than 2³⁰ cells, so none of them collide.
const UNSEEN: u32 = 0;
const OPEN: u32 = 1 << 31;
const ENDLESS: u32 = u32::MAX;

/// Most games end or loop within a few cells. One that opens this share of the board is long.
const LONG_GAME_SHARE: usize = 64;
/// How many cells a sweep opens for the sake of one, before it leaves that one for later.
const DETOUR: usize = 32;
/// If it leaves this share of the board, there is no flow to go by, and it leaves no more.
const LEFT_SHARE: usize = 512;
const FLOW_SAMPLES: u64 = 1024;

impl Board {
    /// Finds a longest game, or a way to move forever, in time linear in the number of cells.
    ///
    /// ```
    /// use ladderhop::coin::{Board, Move, Outcome};
    ///
    /// let board: Board = "1 2\n11\n".parse()?;
    /// let forever = Outcome::Endless { way_in: vec![], cycle: vec![Move::Right, Move::Left] };
    /// assert_eq!(board.solve(), forever);
    /// # Ok::<(), ladderhop::Error>(())
    /// ```
    pub fn solve(&self) -> Outcome {
        let mut table = Table::new(self);
        if !table.settle(0, 64 + self.cells().len() / LONG_GAME_SHARE) {
            table.sweep();
            table.finish(0);
        }
        match table.values[0] {
            ENDLESS => table.endless_game(),
            length => table.longest_game(length),
        }
    }

    /// The length of the longest game from each cell, row by row: 0 for a hole, and `None` where
    /// the coin can move forever. Linear time.
    pub fn longest_games(&self) -> Vec<Option<u32>> {
        let mut table = Table::new(self);
        table.sweep();
        (0..self.cells().len()).for_each(|index| table.finish(index));
        table.values.into_iter().map(|value| (value != ENDLESS).then_some(value)).collect()
    }
}

struct Table<'a> {
    board: &'a Board,
    values: Vec<u32>,
}

impl<'a> Table<'a> {
    fn new(board: &'a Board) -> Self {
        Table { board, values: vec![UNSEEN; board.cells().len()] }
    }

    /// The longest game from the cell at `index` in column `col` (both from 0), or else a target
    /// that has to be settled first.
    #[inline(always)]
    fn evaluate(&self, index: usize, col: usize) -> Result<u32, usize> {
        let (cells, cols) = (self.board.cells(), self.board.cols() as usize);
        let distance = usize::from(cells[index]);
        let off_board = usize::MAX;
        let targets = [
            if col + distance < cols { index + distance } else { off_board },
            if col >= distance { index - distance } else { off_board },
            index + distance * cols,
            index.wrapping_sub(distance * cols),
        ];
        let mut longest = 0;
        for target in targets {
            if cells.get(target).is_some_and(|&cell| cell != Board::HOLE) {
                match self.values[target] {
                    UNSEEN => return Err(target),
                    OPEN.. => return Ok(ENDLESS),
                    length => longest = longest.max(length),
                }
            }
        }
        Ok(longest + 1)
    }

    /// Settles `root` and all that it needs. Gives up, leaving nothing open, rather than open more
    /// than `patience` cells.
    fn settle(&mut self, root: usize, mut patience: usize) -> bool {
        let mut index = root;
        self.values[root] = OPEN;
        loop {
            let value = match self.evaluate(index, (index as u32 % self.board.cols()) as usize) {
                Ok(value) => value,
                Err(_) if patience == 0 => UNSEEN,
                Err(target) => {
                    patience -= 1;
                    self.values[target] = OPEN | index as u32;
                    index = target;
                    continue;
                }
            };
            // A loop, or giving up, holds for every open cell at once.
            loop {
                let entered_from = std::mem::replace(&mut self.values[index], value) & !OPEN;
                if index == root {
                    return value != UNSEEN;
                }
                index = entered_from as usize;
                if value != ENDLESS && value != UNSEEN {
                    break;
                }
            }
        }
    }

    fn finish(&mut self, index: usize) {
        if self.board.cells()[index] != Board::HOLE && self.values[index] == UNSEEN {
            self.settle(index, usize::MAX);
        }
    }

    /// Settles most cells. The few that lead against the flow, such as the way from the start to
    /// the far corner, are left: searching from one of them would take in the whole board.
    fn sweep(&mut self) {
        let (rows, cols) = (0..self.board.rows() as usize, 0..self.board.cols() as usize);
        match self.flow() {
            (true, true) => self.sweep_in(rows.rev(), cols.rev()),
            (true, false) => self.sweep_in(rows.rev(), cols),
            (false, true) => self.sweep_in(rows, cols.rev()),
            (false, false) => self.sweep_in(rows, cols),
        }
    }

    fn sweep_in(
        &mut self,
        rows: impl Iterator<Item = usize>,
        cols: impl Iterator<Item = usize> + Clone,
    ) {
        let (cells, width) = (self.board.cells(), self.board.cols() as usize);
        let mut may_leave = cells.len() / LEFT_SHARE;
        for row in rows {
            for col in cols.clone() {
                let index = row * width + col;
                if cells[index] != Board::HOLE {
                    match self.evaluate(index, col) {
                        Ok(value) => self.values[index] = value,
                        Err(_) if may_leave > 0 && self.values[index] == UNSEEN => {
                            may_leave -= usize::from(!self.settle(index, DETOUR));
                        }
                        Err(_) => self.finish(index),
                    }
                }
            }
        }
    }

    /// Whether jumps mostly lead down, and whether mostly right, judged from a sample.
    fn flow(&self) -> (bool, bool) {
        let (area, cols) = (self.board.cells().len() as u64, self.board.cols());
        let mut landings = [0; 4];
        for sample in 0..FLOW_SAMPLES.min(area) {
            // A large prime stride, so that no pattern on the board lines up with the samples.
            let index = (sample * 2_654_435_761 % area) as u32;
            let cell = Cell { row: index / cols + 1, col: index % cols + 1 };
            for (direction, _) in self.jumps(cell) {
                landings[direction as usize] += 1;
            }
        }
        let [up, down, left, right] = landings;
        (down >= up, right >= left)
    }

    fn jumps(&self, from: Cell) -> impl Iterator<Item = (Move, Cell)> + use<'a> {
        let board = self.board;
        Move::ALL.into_iter().filter_map(move |way| Some((way, board.jump(from, way)?)))
    }

    fn value(&self, cell: Cell) -> u32 {
        self.values[self.board.index(cell)]
    }

    fn longest_game(&self, length: u32) -> Outcome {
        let mut moves = Vec::with_capacity(length as usize);
        let mut coin = Cell::START;
        for left in (0..length).rev() {
            let next = self.jumps(coin).find(|&(_, to)| self.value(to) == left);
            // On the last move every direction ends the game.
            let (direction, to) = next.unwrap_or((Move::Up, coin));
            moves.push(direction);
            coin = to;
        }
        Outcome::Finite { moves }
    }

    /// Follows endless cells, numbering them, until it can step back on to one.
    fn endless_game(mut self) -> Outcome {
        let mut way_in = Vec::new();
        let mut coin = Cell::START;
        while self.value(coin) == ENDLESS {
            self.values[self.board.index(coin)] = OPEN | way_in.len() as u32;
            let onward = self.jumps(coin).filter(|&(_, to)| self.value(to) >= OPEN);
            // The latest numbered cell closes the shortest loop; `ENDLESS` wraps round to last.
            let (direction, to) = onward
                .max_by_key(|&(_, to)| self.value(to).wrapping_add(1))
                .expect("an endless cell jumps to an endless cell");
            way_in.push(direction);
            coin = to;
        }
        let cycle = way_in.split_off((self.value(coin) & !OPEN) as usize);
        Outcome::Endless { way_in, cycle }
    }
}
