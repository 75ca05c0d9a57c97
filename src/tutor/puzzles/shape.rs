//! Named, seeded generators. They count steps, never seconds, and use integers alone.

use rand::SeedableRng;

use super::Puzzle;

pub type Rng = rand_chacha::ChaCha8Rng;

/// A ladder's lines are its columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub rows: u32,
    pub cols: u32,
}

impl Size {
    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }
}

#[derive(Clone, Copy)]
pub struct Request {
    pub size: Size,
    pub answer: Option<i64>,
}

impl Request {
    pub fn accepts(self, puzzle: &impl Puzzle) -> bool {
        self.answer.is_none_or(|answer| answer == puzzle.answer())
    }

    /// The first acceptable result of `attempt`, each call of which takes about `work` steps.
    pub fn retry<P: Puzzle>(self, work: u64, mut attempt: impl FnMut() -> Option<P>) -> Option<P> {
        attempts(work).find_map(|_| attempt().filter(|puzzle| self.accepts(puzzle)))
    }
}

/// How long a shape is looked for, in steps of about a tenth of a microsecond. An impossible
/// request has to end.
pub const PATIENCE: u64 = 20_000_000;

pub fn attempts(work: u64) -> std::ops::Range<u64> {
    0..(PATIENCE / (work + 50)).max(1)
}

/// What a shape is for is in the message catalogues, under `shape`.
pub struct Shape<P> {
    pub name: &'static str,
    pub default_size: Size,
    pub make: fn(&mut Rng, Request) -> Option<P>,
}

impl<P: Puzzle> Shape<P> {
    pub fn named(name: &str) -> Option<&'static Shape<P>> {
        P::SHAPES.iter().find(|shape| shape.name == name)
    }

    pub fn generate(&self, seed: u64, request: Request) -> Option<P> {
        (self.make)(&mut Rng::seed_from_u64(seed), request).filter(|made| request.accepts(made))
    }
}
