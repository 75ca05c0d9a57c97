//! A program that does not print the length of a shortest repair: it never tries one, or refuses
//! it, or finds it and then loses it.

use super::holdings::Holding;
use super::search::Search;
use super::truth::{self, set};
use super::untried;
use super::walks::wrong_turn;
use crate::ladder::Ladder;
use crate::tutor::messages::message;
use crate::tutor::watch::{Kind, Observation, Testimony, Witness, dropped_value, stored_result};

pub async fn observe(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    testimony: &Testimony<'_, Ladder>,
) -> Option<Observation> {
    let (run, repairs) = (search.run, truth::shortest_repairs(search.ladder));
    let held: Vec<&Holding> =
        search.holdings.iter().filter(|it| repairs.contains(&it.rungs)).collect();
    if let Some((holding, pass)) = held.iter().find_map(|&it| Some((it, search.passes(it)?))) {
        return lost(search, holding, pass, testimony);
    }
    let refusal = |&it: &&'_ Holding| Some((it.from, search.check?.refuses(run, it)?));
    if let Some((from, refusal)) = held.iter().find_map(refusal) {
        return rejected(witness, search, held.iter().find(|it| it.from == from)?, refusal).await;
    }
    let repaired =
        truth::with(search.ladder, held.first().map_or(repairs.first()?, |it| &it.rungs))?;
    let knows_repair = witness.ask(&repaired).await == Some(0);
    match held.first() {
        // Its check was never seen to pass, so only asking shows that it is the check.
        Some(holding) if search.check.is_none() && !knows_repair => {
            rejected(witness, search, holding, holding.until - 1).await
        }
        Some(_) if search.check.is_none() => None,
        _ if run.trace.is_cut => None,
        Some(holding) => Some(untried::unchecked(search, &holding.rungs)),
        None => untried::unplaced(search, &repairs, knows_repair),
    }
}

async fn rejected(
    witness: &impl Witness<Ladder>,
    search: &Search<'_>,
    holding: &Holding,
    refusal: usize,
) -> Option<Observation> {
    let (run, set) = (search.run, set(&holding.rungs));
    let observed = |message| {
        Observation::new(Kind::Rejected, message).about(holding.rungs.clone()).at(refusal)
    };
    let repaired = truth::with(search.ladder, &holding.rungs)?;
    if witness.ask(&repaired).await == Some(0) {
        return Some(
            observed(message!("observed.placed_otherwise", set = set)).by(run, holding.author),
        );
    }
    if let Some(turn) = wrong_turn(witness, &repaired).await {
        let walk = holding.steps().filter(|&step| run.site_number(step) == turn.site);
        let step = walk.take_while(|&step| step < holding.until).last();
        let (start, from, to) = (turn.start, turn.from, turn.to);
        let message =
            message!("observed.wrong_turn", set = set, start = start, from = from, to = to);
        return Some(observed(message).by_any(run, step));
    }
    // The check may say no some steps after the outcome by which it is known.
    let checking = (refusal..holding.until)
        .take_while(|&step| run.depth(step) >= run.depth(refusal) && !run.is_return(step));
    let inside = (holding.from..=refusal).rev().take_while(|&step| {
        step == refusal || run.depth(step) > run.depth(refusal) || run.is_return(refusal)
    });
    let last_test = match run.is_branch(refusal) || run.is_return(refusal) {
        true => inside
            .filter(|&step| run.is_branch(step))
            .find(|&step| step != refusal)
            .or(Some(refusal)),
        false => checking.filter(|&step| run.is_branch(step)).last(),
    };
    Some(
        observed(message!("observed.refused", set = set))
            .by_any(run, last_test.filter(|_| search.check.is_some())),
    )
}

fn lost(
    search: &Search,
    holding: &Holding,
    pass: usize,
    testimony: &Testimony<Ladder>,
) -> Option<Observation> {
    let (run, set, got) = (search.run, set(&holding.rungs), testimony.got);
    let observed =
        |message| Observation::new(Kind::Lost, message).about(holding.rungs.clone()).at(pass);
    let (answer, printed) = (testimony.answer, got.parse::<i64>().ok());
    let kept = stored_result(run, pass..holding.until, answer);
    for &(name, since) in &kept {
        let mut later = run.history(name).iter().filter(|(step, _)| *step > since);
        let number = |(step, value): &(usize, Option<std::rc::Rc<crate::tutor::watch::Value>>)| {
            Some((*step, value.as_ref()?.as_i64()?))
        };
        let Some((step, other)) = later.by_ref().filter_map(number).find(|&(_, it)| it != answer)
        else {
            continue;
        };
        let author = run.author(name, step);
        if !run.is_call(step) && !run.is_return(step - 1) && run.site(author).names(name) {
            let message = message!(
                "observed.overwritten",
                set = set,
                name = name,
                answer = answer,
                other = other
            );
            return Some(observed(message).by(run, author));
        }
    }
    if let Some(&(name, _)) = kept.first() {
        let print = run.last_print()?;
        let mut back = [print].into_iter().chain(run.earlier(print));
        let reading =
            back.find(|&step| run.site(step).reads(name) && run.site(step).in_loop.is_none());
        let message =
            message!("observed.misprinted", set = set, name = name, answer = answer, got = got);
        return Some(observed(message).by_any(run, reading));
    }
    if let Some(&(name, seen)) =
        printed.map(|it| stored_result(run, pass..holding.until, it)).unwrap_or_default().first()
    {
        let message = message!("observed.miscounted", set = set, answer = answer, got = got);
        return Some(observed(message).by(run, run.author(name, seen)));
    }
    if let Some((dropped, _)) = dropped_value(run, Kind::Lost) {
        return Some(dropped);
    }
    // Whatever prints while the repair is still in place has its count from there.
    let print = run.last_print().filter(|step| holding.steps().contains(step));
    Some(
        observed(message!("observed.found_and_lost", set = set, answer = answer, got = got))
            .by_any(run, print),
    )
}
