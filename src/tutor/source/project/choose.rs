//! Picking one student's program from all that they sent.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::candidate::Candidate;
use super::kinds::{is_bare_text, without_txt};
use super::merits::{Merits, names_the_puzzle};
use super::neighbours::Neighbours;
use crate::tutor::languages::{Language, SAMPLE_BYTES};
use crate::tutor::messages::{list, message};
use crate::tutor::note::Note;
use crate::tutor::source::{Contents, Source};

const MAX_CANDIDATES: usize = 100;
const MAX_LISTED: usize = 4;
/// How much of a student's text files is searched for code, which is slow.
const MAX_RECOGNISED_BYTES: usize = 1 << 20;

pub struct Chosen {
    pub source: Source,
    pub notes: Vec<Note>,
}

struct Ranked<'a> {
    candidate: &'a Candidate,
    merits: Merits,
}

/// `files` holds the path and the contents of each that `may_hold_code`.
pub fn choose(
    files: &[(String, Contents)],
    puzzle_names: [&str; 2],
    preferred: Option<&'static Language>,
) -> Option<Chosen> {
    let candidates = shortlist(files, &puzzle_names, preferred);
    let rank =
        |candidate| Ranked { candidate, merits: Merits::of(candidate, &candidates, &puzzle_names) };
    let mut ranking: Vec<Ranked> = candidates.iter().map(rank).collect();
    ranking.sort_by(|a, b| b.merits.cmp(&a.merits));
    let (best, others) = ranking.split_first()?;

    let mut notes = Vec::from_iter(note_on_choice(best, others));
    notes.extend(best.candidate.unwrapping.clone().map(|how| Note::new("unwrapped", how)));
    Some(Chosen { source: best.candidate.source.clone(), notes })
}

/// The files that are worth weighing.
fn shortlist(
    files: &[(String, Contents)],
    puzzle_names: &[&str],
    preferred: Option<&'static Language>,
) -> Vec<Candidate> {
    let neighbours = Arc::new(as_neighbours(files));
    let (mut bare, named): (Vec<_>, Vec<_>) =
        files.iter().partition(|(path, _)| is_bare_text(path));
    // Test data has no small letters.
    bare.retain(|(_, file)| file.text.bytes().any(|byte| byte.is_ascii_lowercase()));
    bare.sort_by_key(|(path, file)| (!names_the_puzzle(path, puzzle_names), file.text.len()));
    let mut searched = 0;
    bare.retain(|(_, file)| {
        searched += file.text.len().min(SAMPLE_BYTES);
        searched <= MAX_RECOGNISED_BYTES
    });

    let candidate =
        |(name, file): &(String, Contents)| Candidate::new(name, file, preferred, &neighbours);
    let mut candidates: Vec<Candidate> =
        named.into_iter().chain(bare).filter_map(candidate).collect();
    if candidates.iter().any(Candidate::can_start) {
        candidates.retain(Candidate::can_start);
    }
    // Of a whole repository of solutions, those for this puzzle must be kept.
    candidates.sort_by_cached_key(|it| !names_the_puzzle(&it.source.path, puzzle_names));
    candidates.truncate(MAX_CANDIDATES);
    candidates
}

fn as_neighbours(files: &[(String, Contents)]) -> Neighbours {
    // In reverse, so that `a.h` is not replaced by `a.h.txt`.
    let texts: BTreeMap<String, String> = files
        .iter()
        .rev()
        .map(|(path, file)| (without_txt(path).to_owned(), file.text.clone()))
        .collect();
    let paths: Vec<String> = texts.keys().cloned().collect();
    Neighbours::own(paths, move |path| texts.get(path).cloned())
}

/// Names the files that were passed over, and says why. The parts of the best one were not.
fn note_on_choice(best: &Ranked, others: &[Ranked]) -> Option<Note> {
    let rivals: Vec<&Ranked> =
        others.iter().filter(|other| !best.candidate.has_as_a_part(other.candidate)).collect();
    let why = best.merits.reason_over(&rivals.first()?.merits);
    let names = list(rivals.iter().map(|rival| &rival.candidate.source.name), ", ", MAX_LISTED);
    Some(Note::new("chosen", message!("note.chosen", others = names, why = why)))
}
