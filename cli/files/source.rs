//! Reading a learner's source.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use ladderhop::tutor::languages::Language;
use ladderhop::tutor::messages::message;
use ladderhop::tutor::obstacle::Obstacle;
use ladderhop::tutor::source::project::Neighbours;
use ladderhop::tutor::source::{Contents, MAX_SOURCE_BYTES, Source};

use super::path::{folder_of, has_extension};
use super::walk::beside;
use crate::problem::Problem;

pub fn read_source(path: &Path, language: Option<&'static Language>) -> Result<Source, Obstacle> {
    let name = path.display().to_string();
    let unreadable = |error| Obstacle::NoSource(Problem::reading(path, &error).message);
    let file = path.metadata().map_err(unreadable)?;
    if file.is_dir() {
        path.read_dir().map_err(unreadable)?;
    }
    let refusal = match language {
        _ if has_extension(path, "zip") => {
            message!("grade.use_grade", file = &name)
        }
        None => message!("judge.unknown_language", file = &name),
        // A pipe may stand in for a source, as in `<(...)`, but one with no writer never opens.
        _ if !file.is_file() && !path.starts_with("/dev") => {
            message!("judge.not_a_file", file = &name)
        }
        Some(language) => match read_text(path).map_err(unreadable)? {
            Some(saved) if saved.text.trim_start_matches('\u{FEFF}').trim().is_empty() => {
                message!("grade.empty_source", file = &name)
            }
            Some(saved) => {
                let source = Source::of_file(name, language, saved);
                let source = if file.is_file() { in_its_folder(source, path) } else { source };
                return Ok(source);
            }
            None => message!("judge.huge", file = &name),
        },
    };
    Err(Obstacle::NoSource(refusal))
}

/// The folder may hold a whole class, so it lends only what is no program.
fn in_its_folder(source: Source, path: &Path) -> Source {
    let folder = folder_of(path).to_owned();
    let paths = beside(&folder);
    let read = move |name: &str| Some(read_text(&folder.join(name)).ok()??.text);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    source.among(Arc::new(Neighbours::shared(paths, read)), &name)
}

/// `None` if it is too large.
pub fn read_text(path: &Path) -> io::Result<Option<Contents>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= MAX_SOURCE_BYTES).then(|| Contents::decode(bytes)))
}
