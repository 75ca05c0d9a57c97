//! A grid of squares, cut into bands of columns when it is wider than the screen.

use anstyle::{Ansi256Color, AnsiColor, Style};

use super::{BAD, COLUMNS, DIM, paint, side_by_side, widest};
use crate::tutor::report::{Grid, Hop, Tone};

/// Background and text colours, from pale to deep blue.
const HEAT: [(u8, u8); 6] = [(195, 16), (153, 16), (117, 16), (75, 16), (26, 231), (18, 231)];

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Hole | Tone::Unreachable => DIM,
        Tone::Plain => Style::new(),
        Tone::Path => Ansi256Color(32).on_default().bold(),
        Tone::Loop | Tone::Endless => AnsiColor::Magenta.on_default().bold(),
        Tone::Heat(level) => {
            let (background, text) = HEAT[usize::from(level)];
            Ansi256Color(text).on(Ansi256Color(background))
        }
    }
}

fn square(text: &str, tone: Tone) -> String {
    match tone {
        Tone::Unreachable => paint(&format!("({text})"), DIM),
        Tone::Loop => paint(&format!("*{text}"), style(tone)),
        Tone::Heat(_) | Tone::Endless => paint(&format!(" {text} "), style(tone)),
        _ => paint(&format!(" {text}"), style(tone)),
    }
}

pub fn flagged(square: &str) -> String {
    format!("{}{square}{}", paint("[", BAD), paint("]", BAD))
}

/// An arrow, and the move's number.
fn hop(hop: &Hop, number: usize) -> String {
    format!("{}#{number}", hop.arrow())
}

pub fn hop_sample() -> String {
    paint(&hop(&Hop { from: 0, by: (0, 1) }, 1), style(Tone::Path))
}

/// `None` for a tone that is only a colour.
pub fn square_sample(tone: Tone) -> Option<String> {
    match tone {
        Tone::Hole => Some(paint("H", DIM)),
        Tone::Unreachable => Some(square(" ", tone)),
        Tone::Loop => Some(square("", tone)),
        Tone::Endless => Some(square("∞", tone)),
        _ => None,
    }
}

pub fn draw(grid: &Grid) -> Vec<String> {
    let mut texts: Vec<String> = grid.squares.iter().map(|square| square.text.clone()).collect();
    (1..).zip(&grid.hops).for_each(|(number, one)| texts[one.from] += &hop(one, number));
    let rows = texts.len() / grid.cols;
    let is_flagged = |index| grid.flagged.iter().any(|spot| spot.index(grid.size()) == Some(index));
    let shown = |index: usize| {
        let square = square(&texts[index], grid.squares[index].tone);
        // The bracket takes the place of the space before the text.
        if is_flagged(index) { flagged(&square.replacen(' ', "", 1)) } else { square }
    };
    let column = |col: usize| {
        let squares = (0..rows).map(|row| shown(row * grid.cols + col));
        [paint(&format!(" {}", col + 1), DIM)].into_iter().chain(squares).collect::<Vec<_>>()
    };
    let numbers = (1..=rows).map(|row| paint(&format!("{row:>2} │"), DIM));
    let margin: Vec<String> = [String::new()].into_iter().chain(numbers).collect();

    let mut bands = vec![vec![margin.clone()]];
    for column in (0..grid.cols).map(column) {
        let fits = |band: &&mut Vec<Vec<String>>| {
            band.iter().map(|column| widest(column) + 1).sum::<usize>() + widest(&column) <= COLUMNS
        };
        match bands.last_mut().filter(fits) {
            Some(band) => band.push(column),
            None => bands.push(vec![margin.clone(), column]),
        }
    }
    bands.iter().map(|band| side_by_side(band, 1)).collect::<Vec<_>>().join(&String::new())
}
