//! `gen`: an input of a named shape.

use ladderhop::tutor::messages::{message, refusal, text};
use ladderhop::tutor::puzzles::{Puzzle, Request, Shape, Size};
use ladderhop::tutor::report::Block;

use crate::args::Generate;
use crate::console::Console;
use crate::problem::Problem;

/// How alike two names must be, from 0 to 1, for one to be suggested for the other.
const ALIKE: f64 = 0.7;

pub fn run<P: Puzzle>(args: Generate, console: &Console) -> Result<(), Problem> {
    if args.list {
        let about = |name: &str| text!(format!("shape.{}.{name}", P::NAME));
        let shapes = P::SHAPES.iter().map(|shape| [shape.name.to_owned(), about(shape.name)]);
        return console.show(&[Block::Facts(shapes.collect())]);
    }
    let shape = Shape::<P>::named(&args.shape).ok_or_else(|| unknown_shape::<P>(&args.shape))?;
    let widths = [("--lines", args.lines), ("--cols", args.cols)];
    if let Some((flag, _)) =
        widths.iter().find(|(flag, width)| width.is_some() && *flag != P::WIDTH_FLAG)
    {
        return Err(message!("usage.wrong_width", flag = flag, right = P::WIDTH_FLAG).into());
    }
    let size = Size {
        rows: args.rows.unwrap_or(shape.default_size.rows),
        cols: args.lines.or(args.cols).unwrap_or(shape.default_size.cols),
    };
    P::check_size(size).map_err(|error| refusal(P::NAME, error.fault()))?;
    if args.answer.is_some_and(|answer| !P::could_answer(size, answer)) {
        return Err(message!(format!("usage.no_such_answer.{}", P::NAME)).into());
    }
    match shape.generate(args.seed, Request { size, answer: args.answer }) {
        Some(puzzle) => console.print(puzzle),
        None => {
            let answer =
                args.answer.map(|answer| format!(" --answer={answer}")).unwrap_or_default();
            let request = format!("--rows {} {} {}{answer}", size.rows, P::WIDTH_FLAG, size.cols);
            Err(message!("usage.no_such_input", shape = shape.name, request = request).into())
        }
    }
}

fn unknown_shape<P: Puzzle>(name: &str) -> Problem {
    let likeness = P::SHAPES.iter().map(|shape| (strsim::jaro(name, shape.name), shape.name));
    match likeness.filter(|(alike, _)| *alike > ALIKE).max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((_, nearest)) => {
            message!("usage.misspelt_shape", shape = name, nearest = nearest).into()
        }
        None => message!("usage.unknown_shape", shape = name, puzzle = P::NAME).into(),
    }
}
