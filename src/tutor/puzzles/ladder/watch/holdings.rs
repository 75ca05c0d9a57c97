//! The sets of rungs that a program adds, one after another.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::encodings::Encoding;
use super::truth;
use crate::ladder::Ladder;
use crate::tutor::watch::{Place, Traced};

/// A search for three rungs may choose a fourth before it turns back.
const MOST_CHOSEN: usize = 4;

/// A variable that holds rungs.
pub struct Holder {
    pub name: Rc<str>,
    encoding: Encoding,
}

#[derive(Default)]
pub struct Holders {
    /// Those that hold the given rungs, and maybe the added ones too.
    pub tables: Vec<Holder>,
    /// Those that hold only what has been chosen.
    choices: Vec<Holder>,
}

/// The rungs that are added, from one step until the next holding.
pub struct Holding {
    pub from: usize,
    pub until: usize,
    /// The step that made it so.
    pub author: usize,
    /// In order.
    pub rungs: Vec<Place>,
    /// The one that it has and the holding before it had not.
    pub newest: Option<Place>,
}

impl Holder {
    /// Each set of rungs that it comes to hold, with the step at which that is seen.
    pub fn sets<'a>(&'a self, run: &'a Traced) -> impl Iterator<Item = (usize, Vec<Place>)> + 'a {
        let history = run.history(&self.name).iter();
        history.filter_map(|(step, value)| Some((*step, self.encoding.rungs(value.as_ref()?)?)))
    }
}

impl Holders {
    /// From a run on a ladder that looks different from every side.
    pub fn recognise(run: &Traced, ladder: &Ladder) -> Holders {
        let (given, free) = (truth::given(ladder), truth::free(ladder));
        let is_a_table = |holder: &Holder| holder.sets(run).take(40).any(|(_, set)| set == given);
        let is_a_choice = |holder: &Holder| {
            let is_chosen =
                |set: &[Place]| set.len() <= MOST_CHOSEN && set.iter().all(|it| free.contains(it));
            let chosen: BTreeSet<Place> = holder.sets(run).flat_map(|(_, set)| set).collect();
            chosen.len() >= 3 && holder.sets(run).all(|(_, set)| is_chosen(&set))
        };
        let mut holders = Holders::default();
        for (name, history) in run.histories() {
            if !history
                .iter()
                .any(|(_, value)| value.as_ref().is_some_and(|value| value.is_array()))
            {
                continue;
            }
            let each =
                || Encoding::all().map(|encoding| Holder { name: Rc::clone(name), encoding });
            // Added rungs may have another mark than the given ones.
            let added = |holder: &Holder| {
                let is_sound =
                    |set: &Vec<Place>| set.iter().all(|it| given.contains(it) || free.contains(it));
                holder.sets(run).map(|(_, set)| set).filter(is_sound).collect::<BTreeSet<_>>().len()
            };
            let table = each().filter(is_a_table).min_by_key(|it| std::cmp::Reverse(added(it)));
            match table {
                Some(table) => holders.tables.push(table),
                None => holders
                    .choices
                    .extend(each().filter(|it| it.encoding.is_a_list_of_rungs()).find(is_a_choice)),
            }
        }
        holders
    }

    /// They begin once the ladder has been read.
    pub fn holdings(&self, run: &Traced, ladder: &Ladder) -> Vec<Holding> {
        let given = truth::given(ladder);
        let is_read = |set: &[Place]| given.iter().all(|rung| set.contains(rung));
        let mut changes = Vec::new();
        for table in &self.tables {
            let sets = table.sets(run).filter(|(_, set)| is_read(set));
            // Where there is a list of choices, a table only says when the search can begin.
            let most = if self.choices.is_empty() { usize::MAX } else { 1 };
            changes.extend(sets.take(most).map(|(step, set)| (step, set, &table.name)));
        }
        for choice in &self.choices {
            changes.extend(choice.sets(run).map(|(step, set)| (step, set, &choice.name)));
        }
        // Of two that come into sight together, the fuller is a copy that has been done with.
        changes.sort_by_key(|(step, set, _)| (*step, set.len()));
        changes.dedup_by_key(|(step, ..)| *step);

        let mut holdings: Vec<Holding> = Vec::new();
        for (step, mut rungs, name) in changes {
            rungs.retain(|rung| !given.contains(rung));
            let before = holdings.last().map(|last| &last.rungs);
            let is_a_table_again = !self.choices.is_empty()
                && before.is_some()
                && self.tables.iter().any(|it| it.name == *name);
            if before == Some(&rungs) || is_a_table_again {
                continue;
            }
            let newest =
                rungs.iter().copied().rfind(|rung| before.is_none_or(|it| !it.contains(rung)));
            holdings.iter_mut().last().into_iter().for_each(|last| last.until = step);
            let (author, until) = (run.author(name, step), run.steps().end);
            holdings.push(Holding { from: step, until, author, rungs, newest });
        }
        holdings
    }
}

impl Holding {
    pub fn steps(&self) -> std::ops::Range<usize> {
        self.from..self.until
    }
}
