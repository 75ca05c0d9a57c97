//! A variable's value laid out as a table, with the cells that have just changed.

use std::borrow::Cow;

use super::replay::News;
use super::wording::{MORE, brief, name};
use crate::tutor::report::Readout;
use crate::tutor::watch::{Value, Variable};

/// The most rows, and the most columns, that are shown.
const SIDE: usize = 64;
/// A program may keep a border round the puzzle, or count from 1.
const BORDER: usize = 2;

/// `size` is the puzzle's rows and columns, which tell how much of a large table matters.
pub fn reading(variable: &Variable, news: Option<&News>, size: (usize, usize)) -> Readout {
    let value = spelled_out(&variable.value);
    let Table { columns, rows } = Table::of(&value, size);
    let before = news.and_then(|news| news.before.as_deref()).map(spelled_out);
    let mut changed = Vec::new();
    let mut texts = Vec::new();
    for (down, (label, cells)) in rows.into_iter().enumerate() {
        for (across, cell) in cells.iter().enumerate() {
            let is_new = match &before {
                Some(before) => cell.value.is_some() && cell.within(before) != cell.value,
                // All of a new table is new, so marking it would say nothing.
                None => news.is_some() && columns.is_empty(),
            };
            changed.extend(is_new.then_some((down, across)));
        }
        let text = |cell: &Cell| cell.value.map_or(MORE.to_owned(), brief);
        texts.push((label, cells.iter().map(text).collect()));
    }
    Readout { is_local: variable.is_local, columns, rows: texts, changed }
}

/// A list of texts is indexed as a grid is, and most programs keep the board in one.
fn spelled_out(value: &Value) -> Cow<'_, Value> {
    let texts = value.as_array().and_then(|items| items.iter().map(Value::as_str).collect());
    let texts: Vec<&str> = texts.unwrap_or_default();
    if texts.iter().all(|text| text.chars().count() <= 1) {
        return Cow::Borrowed(value);
    }
    let row = |text: &str| match text {
        MORE => Value::from(MORE),
        _ => text.chars().map(String::from).collect(),
    };
    Cow::Owned(texts.into_iter().map(row).collect())
}

struct Table<'a> {
    columns: Vec<String>,
    rows: Vec<(String, Vec<Cell<'a>>)>,
}

struct Cell<'a> {
    /// `None` stands for those that are left out.
    value: Option<&'a Value>,
    path: Path<'a>,
}

/// The way from a variable to one of its cells.
#[derive(Clone, Copy)]
enum Path<'a> {
    Whole,
    Key(&'a str),
    Index(usize),
    Indices(usize, usize),
}

impl Cell<'_> {
    const LEFT_OUT: Self = Cell { value: None, path: Path::Whole };

    /// The same cell of another value.
    fn within<'v>(&self, other: &'v Value) -> Option<&'v Value> {
        match self.path {
            Path::Whole => Some(other),
            Path::Key(key) => other.get(key),
            Path::Index(index) => other.get(index),
            Path::Indices(row, col) => other.get(row)?.get(col),
        }
    }
}

impl<'a> Table<'a> {
    fn of(value: &'a Value, (rows, cols): (usize, usize)) -> Table<'a> {
        match value {
            Value::Array(items) if items.first().is_some_and(Value::is_array) => {
                Table::grid(items, (rows + BORDER, cols + BORDER))
            }
            Value::Array(items) if !items.is_empty() => {
                let shown = extent(items, rows.max(cols) + BORDER);
                let columns = labels(shown, items.len());
                let cells = row(items, shown, Path::Index);
                Table { columns, rows: vec![(String::new(), cells)] }
            }
            Value::Object(fields) if !fields.is_empty() => {
                let entry = |(key, value): (&'a String, &'a Value)| {
                    (name(key), Cell { value: Some(value), path: Path::Key(key) })
                };
                let more = (fields.len() > SIDE).then(|| (MORE.to_owned(), Cell::LEFT_OUT));
                let (columns, cells) = fields.iter().take(SIDE).map(entry).chain(more).unzip();
                Table { columns, rows: vec![(String::new(), cells)] }
            }
            _ => {
                let cell = Cell { value: Some(value), path: Path::Whole };
                Table { columns: Vec::new(), rows: vec![(String::new(), vec![cell])] }
            }
        }
    }

    fn grid(items: &'a [Value], least: (usize, usize)) -> Table<'a> {
        let height = extent(items, least.0);
        let lists = || items[..height].iter().filter_map(Value::as_array);
        let width = lists().map(|cells| extent(cells, least.1)).max().unwrap_or(0);
        let line = |(down, item): (usize, &'a Value)| match item {
            Value::Array(cells) => row(cells, width, |across| Path::Indices(down, across)),
            _ => vec![Cell { value: Some(item), path: Path::Index(down) }],
        };
        let lines = items[..height].iter().enumerate().map(line).chain([Vec::new()]);
        Table {
            columns: labels(width, lists().map(Vec::len).max().unwrap_or(0)),
            rows: labels(height, items.len()).into_iter().zip(lines).collect(),
        }
    }
}

/// How many items to show. Arrays are often declared far larger than an input needs, so those at
/// the end that only repeat the last one shown are left out, as long as `least` remain.
fn extent(items: &[Value], least: usize) -> usize {
    let known = match items {
        [known @ .., last] if last == MORE => known,
        _ => items,
    };
    let repeats = known.iter().rev().take_while(|&item| Some(item) == known.last()).count();
    let needed = (known.len() - repeats + 1).max(least);
    // Dots in place of a single item would save nothing.
    if needed + 1 >= known.len() { known.len() } else { needed }.min(SIDE)
}

/// The indices that are shown, and dots if there are more.
fn labels(shown: usize, length: usize) -> Vec<String> {
    let more = (shown < length).then(|| MORE.to_owned());
    (0..shown).map(|index| index.to_string()).chain(more).collect()
}

fn row<'a>(items: &'a [Value], shown: usize, path: impl Fn(usize) -> Path<'a>) -> Vec<Cell<'a>> {
    let cell = |(index, item)| Cell { value: Some(item), path: path(index) };
    let more = (shown < items.len()).then_some(Cell::LEFT_OUT);
    items.iter().enumerate().take(shown).map(cell).chain(more).collect()
}
