//! The headers, modules and classes that a source needs from the files beside it.

use std::collections::BTreeSet;

use super::kinds::{is_code, is_header};
use crate::tutor::build::Sibling;
use crate::tutor::languages::{self, Imports, Language, Linking};
use crate::tutor::source::Source;
use crate::tutor::source::includes::plain_includes;
use crate::tutor::source::paths::{folder_of, has_extension, plain, stem};
use crate::tutor::syntax::{Code, Kind, edit};

const MAX_SIBLINGS: usize = 200;
/// Among more files than this, only those that are asked for by name are read.
const MAX_SEARCHED: usize = 50;

/// The files round a source, by their paths with `/`.
pub struct Neighbours<'a> {
    pub paths: &'a [String],
    pub read: &'a dyn Fn(&str) -> Option<String>,
    /// If they may be other people's, no program is lent, nor anything from a folder that holds one.
    pub are_shared: bool,
}

impl Source {
    /// Finds what this source, which is at `path`, needs of its neighbours, and what those need.
    pub fn gather_siblings(&mut self, path: &str, neighbours: &Neighbours) {
        let language = self.language;
        let own = Sibling {
            origin: path.to_owned(),
            path: String::new(),
            text: self.text.clone(),
            is_compiled: true,
        };
        let mut project = Project { language, neighbours, files: vec![own] };
        let mut followed = 0;
        while followed < project.files.len().min(MAX_SIBLINGS) {
            project.follow_imports(followed);
            followed += 1;
            if followed == project.files.len() {
                project.link_one_more();
            }
        }

        let mut siblings = project.files.split_off(1);
        for sibling in &mut siblings {
            let edits = plain_includes(language, &language.parse(&sibling.text), |_| true);
            sibling.text = edit::apply(&sibling.text, &edits);
        }
        self.siblings = siblings.into();
    }
}

impl<'a> Neighbours<'a> {
    fn find(&self, fits: impl Fn(&str) -> bool) -> Option<&'a str> {
        self.paths.iter().map(String::as_str).find(|path| fits(path))
    }

    fn source(&self, path: &str, language: &'static Language) -> Option<Source> {
        Some(Source::new(String::new(), language, (self.read)(path)?))
    }

    /// The file, unless it may be someone else's work.
    fn lend(&self, path: &str, language: &'static Language) -> Option<Source> {
        let source = self.source(path, language)?;
        (!(self.are_shared && self.belongs_to_a_program(path))).then_some(source)
    }

    /// Whether it is a program, or lies in a folder that holds one.
    fn belongs_to_a_program(&self, path: &str) -> bool {
        let top_folder = path.find('/').map(|slash| &path[..=slash]);
        let goes_with_it =
            |other: &str| other == path || top_folder.is_some_and(|top| other.starts_with(top));
        let is_program = |other: &str| {
            let source =
                languages::for_file(other).and_then(|language| self.source(other, language));
            source.is_some_and(|source| source.is_program())
        };
        self.find(|other| goes_with_it(other) && is_program(other)).is_some()
    }
}

struct Project<'a> {
    language: &'static Language,
    neighbours: &'a Neighbours<'a>,
    /// The source comes first.
    files: Vec<Sibling>,
}

/// A neighbour that a file has asked for.
struct Found<'a> {
    origin: &'a str,
    /// Where it has to be in the build's folder.
    place: String,
}

/// The words of the files that a project has so far.
struct Names<'a> {
    defined: BTreeSet<&'a str>,
    undefined: BTreeSet<&'a str>,
}

impl<'a> Project<'a> {
    /// Takes the files that the one with this index asks for by their paths.
    fn follow_imports(&mut self, index: usize) {
        let asker = self.files[index].clone();
        let code = self.language.parse(&asker.text);
        let wanted_paths = match self.language.parts.imports {
            Imports::None => Vec::new(),
            Imports::Modules(paths) => paths(&code),
            Imports::Includes(paths) => {
                paths(&code).into_iter().map(|bytes| code.text[bytes].to_owned()).collect()
            }
        };
        for wanted in wanted_paths.iter().take(MAX_SIBLINGS) {
            let leaves_own_folder =
                self.neighbours.are_shared && index == 0 && wanted.starts_with("..");
            if !leaves_own_folder && let Some(found) = self.look_up(&asker, wanted) {
                self.take(found);
            }
        }
    }

    fn look_up(&self, asker: &Sibling, wanted: &str) -> Option<Found<'a>> {
        let neighbours = self.neighbours;
        let is_include = matches!(self.language.parts.imports, Imports::Includes(_));
        // The path of an include is made plain in the copy that asks for it.
        let asked = if is_include { plain(wanted) } else { wanted.to_owned() };
        let beside_the_copy = plain(&format!("{}{asked}", folder_of(&asker.path)));

        // Windows ignores case.
        let beside = plain(&format!("{}{wanted}", folder_of(&asker.origin)));
        if let Some(origin) = neighbours.find(|path| path.eq_ignore_ascii_case(&beside)) {
            return Some(Found { origin, place: beside_the_copy });
        }
        // An IDE looks for headers in folders of its own.
        if is_include && !neighbours.are_shared {
            let ending = format!("/{}", asked.to_lowercase());
            let origin =
                neighbours.find(|path| format!("/{path}").to_lowercase().ends_with(&ending))?;
            return Some(Found { origin, place: beside_the_copy });
        }
        let beside_the_source = plain(&format!("{}{wanted}", folder_of(&self.files[0].origin)));
        let origin = neighbours.find(|path| path == beside_the_source)?;
        Some(Found { origin, place: plain(&asked) })
    }

    fn take(&mut self, Found { origin, place }: Found) {
        let is_new =
            origin != self.files[0].origin && self.files.iter().all(|file| file.path != place);
        if is_new
            && is_code(origin)
            && let Some(source) = self.neighbours.lend(origin, self.language)
        {
            let origin = origin.to_owned();
            self.files.push(Sibling { origin, path: place, text: source.text, is_compiled: false });
        }
    }

    /// Takes one more source that defines something which is used and is not defined yet.
    fn link_one_more(&mut self) {
        let Some(linking) = self.language.parts.linking else { return };
        let codes: Vec<Code> =
            self.files.iter().map(|file| self.language.parse(&file.text)).collect();
        let defined: BTreeSet<&str> =
            codes.iter().flat_map(|code| definitions(code, linking)).collect();
        let words = codes.iter().flat_map(|code| code.all().map(|at| code.at(at)));
        let undefined = words.filter(|word| !defined.contains(word)).collect();
        let names = Names { defined, undefined };

        let is_unused = |path: &&String| {
            let can_link =
                self.language.takes(path) || has_extension(path, linking.foreign_extensions);
            can_link && self.files.iter().all(|file| file.origin != **path)
        };
        let unused: Vec<&String> = self.neighbours.paths.iter().filter(is_unused).collect();
        let may_search = unused.len() <= MAX_SEARCHED;
        let next = unused.iter().find_map(|path| self.as_linked(path, linking, &names, may_search));
        self.files.extend(next);
    }

    /// The neighbour at this path as a sibling, if the project needs it and can be linked with it.
    fn as_linked(
        &self,
        path: &str,
        linking: Linking,
        names: &Names,
        may_search: bool,
    ) -> Option<Sibling> {
        let is_its_header = |file: &Sibling| {
            is_header(&file.origin) && stem(&file.origin).eq_ignore_ascii_case(stem(path))
        };
        let is_named = self.files[1..].iter().any(is_its_header)
            || linking.minds_file_names && names.undefined.contains(stem(path));
        if !is_named && !may_search {
            return None;
        }
        let source = self.neighbours.lend(path, self.language)?;
        let own = definitions(&source.code(), linking);
        let is_needed = is_named || own.iter().any(|name| names.undefined.contains(name));
        // Another draft of what is there already, or a second `main`, would not link.
        let clashes = match linking.minds_file_names {
            true => own.iter().any(|name| names.defined.contains(name)),
            false => source.is_program(),
        };
        if !is_needed || clashes {
            return None;
        }
        // Only a plain name is safe on a command line.
        let (part, extension) =
            (format!("part{}", self.files.len()), self.language.usual_extension());
        let place = match linking.minds_file_names {
            true => format!("{part}/{}.{extension}", stem(path)),
            false => format!("{part}.{extension}"),
        };
        Some(Sibling { origin: path.to_owned(), path: place, text: source.text, is_compiled: true })
    }
}

/// The names that another file could use.
fn definitions<'t>(code: &Code<'t>, linking: Linking) -> Vec<&'t str> {
    let is_defined = |&at: &usize| code.is(at, Kind::Word) && (linking.defines)(code, at);
    code.all().filter(is_defined).map(|at| code.at(at)).collect()
}
