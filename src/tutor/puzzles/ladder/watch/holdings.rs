//! The sets of rungs that a program adds, one after another.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::encodings::Encoding;
use super::truth;
use crate::ladder::Ladder;
use crate::tutor::watch::{Place, Traced};

/// A search for three rungs may choose a fourth before it turns back.
const MOST_CHOSEN: usize = 4;
/// A table has been filled from the input within this many changes.
const CHANGES_TO_READ: usize = 40;

/// A variable that holds the rungs which a program adds.
#[derive(Clone)]
pub struct Holder {
    pub name: Rc<str>,
    encoding: Encoding,
    /// Whether it holds the given ones too, or is only a list of what has been chosen.
    pub is_a_table: bool,
}

/// The rungs that are added, from one change until the next.
#[derive(Clone)]
pub struct Holding {
    pub steps: Range<usize>,
    /// The step that made it so.
    pub author: usize,
    /// In order.
    pub rungs: Vec<Place>,
    /// One that it has and the holding before it had not.
    pub newest: Option<Place>,
}

impl Holder {
    /// From a run on a ladder that looks different from every side. A list of choices comes first,
    /// since a table may be filled from one only at the last moment.
    pub fn candidates(run: &Traced, ladder: &Ladder) -> Vec<Holder> {
        let (given, free) = (truth::given(ladder), truth::free(ladder));
        // A program may misread its first rung or its last.
        let is_read =
            |set: &[Place]| set.len() + 1 >= given.len() && set.iter().all(|it| given.contains(it));
        let is_exact = |holder: &Holder| holder.sets(run).any(|(_, set)| set == given);
        let fits = |holder: &Holder| {
            let is_chosen =
                |set: &[Place]| set.len() <= MOST_CHOSEN && set.iter().all(|it| free.contains(it));
            match holder.is_a_table {
                true => holder.sets(run).take(CHANGES_TO_READ).any(|(_, set)| is_read(&set)),
                false => {
                    holder.encoding.is_a_list_of_rungs()
                        && holder.sets(run).all(|(_, set)| is_chosen(&set))
                }
            }
        };
        let slots_filled = |holder: &Holder| {
            let rungs = holder.sets(run).flat_map(|(_, set)| set);
            rungs.filter(|rung| free.contains(rung)).collect::<BTreeSet<Place>>().len()
        };
        let mut found = Vec::new();
        for (name, _) in run.histories() {
            let holder =
                |encoding, is_a_table| Holder { name: Rc::clone(name), encoding, is_a_table };
            let all = Encoding::all().flat_map(|it| [holder(it, true), holder(it, false)]);
            // Added rungs may have another mark than the given ones.
            let best = all.filter(fits).min_by_key(|it| Reverse((is_exact(it), slots_filled(it))));
            found.extend(best.filter(|it| slots_filled(it) >= if it.is_a_table { 1 } else { 3 }));
        }
        found.sort_by_cached_key(|holder| (holder.is_a_table, Reverse(slots_filled(holder))));
        found
    }

    /// Each set of rungs that it comes to hold, with the step at which that is seen.
    pub fn sets<'a>(&'a self, run: &'a Traced) -> impl Iterator<Item = (usize, Vec<Place>)> + 'a {
        let history = run.history(&self.name).iter();
        history.filter_map(|(step, value)| Some((*step, self.encoding.rungs(value.as_ref()?)?)))
    }

    /// They begin once the ladder has been read.
    pub fn holdings(&self, run: &Traced, ladder: &Ladder) -> Vec<Holding> {
        let given = truth::given(ladder);
        let is_read = |set: &[Place]| !self.is_a_table || given.iter().all(|it| set.contains(it));
        let nothing_chosen = (!self.is_a_table).then(|| (0, Vec::new()));
        let mut holdings: Vec<Holding> = Vec::new();
        for (step, mut rungs) in
            nothing_chosen.into_iter().chain(self.sets(run)).filter(|it| is_read(&it.1))
        {
            rungs.retain(|rung| !given.contains(rung));
            let mut newest = None;
            if let Some(last) = holdings.last_mut() {
                if last.rungs == rungs {
                    continue;
                }
                last.steps.end = step;
                newest = rungs.iter().copied().rfind(|rung| !last.rungs.contains(rung));
            }
            let (steps, author) = (step..run.steps().end, run.author(&self.name, step));
            holdings.push(Holding { steps, author, rungs, newest });
        }
        holdings
    }
}

impl Holding {
    pub fn is(&self, rungs: &[Place]) -> bool {
        self.rungs.len() == rungs.len() && self.has(rungs)
    }

    pub fn has(&self, rungs: &[Place]) -> bool {
        rungs.iter().all(|rung| self.rungs.contains(rung))
    }
}
