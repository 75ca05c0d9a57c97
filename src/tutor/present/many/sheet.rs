//! A class's grades as a spreadsheet.

use super::cells::notes;
use crate::tutor::class::Grade;
use crate::tutor::puzzles::Puzzle;
use crate::tutor::render::harmless;

/// Excel needs it to take the sheet for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// A column for each group follows these.
const COLUMNS: [&str; 7] =
    ["student", "verdict", "score", "likely_mistake", "line", "source", "notes"];
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn grades_csv<P: Puzzle>(grades: &[Grade]) -> String {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let header = COLUMNS.into_iter().chain(P::GROUPS.iter().map(|group| group.id));
    sheet.write_record(header).expect("written to memory");
    for grade in grades {
        sheet.write_record(row::<P>(grade)).expect("as long as the header, written to memory");
    }
    let bytes = sheet.into_inner().expect("written to memory");
    String::from_utf8(bytes).expect("made of strings")
}

fn row<P: Puzzle>(grade: &Grade) -> Vec<String> {
    let mut row = vec![
        as_text(&grade.student),
        grade.verdict.id().to_owned(),
        or_blank(grade.total()),
        or_blank(grade.mistake),
        or_blank(grade.line),
        as_text(&grade.source),
        as_text(&notes(grade).join(" ")),
    ];
    match &grade.score {
        Ok(score) => row.extend(score.groups.iter().map(|group| group.points().to_string())),
        Err(_) => row.extend(vec![String::new(); P::GROUPS.len()]),
    }
    row
}

fn or_blank(cell: Option<impl ToString>) -> String {
    cell.map(|cell| cell.to_string()).unwrap_or_default()
}

fn as_text(cell: &str) -> String {
    let cell = harmless(cell);
    if cell.trim_start().starts_with(FORMULA_SIGNS) { format!("'{cell}") } else { cell }
}
