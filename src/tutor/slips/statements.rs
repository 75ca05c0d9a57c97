//! Statements that are missing, left over, or in the wrong place.

use std::ops::Range;

use super::{Rank, Slips, is_definition};
use crate::tutor::syntax::{Code, Edit, Kind, Layout, Statement, edit};

/// The numbers that make a mark, each with the one that clears it.
const MARKS: [[&str; 2]; 3] = [["1", "0"], ["2", "0"], ["-1", "0"]];
/// Where a library has no such calls, a program may well define them.
const PRINTS: [&str; 3] = ["print (", "log (", "write ("];
const JUMPS: [&str; 3] = ["break", "continue", "return"];
/// How many statements away an undoing is looked for.
const REACH: usize = 8;

pub fn suggest(slips: &mut Slips) {
    let code = slips.code;
    for (index, statement) in code.statements.iter().enumerate() {
        let is_in_function =
            std::iter::successors(statement.parent, |&outer| code.statements[outer].parent).any(
                |outer| {
                    let outer = &code.statements[outer];
                    !is_definition(code, outer)
                        || !code.find(outer.head.clone(), &["(", "=>"]).is_empty()
                },
            );
        let is_executed = is_in_function || code.layout != Layout::Semicolons;
        let is_empty = statement.head.is_empty() && !statement.is_compound;
        if is_empty
            && statement
                .parent
                .is_some_and(|parent| code.statements[parent].head.end == statement.head.start)
        {
            slips.replace(Rank::Pitfall, statement.head.start..statement.end, "");
        }
        if !is_executed || slips.live(statement.head.clone()).is_empty() {
            continue;
        }
        let is_sibling = |(_, other): &(usize, &Statement)| other.parent == statement.parent;
        let (places, siblings): (Vec<usize>, Vec<&Statement>) =
            code.statements.iter().enumerate().filter(is_sibling).unzip();
        let place = places.partition_point(|&earlier| earlier < index);
        chain_branches(slips, &siblings, place);
        rearrange(slips, &siblings, place);
        if !statement.is_compound {
            keep_extreme(slips, statement);
            undo(slips, &siblings, place);
            store_next_door(slips, statement);
            leave(slips, &siblings, place);
            print_sentinel(slips, statement);
        }
    }
}

fn is_jump(code: &Code, statement: &Statement) -> bool {
    JUMPS.contains(&code.at(statement.head.start))
}

fn is_else(code: &Code, statement: &Statement) -> bool {
    matches!(code.at(statement.head.start), "else" | "elif" | "except" | "catch")
}

/// The first token of a statement that prints.
fn print_in(slips: &Slips, statement: &Statement) -> Option<usize> {
    let prints = [&PRINTS, slips.idioms.prints].concat();
    slips.code.find(statement.head.clone(), &prints).first().copied()
}

/// The target and the value of an assignment.
fn store(slips: &Slips, statement: &Statement) -> Option<(Range<usize>, Range<usize>)> {
    let head = &statement.head;
    let sign = slips.code.outermost(head).filter(|&at| slips.code.at(at) == "=").last()?;
    (!statement.is_compound && !slips.declares(head) && sign > head.start)
        .then_some((head.start..sign, sign + 1..head.end))
}

fn chain_branches(slips: &mut Slips, siblings: &[&Statement], place: usize) {
    let (code, start) = (slips.code, siblings[place].head.start);
    let follows_branch = place > 0 && {
        let earlier = siblings[place - 1].head.start;
        matches!(code.at(earlier), "if" | "elif") || code.reads(earlier, "else if")
    };
    if code.at(start) == "if" && follows_branch {
        slips.replace(Rank::Omission, start..start + 1, slips.idioms.else_if);
    } else if code.reads(start, slips.idioms.else_if) {
        slips.replace(
            Rank::Restructuring,
            start..start + slips.idioms.else_if.split(' ').count(),
            "if",
        );
    }
}

/// The edit that takes a statement away, with its line if it has one to itself.
fn removal(slips: &Slips, siblings: &[&Statement], place: usize) -> Edit {
    let (code, statement) = (slips.code, siblings[place]);
    let (first, bytes) = (statement.head.start, code.bytes(&(statement.head.start..statement.end)));
    let is_braced = statement.parent.is_none_or(|parent| code.statements[parent].head.end < first);
    let line_end = code.text[bytes.end..]
        .find('\n')
        .filter(|&length| code.text[bytes.end..][..length].trim().is_empty());
    match (code.layout, line_end) {
        (Layout::Indentation, _) if siblings.len() == 1 => Edit::new(bytes, "pass"),
        (Layout::Semicolons | Layout::LineEnds, _) if !is_braced => Edit::new(bytes, ";"),
        (_, Some(length))
            if code.starts_line(first)
                && code.text[..bytes.start].ends_with(code.indent(first)) =>
        {
            Edit::new(bytes.start - code.indent(first).len()..bytes.end + length + 1, "")
        }
        (Layout::Indentation, _) => Edit::new(bytes, "pass"),
        _ => Edit::new(bytes, ""),
    }
}

fn rearrange(slips: &mut Slips, siblings: &[&Statement], place: usize) {
    let (code, statement) = (slips.code, siblings[place]);
    let (whole, next) = (statement.head.start..statement.end, siblings.get(place + 1));
    if is_else(code, statement) || next.is_some_and(|next| is_else(code, next)) {
        return;
    }
    let is_declaration = !statement.is_compound && slips.declares(&statement.head);
    let is_print = print_in(slips, statement).is_some();
    let is_guard = code.at(whole.start) == "if"
        && code
            .find(whole.clone(), &JUMPS)
            .first()
            .is_some_and(|&jump| jump <= statement.head.end + 1);
    if !is_declaration {
        let rank = if is_print || is_guard { Rank::Transposition } else { Rank::Restructuring };
        slips.add(rank, removal(slips, siblings, place));
    }
    if let Some(next) =
        next.filter(|next| !is_declaration && !is_definition(code, next) && !is_jump(code, next))
    {
        let next = next.head.start..next.end;
        let changes = vec![
            (whole.clone(), code.quote(&next).to_owned()),
            (next, code.quote(&whole).to_owned()),
        ];
        slips.replace_all(Rank::NearName, changes);
    }
    if statement.is_compound || is_declaration {
        return;
    }
    // A statement one block too deep, or one too shallow.
    let outer = statement
        .parent
        .map(|parent| &code.statements[parent])
        .filter(|outer| next.is_none() && !is_definition(code, outer));
    let inner = siblings[..place]
        .last()
        .filter(|earlier| earlier.is_compound && !is_definition(code, earlier))
        .and_then(|earlier| {
            let is_inside = |inner: &&Statement| {
                inner.parent.is_some_and(|parent| code.statements[parent].head == earlier.head)
            };
            code.statements.iter().rfind(is_inside)
        });
    let has_else = |outer: &&Statement| matches!(code.at(outer.end), "else" | "elif");
    let outer = outer.filter(|outer| !has_else(outer) && !is_jump(code, statement));
    for anchor in outer.into_iter().chain(inner.filter(|last| !is_jump(code, last))) {
        let edits =
            vec![removal(slips, siblings, place), slips.after(anchor, code.quote(&statement.head))];
        slips.found.extend(edit::merge(code.text, edits).map(|edit| (Rank::Restructuring, edit)));
    }
}

fn keep_extreme(slips: &mut Slips, statement: &Statement) {
    let code = slips.code;
    let Some((target, value)) = store(slips, statement) else { return };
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

/// A thing that takes up two cells, of which only one is set or cleared.
fn store_next_door(slips: &mut Slips, statement: &Statement) {
    let code = slips.code;
    let Some((target, value)) = store(slips, statement)
        .filter(|(_, value)| value.len() == 1 && !slips.is_variable(value.start))
    else {
        return;
    };
    for index in target
        .clone()
        .filter(|&at| code.at(at - 1) == "[" && code.at(at + 1) == "]" && code.is(at, Kind::Word))
    {
        let (before, after) =
            (code.quote(&(target.start..index + 1)), code.quote(&(index + 1..value.end)));
        slips.add(Rank::Restructuring, slips.after(statement, &format!("{before} + 1{after}")));
    }
}

/// The statement that takes this one back.
fn inverse(slips: &Slips, statement: &Statement) -> Option<String> {
    let (code, head) = (slips.code, &statement.head);
    if let Some((target, value)) = store(slips, statement) {
        let value = code.quote(&value);
        let mut opposites = [slips.idioms.truth].into_iter().chain(MARKS);
        let [set, unset] = opposites.find(|pair| pair.contains(&value))?;
        let is_element = code.at(target.end - 1) == "]";
        return is_element.then(|| {
            format!("{} = {}", code.quote(&target), if value == set { unset } else { set })
        });
    }
    let call = code
        .partner(head.end - 1)
        .checked_sub(1)
        .filter(|&call| call > head.start + 1 && code.at(call - 1) == ".")?;
    let method = slips.idioms.undoings.iter().find(|method| method.doing == code.at(call))?;
    let arguments = if method.has_arguments { code.quote(&(call + 1..head.end)) } else { "()" };
    Some(format!("{}{}{arguments}", code.quote(&(head.start..call)), method.undoing))
}

/// A mark that is never taken back, or never made.
fn undo(slips: &mut Slips, siblings: &[&Statement], place: usize) {
    let code = slips.code;
    let Some(one) = inverse(slips, siblings[place]) else { return };
    let both = siblings
        .get(place + 1)
        .and_then(|next| inverse(slips, next))
        .map(|next| format!("{one}; {next}"));
    let is_gap = |&at: &usize| {
        !is_jump(code, siblings[at]) && siblings.get(at + 1).is_none_or(|next| !is_else(code, next))
    };
    let later: Vec<usize> = (place + 1..siblings.len()).take(REACH).filter(is_gap).collect();
    for (rank, text) in [(Rank::Omission, one.clone())]
        .into_iter()
        .chain(both.map(|both| (Rank::Transposition, both)))
    {
        later.iter().for_each(|&at| slips.add(rank, slips.after(siblings[at], &text)));
    }
    if later.iter().all(|&at| !siblings[at].is_compound) {
        for earlier in
            siblings[..place].iter().rev().take(REACH).filter(|earlier| !is_else(code, earlier))
        {
            slips.add(Rank::Restructuring, slips.before(earlier, &one));
        }
    }
    // The search marks each cell as it steps there, but nobody steps on to the first.
    let Some((target, value)) = store(slips, siblings[place])
        .filter(|(_, value)| !["0", slips.idioms.truth[1]].contains(&code.quote(value)))
    else {
        return;
    };
    for call in
        code.statements.iter().filter(|call| !is_definition(code, call) && !is_else(code, call))
    {
        let starts = call.head.clone().filter(|&at| {
            code.at(at + 1) == "("
                && code.is(at + 2, Kind::Number)
                && slips.functions.contains(code.at(at))
        });
        for first in starts.map(|name| code.at(name + 2)).collect::<Vec<_>>() {
            let subscripts = format!("[{first}]")
                .repeat(code.outermost(&target).filter(|&at| code.at(at) == "[").count());
            slips.add(
                Rank::Omission,
                slips.before(
                    call,
                    &format!("{}{subscripts} = {}", code.at(target.start), code.quote(&value)),
                ),
            );
        }
    }
}

/// A branch that has what it came for, and goes on.
fn leave(slips: &mut Slips, siblings: &[&Statement], place: usize) {
    let (code, statement) = (slips.code, siblings[place]);
    let is_in_branch = statement.parent.is_some_and(|parent| {
        matches!(code.at(code.statements[parent].head.start), "if" | "elif" | "else")
    });
    if is_in_branch && print_in(slips, statement).is_some() {
        slips.add(Rank::Transposition, slips.after(statement, slips.idioms.exit));
    }
    if is_in_branch && place + 1 == siblings.len() && !is_jump(code, statement) {
        for jump in JUMPS
            .into_iter()
            .filter(|jump| slips.allows_jump(jump, statement.head.start))
            .collect::<Vec<_>>()
        {
            slips.add(
                if jump == "break" { Rank::Omission } else { Rank::Restructuring },
                slips.after(statement, jump),
            );
        }
    }
}

/// The starting value of a "best so far", printed as if it were an answer.
fn print_sentinel(slips: &mut Slips, statement: &Statement) {
    let code = slips.code;
    let printed = print_in(slips, statement).map_or(0..0, |print| print + 1..statement.head.end);
    for at in printed
        .filter(|&at| slips.is_variable(at) && code.chain_end(at) == at + 1)
        .collect::<Vec<_>>()
    {
        let Some(&first) = code.find(code.all(), &[&format!("{} =", code.at(at))]).first() else {
            continue;
        };
        let (name, start) = (code.at(at), code.quote(&(first + 2..code.chain_end(first + 2))));
        if code.chain_end(first + 2) > first + 3
            || !code.find(statement.head.clone(), &["?", "if"]).is_empty()
        {
            continue;
        }
        slips.replace(
            Rank::Omission,
            at..at + 1,
            (slips.idioms.choice)([&format!("{name} == {start}"), "-1", name]),
        );
    }
}
