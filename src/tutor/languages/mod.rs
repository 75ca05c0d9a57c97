//! The languages that are judged. All that is known of one is in the module of its name.

pub mod c;
mod facts;
pub mod go;
pub mod java;
pub mod javascript;
pub mod kotlin;
pub mod python;
pub mod rust;
#[cfg(test)]
mod tests;

use super::strings::{end_of, regex, start_of};
pub use facts::{
    Adaptation, Checks, CompilerRun, Helpers, Imports, Language, Logs, OtherRuntime, Prospect,
    Symptom, UnsetVariable, Wrapper,
};

/// Where two could claim one file, the first has it. So a language whose `sign` another's sources
/// show too, as C++ shows C's, comes after that other.
pub static ALL: &[&Language] = &[
    &c::CPP,
    &c::C,
    &kotlin::KOTLIN,
    &java::JAVA,
    &go::GO,
    &rust::RUST,
    &javascript::NODE,
    &python::PYTHON,
    &python::PYPY,
];

/// A command that names no language is held to this one's limits, and so is an exported package.
pub static DEFAULT: &Language = &c::C;

/// The most of a text that is searched for the sign of a language.
pub const SAMPLE_BYTES: usize = 32 << 10;

pub fn named(name: &str) -> Option<&'static Language> {
    first(|language| language.name == name || language.aliases.contains(&name))
}

/// The usual one for a file of this name.
pub fn for_file(name: &str) -> Option<&'static Language> {
    first(|language| language.takes(name))
}

/// The language of a source that has no telling name.
pub fn recognise(text: &str) -> Option<&'static Language> {
    let sample = sample_of(text);
    first(|language| regex(&format!("(?m){}", language.sign)).is_match(&sample))
}

/// Patterns are slow. A long text shows its signs near one of its ends, once comments are left out.
fn sample_of(text: &str) -> String {
    if text.len() <= SAMPLE_BYTES {
        return text.to_owned();
    }
    let is_code = |line: &&str| !line.starts_with("//") && !line.starts_with("# ");
    let code: String = text.split_inclusive('\n').map(str::trim_start).filter(is_code).collect();
    let start = start_of(&code, SAMPLE_BYTES / 2);
    start.to_owned() + end_of(&code[start.len()..], SAMPLE_BYTES / 2)
}

/// Whether a compiler or a runtime has said this, in any language's words. That of a command is
/// not known.
pub fn shows(symptom: Symptom, said: &str) -> bool {
    ALL.iter().any(|language| language.logs.shows(symptom, said))
}

fn first(fits: impl Fn(&Language) -> bool) -> Option<&'static Language> {
    ALL.iter().copied().find(|language| fits(language))
}
