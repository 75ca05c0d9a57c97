//! The ways in which C and C++ open files.

use crate::tutor::languages::facts::{LocalFiles, MAX_OPENINGS, Opening, Stream, has_writing_mode};
use crate::tutor::syntax::Code;

pub const LOCAL_FILES: LocalFiles = LocalFiles {
    openings,
    input: Stream { binds: &["stdin", "cin"], uses: &["stdin", "cin", "scanf", "getchar", "gets"] },
    output: Stream {
        binds: &["stdout", "cout . rdbuf", "ofstream cout"],
        uses: &["stdout", "cout", "printf", "puts", "putchar"],
    },
};

const MAX_FILE_STREAMS: usize = 100;

fn openings(code: &Code) -> Vec<Opening> {
    let mut stream_types = code.find(code.all(), &["ifstream", "ofstream", "fstream"]);
    stream_types.truncate(MAX_FILE_STREAMS);
    let opening = |open: usize| {
        let is_member = matches!(code.at(open.saturating_sub(2)), "." | "->");
        match code.at(open - 1) {
            "fopen" | "freopen" | "fopen_s" | "freopen_s" if !is_member => by_fopen(code, open),
            "open" if is_member => {
                by_stream(code, open, code.at(open.saturating_sub(3)), &stream_types)
            }
            declared if stream_types.contains(&open.saturating_sub(2)) => {
                by_stream(code, open, declared, &stream_types)
            }
            _ => None,
        }
    };
    code.find(code.all(), &["(", "{"]).into_iter().filter_map(opening).take(MAX_OPENINGS).collect()
}

fn by_fopen(code: &Code, open: usize) -> Option<Opening> {
    // Visual Studio's forms take the variable first.
    let place = usize::from(code.at(open - 1).ends_with("_s"));
    let path = code.arguments(open).get(place)?.clone();
    let writes = has_writing_mode(code, path.end..code.partner(open));
    Some(Opening { path, writes, replacement: None })
}

/// `stream_types` are the tokens at which the source declares its file streams.
fn by_stream(code: &Code, open: usize, variable: &str, stream_types: &[usize]) -> Option<Opening> {
    let class = stream_types.iter().find(|&&class| code.at(class + 1) == variable)?;
    let is_opened_out = code.has_among(code.inside(open), &[":: out", ":: app"]);
    Opening::by_call(code, open, code.at(*class) == "ofstream" || is_opened_out)
}
