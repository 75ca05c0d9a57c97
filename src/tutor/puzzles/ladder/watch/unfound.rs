//! A program that does not print the length of a shortest repair: it never tries one, or refuses
//! it, or finds it and then loses it.

use super::holdings::Holding;
use super::search::Search;
use super::truth::{self, set};
use super::{lost, untried, walks};
use crate::ladder::Ladder;
use crate::tutor::messages::message;
use crate::tutor::watch::{Kind, Observation, Witness};

pub async fn observe(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    got: i64,
) -> Option<Observation> {
    let (run, repairs) = (search.run, truth::shortest_repairs(search.ladder));
    let held = || search.holdings.iter().filter(|holding| repairs.contains(&holding.rungs));
    if let Some((holding, pass)) = held().find_map(|it| Some((it, search.passes(it)?))) {
        return Some(lost::observe(run, holding, pass, got));
    }
    let refused = held().find_map(|it| Some((it, search.check?.refuses(run, it)?)));
    let holding = refused.map(|(holding, _)| holding).or(held().next());
    let repaired = truth::with(search.ladder, holding.map_or(repairs.first()?, |it| &it.rungs))?;
    let knows_repair = witness.ask(&repaired).await == Some(0);

    match (holding, refused) {
        (_, Some((holding, refusal))) if knows_repair => {
            let message = message!("observed.placed_otherwise", set = set(&holding.rungs));
            let observed = Observation::new(Kind::Rejected, message).about(holding.rungs.clone());
            Some(observed.by(run, holding.author).at(refusal))
        }
        (_, Some((holding, refusal))) => {
            let message = message!("observed.refused", set = set(&holding.rungs));
            let plainly = Observation::new(Kind::Rejected, message).about(holding.rungs.clone());
            Some(
                wrong_walk(witness, search, holding, &repaired)
                    .await
                    .unwrap_or(plainly.by(run, refusal)),
            )
        }
        // Its check was never seen to pass, so only its walks can show that it is the check.
        (Some(holding), _) if search.check.is_none() => {
            wrong_walk(witness, search, holding, &repaired).await
        }
        _ if run.trace.is_cut => None,
        (Some(holding), _) => Some(untried::unchecked(search, &holding.rungs)),
        (None, _) => untried::unplaced(search, &repairs, knows_repair),
    }
}

async fn wrong_walk(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    holding: &Holding,
    repaired: &Ladder,
) -> Option<Observation> {
    let fault = walks::fault(witness, repaired).await?;
    let opening = message!("observed.tries_in_vain", set = set(&holding.rungs));
    let explain =
        |it: &Holding| fault.explain(Kind::Rejected, opening.clone(), search.run, it.steps.clone());
    let explained = search.with(&holding.rungs).map(explain).min_by_key(|it| it.line.is_none())?;
    Some(explained.about(holding.rungs.clone()))
}
