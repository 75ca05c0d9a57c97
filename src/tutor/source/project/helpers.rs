//! Which neighbours to try for the names that a toolchain has missed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::kinds::{is_a_test, is_header};
use super::needs::{Additions, Needs};
use super::words::{copy_marks, says_final};
use crate::tutor::languages::Imports;
use crate::tutor::source::paths::{folder_of, has_extension, stem};

const MAX_CHOICES: usize = 6;
const MAX_OFFERS: usize = 200;

/// What to try after a refusal, the likeliest first.
pub struct Remedies {
    /// Each supplies something that was missing, so its errors are the program's own.
    pub likely: Vec<Additions>,
    /// Each counts only if it builds.
    pub long_shots: Vec<Additions>,
}

/// A neighbour that supplies some of the names that are wanted.
struct Offer<'a> {
    path: &'a str,
    names: Vec<&'a str>,
    /// A copy may be out of date, and another program may only happen to have the name.
    is_doubtful: bool,
    rank: Rank,
}

/// The least is tried first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_past_a_limit: bool,
    common_folders: Reverse<usize>,
    says_final: Reverse<bool>,
    /// It is called after what it supplies, or after a header that is included.
    is_named: Reverse<bool>,
    names: Reverse<usize>,
    length_of_path: usize,
}

impl<'a> Needs<'a> {
    pub fn remedies(&self, log: &str) -> Remedies {
        let parts = self.source.language.parts;
        let missing = parts.helpers.iter().flat_map(|helpers| helpers.missing_in(log)).collect();
        let Remedies { likely, mut long_shots } = self.supplying(&missing);

        // A toolchain does not miss a name that its library has too. It only refuses the use.
        let mut hidden = self.called();
        hidden.retain(|name| parts.is_in_the_library(name));
        long_shots.extend(self.with_each(self.offers(&hidden).iter().map(|it| vec![it.path])));
        if let Imports::Includes(_) = parts.imports {
            long_shots.extend(self.with_each_namesake().map(|(_, additions)| additions));
        }
        Remedies { likely, long_shots }
    }

    pub fn supplying(&self, wanted: &BTreeSet<String>) -> Remedies {
        let (doubtful, likely): (Vec<_>, Vec<_>) =
            self.offers(wanted).into_iter().partition(|offer| offer.is_doubtful);
        Remedies {
            likely: self.with_each(choices(&likely)),
            long_shots: self.with_each(choices(&doubtful)),
        }
    }

    /// Each withheld name, and the additions that give it to the neighbour.
    pub fn with_each_namesake(&self) -> impl Iterator<Item = (&str, Additions)> {
        self.withheld.iter().take(MAX_CHOICES).map(|name| {
            let mut additions = self.additions.clone();
            additions.namesakes.push(name.clone());
            (name.as_str(), additions)
        })
    }

    /// The best first.
    fn offers(&self, wanted: &BTreeSet<String>) -> Vec<Offer<'a>> {
        if wanted.is_empty() {
            return Vec::new();
        }
        let paths = self.source.neighbours.paths();
        let mut offers: Vec<Offer> = paths.filter_map(|path| self.offer(path, wanted)).collect();
        offers.sort_by_key(|offer| offer.rank);
        offers.truncate(MAX_OFFERS);
        offers
    }

    fn offer(&self, path: &'a str, wanted: &BTreeSet<String>) -> Option<Offer<'a>> {
        let (language, neighbours) = (self.source.language, &self.source.neighbours);
        let helpers = language.parts.helpers?;
        if !language.takes(path) && !has_extension(path, helpers.foreign_extensions) {
            return None;
        }
        let outline = neighbours.outline(path)?;
        // A second `main` would not link.
        if outline.is_program && !helpers.are_classes {
            return None;
        }
        let supplied = outline.supplied.iter().filter(|name| wanted.contains(*name));
        let names: Vec<&str> = supplied.map(String::as_str).collect();
        if names.is_empty()
            || is_a_test(path, language)
            || self.has(path)
            || !neighbours.may_lend(path)
        {
            return None;
        }

        let is_its_header =
            |other: &str| is_header(other) && stem(other).eq_ignore_ascii_case(stem(path));
        let is_named = names.contains(&stem(path))
            || self.parts.iter().any(|part| is_its_header(&part.origin));
        // What is said of a folder that holds the source too says nothing of the helper.
        let common_folders = common_folders(path, &self.source.path);
        let own_path = path.splitn(common_folders + 1, '/').last()?;
        let rank = Rank {
            is_past_a_limit: outline.excess.is_some(),
            common_folders: Reverse(common_folders),
            says_final: Reverse(says_final(own_path)),
            is_named: Reverse(is_named),
            names: Reverse(names.len()),
            length_of_path: path.len(),
        };
        let is_doubtful = copy_marks(own_path) > 0 || outline.is_program && !is_named;
        Some(Offer { path, names, is_doubtful, rank })
    }

    fn with_each(&self, choices: impl IntoIterator<Item = Vec<&'a str>>) -> Vec<Additions> {
        let with = |paths: Vec<&str>| {
            let mut additions = self.additions.clone();
            additions.helpers.extend(paths.into_iter().map(str::to_owned));
            additions
        };
        choices.into_iter().map(with).collect()
    }
}

/// The first few ways to take one file for each name that is offered.
fn choices<'a>(offers: &[Offer<'a>]) -> Vec<Vec<&'a str>> {
    let mut complete = Vec::new();
    let mut partial: Vec<(Vec<&str>, BTreeSet<&str>)> = vec![Default::default()];
    while let Some((paths, supplied)) = partial.pop().filter(|_| complete.len() < MAX_CHOICES) {
        let mut names = offers.iter().flat_map(|offer| &offer.names);
        let Some(next) = names.find(|name| !supplied.contains(*name)) else {
            complete.extend((!paths.is_empty()).then_some(paths));
            continue;
        };
        let rivals = offers.iter().filter(|offer| offer.names.contains(next)).take(MAX_CHOICES);
        let with = |offer: &Offer<'a>| {
            let supplied = supplied.iter().chain(&offer.names).copied().collect();
            ([&paths[..], &[offer.path]].concat(), supplied)
        };
        partial.extend(rivals.map(with).collect::<Vec<_>>().into_iter().rev());
    }
    complete
}

fn common_folders(first: &str, second: &str) -> usize {
    let [first, second] = [first, second].map(|path| folder_of(path).split_terminator('/'));
    first.zip(second).take_while(|(a, b)| a == b).count()
}
