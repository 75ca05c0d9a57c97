//! A statement among the others of its block.

use std::ops::Range;

use super::collector::Slips;
use crate::tutor::syntax::{Code, Statement};

pub const JUMPS: [&str; 3] = ["break", "continue", "return"];

pub struct InBlock<'a> {
    /// All the statements that have its parent, in order.
    pub block: Vec<&'a Statement>,
    /// Its own place among them.
    pub place: usize,
}

pub struct Assignment {
    pub target: Range<usize>,
    pub value: Range<usize>,
}

impl<'a> InBlock<'a> {
    /// The statement with this index in the source.
    pub fn new(code: &'a Code, index: usize) -> InBlock<'a> {
        let is_sibling = |other: &&Statement| other.parent == code.statements[index].parent;
        InBlock {
            block: code.statements.iter().filter(is_sibling).collect(),
            place: code.statements[..index].iter().filter(is_sibling).count(),
        }
    }

    pub fn statement(&self) -> &'a Statement {
        self.block[self.place]
    }

    pub fn previous(&self) -> Option<&'a Statement> {
        self.block[..self.place].last().copied()
    }

    pub fn next(&self) -> Option<&'a Statement> {
        self.block.get(self.place + 1).copied()
    }
}

pub fn is_jump(code: &Code, statement: &Statement) -> bool {
    JUMPS.contains(&code.at(statement.head.start))
}

pub fn is_else(code: &Code, statement: &Statement) -> bool {
    matches!(code.at(statement.head.start), "else" | "elif" | "except" | "catch")
}

/// `None` for a declaration.
pub fn assignment(slips: &Slips, statement: &Statement) -> Option<Assignment> {
    let head = &statement.head;
    let sign = slips.code.outermost(head).filter(|&at| slips.code.at(at) == "=").last()?;
    (!statement.is_compound && !slips.declares(head) && sign > head.start)
        .then_some(Assignment { target: head.start..sign, value: sign + 1..head.end })
}
