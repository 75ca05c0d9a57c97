//! A kind of mistake, as a model of how programs that make it behave.

use super::Puzzle;
use crate::tutor::languages::Symptom;

/// Its explanation is in the message catalogues, under `mistake` and its id.
pub struct Mistake<P> {
    pub id: &'static str,
    /// Real programs differ within a kind, in the order of their moves for instance.
    pub variants: usize,
    /// How the variant with this number behaves on an input.
    pub model: fn(&P, usize) -> Expect,
    pub sign: Sign,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expect {
    Right,
    /// This number, whether it is right or not.
    Prints(i64),
    /// The right number, or this one.
    RightOrPrints(i64),
    /// Some wrong number.
    Wrong,
    /// The right number or a wrong one, as the details of the program have it.
    RightOrWrong,
    /// The right answer, perhaps after or before other text.
    Noisy,
    /// The right answer, -1, perhaps followed by more numbers.
    GoesOn,
    Crash,
    Slow,
    /// Programs of this kind differ here.
    Unsure,
}

/// Words that must show besides the behaviour.
pub enum Sign {
    None,
    InCrash(Symptom),
    InWarning(Symptom),
    /// The counterexample's output has more in it than one number.
    Noise,
}

impl<P: Puzzle> Mistake<P> {
    pub const DEBUG_OUTPUT: Self =
        Mistake { sign: Sign::Noise, ..Mistake::new("debug-output", 1, |_, _| Expect::Noisy) };
    pub const MISSING_RETURN: Self = Mistake {
        sign: Sign::InWarning(Symptom::MissingReturn),
        ..Mistake::new("missing-return", 2, |puzzle, variant| {
            // The end of the function is reached always, or only by a search that finds nothing.
            if variant == 0 || puzzle.answer() < 0 { Expect::Crash } else { Expect::Unsure }
        })
    };

    pub const fn new(id: &'static str, variants: usize, model: fn(&P, usize) -> Expect) -> Self {
        Mistake { id, variants, model, sign: Sign::None }
    }
}
