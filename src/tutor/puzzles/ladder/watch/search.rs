//! A run as a search among sets of rungs.

use std::collections::BTreeSet;
use std::ops::Range;

use super::check::Check;
use super::holdings::{Holder, Holding};
use super::placing::{Placing, chooser};
use super::{LOPSIDED, NEARLY_SOLVED, UNSOLVABLE, truth};
use crate::ladder::Ladder;
use crate::tutor::messages::message;
use crate::tutor::puzzles::parsed;
use crate::tutor::watch::{Kind, Moment, Observation, Place, Traced, Witness};

#[derive(Clone)]
pub struct Search<'a> {
    pub run: &'a Traced,
    pub ladder: &'a Ladder,
    holder: Holder,
    pub holdings: Vec<Holding>,
    pub check: Option<Check>,
    pub placing: Placing,
}

impl<'a> Search<'a> {
    /// What the program's variables and tests mean is learnt from its runs on the probes.
    pub async fn recognise(
        witness: &impl Witness<Ladder>,
        run: &'a Traced,
        ladder: &'a Ladder,
    ) -> Option<Self> {
        let unsolvable = parsed(UNSOLVABLE);
        let failing = match witness.ask(&unsolvable).await {
            Some(-1) => witness.trace(&unsolvable).await?.outcomes(),
            _ => BTreeSet::new(),
        };
        for probe in [LOPSIDED, NEARLY_SOLVED].map(parsed) {
            let on_probe = witness.trace(&probe).await?;
            let learn = |holder: Holder| {
                let holdings = holder.holdings(&on_probe, &probe);
                let check = Check::recognise(&on_probe, &probe, &holdings, failing.clone());
                let placing = Placing::recognise(&on_probe, &holdings);
                Search {
                    run,
                    ladder,
                    holdings: holder.holdings(run, ladder),
                    holder,
                    check,
                    placing,
                }
            };
            // Of a ladder's copies, the one that matters is the one that is checked.
            let doubt = |it: &Search| it.check.is_none().then_some(!it.holder.is_a_table);
            if let Some(search) =
                Holder::candidates(&on_probe, &probe).into_iter().map(learn).min_by_key(doubt)
            {
                return Some(search);
            }
        }
        None
    }

    /// The part of it that is made in these steps.
    pub fn within(&self, steps: Range<usize>) -> Search<'a> {
        let mut part = self.clone();
        for holding in &mut part.holdings {
            holding.steps = holding.steps.start.max(steps.start)..holding.steps.end.min(steps.end);
        }
        part.holdings.retain(|holding| !holding.steps.is_empty());
        part
    }

    /// Whether the program's table is not what it is when the same rungs are in the input.
    pub fn differs(&self, step: usize, on_input: &Traced) -> bool {
        let (name, here) = (&self.holder.name, self.run.value(&self.holder.name, step));
        let mut there = on_input.history(name).iter();
        self.holder.is_a_table && here.is_some() && there.all(|(_, value)| value.as_deref() != here)
    }

    pub fn moments(&self) -> Vec<Moment> {
        let moment =
            |it: &Holding| Moment { step: it.steps.start, held: it.rungs.clone(), target: None };
        self.holdings.iter().map(moment).collect()
    }

    /// The times that exactly these rungs are added.
    pub fn with(&self, rungs: &[Place]) -> impl DoubleEndedIterator<Item = &Holding> {
        self.holdings.iter().filter(move |holding| holding.is(rungs))
    }

    /// The holding after this one, if that adds to it.
    pub fn extension(&self, holding: &Holding) -> Option<&Holding> {
        let next = self.holdings.partition_point(|it| it.steps.start <= holding.steps.start);
        self.holdings.get(next).filter(|next| next.has(&holding.rungs))
    }

    pub fn passes(&self, holding: &Holding) -> Option<usize> {
        self.check?.passes(self.run, holding)
    }

    /// A rung that is still in the table when the loop that placed it, and went deeper, moves on.
    pub fn rung_left_behind(&self) -> Option<Observation> {
        let run = self.run;
        let mut placed = self.holdings.iter().filter(|_| self.holder.is_a_table);
        placed.find_map(|holding| {
            let (rung, placing) = (holding.newest?, chooser(run, holding));
            let round = run.site(placing).in_loop.filter(|_| run.is_recursive(placing))?;
            let later = || {
                (placing + 1..run.steps().end).take_while(|&it| run.depth(it) >= run.depth(placing))
            };
            let next = later()
                .find(|&it| run.site_number(it) == round && run.call(it) == run.call(placing))?;
            let went_deeper = (placing..next)
                .any(|it| run.is_call(it) && run.function(it) == run.function(placing));
            let then = &self.holdings[self.holdings.partition_point(|it| it.steps.end <= next)];
            let message = message!("observed.left_behind", rung = rung, table = &self.holder.name);
            (went_deeper && then.has(&[rung]) && run.site(placing).names(&self.holder.name)).then(
                || Observation::new(Kind::Misread, message).about([rung]).by(run, placing).at(next),
            )
        })
    }

    /// A given rung that is missing from the program's table when it ends.
    pub fn misread(&self) -> Option<Observation> {
        let (run, table) = (self.run, &self.holder.name);
        let sets: Vec<(usize, Vec<Place>)> = self.holder.sets(run).collect();
        let (_, last) = sets.last().filter(|_| self.holder.is_a_table && !run.trace.is_cut)?;
        let rung = truth::given(self.ladder).into_iter().find(|rung| !last.contains(rung))?;
        let observed = |message| Observation::new(Kind::Misread, message).about([rung]);
        let had_it = sets.iter().rposition(|(_, set)| set.contains(&rung));
        Some(match had_it.and_then(|index| sets.get(index + 1)) {
            Some(&(seen, _)) => {
                let message = message!("observed.rung_wiped", rung = rung, table = table);
                observed(message).by(run, run.author(table, seen))
            }
            None => observed(message!("observed.rung_unread", rung = rung, table = table)),
        })
    }
}
