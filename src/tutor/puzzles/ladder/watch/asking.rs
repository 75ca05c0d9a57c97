//! What can be learnt without knowing where a program keeps its rungs, by adding some for it.

use super::truth::{self, Flaw, listed, set};
use super::walks;
use crate::ladder::Ladder;
use crate::tutor::messages::{Message, count, message};
use crate::tutor::puzzles::ladder::rules::BUDGET;
use crate::tutor::watch::{Kind, Observation, Place, Testimony, Witness};

pub async fn observe(
    witness: &impl Witness<Ladder>,
    testimony: &Testimony<'_, Ladder>,
    got: i64,
) -> Observation {
    let ladder = testimony.puzzle;
    let repair = truth::shortest_repairs(ladder).into_iter().next();
    if let Some(repair) = repair.filter(|_| got < 0 || got > testimony.answer) {
        return unfound(witness, testimony, repair, got).await;
    }
    let message = match truth::flaw(ladder, &[]) {
        Some(Flaw::Astray(start, end)) if got == 0 => {
            let opening = message!("observed.takes", set = set(&[]), start = start, end = end);
            return with_walk(witness, testimony, Kind::Accepted, opening).await;
        }
        _ if !(0..=BUDGET as i64).contains(&got) => {
            message!("observed.asked.over_budget", got = got, budget = BUDGET)
        }
        _ => message!("observed.asked.no_such_repair", got = got, rungs = count("rung", got)),
    };
    Observation::new(Kind::Accepted, message)
}

async fn unfound(
    witness: &impl Witness<Ladder>,
    testimony: &Testimony<'_, Ladder>,
    repair: Vec<Place>,
    got: i64,
) -> Observation {
    let ask = async |added: &[Place]| witness.ask(&truth::with(testimony.puzzle, added)?).await;
    let rungs = listed(&repair);
    if repair.is_empty() {
        let opening = message!("observed.asked.refuses_as_given", got = got);
        return with_walk(witness, testimony, Kind::Rejected, opening).await;
    } else if ask(&repair).await != Some(0) {
        let message = message!("observed.asked.refuses", rungs = rungs);
        return Observation::new(Kind::Rejected, message).about(repair);
    }
    let kind = if got < 0 { Kind::NeverTried } else { Kind::Lost };
    for (index, &rung) in repair.iter().enumerate() {
        let others = [&repair[..index], &repair[index + 1..]].concat();
        if ask(&others).await != Some(1) {
            let message = message!("observed.asked.misses_one", rungs = rungs, rung = rung);
            return Observation::new(kind, message).about([rung]);
        }
    }
    Observation::new(kind, message!("observed.asked.misses_together", rungs = rungs)).about(repair)
}

/// For a program that is wrong about the ladder as it is given, where its walks may show why.
async fn with_walk(
    witness: &impl Witness<Ladder>,
    testimony: &Testimony<'_, Ladder>,
    kind: Kind,
    opening: Message,
) -> Observation {
    match testimony.run.zip(walks::fault(witness, testimony.puzzle).await) {
        Some((run, fault)) => fault.explain(kind, opening, run, run.steps()),
        None => Observation::new(kind, opening),
    }
}
