//! The coin solver against the textbook method, known answers and closed forms.

use ladderhop::coin::{Board, Cell, Move, Outcome, ReplayError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Both methods' common answer, once both witnesses have replayed.
fn agreed_answer(board: &Board) -> i64 {
    let (fast, textbook) = (board.solve(), board.solve_textbook().unwrap());
    assert_eq!(fast.answer(), textbook.answer(), "{board}");
    assert!(board.replay(&fast).is_ok() && board.replay(&textbook).is_ok(), "{board}");
    assert_eq!(board.longest_games()[0].map_or(-1, i64::from), fast.answer(), "{board}");
    fast.answer()
}

fn board_of(rows: u32, cols: u32, cell: impl Fn(u32, u32) -> u8) -> Board {
    let cells: Vec<u8> = (0..rows * cols).map(|index| cell(index / cols, index % cols)).collect();
    Board::new(rows, cols, cells).unwrap()
}

#[test]
fn known_answers() {
    for line in include_str!("data/coin.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let board: Board = case["input"].as_str().unwrap().parse().unwrap();
        assert_eq!(case["answer"], agreed_answer(&board), "{board}");
    }
}

#[test]
fn every_tiny_board() {
    for (rows, cols, values) in [(1, 1, 10u32), (1, 7, 6), (7, 1, 6), (2, 4, 5), (3, 3, 4)] {
        for code in (0..values.pow(rows * cols)).filter(|code| code % values != 0) {
            let digit = |row, col| (code / values.pow(row * cols + col) % values) as u8;
            agreed_answer(&board_of(rows, cols, digit));
        }
    }
}

/// Lattices flowing each way, with scattered damage: long games that make the solver sweep.
fn damaged_lattices() -> impl Strategy<Value = Board> {
    let damage = prop::collection::vec((0..2500usize, 0..10u8), 0..30);
    (1..=50u32, 1..=50u32, 1..3u32, 1..3u32, damage).prop_map(
        |(rows, cols, down, right, damage)| {
            let lattice =
                board_of(rows, cols, |r, c| [1, 2, 0][((r * down + c * right) % 3) as usize]);
            let mut cells = lattice.cells().to_vec();
            for (index, digit) in damage {
                cells[index % lattice.cells().len()] = digit;
            }
            cells[0] = cells[0].max(1);
            Board::new(rows, cols, cells).unwrap()
        },
    )
}

fn random_boards() -> impl Strategy<Value = Board> {
    (1..=14u32, 1..=14u32, 1..=9u8).prop_flat_map(|(rows, cols, largest)| {
        let cells = prop::collection::vec(prop_oneof![Just(0), 1..=largest], 196);
        cells.prop_map(move |cells| {
            board_of(rows, cols, |r, c| cells[(r * cols + c) as usize].max(u8::from(r + c == 0)))
        })
    })
}

/// The longest game from each cell by relaxing until nothing changes, or everything has looped.
fn relaxed_games(board: &Board) -> Vec<Option<u32>> {
    let (area, cols) = (board.cells().len() as u32, board.cols());
    let mut lengths = vec![0; area as usize];
    for _ in 0..=area {
        lengths = (0..area)
            .map(|index| {
                let cell = Cell { row: index / cols + 1, col: index % cols + 1 };
                let onward = Move::ALL.into_iter().filter_map(|way| board.jump(cell, way));
                let best = onward.map(|to| lengths[((to.row - 1) * cols + to.col - 1) as usize]);
                board.digit(cell).map_or(0, |_| 1 + best.max().unwrap_or(0))
            })
            .collect();
    }
    lengths.into_iter().map(|length| (length <= area).then_some(length)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1103),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn fast_matches_textbook(board in prop_oneof![random_boards(), damaged_lattices()]) {
        agreed_answer(&board);
    }

    #[test]
    fn every_cell_has_its_longest_game(board in random_boards()) {
        prop_assert_eq!(board.longest_games(), relaxed_games(&board));
    }
}

#[test]
fn long_thin_boards_need_no_stack() {
    for (rows, cols) in [(1, 3_000_000), (3_000_000, 1)] {
        let board = board_of(rows, cols, |r, c| [1, 2, 0][((r + c) % 3) as usize]);
        let outcome = board.solve();
        assert_eq!(outcome.answer(), 2_000_000);
        assert!(board.replay(&outcome).is_ok());
        assert_eq!(board.solve_textbook().unwrap_err().fault().code(), "size_out_of_range");
    }
}

#[test]
fn false_witnesses_are_refused() {
    use Move::{Left, Right, Up};
    let board: Board = "1 3\n111\n".parse().unwrap();
    let finite = |moves: &[Move]| board.replay(&Outcome::Finite { moves: moves.to_vec() });
    let endless = |cycle: &[Move]| {
        board.replay(&Outcome::Endless { way_in: vec![Right], cycle: cycle.to_vec() })
    };
    assert_eq!(finite(&[Right]), Err(ReplayError::NotOver));
    assert_eq!(finite(&[Right, Up, Up]), Err(ReplayError::EndsEarly(2)));
    assert_eq!(endless(&[]), Err(ReplayError::OpenLoop));
    assert_eq!(endless(&[Right]), Err(ReplayError::OpenLoop));
    assert_eq!(endless(&[Left, Left]), Err(ReplayError::EndsEarly(3)));
    assert_eq!(endless(&[Left, Right]).map(|path| path.len()), Ok(3));
}
