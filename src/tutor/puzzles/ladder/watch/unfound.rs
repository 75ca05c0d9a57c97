//! A program that does not print the length of a shortest repair: it never tries one, or refuses
//! it, or finds it and then loses it.

use super::holdings::Holding;
use super::rounds::rounds;
use super::search::Search;
use super::truth::{self, set};
use super::{lost, untried, walks};
use crate::ladder::Ladder;
use crate::tutor::messages::{Message, message};
use crate::tutor::watch::{Kind, Observation, Place, Witness};

pub async fn observe(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    got: i64,
) -> Option<Observation> {
    let (run, repairs) = (search.run, truth::shortest_repairs(search.ladder));
    let mut held = search.holdings.iter().filter(|holding| repairs.contains(&holding.rungs));
    if let Some((holding, pass)) = held.find_map(|it| Some((it, search.passes(it)?))) {
        return Some(lost::observe(run, holding, pass, got));
    }
    // A round for more rungs may come across a repair, but it is not its job to notice.
    let (rounds, needed) = (rounds(search), repairs.first()?.len() as i64);
    match (rounds.iter().find(|round| round.rungs == needed), rounds.last()) {
        (Some(round), _) => {
            not_passed(witness, &search.within(round.steps.clone()), &repairs).await
        }
        (None, Some(last)) if got < 0 && needed > last.rungs && !run.trace.is_cut => {
            untried::no_round(search, &repairs[0], last)
        }
        _ => not_passed(witness, search, &repairs).await,
    }
}

async fn not_passed(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    repairs: &[Vec<Place>],
) -> Option<Observation> {
    let run = search.run;
    let held = || search.holdings.iter().filter(|holding| repairs.contains(&holding.rungs));
    if let Some((holding, refusal)) =
        held().find_map(|it| Some((it, search.check?.refuses(run, it)?)))
    {
        return rejected(witness, search, holding, refusal).await;
    }
    match held().next() {
        // Its check was never seen to pass, so only its walks can show that it is the check.
        Some(holding) if search.check.is_none() => wrong_walk(witness, search, holding).await,
        _ if run.trace.is_cut => None,
        Some(holding) => Some(untried::unchecked(search, &holding.rungs)),
        None => {
            let repaired = truth::with(search.ladder, &repairs[0])?;
            untried::unplaced(search, repairs, witness.ask(&repaired).await == Some(0))
        }
    }
}

async fn rejected(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    holding: &Holding,
    refusal: usize,
) -> Option<Observation> {
    let observed = |message: Message, step| {
        let observed = Observation::new(Kind::Rejected, message.with("set", set(&holding.rungs)));
        observed.about(holding.rungs.clone()).by(search.run, step).at(refusal)
    };
    let repaired = truth::with(search.ladder, &holding.rungs)?;
    Some(if witness.ask(&repaired).await != Some(0) {
        let plainly = || observed(message!("observed.refused"), refusal);
        wrong_walk(witness, search, holding).await.unwrap_or_else(plainly)
    } else if witness.trace(&repaired).await.is_some_and(|run| search.differs(refusal, &run)) {
        observed(message!("observed.placed_otherwise"), holding.author)
    } else {
        observed(message!("observed.refused"), refusal)
    })
}

async fn wrong_walk(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    holding: &Holding,
) -> Option<Observation> {
    let fault = walks::fault(witness, &truth::with(search.ladder, &holding.rungs)?).await?;
    let opening = message!("observed.tries_in_vain", set = set(&holding.rungs));
    let explain =
        |it: &Holding| fault.explain(Kind::Rejected, opening.clone(), search.run, it.steps.clone());
    let explained = search.with(&holding.rungs).map(explain).min_by_key(|it| it.line.is_none())?;
    Some(explained.about(holding.rungs.clone()))
}
