//! Which lines print more than the answer.

use std::collections::{BTreeMap, BTreeSet};

use super::observation::{Kind, Observation};
use super::traced::Traced;
use crate::tutor::messages::message;
use crate::tutor::probes::Site;
use crate::tutor::strings::cut;

const QUOTED_CHARACTERS: usize = 40;

pub struct Extra {
    pub observed: Observation,
    /// The sites that print only what is no part of the answer, and do nothing else.
    pub removable: Vec<Site>,
}

/// The first of the `runs` is the one that is shown. The others reach lines that it does not.
pub fn extra_output(runs: &[&Traced]) -> Option<Extra> {
    let shown = runs.first()?;
    let answering: BTreeSet<usize> =
        runs.iter().filter_map(|run| Some(run.site_number(answer(run)?))).collect();
    let first = prints(shown).find(|&step| Some(step) != answer(shown))?;

    // What each line was first seen to print.
    let mut lines = BTreeMap::new();
    let mut removable = BTreeMap::new();
    for (index, run) in runs.iter().enumerate() {
        for step in prints(run).filter(|&step| Some(step) != answer(run)) {
            lines.entry(run.site(step).line).or_insert_with(|| match index {
                0 => message!("observed.remark.prints", text = quoted(run, step)),
                _ => message!("observed.remark.prints_elsewhere", text = quoted(run, step)),
            });
            let site = run.site_number(step);
            let has_made_a_call = step > 0 && run.is_return(step - 1);
            let is_the_last = run.last_print() == Some(step) && answer(run).is_none();
            let may_answer = answering.contains(&site) || is_the_last || says_minus_one(run, step);
            if !may_answer && !has_made_a_call {
                removable.insert(site, run.site(step));
            }
        }
    }

    let message = match prints(shown).count() {
        1 => message!("observed.words_with_answer", text = quoted(shown, first)),
        _ => message!("observed.extra_output", text = quoted(shown, first)),
    };
    let mut observed = Observation::new(Kind::ExtraOutput, message).by(shown, first);
    observed.remarks = lines.into_iter().collect();
    observed.remarks.sort_by_key(|&(line, _)| Some(line) != observed.line);
    Some(Extra { observed, removable: removable.into_values().cloned().collect() })
}

/// A program that prints -1, which is right, and does not stop there.
pub fn goes_on(run: &Traced) -> Option<Extra> {
    let mut prints = prints(run).filter(|&step| !run.trace.steps[step].printed.trim().is_empty());
    let answer = prints.next().filter(|&step| says_minus_one(run, step))?;
    let message = message!("observed.goes_on", text = quoted(run, prints.next()?));
    Some(Extra {
        observed: Observation::new(Kind::ExtraOutput, message).by(run, answer),
        removable: Vec::new(),
    })
}

fn says_minus_one(run: &Traced, step: usize) -> bool {
    run.trace.steps[step].printed.trim() == "-1"
}

/// The steps that print, leaving out a line end after the answer.
fn prints(run: &Traced) -> impl Iterator<Item = usize> {
    let end = run.last_print().map_or(0, |last| last + 1);
    (0..end).filter(|&step| !run.trace.steps[step].printed.is_empty())
}

/// The last step that prints a number alone, from a line that prints nothing else.
fn answer(run: &Traced) -> Option<usize> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    prints(run).for_each(|step| *counts.entry(run.site_number(step)).or_default() += 1);
    let is_answer = |&step: &usize| {
        counts[&run.site_number(step)] == 1
            && run.trace.steps[step].printed.trim().parse::<i64>().is_ok()
    };
    prints(run).filter(is_answer).last().filter(|_| !run.trace.is_cut)
}

fn quoted(run: &Traced, step: usize) -> String {
    let printed = &run.trace.steps[step].printed;
    let text = if printed.trim().is_empty() { printed } else { printed.trim_end() };
    cut(&text.replace('\n', "⏎"), QUOTED_CHARACTERS)
}
