//! How ladder programs go wrong.

use super::rules::{self, BUDGET, FAIR, Rules};
use super::shapes::widen;
use crate::ladder::{Ladder, Rung};
use crate::tutor::puzzles::{CHEAP, Expect, Mistake, Puzzle};

pub const ALL: &[Mistake<Ladder>] = &[
    Mistake::new("gap-parity", 1, gap_parity),
    Mistake::new("scan-not-reset", SCAN_STARTS.len(), scan_not_reset),
    Mistake::new("first-slot-skipped", 4, first_slot_skipped),
    Mistake::new("array-too-small", 1, array_too_small),
    Mistake::new("any-line-check", 1, any_line_check),
    Mistake::new("gap-past-last-line", 1, gap_past_last_line),
    Mistake::new("no-early-stop", 1, no_early_stop),
    Mistake::new("full-search", 1, full_search),
    Mistake::MISSING_RETURN,
    Mistake::DEBUG_OUTPUT,
];

/// Wherever a program counts odd gaps, it keeps a repair that evens them all out, and loses every
/// repair of a ladder that starts with more of them than it may add rungs.
fn gap_parity(ladder: &Ladder, _: usize) -> Expect {
    let answer = ladder.answer();
    if rules::answer_with_even_gaps(ladder) == answer {
        Expect::Right
    } else if answer > 0 && rules::odd_gaps(ladder.rungs()).count_ones() as usize > BUDGET {
        Expect::Prints(-1)
    } else {
        Expect::Unsure
    }
}

/// How many rows below the last rung, and gaps to its right, both loops of the scan start.
const SCAN_STARTS: [(i32, i32); 6] = [(0, 0), (0, 1), (0, 2), (1, 0), (0, -1), (-1, -1)];

fn scan_not_reset(ladder: &Ladder, variant: usize) -> Expect {
    let (down, right) = SCAN_STARTS[variant];
    let follows = |last: Rung, next: Rung| {
        next.row >= last.row.saturating_add_signed(down)
            && next.gap >= last.gap.saturating_add_signed(right)
    };
    // A scan that steps back can place the rungs in any order.
    let found = rules::answer_if(ladder, |chosen, left| match *chosen {
        [a, b] if left == 0 => follows(a, b) || follows(b, a),
        [a, b, c] => [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]
            .into_iter()
            .any(|[a, b, c]| follows(a, b) && follows(b, c)),
        _ => true,
    });
    if found == ladder.answer() { Expect::Right } else { Expect::Wrong }
}

/// It misses the first free slot or the top left one, always or only in its loops for three rungs.
fn first_slot_skipped(ladder: &Ladder, variant: usize) -> Expect {
    let top_left = Rung { row: 1, gap: 1 };
    let skipped = [rules::free_slots(ladder).first().copied(), Some(top_left)][variant % 2];
    let from_size = [1, BUDGET][variant / 2];
    Expect::Prints(rules::answer_if(ladder, |chosen, left| {
        chosen.len() + left < from_size
            || chosen.first().is_none_or(|&first| Some(first) != skipped)
    }))
}

/// The rows have an array that was sized for the lines. Just past its end, anything can happen.
fn array_too_small(ladder: &Ladder, _: usize) -> Expect {
    match ladder.rows() {
        ..10 => Expect::Right,
        30 if ladder.rungs().iter().any(|rung| rung.row == 30) => Expect::Crash,
        _ => Expect::Unsure,
    }
}

fn any_line_check(ladder: &Ladder, _: usize) -> Expect {
    let rules = Rules { wrong_walks: ladder.lines() as usize - 1, ..FAIR };
    Expect::Prints(rules.answer(ladder, |_, _| true))
}

/// The loop over gaps runs to N, so there is in effect one more line.
fn gap_past_last_line(ladder: &Ladder, _: usize) -> Expect {
    Expect::Prints(widen(ladder, 1, false).expect("the same rungs").answer())
}

fn no_early_stop(ladder: &Ladder, _: usize) -> Expect {
    // A check that stops at the first wrong walk is slowest when the first walks are right.
    let fails_late = ladder.rungs().iter().all(|rung| rung.gap >= 5);
    match ladder.cost() {
        ..=CHEAP => Expect::Right,
        14_000_000.. if fails_late => Expect::Slow,
        _ => Expect::Unsure,
    }
}

fn full_search(ladder: &Ladder, _: usize) -> Expect {
    match (ladder.answer(), no_early_stop(ladder, 0)) {
        (0, _) => Expect::Right,
        (1.., Expect::Slow) => Expect::Unsure,
        (_, expected) => expected,
    }
}
