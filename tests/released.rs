//! A caller of all that the first release made public. If this stops compiling, a promise is broken:
//! add to it, and never change it. CI also builds it against that release, where history has it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, Range};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use ladderhop::coin::{self, Board, Cell, Move};
use ladderhop::ladder::{self, Ladder, Progress, Rung, Search, Target};
use ladderhop::{Error, Fault, Input, Place, Quantity};

fn value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
fn key<T: Copy + Hash + Ord>() {}
fn puzzle<T: Hash + Display + FromStr<Err = Error>>() {}
fn word<T: Copy + Display>() {}
fn error<T: std::error::Error + Send + Sync + 'static>() {}
fn handle<T: Debug + Send + Sync + Unpin>() {}

const TRAITS: &[fn()] = &[
    value::<(Ladder, Rung, Target, ladder::Outcome, Progress, Place, Quantity)>,
    value::<(Board, Cell, Move, coin::Outcome, coin::ReplayError)>,
    key::<(Rung, Cell)>,
    puzzle::<Ladder>,
    puzzle::<Board>,
    word::<Rung>,
    word::<Move>,
    word::<Quantity>,
    error::<Error>,
    error::<Fault>,
    error::<ladder::ReplayError>,
    error::<coin::ReplayError>,
    handle::<(Input, Search)>,
];

#[test]
fn the_ladder() -> Result<(), Box<dyn std::error::Error>> {
    let (text, rung) = ("3 1 2\n1 1\n", Rung { row: 2u32, gap: 1u32 });
    let input: Input = Input::read(text.as_bytes())?;
    let ladder: Ladder = Ladder::new(3u32, 2u32, vec![Rung { row: 1, gap: 1 }])?;
    assert_eq!(
        [Ladder::read(text.as_bytes())?, Ladder::parse(&input)?, Ladder::parse_strict(&input)?],
        [(); 3].map(|()| ladder.clone())
    );
    let facts: (u32, u32, &[Rung], Vec<u32>, Vec<Rung>) =
        (ladder.lines(), ladder.rows(), ladder.rungs(), ladder.ends(), ladder.walk(3u32));
    assert_eq!(facts, (3, 2, &[Rung { row: 1, gap: 1 }][..], vec![2, 1, 3], vec![]));
    let (repaired, ()): (Ladder, ()) =
        (ladder.with_rungs(&[rung])?, ladder.check_contest_limits()?);
    let target: Target = Target::new(3u32, [Some(1u32), None, None])?;
    assert_eq!(target.ends(), [Some(1), None, None]);
    let () = repaired.replay(&[], Some(&target))?;
    assert!(matches!(
        ladder.replay(&[], None),
        Err(ladder::ReplayError::WrongEnd { start: 1u32, end: 2u32 })
    ));
    assert!(matches!(Error::from(Fault::Empty).into(), ladder::ReplayError::Illegal(_)));

    let search: Search<'_> = ladder.search().max_rungs(Some(3usize)).target(&target);
    let watch = |progress: Progress| {
        let (Progress { lower_bound, best, .. }, _copy) = (progress, progress);
        if best == Some::<usize>(lower_bound) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    for outcome in
        [ladder.solve(), ladder.solve_textbook()?, search.run()?, search.run_with(watch)?]
    {
        let facts: (Option<i64>, Option<&[Rung]>, Option<usize>) =
            (outcome.answer(), outcome.added(), outcome.lower_bound());
        assert_eq!(facts, (Some(1), Some(&[rung][..]), Some(1)));
        assert_eq!(outcome, ladder::Outcome::Solved { added: vec![rung] });
    }
    let others = [
        ladder::Outcome::OverBudget { lower_bound: 4usize },
        ladder::Outcome::Impossible,
        ladder::Outcome::Undecided { lower_bound: 4usize, best: Some(vec![rung]) },
    ];
    assert_eq!(others.map(|outcome| outcome.answer()), [Some(-1), Some(-1), None]);
    Ok(())
}

#[test]
fn the_coin() -> Result<(), Box<dyn std::error::Error>> {
    let (text, start) = ("1 2\n1H\n", Cell { row: 1u32, col: 1u32 });
    let input = Input::read(text.as_bytes())?;
    let board: Board = Board::new(1u32, 2u32, [1u8, Board::HOLE])?;
    assert_eq!(
        [Board::read(text.as_bytes())?, Board::parse(&input)?, Board::parse_strict(&input)?],
        [(); 3].map(|()| board.clone())
    );
    let facts: (u32, u32, &[u8], Option<u8>, Option<Cell>) = (
        board.rows(),
        board.cols(),
        board.cells(),
        board.digit(start),
        board.jump(start, Move::Right),
    );
    assert_eq!(facts, (1, 2, &[1, 0][..], Some(1), None));
    let (lengths, ()): (Vec<Option<u32>>, ()) =
        (board.longest_games(), board.check_contest_limits()?);
    assert_eq!(lengths, [Some(1), Some(0)]);
    let order = Move::ALL.map(|way| match way {
        Move::Up | Move::Down | Move::Left | Move::Right => way as usize,
    });
    assert_eq!((order, std::collections::HashSet::from(Move::ALL).len()), ([0, 1, 2, 3], 4));
    for outcome in [board.solve(), board.solve_textbook()?] {
        let (answer, cells): (i64, Vec<Cell>) = (outcome.answer(), board.replay(&outcome)?);
        let moves: Vec<Move> = match outcome {
            coin::Outcome::Finite { moves } => moves,
            coin::Outcome::Endless { way_in, cycle } => [way_in, cycle].concat(),
        };
        assert_eq!((answer, cells, moves.len()), (1, vec![start], 1));
    }
    let refusals = [
        coin::ReplayError::EndsEarly(1usize),
        coin::ReplayError::NotOver,
        coin::ReplayError::OpenLoop,
    ];
    assert!(
        refusals.contains(&board.replay(&coin::Outcome::Finite { moves: vec![] }).unwrap_err())
    );
    Ok(())
}

#[test]
fn the_refusals() {
    TRAITS.iter().for_each(|check| check());
    let error: Error = "1 1\nx".parse::<Board>().unwrap_err();
    let (fault, place): (&Fault, &Place) = (error.fault(), &error.places()[0]);
    let facts: (&'static str, usize, usize, &str, Range<usize>) =
        (fault.code(), place.line(), place.column(), place.excerpt(), place.span());
    assert_eq!(facts, ("stray_character", 2, 1, "x", 0..1));
    let titles: Vec<Place> = Input::read(&b"Title\n1 1\n1"[..]).unwrap().titles();
    assert_eq!(titles.len(), 1);

    let (size, number, large, rung) = (1usize, 1u32, 1u64, Rung { row: 1, gap: 1 });
    let quantities = [
        Quantity::Lines,
        Quantity::Rungs,
        Quantity::Rows,
        Quantity::Columns,
        Quantity::Cells,
        Quantity::Bytes,
    ];
    assert_eq!(quantities.map(|quantity| quantity as usize), [0, 1, 2, 3, 4, 5]);
    let faults = [
        (Fault::Io(std::io::ErrorKind::Other.into()), "unreadable"),
        (Fault::Empty, "empty"),
        (Fault::BadHeader { expected: size, found: size }, "bad_header"),
        (Fault::OtherPuzzle, "other_puzzle"),
        (Fault::Size { quantity: Quantity::Rows, min: large, max: large }, "size_out_of_range"),
        (Fault::StrayCharacter('x'), "stray_character"),
        (Fault::TrailingText, "trailing_text"),
        (Fault::HalfRung, "half_rung"),
        (Fault::TooFewRungs { expected: size, found: size }, "too_few_rungs"),
        (Fault::TooManyRungs { expected: size }, "too_many_rungs"),
        (Fault::RowOutOfRange { rows: number }, "row_out_of_range"),
        (Fault::GapOutOfRange { lines: number }, "gap_out_of_range"),
        (Fault::RepeatedRung(rung), "repeated_rung"),
        (Fault::TouchingRungs(rung, rung), "touching_rungs"),
        (Fault::TargetLength { expected: number, found: size }, "target_length"),
        (Fault::TargetOutOfRange { entry: number, lines: number }, "target_out_of_range"),
        (Fault::TargetRepeated { line: number }, "target_repeated"),
        (Fault::TooLarge { size: large, limit: large }, "too_large"),
        (Fault::ShortRow { expected: size, found: size }, "short_row"),
        (Fault::LongRow { expected: size, found: size }, "long_row"),
        (Fault::TooFewRows { expected: size, found: size }, "too_few_rows"),
        (Fault::TooManyRows { expected: size }, "too_many_rows"),
        (Fault::CellCount { expected: size, found: size }, "cell_count"),
        (Fault::CellOutOfRange(10u8), "cell_out_of_range"),
        (Fault::HoleAtStart, "hole_at_start"),
        (Fault::Encoding("CP949"), "encoding"),
        (Fault::NotStrict { expected: Some('x'), found: None::<char> }, "not_strict"),
    ];
    faults.iter().for_each(|(fault, code)| assert_eq!(fault.code(), *code));
}
