//! The coin solver against the textbook method, known answers and closed forms.

use ladderhop::coin::{Board, Cell, GameOutcome, Move, ReplayError};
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

fn lattice(row: u32, col: u32) -> u8 {
    [1, 2, 0][((row + col) % 3) as usize]
}

/// Lattices flowing each way, with scattered damage: long games that make the solver sweep.
fn damaged_lattices() -> impl Strategy<Value = Board> {
    let from_the_start =
        (1..=50u32, 1..=50u32, 1..3u32, 1..3u32).prop_map(|(rows, cols, down, right)| {
            board_of(rows, cols, |r, c| lattice(r * down, c * right))
        });
    // Along the top and down the side, into a lattice that flows back.
    let from_the_far_corner = Just(board_of(50, 50, |row, col| match (row, col) {
        (48, 49) => 5,
        (0, _) | (_, 49) => lattice(row, col),
        (5..=48, ..=44) => lattice(48 - row, 44 - col),
        _ => 0,
    }));
    let damage = prop::collection::vec((0..2500usize, 0..10u8), 0..30);
    (prop_oneof![from_the_start, from_the_far_corner], damage).prop_map(|(whole, damage)| {
        let mut cells = whole.cells().to_vec();
        for (index, digit) in damage {
            cells[index % whole.cells().len()] = digit;
        }
        cells[0] = cells[0].max(1);
        Board::new(whole.rows(), whole.cols(), cells).unwrap()
    })
}

/// For every two digits, about so many `holes`.
fn boards(sizes: impl Strategy<Value = (u32, u32)>, holes: u32) -> impl Strategy<Value = Board> {
    (sizes, 1..=9u8).prop_flat_map(move |((rows, cols), largest)| {
        let cell = prop_oneof![holes => Just(0), 2 => 1..=largest];
        prop::collection::vec(cell, (rows * cols) as usize).prop_map(move |cells| {
            board_of(rows, cols, |r, c| cells[(r * cols + c) as usize].max(u8::from(r + c == 0)))
        })
    })
}

fn random_boards() -> impl Strategy<Value = Board> {
    boards((1..=14u32, 1..=14u32), 2)
}

/// Rows wide enough to be swept all at once, with enough holes that many games end.
fn wide_boards() -> impl Strategy<Value = Board> {
    (1..8u32).prop_flat_map(|holes| boards((1..=24u32, 32..=40u32), holes))
}

/// One move more than the longest of the `lengths` that each cell can jump to. `None` is forever.
fn relax(board: &Board, lengths: &[Option<u32>]) -> Vec<Option<u32>> {
    let cols = board.cols();
    let relaxed = (0..lengths.len() as u32).map(|index| {
        let cell = Cell { row: index / cols + 1, col: index % cols + 1 };
        let onward = Move::ALL.into_iter().filter_map(|way| board.jump(cell, way));
        let mut onward = onward.map(|to| lengths[((to.row - 1) * cols + to.col - 1) as usize]);
        let best = onward.try_fold(0, |best, length| Some(length?.max(best)));
        board.digit(cell).map_or(Some(0), |_| Some(best? + 1))
    });
    relaxed.collect()
}

/// The longest game from each cell, by relaxing more often than a finite game has moves.
fn relaxed_games(board: &Board) -> Vec<Option<u32>> {
    let area = board.cells().len();
    let lengths = (0..=area).fold(vec![Some(0); area], |lengths, _| relax(board, &lengths));
    lengths.into_iter().map(|length| length.filter(|&length| length as usize <= area)).collect()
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

    /// Relaxing to the end would be slow here, so this checks that there is nothing left to relax.
    #[test]
    fn a_sweep_leaves_no_cell_out(board in prop_oneof![damaged_lattices(), wide_boards()]) {
        let lengths = board.longest_games();
        prop_assert_eq!(relax(&board, &lengths), lengths);
    }
}

#[test]
fn long_thin_boards_need_no_stack() {
    for (rows, cols) in [(1, 3_000_000), (3_000_000, 1)] {
        let board = board_of(rows, cols, lattice);
        let outcome = board.solve();
        assert_eq!(outcome.answer(), 2_000_000);
        assert!(board.replay(&outcome).is_ok());
        assert_eq!(board.solve_textbook().unwrap_err().fault().code(), "size_out_of_range");
    }
}

#[test]
fn games_around_the_limit_of_two_bytes_are_exact() {
    for moves in (65_466..65_476).chain([65_535, 65_536, 70_000]) {
        let board = winding(moves);
        let outcome = board.solve();
        assert_eq!(outcome.answer(), i64::from(moves));
        assert!(board.replay(&outcome).is_ok());
    }
}

/// A board whose only game has so many moves, to and fro along rows that are 4 and 7 apart.
fn winding(moves: u32) -> Board {
    const SIDE: usize = 901;
    let mut cells = vec![Board::HOLE; SIDE * SIDE];
    let bands = (0..).flat_map(|band: usize| {
        let (row, down) = (band / 2 * 11 + band % 2 * 4, [4, 7][band % 2]);
        // Jumps of 1 and 2 in turn never land on a cell that was passed.
        (0..SIDE).filter(|step| step % 3 < 2).map(move |step| {
            let col = [step, SIDE - 1 - step][band % 2];
            (row * SIDE + col, if step == SIDE - 1 { down } else { 1 + (step % 3) as u8 })
        })
    });
    bands.take(moves as usize).for_each(|(index, digit)| cells[index] = digit);
    Board::new(SIDE as u32, SIDE as u32, cells).unwrap()
}

#[test]
fn false_witnesses_are_refused() {
    use Move::{Left, Right, Up};
    let board: Board = "1 3\n111\n".parse().unwrap();
    let finite = |moves: &[Move]| board.replay(&GameOutcome::Finite { moves: moves.to_vec() });
    let endless = |cycle: &[Move]| {
        board.replay(&GameOutcome::Endless { way_in: vec![Right], cycle: cycle.to_vec() })
    };
    assert_eq!(finite(&[Right]), Err(ReplayError::NotOver));
    assert_eq!(finite(&[Right, Up, Up]), Err(ReplayError::EndsEarly(2)));
    assert_eq!(endless(&[]), Err(ReplayError::OpenLoop));
    assert_eq!(endless(&[Right]), Err(ReplayError::OpenLoop));
    assert_eq!(endless(&[Left, Left]), Err(ReplayError::EndsEarly(3)));
    assert_eq!(endless(&[Left, Right]).map(|path| path.len()), Ok(3));
}
