//! A file that may be a student's program.

use super::kinds::{is_code, is_header, is_wrapper, without_txt, wrapper};
use crate::tutor::languages::{self, Language};
use crate::tutor::messages::{Message, message};
use crate::tutor::source::Source;
use crate::tutor::source::paths::{file_name, stem};

pub struct Candidate {
    pub source: Source,
    /// The name under which other files ask for it.
    pub path: String,
    /// How it was got out of its file, unless that is a plain source.
    pub unwrapping: Option<Message>,
}

impl Candidate {
    /// `None` if the file holds no source. The `preferred` language takes the sources that it can.
    pub fn new(name: &str, text: &str, preferred: Option<&'static Language>) -> Option<Candidate> {
        let path = without_txt(name);
        let is_saved_as_text =
            path != name && file_name(name) != "CMakeLists.txt" && !is_header(path);
        let (usual, text, unwrapping) = if let Some((language, wrapper)) = wrapper(name) {
            (language, (wrapper.unwrap)(text)?, Some((wrapper.note)()))
        } else if is_saved_as_text {
            let language = languages::for_file(path).or_else(|| languages::recognise(text))?;
            let note = message!("note.saved_as_text", language = language.name);
            (language, text.to_owned(), Some(note))
        } else {
            (languages::for_file(name)?, text.to_owned(), None)
        };
        // In a class of many languages, `--toolchain pypy` is meant for the Python alone.
        let language =
            preferred.filter(|other| other.extensions == usual.extensions).unwrap_or(usual);
        let source = Source::new(name.to_owned(), language, text);
        let is_blank = source.text.trim().is_empty();
        (!is_blank).then(|| Candidate { source, path: path.to_owned(), unwrapping })
    }

    /// Whether only its text says that it is code, as that of a note may seem to.
    pub fn is_only_recognised(&self) -> bool {
        !is_code(&self.path) && !is_wrapper(&self.path)
    }

    pub fn can_start(&self) -> bool {
        self.source.language.parts.needs_no_main || self.source.is_program()
    }

    /// Known only once its siblings have been gathered.
    pub fn needs(&self, part: &Candidate) -> bool {
        self.source.siblings.iter().any(|sibling| sibling.origin == part.path)
    }

    pub fn is_a_test(&self) -> bool {
        let stem = stem(&self.path).to_lowercase();
        let endings = self.source.language.parts.test_endings;
        stem.starts_with("test_")
            || stem.ends_with("_test")
            || endings.iter().any(|ending| self.path.ends_with(ending))
    }
}
