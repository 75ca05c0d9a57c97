//! Reports and pictures as plain data, already in the reader's language. Any string here may hold
//! anything: making it harmless is each renderer's job. Positions count from 0.

pub struct Report {
    pub title: String,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Heading(String),
    Subheading(String),
    Text(String),
    /// The sentence that matters most.
    Result {
        text: String,
        good: bool,
    },
    /// Shown exactly, to be copied.
    Code(String),
    /// Labels and their values.
    Facts(Vec<[String; 2]>),
    /// The first row is the header.
    Table(Vec<Vec<String>>),
    Picture(Picture),
}

pub struct Picture {
    pub panels: Vec<Panel>,
    pub legend: Vec<(Symbol, String)>,
    /// What to say at each step: one for each walk, or each hop.
    pub steps: Vec<String>,
}

pub struct Panel {
    pub caption: String,
    pub drawing: Drawing,
}

pub enum Drawing {
    Ladder(LadderDrawing),
    Grid(Grid),
}

#[derive(Clone, Copy)]
pub enum Symbol {
    GivenRung,
    AddedRung,
    WrongEnd,
    Hop,
    Square(Tone),
}

pub struct LadderDrawing {
    pub rows: usize,
    /// One for each line, in the order of their starts.
    pub walks: Vec<Walk>,
    /// As `(row, gap)`. Every other rung that a walk crosses was given.
    pub added: Vec<(usize, usize)>,
}

pub struct Walk {
    /// The line that it is on above each row, and below the last.
    pub lines: Vec<usize>,
    pub ends_right: bool,
}

pub struct Grid {
    pub cols: usize,
    pub squares: Vec<Square>,
    /// In order. A square starts at most one.
    pub hops: Vec<Hop>,
}

pub struct Square {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Hole,
    Unreachable,
    Plain,
    Path,
    Loop,
    /// From 0 to `HOTTEST`.
    Heat(u8),
}

pub const HOTTEST: u8 = 5;

pub struct Hop {
    /// The index of a square.
    pub from: usize,
    /// Rows down and columns across, which may lead off the grid.
    pub by: (i32, i32),
}

impl Hop {
    pub fn arrow(&self) -> char {
        match self.by {
            (..=-1, _) => '↑',
            (1.., _) => '↓',
            (_, ..=-1) => '←',
            _ => '→',
        }
    }
}
