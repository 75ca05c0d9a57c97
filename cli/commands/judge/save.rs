//! Saving counterexamples as `.in` and `.out` pairs, never over another file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use ladderhop::tutor::class::plain_name;
use ladderhop::tutor::puzzles::{Case, Puzzle};

use crate::problem::Problem;

pub struct CaseFolder {
    folder: PathBuf,
    /// Each program of a run gets a pair of its own, even if their cases are the same.
    used: Vec<PathBuf>,
}

impl CaseFolder {
    pub fn new(folder: PathBuf) -> Result<CaseFolder, Problem> {
        fs::create_dir_all(&folder).map_err(|error| Problem::writing(&folder, &error))?;
        Ok(CaseFolder { folder, used: Vec::new() })
    }

    /// Returns the path of the `.in` file.
    pub fn save<P: Puzzle>(&mut self, label: &Path, case: &Case<P>) -> Result<PathBuf, Problem> {
        let parts = label.components().filter(|part| matches!(part, Component::Normal(_)));
        let name =
            parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("-");
        let name = if name.trim_start_matches('-').is_empty() {
            "counterexample".to_owned()
        } else {
            plain_name(&name)
        };

        let texts = [case.puzzle.to_string(), format!("{}\n", case.answer)];
        let mut stem = name.clone();
        for copy in 2.. {
            let paths =
                ["in", "out"].map(|extension| self.folder.join(format!("{stem}.{extension}")));
            let is_free = paths.iter().all(|path| path.symlink_metadata().is_err());
            let holds = |(path, text): (&PathBuf, &String)| {
                fs::read(path).is_ok_and(|old| old == text.as_bytes())
            };
            if is_free {
                write_both(&paths, &texts).map_err(|error| Problem::writing(&paths[0], &error))?;
            }
            if is_free || paths.iter().zip(&texts).all(holds) && !self.used.contains(&paths[0]) {
                self.used.push(paths[0].clone());
                break;
            }
            stem = format!("{name}-{copy}");
        }
        Ok(self.folder.join(format!("{stem}.in")))
    }
}

/// Writes new files, and leaves none of them if any fails.
fn write_both(paths: &[PathBuf; 2], texts: &[String; 2]) -> io::Result<()> {
    let mut made = Vec::new();
    let written = paths.iter().zip(texts).try_for_each(|(path, text)| {
        let mut file = File::create_new(path)?;
        made.push(path);
        file.write_all(text.as_bytes())
    });
    written.inspect_err(|_| made.iter().for_each(|path| _ = fs::remove_file(path)))
}
