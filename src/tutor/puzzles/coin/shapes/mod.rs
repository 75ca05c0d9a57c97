//! Boards made to order. Random boards end or loop within a few moves, so nearly every shape starts
//! from a path that is built to be a long game.

mod path;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::graph::Graph;
use crate::coin::Board;
use crate::coin::model::CONTEST_SIDE;
use crate::tutor::puzzles::{Puzzle, Request, Rng, Shape, Size, attempts};
use path::{Path, Shortcuts, Step};

const CONTEST: Size = Size { rows: *CONTEST_SIDE.end(), cols: *CONTEST_SIDE.end() };
/// Annealing steps a cell: enough for a fair game, and for about the longest that can be had.
const BRISK: u64 = 1;
const PATIENT: u64 = 1500;
/// Paths keep to a corner of this many cells, or of more if the answer asked for needs them.
const CORNER: std::ops::RangeInclusive<u64> = 2500..=1_000_000;

const fn shape(name: &'static str, make: fn(&mut Rng, Request) -> Option<Board>) -> Shape<Board> {
    Shape { name, default_size: CONTEST, make }
}

pub const ALL: &[Shape<Board>] = &[
    shape("random", |rng, request| match request.answer {
        Some(3..) => game(rng, request),
        _ => request
            .retry(request.size.area(), || random(rng, request.size))
            .or_else(|| game(rng, request)),
    }),
    shape("game", game),
    Shape { default_size: Size { rows: 1, ..CONTEST }, ..shape("thin", game) },
    Shape { default_size: Size { cols: 7, ..CONTEST }, ..shape("tall", game) },
    shape("diamond", |rng, request| {
        along(rng, request, Shortcuts::Allowed, |path| has_shortcut(path))
    }),
    shape("digits", |rng, request| {
        along(rng, request, Shortcuts::Forbidden, |path| {
            (1..=9).all(|digit| path.windows(2).any(|pair| pair[0].digit == digit))
        })
    }),
    shape("directions", |rng, request| {
        along(rng, request, Shortcuts::Forbidden, |path| {
            let way =
                |pair: &[Step]| (pair[0].row.cmp(&pair[1].row), pair[0].col.cmp(&pair[1].col));
            path.windows(2).map(way).collect::<std::collections::HashSet<_>>().len() == 4
        })
    }),
    shape("last-row", |rng, request| corridor(rng, request, true)),
    shape("last-col", |rng, request| corridor(rng, request, false)),
    shape("unreachable-loop", |rng, request| {
        request.retry(annealing_work(request) + request.size.area(), || {
            let mut path = anneal(rng, request, Shortcuts::Allowed, BRISK);
            // A whole path jumps to nearly every cell, which leaves the loop no room.
            if request.answer.is_none() {
                path.truncate(path.len().div_ceil(3));
            }
            let board = cluttered(rng, request.size, &path, 100)?;
            board.longest_games().contains(&None).then_some(board)
        })
    }),
    shape("start-loop", |rng, request| {
        along(rng, request, Shortcuts::Allowed, |path| close(path, 0))
    }),
    shape("long-loop", |rng, request| {
        along(rng, request, Shortcuts::Forbidden, |path| {
            let early = path.len() / 4;
            close(path, early)
        })
    }),
    shape("lattice", |_, Request { size, .. }| {
        let row =
            |row: u32| (row..row + size.cols).map(|sum| [1, 2, Board::HOLE][sum as usize % 3]);
        Board::new(size.rows, size.cols, (0..size.rows).flat_map(row).collect::<Vec<_>>()).ok()
    }),
    shape("long", |rng, request| longest(rng, request, Shortcuts::Allowed)),
    shape("chain", |rng, request| longest(rng, request, Shortcuts::Forbidden)),
];

pub fn sample(rng: &mut Rng, small: bool) -> Option<Board> {
    let side = if small { 8 } else { *[4, 6, 10, 10, 20, CONTEST.rows].choose(rng)? };
    let rows = rng.random_range(1..=side);
    let size = Size { rows, cols: rng.random_range(1..=if small { 16 / rows } else { side }) };
    let request = Request { size, answer: None };
    if size.area() <= 16 && rng.random() {
        return knotted(rng, size);
    }
    if rng.random_ratio(1, 5) {
        return random(rng, size);
    }
    // One changed cell turns a long game into a near miss: a loop, a shortcut, a dead end.
    let mut cells = game(rng, request)?.cells().to_vec();
    for _ in 0..rng.random_range(0..3) {
        let index = rng.random_range(0..cells.len());
        cells[index] = rng.random_range(0..=largest_digit(size));
    }
    Board::new(size.rows, size.cols, cells).ok()
}

/// A board on which routes meet, or close a loop, only once or twice. A search that marks or
/// remembers cells wrongly has then no other way to the right answer.
fn knotted(rng: &mut Rng, size: Size) -> Option<Board> {
    let is_endless: bool = rng.random();
    let is_knotted = |board: &Board| {
        let graph = Graph::of(board);
        (1..=2).contains(&graph.spare_jumps())
            && graph.reachable().len() > 2
            && (board.answer() < 0) == is_endless
    };
    (0..200).filter_map(|_| random(rng, size)).find(is_knotted)
}

/// All larger digits just leave the board.
fn largest_digit(size: Size) -> u8 {
    size.rows.max(size.cols).min(9) as u8
}

fn random(rng: &mut Rng, size: Size) -> Option<Board> {
    let holes = rng.random_range(0..80);
    let mut cell = |index| match index > 0 && rng.random_ratio(holes, 100) {
        true => Board::HOLE,
        false => rng.random_range(1..=largest_digit(size)),
    };
    Board::new(size.rows, size.cols, (0..size.area()).map(&mut cell).collect::<Vec<_>>()).ok()
}

fn corner(request: Request) -> Size {
    let wanted = request.answer.map_or(0, |answer| answer.max(0) as u64).saturating_mul(4);
    let area = wanted.clamp(*CORNER.start(), *CORNER.end()) as u32;
    let rows = request.size.rows.min(area.isqrt().max(area / request.size.cols));
    Size { rows, cols: request.size.cols.min(area / rows) }
}

fn anneal(rng: &mut Rng, request: Request, shortcuts: Shortcuts, effort: u64) -> Vec<Step> {
    let size = corner(request);
    let enough = request.answer.filter(|&answer| answer > 0).map_or(usize::MAX, |n| n as usize);
    Path::anneal(rng, size, shortcuts, (effort * size.area()).min(PATIENT * CONTEST.area()), enough)
}

fn annealing_work(request: Request) -> u64 {
    let enough = request.answer.filter(|&answer| answer > 0).map_or(u64::MAX, |n| n as u64);
    400 * corner(request).area().min(enough)
}

fn longest(rng: &mut Rng, request: Request, shortcuts: Shortcuts) -> Option<Board> {
    if request.answer.is_some_and(|answer| !(1..=corner(request).area() as i64).contains(&answer)) {
        return None;
    }
    let path = anneal(rng, request, shortcuts, PATIENT);
    cluttered(rng, request.size, &path, 0)
}

/// A game of some length among cells that it cannot reach.
fn game(rng: &mut Rng, request: Request) -> Option<Board> {
    let path = match request.answer {
        None => anneal(rng, request, Shortcuts::Allowed, BRISK),
        Some(..=0) => {
            return along(rng, request, Shortcuts::Allowed, |path| close(path, usize::MAX));
        }
        Some(answer) if answer as u64 > corner(request).area() => return None,
        Some(_) => anneal(rng, request, Shortcuts::Allowed, PATIENT),
    };
    let clutter = rng.random_range(0..=100);
    cluttered(rng, request.size, &path, clutter)
}

/// A board whose game follows a path that `approve` likes, or has changed to its liking.
fn along(
    rng: &mut Rng,
    request: Request,
    shortcuts: Shortcuts,
    approve: fn(&mut Vec<Step>) -> bool,
) -> Option<Board> {
    let effort = if request.answer > Some(0) { 10 * BRISK } else { BRISK };
    let path = attempts(annealing_work(request)).find_map(|_| {
        let mut path = anneal(rng, request, shortcuts, effort);
        let is_long_enough = request.answer.is_none_or(|answer| answer <= path.len() as i64);
        (is_long_enough && approve(&mut path)).then_some(path)
    })?;
    cluttered(rng, request.size, &path, 0)
}

fn has_shortcut(path: &[Step]) -> bool {
    path.iter().enumerate().any(|(at, from)| {
        path.iter().skip(at + 2).take(50).any(|to| from.distance(to) == Some(from.digit))
    })
}

/// Cuts the path short, at most by half, so that its last jump goes back to one of the cells up to
/// `latest`, and to no other.
fn close(path: &mut Vec<Step>, latest: usize) -> bool {
    for last in (path.len() / 2..path.len()).rev() {
        for digit in 1..=9 {
            let mut hits = (0..last).filter(|&to| path[last].distance(&path[to]) == Some(digit));
            if hits.next().is_some_and(|to| to <= latest) && hits.next().is_none() {
                path[last].digit = digit;
                path.truncate(last + 1);
                return true;
            }
        }
    }
    false
}

/// A chain along the first column and the last row, or along the first row and the last column.
fn corridor(rng: &mut Rng, request: Request, down_first: bool) -> Option<Board> {
    let (rows, cols) = (request.size.rows as usize, request.size.cols as usize);
    let legs = if down_first { [(rows, 1, 0), (cols, 0, 1)] } else { [(cols, 0, 1), (rows, 1, 0)] };
    request.retry(request.size.area(), || {
        let mut path = vec![Step { row: 0, col: 0, digit: 9 }];
        for (length, down, right) in legs {
            let mut left = length - 1;
            while left > 0 {
                let mut digits: Vec<u8> = (1..=left.min(9) as u8).collect();
                digits.shuffle(rng);
                // Two equal jumps in a line would be a loop, so none may be left to make.
                let dead_end = |digit: u8| usize::from(2 * digit) == left && left <= 4;
                let digit = digits.into_iter().find(|&d| leads_on(&path, d) && !dead_end(d))?;
                let from = path.last_mut()?;
                from.digit = digit;
                let (by, Step { row, col, .. }) = (usize::from(digit), *from);
                path.push(Step { row: row + down * by, col: col + right * by, digit });
                left -= by;
            }
        }
        let digit = (1..=9).find(|&digit| leads_on(&path, digit))?;
        path.last_mut()?.digit = digit;
        cluttered(rng, request.size, &path, 30)
    })
}

/// Whether the last cell can hold `digit` without jumping back. Only nearby cells are in reach.
fn leads_on(path: &[Step], digit: u8) -> bool {
    let mut latest = path.iter().rev().take(10);
    latest.next().is_some_and(|last| latest.all(|to| last.distance(to) != Some(digit)))
}

/// The path on a board. Of the cells that it cannot jump to, `percent` get a digit too.
fn cluttered(rng: &mut Rng, size: Size, path: &[Step], percent: u32) -> Option<Board> {
    let (rows, cols) = (size.rows as usize, size.cols as usize);
    let mut cells = vec![Board::HOLE; rows * cols];
    if percent > 0 {
        for cell in &mut cells {
            *cell = rng.random_range(1..=largest_digit(size))
                * u8::from(rng.random_ratio(percent, 100));
        }
        for &Step { row, col, digit } in path {
            let far = usize::from(digit);
            let (up, left) = (row.wrapping_sub(far), col.wrapping_sub(far));
            for (row, col) in [(up, col), (row + far, col), (row, left), (row, col + far)] {
                if row < rows && col < cols {
                    cells[row * cols + col] = Board::HOLE;
                }
            }
        }
    }
    path.iter().for_each(|step| cells[step.row * cols + step.col] = step.digit);
    Board::new(size.rows, size.cols, cells).ok()
}
