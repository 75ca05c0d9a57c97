//! The library's refusals, in words and with their lines shown.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use ladderhop::{Error, Fault, Place};

use super::{Problem, count, input_name, text};
use crate::render::harmless;

impl Problem {
    /// A refusal of the file at `path`, which was read as the puzzle called `puzzle`.
    pub fn in_file(path: &Path, puzzle: &str, error: &Error) -> Problem {
        if let Fault::Io(error) = error.fault() {
            return Problem::reading(path, error);
        }
        let file = input_name(path);
        let at =
            error.places().first().map(|place| format!(":{}:{}", place.line(), place.column()));
        let refusal = Problem::refusal(puzzle, error);
        Problem { local: format!("{file}{}: {}", at.unwrap_or_default(), refusal.local), ..refusal }
    }

    pub fn refusal(puzzle: &str, error: &Error) -> Problem {
        let snippet = (!error.places().is_empty()).then(|| snippet(error.places()));
        Problem { local: cause(puzzle, error.fault()), english: error.to_string(), snippet }
    }
}

fn cause(puzzle: &str, fault: &Fault) -> String {
    let key = &format!("input.{}", fault.code());
    match *fault {
        Fault::BadHeader { .. } | Fault::OtherPuzzle => text!(format!("{key}.{puzzle}")),
        Fault::Empty | Fault::TrailingText | Fault::HalfRung | Fault::HoleAtStart => text!(key),
        Fault::Size { quantity, min, max } => {
            text!(key, quantity = text!(format!("quantity.{quantity}")), min = min, max = max)
        }
        Fault::StrayCharacter(found) => {
            text!(format!("{key}.{puzzle}"), found = character(Some(found)))
        }
        Fault::TooFewRungs { expected, found } => {
            text!(key, expected = count("rung", expected), found = found)
        }
        Fault::TooManyRungs { expected } => text!(key, expected = count("rung", expected)),
        Fault::RowOutOfRange { rows } => text!(key, rows = rows),
        Fault::GapOutOfRange { lines: 1 } => text!("input.no_gaps"),
        Fault::GapOutOfRange { lines } => text!(key, gaps = lines - 1, lines = lines),
        Fault::RepeatedRung(rung) => text!(key, rung = rung),
        Fault::TouchingRungs(left, right) => {
            text!(key, left = left, right = right, line = right.gap)
        }
        Fault::TargetLength { expected, found } => text!(key, expected = expected, found = found),
        Fault::TargetOutOfRange { entry, lines } => text!(key, entry = entry, lines = lines),
        Fault::TargetRepeated { line } => text!(key, line = line),
        Fault::TooLarge { size, limit } => text!(key, size = size, limit = limit),
        Fault::ShortRow { expected, found } | Fault::LongRow { expected, found } => {
            text!(key, expected = expected, found = count("cell", found))
        }
        Fault::TooFewRows { expected, found } => {
            text!(key, expected = count("row", expected), found = found)
        }
        Fault::TooManyRows { expected } => text!(key, expected = count("row", expected)),
        Fault::Encoding(name) => text!(key, encoding = name),
        Fault::NotStrict { expected, found } => {
            text!(key, expected = character(expected), found = character(found))
        }
        _ => fault.to_string(),
    }
}

fn character(character: Option<char>) -> String {
    match character {
        None => text!("character.end"),
        Some('\n') => text!("character.newline"),
        Some('\r') => text!("character.return"),
        Some(' ') => text!("character.space"),
        Some('\t') => text!("character.tab"),
        Some('\u{FEFF}') => text!("character.mark"),
        Some(plain) if plain.is_ascii_graphic() || plain.is_alphanumeric() => format!("`{plain}`"),
        Some(other) => format!("U+{:04X}", u32::from(other)),
    }
}

fn snippet(places: &[Place]) -> String {
    let shown = places.iter().rev().map(|place| {
        let (text, span) = (place.excerpt(), place.span());
        let [start, end] = [span.start, span.end].map(|at| harmless(&text[..at]).len());
        let line = Snippet::source(harmless(text)).line_start(place.line());
        let line = line.annotation(AnnotationKind::Primary.span(start..end));
        Renderer::styled().render(&[Group::with_level(Level::ERROR).element(line)])
    });
    shown.collect::<Vec<_>>().join("\n")
}
