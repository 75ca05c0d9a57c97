//! The wording that more than one view needs.

use crate::tutor::judge::Verdict;
use crate::tutor::messages::{Message, message, text};
use crate::tutor::report::Block;

pub fn verdict_name(verdict: Verdict) -> String {
    text!(format!("verdict.{}", verdict.id()))
}

pub fn mistake_name(id: &str) -> String {
    text!(format!("mistake.{id}.name"))
}

pub fn mistake_advice(id: &str) -> Block {
    Block::Text(text!(format!("mistake.{id}.why")))
}

pub fn mistake(id: &str, heading: fn(String) -> Block) -> [Block; 2] {
    [heading(text!("judge.likely", name = mistake_name(id), id = id)), mistake_advice(id)]
}

/// A message, with the place that it is about.
pub fn placed(file: &str, line: Option<usize>, message: &Message) -> Message {
    let at = line.map(|line| format!(":{line}")).unwrap_or_default();
    message!("file.placed", file = file, at = at, message = message.clone())
}
