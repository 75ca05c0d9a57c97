//! The fixed suite as files for other tools.

use super::{Case, Puzzle};

/// A package shows this many of the cases of this name as its samples.
const SAMPLES: (&str, usize) = ("trap", 2);

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// NAME.in and NAME.out, for online-judge-tools
    Oj,
    /// An ICPC/Kattis problem package, in the legacy format
    Icpc,
}

/// Each file's path and text.
pub fn files<P: Puzzle>(suite: &[Case<P>], format: Format) -> Vec<(String, String)> {
    let (mut files, mut samples) = (Vec::new(), 0);
    for (number, case) in (1..).zip(suite) {
        samples += usize::from(case.name == SAMPLES.0);
        let (folder, extension) = match format {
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
    if format == Format::Icpc {
        files.extend(P::PACKAGE.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())));
    }
    files
}
