//! The lines of an observation, among the other evidence.

use crate::tutor::judge::judgement::Watched;
use crate::tutor::judge::verdict::Verdict;
use crate::tutor::messages::message;
use crate::tutor::pointer::{Evidence, Pointer};
use crate::tutor::watch::Kind;

/// A proven edit and a sanitizer's report name a cause, so they stay ahead of what was only seen.
pub fn add_pointers<P>(watched: &mut Watched<P>, pointers: &mut Vec<Pointer>) {
    let Some(observed) = &mut watched.observed else { return };
    let evidence = match observed.kind {
        Kind::ExtraOutput => Evidence::Output,
        Kind::Slow => Evidence::Profile,
        _ => Evidence::Trace,
    };
    // The trace of a crash may be lost to the same undefined behaviour that the sanitizers find.
    let checked =
        pointers.iter().find(|it| matches!(it.evidence, Evidence::Sanitizer | Evidence::Crash));
    if let Some(report) =
        checked.filter(|_| observed.kind == Kind::Crash && observed.line.is_none())
    {
        observed.line = Some(report.line);
        if report.evidence == Evidence::Sanitizer {
            observed.message = message!("observed.undefined", what = report.message.clone());
        }
    }
    // The sentence still names its line, but only the edit's is marked as the one to change.
    let has_edit = pointers.iter().any(|pointer| pointer.evidence == Evidence::Edit);
    if has_edit && evidence == Evidence::Trace {
        return;
    }
    let at_line = |(line, remark): &(usize, _)| {
        Pointer::at_line(&watched.source, *line, evidence, Clone::clone(remark))
    };
    let mut own: Vec<Pointer> = observed.remarks.iter().filter_map(at_line).collect();
    own.retain(|it| pointers.iter().all(|other| other.line != it.line));

    // Where a crash has been explained, the place where it came to light matters less.
    let explains_crash =
        watched.trial.verdict == Verdict::RuntimeError && observed.kind != Kind::Crash && !has_edit;
    let place = if explains_crash { 0 } else { pointers.len() };
    pointers.splice(place..place, own);
}
