//! `export`: the fixed suite, for other tools.

use std::path::Path;
use std::{fs, io};

use crate::args::{Export, Format};
use crate::console::Console;
use crate::interrupt;
use crate::messages::{Problem, count, problem, text};
use crate::puzzles::{self, Puzzle};

/// The first cases of a kind that a package shows as samples.
const SAMPLES: (&str, usize) = ("trap", 2);

pub fn run<P: Puzzle>(args: Export, console: &Console) -> Result<(), Problem> {
    let is_new = args.dir.symlink_metadata().is_err();
    if !is_new && !fs::read_dir(&args.dir).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(problem!("file.not_empty", file = args.dir.display()));
    }
    let suite = puzzles::suite::<P>();
    let (mut files, mut samples) = (Vec::new(), 0);
    for (number, case) in (1..).zip(&suite) {
        samples += usize::from(case.name == SAMPLES.0);
        let (folder, extension) = match args.format {
            Format::Oj => ("", "out"),
            Format::Icpc if case.name == SAMPLES.0 && samples <= SAMPLES.1 => {
                ("data/sample/", "ans")
            }
            Format::Icpc => ("data/secret/", "ans"),
        };
        let name = format!("{folder}{number:03}-{}", case.name);
        files.push((format!("{name}.in"), case.puzzle.to_string()));
        files.push((format!("{name}.{extension}"), format!("{}\n", case.answer)));
    }
    if args.format == Format::Icpc {
        files.extend(P::PACKAGE.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())));
    }
    interrupt::deferring(|| {
        write_all(&args.dir, &files).inspect_err(|_| _ = is_new.then(|| fs::remove_dir(&args.dir)))
    })
    .map_err(|error| Problem::writing(&args.dir, &error))?;
    console.note(&text!(
        "file.exported",
        cases = count("case", suite.len()),
        file = args.dir.display()
    ));
    Ok(())
}

/// Writes into a hidden folder first, which goes away if anything fails.
fn write_all(folder: &Path, files: &[(String, String)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let draft = tempfile::tempdir_in(folder)?;
    for (name, text) in files {
        let path = draft.path().join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, text)?;
    }
    let entries: Vec<fs::DirEntry> = fs::read_dir(draft.path())?.collect::<Result<_, _>>()?;
    entries.iter().try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())))
}
