//! The ladder on which a program's run is shown.

use super::explain::Question;
use super::rules::BUDGET;
use crate::ladder::Ladder;
use crate::tutor::messages::text;
use crate::tutor::puzzles::places::listed;
use crate::tutor::report::{Block, Drawing, Mark, Stage, Symbol};
use crate::tutor::watch::Moment;

pub fn stage(ladder: &Ladder) -> Stage {
    let question = Question { ladder, target: None, budget: Some(BUDGET) };
    let Block::Picture(mut picture) = question.picture(ladder.solve().added().unwrap_or_default())
    else {
        unreachable!("a ladder of the contest's size is drawn");
    };
    Stage {
        drawing: Drawing::Ladder(question.drawing(ladder, &[])),
        truth: picture.panels.pop().expect("the ladder as given, or repaired"),
        legend: vec![(Symbol::Mark(Mark::Placed), text!("watch.ladder.placed"))],
    }
}

pub fn describe(moment: &Moment) -> String {
    match moment.held[..] {
        [] => text!("watch.ladder.holds_none"),
        _ => text!("watch.ladder.holds", rungs = listed(&moment.held)),
    }
}
