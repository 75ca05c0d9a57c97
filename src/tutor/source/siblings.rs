//! The copies of the files that are built with a source.

use std::sync::Arc;

use super::includes::plain_includes;
use super::project::{Additions, Needs};
use super::saved::Source;
use crate::tutor::build::Sibling;
use crate::tutor::languages::Adaptation;
use crate::tutor::messages::Message;
use crate::tutor::syntax::edit;

#[derive(Clone)]
pub struct Siblings {
    pub additions: Additions,
    pub files: Arc<[Sibling]>,
    /// Which of them is past a limit, and how.
    pub excess: Option<Message>,
}

impl Siblings {
    /// They are forgiven what the source is.
    pub fn of(source: &Source, additions: Additions) -> Siblings {
        let (language, needs) = (source.language, Needs::of(source, additions));
        let (mut files, mut excess) = (Vec::new(), None);
        for sibling in needs.siblings() {
            let code = language.parse(&sibling.text);
            if let Some(found) = code.excess {
                excess = Some(found.message(&sibling.origin));
                break;
            }
            let edits = plain_includes(language, &code, |_| true);
            let mut adaptation = Adaptation { edits, ..Adaptation::default() };
            (language.adapt)(&code, &mut adaptation);
            files.push(Sibling { text: edit::apply(&sibling.text, &adaptation.edits), ..sibling });
        }
        Siblings { additions: needs.additions, files: files.into(), excess }
    }

    pub fn has_at(&self, place: &str) -> bool {
        self.files.iter().any(|sibling| sibling.path.eq_ignore_ascii_case(place))
    }
}
