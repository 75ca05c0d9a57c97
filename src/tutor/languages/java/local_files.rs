//! The ways in which Java opens files.

use crate::tutor::languages::facts::{LocalFiles, MAX_OPENINGS, Opening, Stream};
use crate::tutor::syntax::{Code, Kind};

pub const LOCAL_FILES: LocalFiles = LocalFiles {
    openings,
    input: Stream { binds: &["setIn", "System . in"], uses: &["System . in"] },
    output: Stream { binds: &["setOut"], uses: &["System . out"] },
};

/// A `File` in a statement with one of these is written. The last two are Kotlin's.
const WRITERS: [&str; 6] =
    ["FileOutputStream", "FileWriter", "PrintStream", "PrintWriter", "writeText", "printWriter"];

fn openings(code: &Code) -> Vec<Opening> {
    let has_own_file_class = code.has(&["class File"]);
    let opening = |open: usize| {
        let (owner, callee) = (code.at(open.saturating_sub(3)), code.at(open - 1));
        let writes = match (owner, callee) {
            (_, "FileInputStream" | "FileReader") | ("Paths", "get") | ("Path", "of") => false,
            (_, "File") if !has_own_file_class && !code.arguments(open).is_empty() => {
                code.has_among(code.head_around(open), &WRITERS)
            }
            (_, "FileOutputStream" | "FileWriter") => true,
            (_, "PrintStream" | "PrintWriter") if code.is(open + 1, Kind::Quoted) => true,
            (_, "getResourceAsStream" | "getSystemResourceAsStream") => {
                let path = code.chain_start(open - 1)..code.skip(open);
                return Some(Opening { path, writes: false, replacement: Some("System.in") });
            }
            _ => return None,
        };
        Opening::by_call(code, open, writes)
    };
    code.find(code.all(), &["("]).into_iter().filter_map(opening).take(MAX_OPENINGS).collect()
}
