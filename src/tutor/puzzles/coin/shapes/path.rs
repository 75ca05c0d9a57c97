//! Long finite games, by annealing one ordered path with every other cell a hole.
//!
//! Each jump from the path must land later on it, in a hole or off the board. Then there is no
//! loop, and the path itself is the longest game. A step swaps a few cells for a detour, and needs
//! to look only nine cells around. All of it is in integers, so a seed means the same everywhere.

use rand::RngExt;

use crate::tutor::puzzles::{Rng, Size};

/// The longest jump, and so the width of the border that saves checking bounds.
const REACH: usize = 9;
const MAX_REMOVED: usize = 4;
const MAX_DETOUR: usize = 6;
/// Ranks start this far apart, so that many detours fit between two before they are renumbered.
const RANK_GAP: u64 = 1 << 40;
/// The ranks of a hole and of the border: later than any cell, so that a jump there is always fine.
const HOLE: u64 = u64::MAX - 1;
const BORDER: u64 = u64::MAX;
const END: usize = usize::MAX;
/// The chance in 1024 of accepting the loss of one more cell, at the start and at the finish.
const HEAT: (u64, u64) = (850, 80);

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcuts {
    Allowed,
    Forbidden,
}

/// A cell of a path, counted from 0.
#[derive(Clone, Copy)]
pub struct Step {
    pub row: usize,
    pub col: usize,
    pub digit: u8,
}

impl Step {
    /// The digit that would jump from here to `other`.
    pub fn distance(&self, other: &Step) -> Option<u8> {
        let (down, across) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        (down.min(across) == 0 && down + across <= REACH).then(|| (down + across) as u8)
    }
}

pub struct Path {
    stride: usize,
    shortcuts: Shortcuts,
    rank: Vec<u64>,
    digit: Vec<u8>,
    next: Vec<usize>,
    /// For each cell, a bit for every distance and direction from which a path cell jumps to it.
    jumped_to: Vec<u64>,
    start: usize,
    length: usize,
}

impl Path {
    /// Anneals for `steps`, or until the path has `enough` cells, and returns no more than that.
    pub fn anneal(
        rng: &mut Rng,
        size: Size,
        shortcuts: Shortcuts,
        steps: u64,
        enough: usize,
    ) -> Vec<Step> {
        let mut path = Path::new(size, shortcuts);
        let mut from = path.start;
        path.put(from, 0, rng.random_range(1..=9));
        for step in 0..steps {
            if path.length >= enough {
                break;
            }
            path.reroute(rng, from, HEAT.0 - (HEAT.0 - HEAT.1) * step / steps);
            // Rounds of the path reach every cell equally, however few of the board's it has.
            from = path.cells_from(from).nth(rng.random_range(1..=3)).unwrap_or(path.start);
        }
        let place = |at: usize| Step {
            row: at / path.stride - REACH,
            col: at % path.stride - REACH,
            digit: path.digit[at],
        };
        path.cells_from(path.start).take(enough).map(place).collect()
    }

    fn new(size: Size, shortcuts: Shortcuts) -> Path {
        let (rows, cols) = (size.rows as usize, size.cols as usize);
        let stride = cols + 2 * REACH;
        let area = (rows + 2 * REACH) * stride;
        let start = REACH * stride + REACH;
        let mut rank = vec![BORDER; area];
        (0..rows).for_each(|row| rank[start + row * stride..][..cols].fill(HOLE));
        let (digit, next, jumped_to) = (vec![0; area], vec![END; area], vec![0; area]);
        Path { stride, shortcuts, rank, digit, next, jumped_to, start, length: 0 }
    }

    fn cells_from(&self, cell: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(cell), |&cell| Some(self.next[cell]).filter(|&next| next != END))
    }

    /// Opposite directions differ in their lowest bit.
    fn targets(&self, cell: usize, digit: u8) -> [usize; 4] {
        let (across, down) = (usize::from(digit), usize::from(digit) * self.stride);
        [cell - down, cell + down, cell - across, cell + across]
    }

    fn put(&mut self, cell: usize, rank: u64, digit: u8) {
        (self.rank[cell], self.digit[cell]) = (rank, digit);
        self.toggle_jumps(cell);
        self.length += 1;
    }

    fn lift(&mut self, cell: usize) {
        self.rank[cell] = HOLE;
        self.toggle_jumps(cell);
        self.length -= 1;
    }

    fn toggle_jumps(&mut self, cell: usize) {
        let digit = self.digit[cell];
        for (direction, target) in self.targets(cell, digit).into_iter().enumerate() {
            self.jumped_to[target] ^= 1 << (4 * usize::from(digit) + (direction ^ 1));
        }
    }

    /// Whether a hole may join the path just after `rank`.
    fn is_open(&self, cell: usize, rank: u64) -> bool {
        let mut sources = self.jumped_to[cell];
        while sources != 0 && self.shortcuts == Shortcuts::Allowed {
            let bit = sources.trailing_zeros() as usize;
            if self.rank[self.targets(cell, (bit / 4) as u8)[bit % 4]] > rank {
                return false;
            }
            sources &= sources - 1;
        }
        sources == 0
    }

    /// Tries to replace the few cells after `from` by a detour.
    fn reroute(&mut self, rng: &mut Rng, from: usize, heat: u64) {
        let mut old = [(END, 0, 0); MAX_REMOVED + 1];
        let count = rng.random_range(1..=old.len());
        let (mut lifted, mut to) = (0, from);
        while lifted < count && to != END {
            old[lifted] = (to, self.rank[to], self.digit[to]);
            (lifted, to) = (lifted + 1, self.next[to]);
        }
        let (old, rank) = (&old[..lifted], self.rank[from]);
        let room = if to == END { RANK_GAP } else { self.rank[to] - rank };
        if room < 8 || rank > HOLE / 2 {
            return self.renumber();
        }
        let mut shortest = lifted;
        while shortest > 1 && rng.random_range(0..1024) < heat {
            shortest -= 1;
        }
        old.iter().for_each(|&(cell, ..)| self.lift(cell));
        let detour = Detour { to, rank_step: room / 8, shortest, shuffle: rng.random() };
        if !self.extend(&detour, from, rank, 1) {
            old.iter().for_each(|&(cell, rank, digit)| self.put(cell, rank, digit));
        }
    }

    /// Makes `cell` the detour's `count`-th cell and searches on, for as long a way as it can.
    fn extend(&mut self, detour: &Detour, cell: usize, rank: u64, count: usize) -> bool {
        let shuffle = (detour.shuffle >> (8 * count)) as u8;
        let mut last_digit = None;
        for digit in (0..9).map(|turn| (turn + shuffle / 4) % 9 + 1) {
            let targets = self.targets(cell, digit);
            let fits = |&target: &usize| match self.shortcuts {
                Shortcuts::Allowed => self.rank[target] > rank,
                Shortcuts::Forbidden => self.rank[target] >= HOLE,
            };
            let misfits = targets.iter().filter(|target| !fits(target)).count();
            let rejoins = targets.contains(&detour.to);
            if (rejoins || detour.to == END) && misfits == usize::from(rejoins && !fits(&detour.to))
            {
                last_digit = Some(digit);
            }
            if misfits > 0 || count > MAX_DETOUR {
                continue;
            }
            for next in (0..4).map(|turn| targets[(turn ^ usize::from(shuffle)) % 4]) {
                if self.rank[next] == HOLE && self.is_open(next, rank) {
                    self.put(cell, rank, digit);
                    if self.extend(detour, next, rank + detour.rank_step, count + 1) {
                        self.next[cell] = next;
                        return true;
                    }
                    self.lift(cell);
                }
            }
        }
        let Some(digit) = last_digit.filter(|_| count >= detour.shortest) else { return false };
        self.put(cell, rank, digit);
        self.next[cell] = detour.to;
        true
    }

    fn renumber(&mut self) {
        let cells: Vec<usize> = self.cells_from(self.start).collect();
        (0..).zip(cells).for_each(|(order, cell)| self.rank[cell] = order * RANK_GAP);
    }
}

struct Detour {
    /// The path cell to rejoin, or `END` for a new tail.
    to: usize,
    rank_step: u64,
    /// The fewest cells that are accepted, the first included.
    shortest: usize,
    /// A byte for each depth, which orders the digits and directions tried there.
    shuffle: u64,
}
