//! A source without the statements that print more than the answer.

use crate::tutor::probes::{Site, sites};
use crate::tutor::source::Source;
use crate::tutor::syntax::{Edit, Layout};

/// No line moves. `None` if there is nothing to take out.
pub fn quietened(source: &Source, noisy: &[Site]) -> Option<Source> {
    let code = source.code();
    let nothing = if code.layout == Layout::Indentation { "pass" } else { "{}" };
    let mut edits = Vec::new();
    for (statement, site) in code.statements.iter().zip(sites(&code)) {
        // The probes were put into the working copy, whose statements have other numbers.
        let is_noisy = noisy.iter().any(|it| it.line == site.line && it.quote == site.quote);
        if is_noisy && !statement.is_compound {
            let bytes = code.bytes(&(statement.head.start..statement.end));
            edits.push(Edit::in_place(code.text, bytes, nothing));
        }
    }
    (!edits.is_empty()).then(|| source.with(&edits))
}
