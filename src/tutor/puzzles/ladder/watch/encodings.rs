//! The ways in which programs keep a set of rungs. One is known by fitting a value, never by a name.

use crate::tutor::watch::{Place, Value, integer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoding {
    form: Form,
    is_transposed: bool,
    /// What is added to its numbers to count from 1.
    offset: Place,
    /// Whether a rung is marked on both of the lines that it joins.
    marks_both_ends: bool,
}

/// How a value stands for a set of points.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// `table[a][b]` is this.
    Marked(i64),
    /// It is anything but this.
    NotBlank(i64),
    /// It is the next line, and so is more than `b` by this.
    NextLine(i64),
    /// `b` is in `lists[a]`, alone or as the first of a pair.
    Members,
    /// `[a, b]` is in a list, or is a key.
    Pairs,
    /// Bit `b` of `masks[a]` is set.
    Bits,
}

const FORMS: [Form; 13] = [
    Form::Marked(1),
    Form::Marked(2),
    Form::Marked(-1),
    Form::Marked(0),
    Form::NextLine(1),
    Form::NextLine(-1),
    Form::NotBlank(0),
    Form::NotBlank(-1),
    Form::NotBlank(1),
    Form::Members,
    Form::Pairs,
    Form::Bits,
    Form::Marked(3),
];

impl Encoding {
    /// The plainest first.
    pub fn all() -> impl Iterator<Item = Encoding> {
        let mut all = Vec::new();
        for marks_both_ends in [false, true] {
            for form in FORMS {
                for is_transposed in [false, true] {
                    for (row, col) in [(0, 0), (1, 1), (1, 0), (0, 1), (0, -1), (1, -1)] {
                        let offset = Place { row, col };
                        all.push(Encoding { form, is_transposed, offset, marks_both_ends });
                    }
                }
            }
        }
        all.into_iter()
    }

    pub fn is_a_list_of_rungs(self) -> bool {
        self.form == Form::Pairs && !self.marks_both_ends
    }

    /// In order. A rung of which only one end is marked yet is left out.
    pub fn rungs(self, value: &Value) -> Option<Vec<Place>> {
        let place = |(a, b): (i64, i64)| {
            let (row, col) = if self.is_transposed { (b, a) } else { (a, b) };
            Place {
                row: row.saturating_add(self.offset.row),
                col: col.saturating_add(self.offset.col),
            }
        };
        let mut points: Vec<Place> = self.points(value)?.into_iter().map(place).collect();
        // A list of fixed length has something in its unused places.
        points.retain(|point| self.form != Form::Pairs || point.row > 0 || point.col > 0);
        points.sort();
        points.dedup();
        if !self.marks_both_ends {
            return Some(points);
        }
        let runs =
            points.chunk_by(|left, right| left.row == right.row && left.col + 1 == right.col);
        Some(runs.flat_map(|run| run.chunks_exact(2).map(|ends| ends[0])).collect())
    }

    fn points(self, value: &Value) -> Option<Vec<(i64, i64)>> {
        let mut points = Vec::new();
        for (index, item) in (0..).zip(value.as_array()?).filter(|(_, item)| is_there(item)) {
            match self.form {
                Form::Pairs => points.push(pair(item)?),
                Form::Bits => {
                    let mask = item.as_i64()?;
                    points
                        .extend((0..32).filter(|bit| mask >> bit & 1 == 1).map(|bit| (index, bit)));
                }
                Form::Members => {
                    let (key, members) = keyed(index, item);
                    for member in members.as_array()?.iter().filter(|member| is_there(member)) {
                        points.push((key, member.as_i64().or_else(|| Some(pair(member)?.0))?));
                    }
                }
                _ => {
                    let entries = (0..).zip(item.as_array()?);
                    let marked = entries.filter(|&(col, entry)| self.is_a_mark(index, col, entry));
                    points.extend(marked.map(|(col, _)| (index, col)));
                }
            }
        }
        Some(points)
    }

    fn is_a_mark(self, a: i64, b: i64, entry: &Value) -> bool {
        let line = if self.is_transposed { a } else { b };
        integer(entry).is_some_and(|entry| match self.form {
            Form::Marked(mark) => entry == mark,
            Form::NotBlank(blank) => entry != blank,
            Form::NextLine(step) => entry == line + step && entry > 0,
            _ => false,
        })
    }
}

/// A row that the program does not use may be missing, and a long list is cut short.
fn is_there(item: &Value) -> bool {
    !item.is_null() && item != "…"
}

/// An entry of a map is recorded as its key and its value.
fn keyed(index: i64, item: &Value) -> (i64, &Value) {
    match item.as_array().map(Vec::as_slice) {
        Some([key, members]) if members.is_array() => {
            key.as_i64().map_or((index, item), |key| (key, members))
        }
        _ => (index, item),
    }
}

fn pair(item: &Value) -> Option<(i64, i64)> {
    let mut parts: Box<dyn Iterator<Item = &Value>> = match item {
        Value::Array(parts) if parts.first()?.is_array() => return pair(&parts[0]),
        Value::Array(parts) if parts.len() <= 3 => Box::new(parts.iter()),
        Value::Object(fields) => Box::new(fields.values()),
        _ => return None,
    };
    Some((parts.next()?.as_i64()?, parts.next()?.as_i64()?))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{Encoding, Place};

    #[test]
    fn each_way_of_keeping_rungs_has_an_encoding() {
        let rungs = [(1, 1), (1, 3), (3, 2)].map(|(row, col)| Place { row, col });
        let fits =
            |value| Encoding::all().any(|it| it.rungs(&value).is_some_and(|set| set == rungs));
        for value in [
            json!([[true, false, true], [false, false, false], [false, true, false], "…"]),
            json!([[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]),
            json!([[1, -1, 1, -1], [0, 0, 0, 0], [0, 1, -1, 0]]),
            json!([[4, 4, 5, 5], [0, 0, 0, 0], [0, 6, 6, 0]]),
            json!([[1, 0, 3, 2], [0, 1, 2, 3], [0, 2, 1, 3]]),
            json!([[1, 3], [], [2]]),
            json!([null, [1, 3], [], [2]]),
            json!([[3, [2]], [1, [3, 1]]]),
            json!([{"y": 3, "x": 2}, {"y": 1, "x": 1}, {"y": 1, "x": 3}, {"y": -1, "x": -1}]),
            json!([[[1, 1], true], [[1, 3], true], [[3, 2], true]]),
            json!([0b1010, 0, 0b100]),
        ] {
            assert!(fits(value.clone()), "{value}");
        }
        assert!(!fits(json!([[1, 0, 1], [0, 1, 0], [0, 0, 0]])));
    }
}
