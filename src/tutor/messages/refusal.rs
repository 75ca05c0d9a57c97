//! The library's refusals, in words and with their lines shown.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Message, Value, count, message};
use crate::tutor::render::harmless;
use crate::{Fault, Place};

/// Why an input was refused when it was read as the puzzle called `puzzle`.
pub fn refusal(puzzle: &str, fault: &Fault) -> Message {
    let key = &format!("input.{}", fault.code());
    match *fault {
        Fault::BadHeader { .. } | Fault::OtherPuzzle => message!(format!("{key}.{puzzle}")),
        Fault::Empty | Fault::TrailingText | Fault::HalfRung | Fault::HoleAtStart => message!(key),
        Fault::Size { quantity, min, max } => {
            message!(key, quantity = message!(format!("quantity.{quantity}")), min = min, max = max)
        }
        Fault::StrayCharacter(found) => {
            message!(format!("{key}.{puzzle}"), found = character(Some(found)))
        }
        Fault::TooFewRungs { expected, found } => {
            message!(key, expected = count("rung", expected), found = found)
        }
        Fault::TooManyRungs { expected } => message!(key, expected = count("rung", expected)),
        Fault::RowOutOfRange { rows } => message!(key, rows = rows),
        Fault::GapOutOfRange { lines: 1 } => message!("input.no_gaps"),
        Fault::GapOutOfRange { lines } => message!(key, gaps = lines - 1, lines = lines),
        Fault::RepeatedRung(rung) => message!(key, rung = rung),
        Fault::TouchingRungs(left, right) => {
            message!(key, left = left, right = right, line = right.gap)
        }
        Fault::TargetLength { expected, found } => {
            message!(key, expected = expected, found = found)
        }
        Fault::TargetOutOfRange { entry, lines } => message!(key, entry = entry, lines = lines),
        Fault::TargetRepeated { line } => message!(key, line = line),
        Fault::TooLarge { size, limit } => message!(key, size = size, limit = limit),
        Fault::ShortRow { expected, found } | Fault::LongRow { expected, found } => {
            message!(key, expected = expected, found = count("cell", found))
        }
        Fault::TooFewRows { expected, found } => {
            message!(key, expected = count("row", expected), found = found)
        }
        Fault::TooManyRows { expected } => message!(key, expected = count("row", expected)),
        Fault::Encoding(name) => message!(key, encoding = name),
        Fault::NotStrict { expected, found } => {
            message!(key, expected = character(expected), found = character(found))
        }
        _ => message!("input.other", cause = fault),
    }
}

fn character(character: Option<char>) -> Value {
    match character {
        None => message!("character.end").into(),
        Some('\n') => message!("character.newline").into(),
        Some('\r') => message!("character.return").into(),
        Some(' ') => message!("character.space").into(),
        Some('\t') => message!("character.tab").into(),
        Some('\u{FEFF}') => message!("character.mark").into(),
        Some(plain) if plain.is_ascii_graphic() || plain.is_alphanumeric() => {
            format!("`{plain}`").into()
        }
        Some(other) => format!("U+{:04X}", u32::from(other)).into(),
    }
}

/// The lines at fault, coloured for a terminal.
pub fn snippet(places: &[Place]) -> String {
    let shown = places.iter().rev().map(|place| {
        let (text, span) = (place.excerpt(), place.span());
        let [start, end] = [span.start, span.end].map(|at| harmless(&text[..at]).len());
        let line = Snippet::source(harmless(text)).line_start(place.line());
        let line = line.annotation(AnnotationKind::Primary.span(start..end));
        Renderer::styled().render(&[Group::with_level(Level::ERROR).element(line)])
    });
    shown.collect::<Vec<_>>().join("\n")
}
