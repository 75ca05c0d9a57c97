//! Why a puzzle was refused, as data that a caller can word in any language.

use std::fmt;
use std::ops::RangeInclusive;

use crate::Place;
use crate::ladder::Rung;

/// A refusal: what is wrong and, for text, where.
#[derive(Debug)]
pub struct Error {
    fault: Fault,
    places: Vec<Place>,
}

impl Error {
    /// What is wrong.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// Where it is wrong, then any earlier place that it clashes with. Empty for a puzzle
    /// built from values.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.places.push(place);
        self
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Error { fault, places: Vec::new() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.places.first() {
            write!(f, "line {}, column {}: ", place.line(), place.column())?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for Error {}

/// The cause of an [`Error`]. `expected` is what the header or the format asks for, and `found`
/// is what the input holds.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its documentation")]
pub enum Fault {
    #[error("cannot read the input: {0}")]
    Io(std::io::Error),
    #[error("no puzzle in the input")]
    Empty,
    #[error("the header needs {expected} numbers on one line, not {found}")]
    BadHeader { expected: usize, found: usize },
    #[error("this is the other puzzle's input")]
    OtherPuzzle,
    #[error("the number of {quantity} must be from {min} to {max}")]
    Size { quantity: Quantity, min: u64, max: u64 },
    #[error("unexpected character {0:?}")]
    StrayCharacter(char),
    #[error("text after the data")]
    TrailingText,

    #[error("a rung needs two numbers on one line")]
    HalfRung,
    #[error("too few rungs: {found} of {expected}")]
    TooFewRungs { expected: usize, found: usize },
    #[error("more rungs than the header's {expected}")]
    TooManyRungs { expected: usize },
    #[error("a rung's row must be from 1 to {rows}")]
    RowOutOfRange { rows: u32 },
    #[error("a rung's gap must be at least 1 and less than {lines}")]
    GapOutOfRange { lines: u32 },
    #[error("the rung `{0}` is repeated")]
    RepeatedRung(Rung),
    #[error("the rungs `{0}` and `{1}` touch")]
    TouchingRungs(Rung, Rung),

    #[error("the target needs an entry for each of {expected} lines, not {found}")]
    TargetLength { expected: u32, found: usize },
    #[error("target entry {entry} must be from 1 to {lines}")]
    TargetOutOfRange { entry: u32, lines: u32 },
    #[error("two walks cannot both end on line {line}")]
    TargetRepeated { line: u32 },
    /// The table has a cell for each walk that matters and each free slot between them.
    #[error("the search needs a table of at least {size} cells, and the limit is {limit}")]
    TooLarge { size: u64, limit: u64 },

    #[error("too few cells in the row: {found} of {expected}")]
    ShortRow { expected: usize, found: usize },
    #[error("too many cells in the row: {found}, not {expected}")]
    LongRow { expected: usize, found: usize },
    #[error("too few rows: {found} of {expected}")]
    TooFewRows { expected: usize, found: usize },
    #[error("more rows than the header's {expected}")]
    TooManyRows { expected: usize },
    #[error("the board needs {expected} cells, not {found}")]
    CellCount { expected: usize, found: usize },
    #[error("a cell must be 0 (a hole) or from 1 to 9, not {0}")]
    CellOutOfRange(u8),
    #[error("the starting cell is a hole")]
    HoleAtStart,

    #[error("the strict format is plain ASCII, not {0}")]
    Encoding(&'static str),
    /// `None` is the end of the text.
    #[error("the strict format has {} here, not {}", Shown(*expected), Shown(*found))]
    NotStrict { expected: Option<char>, found: Option<char> },
}

impl Fault {
    /// A name for the cause that never changes, such as `short_row`.
    pub fn code(&self) -> &'static str {
        match self {
            Fault::Io(_) => "unreadable",
            Fault::Empty => "empty",
            Fault::BadHeader { .. } => "bad_header",
            Fault::OtherPuzzle => "other_puzzle",
            Fault::Size { .. } => "size_out_of_range",
            Fault::StrayCharacter(_) => "stray_character",
            Fault::TrailingText => "trailing_text",
            Fault::HalfRung => "half_rung",
            Fault::TooFewRungs { .. } => "too_few_rungs",
            Fault::TooManyRungs { .. } => "too_many_rungs",
            Fault::RowOutOfRange { .. } => "row_out_of_range",
            Fault::GapOutOfRange { .. } => "gap_out_of_range",
            Fault::RepeatedRung(_) => "repeated_rung",
            Fault::TouchingRungs(..) => "touching_rungs",
            Fault::TargetLength { .. } => "target_length",
            Fault::TargetOutOfRange { .. } => "target_out_of_range",
            Fault::TargetRepeated { .. } => "target_repeated",
            Fault::TooLarge { .. } => "too_large",
            Fault::ShortRow { .. } => "short_row",
            Fault::LongRow { .. } => "long_row",
            Fault::TooFewRows { .. } => "too_few_rows",
            Fault::TooManyRows { .. } => "too_many_rows",
            Fault::CellCount { .. } => "cell_count",
            Fault::CellOutOfRange(_) => "cell_out_of_range",
            Fault::HoleAtStart => "hole_at_start",
            Fault::Encoding(_) => "encoding",
            Fault::NotStrict { .. } => "not_strict",
        }
    }
}

struct Shown(Option<char>);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(character) => write!(f, "{character:?}"),
            None => f.write_str("the end of the file"),
        }
    }
}

/// Something that has a size limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// A ladder's vertical lines.
    Lines,
    /// A ladder's rungs.
    Rungs,
    /// A ladder's or a board's rows.
    Rows,
    /// A board's columns.
    Columns,
    /// A board's rows times its columns.
    Cells,
    /// The length of an input.
    Bytes,
}

impl Quantity {
    pub(crate) fn check(self, value: u64, limits: RangeInclusive<u32>) -> Result<u32, Fault> {
        let (min, max) = (u64::from(*limits.start()), u64::from(*limits.end()));
        let fault = Fault::Size { quantity: self, min, max };
        u32::try_from(value).ok().filter(|value| limits.contains(value)).ok_or(fault)
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Quantity::Lines => "lines",
            Quantity::Rungs => "rungs",
            Quantity::Rows => "rows",
            Quantity::Columns => "columns",
            Quantity::Cells => "cells",
            Quantity::Bytes => "bytes",
        })
    }
}
