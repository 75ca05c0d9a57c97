//! The files that a build takes from round a source: those that it names, and those that were added.

use std::collections::BTreeSet;

use super::neighbours::Neighbours;
use super::words::copy_marks;
use crate::tutor::build::Sibling;
use crate::tutor::languages::Imports;
use crate::tutor::source::outline::Outline;
use crate::tutor::source::paths::{folder_of, plain, stem};
use crate::tutor::source::saved::Source;

const MAX_PARTS: usize = 200;

/// What a toolchain has shown that a source needs, beyond the files that it names.
#[derive(Clone, Default)]
pub struct Additions {
    /// The paths of the sources that are compiled with it.
    pub helpers: Vec<String>,
    /// The names in the library for which it means its own files.
    pub namesakes: Vec<String>,
}

impl Additions {
    pub fn is_empty(&self) -> bool {
        self.helpers.is_empty() && self.namesakes.is_empty()
    }
}

/// A neighbour, and where it goes in the build's folder.
#[derive(Clone)]
pub struct Part {
    pub origin: String,
    pub place: String,
    pub is_compiled: bool,
}

pub struct Needs<'a> {
    pub source: &'a Source,
    pub additions: Additions,
    pub parts: Vec<Part>,
    /// The names that were asked for and left to the library, though a neighbour has them too.
    pub withheld: Vec<String>,
}

impl<'a> Needs<'a> {
    pub fn of(source: &'a Source, additions: Additions) -> Needs<'a> {
        let helpers = (1..).zip(&additions.helpers);
        let parts = helpers.map(|(number, path)| helper(source, number, path)).collect();
        let mut needs = Needs { source, additions, parts, withheld: Vec::new() };

        let own = Part { origin: source.path.clone(), place: String::new(), is_compiled: true };
        needs.follow_imports(&own, source.outline());
        let mut followed = 0;
        while let Some(part) = needs.parts.get(followed).cloned() {
            if let Some(outline) = source.neighbours.outline(&part.origin) {
                needs.follow_imports(&part, outline);
            }
            followed += 1;
        }
        needs
    }

    pub fn has(&self, path: &str) -> bool {
        path == self.source.path || self.parts.iter().any(|part| part.origin == path)
    }

    /// The functions and classes that these files use and none of them supplies.
    pub fn called(&self) -> BTreeSet<String> {
        let of_parts = self.parts.iter().filter_map(|part| self.neighbours().outline(&part.origin));
        let outlines: Vec<&Outline> = [self.source.outline()].into_iter().chain(of_parts).collect();
        let is_supplied = |name: &String| outlines.iter().any(|it| it.supplied.contains(name));
        let called = outlines.iter().flat_map(|outline| &outline.called);
        called.filter(|name| !is_supplied(name)).cloned().collect()
    }

    /// The parts with their texts, as they were saved.
    pub fn siblings(&self) -> impl Iterator<Item = Sibling> {
        self.parts.iter().cloned().filter_map(|Part { origin, place, is_compiled }| {
            let text = self.source.neighbours.text(&origin)?;
            Some(Sibling { origin, path: place, text, is_compiled })
        })
    }

    fn follow_imports(&mut self, asker: &Part, outline: &Outline) {
        let neighbours = self.neighbours();
        for wanted in &outline.imports {
            let leaves_own_folder =
                neighbours.are_shared && asker.place.is_empty() && wanted.starts_with("..");
            if self.parts.len() < MAX_PARTS
                && !leaves_own_folder
                && let Some(part) = self.look_up(asker, wanted)
                && part.origin != self.source.path
                && self.parts.iter().all(|taken| taken.place != part.place)
                && neighbours.may_lend(&part.origin)
            {
                match self.hidden_by(&part, wanted) {
                    Some(name) if self.withheld.contains(&name) => {}
                    Some(name) => self.withheld.push(name),
                    None => self.parts.push(part),
                }
            }
        }
    }

    fn look_up(&self, asker: &Part, wanted: &str) -> Option<Part> {
        let neighbours = self.neighbours();
        let is_include = matches!(self.source.language.parts.imports, Imports::Includes(_));
        let part = |origin: &str, place| Part { origin: origin.into(), place, is_compiled: false };
        // The path of an include is made plain in the copy that asks for it.
        let asked = if is_include { plain(wanted) } else { wanted.to_owned() };
        let beside_the_copy = plain(&format!("{}{asked}", folder_of(&asker.place)));

        // Windows ignores case.
        let beside = plain(&format!("{}{wanted}", folder_of(&asker.origin)));
        let alike =
            neighbours.named_like(&beside).filter(|path| path.eq_ignore_ascii_case(&beside));
        if let Some(origin) = alike.min_by_key(|path| *path != beside) {
            return Some(part(origin, beside_the_copy));
        }
        // An IDE looks for headers in folders of its own.
        if is_include && !neighbours.are_shared {
            let ending = format!("/{}", asked.to_lowercase());
            let fits = |path: &&str| format!("/{path}").to_lowercase().ends_with(&ending);
            let fitting = neighbours.named_like(&asked).filter(fits).take(MAX_PARTS);
            return Some(part(fitting.min_by_key(|path| copy_marks(path))?, beside_the_copy));
        }
        let beside_the_source = plain(&format!("{}{wanted}", folder_of(&self.source.path)));
        let origin = neighbours.named_like(&asked).find(|path| *path == beside_the_source)?;
        Some(part(origin, plain(&asked)))
    }

    /// The name in the library that this part would hide, unless it is known to be meant.
    fn hidden_by(&self, part: &Part, wanted: &str) -> Option<String> {
        let language = self.source.language;
        let top = wanted.split('/').next()?;
        let name = if language.takes(top) { stem(top) } else { top };
        let is_meant = self.additions.namesakes.iter().any(|meant| meant == name);
        let hides = part.place == wanted && language.parts.is_in_the_library(name);
        (hides && !is_meant).then(|| name.to_owned())
    }

    fn neighbours(&self) -> &'a Neighbours {
        &self.source.neighbours
    }
}

/// Only a name of our own is safe on a command line.
fn helper(source: &Source, number: usize, path: &str) -> Part {
    let (name, extension) = (format!("ladderhop_part{number}"), source.language.usual_extension());
    let place = match source.language.parts.helpers {
        Some(helpers) if helpers.are_classes => format!("{name}/{}.{extension}", stem(path)),
        _ => format!("{name}.{extension}"),
    };
    Part { origin: path.to_owned(), place, is_compiled: true }
}
