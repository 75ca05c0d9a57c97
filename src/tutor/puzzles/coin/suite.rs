//! The coin's fixed cases.

use crate::coin::{Board, Cell};
use crate::tutor::puzzles::{Case, generated, written};

/// Boards that take seconds to anneal, by their shape and seed. Each is the output of
/// `ladderhop gen coin --shape SHAPE --seed SEED`, which a test checks.
pub const STORED: [(&str, u64, &str); 3] = [
    ("chain", 0, include_str!("boards/chain-0.in")),
    ("chain", 1, include_str!("boards/chain-1.in")),
    ("long", 8, include_str!("boards/long-8.in")),
];

pub fn cases() -> Vec<Case<Board>> {
    let edges = ["1 1/1", "1 1/9", "1 2/1H", "1 2/11", "1 2/12", "2 2/22/22", "1 10/9HHHHHHHH1"];
    let traps = [
        "1 6/4HH214",
        "2 2/11/4H",
        "2 2/11/H1",
        "2 3/121/2H3",
        "3 4/34H1/3152/H5HH",
        "1 3/2H2",
        "1 3/212",
        "1 5/1HH11",
        "1 4/12H2",
        "3 3/2H2/HHH/2H2",
        "3 3/2H1/HH2/HHH",
    ];
    let ones = format!("50 50{}", format!("/{}", "1".repeat(50)).repeat(50));
    let nines = ones.replace('1', "9");
    // A program that mixes up rows and columns, or favours a direction, needs both of each pair.
    let mirrored = [
        ("diamond", 1, 8, None, 2),
        ("diamond", 3, 4, None, 4),
        ("diamond", 5, 5, None, 4),
        ("start-loop", 2, 4, None, 3),
        ("start-loop", 4, 5, None, 4),
        ("long-loop", 4, 5, None, 3),
        ("long-loop", 7, 8, None, 2),
        ("unreachable-loop", 3, 4, None, 2),
        ("directions", 3, 4, None, 2),
        ("digits", 12, 14, None, 2),
        ("game", 2, 3, None, 3),
        ("game", 4, 6, None, 4),
        ("random", 3, 5, Some(-1), 3),
        ("thin", 1, 50, None, 2),
        ("tall", 50, 7, None, 1),
        ("last-row", 5, 9, None, 1),
        ("last-row", 50, 50, None, 1),
        ("long-loop", 50, 49, None, 1),
        ("start-loop", 30, 50, None, 1),
    ];
    let recipes = [
        ("game", 8, 8, None, 4),
        ("game", 10, 10, Some(60), 2),
        ("chain", 18, 18, Some(130), 1),
        ("chain", 30, 30, Some(300), 1),
        ("digits", 50, 50, None, 2),
        ("unreachable-loop", 50, 50, Some(40), 2),
        ("random", 50, 50, Some(-1), 2),
        ("random", 50, 50, Some(2), 1),
        ("lattice", 6, 6, None, 1),
        ("lattice", 12, 12, None, 1),
        ("lattice", 24, 24, None, 1),
        ("lattice", 50, 50, None, 1),
        ("game", 50, 50, None, 1),
    ];
    let pairs = [written("edge", &edges), written("trap", &traps), generated(&mirrored)].concat();
    let transposes = pairs.iter().map(|case| Case::new(&case.name, transposed(&case.puzzle)));
    let stored = STORED.iter().flat_map(|(shape, _, text)| written(shape, &[text]));
    let others = [written("dense", &[&ones, &nines]), generated(&recipes)].concat();
    transposes.chain(pairs.clone()).chain(others).chain(stored).collect()
}

fn transposed(board: &Board) -> Board {
    let column = |col| (1..=board.rows()).map(move |row| Cell { row, col });
    let cells =
        (1..=board.cols()).flat_map(column).map(|at| board.digit(at).unwrap_or(Board::HOLE));
    Board::new(board.cols(), board.rows(), cells.collect::<Vec<_>>()).expect("the same cells")
}
