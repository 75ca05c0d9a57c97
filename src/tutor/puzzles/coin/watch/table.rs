//! Whether the board that a program holds is the one that it was given.

use super::jumps::Game;
use super::truth;
use crate::coin::Board;
use crate::tutor::messages::message;
use crate::tutor::watch::{Kind, Observation, Place, Traced, Value};

/// A variable that holds the board.
struct Table<'a> {
    name: &'a str,
    /// The index of the first row and of the first column.
    first: usize,
}

/// The table is the one that holds the first row of the `probe` in the run on that.
pub fn misread(
    on_probe: &Traced,
    probe: &Board,
    game: &Game,
    board: &Board,
) -> Option<Observation> {
    let run = game.run;
    let top: Vec<Place> = digits(probe).filter(|place| place.row == 1).collect();
    let tables =
        on_probe.histories().flat_map(|(name, _)| [0, 1].map(|first| Table { name, first }));
    let holds_top = |table: &Table| {
        let mut values =
            on_probe.history(table.name).iter().filter_map(|(_, value)| value.as_ref());
        values.any(|value| top.iter().all(|&at| table.digit(value, at) == truth::digit(probe, at)))
    };
    // The board has been read by the first jump.
    let read_by = game.jumps.first().map_or(run.steps().end, |jump| jump.step);
    let mut wrong = Vec::new();
    for table in tables.filter(holds_top) {
        let mut history = run.history(table.name).iter().filter(|(step, _)| *step <= read_by).rev();
        let (step, value) = history.find_map(|(step, value)| Some((*step, value.as_ref()?)))?;
        let is_shown = |at: &Place| table.entry(value, *at).is_some_and(|entry| entry != "…");
        let differs = |&at: &Place| table.digit(value, at) != truth::digit(board, at);
        // One table that is right is enough.
        let cell = digits(board).filter(is_shown).find(differs)?;
        wrong.push((cell, table.entry(value, cell)?, run.author(table.name, step)));
    }
    let (cell, entry, step) = wrong.into_iter().next()?;
    let digit = truth::digit(board, cell)?;
    let message = message!("observed.misread_cell", cell = cell, entry = entry, digit = digit);
    Some(Observation::new(Kind::Misread, message).about([cell]).by(run, step))
}

fn digits(board: &Board) -> impl Iterator<Item = Place> {
    let row = move |row| (1..=board.cols().into()).map(move |col| Place { row, col });
    (1..=board.rows().into()).flat_map(row).filter(|&place| truth::digit(board, place).is_some())
}

impl Table<'_> {
    fn entry(&self, table: &Value, place: Place) -> Option<Value> {
        let index = |number: i64| number as usize - 1 + self.first;
        match table.get(index(place.row))? {
            Value::String(row) => row.chars().nth(index(place.col)).map(|it| it.to_string().into()),
            row => row.get(index(place.col)).cloned(),
        }
    }

    fn digit(&self, table: &Value, place: Place) -> Option<i64> {
        let entry = self.entry(table, place)?;
        entry.as_i64().or_else(|| entry.as_str()?.parse().ok())
    }
}
