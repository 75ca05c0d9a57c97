//! What a file may hold, by its name.

use crate::tutor::languages::{self, Language, Wrapper};
use crate::tutor::source::paths::has_extension;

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
pub fn is_code(path: &str) -> bool {
    languages::for_file(path).is_some() || is_header(path)
}

pub fn is_header(path: &str) -> bool {
    languages::ALL.iter().any(|language| has_extension(path, language.parts.headers))
}

/// The name that a file had before an editor added `.txt` to it.
pub fn without_txt(path: &str) -> &str {
    if has_extension(path, &["txt"]) { &path[..path.len() - ".txt".len()] } else { path }
}
