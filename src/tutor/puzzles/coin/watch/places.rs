//! Which of a program's numbers are the coin's place. They are known by following a game.

use std::collections::{BTreeMap, BTreeSet};

use super::truth::{self, START};
use crate::coin::Board;
use crate::tutor::watch::{Event, Number, Place, Traced};

/// A row and a column, as the program counts them.
#[derive(Clone, PartialEq)]
pub struct Pair {
    pub row: Number,
    pub col: Number,
    /// What it adds to them to count from 1.
    offset: i64,
}

pub struct Coin {
    /// Of each function's pairs, the first is where the coin stands, and the others where it may go.
    pairs: Vec<Pair>,
}

impl Pair {
    pub fn at(&self, run: &Traced, step: usize) -> Option<Place> {
        let (row, col) = (self.row.at(run, step)?, self.col.at(run, step)?);
        Some(Place { row: row.checked_add(self.offset)?, col: col.checked_add(self.offset)? })
    }

    /// Between the statements that set its two halves, a pair is no place at all.
    fn is_used_at(&self, run: &Traced, step: usize) -> bool {
        let site = run.site(step);
        let (row, col) = (&self.row.name, &self.col.name);
        match run.event(step) {
            Event::Call(_) => site.names(row) && site.names(col),
            Event::Return(_) => false,
            _ => site.reads(row) && site.reads(col),
        }
    }
}

impl Coin {
    /// From a run on a board that has only one game.
    pub fn recognise(run: &Traced, board: &Board) -> Option<Coin> {
        let game = truth::best_game(board);
        let on_the_way =
            |places: &BTreeSet<Place>| game[1..].iter().filter(|it| places.contains(it)).count();
        let mut found = plausible_pairs(run, board);
        // Other numbers may match a part of the game by chance, but not all that the program plays.
        let furthest = found.iter().map(|(_, places)| on_the_way(places)).max()?.max(2);
        found.retain(|(_, places)| on_the_way(places) == furthest);
        Coin::of(run, found)
    }

    /// For a program that gets nowhere on such a board: those that it uses as `table[row][col]`.
    pub fn by_subscripts(run: &Traced, board: &Board) -> Option<Coin> {
        let mut found = plausible_pairs(run, board);
        found.retain(|(pair, _)| run.has_text(&format!("[{}][{}]", pair.row.name, pair.col.name)));
        Coin::of(run, found)
    }

    /// The row of one pair and the column of another also make plausible places, so each number
    /// goes to one pair only: to the parameters, or else to the pair that wanders least.
    fn of(run: &Traced, mut found: Vec<(Pair, BTreeSet<Place>)>) -> Option<Coin> {
        let is_passed = |pair: &Pair| {
            let mut calls = run.steps().filter(|&step| run.is_call(step));
            calls.any(|call| pair.is_used_at(run, call) && pair.at(run, call).is_some())
        };
        found.sort_by_cached_key(|(pair, places)| {
            (!is_passed(pair), !places.contains(&START), places.len())
        });
        let mut pairs: Vec<Pair> = Vec::new();
        for (pair, _) in found {
            let is_taken =
                |number: &Number| pairs.iter().any(|it| it.row == *number || it.col == *number);
            if !is_taken(&pair.row) && !is_taken(&pair.col) {
                pairs.push(pair);
            }
        }
        (!pairs.is_empty()).then_some(Coin { pairs })
    }

    fn pairs_at(&self, run: &Traced, step: usize) -> impl Iterator<Item = &Pair> {
        let function = run.function(step);
        self.pairs.iter().filter(move |pair| pair.row.function == function)
    }

    /// Where the coin stands in this step's own call.
    pub fn standing(&self, run: &Traced, step: usize) -> Option<Place> {
        self.pairs_at(run, step).next()?.at(run, step)
    }

    /// The place that this step is working with, by which pair, and whether the coin stands there.
    pub fn looked_at(&self, run: &Traced, step: usize) -> Option<(Place, &Pair, bool)> {
        let standing = self.standing(run, step);
        let tests = |pair: &Pair| {
            run.is_branch(step)
                && [&pair.row, &pair.col].iter().any(|it| run.site(step).reads(&it.name))
        };
        let used =
            self.pairs_at(run, step).filter(|pair| pair.is_used_at(run, step) || tests(pair));
        let places =
            used.filter_map(|pair| pair.at(run, step).map(|it| (it, pair, Some(it) == standing)));
        places.min_by_key(|&(_, _, is_standing)| is_standing)
    }
}

/// Those that are nearly always on the board's one game, or one jump from it.
fn plausible_pairs(run: &Traced, board: &Board) -> Vec<(Pair, BTreeSet<Place>)> {
    let game = truth::best_game(board);
    let mut plausible: BTreeSet<Place> = game.iter().copied().collect();
    plausible.extend(game.iter().flat_map(|&cell| truth::targets(board, cell)));
    let mut pairs = pairs_in_use(run);
    pairs.retain(|(_, places)| 4 * places.difference(&plausible).count() <= places.len());
    pairs
}

/// Every two numbers that some statement uses together, with the places that they would make.
fn pairs_in_use(run: &Traced) -> Vec<(Pair, BTreeSet<Place>)> {
    let mut seen: BTreeMap<(Number, Number, i64), BTreeSet<Place>> = BTreeMap::new();
    for step in run.steps() {
        let numbers = Number::named_at(run, step);
        for (row, col) in numbers.iter().flat_map(|row| numbers.iter().map(move |col| (row, col))) {
            for offset in [0, 1] {
                let pair = Pair { row: row.clone(), col: col.clone(), offset };
                if row != col && pair.is_used_at(run, step) {
                    let place = pair.at(run, step);
                    seen.entry((pair.row, pair.col, offset)).or_default().extend(place);
                }
            }
        }
    }
    seen.into_iter()
        .map(|((row, col, offset), places)| (Pair { row, col, offset }, places))
        .collect()
}
