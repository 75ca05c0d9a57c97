//! `explain`: the answer in words and a picture.

use std::time::Duration;

use ladderhop::coin::Board;
use ladderhop::ladder::{Ladder, Outcome};
use ladderhop::tutor::puzzles::ladder::explain::Question;
use ladderhop::tutor::puzzles::{Puzzle, coin};
use ladderhop::tutor::report::{Block, Report};

use super::search::search;
use crate::args::{Explain, PuzzleName};
use crate::console::{Console, Status};
use crate::files::{self, Destination};
use crate::problem::Problem;

/// How long an answer of -1 waits to hear what a larger budget would give.
const GLANCE: Duration = Duration::from_secs(1);

pub fn run(mut args: Explain, console: &Console) -> Result<(), Problem> {
    args.ladder.check_for(args.puzzle)?;
    let destination = args.output.take().map(|path| Destination::new(path, true)).transpose()?;
    let (title, answer, mut blocks) = match args.puzzle {
        PuzzleName::Ladder => explain_ladder(&args, console)?,
        PuzzleName::Coin => {
            let board = files::load(&args.file, Board::parse, console)
                .map_err(|error| Problem::in_file(&args.file, Board::NAME, &error))?;
            let outcome = board.solve();
            (
                board.summary(),
                coin::explain::answer(&outcome),
                coin::explain::explain(&board, &outcome),
            )
        }
    };
    // A page is read from its top, a terminal from its bottom.
    if let Some(destination) = destination {
        blocks.insert(0, answer);
        return destination.write(&Report { title, blocks }, console);
    }
    blocks.insert(0, Block::Heading(title));
    blocks.push(answer);
    console.show(&blocks)
}

fn explain_ladder(
    args: &Explain,
    console: &Console,
) -> Result<(String, Block, Vec<Block>), Problem> {
    let refuse = |error| Problem::in_file(&args.file, Ladder::NAME, &error);
    let ladder = files::load(&args.file, Ladder::parse, console).map_err(refuse)?;
    let target = args.ladder.target(&ladder).map_err(refuse)?;
    let question =
        Question { ladder: &ladder, target: target.as_ref(), budget: args.ladder.budget() };
    let outcome = search(&question, args.ladder.time_limit()).map_err(refuse)?;
    if outcome.answer().is_none() {
        console.earn(Status::Undecided);
    }
    let uncapped = matches!(outcome, Outcome::OverBudget { .. })
        .then(|| {
            search(&Question { budget: None, ..question }, GLANCE.min(args.ladder.time_limit()))
        })
        .and_then(Result::ok)
        .filter(|uncapped| uncapped.answer().is_some());
    Ok((ladder.summary(), question.answer(&outcome), question.explain(&outcome, uncapped.as_ref())))
}
