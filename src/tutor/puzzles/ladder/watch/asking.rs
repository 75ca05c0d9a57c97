//! What can be learnt without knowing where a program keeps its rungs, by adding some for it.

use super::truth::{self, Flaw, listed};
use crate::ladder::Ladder;
use crate::tutor::messages::{count, message};
use crate::tutor::puzzles::ladder::rules::BUDGET;
use crate::tutor::watch::{Kind, Observation, Testimony, Witness};

pub async fn observe(
    witness: &impl Witness<Ladder>,
    testimony: &Testimony<'_, Ladder>,
    got: Option<i64>,
) -> Observation {
    let (ladder, printed) = (testimony.puzzle, testimony.got);
    let Some(got) = got else {
        let observed = Observation::new(Kind::Lost, message!("observed.no_number", got = printed));
        return match testimony.run {
            Some(run) => observed.by_any(run, run.last_print().map(|print| source_of(run, print))),
            None => observed,
        };
    };
    let repair = truth::shortest_repairs(ladder).into_iter().next();
    let Some(repair) = repair.filter(|_| got < 0 || got > testimony.answer) else {
        let message = match truth::flaw(ladder, &[]) {
            Some(Flaw::Astray(start, end)) if got == 0 => {
                message!("observed.asked.takes_as_given", start = start, end = end)
            }
            _ if !(0..=BUDGET as i64).contains(&got) => {
                message!("observed.asked.over_budget", got = got, budget = BUDGET)
            }
            _ => message!("observed.asked.no_such_repair", got = got, rungs = count("rung", got)),
        };
        return Observation::new(Kind::Accepted, message);
    };
    let ask = async |added: &[_]| witness.ask(&truth::with(ladder, added)?).await;
    let rungs = listed(&repair);
    if repair.is_empty() {
        return Observation::new(
            Kind::Rejected,
            message!("observed.asked.refuses_as_given", got = got),
        );
    } else if ask(&repair).await != Some(0) {
        return Observation::new(Kind::Rejected, message!("observed.asked.refuses", rungs = rungs))
            .about(repair);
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

/// What is printed straight from a call comes from the line that ended it.
fn source_of(run: &crate::tutor::watch::Traced, print: usize) -> usize {
    print.checked_sub(1).filter(|&before| run.is_return(before)).unwrap_or(print)
}
