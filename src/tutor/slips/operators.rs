//! The wrong operator, the wrong number, and values that are off by one.

use super::{Rank, Slips};
use crate::tutor::syntax::{Kind, Layout};

const STRICTNESS: [[&str; 2]; 2] = [["<", "<="], [">", ">="]];
const FAMILIES: [&[&str]; 9] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["===", "!==", ">=", "<="],
    &["+", "-"],
    &["*", "+"],
    &["++", "--"],
    &["+=", "-=", "="],
    &["&&", "||"],
    &["max", "min"],
    &["break", "continue", "return"],
];

pub fn suggest(slips: &mut Slips) {
    let code = slips.code;
    for at in slips.live(code.all()) {
        operator(slips, at);
        number(slips, at);
        offset(slips, at);
        step(slips, at);
    }
    for head in code.statements.iter().map(|statement| statement.head.clone()) {
        // A slip of the mind is often made alike for rows and for columns.
        let live = slips.live(head.clone());
        let pairs = STRICTNESS.into_iter().chain([["&&", "||"], ["and", "or"], ["0", "1"]]);
        for [from, to] in pairs.flat_map(|[a, b]| [[a, b], [b, a]]) {
            let like = live.iter().filter(|&&at| code.at(at) == from);
            let rank = if from.starts_with(['<', '>']) { Rank::Strictness } else { Rank::Constant };
            slips.replace_all(rank, like.map(|&at| (at..at + 1, to.to_owned())).collect());
        }
        let indices = live.iter().filter(|&&at| {
            code.at(at - 1) == "[" && code.at(at + 1) == "]" && slips.is_variable(at)
        });
        let indices: Vec<usize> = indices.copied().collect();
        for sign in ["-", "+"] {
            let shifted =
                indices.iter().map(|&at| (at..at + 1, format!("{} {sign} 1", code.at(at))));
            slips.replace_all(Rank::AnyOffset, shifted.collect());
        }
        let ones = live.iter().filter(|&&at| code.reads(at, "- 1 ]") || code.reads(at, "+ 1 ]"));
        slips.replace_all(
            Rank::Constant,
            ones.map(|&at| (at - 1..at + 2, code.at(at - 1).to_owned())).collect(),
        );
    }
}

fn operator(slips: &mut Slips, at: usize) {
    let (code, word) = (slips.code, slips.code.at(at));
    let head = code.head_around(at);
    let is_in_condition = matches!(code.at(head.start), "if" | "else" | "while");
    if word == "=" && is_in_condition || word == "==" && code.chain_end(head.start) == at {
        return slips.replace(Rank::Pitfall, at..at + 1, if word == "=" { "==" } else { "=" });
    }
    let is_sign = word == "-" && !ends_value(slips, at - 1);
    if is_sign
        || word == "*" && !ends_value(slips, at - 1)
        || word == "=" && (slips.declares(&head) || code.at(head.start) == "for")
    {
        return;
    }
    let mut families = FAMILIES.iter().chain(slips.idioms.alike_words);
    let Some(family) = families.find(|family| family.contains(&word)) else { return };
    if word == "return" && at + 1 < head.end {
        return;
    }
    let is_jump = family.contains(&"break");
    for other in
        family.iter().filter(|other| !is_jump || slips.allows_jump(other, at)).collect::<Vec<_>>()
    {
        let is_strictness =
            STRICTNESS.iter().any(|pair| pair.contains(&word) && pair.contains(other));
        let rank = match word {
            _ if is_strictness => Rank::Strictness,
            "=" | "*" => Rank::AnyOffset,
            _ => Rank::Operator,
        };
        slips.replace(rank, at..at + 1, *other);
    }
}

fn ends_value(slips: &Slips, at: usize) -> bool {
    let code = slips.code;
    code.is(at, Kind::Word) && !slips.is_keyword(at)
        || code.is(at, Kind::Number)
        || code.is(at, Kind::Quoted)
        || matches!(code.at(at), ")" | "]")
}

fn number(slips: &mut Slips, at: usize) {
    let code = slips.code;
    let Ok(magnitude) = code.at(at).parse::<i32>().map(i64::from) else { return };
    let is_negative = code.at(at - 1) == "-" && !ends_value(slips, at.saturating_sub(2));
    let (tokens, value) =
        if is_negative { (at - 1..at + 1, -magnitude) } else { (at..at + 1, magnitude) };
    let is_term = matches!(code.at(at - 1), "+" | "-") && !is_negative;
    // Below 0, a size would stop every variant that is built together with this one.
    let may_be_negative =
        !is_term && (!matches!(code.at(at - 1), "[" | "(") || code.layout == Layout::Indentation);
    let mut others = vec![(Rank::OffByOne, value + 1), (Rank::OffByOne, value - 1)];
    others.extend([0, 1, -1].map(|other| (Rank::Constant, other)));
    others.extend([(Rank::AnyOffset, value + 2), (Rank::AnyOffset, value - 2)]);
    if value > 4 {
        let roomy = [64, 3000, 1_000_000]
            .into_iter()
            .filter(|&roomy| roomy > value && roomy < value * 1000);
        others.extend(roomy.map(|roomy| (Rank::Capacity, roomy)));
    }
    let is_declared_size = code.at(at - 1) == "[" && slips.is_declared_at(code.chain_start(at + 1));
    others.retain(|&(_, other)| other > value || !is_declared_size);
    // `% 1` and `* 0` switch a test off in a way that nobody would write.
    others.retain(|&(_, other)| other > 1 || !matches!(code.at(at - 1), "%" | "*"));
    for (rank, other) in others {
        if other > 0 || other == 0 && !is_term || other < 0 && may_be_negative {
            slips.replace(rank, tokens.clone(), other.to_string());
        }
    }
}

/// A row of a table of steps, such as `(0, -1)`, that leads the wrong way.
fn step(slips: &mut Slips, open: usize) {
    let (code, is_listed) =
        (slips.code, matches!(slips.code.at(open - 1), "," | "(" | "[" | "{" | "in"));
    let pair = code.inside(open);
    if is_listed
        && matches!(&*code.quote(&pair).replace([' ', '-'], ""), "0,1" | "1,0" | "1,1" | "0,0")
    {
        for other in ["0, 1", "0, -1", "1, 0", "-1, 0"] {
            slips.replace(Rank::Transposition, pair.clone(), other);
        }
    }
}

/// Adds or drops an offset on the value that starts here.
fn offset(slips: &mut Slips, at: usize) {
    let code = slips.code;
    let is_call =
        code.at(at + 1) == "(" && code.at(at - 1) != "." && slips.functions.contains(code.at(at));
    let (head, end) = (code.head_around(at), code.chain_end(at));
    if !(is_call || slips.is_variable(at))
        || at == head.start
        || slips.booleans.contains(code.at(at))
        || slips.is_declared_at(at)
    {
        return;
    }
    let (value, before, after) = (code.quote(&(at..end)), code.at(at - 1), code.at(end));
    if matches!(after, "+" | "-") {
        let is_constant = !code.is(end + 1, Kind::Word);
        slips.replace(
            if is_constant { Rank::StrayOffset } else { Rank::AnyOffset },
            at..code.chain_end(end + 1),
            value,
        );
    }
    let is_written = matches!(after, "=" | "+=" | "-=" | "++" | "--" | "in" | "of")
        || matches!(before, "++" | "--" | "&" | ">>");
    if is_written
        || code.reads(end, "+ 1")
        || code.reads(end, "- 1")
        || code.at(end - 1) == ")"
            && !is_call
            && !code.has_among(at..end, slips.idioms.numeric_methods)
    {
        return;
    }
    let is_bound = matches!(code.at(head.start), "for" | "while")
        && (before.starts_with(['=', '(', ',']) || code.layout == Layout::Indentation);
    let is_size = matches!(before, "[" | "*" | "(")
        && code.find(head, slips.idioms.array_makers).first().is_some_and(|&first| first < at);
    let rank = match () {
        _ if is_bound || is_call => Rank::OffByOne,
        _ if is_size => Rank::Capacity,
        _ => Rank::AnyOffset,
    };
    let binds_tighter = [before, after].iter().any(|next| matches!(*next, "*" | "/" | "//" | "%"))
        || matches!(before, "-" | "!");
    for shifted in [format!("{value} + 1"), format!("{value} - 1")] {
        slips.replace(rank, at..end, if binds_tighter { format!("({shifted})") } else { shifted });
    }
    let method = code.at(code.partner(end - 1) - 1);
    if code.at(end - 1) == "]" || slips.idioms.character_method == Some(method) {
        let digit = (slips.idioms.digit)(value);
        if before == "=" && (end == code.head_around(at).end || after == ",") {
            slips.replace(Rank::Omission, at..end, digit);
        } else if binds_tighter {
            slips.replace(Rank::Constant, at..end, format!("({digit})"));
        }
    }
}
