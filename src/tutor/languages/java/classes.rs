//! Where a Java program starts, and what `javac` demands that its file be called.

use super::syntax::TYPES;
use crate::tutor::languages::facts::Adaptation;
use crate::tutor::messages::message;
use crate::tutor::note::Note;
use crate::tutor::syntax::{Code, Kind};

const MAX_CLASSES: usize = 200;
const MAX_MAINS: usize = 20;
/// In tokens.
const LONGEST_HEADING: usize = 200;
/// The class that the contest started.
const MAIN: &str = "Main";

struct Class<'a> {
    name: &'a str,
    is_public: bool,
}

pub fn adapt(code: &Code, adaptation: &mut Adaptation) {
    let public = public_class(code).filter(|_| !is_compact(code));
    adaptation.file = format!("{}.java", public.unwrap_or(MAIN));
    adaptation.entry_point = package_prefix(code) + &main_class(code, public);
    if adaptation.entry_point != MAIN {
        let message = message!("note.java_class", class = &adaptation.entry_point);
        adaptation.notes.push(Note::new("java_class", message));
    }
}

/// Whether `main` stands in no class, as Java 25 allows.
pub fn is_compact(code: &Code) -> bool {
    mains(code).into_iter().any(|main| code.list[main].within == 0)
}

fn mains(code: &Code) -> Vec<usize> {
    code.find(code.all(), &["void main ("])
}

fn public_class<'a>(code: &Code<'a>) -> Option<&'a str> {
    let braces = code.outermost(&code.all()).filter(|&at| code.at(at) == "{" && at > 1);
    let mut classes = braces.take(MAX_CLASSES).filter_map(|brace| class_at(code, brace));
    Some(classes.find(|class| class.is_public)?.name)
}

/// Of the classes that have a `main`: `Main`, or else the public one, or else the first.
fn main_class(code: &Code, public: Option<&str>) -> String {
    let classes: Vec<String> =
        mains(code).into_iter().take(MAX_MAINS).map(|main| class_around(code, main)).collect();
    let has_main = |name: &&str| classes.iter().any(|class| class == name);
    let preferred = [MAIN].into_iter().chain(public).find(has_main);
    let chosen = preferred.or(classes.first().map(String::as_str));
    chosen.filter(|name| !name.is_empty()).unwrap_or(MAIN).to_owned()
}

/// As the JVM calls it: `Outer$Inner`.
fn class_around(code: &Code, token: usize) -> String {
    let enclosing = |&at: &usize| Some(code.list[at].within).filter(|&bracket| bracket > 1);
    let brackets = std::iter::successors(enclosing(&token), enclosing).take(MAX_CLASSES);
    let mut names: Vec<&str> =
        brackets.filter_map(|brace| class_at(code, brace)).map(|class| class.name).collect();
    names.reverse();
    names.join("$")
}

/// The class whose body opens at this brace.
fn class_at<'a>(code: &Code<'a>, brace: usize) -> Option<Class<'a>> {
    let start = code.head_around(brace - 1).start;
    let head = start.max(brace.saturating_sub(LONGEST_HEADING))..brace;
    let keyword = code.find(head.clone(), &TYPES).into_iter().find(|&at| code.at(at - 1) != ".")?;
    let is_public = code.has_among(head.start..keyword, &["public"]);
    code.is(keyword + 1, Kind::Word).then(|| Class { name: code.at(keyword + 1), is_public })
}

/// `a.b.` for `package a.b;`, or nothing.
pub fn package_prefix(code: &Code) -> String {
    if code.at(1) != "package" || !code.is(2, Kind::Word) {
        return String::new();
    }
    let parts = (2..code.chain_end(2)).filter(|&at| code.is(at, Kind::Word));
    parts.map(|at| format!("{}.", code.at(at))).collect()
}
