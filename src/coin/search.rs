//! The longest game from a cell is one more than the longest from any cell it jumps to, with
//! "forever" as one more value. Cells may be settled in any order, so the order is chosen for the
//! cache: when games are long, rows are swept against the way the coin mostly travels, and each
//! cell finds its targets already settled a few rows away.
//!
//! Whatever is not settled yet is searched depth first, at once if that is quick, or else after
//! the sweep. The stack lives in the table itself, each open cell holding the jump that entered it.
//! Fresh memory can cost as much as the search, so an entry has two bytes where that is enough.

mod entry;
mod row;

use super::{Board, Cell, GameOutcome, Move};
use entry::{Entry, UNSEEN};
use row::{Flow, QuickRow};

/// Most games end or loop within a few cells. One that opens this share of the board is long,
/// and so is one that opens enough to go round its edge.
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
    /// use ladderhop::coin::{Board, Move, GameOutcome};
    ///
    /// let board: Board = "1 2\n11\n".parse()?;
    /// let forever = GameOutcome::Endless { way_in: vec![], cycle: vec![Move::Right, Move::Left] };
    /// assert_eq!(board.solve(), forever);
    /// # Ok::<(), ladderhop::Error>(())
    /// ```
    pub fn solve(&self) -> GameOutcome {
        // A game that only runs the length of such a board would already outgrow two bytes.
        let is_compact = self.rows() + self.cols() < u16::TOO_LONG;
        let outcome = is_compact.then(|| Table::<u16>::new(self).solve()).flatten();
        outcome.or_else(|| Table::<u32>::new(self).solve()).expect("four bytes hold any length")
    }

    /// The length of the longest game from each cell, row by row: 0 for a hole, and `None` where
    /// the coin can move forever. Linear time.
    pub fn longest_games(&self) -> Vec<Option<u32>> {
        let mut table = Table::<u32>::new(self);
        table.sweep();
        (0..self.cells().len()).for_each(|index| table.finish(index));
        table.values.into_iter().map(|value| (value != u32::ENDLESS).then_some(value)).collect()
    }
}

struct Table<'a, E> {
    board: &'a Board,
    values: Vec<E>,
}

/// What a jump right, left, down and up adds to an index, with wrapping.
fn steps(distance: usize, cols: usize) -> [usize; 4] {
    [distance, distance.wrapping_neg(), distance * cols, (distance * cols).wrapping_neg()]
}

/// `0..count`, perhaps backwards.
fn order(count: usize, is_reversed: bool) -> impl Iterator<Item = usize> {
    (0..count).map(move |step| if is_reversed { count - 1 - step } else { step })
}

impl<'a, E: Entry> Table<'a, E> {
    fn new(board: &'a Board) -> Self {
        Table { board, values: vec![E::of(UNSEEN); board.cells().len()] }
    }

    /// `None` if the game is too long for these entries.
    fn solve(mut self) -> Option<GameOutcome> {
        let area = self.values.len();
        if !self.settle(0, 64 + (area / LONG_GAME_SHARE).min(4 * area.isqrt())) {
            self.sweep();
            self.finish(0);
        }
        match self.value(Cell::START) {
            length if length < E::TOO_LONG => Some(self.longest_game(length)),
            value => (value == E::ENDLESS).then(|| self.endless_game()),
        }
    }

    /// The longest game from the cell at `index` in column `col` (both from 0), or else the
    /// direction of a target that has to be settled first.
    #[inline(always)]
    fn evaluate(&self, index: usize, col: usize) -> Result<u32, usize> {
        let (cells, cols) = (self.board.cells(), self.board.cols() as usize);
        let mut longest = 0;
        for (way, step) in steps(cells[index].into(), cols).into_iter().enumerate() {
            let target = index.wrapping_add(step);
            let is_in_line = way >= 2 || col.wrapping_add(step) < cols;
            if is_in_line && cells.get(target).is_some_and(|&cell| cell != Board::HOLE) {
                match self.values[target].into() {
                    UNSEEN => return Err(way),
                    value if value >= E::OPEN => return Ok(E::ENDLESS),
                    length => longest = longest.max(length),
                }
            }
        }
        Ok((longest + 1).min(E::TOO_LONG))
    }

    /// Settles `root` and all that it needs. Gives up, leaving nothing open, rather than open more
    /// than `patience` cells.
    fn settle(&mut self, root: usize, mut patience: usize) -> bool {
        let (cells, cols) = (self.board.cells(), self.board.cols() as usize);
        let mut index = root;
        self.values[root] = E::of(E::OPEN);
        loop {
            let col = (index as u32 % cols as u32) as usize;
            let value = match self.evaluate(index, col) {
                Ok(value) => value,
                Err(_) if patience == 0 => UNSEEN,
                Err(way) => {
                    patience -= 1;
                    let distance = usize::from(cells[index]);
                    index = index.wrapping_add(steps(distance, cols)[way]);
                    self.values[index] = E::of(E::OPEN + (4 * distance + way) as u32);
                    continue;
                }
            };
            // A loop, or giving up, holds for every open cell at once.
            loop {
                let entry = std::mem::replace(&mut self.values[index], E::of(value));
                if index == root {
                    return value != UNSEEN;
                }
                let jump = (entry.into() - E::OPEN) as usize;
                index = index.wrapping_sub(steps(jump / 4, cols)[jump % 4]);
                if value != E::ENDLESS && value != UNSEEN {
                    break;
                }
            }
        }
    }

    fn finish(&mut self, index: usize) {
        if self.board.cells()[index] != Board::HOLE && self.values[index].into() == UNSEEN {
            self.settle(index, usize::MAX);
        }
    }

    /// Settles most cells. The few that lead against the flow, such as the way from the start to
    /// the far corner, are left: searching from one of them would take in the whole board.
    fn sweep(&mut self) {
        let (cells, flow) = (self.board.cells(), self.flow());
        let (height, width) = (self.board.rows() as usize, self.board.cols() as usize);
        let mut may_leave = cells.len() / LEFT_SHARE;
        let mut visit =
            |table: &mut Self, index: usize, col: usize| match table.evaluate(index, col) {
                Ok(value) => table.values[index] = E::of(value),
                Err(_) if may_leave > 0 && table.values[index].into() == UNSEEN => {
                    may_leave -= usize::from(!table.settle(index, DETOUR));
                }
                Err(_) => table.finish(index),
            };
        let mut quick = QuickRow::new(width, flow);
        for row in order(height, flow.is_down) {
            let start = row * width;
            let Some(quick) = &mut quick else {
                for col in
                    order(width, flow.is_right).filter(|col| cells[start + col] != Board::HOLE)
                {
                    visit(self, start + col, col);
                }
                continue;
            };
            quick.prepare(cells, &self.values, row);
            let mut cols = 0..width;
            while let Some(col) = quick.run(&cells[start..], &mut self.values[start..], &mut cols) {
                visit(self, start + col, col);
                quick.note(col, self.values[start + col]);
            }
        }
    }

    /// Judges the flow from a sample.
    fn flow(&self) -> Flow {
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
        Flow { is_down: down >= up, is_right: right >= left }
    }

    fn jumps(&self, from: Cell) -> impl Iterator<Item = (Move, Cell)> + use<'a, E> {
        let board = self.board;
        Move::ALL.into_iter().filter_map(move |way| Some((way, board.jump(from, way)?)))
    }

    fn value(&self, cell: Cell) -> u32 {
        self.values[self.board.index(cell)].into()
    }

    fn longest_game(&self, length: u32) -> GameOutcome {
        let mut moves = Vec::with_capacity(length as usize);
        let mut coin = Cell::START;
        for left in (0..length).rev() {
            let next = self.jumps(coin).find(|&(_, to)| self.value(to) == left);
            // On the last move every direction ends the game.
            let (direction, to) = next.unwrap_or((Move::Up, coin));
            moves.push(direction);
            coin = to;
        }
        GameOutcome::Finite { moves }
    }

    /// Follows endless cells, opening them, until it can step back on to one.
    fn endless_game(mut self) -> GameOutcome {
        let (mut way_in, mut coin) = (Vec::new(), Cell::START);
        while !self.jumps(coin).any(|(_, to)| self.value(to) == E::OPEN) {
            self.values[self.board.index(coin)] = E::of(E::OPEN);
            let onward = self.jumps(coin).filter(|&(_, to)| self.value(to) == E::ENDLESS);
            let (direction, to) = onward.last().expect("an endless cell jumps to an endless cell");
            way_in.push(direction);
            coin = to;
        }
        // The latest cell that it can step back on to closes the shortest loop.
        let path = way_in
            .iter()
            .scan(Cell::START, |at, &way| Some(std::mem::replace(at, self.board.jump(*at, way)?)));
        let back_to = |cell| self.jumps(coin).find(|&(_, to)| to == cell);
        let closings = path.enumerate().filter_map(|(step, cell)| Some((step, back_to(cell)?.0)));
        let (step, direction) = closings.last().expect("an open cell is on the path");
        way_in.push(direction);
        let cycle = way_in.split_off(step);
        GameOutcome::Endless { way_in, cycle }
    }
}
