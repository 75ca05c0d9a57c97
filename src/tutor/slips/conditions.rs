//! Conditions with a test too many, a test too few, or one the wrong way round.

use std::ops::Range;

use super::{Rank, Slips};
use crate::tutor::syntax::{Edit, Kind};

pub fn suggest(slips: &mut Slips) {
    let code = slips.code;
    for (index, statement) in code.statements.iter().enumerate() {
        let keyword =
            statement.head.start + usize::from(code.reads(statement.head.start, "else if"));
        let rest = keyword + 1..statement.head.end;
        let is_logical =
            || !code.find(rest.clone(), &[slips.idioms.and, slips.idioms.or]).is_empty();
        if !rest.is_empty()
            && (matches!(code.at(keyword), "if" | "elif" | "while")
                || code.at(keyword) == "return" && is_logical())
        {
            let sizes = super::names::scalars_in_scope(slips, index);
            condition(slips, rest, &sizes, 0);
        }
    }
}

fn condition(slips: &mut Slips, mut whole: Range<usize>, sizes: &[&str], depth: usize) {
    let (code, and, or) = (slips.code, slips.idioms.and, slips.idioms.or);
    while code.at(whole.start) == "(" && code.skip(whole.start) == whole.end && whole.len() > 2 {
        whole = code.inside(whole.start);
    }
    let tests: Vec<_> =
        code.split(&whole, &[and, or]).into_iter().filter(|test| !test.is_empty()).collect();
    let joiners: Vec<&str> =
        if tests.len() > 1 { vec![code.at(tests[0].end)] } else { vec![or, and] };
    let mut lower_bounds = Vec::new();
    for (place, test) in tests.iter().enumerate() {
        match (tests.get(place + 1), place) {
            (Some(next), _) => slips.add(
                Rank::Restructuring,
                Edit::new(code.bytes(test).start..code.bytes(next).start, ""),
            ),
            (None, 1..) => slips.add(
                Rank::Restructuring,
                Edit::new(code.bytes(&tests[place - 1]).end..code.bytes(test).end, ""),
            ),
            (None, 0) => {}
        }
        let is_negated = code.at(test.start) == slips.idioms.not.trim() && test.len() > 1;
        let positive = test.start + usize::from(is_negated)..test.end;
        if is_negated {
            slips.replace(Rank::Operator, test.clone(), code.quote(&positive));
        } else if code.chain_end(test.start) == test.end {
            slips.replace(
                Rank::Operator,
                test.clone(),
                format!("{}{}", slips.idioms.not, code.quote(test)),
            );
        }
        if code.at(positive.start) == "(" && code.skip(positive.start) == positive.end && depth < 5
        {
            condition(slips, positive, sizes, depth + 1);
            continue;
        }
        // `&` binds less tightly than `==` does.
        if let [left, _] = &code.split(test, &["==", "!=", "===", "!=="])[..]
            && code.split(left, &["&", "|", "^"]).len() > 1
        {
            slips.replace(Rank::Pitfall, left.clone(), format!("({})", code.quote(left)));
        }
        for joiner in &joiners {
            neighbours(slips, test, &whole, joiner);
        }
        lower_bounds.extend(bounds(slips, test, &whole, sizes));
    }
    slips.replace_all(Rank::Omission, lower_bounds);
    // A cell that is looked at before it is known to exist.
    if let [first, second, ..] = &tests[..]
        && !code.find(first.clone(), &["["]).is_empty()
    {
        let reordered = format!(
            "{} {} {}",
            code.quote(&(second.start..whole.end)),
            joiners[0],
            code.quote(first)
        );
        slips.replace(Rank::Transposition, whole, reordered);
    }
}

fn has(slips: &Slips, whole: &Range<usize>, test: &str) -> bool {
    slips.code.quote(whole).replace(' ', "").contains(&test.replace(' ', ""))
}

/// The same test of the cells next door, and a guard against stepping off the array's start.
fn neighbours(slips: &mut Slips, test: &Range<usize>, whole: &Range<usize>, joiner: &str) {
    let (code, text) = (slips.code, slips.code.quote(test));
    for open in
        code.find(test.clone(), &["["]).into_iter().filter(|&open| code.is(open + 1, Kind::Word))
    {
        let (index, name) = (code.inside(open), code.at(open + 1));
        if index.end >= test.end
            || index.len() != 1 && !(index.len() == 3 && code.at(open + 3) == "1")
        {
            continue;
        }
        let (start, inner) = (code.bytes(test).start, code.bytes(&index));
        let with = |index: String| {
            format!("{}{index}{}", &text[..inner.start - start], &text[inner.end - start..])
        };
        let others = [format!("{name} - 1"), format!("{name} + 1"), name.to_owned()].map(with);
        let missing: Vec<String> =
            others.into_iter().filter(|other| !has(slips, whole, other)).collect();
        let end = code.bytes(test).end;
        for added in missing
            .iter()
            .cloned()
            .chain((missing.len() > 1).then(|| missing.join(&format!(" {joiner} "))))
        {
            slips.add(Rank::Omission, Edit::new(end..end, format!(" {joiner} {added}")));
        }
        if code.reads(open + 2, "- 1") {
            slips.replace(
                Rank::Restructuring,
                test.clone(),
                format!("({name} > 0 {} {text})", slips.idioms.and),
            );
        }
    }
}

/// Adds the other end of a range. Returns the change for a missing lower end, which is often
/// missing for both coordinates.
fn bounds(
    slips: &mut Slips,
    test: &Range<usize>,
    whole: &Range<usize>,
    sizes: &[&str],
) -> Option<(Range<usize>, String)> {
    let (code, and, or) = (slips.code, slips.idioms.and, slips.idioms.or);
    let (text, [left, operator, right]) =
        (code.quote(test), [0, 1, 2].map(|step| code.at(test.start + step)));
    let is_inside = match (left, operator, right) {
        (_, "<" | "<=", "0" | "1") | ("0" | "1", ">" | ">=", _) => Some(false),
        (_, ">" | ">=", "0" | "1") | ("0" | "1", "<" | "<=", _) => Some(true),
        _ => None,
    };
    if let Some(is_inside) = is_inside {
        let (name, first) =
            if code.is(test.start, Kind::Word) { (left, right) } else { (right, left) };
        let from_one = first == "1"
            || matches!((left, operator), ("0", "<" | ">="))
            || matches!((operator, right), (">" | "<=", "0"));
        let (joiner, operator) = match (is_inside, from_one) {
            (true, false) => (and, "<"),
            (true, true) => (and, "<="),
            (false, false) => (or, ">="),
            (false, true) => (or, ">"),
        };
        if test.len() == 3 && !has(slips, whole, &format!("{name} {operator}")) {
            for size in sizes.iter().filter(|size| **size != name) {
                slips.replace(
                    Rank::Restructuring,
                    test.clone(),
                    format!("{text} {joiner} {name} {operator} {size}"),
                );
            }
        }
        return None;
    }
    let lower = match operator {
        _ if !code.is(test.start, Kind::Word) || !code.is(test.start + 2, Kind::Word) => {
            return None;
        }
        "<" => format!("{left} >= 0 {and}"),
        "<=" => format!("{left} >= 1 {and}"),
        ">=" => format!("{left} < 0 {or}"),
        ">" => format!("{left} < 1 {or}"),
        _ => return None,
    };
    let change = (test.clone(), format!("{lower} {text}"));
    let is_there =
        has(slips, whole, lower.rsplit_once(' ')?.0) || has(slips, whole, &format!("0 <= {left}"));
    (!is_there).then(|| slips.replace(Rank::Omission, change.0.clone(), &change.1)).map(|()| change)
}
