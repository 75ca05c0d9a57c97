//! Why a ladder has its answer, in words and a picture.

use std::time::Duration;

use crate::Error;
use crate::ladder::{Ladder, RepairOutcome, Rung, Search, Target};
use crate::tutor::messages::{count, list, text};
use crate::tutor::puzzles::places;
use crate::tutor::report::{Block, Drawing, LadderDrawing, Panel, Picture, Symbol, Walk};
use crate::tutor::watch::Place;

/// The largest ladder that is drawn.
const MAX_LINES: u32 = 30;
const MAX_ROWS: u32 = 100;
const MAX_LISTED: usize = 30;
const MAX_CYCLES: usize = 10;
/// How long an answer of -1 waits to hear what a larger budget would give.
const GLANCE: Duration = Duration::from_secs(1);

pub struct Question<'a> {
    pub ladder: &'a Ladder,
    pub target: Option<&'a Target>,
    pub budget: Option<usize>,
}

/// Wrong walks, each of which ends where the next one should.
struct Chain {
    walks: Vec<u32>,
    /// Whether the last ends where the first should. If not, it ends where no walk has to.
    is_cycle: bool,
}

impl Question<'_> {
    pub fn search(&self) -> Search<'_> {
        let search = self.ladder.search().max_rungs(self.budget);
        self.target.map_or(search, |target| search.target(target))
    }

    /// The outcome and its explanation. The host's `run` stops a search after the time it is given.
    pub fn solve_and_explain(
        &self,
        time_limit: Duration,
        run: impl Fn(Search, Duration) -> Result<RepairOutcome, Error>,
    ) -> Result<(RepairOutcome, Vec<Block>), Error> {
        let outcome = run(self.search(), time_limit)?;
        let uncapped = matches!(outcome, RepairOutcome::OverBudget { .. })
            .then(|| run(self.search().max_rungs(None), GLANCE.min(time_limit)).ok())
            .flatten()
            .filter(|uncapped| uncapped.answer().is_some());
        let blocks = self.explain(&outcome, uncapped.as_ref());
        Ok((outcome, blocks))
    }

    /// Explains `outcome`. If that is over the budget, `uncapped` may say what lies beyond it.
    fn explain(&self, outcome: &RepairOutcome, uncapped: Option<&RepairOutcome>) -> Vec<Block> {
        let chains = self.chains();
        let bound =
            chains.iter().map(|chain| chain.walks.len() - usize::from(chain.is_cycle)).sum();
        let repair =
            outcome.added().or(uncapped.and_then(RepairOutcome::added)).unwrap_or_default();
        let mut blocks = vec![self.picture(repair)];
        let paragraphs = [
            self.target.map(|target| {
                let end = |end: &Option<u32>| end.map_or("_".to_owned(), |line| line.to_string());
                text!("ladder.target", ends = list(target.ends().iter().map(end), ", ", MAX_LISTED))
            }),
            Some(self.tangle(&chains, bound)),
            self.reason(outcome, bound),
            to_add(outcome),
            uncapped.and_then(beyond_the_budget),
        ];
        blocks.extend(paragraphs.into_iter().flatten().map(Block::Text));
        blocks
    }

    /// The picture with its empty rows folded, and the answer without its proof.
    pub fn illustrate(&self, outcome: &RepairOutcome, flagged: &[Place]) -> Vec<Block> {
        let mut picture = self.picture(outcome.added().unwrap_or_default());
        places::flag(&mut picture, flagged);
        if let Block::Picture(picture) = &mut picture {
            picture.fold_empty_rows();
        }
        let words = to_add(outcome).unwrap_or_else(|| self.sentence(outcome));
        vec![picture, Block::Text(words)]
    }

    /// The answer, as one sentence.
    pub fn answer(&self, outcome: &RepairOutcome) -> Block {
        Block::Result {
            text: self.sentence(outcome),
            good: matches!(outcome, RepairOutcome::Solved { .. }),
        }
    }

    fn sentence(&self, outcome: &RepairOutcome) -> String {
        match outcome {
            RepairOutcome::Solved { added } if added.is_empty() => {
                text!("ladder.answer.none_needed")
            }
            RepairOutcome::Solved { added } => {
                text!(
                    "ladder.answer.solved",
                    answer = added.len(),
                    rungs = count("rung", added.len())
                )
            }
            RepairOutcome::OverBudget { .. } if self.budget == Some(0) => {
                text!("ladder.answer.not_as_given")
            }
            RepairOutcome::OverBudget { .. } => {
                text!("ladder.answer.over_budget", rungs = count("rung", self.budget.unwrap_or(0)))
            }
            RepairOutcome::Impossible => text!("ladder.answer.impossible"),
            _ => text!("ladder.answer.undecided"),
        }
    }

    fn wanted(&self, start: u32) -> Option<u32> {
        self.target.map_or(Some(start), |target| target.ends()[start as usize - 1])
    }

    fn chains(&self) -> Vec<Chain> {
        let (ends, starts) = (self.ladder.ends(), 1..=self.ladder.lines());
        let end = |walk: u32| ends[walk as usize - 1];
        let is_wrong = |walk: &u32| self.wanted(*walk).is_some_and(|line| line != end(*walk));
        let mut claimant = vec![None; ends.len() + 1];
        let mut is_taken = vec![false; ends.len() + 1];
        for walk in starts.clone().filter(is_wrong) {
            claimant[self.wanted(walk).unwrap_or(0) as usize] = Some(walk);
            is_taken[end(walk) as usize] = true;
        }
        // An open chain is followed from its head, so heads go first.
        let is_head = |walk: &u32| self.wanted(*walk).is_some_and(|line| !is_taken[line as usize]);
        let firsts = starts.clone().filter(is_head).chain(starts).filter(is_wrong);
        let mut listed = vec![false; ends.len() + 1];
        let chain = |first: u32| {
            let onward = std::iter::successors(Some(first), |&walk| claimant[end(walk) as usize]);
            let fresh = |walk: &u32| !std::mem::replace(&mut listed[*walk as usize], true);
            Chain { walks: onward.take_while(fresh).collect(), is_cycle: !is_head(&first) }
        };
        firsts.map(chain).filter(|chain| !chain.walks.is_empty()).collect()
    }

    /// Which walks are wrong, and the lower bound that follows.
    fn tangle(&self, chains: &[Chain], bound: usize) -> String {
        if chains.is_empty() {
            return text!("ladder.all_right");
        } else if let [Chain { walks, is_cycle: true }] = chains
            && let [first, second] = walks[..]
        {
            return text!("ladder.swapped", first = first, second = second);
        }
        let written = chains.iter().map(|chain| {
            let last = if chain.is_cycle { chain.walks[0].to_string() } else { "_".to_owned() };
            format!("{}→{last}", list(chain.walks.iter(), "→", MAX_CYCLES + 2))
        });
        let cycles = list(written, ", ", MAX_CYCLES);
        let walks = count("walk", chains.iter().map(|chain| chain.walks.len()).sum::<usize>());
        let rungs = count("rung", bound);
        [
            Some(match self.target {
                None => text!("ladder.cycles", walks = walks, cycles = cycles),
                Some(_) => text!("ladder.target_cycles", walks = walks, cycles = cycles),
            }),
            Some(text!("ladder.splits")),
            chains.iter().any(|chain| !chain.is_cycle).then(|| text!("ladder.open_chains")),
            Some(text!("ladder.bound", rungs = rungs)),
        ]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
    }

    /// What the search adds to the cycles' `bound`.
    fn reason(&self, outcome: &RepairOutcome, bound: usize) -> Option<String> {
        let budget = count("rung", self.budget.unwrap_or(0));
        Some(match outcome {
            RepairOutcome::Solved { added } if added.is_empty() => return None,
            RepairOutcome::Solved { added } if added.len() == bound => text!("ladder.meets_bound"),
            RepairOutcome::Solved { added } => {
                text!("ladder.above_bound", rungs = count("rung", added.len()))
            }
            RepairOutcome::OverBudget { .. } if self.budget < Some(bound) => {
                text!("ladder.bound_over_budget", rungs = budget)
            }
            RepairOutcome::OverBudget { .. } | RepairOutcome::Impossible if self.is_full() => {
                text!("ladder.no_slot")
            }
            RepairOutcome::OverBudget { .. } => text!("ladder.search_over_budget", rungs = budget),
            RepairOutcome::Impossible => text!("ladder.impossible"),
            _ => undecided(outcome),
        })
    }

    /// Whether no slot is free. A rung takes up three at most, so only a crowded ladder is searched.
    fn is_full(&self) -> bool {
        let (ladder, gaps) = (self.ladder, self.ladder.lines() - 1);
        if 3 * (ladder.rungs().len() as u64) < u64::from(gaps) * u64::from(ladder.rows()) {
            return false;
        }
        let mut is_taken = vec![false; ladder.rows() as usize * (gaps as usize + 2)];
        for rung in ladder.rungs() {
            let left = (rung.row as usize - 1) * (gaps as usize + 2) + rung.gap as usize - 1;
            is_taken[left..left + 3].fill(true);
        }
        is_taken.chunks(gaps as usize + 2).all(|row| !row[1..=gaps as usize].contains(&false))
    }

    pub(super) fn picture(&self, added: &[Rung]) -> Block {
        let ladder = self.ladder;
        if ladder.lines() > MAX_LINES || ladder.rows() > MAX_ROWS {
            return Block::Text(text!("ladder.too_large", lines = MAX_LINES, rows = MAX_ROWS));
        }
        let before = self.drawing(ladder, &[]);
        let mut legend = vec![(Symbol::GivenRung, text!("legend.given"))];
        let ends = |drawing: &LadderDrawing| -> Vec<usize> {
            drawing.walks.iter().map(|walk| walk.lines[drawing.rows.len()] + 1).collect()
        };
        if before.walks.iter().any(|walk| !walk.ends_right) {
            legend.push((Symbol::WrongEnd, text!("legend.wrong_end")));
        }
        let step = |(walk, end)| text!("ladder.step", walk = walk, end = end);
        let mut steps: Vec<String> = (1..).zip(ends(&before)).map(step).collect();
        let mut panels =
            vec![Panel { caption: text!("ladder.before"), drawing: Drawing::Ladder(before) }];
        if !added.is_empty() {
            let after = self.drawing(&ladder.with_rungs(added).expect("a repair fits"), added);
            let is_allowed = self.budget.is_none_or(|budget| added.len() <= budget);
            let rungs = count("rung", added.len());
            for (step, end) in steps.iter_mut().zip(ends(&after)) {
                *step = match is_allowed {
                    true => text!("ladder.step_after", before = &step, end = end),
                    false => text!(
                        "ladder.step_past_cap",
                        before = &step,
                        rungs = rungs.clone(),
                        end = end
                    ),
                };
            }
            legend.insert(1, (Symbol::AddedRung, text!("legend.added")));
            let caption = if is_allowed {
                text!("ladder.after", rungs = rungs)
            } else {
                text!("ladder.past_cap", rungs = rungs)
            };
            panels.push(Panel { caption, drawing: Drawing::Ladder(after) });
        }
        Block::Picture(Picture { panels, legend, steps })
    }

    pub(super) fn drawing(&self, ladder: &Ladder, added: &[Rung]) -> LadderDrawing {
        let walk = |start: u32| {
            let mut lines = vec![start as usize - 1; ladder.rows() as usize + 1];
            for Rung { row, gap } in ladder.walk(start) {
                let across = 2 * gap as usize - 1 - lines[row as usize];
                lines[row as usize..].fill(across);
            }
            let end = lines[ladder.rows() as usize] as u32 + 1;
            Walk { lines, ends_right: self.wanted(start).is_none_or(|line| line == end) }
        };
        LadderDrawing {
            rows: (0..ladder.rows() as usize).map(Some).collect(),
            walks: (1..=ladder.lines()).map(walk).collect(),
            added: added
                .iter()
                .map(|rung| (rung.row as usize - 1, rung.gap as usize - 1))
                .collect(),
            flagged: Vec::new(),
        }
    }
}

fn to_add(outcome: &RepairOutcome) -> Option<String> {
    outcome
        .added()
        .filter(|added| !added.is_empty())
        .map(|added| text!("ladder.add", rungs = listed(added)))
}

fn listed(rungs: &[Rung]) -> String {
    list(rungs.iter().map(|rung| format!("({},{})", rung.row, rung.gap)), ", ", MAX_LISTED)
}

fn beyond_the_budget(outcome: &RepairOutcome) -> Option<String> {
    match outcome {
        RepairOutcome::Solved { added } => Some(text!(
            "ladder.true_minimum",
            count = count("rung", added.len()),
            rungs = listed(added)
        )),
        RepairOutcome::Impossible => Some(text!("ladder.never")),
        _ => None,
    }
}

/// What is known when a search stops early.
pub fn undecided(outcome: &RepairOutcome) -> String {
    let least = count("rung", outcome.lower_bound().unwrap_or(0));
    match outcome.added() {
        Some(best) => {
            text!("ladder.undecided_best", least = least, best = count("rung", best.len()))
        }
        None => text!("ladder.undecided_none", least = least),
    }
}
