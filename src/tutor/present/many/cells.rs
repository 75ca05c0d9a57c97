//! The titles, headings and cells that the tables of many programs share.

use crate::tutor::class::Grade;
use crate::tutor::messages::text;
use crate::tutor::present::words::placed;
use crate::tutor::puzzles::{Group, Puzzle};

pub fn title<P: Puzzle>() -> String {
    text!(format!("judge.title.{}", P::NAME))
}

pub fn headings(columns: &[&str]) -> Vec<String> {
    columns.iter().map(|column| text!(format!("column.{column}"))).collect()
}

pub fn or_dash(cell: Option<impl ToString>) -> String {
    cell.map_or("-".to_owned(), |cell| cell.to_string())
}

pub fn group_name<P: Puzzle>(group: &Group) -> String {
    text!(format!("group.{}.{}.name", P::NAME, group.id))
}

pub fn group_contents<P: Puzzle>(group: &Group) -> String {
    text!(format!("group.{}.{}.holds", P::NAME, group.id))
}

/// The first says why nothing was judged, if that is so.
pub fn notes(grade: &Grade) -> Vec<String> {
    let mut notes = Vec::new();
    if let Err(why_unjudged) = &grade.score {
        notes.push(why_unjudged.local());
    }
    for note in &grade.notes {
        notes.push(placed(&grade.source, note.line, &note.message).local());
    }
    notes
}
