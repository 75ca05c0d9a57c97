//! How to read what a language's compiler and runtime say.

use regex_lite::{Captures, Regex};

use crate::tutor::note::Note;
use crate::tutor::pointer::Pointer;
use crate::tutor::strings::{contains_any, regex};
use crate::tutor::syntax::{Code, Edit};

/// A pattern for a line such as `ValueError: no such move`.
const NAMED_EXCEPTION: &str = r"\b\w+(?:Error|Exception)\b(?:: .*)?$";

#[derive(Clone, Copy)]
pub struct Logs {
    /// A pattern for what stands between a file's name and the number of a line in it.
    pub before_line_number: &'static str,
    /// A pattern for the words that name the cause of a crash.
    pub cause_of_crash: &'static str,
    /// The heading of a stack that lists its innermost call last.
    pub innermost_last: Option<&'static str>,
    pub symptoms: &'static [(Symptom, &'static str)],
    /// The marks of the warnings that nearly always mean a wrong program.
    pub telling_warnings: &'static [&'static str],
    /// The marks of the lines that name a place at fault for a refusal.
    pub blame: &'static [&'static str],
    /// For a refusal that does not give a file and a line.
    pub line_of_unplaced_error: fn(&CompilerRun) -> Option<usize>,
    /// What to tell the author of a source that was refused with this log.
    pub notes_on_refusal: fn(&Code, &str) -> Vec<Note>,
    /// Makes a compiler's log read the same on every system.
    pub tidy: fn(String) -> String,
}

/// What some words of a compiler's or a runtime's mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    /// This line names an error, above a stack that may be long.
    NamesAnError,
    /// A runtime has reached a heap limit of its own.
    OutOfMemory,
    /// A runtime has reached a limit of its own on the depth of calls.
    TooDeep,
    /// A function may end without returning its value.
    MissingReturn,
    /// A sanitizer has seen something undefined, and has let the program go on.
    Undefined,
}

/// How to read a build that has the sanitizers in it.
#[derive(Clone, Copy)]
pub struct Checks {
    /// The reports in this standard error that name a line of the user's, in order.
    pub reports: fn(&CompilerRun, &str) -> Vec<Pointer>,
    /// The compiler's telling warnings, from the top of the source down.
    pub warnings: fn(&CompilerRun) -> Vec<Pointer>,
    /// The first variable that may be read before it is set.
    pub maybe_unset: fn(&CompilerRun) -> Option<UnsetVariable>,
}

/// A source, and what its compiler said when it built it for the verdict.
pub struct CompilerRun<'a> {
    pub source: &'a str,
    /// What logs call it.
    pub file: &'a str,
    pub log: &'a str,
}

/// A compiler's warning of this is often false, so it counts only if the `poison` changes a run.
pub struct UnsetVariable {
    pub declaration: Pointer,
    /// Gives the variable a value that would show.
    pub poison: Edit,
}

impl Logs {
    /// Places read `file:line`, and stacks list the innermost call first.
    pub const PLAIN: Logs = Logs {
        before_line_number: ":",
        cause_of_crash: NAMED_EXCEPTION,
        innermost_last: None,
        symptoms: &[],
        telling_warnings: &[],
        blame: &["error"],
        line_of_unplaced_error: |_| None,
        notes_on_refusal: |_, _| Vec::new(),
        tidy: |log| log,
    };

    pub fn shows(&self, symptom: Symptom, said: &str) -> bool {
        self.symptoms.iter().any(|&(known, words)| known == symptom && said.contains(words))
    }

    pub fn is_telling(&self, line: &str) -> bool {
        contains_any(line, self.telling_warnings)
    }

    /// The lines of `file` that a text names, in order.
    pub fn lines_named(&self, text: &str, file: &str) -> Vec<usize> {
        let place = mention(file, &format!(r"(?:{})(\d+)", self.before_line_number));
        place.captures_iter(text).filter_map(|found| found[2].parse().ok()).collect()
    }

    pub fn first_line_named(&self, text: &str, file: &str) -> Option<usize> {
        self.lines_named(text, file).first().copied()
    }

    /// The line of the innermost call in `file`.
    pub fn line_of_crash(&self, stderr: &str, file: &str) -> Option<usize> {
        let calls = self.lines_named(stderr, file);
        let is_reversed = self.innermost_last.is_some_and(|heading| stderr.contains(heading));
        if is_reversed { calls.last().copied() } else { calls.first().copied() }
    }

    pub fn cause_of_crash<'a>(&self, stderr: &'a str) -> Option<&'a str> {
        let causes = regex(&format!("(?m){}", self.cause_of_crash));
        causes.find_iter(stderr).last().map(|found| found.as_str())
    }

    /// The text with the `new` name wherever it names the file `old`.
    pub fn renamed(&self, text: &str, old: &str, new: &str) -> String {
        let rename = |found: &Captures| found[0].replacen("./", "", 1).replacen(old, new, 1);
        let after_a_name = r#":\d|: [A-Za-z]|:\(|, line |\)$|$"#;
        let followed_by = format!(r"(?:{after_a_name}|(?:{})\d)", self.before_line_number);
        mention(old, &followed_by).replace_all(text, rename).into_owned()
    }
}

/// Matches a name where it names a file, and not in a quoted line such as `domain.count`.
fn mention(file: &str, followed_by: &str) -> Regex {
    let before = r#"(?m)(^|[("'`]|file://|(?:from|at|in|-->|:::|^\s+|\w) )"#;
    regex(&format!(r"{before}\s*(?:\./)?{}{followed_by}", regex_lite::escape(file)))
}
