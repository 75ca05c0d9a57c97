//! `solve`: the answer, or JSON with its witness.

use std::path::Path;

use ladderhop::coin::{self, Board, Move};
use ladderhop::ladder::{self, Ladder};
use ladderhop::tutor::messages::{message, text};
use ladderhop::tutor::puzzles::Puzzle;
use ladderhop::tutor::puzzles::ladder::explain::{Question, undecided};
use ladderhop::tutor::render::harmless;
use ladderhop::{Error, Fault};
use serde_json::{Value, json};

use super::search::search;
use crate::args::{Method, PuzzleName, Solve};
use crate::console::{Console, Status};
use crate::problem::{Problem, input_name};
use crate::{files, interrupt};

/// A file that got no answer.
struct Refusal {
    code: &'static str,
    line: Option<usize>,
    english: String,
    problem: Problem,
}

impl Refusal {
    fn of<P: Puzzle>(path: &Path, error: &Error) -> Refusal {
        let line = error.places().first().map(|place| place.line());
        let problem = Problem::in_file(path, P::NAME, error);
        let english = match error.fault() {
            Fault::Io(_) => problem.message.english(),
            _ => error.to_string(),
        };
        Refusal { code: error.fault().code(), line, english, problem }
    }

    /// The textbook method refuses only sizes, which the fast one would take.
    fn by_textbook<P: Puzzle>(path: &Path, error: &Error) -> Refusal {
        let mut refusal = Refusal::of::<P>(path, error);
        refusal.problem.message = message!("usage.textbook_size", cause = refusal.problem.message);
        refusal
    }
}

pub fn run(mut args: Solve, console: &Console) -> Result<(), Problem> {
    args.ladder.check_for(args.puzzle)?;
    args.ladder.check_for_method(args.method)?;
    let paths = files::or_stdin(std::mem::take(&mut args.files));
    for path in paths.iter().take_while(|_| !interrupt::requested()) {
        let (puzzle, result) = match args.puzzle {
            PuzzleName::Ladder => (Ladder::NAME, solve_ladder(path, &args, console)),
            PuzzleName::Coin => (Board::NAME, solve_coin(path, &args, console)),
        };
        let result = result.unwrap_or_else(|Refusal { code, line, english, problem }| {
            console.error(&problem);
            json!({"status": "error", "error": {"code": code, "line": line, "message": english}})
        });
        let file = path.to_string_lossy();
        match (&result["answer"], paths.len()) {
            _ if args.json => {
                let mut object = json!({"file": file, "puzzle": puzzle});
                result
                    .as_object()
                    .into_iter()
                    .flatten()
                    .for_each(|(key, value)| object[key] = value.clone());
                console.json(&object)?;
            }
            (Value::Null, _) => {}
            (answer, 1) => console.print(format_args!("{answer}\n"))?,
            (answer, _) => console.print(format_args!("{}: {answer}\n", harmless(&file)))?,
        }
    }
    if interrupt::requested() {
        console.earn(Status::Undecided);
    }
    Ok(())
}

fn solve_ladder(path: &Path, args: &Solve, console: &Console) -> Result<Value, Refusal> {
    let refuse = |error| Refusal::of::<Ladder>(path, &error);
    let ladder = files::load(path, Ladder::parse, console).map_err(refuse)?;
    let target = args.ladder.target(&ladder).map_err(refuse)?;
    let question =
        Question { ladder: &ladder, target: target.as_ref(), budget: args.ladder.budget() };
    let outcome = match args.method {
        Method::Fast => search(question.search(), args.ladder.time_limit()).map_err(refuse),
        Method::Textbook => {
            ladder.solve_textbook().map_err(|error| Refusal::by_textbook::<Ladder>(path, &error))
        }
    }?;
    let status = match outcome {
        ladder::RepairOutcome::Solved { .. } => "solved",
        ladder::RepairOutcome::OverBudget { .. } => "over_budget",
        ladder::RepairOutcome::Impossible => "impossible",
        _ => {
            console.earn(Status::Undecided);
            console.warn(&text!(
                "ladder.stopped",
                file = input_name(path),
                known = undecided(&outcome)
            ));
            if !interrupt::requested() {
                console.note(&text!("ladder.wait_longer"));
            }
            "undecided"
        }
    };
    let rung = |rung: &ladder::Rung| json!({"row": rung.row, "gap": rung.gap});
    Ok(json!({
        "status": status,
        "answer": outcome.answer(),
        "max_rungs": question.budget,
        "lower_bound": outcome.lower_bound(),
        "added": outcome.added().map(|added| added.iter().map(rung).collect::<Value>()),
    }))
}

fn solve_coin(path: &Path, args: &Solve, console: &Console) -> Result<Value, Refusal> {
    let board = files::load(path, Board::parse, console)
        .map_err(|error| Refusal::of::<Board>(path, &error))?;
    let outcome = match args.method {
        Method::Fast => board.solve(),
        Method::Textbook => {
            board.solve_textbook().map_err(|error| Refusal::by_textbook::<Board>(path, &error))?
        }
    };
    // A game can have millions of moves, which only JSON shows.
    let letters =
        |moves: &[Move]| args.json.then(|| moves.iter().map(Move::to_string).collect::<String>());
    let (status, moves, cycle) = match &outcome {
        coin::GameOutcome::Finite { moves } => ("finite", letters(moves), None),
        coin::GameOutcome::Endless { way_in, cycle } => {
            ("endless", letters(way_in), letters(cycle))
        }
    };
    Ok(json!({"status": status, "answer": outcome.answer(), "moves": moves, "loop": cycle}))
}
