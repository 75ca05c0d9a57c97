//! Everything that is said to a person comes from `en.yml` or `ko.yml`.

mod input;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::args::Language;

// The catalogues are compiled in by a macro that does not tell Cargo about them.
const _: [&str; 2] = [include_str!("en.yml"), include_str!("ko.yml")];

/// The message with this key, in the chosen language.
macro_rules! text {
    ($key:expr $(, $name:ident = $value:expr)*) => {
        rust_i18n::t!($key $(, $name = $value)*).into_owned()
    };
}

macro_rules! problem {
    ($key:expr $(, $name:ident = $value:expr)*) => {
        $crate::messages::Problem {
            local: $crate::messages::text!($key $(, $name = $value)*),
            english: rust_i18n::t!($key, locale = "en" $(, $name = $value)*).into_owned(),
            snippet: None,
        }
    };
}

pub(crate) use {problem, text};

/// Why something could not be done.
pub struct Problem {
    pub local: String,
    /// For JSON, which never changes with the language.
    pub english: String,
    /// The lines of input at fault, ready to print.
    pub snippet: Option<String>,
}

impl Problem {
    pub fn reading(path: &Path, error: &io::Error) -> Problem {
        match error.kind() {
            io::ErrorKind::NotFound => problem!("file.missing", file = path.display()),
            io::ErrorKind::IsADirectory => problem!("file.is_folder", file = path.display()),
            _ => problem!("file.unreadable", file = path.display(), cause = error),
        }
    }

    pub fn writing(path: &Path, error: &io::Error) -> Problem {
        use io::ErrorKind::{AlreadyExists, NotADirectory, NotFound};
        match error.kind() {
            NotFound => problem!("file.no_folder", file = path.display()),
            AlreadyExists | NotADirectory => problem!("file.in_the_way", file = path.display()),
            // The kind alone: the full error may name a temporary file.
            kind => problem!("file.unwritable", file = path.display(), cause = kind),
        }
    }

    pub fn starting(program: &OsStr, cause: &dyn Display) -> Problem {
        problem!("judge.cannot_run", program = program.display(), cause = cause)
    }
}

/// An error with no path of the user's to name comes from the scratch folder.
impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Problem {
        problem!("judge.no_scratch", cause = error)
    }
}

pub fn choose_language(chosen: Option<Language>) {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let is_korean = locale.is_some_and(|locale| locale.split(['_', '-', '.']).next() == Some("ko"));
    if chosen.map_or(is_korean, |language| language == Language::Ko) {
        rust_i18n::set_locale("ko");
    }
}

/// What to call an input file.
pub fn input_name(path: &Path) -> String {
    if path == Path::new("-") { text!("file.stdin") } else { path.display().to_string() }
}

/// A number with its noun: "1 rung", "3 rungs", "가로선 3개".
pub fn count(noun: &str, number: impl Display) -> String {
    let form = if number.to_string() == "1" { "one" } else { "many" };
    text!(format!("count.{noun}.{form}"), n = number)
}

/// The first `most` items, and an ellipsis if there are more.
pub fn list(items: impl Iterator<Item = impl Display>, separator: &str, most: usize) -> String {
    let mut items: Vec<String> = items.take(most + 1).map(|item| item.to_string()).collect();
    items.iter_mut().skip(most).for_each(|item| *item = "…".to_owned());
    items.join(separator)
}
