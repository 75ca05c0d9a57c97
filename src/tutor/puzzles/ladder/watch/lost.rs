//! A program that finds a shortest repair, and prints something else.

use super::holdings::Holding;
use super::truth::set;
use crate::tutor::messages::{Message, message};
use crate::tutor::watch::{Kind, Observation, Traced, dropped_value, stored_result};

/// The repair of this `holding` has passed its check at the step `pass`.
pub fn observe(run: &Traced, holding: &Holding, pass: usize, got: i64) -> Observation {
    let answer = holding.rungs.len() as i64;
    let observed = |message: Message| {
        let message =
            message.with("set", set(&holding.rungs)).with("answer", answer).with("got", got);
        Observation::new(Kind::Lost, message).about(holding.rungs.clone()).at(pass)
    };
    let stored = |number| stored_result(run, pass..holding.steps.end, number);

    if let Some((name, seen)) = stored(answer) {
        return match overwriting(run, name, seen, answer) {
            Some((step, other)) => {
                observed(message!("observed.overwritten", name = name, other = other)).by(run, step)
            }
            None => observed(message!("observed.misprinted", name = name))
                .by_any(run, last_use(run, name)),
        };
    }
    if let Some((name, seen)) = stored(got) {
        return observed(message!("observed.miscounted")).by(run, run.author(name, seen));
    }
    if let Some(dropped) = dropped_value(run, Kind::Lost) {
        return dropped;
    }
    // What is printed while the repair is still in place has its count from there.
    let print = run.last_print().filter(|step| holding.steps.contains(step));
    observed(message!("observed.found_and_lost")).by_any(run, print)
}

/// The step that next gives the variable another number than the `answer`, and that number.
fn overwriting(run: &Traced, name: &str, since: usize, answer: i64) -> Option<(usize, i64)> {
    let later = run.history(name).iter().filter(|(seen, _)| *seen > since);
    let mut changes = later
        .filter_map(|(seen, value)| Some((run.author(name, *seen), value.as_ref()?.as_i64()?)));
    changes.find(|&(author, other)| other != answer && run.site(author).sets(name))
}

/// The last step up to the printing that uses the variable, outside any loop.
fn last_use(run: &Traced, name: &str) -> Option<usize> {
    let print = run.last_print()?;
    let mut back = [print].into_iter().chain(run.earlier(print));
    back.find(|&step| run.site(step).reads(name) && run.site(step).in_loop.is_none())
}
