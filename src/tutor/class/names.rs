//! The names of files: how they are decoded, and what they say of a file.

use unicode_normalization::UnicodeNormalization;

const LITTER: [&str; 7] =
    ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".idea", ".vscode"];
const LIBRARIES: [&str; 6] =
    ["node_modules", "site-packages", "__MACOSX", "__pycache__", "CMakeFiles", "venv"];

/// A name as Windows or macOS stored it, in composed Hangul.
pub fn decode(name: &[u8]) -> String {
    match str::from_utf8(name) {
        Ok(name) => name.nfc().collect(),
        Err(_) => decode_cp949(name),
    }
}

pub fn decode_cp949(name: &[u8]) -> String {
    let (name, _had_errors) = encoding_rs::EUC_KR.decode_without_bom_handling(name);
    name.into_owned()
}

/// Whether an archiver, an editor or the system left it.
pub fn is_litter(name: &str) -> bool {
    LITTER.contains(&name) || name.starts_with("._")
}

/// Whether a folder or a file of this name is hidden, or is a tool's and not its owner's work.
pub fn is_library(name: &str) -> bool {
    name.starts_with('.') || LIBRARIES.contains(&name)
}

pub fn is_own_work(name: &str) -> bool {
    !is_litter(name) && !is_library(name)
}

/// A name such as `.zip` has no extension.
pub fn has_extension(path: &str, extension: &str) -> bool {
    let name = path.rsplit_once('/').map_or(path, |(_, name)| name);
    name.rsplit_once('.')
        .is_some_and(|(stem, own)| !stem.is_empty() && own.eq_ignore_ascii_case(extension))
}
