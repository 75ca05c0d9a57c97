//! The top of a class's folder or zip, where each thing is one student's.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use super::archive::{self, Entry};
use super::names::{self, is_litter};
use super::students::{self, Student};
use super::submission::{Place, Submission};
use super::tree::{Child, Tree};
use crate::tutor::messages::Message;

/// The folder that the submissions lie directly in.
pub struct ClassFolder<T: Tree> {
    pub path: T::Path,
    children: Vec<Child<T::Path>>,
}

impl<T: Tree> ClassFolder<T> {
    /// The folder at `path`, or the one inside it if that is all that it holds.
    pub fn find(tree: &T, path: T::Path) -> Result<Self, Message> {
        let mut outer = Self::list(tree, path)?;
        let is_wrapped = matches!(&outer.children[..], [only] if only.is_folder);
        if is_wrapped {
            let wrapper = outer.children.remove(0);
            return Self::list(tree, wrapper.path);
        }
        Ok(outer)
    }

    fn list(tree: &T, path: T::Path) -> Result<Self, Message> {
        let mut children = tree.list(&path)?;
        children.retain(|child| !is_litter(&names::decode(&child.name)));
        Ok(ClassFolder { path, children })
    }

    /// `class_name` is what a refusal calls the class.
    pub fn students(self, class_name: &str) -> Result<Vec<Student<T>>, Message> {
        let submissions = self.children.into_iter().map(|child| Submission {
            name: names::decode(&child.name),
            is_folder: child.is_folder,
            place: Place::Tree(child.path),
        });
        students::enrol(submissions.collect(), class_name)
    }
}

/// `class_name` is what a refusal calls the class.
pub fn students_in_zip<T: Tree>(
    zip: T::File,
    class_name: &str,
) -> Result<Vec<Student<T>>, Message> {
    let mut entries = archive::entries(zip, class_name)?;
    entries.retain(is_somebodys);
    if let Some(wrapper) = wrapper_of(&entries) {
        for entry in &mut entries {
            if is_inside(entry, &wrapper) {
                entry.strip_top();
            }
        }
        entries.retain(is_somebodys);
    }

    let mut shares: BTreeMap<String, Vec<Entry<T::File>>> = BTreeMap::new();
    for entry in entries {
        shares.entry(entry.top().to_owned()).or_default().push(entry);
    }
    let submissions = shares.into_iter().map(|(name, share)| submission_in_zip(name, share));
    students::enrol(submissions.collect(), class_name)
}

fn is_somebodys(entry: &Entry<impl Read + Seek>) -> bool {
    !entry.top().is_empty() && !is_litter(entry.top())
}

fn is_inside(entry: &Entry<impl Read + Seek>, folder: &str) -> bool {
    entry.top_is_a_folder() && entry.top() == folder
}

/// The one folder that holds everything. An entry that will not be read has no say in that.
fn wrapper_of(entries: &[Entry<impl Read + Seek>]) -> Option<String> {
    let mut readable = entries.iter().filter(|entry| !entry.leads_outside).peekable();
    let folder = readable.peek()?.top().to_owned();
    readable.all(|entry| is_inside(entry, &folder)).then_some(folder)
}

fn submission_in_zip<T: Tree>(name: String, mut share: Vec<Entry<T::File>>) -> Submission<T> {
    let is_folder = share.first().is_some_and(Entry::top_is_a_folder);
    if is_folder {
        for entry in &mut share {
            entry.strip_top();
        }
    }
    Submission { name, is_folder, place: Place::Zip(share) }
}
