//! Reading the user's files, and writing beside them without losing any.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use ladderhop::{Error, Input};

use crate::console::Console;
use crate::messages::{Problem, input_name, problem, text};
use crate::render::{html, svg};
use crate::report::{Block, Report};

/// The files named, or standard input.
pub fn or_stdin(files: Vec<PathBuf>) -> Vec<PathBuf> {
    if files.is_empty() { vec!["-".into()] } else { files }
}

pub fn read(path: &Path, console: &Console) -> Result<Input, Error> {
    if path != Path::new("-") {
        return Input::read(File::open(path).map_err(ladderhop::Fault::Io)?);
    }
    if io::stdin().is_terminal() {
        console.note(&text!("file.paste"));
    }
    Input::read(io::stdin().lock())
}

/// Reads and parses, with a warning for each title that is skipped.
pub fn load<P>(
    path: &Path,
    parse: fn(&Input) -> Result<P, Error>,
    console: &Console,
) -> Result<P, Error> {
    let input = read(path, console)?;
    for title in input.titles() {
        let (file, line) = (input_name(path), title.line());
        console.warn(&text!("file.title", file = file, line = line, title = title.excerpt()));
    }
    parse(&input)
}

/// The files under a folder that are `wanted`, in order, leaving out hidden ones and libraries.
pub fn under(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Problem> {
    let is_own = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_library = ["node_modules", "site-packages", "__MACOSX"].contains(&&*name);
        entry.depth() == 0 || !name.starts_with('.') && !is_library
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_own)
    {
        let path = entry.map_err(|error| Problem::reading(folder, &error.into()))?.into_path();
        files.extend(Some(path).filter(|path| wanted(path) && !path.is_dir()));
    }
    Ok(files)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Where a picture or a page is going. It replaces only a file that ladderhop wrote and that nobody
/// has changed since, which the checksum on its last line shows.
pub struct Destination {
    path: PathBuf,
    render: fn(&Report) -> String,
}

impl Destination {
    /// Checks the path now, so that no long run ends in a refusal.
    pub fn new(path: PathBuf, allow_svg: bool) -> Result<Destination, Problem> {
        let render = if has_extension(&path, "html") || has_extension(&path, "htm") {
            html::render
        } else if !allow_svg {
            return Err(problem!("file.not_html", file = path.display()));
        } else if has_extension(&path, "svg") {
            svg::render
        } else {
            return Err(problem!("file.not_svg_or_html", file = path.display()));
        };
        let destination = Destination { path, render };
        destination.draft().map(|_| destination)
    }

    /// A temporary file beside the destination, if that may be written.
    fn draft(&self) -> Result<tempfile::NamedTempFile, Problem> {
        let is_ours = |text: String| {
            text.rfind("<!-- ladderhop ").is_some_and(|at| text[at..] == seal(&text[..at]))
        };
        let may_replace = |found: fs::Metadata| {
            found.is_file()
                && (found.len() == 0 || fs::read_to_string(&self.path).is_ok_and(is_ours))
        };
        if self.path.symlink_metadata().is_ok_and(|found| !may_replace(found)) {
            return Err(problem!("file.exists", file = self.path.display()));
        }
        let folder =
            self.path.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
        // Opened as any new file would be, since a temporary one is private to its owner.
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
        draft.map_err(|error| Problem::writing(&self.path, &error))
    }

    pub fn write(
        &self,
        title: String,
        blocks: Vec<Block>,
        console: &Console,
    ) -> Result<(), Problem> {
        let buttons =
            ["back", "play", "pause", "forward", "all"].map(|name| text!(format!("button.{name}")));
        let language = rust_i18n::locale().to_string();
        let text = (self.render)(&Report { title, blocks, language, buttons });
        let mut draft = self.draft()?;
        write!(draft, "{text}{}", seal(&text))
            .and_then(|()| Ok(draft.persist(&self.path)?))
            .map_err(|error| Problem::writing(&self.path, &error))?;
        console.note(&text!("file.written", file = self.path.display()));
        Ok(())
    }
}

/// A last line with the FNV-1a hash of all before it.
fn seal(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("<!-- ladderhop {:016x} -->\n", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
