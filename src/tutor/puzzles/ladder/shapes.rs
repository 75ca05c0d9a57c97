//! Ladders made to order.
//!
//! Most shapes are a property that shows some mistake. Random ladders have such properties only
//! when they are tiny, so a tiny one is found first, then padded for as long as the property holds.

use std::cell::Cell;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::rules::{self, BUDGET, FAIR, Rules};
use crate::ladder::{Ladder, Rung, model};
use crate::tutor::puzzles::{PATIENCE, Puzzle, Request, Rng, Shape, Size};

const CONTEST: Size = Size { rows: *model::CONTEST.rows.end(), cols: *model::CONTEST.lines.end() };
const FLAT: Size = Size { rows: 3, ..CONTEST };
const LOW: Size = Size { rows: 9, cols: 6 };
/// Slots drawn per thousand. Some draws touch, so fewer rungs come of them.
const SPARSE: std::ops::Range<u64> = 50..700;
const DENSE: std::ops::Range<u64> = 900..1400;
const MAX_SPARSE_DRAWS: u64 = 2_000_000;
const MAX_DENSE_DRAWS: u64 = 100_000_000;

const fn shape(name: &'static str, make: fn(&mut Rng, Request) -> Option<Ladder>) -> Shape<Ladder> {
    Shape { name, default_size: CONTEST, make }
}

pub const ALL: &[Shape<Ladder>] = &[
    shape("random", |rng, request| filled(rng, request, false)),
    shape("dense", |rng, request| filled(rng, request, true)),
    shape("shuffled", shuffled),
    shape("planted", |rng, request| {
        let most = i64::from(request.size.rows / 2).clamp(1, BUDGET as i64);
        let answer = request.answer.unwrap_or_else(|| rng.random_range(1..=most));
        filled(rng, Request { answer: Some(answer), ..request }, false).filter(|_| answer >= 0)
    }),
    shape("braid", |rng, request| {
        grown(rng, request, &|ladder| rules::answer_with_even_gaps(ladder) != ladder.answer())
    }),
    shape("odd-gaps", |rng, request| {
        let odd = |ladder: &Ladder| rules::odd_gaps(ladder.rungs()).count_ones() as usize;
        grown(rng, request, &|ladder| odd(ladder) > BUDGET && ladder.answer() > 0)
    }),
    shape("detour", |rng, request| {
        let wrong = |ladder: &Ladder| (1..).zip(ladder.ends()).filter(|(a, b)| a != b).count();
        grown(rng, request, &|ladder| wrong(ladder) == 2 && ladder.answer() == 3)
    }),
    shape("first-row", |rng, request| with_forced_rung(rng, request, |_, rung| rung.row == 1)),
    shape("last-row", |rng, request| {
        with_forced_rung(rng, request, |of, rung| rung.row == of.rows())
    }),
    shape("first-gap", |rng, request| with_forced_rung(rng, request, |_, rung| rung.gap == 1)),
    shape("last-gap", |rng, request| {
        with_forced_rung(rng, request, |of, rung| rung.gap == of.lines() - 1)
    }),
    shape("one-row", |rng, request| {
        with_order_broken(rng, request, |last, next| last.row != next.row)
    }),
    shape("one-gap", |rng, request| {
        let apart = |rungs: &[Rung], _| rules::odd_gaps(rungs).count_ones() as usize == rungs.len();
        grown(rng, request, &|ladder| changes(ladder, || rules::answer_if(ladder, apart)))
    }),
    shape("against-scan", |rng, request| {
        with_order_broken(rng, request, |last, next| last.gap <= next.gap)
    }),
    shape("touching-given", |rng, request| {
        repairable_only_under(rng, request, Rules { may_touch_given: true, ..FAIR })
    }),
    shape("touching-added", |rng, request| {
        repairable_only_under(rng, request, Rules { may_touch_added: true, ..FAIR })
    }),
    shape("four", |rng, request| {
        let fewest = |ladder: &Ladder| ladder.search().max_rungs(Some(4)).run().ok()?.answer();
        grown(rng, request, &|ladder| fewest(ladder) == Some(4))
    }),
    shape("slow-full", slow_for_full_search),
    shape("slow-skip", slow_for_row_skipping),
];

pub fn sample(rng: &mut Rng, small: bool) -> Option<Ladder> {
    let sizes: &[Size] =
        if small { &[FLAT, LOW, LOW] } else { &[FLAT, LOW, LOW, CONTEST, CONTEST] };
    let most = *sizes.choose(rng)?;
    let size =
        Size { rows: rng.random_range(1..=most.rows), cols: rng.random_range(2..=most.cols) };
    // The shapes that hunt for a property need room, or they would look for a long time.
    let roomy = !small && size.rows >= LOW.rows && size.cols >= LOW.cols;
    if roomy {
        let quick: Vec<_> = ALL.iter().filter(|shape| !shape.name.starts_with("slow-")).collect();
        return (quick.choose(rng)?.make)(rng, Request { size, answer: None });
    }
    // Most random ladders have the answer -1, which says little.
    let wanted = rng.random_range(-1..=BUDGET as i64);
    // A sparse ladder has many repairs, and runs of free slots that a search may wrongly skip.
    let most_draws = if rng.random() { slots(size) } else { slots(size).min(8) };
    let mut ladders = (0..20).filter_map(|_| scattered(rng, size, most_draws));
    let ladder = ladders.find(|ladder| ladder.answer() == wanted)?;
    Some(shuffle(rng, &ladder)).filter(|_| rng.random()).or(Some(ladder))
}

fn build(size: Size, rungs: Vec<Rung>) -> Option<Ladder> {
    Ladder::new(size.cols, size.rows, rungs).ok()
}

fn slots(size: Size) -> u64 {
    size.area() - u64::from(size.rows)
}

/// Draws slots at random and keeps those that fit, in row-major order.
fn scatter(rng: &mut Rng, size: Size, draws: u64) -> Vec<Rung> {
    let mut draw =
        |_| Rung { row: rng.random_range(1..=size.rows), gap: rng.random_range(1..size.cols) };
    let mut rungs: Vec<Rung> = (0..draws.min(2 * slots(size))).map(&mut draw).collect();
    rungs.sort_unstable();
    rungs.dedup_by(|next, last| next.row == last.row && next.gap <= last.gap + 1);
    rungs
}

fn scattered(rng: &mut Rng, size: Size, most_draws: u64) -> Option<Ladder> {
    let draws = rng.random_range(0..=most_draws);
    build(size, scatter(rng, size, draws))
}

/// Random rungs. For an answer of 0 to 3, the bottom half undoes the top but for that many rungs.
fn filled(rng: &mut Rng, request: Request, dense: bool) -> Option<Ladder> {
    let size = request.size;
    let (share, most) = if dense { (DENSE, MAX_DENSE_DRAWS) } else { (SPARSE, MAX_SPARSE_DRAWS) };
    if dense && slots(size) > most {
        return None;
    }
    request.retry(slots(size).min(most), || {
        let draws = (slots(size).min(1 << 40) * rng.random_range(share.clone())).div_ceil(1000);
        let draws = draws.min(most);
        // A tiny ladder has no room for two halves, and hits every answer by chance.
        let Some(missing @ 0..) = request.answer.filter(|_| size.rows >= 6 || rng.random()) else {
            return build(size, scatter(rng, size, draws));
        };
        let mut rungs = scatter(rng, Size { rows: size.rows / 2, ..size }, draws / 2);
        let mirror = |rung: &Rung| Rung { row: size.rows + 1 - rung.row, ..*rung };
        rungs.extend(rungs.iter().map(mirror).collect::<Vec<_>>());
        for _ in 0..rungs.len().min(missing as usize) {
            rungs.swap_remove(rng.random_range(0..rungs.len()));
        }
        rungs.sort_unstable();
        build(size, rungs)
    })
}

fn shuffled(rng: &mut Rng, request: Request) -> Option<Ladder> {
    let ladder = filled(rng, request, false)?;
    Some(shuffle(rng, &ladder))
}

fn shuffle(rng: &mut Rng, ladder: &Ladder) -> Ladder {
    let mut rungs = ladder.rungs().to_vec();
    rungs.shuffle(rng);
    Ladder::new(ladder.lines(), ladder.rows(), rungs).expect("the same rungs")
}

/// Whether the ladder has a repair, and `bent` rules give another answer.
fn changes(ladder: &Ladder, bent: impl Fn() -> i64) -> bool {
    let answer = ladder.answer();
    answer > 0 && bent() != answer
}

/// Every shortest repair has a rung like this.
fn with_forced_rung(
    rng: &mut Rng,
    request: Request,
    like: fn(&Ladder, Rung) -> bool,
) -> Option<Ladder> {
    grown(rng, request, &|ladder| {
        let without = |chosen: &[Rung], _| !chosen.iter().any(|&rung| like(ladder, rung));
        changes(ladder, || rules::answer_if(ladder, without))
    })
}

/// Every shortest repair breaks this order.
fn with_order_broken(
    rng: &mut Rng,
    request: Request,
    follow: fn(Rung, Rung) -> bool,
) -> Option<Ladder> {
    grown(rng, request, &|ladder| changes(ladder, || rules::answer_in_order(ladder, follow)))
}

/// Only a repair under these rules exists.
fn repairable_only_under(rng: &mut Rng, request: Request, rules: Rules) -> Option<Ladder> {
    grown(rng, request, &|ladder| ladder.answer() < 0 && rules.answer(ladder, |_, _| true) >= 0)
}

fn grown(rng: &mut Rng, request: Request, property: &dyn Fn(&Ladder) -> bool) -> Option<Ladder> {
    let spent = Cell::new(0);
    let holds = |ladder: &Ladder| {
        spent.set(spent.get() + 20 + u64::from(ladder.lines() * ladder.rows()));
        request.accepts(ladder) && property(ladder)
    };
    let size = request.size;
    let padded = Size { rows: size.rows.min(CONTEST.rows), cols: size.cols.min(CONTEST.cols) };
    let attempt = |_| {
        let (rows, cols) = (rng.random_range(1..=10), rng.random_range(2..=6));
        let core = Size { rows: size.rows.min(rows), cols: size.cols.min(cols) };
        let mut ladder = scattered(rng, core, slots(core)).filter(holds)?;
        for _ in 0..100 {
            if (ladder.rows(), ladder.lines()) == (padded.rows, padded.cols) {
                return stretch(rng, &ladder, size, &holds);
            }
            ladder = pad(rng, &ladder, padded).filter(holds).unwrap_or(ladder);
        }
        None
    };
    (0..PATIENCE).take_while(|_| spent.get() < PATIENCE).find_map(attempt)
}

/// Adds an empty line, an empty row, or a row and its undoing: no walk ends anywhere new.
fn pad(rng: &mut Rng, ladder: &Ladder, size: Size) -> Option<Ladder> {
    if ladder.lines() < size.cols {
        return widen(ladder, 1, rng.random());
    }
    let below = rng.random_range(0..=ladder.rows());
    if size.rows - ladder.rows() == 1 || rng.random_ratio(1, 10) {
        return heighten(ladder, 1, below);
    }
    let draws = rng.random_range(size.cols / 2..=2 * size.cols);
    let row = scatter(rng, Size { rows: 1, ..size }, draws.into());
    let twice = [1, 2].map(|step| row.iter().map(move |&rung| Rung { row: below + step, ..rung }));
    let mut rungs = heighten(ladder, 2, below)?.rungs().to_vec();
    rungs.extend(twice.into_iter().flatten());
    rungs.sort_unstable();
    build(Size { rows: ladder.rows() + 2, ..size }, rungs)
}

/// Past the contest's size the property cannot be checked. It need not be: three rungs can use no
/// more than three empty rows together, or three empty lines, so any more are as good as those.
fn stretch(
    rng: &mut Rng,
    ladder: &Ladder,
    size: Size,
    holds: &dyn Fn(&Ladder) -> bool,
) -> Option<Ladder> {
    let (rows, lines) = (size.rows - ladder.rows(), size.cols - ladder.lines());
    let (below, on_left) = (rng.random_range(0..=ladder.rows()), rng.random());
    let by = |rows, lines| widen(&heighten(ladder, rows, below)?, lines, on_left);
    by(rows.min(4), lines.min(4)).filter(holds).and_then(|_| by(rows, lines))
}

/// The ladder with more empty lines on one side.
pub fn widen(ladder: &Ladder, lines: u32, on_left: bool) -> Option<Ladder> {
    let shift = |rung: &Rung| Rung { gap: rung.gap + if on_left { lines } else { 0 }, ..*rung };
    let size = Size { rows: ladder.rows(), cols: ladder.lines() + lines };
    build(size, ladder.rungs().iter().map(shift).collect())
}

fn heighten(ladder: &Ladder, rows: u32, below: u32) -> Option<Ladder> {
    let shift = |rung: &Rung| Rung { row: rung.row + u32::from(rung.row > below) * rows, ..*rung };
    let size = Size { rows: ladder.rows() + rows, cols: ladder.lines() };
    build(size, ladder.rungs().iter().map(shift).collect())
}

/// A staircase in the far corner: no repair, and checks that start on the left fail late. A fifth
/// step, for some seeds, stops programs from skipping three rungs by parity.
fn slow_for_full_search(rng: &mut Rng, Request { size, .. }: Request) -> Option<Ladder> {
    let steps = if size.rows > 4 && size.cols > 5 && rng.random() { 5 } else { 4 };
    let step = |back| {
        Some(Rung { row: size.rows.checked_sub(back)?, gap: size.cols.checked_sub(back + 1)? })
    };
    build(size, (0..steps).rev().map(step).collect::<Option<_>>()?)
}

/// About a fifth of the slots filled, where free slots come in the most separate runs.
fn slow_for_row_skipping(rng: &mut Rng, request: Request) -> Option<Ladder> {
    let draws = (slots(request.size) / 3).min(MAX_SPARSE_DRAWS);
    request.retry(draws, || {
        build(request.size, scatter(rng, request.size, draws)).filter(|made| made.answer() < 0)
    })
}
