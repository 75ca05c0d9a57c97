//! Finding files in a folder.

use std::path::{Path, PathBuf};

use ladderhop::tutor::class::is_library;

/// A source's own parts are near it, and it may lie in a huge folder.
const NEAR: (usize, usize) = (3, 2000);

fn walk(walk: walkdir::WalkDir) -> impl Iterator<Item = Result<walkdir::DirEntry, walkdir::Error>> {
    walk.into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !is_library(&entry.file_name().to_string_lossy())
    })
}

/// The files under a folder that are `wanted`, in order. A folder that cannot be read is among
/// them, so that it is reported like a file that cannot be.
pub fn under(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let path = |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry {
        Ok(entry) => Some(entry.into_path()).filter(|path| wanted(path) && !path.is_dir()),
        Err(error) => Some(error.path().unwrap_or(folder).to_owned()),
    };
    walk(walkdir::WalkDir::new(folder).sort_by_file_name()).filter_map(path).collect()
}

/// The plain files in a folder and a little way below it, by their paths from it with `/`.
pub fn beside(folder: &Path) -> Vec<String> {
    let (depth, most) = NEAR;
    let files_first = walkdir::WalkDir::new(folder)
        .max_depth(depth)
        .sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));
    let files = walk(files_first).take(most).flatten().filter(|entry| entry.file_type().is_file());
    let path = |entry: walkdir::DirEntry| {
        let parts: Option<Vec<&str>> =
            entry.path().strip_prefix(folder).ok()?.iter().map(|part| part.to_str()).collect();
        Some(parts?.join("/"))
    };
    files.filter_map(path).collect()
}
