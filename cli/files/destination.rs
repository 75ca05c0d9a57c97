//! Where a picture or a page is going.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use ladderhop::tutor::messages::{message, text};
use ladderhop::tutor::render::{html, seal, svg};
use ladderhop::tutor::report::Report;

use super::has_extension;
use crate::console::Console;
use crate::problem::Problem;

/// It replaces only a file that ladderhop wrote and that nobody has changed since.
pub struct Destination {
    path: PathBuf,
    render: fn(&Report) -> String,
}

impl Destination {
    /// Purpose the path now, so that no long run ends in a refusal.
    pub fn new(path: PathBuf, allow_svg: bool) -> Result<Destination, Problem> {
        let render = if has_extension(&path, "html") || has_extension(&path, "htm") {
            html::render
        } else if !allow_svg {
            return Err(message!("file.not_html", file = path.display()).into());
        } else if has_extension(&path, "svg") {
            svg::render
        } else {
            return Err(message!("file.not_svg_or_html", file = path.display()).into());
        };
        let destination = Destination { path, render };
        destination.draft().map(|_| destination)
    }

    /// A temporary file beside the destination, if that may be written.
    fn draft(&self) -> Result<tempfile::NamedTempFile, Problem> {
        let is_ours = || fs::read_to_string(&self.path).is_ok_and(|text| seal::is_sealed(&text));
        let may_replace = |found: fs::Metadata| found.is_file() && (found.len() == 0 || is_ours());
        if self.path.symlink_metadata().is_ok_and(|found| !may_replace(found)) {
            return Err(message!("file.exists", file = self.path.display()).into());
        }
        let folder =
            self.path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
        // Opened as any new file would be, since a temporary one is private to its owner.
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
        draft.map_err(|error| Problem::writing(&self.path, &error))
    }

    pub fn write(&self, report: &Report, console: &Console) -> Result<(), Problem> {
        let mut draft = self.draft()?;
        (draft.write_all(seal::sealed(&(self.render)(report)).as_bytes()))
            .and_then(|()| Ok(draft.persist(&self.path)?))
            .map_err(|error| Problem::writing(&self.path, &error))?;
        console.note(&text!("file.written", file = self.path.display()));
        Ok(())
    }
}
