//! A run as a search among sets of rungs.

use super::check::Check;
use super::holdings::{Holders, Holding};
use super::placing::Placing;
use super::truth;
use crate::ladder::Ladder;
use crate::tutor::messages::message;
use crate::tutor::watch::{Kind, Moment, Observation, Place, Traced};

pub struct Search<'a> {
    pub run: &'a Traced,
    pub ladder: &'a Ladder,
    holders: Holders,
    pub holdings: Vec<Holding>,
    pub check: Option<Check>,
    pub placing: Placing,
}

impl<'a> Search<'a> {
    /// What the program's variables mean is learnt from its run on a probe.
    pub fn recognise(
        on_probe: &Traced,
        probe: &Ladder,
        run: &'a Traced,
        ladder: &'a Ladder,
    ) -> Option<Self> {
        let holders = Holders::recognise(on_probe, probe);
        let learnt = holders.holdings(on_probe, probe);
        let is_search = learnt.iter().any(|holding| holding.newest.is_some());
        is_search.then(|| Search {
            run,
            ladder,
            holdings: holders.holdings(run, ladder),
            check: Check::recognise(on_probe, probe, &learnt),
            placing: Placing::recognise(on_probe, &learnt),
            holders,
        })
    }

    pub fn moments(&self) -> Vec<Moment> {
        let moment = |it: &Holding| Moment { step: it.from, held: it.rungs.clone(), target: None };
        self.holdings.iter().map(moment).collect()
    }

    /// The times that exactly these rungs are added.
    pub fn with(&self, rungs: &[Place]) -> impl DoubleEndedIterator<Item = &Holding> + Clone {
        self.holdings.iter().filter(move |it| {
            it.rungs.len() == rungs.len() && rungs.iter().all(|rung| it.rungs.contains(rung))
        })
    }

    pub fn passes(&self, holding: &Holding) -> Option<usize> {
        self.check?.passes(self.run, holding)
    }

    /// A given rung that is missing from the program's table when it ends.
    pub fn misread(&self) -> Option<Observation> {
        let run = self.run;
        let [table] = &self.holders.tables[..] else { return None };
        let sets: Vec<(usize, Vec<Place>)> = table.sets(run).collect();
        let (_, last) = sets.last().filter(|_| !run.trace.is_cut)?;
        let rung = truth::given(self.ladder).into_iter().find(|rung| !last.contains(rung))?;
        let observed = |message| Observation::new(Kind::Misread, message).about([rung]);
        let wiping =
            sets.windows(2).find(|pair| pair[0].1.contains(&rung) && !pair[1].1.contains(&rung));
        Some(match wiping {
            Some(pair) => {
                let message = message!("observed.rung_wiped", rung = rung, table = &table.name);
                observed(message).by(run, run.author(&table.name, pair[1].0))
            }
            None => observed(message!("observed.rung_unread", rung = rung, table = &table.name)),
        })
    }
}
