//! Plays the longest game on a board, move by move: `cargo run --example play`.

use ladderhop::coin::{Board, GameOutcome};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let board: Board = include_str!("coin/example.in").parse()?;
    let outcome = board.solve();
    let GameOutcome::Finite { moves } = &outcome else { return Err("the game never ends".into()) };
    for (cell, direction) in board.replay(&outcome)?.iter().zip(moves) {
        println!("row {}, column {}: {direction:?}", cell.row, cell.col);
    }
    Ok(())
}
