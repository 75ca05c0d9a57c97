//! Faults that no shape was designed for, as a test of the coin's suite.

use crate::coin::Board;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::puzzles::coin::graph::Graph;

/// The answer when the jump from a cell, by its index, in a direction lands where `bend` says.
fn bent(board: &Board, bend: impl Fn(usize, usize, Option<usize>) -> Option<usize>) -> i64 {
    fn longest(graph: &Graph, cell: usize, memo: &mut [Option<i64>]) -> i64 {
        if memo[cell].is_none() {
            memo[cell] = Some(i64::MAX);
            let onward = graph.targets(cell).map(|to| longest(graph, to, memo)).max();
            memo[cell] = Some(onward.unwrap_or(0).saturating_add(1));
        }
        memo[cell].unwrap()
    }
    let mut graph = Graph::of(board);
    for (from, jumps) in graph.jumps.iter_mut().enumerate() {
        *jumps = std::array::from_fn(|way| bend(from, way, jumps[way]));
    }
    let moves = longest(&graph, 0, &mut vec![None; board.cells().len()]);
    if moves == i64::MAX { -1 } else { moves }
}

fn landing_only(board: &Board, allowed: impl Fn(usize, usize) -> bool) -> i64 {
    let cols = board.cols() as usize;
    bent(board, |_, _, to| to.filter(|to| allowed(to / cols, to % cols)))
}

fn endless_above(board: &Board, cap: u32) -> i64 {
    if board.answer() > cap.into() { -1 } else { board.answer() }
}

#[test]
fn the_suite_catches_them_all() {
    super::assert_caught::<Board>(&[
        ("rows wrap round", |b| {
            bent(b, |from, way, to| {
                let right = from + usize::from(b.cells()[from]);
                if way == 3 { Some(right).filter(|&at| b.cells().get(at) > Some(&0)) } else { to }
            })
        }),
        ("negative indices wrap, as in Python", |b| {
            bent(b, |from, way, to| {
                let up = usize::from(b.cells()[from]) * b.cols() as usize;
                let wrapped =
                    (from + b.cells().len()).checked_sub(up).filter(|_| way == 0 && from < up);
                wrapped.filter(|&at| b.cells()[at] > 0).or(to)
            })
        }),
        ("never goes straight back", |b| {
            bent(b, |from, _, to| to.filter(|&to| to > from || b.cells()[to] != b.cells()[from]))
        }),
        ("nine is a hole", |b| bent(b, |_, _, to| to.filter(|&to| b.cells()[to] != 9))),
        ("cannot go up by eight", |b| {
            bent(b, |from, way, to| to.filter(|_| way != 0 || b.cells()[from] != 8))
        }),
        ("cannot go up to the first row", |b| {
            bent(b, |_, way, to| to.filter(|&to| way != 0 || to >= b.cols() as usize))
        }),
        ("bounds both ways by the rows", |b| landing_only(b, |_, col| col < b.rows() as usize)),
        ("bounds both ways by the columns", |b| landing_only(b, |row, _| row < b.cols() as usize)),
        ("has room for 49 columns", |b| landing_only(b, |_, col| col < 49)),
        ("misses the far corner", |b| landing_only(b, |row, col| (row, col) != (49, 49))),
        ("counts in a signed byte", |b| i64::from(b.answer() as i8)),
        ("calls more than N + M moves a loop", |b| endless_above(b, b.rows() + b.cols())),
        ("calls a game of every cell a loop", |b| {
            endless_above(b, (b.rows() * b.cols()).max(3) - 1)
        }),
        ("calls 1,500 moves a loop", |b| endless_above(b, 1500)),
        ("any loop counts", |b| if b.longest_games().contains(&None) { -1 } else { b.answer() }),
        ("sees only loops of two", |b| {
            let graph = Graph::of(b);
            let returns = |&cell: &usize| {
                graph.targets(cell).any(|to| graph.targets(to).any(|back| back == cell))
            };
            if b.answer() < 0 && !graph.reachable().iter().any(returns) { 0 } else { b.answer() }
        }),
        ("counts the reachable cells", |b| {
            if b.answer() < 0 { -1 } else { Graph::of(b).reachable().len() as i64 }
        }),
    ]);
}
