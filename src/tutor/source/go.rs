//! Go.

use std::time::Duration;

use super::Note;
use super::edit::Edit;
use super::language::{Adaptation, Language};
use super::redirect::{Files, MAX_OPENINGS, Opening, Stream};
use super::statements::Code;
use super::tokens::{Layout, Syntax};
use crate::tutor::messages::message;

pub const GO: Language = Language {
    name: "go",
    extensions: &["go"],
    seconds: 4,
    megabytes: 1024,
    standards: &[""],
    moment: Duration::from_millis(20),
    starts_slowly: false,
    has_sanitizers: false,
    idioms: None,
    syntax: Syntax { comment: "//", quotes: &["\"", "'", "`"], layout: Layout::LineEnds },
    files: Files {
        openings,
        input: Stream {
            binds: &["Stdin"],
            uses: &["Stdin", "fmt . Scan", "fmt . Scanf", "fmt . Scanln"],
        },
        output: Stream { binds: &["Stdout ="], uses: &["Stdout", "Print", "Printf", "Println"] },
    },
    adapt,
    canary: |_, _| "package main\n\nimport \"fmt\"\n\nfunc main() { fmt.Println(0) }\n",
};

fn openings(code: &Code) -> Vec<Opening> {
    let opening = |os: usize| {
        let opening = Opening::by_call(code, os + 3, code.at(os + 2) == "Create")?;
        // Without a comma, a line end after the argument would end the statement.
        let spans_lines = code.quote(&opening.path).contains('\n') && !opening.writes;
        Some(Opening { replacement: spans_lines.then_some("\"/dev/stdin\","), ..opening })
    };
    code.find(code.all(), &["os . Open (", "os . ReadFile (", "os . Create ("])
        .into_iter()
        .filter_map(opening)
        .take(MAX_OPENINGS)
        .collect()
}

fn adapt(code: &Code, adaptation: &mut Adaptation) {
    if code.at(1) == "package" && !matches!(code.at(2), "main" | "") {
        adaptation.edits.push(Edit::new(code.list[2].bytes.clone(), "main"));
        let message = message!("note.go_package", package = code.at(2));
        adaptation.notes.push(Note { code: "go_package", line: Some(code.list[2].line), message });
    }
}
