//! The fixed suite as files for other tools.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Case, Puzzle};
use crate::tutor::languages;

/// A package shows this many of the cases of this name as its samples.
const SAMPLES: (&str, usize) = ("trap", 2);
/// Without this, some tools take a source for Python 2.
const PYTHON_3: &str = "#!/usr/bin/env python3\n";

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// NAME.in and NAME.out, for online-judge-tools
    Oj,
    /// An ICPC problem package in the legacy format, for DOMjudge and Kattis
    Icpc,
    /// 1.in, 1.out and so on, for QingdaoU's judge
    Numbered,
}

/// Each file's path and text.
pub fn files<P: Puzzle>(suite: &[Case<P>], format: Format) -> Vec<(String, String)> {
    let (mut files, mut samples) = (Vec::new(), 0);
    for (number, case) in (1..).zip(suite) {
        samples += usize::from(case.name == SAMPLES.0);
        let name = format!("{number:03}-{}", case.name);
        let (name, extension) = match format {
            Format::Oj => (name, "out"),
            Format::Numbered => (number.to_string(), "out"),
            Format::Icpc if case.name == SAMPLES.0 && samples <= SAMPLES.1 => {
                (format!("data/sample/{name}"), "ans")
            }
            Format::Icpc => {
                let group = P::group_of(case);
                let place = 1 + P::GROUPS.iter().take_while(|earlier| earlier.id != group).count();
                (format!("data/secret/{place}-{group}/{name}"), "ans")
            }
        };
        files.push((format!("{name}.in"), case.puzzle.to_string()));
        files.push((format!("{name}.{extension}"), format!("{}\n", case.answer)));
    }
    if format == Format::Icpc {
        files.push((
            "domjudge-problem.ini".to_owned(),
            format!("timelimit = {}\n", languages::DEFAULT.seconds),
        ));
        files.extend(P::PACKAGE.iter().map(|&(path, text)| {
            let start =
                if path.ends_with(".py") && !text.starts_with(PYTHON_3) { PYTHON_3 } else { "" };
            (path.to_owned(), format!("{start}{text}"))
        }));
    }
    files
}

/// The files at the top of a zip, which is where the judges look.
pub fn zipped(files: &[(String, String)]) -> Vec<u8> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in files {
            zip.start_file(path, SimpleFileOptions::DEFAULT)?;
            zip.write_all(text.as_bytes())?;
        }
        zip.finish()
    };
    write().expect("distinct names, written to memory").into_inner()
}
