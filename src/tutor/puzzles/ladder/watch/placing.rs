//! The loops and the numbers with which a program chooses a slot.

use super::holdings::Holding;
use crate::tutor::watch::{Number, Place, Traced};

/// A helper may do the placing for the function that chooses.
const HELPERS_DEEP: usize = 3;

/// A number that is a rung's row or gap, less this much, whenever one is placed.
#[derive(Clone)]
pub struct Coordinate(Number, i64);

type Order = fn(Place) -> (i64, i64);
const ORDERS: [Order; 2] = [|it| (it.row, it.col), |it| (it.col, it.row)];

#[derive(Clone, Default)]
pub struct Placing {
    /// The function that chooses, which is `Some(None)` for the source itself.
    pub function: Option<Option<usize>>,
    /// The first statement there that places a rung.
    pub site: Option<usize>,
    pub rows: Vec<Coordinate>,
    pub gaps: Vec<Coordinate>,
    /// The order in which it goes through the slots, if that is one of the usual ones.
    pub order: Option<Order>,
}

/// The statement that placed the newest rung, or that called a helper to.
pub fn chooser(run: &Traced, holding: &Holding) -> usize {
    let depth = if run.is_recursive(holding.author) { 1 } else { HELPERS_DEEP };
    let mut callers = run.outward(holding.author).take(depth);
    callers.find(|&step| run.site(step).in_loop.is_some()).unwrap_or(holding.author)
}

impl Coordinate {
    pub fn at(&self, run: &Traced, step: usize) -> Option<i64> {
        self.0.at(run, step)?.checked_add(self.1)
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }
}

impl Placing {
    pub fn recognise(run: &Traced, holdings: &[Holding]) -> Placing {
        let placed = holdings.iter().filter_map(|it| Some((chooser(run, it), it.newest?)));
        let mut placed: Vec<(usize, Place)> = placed.collect();
        let Some(&(first, _)) = placed.first() else { return Placing::default() };
        placed.retain(|&(step, _)| run.site_number(step) == run.site_number(first));

        let following = |part: fn(Place) -> i64| {
            let fitted = Number::named_at(run, first).into_iter().filter_map(|number| {
                let offset = part(placed[0].1).checked_sub(number.at(run, first)?)?;
                Some(Coordinate(number, offset)).filter(|_| offset.abs() <= 1)
            });
            let follows = |it: &Coordinate| {
                placed.iter().all(|&(step, rung)| it.at(run, step) == Some(part(rung)))
            };
            fitted.filter(follows).collect()
        };
        let mut firsts: Vec<Place> = Vec::new();
        for holding in holdings {
            if let [rung] = holding.rungs[..]
                && !firsts.contains(&rung)
            {
                firsts.push(rung);
            }
        }
        Placing {
            order: ORDERS
                .into_iter()
                .find(|order| firsts.len() > 2 && firsts.iter().copied().is_sorted_by_key(order)),
            function: Some(run.function(first)),
            site: Some(run.site_number(first)),
            rows: following(|rung| rung.row),
            gaps: following(|rung| rung.col),
        }
    }

    /// The slot that the program is thinking of at this step.
    pub fn slot(&self, run: &Traced, step: usize) -> Option<Place> {
        Some(Place {
            row: self.rows.first()?.at(run, step)?,
            col: self.gaps.first()?.at(run, step)?,
        })
    }
}
