//! Picking one student's program from all that they sent.

use std::collections::BTreeMap;

use super::candidate::Candidate;
use super::kinds::without_txt;
use super::merits::{Merits, names_the_puzzle};
use super::needs::Neighbours;
use crate::tutor::languages::Language;
use crate::tutor::messages::{list, message};
use crate::tutor::note::Note;
use crate::tutor::source::Source;

const MAX_CANDIDATES: usize = 100;
const MAX_LISTED: usize = 4;

pub struct Chosen {
    pub source: Source,
    pub notes: Vec<Note>,
}

struct Ranked<'a> {
    candidate: &'a Candidate,
    merits: Merits,
}

/// `files` holds the path and the text of each that `may_hold_code`.
pub fn choose(
    files: &[(String, String)],
    puzzle_names: [&str; 2],
    preferred: Option<&'static Language>,
) -> Option<Chosen> {
    let mut candidates = shortlist(files, &puzzle_names, preferred);
    gather_siblings(&mut candidates, files);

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
    files: &[(String, String)],
    puzzle_names: &[&str],
    preferred: Option<&'static Language>,
) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> =
        files.iter().filter_map(|(name, text)| Candidate::new(name, text, preferred)).collect();
    if candidates.iter().any(Candidate::can_start) {
        candidates.retain(Candidate::can_start);
    }
    // Of a whole repository of solutions, those for this puzzle must be kept.
    candidates.sort_by_key(|candidate| !names_the_puzzle(candidate, puzzle_names));
    candidates.truncate(MAX_CANDIDATES);
    candidates
}

fn gather_siblings(candidates: &mut [Candidate], files: &[(String, String)]) {
    let texts: BTreeMap<&str, &String> =
        files.iter().map(|(path, text)| (without_txt(path), text)).collect();
    let paths: Vec<String> = texts.keys().map(|&path| path.to_owned()).collect();
    let read = |path: &str| texts.get(path).map(|&text| text.clone());
    let neighbours = Neighbours { paths: &paths, read: &read, are_shared: false };
    for candidate in candidates {
        candidate.source.gather_siblings(&candidate.path, &neighbours);
    }
}

/// Names the files that were passed over, and says why. The parts of the best one were not.
fn note_on_choice(best: &Ranked, others: &[Ranked]) -> Option<Note> {
    let rivals: Vec<&Ranked> =
        others.iter().filter(|other| !best.candidate.needs(other.candidate)).collect();
    let why = best.merits.reason_over(&rivals.first()?.merits);
    let names = list(rivals.iter().map(|rival| &rival.candidate.source.name), ", ", MAX_LISTED);
    Some(Note::new("chosen", message!("note.chosen", others = names, why = why)))
}
