//! Every named mistake, from the hunt to its name. The programs here are written as learners write
//! them, and share no code with the models that name them.

use std::collections::BTreeSet;
use std::time::Duration;

use super::fake::*;
use crate::coin::Board;
use crate::ladder::Ladder;
use crate::tutor::judge::{Built, Hint, Host, Limits, Run};
use crate::tutor::languages::c;
use crate::tutor::puzzles::Puzzle;

/// Why a program ended without returning its answer.
enum Stop {
    OutOfTime,
    Crash(&'static str),
    Loop,
}

/// Counts steps in place of time.
struct Meter {
    steps: u64,
    most: u64,
    nanos_a_step: u64,
}

impl Meter {
    fn new(limits: Limits, nanos_a_step: u64) -> Meter {
        Meter { steps: 0, most: limits.cpu.as_nanos() as u64 / nanos_a_step, nanos_a_step }
    }

    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        if self.steps > self.most { Err(Stop::OutOfTime) } else { Ok(()) }
    }

    fn run(&self, before: &str, answer: Result<i64, Stop>) -> Run {
        let run = match answer {
            Ok(answer) => prints(format!("{before}{answer}")),
            Err(Stop::Loop | Stop::OutOfTime) => prints(-1),
            Err(Stop::Crash(words)) => crashes(words),
        };
        Run { cpu: Duration::from_nanos(1000 + self.steps * self.nanos_a_step), ..run }
    }
}

struct Backtracker {
    fault: &'static str,
    lines: usize,
    rungs: Vec<[bool; 13]>,
    meter: Meter,
}

impl Backtracker {
    fn wrong_walks(&mut self, enough: usize) -> Result<usize, Stop> {
        let mut wrong = 0;
        for start in 1..=self.lines {
            self.meter.spend(self.rungs.len())?;
            let end = self.rungs.iter().fold(start, |line, row| {
                if row[line] { line + 1 } else { line - usize::from(row[line - 1]) }
            });
            wrong += usize::from(end != start);
            if wrong > enough {
                break;
            }
        }
        Ok(wrong)
    }

    fn repair(
        &mut self,
        left: usize,
        (first_row, first_gap): (usize, usize),
    ) -> Result<bool, Stop> {
        let prunes = !matches!(self.fault, "full-search" | "no-early-stop");
        let allowed = 2 * left + if self.fault == "any-line-check" { self.lines - 1 } else { 0 };
        let is_odd = |&gap: &usize| self.rungs.iter().filter(|row| row[gap]).count() % 2 == 1;
        let gives_up = self.fault == "gap-parity" && (1..self.lines).filter(is_odd).count() > left;
        if gives_up || (prunes || left == 0) && self.wrong_walks(allowed)? > allowed {
            return Ok(false);
        } else if left == 0 {
            return Ok(true);
        }
        for row in first_row..self.rungs.len() {
            let from =
                if row == first_row || self.fault == "scan-not-reset" { first_gap } else { 1 };
            for gap in from..self.lines + usize::from(self.fault == "gap-past-last-line") {
                if !self.rungs[row][gap - 1..=gap + 1].contains(&true) {
                    self.rungs[row][gap] = true;
                    let repaired = self.repair(left - 1, (row, gap))?;
                    self.rungs[row][gap] = false;
                    if repaired {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    fn answer(&mut self) -> Result<i64, Stop> {
        if self.fault == "array-too-small" && self.rungs.len() > 11 {
            return Err(Stop::Crash("index out of range"));
        }
        let first_gap = 1 + usize::from(self.fault == "first-slot-skipped");
        for count in 0..=3 {
            if self.repair(count, (0, first_gap))? {
                if self.fault == "no-early-stop" {
                    // It goes on to look at every choice of three.
                    let free = self
                        .rungs
                        .iter()
                        .flat_map(|row| row[..=self.lines].windows(3))
                        .filter(|near| !near.contains(&true))
                        .count();
                    self.meter.spend(free.pow(3) / 6 * self.rungs.len())?;
                }
                return Ok(count as i64);
            }
        }
        Ok(-1)
    }
}

fn ladder_program(fault: &'static str) -> Program {
    program(move |ladder: &Ladder, limits| {
        let mut rungs = vec![[false; 13]; ladder.rows() as usize];
        ladder
            .rungs()
            .iter()
            .for_each(|rung| rungs[rung.row as usize - 1][rung.gap as usize] = true);
        let nanos = if matches!(fault, "full-search" | "no-early-stop") { 40 } else { 1 };
        let mut program = Backtracker {
            fault,
            lines: ladder.lines() as usize,
            rungs,
            meter: Meter::new(limits, nanos),
        };
        let answer = program.answer();
        program.meter.run(if fault == "debug-output" { "answer: " } else { "" }, answer)
    })
}

struct Player<'a> {
    fault: &'static str,
    board: &'a Board,
    directions: [(i64, i64); 4],
    on_path: Vec<bool>,
    /// The most moves from each cell, or the deepest arrival at it.
    table: Vec<i64>,
    printed: String,
    meter: Meter,
}

impl Player<'_> {
    fn jumps(&self, cell: usize) -> [Option<usize>; 4] {
        let (rows, cols, far) = (
            i64::from(self.board.rows()),
            i64::from(self.board.cols()),
            i64::from(self.board.cells()[cell]),
        );
        self.directions.map(|(down, across)| {
            let (row, col) = (cell as i64 / cols + down * far, cell as i64 % cols + across * far);
            let is_inside = (0..rows).contains(&row) && (0..cols).contains(&col);
            is_inside
                .then(|| (row * cols + col) as usize)
                .filter(|&to| self.board.cells()[to] != Board::HOLE)
        })
    }

    fn memoised(&mut self, cell: usize, depth: usize) -> Result<i64, Stop> {
        self.meter.spend(1)?;
        if self.fault == "recursion-limit" && depth > 995 {
            return Err(Stop::Crash("RecursionError: maximum recursion depth exceeded"));
        } else if self.table[cell] > 0 && self.fault != "no-memo" {
            return Ok(self.table[cell]);
        }
        self.table[cell] = 1;
        for next in self.jumps(cell).into_iter().flatten() {
            match std::mem::replace(&mut self.on_path[next], true) {
                true if self.fault == "goes-on-after-loop" => self.printed += "-1\n",
                true => return Err(Stop::Loop),
                false => {
                    self.table[cell] = self.table[cell].max(1 + self.memoised(next, depth + 1)?);
                    self.on_path[next] = self.fault == "diamond-as-loop";
                }
            }
        }
        Ok(self.table[cell])
    }

    fn by_arrivals(&mut self, cell: usize, depth: i64) -> Result<i64, Stop> {
        self.meter.spend(1)?;
        let mut longest = depth;
        self.table[cell] = depth;
        for next in self.jumps(cell).into_iter().flatten() {
            if self.on_path[next] {
                return Err(Stop::Loop);
            } else if self.table[next] == 0
                || self.table[next] < depth + i64::from(self.fault != "longer-route-skipped")
            {
                self.on_path[next] = true;
                longest = longest.max(self.by_arrivals(next, depth + 1)?);
                self.on_path[next] = false;
            }
        }
        Ok(longest)
    }
}

fn coin_program(fault: &'static str, directions: [(i64, i64); 4], cap: i64) -> Program {
    program(move |board: &Board, limits| {
        let (on_path, table) = (vec![false; board.cells().len()], vec![0; board.cells().len()]);
        let mut player = Player {
            fault,
            board,
            directions,
            on_path,
            table,
            printed: String::new(),
            meter: Meter::new(limits, 2000),
        };
        player.on_path[0] = fault != "loop-through-start";
        let answer = match fault {
            "longer-route-skipped" | "revisit-slow" => player.by_arrivals(0, 1),
            _ => player.memoised(0, 1).map(|moves| if moves > cap { -1 } else { moves }),
        };
        player.meter.run(if fault == "debug-output" { "start\n" } else { &player.printed }, answer)
    })
}

const CLOCKWISE: [(i64, i64); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn ids<P: Puzzle>() -> BTreeSet<&'static str> {
    P::MISTAKES.iter().map(|mistake| mistake.id).filter(|&id| id != "missing-return").collect()
}

#[test]
fn each_ladder_mistake_is_named() {
    assert!(Fake::default().judge_ready::<Ladder>(ladder_program("none")).failure().is_none());
    for id in ids::<Ladder>() {
        assert_eq!(Fake::default().judge_ready::<Ladder>(ladder_program(id)).mistake(), Some(id));
    }
}

#[test]
fn each_coin_mistake_is_named() {
    assert!(
        Fake::default()
            .judge_ready::<Board>(coin_program("none", CLOCKWISE, i64::MAX))
            .failure()
            .is_none()
    );
    for id in ids::<Board>() {
        let caps: &[i64] =
            if id == "move-cap" { &[10, 50, 100, 500, 1000, 1500] } else { &[i64::MAX] };
        for &cap in caps {
            assert_eq!(
                Fake::default().judge_ready::<Board>(coin_program(id, CLOCKWISE, cap)).mistake(),
                Some(id),
                "cap {cap}"
            );
        }
    }
}

#[test]
fn the_suite_catches_a_faulty_search_in_any_order_of_directions() {
    for order in 0..24 {
        let mut left = CLOCKWISE.to_vec();
        let directions =
            [order % 4, order / 4 % 3, order / 12, 0].map(|choice| left.remove(choice));
        for id in ["diamond-as-loop", "longer-route-skipped", "loop-through-start"] {
            let judgement =
                Fake::default().judge_ready::<Board>(coin_program(id, directions, i64::MAX));
            assert_eq!(judgement.mistake(), Some(id), "{directions:?}");
        }
    }
}

#[test]
fn a_missing_return_is_named_only_with_the_compilers_warning() {
    for (log, named) in [
        ("main.cpp:3:1: warning: no return statement [-Wreturn-type]", Some("missing-return")),
        ("", None),
    ] {
        let host = Fake::compiling(move |_| Built {
            log: log.to_owned(),
            ..built(program(|_: &Ladder, _| crashes("")))
        });
        assert_eq!(host.judge_source::<Ladder>(&c::CPP, "", Hint::None).mistake(), named);
    }
}

#[test]
fn extra_output_is_named_beside_a_second_fault() {
    let noisy_and_wrong =
        program(|ladder: &Ladder, _| prints(format!("0 0 0\n{}", ladder.answer().min(1))));
    assert_eq!(
        Fake::default().judge_ready::<Ladder>(noisy_and_wrong).mistake(),
        Some("debug-output")
    );
}

#[test]
fn a_wrong_program_that_is_slow_too_is_not_probed_for_long() {
    let host = Fake::default();
    let judgement = host.judge_ready::<Ladder>(program(|ladder: &Ladder, _| {
        taking(if ladder.cost() > 10 { 9000 } else { 1 }, prints("None"))
    }));
    assert_eq!((&*judgement.failure().unwrap().got, judgement.mistake()), ("None", None));
    assert!(host.now() < Duration::from_secs(2), "{:?}", host.now());
}

#[test]
fn a_recursion_limit_is_shown_on_a_long_finite_game() {
    let judgement =
        Fake::default().judge_ready::<Board>(coin_program("recursion-limit", CLOCKWISE, i64::MAX));
    assert!(judgement.failure().unwrap().case.answer > 1000);
}
