//! A copy is built in a folder of its own, so the path by which it includes a sibling must not climb out.

use super::paths::plain;
use crate::tutor::languages::{Imports, Language};
use crate::tutor::syntax::{Code, Edit};

/// The edits that make the paths of siblings plain.
pub fn plain_includes(
    language: &Language,
    code: &Code,
    is_sibling: impl Fn(&str) -> bool,
) -> Vec<Edit> {
    let Imports::Includes(paths) = language.parts.imports else { return Vec::new() };
    let mut edits = Vec::new();
    for bytes in paths(code) {
        let written = &code.text[bytes.clone()];
        let path = plain(written);
        if path != written && is_sibling(&path) {
            edits.push(Edit::new(bytes, path));
        }
    }
    edits
}
