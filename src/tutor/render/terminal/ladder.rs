//! A ladder in box-drawing characters, with each walk's number where it starts and where it ends.

use std::cmp::Ordering::{Equal, Greater, Less};

use anstyle::{Ansi256Color, Style};

use super::{BAD, DIM, paint};
use crate::tutor::render::row_label;
use crate::tutor::report::{LadderDrawing, Spot};

pub const ADDED: Style = Style::new().bold().invert();
pub const FLAG: &str = "!";
/// Mid-tones, which show on a light background and on a dark one.
const WALK_COLOURS: [u8; 10] = [32, 166, 35, 170, 178, 74, 161, 99, 100, 244];
/// A taller ladder loses the line of text between its rows, to stay on one screen.
const AIRY_ROWS: usize = 10;
const MARGIN: usize = 4;

pub fn draw(ladder: &LadderDrawing) -> Vec<String> {
    let count = ladder.walks.len();
    let pitch = if count <= 8 { 4 } else { 3 };
    let colour = |walk: usize| Ansi256Color(WALK_COLOURS[walk % WALK_COLOURS.len()]).on_default();
    // The walk on each line, above each row.
    let walks_at = |row: usize| {
        let mut walks = vec![0; count];
        (0..count).for_each(|walk| walks[ladder.walks[walk].lines[row]] = walk);
        walks
    };
    let across = |row: usize, cell: &dyn Fn(usize) -> (String, Style)| {
        let cells = walks_at(row).into_iter().map(cell);
        let cells = cells
            .map(|(text, style)| paint(&text, style) + &" ".repeat(pitch - text.chars().count()));
        " ".repeat(MARGIN) + &cells.collect::<String>()
    };
    let label = |walk: usize| ((walk + 1).to_string(), colour(walk).bold());
    let upright = |walk: usize| ("│".to_owned(), colour(walk));

    let is_flagged = |row: usize, col: i64| {
        let here = Spot { row: row as i64, col };
        // The legend tells of those above or below the ladder, which have no row to be drawn in.
        ladder.flagged.iter().any(|spot| spot.near(ladder.size()) == here)
    };

    let mut lines = vec![across(0, &label)];
    for row in 0..ladder.rows.len() {
        if ladder.rows.len() <= AIRY_ROWS || row == 0 {
            lines.push(across(row, &upright));
        }
        let mut text = paint(&format!("{:>3}", row_label(ladder.rows[row])), DIM);
        text += &if is_flagged(row, -1) { paint(FLAG, BAD) } else { " ".to_owned() };
        for (line, walk) in walks_at(row).into_iter().enumerate() {
            let next = ladder.walks[walk].lines[row + 1];
            let added = ladder.added.contains(&(row, line.min(next)));
            let (joint, beam) = match (next.cmp(&line), added) {
                (Equal, _) if ladder.rows[row].is_none() => ("┊", " "),
                (Equal, _) => ("│", " "),
                (Greater, false) => ("├", "─"),
                (Greater, true) => ("╞", "═"),
                (Less, false) => ("┤", " "),
                (Less, true) => ("╡", " "),
            };
            let style = if added && next != line { ADDED } else { colour(walk) };
            let stretch = |length: usize| match beam.repeat(length) {
                beam if next > line => paint(&beam, style),
                spaces => spaces,
            };
            text += &paint(joint, style);
            text += &match is_flagged(row, line as i64) {
                true => stretch(1) + &paint(FLAG, BAD) + &stretch(pitch - 3),
                false => stretch(pitch - 1),
            };
        }
        lines.push(text);
    }
    lines.extend([across(ladder.rows.len(), &upright), across(ladder.rows.len(), &label)]);
    if ladder.walks.iter().any(|walk| !walk.ends_right) {
        let mark =
            |walk: usize| (if ladder.walks[walk].ends_right { "" } else { "✗" }.to_owned(), BAD);
        lines.push(across(ladder.rows.len(), &mark));
    }
    lines
}
