//! Java.

use std::time::Duration;

use super::Note;
use super::edit::{self, Edit};
use super::language::{Adaptation, Language};
use super::redirect::{Files, MAX_OPENINGS, Opening, Stream};
use super::slips::{CURLY, Idioms, Rank, Slips};
use super::statements::Code;
use super::tokens::{Kind, Layout, Syntax};
use crate::tutor::messages::message;

pub const JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    seconds: 5,
    megabytes: 1040,
    standards: &[""],
    moment: Duration::from_millis(150),
    starts_slowly: true,
    has_sanitizers: false,
    idioms: Some(Idioms { exit: "System.exit(0)", own: own_slips, ..CURLY }),
    syntax: Syntax { comment: "//", quotes: &["\"\"\"", "\"", "'"], layout: Layout::Semicolons },
    files: Files {
        openings,
        input: Stream { binds: &["setIn", "System . in"], uses: &["System . in"] },
        output: Stream { binds: &["setOut"], uses: &["System . out"] },
    },
    adapt,
    canary: |code, _| match is_compact(code) {
        true => "void main() { System.out.println(0); }\n",
        false => "class Main { public static void main(String[] a) { System.out.println(0); } }\n",
    },
};

const MAX_CLASSES: usize = 200;
const TYPES: [&str; 4] = ["class", "interface", "enum", "record"];

/// Kotlin's programs open files in the same ways.
pub(super) fn openings(code: &Code) -> Vec<Opening> {
    let has_own_file = !code.find(code.all(), &["class File"]).is_empty();
    let opening = |open: usize| {
        let names_a_file = || code.is(open + 1, Kind::Quoted);
        match (code.at(open.saturating_sub(3)), code.at(open - 1)) {
            (_, "FileInputStream" | "FileReader") | ("Paths", "get") | ("Path", "of") => {
                Opening::by_call(code, open, false)
            }
            (_, "File") if !has_own_file => {
                let writers = [
                    "FileOutputStream",
                    "FileWriter",
                    "PrintStream",
                    "PrintWriter",
                    "writeText",
                    "printWriter",
                ];
                Opening::by_call(
                    code,
                    open,
                    !code.find(code.head_around(open), &writers).is_empty(),
                )
            }
            (_, "FileOutputStream" | "FileWriter") => Opening::by_call(code, open, true),
            (_, "PrintStream" | "PrintWriter") if names_a_file() => {
                Opening::by_call(code, open, true)
            }
            (_, "getResourceAsStream" | "getSystemResourceAsStream") => {
                let path = code.chain_start(open - 1)..code.skip(open);
                Some(Opening { path, writes: false, replacement: Some("System.in") })
            }
            _ => None,
        }
    };
    code.find(code.all(), &["("]).into_iter().filter_map(opening).take(MAX_OPENINGS).collect()
}

/// Whether `main` stands in no class, as Java 25 allows.
fn is_compact(code: &Code) -> bool {
    code.find(code.all(), &["void main ("]).into_iter().any(|main| code.list[main].within == 0)
}

/// The name of the class whose body opens at this brace, and whether it is public.
fn class_at<'a>(code: &Code<'a>, brace: usize) -> Option<(&'a str, bool)> {
    let head = code.head_around(brace - 1);
    let keyword = *code.find(head.clone(), &TYPES).iter().find(|&&at| code.at(at - 1) != ".")?;
    let is_public = !code.find(head.start..keyword, &["public"]).is_empty();
    code.is(keyword + 1, Kind::Word).then(|| (code.at(keyword + 1), is_public))
}

/// Finds where the program starts, and what `javac` demands that its file be called.
fn adapt(code: &Code, adaptation: &mut Adaptation) {
    let outermost =
        code.outermost(&code.all()).filter(|&at| code.at(at) == "{" && at > 1).take(MAX_CLASSES);
    let public =
        outermost.filter_map(|brace| class_at(code, brace)).find(|(_, is_public)| *is_public);
    let public = public.map(|(name, _)| name).filter(|_| !is_compact(code));
    let class_of = |main: usize| {
        let braces = std::iter::successors(Some(main), |&at| {
            Some(code.list[at].within).filter(|&at| at > 1)
        });
        let mut names: Vec<&str> = braces
            .skip(1)
            .take(MAX_CLASSES)
            .filter_map(|brace| Some(class_at(code, brace)?.0))
            .collect();
        names.reverse();
        names.join("$")
    };
    let mains: Vec<String> = code
        .find(code.all(), &["void main ("])
        .into_iter()
        .take(MAX_CLASSES / 10)
        .map(class_of)
        .collect();
    let preferred =
        ["Main"].into_iter().chain(public).find(|name| mains.iter().any(|main| main == name));
    let class = preferred.or(mains.first().map(String::as_str)).filter(|name| !name.is_empty());

    let package =
        (code.at(1) == "package").then(|| 2..code.chain_end(2)).filter(|_| code.is(2, Kind::Word));
    let package: String = package
        .into_iter()
        .flatten()
        .filter(|&at| code.is(at, Kind::Word))
        .map(|at| format!("{}.", code.at(at)))
        .collect();
    adaptation.file = format!("{}.java", public.unwrap_or("Main"));
    adaptation.main_class = package + class.unwrap_or("Main");
    if adaptation.main_class != "Main" {
        let message = message!("note.java_class", class = &adaptation.main_class);
        adaptation.notes.push(Note { code: "java_class", line: None, message });
    }
}

fn own_slips(slips: &mut Slips) {
    let code = slips.code;
    // The type is named where an array is declared, and again where it is made.
    for narrow in ["byte", "short", "char"] {
        let mentions = code
            .find(code.all(), &[narrow])
            .into_iter()
            .map(|at| Edit::new(code.list[at].bytes.clone(), "int"));
        edit::merge(code.text, mentions.collect())
            .into_iter()
            .for_each(|edit| slips.add(Rank::Capacity, edit));
    }
}

/// The source in a package of its own, so that one `javac` can take many variants and one JVM can
/// run them. That JVM must outlive them, so they leave through the runner's `exit`.
pub fn in_package(text: &str, package: &str, runner: &str) -> String {
    let code = Code::new(text, JAVA.syntax);
    let old = if code.at(1) == "package" { code.bytes(&(1..code.chain_end(2) + 1)) } else { 0..0 };
    let mut edits = vec![Edit::in_place(text, old, &format!("package {package}; "))];
    for exit in code.find(code.all(), &["System . exit"]) {
        edits.push(Edit::new(code.list[exit].bytes.clone(), runner));
    }
    edit::apply(text, &edits)
}
