//! Statements that are missing, left over, or in the wrong place.

use super::block::{Assignment, InBlock, JUMPS, assignment, is_else, is_jump};
use super::{Rank, Slips, is_definition, marks};
use crate::tutor::syntax::{Code, Edit, Layout, Statement, edit};

/// Where a library has no such calls, a program may well define them.
const PRINTS: [&str; 3] = ["print (", "log (", "write ("];

pub fn suggest(slips: &mut Slips) {
    let code = slips.code;
    for (index, statement) in code.statements.iter().enumerate() {
        drop_empty_body(slips, statement);
        if !is_executed(code, statement) || slips.live(statement.head.clone()).is_empty() {
            continue;
        }
        let here = InBlock::new(code, index);
        chain_branches(slips, &here);
        rearrange(slips, &here);
        if !statement.is_compound {
            keep_extreme(slips, statement);
            marks::suggest(slips, &here);
            leave(slips, &here);
            print_sentinel(slips, statement);
        }
    }
}

fn parent<'a>(code: &'a Code, statement: &Statement) -> Option<&'a Statement> {
    statement.parent.map(|parent| &code.statements[parent])
}

/// Where semicolons end statements, what stands outside all functions only declares.
fn is_executed(code: &Code, statement: &Statement) -> bool {
    let is_class = |outer: &Statement| {
        is_definition(code, outer) && !code.has_among(outer.head.clone(), &["(", "=>"])
    };
    let mut around = std::iter::successors(parent(code, statement), |inner| parent(code, inner));
    code.layout != Layout::Semicolons || around.any(|outer| !is_class(outer))
}

/// The first token of a statement that prints.
fn print_in(slips: &Slips, statement: &Statement) -> Option<usize> {
    let prints = [&PRINTS, slips.idioms.prints].concat();
    slips.code.find(statement.head.clone(), &prints).first().copied()
}

/// The semicolon of `if (a);`.
fn drop_empty_body(slips: &mut Slips, statement: &Statement) {
    let is_empty = statement.head.is_empty() && !statement.is_compound;
    let is_whole_body =
        parent(slips.code, statement).is_some_and(|outer| outer.head.end == statement.head.start);
    if is_empty && is_whole_body {
        slips.replace(Rank::Pitfall, statement.head.start..statement.end, "");
    }
}

/// `if` for `else if`, or the other way round.
fn chain_branches(slips: &mut Slips, here: &InBlock) {
    let (code, else_if) = (slips.code, slips.idioms.else_if);
    let start = here.statement().head.start;
    let follows_branch = here.previous().is_some_and(|earlier| {
        code.at(earlier.head.start) == "if" || code.reads(earlier.head.start, else_if)
    });
    if code.at(start) == "if" && follows_branch {
        slips.replace(Rank::Omission, start..start + 1, else_if);
    } else if code.reads(start, else_if) {
        slips.replace(Rank::Restructuring, start..start + else_if.split(' ').count(), "if");
    }
}

fn rearrange(slips: &mut Slips, here: &InBlock) {
    let (code, statement) = (slips.code, here.statement());
    let is_in_a_chain =
        is_else(code, statement) || here.next().is_some_and(|next| is_else(code, next));
    let is_declaration = !statement.is_compound && slips.declares(&statement.head);
    if is_in_a_chain || is_declaration {
        return;
    }
    remove(slips, here);
    swap_with_next(slips, here);
    if !statement.is_compound {
        move_by_a_block(slips, here);
    }
}

fn remove(slips: &mut Slips, here: &InBlock) {
    let (code, statement) = (slips.code, here.statement());
    let head = &statement.head;
    // The jump may stand behind a brace or a colon.
    let start_of_body = head.start..statement.end.min(head.end + 2);
    let is_guard = code.at(head.start) == "if" && code.has_among(start_of_body, &JUMPS);
    let is_often_left_over = is_guard || print_in(slips, statement).is_some();
    let rank = if is_often_left_over { Rank::Transposition } else { Rank::Restructuring };
    slips.add(rank, removal(code, here));
}

/// The edit that takes a statement away, with its line if it has one to itself.
fn removal(code: &Code, here: &InBlock) -> Edit {
    let statement = here.statement();
    let first = statement.head.start;
    let bytes = code.bytes(&(first..statement.end));
    let is_indented = code.layout == Layout::Indentation;
    let is_whole_body = match is_indented {
        true => here.block.len() == 1,
        false => parent(code, statement).is_some_and(|outer| outer.head.end >= first),
    };
    if is_whole_body {
        return Edit::new(bytes, if is_indented { "pass" } else { ";" });
    }
    let indent = code.indent(first);
    let starts_line = code.starts_line(first) && code.text[..bytes.start].ends_with(indent);
    match code.text[bytes.end..].split_once('\n') {
        Some((rest, _)) if starts_line && rest.trim().is_empty() => {
            Edit::new(bytes.start - indent.len()..bytes.end + rest.len() + 1, "")
        }
        _ => Edit::new(bytes, if is_indented { "pass" } else { "" }),
    }
}

fn swap_with_next(slips: &mut Slips, here: &InBlock) {
    let code = slips.code;
    let Some(next) = here.next() else { return };
    if !is_definition(code, next) && !is_jump(code, next) {
        let [first, second] = [here.statement(), next].map(|each| each.head.start..each.end);
        slips.swap(Rank::NearName, &first, &second);
    }
}

/// A statement that is one block too deep, or one too shallow.
fn move_by_a_block(slips: &mut Slips, here: &InBlock) {
    let (code, statement) = (slips.code, here.statement());
    let is_control = |other: &&Statement| other.is_compound && !is_definition(code, other);
    let can_leave = |outer: &&Statement| {
        let has_else = matches!(code.at(outer.end), "else" | "elif");
        here.next().is_none()
            && !is_definition(code, outer)
            && !has_else
            && !is_jump(code, statement)
    };
    let last_inside = |earlier: &Statement| {
        let is_inside = |inner: &&Statement| {
            parent(code, inner).is_some_and(|outer| outer.head == earlier.head)
        };
        code.statements.iter().rfind(is_inside).filter(|last| !is_jump(code, last))
    };
    let outwards = parent(code, statement).filter(can_leave);
    let inwards = here.previous().filter(is_control).and_then(last_inside);
    for anchor in outwards.into_iter().chain(inwards) {
        let edits = vec![removal(code, here), slips.after(anchor, code.quote(&statement.head))];
        if let Some(moved) = edit::merge(code.text, edits) {
            slips.add(Rank::Restructuring, moved);
        }
    }
}

/// A best so far that is overwritten.
fn keep_extreme(slips: &mut Slips, statement: &Statement) {
    let code = slips.code;
    let Some(Assignment { target, value }) = assignment(slips, statement) else { return };
    let is_computed = value.clone().any(|at| slips.is_variable(at))
        && !code.has_among(value.clone(), &["max", "min", "new", "for", "input"])
        && !code.has_among(value.clone(), slips.idioms.input_calls);
    if is_computed && code.chain_end(target.start) == target.end {
        for which in ["max", "min"] {
            let kept =
                (slips.idioms.extreme)(code, which, [code.quote(&target), code.quote(&value)]);
            slips.replace(Rank::Omission, value.clone(), kept);
        }
    }
}

/// A branch that has what it came for, and goes on.
fn leave(slips: &mut Slips, here: &InBlock) {
    let (code, statement) = (slips.code, here.statement());
    let is_in_branch = parent(code, statement)
        .is_some_and(|outer| matches!(code.at(outer.head.start), "if" | "elif" | "else"));
    if !is_in_branch {
        return;
    }
    if print_in(slips, statement).is_some() {
        slips.add(Rank::Transposition, slips.after(statement, slips.idioms.exit));
    }
    if here.next().is_none() && !is_jump(code, statement) {
        for jump in JUMPS {
            if slips.allows_jump(jump, statement.head.start) {
                let rank = if jump == "break" { Rank::Omission } else { Rank::Restructuring };
                slips.add(rank, slips.after(statement, jump));
            }
        }
    }
}

/// The starting value of a "best so far", printed as if it were an answer.
fn print_sentinel(slips: &mut Slips, statement: &Statement) {
    let code = slips.code;
    let Some(print) = print_in(slips, statement) else { return };
    let chooses_already = code.has_among(statement.head.clone(), &["?", "if"]);
    if chooses_already {
        return;
    }
    for at in print + 1..statement.head.end {
        let name = code.at(at);
        let is_plain_variable = slips.is_variable(at) && code.chain_end(at) == at + 1;
        if is_plain_variable && let Some(start) = starting_value(code, name) {
            let choice = (slips.idioms.choice)([&format!("{name} == {start}"), "-1", name]);
            slips.replace(Rank::Omission, at..at + 1, choice);
        }
    }
}

/// What is first assigned to this variable, if that is one token.
fn starting_value<'a>(code: &Code<'a>, name: &str) -> Option<&'a str> {
    let value = code.find(code.all(), &[&format!("{name} =")]).first()? + 2;
    (code.chain_end(value) == value + 1).then(|| code.at(value))
}
