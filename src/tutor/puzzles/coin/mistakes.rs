//! How coin programs go wrong. What a faulty search prints depends on the order in which it tries
//! the four directions, so such models have a variant for each order.

use super::graph::Graph;
use crate::coin::Board;
use crate::tutor::languages::Symptom;
use crate::tutor::puzzles::{CHEAP, Expect, Mistake, Puzzle, Sign};

const ORDERS: usize = 24;
/// A cap on moves lies between two of these.
const CAPS: [i64; 5] = [8, 50, 250, 1100, 1800];

pub const ALL: &[Mistake<Board>] = &[
    Mistake::new("diamond-as-loop", 1, |board, _| match Graph::of(board).reenters() {
        true => Expect::Prints(-1),
        false => Expect::Right,
    }),
    Mistake::new("diamond-as-loop", ORDERS, |board, order| {
        Expect::Prints(Arrivals { unmarks: false, ..Arrivals::new(board, order) }.answer())
    }),
    Mistake::new("longer-route-skipped", 2 * ORDERS, |board, variant| {
        // It searches a cell again only if it arrives two deeper, or never.
        let margin = [2, usize::MAX / 2][variant / ORDERS];
        Expect::Prints(Arrivals { margin, ..Arrivals::new(board, variant) }.answer())
    }),
    Mistake::new("loop-through-start", 1, loop_through_start),
    Mistake::new("goes-on-after-loop", 1, |board, _| {
        if board.answer() < 0 { Expect::GoesOn } else { Expect::Right }
    }),
    Mistake::new("move-cap", 1, no_exit_at_the_cap),
    Mistake::new("move-cap", CAPS.len() - 1, |board, variant| match board.answer() {
        moves if moves <= CAPS[variant] => Expect::Right,
        moves if moves > CAPS[variant + 1] => Expect::Prints(-1),
        _ => Expect::RightOrPrints(-1),
    }),
    Mistake::new("move-cap", 1, loops_until_the_cap),
    Mistake {
        sign: Sign::InCrash(Symptom::TooDeep),
        ..Mistake::new("recursion-limit", 1, recursion_limit)
    },
    Mistake::new("no-memo", 1, no_memo),
    Mistake::new("revisit-slow", 1, revisit_slow),
    Mistake::MISSING_RETURN,
    Mistake::DEBUG_OUTPUT,
];

/// The graph with its directions in the `order`-th of their orders.
fn reordered(board: &Board, order: usize) -> Graph {
    let mut graph = Graph::of(board);
    for jumps in &mut graph.jumps {
        jumps.swap(3, order % 4);
        jumps.swap(2, order / 4 % 3);
        jumps.swap(1, order / 12 % 2);
    }
    graph
}

/// Depth-first search with a table of deepest arrivals, which is right as `new` sets it up.
struct Arrivals {
    graph: Graph,
    /// How much deeper an arrival must be for the cell to be searched again.
    margin: usize,
    unmarks: bool,
    deepest: Vec<usize>,
    marked: Vec<bool>,
}

impl Arrivals {
    fn new(board: &Board, order: usize) -> Arrivals {
        let (deepest, marked) = (vec![0; board.cells().len()], vec![false; board.cells().len()]);
        Arrivals { graph: reordered(board, order), margin: 1, unmarks: true, deepest, marked }
    }

    fn answer(mut self) -> i64 {
        self.longest(0, 1).map_or(-1, |moves| moves as i64)
    }

    fn longest(&mut self, cell: usize, depth: usize) -> Option<usize> {
        if self.deepest[cell] > 0 && depth < self.deepest[cell] + self.margin && !self.in_loop(cell)
        {
            return Some(0);
        }
        if self.marked[cell] {
            return None;
        }
        (self.deepest[cell], self.marked[cell]) = (depth, true);
        let mut onward = self.graph.jumps[cell].into_iter().flatten();
        let longest =
            onward.try_fold(depth, |best, to| Some(best.max(self.longest(to, depth + 1)?)));
        self.marked[cell] = !self.unmarks;
        longest
    }

    fn in_loop(&self, cell: usize) -> bool {
        self.unmarks && self.marked[cell]
    }
}

/// A memoised search that marks cells as it steps on to them, and so never marks the start. Coming
/// back there, it may take the start's half-made result for a finished one. What it then prints
/// depends on every detail of the program.
fn loop_through_start(board: &Board, _: usize) -> Expect {
    let graph = Graph::of(board);
    match graph.reachable().iter().any(|&cell| graph.targets(cell).any(|to| to == 0)) {
        true => Expect::RightOrWrong,
        false => Expect::Right,
    }
}

/// It stops past N × M moves, and sees a loop only if a game could end just there.
fn no_exit_at_the_cap(board: &Board, _: usize) -> Expect {
    let (graph, cap) = (Graph::of(board), board.cells().len());
    if board.answer() >= 0 {
        return Expect::Right;
    }
    let (mut cells, mut longest) = (vec![0], 0);
    for moves in 1..=cap + 1 {
        if cells.iter().any(|&cell| graph.jumps[cell].contains(&None)) {
            longest = moves;
        }
        cells = cells.iter().flat_map(|&cell| graph.targets(cell)).collect();
        cells.sort_unstable();
        cells.dedup();
    }
    Expect::Prints(if longest > cap { -1 } else { longest as i64 })
}

/// It goes round loops until the cap, on every branch.
fn loops_until_the_cap(board: &Board, _: usize) -> Expect {
    match (board.answer(), Graph::of(board).reachable().len()) {
        (-1, 2000..) => Expect::Slow,
        (0.., _) if board.cost() <= CHEAP => Expect::Right,
        (-1, ..=2) => Expect::Right,
        _ => Expect::Unsure,
    }
}

/// Python's default limit is 1,000 frames, and a program may use several a move.
fn recursion_limit(board: &Board, _: usize) -> Expect {
    let distances = Graph::of(board).distances();
    let depth = match board.answer() {
        -1 => distances.iter().flatten().count(),
        moves => moves as usize,
    };
    if depth <= 200 {
        Expect::Right
    } else if board.answer() > 0 && distances.iter().any(|&far| far >= Some(1200)) {
        Expect::Crash
    } else {
        Expect::Unsure
    }
}

fn no_memo(board: &Board, _: usize) -> Expect {
    let (graph, lengths) = (Graph::of(board), board.longest_games());
    if board.cost() <= CHEAP {
        return Expect::Right;
    } else if lengths[0].is_none() {
        return Expect::Unsure;
    }
    let mut cells = graph.reachable();
    cells.sort_by_key(|&cell| lengths[cell]);
    let mut steps = vec![1u64; lengths.len()];
    for cell in cells {
        steps[cell] = graph.targets(cell).fold(1, |sum, next| steps[next].saturating_add(sum));
    }
    if steps[0] >> 36 > 0 { Expect::Slow } else { Expect::Unsure }
}

/// A cell can be searched once for each depth at which it can be reached.
fn revisit_slow(board: &Board, _: usize) -> Expect {
    match board.answer() {
        _ if board.cost() <= CHEAP => Expect::Right,
        1800.. => Expect::Slow,
        1..=100 => Expect::Right,
        _ => Expect::Unsure,
    }
}
