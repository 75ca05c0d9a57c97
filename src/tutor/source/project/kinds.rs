//! What a file may hold, by its name.

use crate::tutor::languages::{self, Language, Wrapper};
use crate::tutor::source::paths::{has_extension, stem};

/// Whether a file of this name is worth reading.
pub fn may_hold_code(path: &str) -> bool {
    is_code(path) || is_wrapper(path) || has_extension(path, &["txt"])
}

/// Whether it holds a source among other things, as a notebook does.
pub fn is_wrapper(path: &str) -> bool {
    wrapper(path).is_some()
}

pub fn wrapper(path: &str) -> Option<(&'static Language, Wrapper)> {
    languages::ALL.iter().find_map(|&language| {
        let wrapper = language.parts.wrapper?;
        has_extension(path, &[wrapper.extension]).then_some((language, wrapper))
    })
}

/// Whether it is a source or a header.
fn is_code(path: &str) -> bool {
    language_of(path).is_some()
}

pub fn is_header(path: &str) -> bool {
    is_code(path) && languages::for_file(path).is_none()
}

/// That of a source or a header.
pub fn language_of(path: &str) -> Option<&'static Language> {
    let has_it = |language: &&Language| has_extension(path, language.parts.headers);
    languages::for_file(path).or_else(|| languages::ALL.iter().copied().find(has_it))
}

pub fn is_a_test(path: &str, language: &Language) -> bool {
    let stem = stem(path).to_lowercase();
    stem.starts_with("test_")
        || stem.ends_with("_test")
        || language.parts.test_endings.iter().any(|ending| path.ends_with(ending))
}

/// Whether only its text can say that it is code, as that of a note may seem to.
pub fn is_bare_text(path: &str) -> bool {
    has_extension(path, &["txt"]) && !is_code(without_txt(path))
}

/// The name that a file had before an editor added `.txt` to it.
pub fn without_txt(path: &str) -> &str {
    if has_extension(path, &["txt"]) { &path[..path.len() - ".txt".len()] } else { path }
}
