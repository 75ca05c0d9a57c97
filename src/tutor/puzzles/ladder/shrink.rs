//! Ways to cut a ladder down.

use std::ops::Range;

use crate::ladder::{Ladder, Rung};
use crate::tutor::puzzles::runs;

pub fn smaller(ladder: &Ladder) -> Vec<Ladder> {
    let (lines, rows, rungs) = (ladder.lines(), ladder.rows(), ladder.rungs());
    let keep = |kept: &dyn Fn(u32) -> bool| {
        let rungs = (1..).zip(rungs).filter(|&(order, _)| kept(order)).map(|(_, &rung)| rung);
        Ladder::new(lines, rows, rungs.collect::<Vec<_>>()).ok()
    };
    let mut sorted = rungs.to_vec();
    sorted.sort_unstable();

    let mut cuts = vec![Ladder::new(lines, rows, sorted).ok()];
    cuts.extend(runs(rows).map(|run| without_rows(ladder, run)));
    cuts.extend(runs(lines).map(|run| without_lines(ladder, run)));
    cuts.extend((1..=lines).map(|start| without_walk(ladder, start)));
    cuts.extend((2..=rows).map(|row| with_row_lifted(ladder, row)));
    cuts.extend(runs(rungs.len() as u32).map(|run| keep(&|order| !run.contains(&order))));
    // One rung less flips the answer's parity, so rungs that undo each other must go together.
    for (first, a) in (1..).zip(rungs) {
        let related = |b: &Rung| a.gap == b.gap && a.row.abs_diff(b.row) <= 6 || rungs.len() <= 16;
        let seconds = (1..).zip(rungs).skip(first as usize).filter(|(_, b)| related(b));
        cuts.extend(seconds.map(|(second, _)| keep(&|order| order != first && order != second)));
    }
    cuts.into_iter().flatten().filter(|cut| cut.check_contest_limits().is_ok()).collect()
}

/// The ladder of this size with each rung moved or dropped, if that is legal.
fn remade(of: &Ladder, lines: u32, rows: u32, to: impl Fn(Rung) -> Option<Rung>) -> Option<Ladder> {
    Ladder::new(lines, rows, of.rungs().iter().copied().filter_map(to).collect::<Vec<_>>()).ok()
}

/// Where `position` is once `run` is gone.
fn closed_up(position: u32, run: &Range<u32>) -> Option<u32> {
    (!run.contains(&position))
        .then(|| position - u32::from(position > run.start) * run.len() as u32)
}

fn without_rows(ladder: &Ladder, run: Range<u32>) -> Option<Ladder> {
    remade(ladder, ladder.lines(), ladder.rows() - run.len() as u32, |rung| {
        Some(Rung { row: closed_up(rung.row, &run)?, ..rung })
    })
}

fn without_lines(ladder: &Ladder, run: Range<u32>) -> Option<Ladder> {
    remade(ladder, ladder.lines() - run.len() as u32, ladder.rows(), |rung| {
        closed_up(rung.gap + 1, &run)?;
        Some(Rung { gap: closed_up(rung.gap, &run)?, ..rung })
    })
}

/// Pulls one walk out like a thread, which leaves the others crossing as they did.
fn without_walk(ladder: &Ladder, start: u32) -> Option<Ladder> {
    let crossed = ladder.walk(start);
    remade(ladder, ladder.lines() - 1, ladder.rows(), |rung| {
        let above = crossed.iter().take_while(|crossed| crossed.row < rung.row);
        let line = above.fold(start, |line, crossed| 2 * crossed.gap + 1 - line);
        let gap = rung.gap - u32::from(rung.gap > line);
        (!crossed.contains(&rung)).then_some(Rung { gap, ..rung })
    })
}

/// Merges a row into the one above it.
fn with_row_lifted(ladder: &Ladder, row: u32) -> Option<Ladder> {
    remade(ladder, ladder.lines(), ladder.rows() - 1, |rung| {
        Some(Rung { row: rung.row - u32::from(rung.row >= row), ..rung })
    })
}
