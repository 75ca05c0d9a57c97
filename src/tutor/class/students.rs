//! A student for each submission, with a name and a page that are nobody else's.

use std::collections::{HashMap, HashSet};

use super::pages::Pages;
use super::submission::Submission;
use super::tree::Tree;
use crate::tutor::messages::{Message, message};
use crate::tutor::source::project;

const MAX_STUDENTS: usize = 10_000;
const MAX_EXTENSION_BYTES: usize = 5;

pub struct Student<T: Tree> {
    pub name: String,
    /// The address of their page, from the class's.
    pub page: String,
    pub submission: Submission<T>,
}

/// In order of name. Those who would share a name keep their extensions, and if that is not enough,
/// get a number.
pub fn enrol<T: Tree>(
    mut submissions: Vec<Submission<T>>,
    class_name: &str,
) -> Result<Vec<Student<T>>, Message> {
    if submissions.is_empty() {
        return Err(message!("grade.no_students", file = class_name));
    }
    if submissions.len() > MAX_STUDENTS {
        return Err(message!("grade.too_many", file = class_name, limit = MAX_STUDENTS));
    }
    submissions.sort_by_cached_key(|sent| (sender(sent).to_owned(), sent.name.clone()));

    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for submission in &submissions {
        *namesakes.entry(sender(submission).to_owned()).or_default() += 1;
    }

    let mut names = HashSet::new();
    let mut pages = Pages::default();
    let mut students = Vec::new();
    for submission in submissions {
        let sender = sender(&submission);
        let wanted = if namesakes[sender] > 1 { &submission.name } else { sender };
        let name = take_name(wanted, &mut names);
        let page = pages.take(&name);
        students.push(Student { name, page, submission });
    }
    Ok(students)
}

fn take_name(wanted: &str, taken: &mut HashSet<String>) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1;
    while !taken.insert(name.clone()) {
        number += 1;
        name = format!("{wanted} ({number})");
    }
    name
}

/// `kim.cpp.txt` is from `kim`, but `j.kim.cpp` from `j.kim`.
fn sender<T: Tree>(submission: &Submission<T>) -> &str {
    if submission.is_folder {
        return &submission.name;
    }
    let stem = without_extension(&submission.name);
    if project::may_hold_code(stem) { without_extension(stem) } else { stem }
}

fn without_extension(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, end)) if !stem.is_empty() && looks_like_an_extension(end) => stem,
        _ => name,
    }
}

fn looks_like_an_extension(end: &str) -> bool {
    end.len() <= MAX_EXTENSION_BYTES
        && end.is_ascii()
        && end.contains(char::is_alphabetic)
        && !end.contains(' ')
}
