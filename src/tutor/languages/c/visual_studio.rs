//! What Visual Studio takes and the contest did not.

use crate::tutor::languages::facts::MAX_OPENINGS;
use crate::tutor::messages::{Message, message};
use crate::tutor::note::Note;
use crate::tutor::syntax::{Code, Edit, Kind};

const NOTE: &str = "visual_studio";
/// Visual Studio asks for these with `_s` at the end.
const FUNCTIONS: [&str; 6] = ["scanf", "sscanf", "printf", "sprintf", "strcpy", "strcat"];
const HEADERS: [&str; 6] = ["pch.h", "stdafx.h", "windows.h", "Windows.h", "conio.h", "tchar.h"];

pub fn void_main(code: &Code) -> Option<Note> {
    let void = *code.find(code.all(), &["void main ("]).first()?;
    Some(Note::at_line(NOTE, code.list[void].line, message!("note.void_main")))
}

/// Opening a local file is forgiven in Visual Studio's way too: `fopen_s(&f, …)` becomes
/// `!(f = fopen(…))`.
pub fn standard_openings(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    let calls = code.find(code.all(), &["freopen_s ( &", "fopen_s ( &"]);
    for call in calls.into_iter().take(MAX_OPENINGS) {
        let arguments = code.arguments(call + 1);
        let Some(address) = arguments.first().filter(|first| code.at(first.end) == ",") else {
            continue;
        };
        let function = code.at(call).trim_end_matches("_s");
        let variable = code.quote(&(address.start + 1..address.end));
        let up_to_the_comma = code.bytes(&(call..address.end + 1));
        let end = code.list[code.partner(call + 1)].bytes.end;
        let start = format!("!({variable} = {function}(");
        edits.push(Edit::in_place(code.text, up_to_the_comma, &start));
        edits.push(Edit::new(end..end, ")"));
    }
    edits
}

/// What to write instead of each of Visual Studio's own names that a compiler has refused.
pub fn refused_names(code: &Code, log: &str) -> Vec<Note> {
    // The indented lines only quote the source.
    let complaints: String = log.lines().filter(|line| !line.starts_with(' ')).collect();
    let note = |name: &str, message: Message| {
        let is_mention = |&at: &usize| {
            code.at(at) == name || code.is(at, Kind::Directive) && code.at(at).contains(name)
        };
        let mention = code.all().find(is_mention)?;
        complaints.contains(name).then(|| Note::at_line(NOTE, code.list[mention].line, message))
    };
    let functions = FUNCTIONS.map(|standard| {
        let name = format!("{standard}_s");
        note(&name, message!("note.secure_function", name = &name, standard = standard))
    });
    let headers = HEADERS.map(|name| note(name, message!("note.windows_header", name = name)));
    functions.into_iter().chain(headers).flatten().collect()
}
