//! All that matters of a file to the files round it, from one reading of its text.

use std::collections::BTreeSet;

use crate::tutor::languages::{Imports, Language};
use crate::tutor::strings::contains_any;
use crate::tutor::syntax::{Excess, Kind};

/// These suggest reading the input in any language.
const READERS: [&str; 3] = ["input", "stdin", "read("];
const MAX_IMPORTS: usize = 1000;
const MAX_NAMES: usize = 10_000;

pub struct Outline {
    pub excess: Option<Excess>,
    /// Whether it could be a whole solution.
    pub is_program: bool,
    pub reads_input: bool,
    /// The paths that it asks for.
    pub imports: Vec<String>,
    /// The names that it could supply as a helper.
    pub supplied: BTreeSet<String>,
    /// The functions and classes that it uses and does not supply itself.
    pub called: BTreeSet<String>,
}

impl Outline {
    pub fn of(language: &Language, text: &str) -> Outline {
        let (code, parts) = (language.parse(text), language.parts);
        let mut imports = match parts.imports {
            Imports::None => Vec::new(),
            Imports::Modules(paths) => paths(&code),
            Imports::Includes(paths) => {
                paths(&code).into_iter().map(|bytes| text[bytes].to_owned()).collect()
            }
        };
        imports.truncate(MAX_IMPORTS);

        let supplied = parts.helpers.into_iter().flat_map(|helpers| (helpers.supplied)(&code));
        let supplied: BTreeSet<String> = supplied.take(MAX_NAMES).collect();
        let is_called =
            |&at: &usize| code.is(at, Kind::Word) && matches!(code.at(at + 1), "(" | "." | "<");
        let calls = code.all().filter(is_called).take(MAX_NAMES).map(|at| code.at(at));
        Outline {
            excess: code.excess,
            is_program: (parts.is_program)(&code),
            reads_input: contains_any(text, &READERS) || contains_any(text, parts.readers),
            imports,
            called: calls.filter(|name| !supplied.contains(*name)).map(str::to_owned).collect(),
            supplied,
        }
    }
}
