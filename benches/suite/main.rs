//! Measures the fixed suite by mutation. Each of the judge's edits is made to right programs. A
//! variant that passes the suite's cheap cases, and fails on some small input, shows a case that
//! the suite lacks. Needs GCC 12 or later. An argument keeps only the programs whose names hold it.

mod exhaustive;
mod variants;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use ladderhop::tutor::puzzles::{self, Case, Puzzle};
use tempfile::TempDir;
use variants::{Bundle, Variant, variants_of, write_cases};

/// These have more lines, rows and columns than an exhaustive run can reach.
const RANDOM_INPUTS: usize = 30_000;

fn main() -> io::Result<ExitCode> {
    println!("| Program | Variants | Pass the cheap cases | Of those, wrong on a small input |");
    println!("|---|---|---|---|");
    let lacking = measure(exhaustive::ladders)? + measure(exhaustive::boards)?;
    Ok(if lacking == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints a row for each program, and then the cases that the suite lacks, which it counts.
fn measure<P: Puzzle>(every_small_input: fn() -> Vec<P>) -> io::Result<usize> {
    let programs = programs_for(P::NAME)?;
    if programs.is_empty() {
        return Ok(0);
    }
    let inputs = Inputs::new(every_small_input())?;
    let mut lacking = BTreeSet::new();
    for program in programs {
        lacking.extend(measure_with(&program, &inputs)?);
    }
    eprintln!("{}: {} small inputs", P::NAME, inputs.small.len());
    for &index in &lacking {
        eprintln!("{}", inputs.small[index].puzzle.to_string().trim().replace('\n', "/"));
    }
    Ok(lacking.len())
}

fn programs_for(puzzle: &str) -> io::Result<Vec<PathBuf>> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|w| !w.starts_with('-')).collect();
    let mut programs = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/suite/programs"))?
    {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        let is_wanted = wanted.is_empty() || wanted.iter().any(|part| name.contains(part));
        if name.starts_with(puzzle) && is_wanted {
            programs.push(entry.path());
        }
    }
    programs.sort();
    Ok(programs)
}

/// The cases of one puzzle, in files for the harness.
struct Inputs<P> {
    folder: TempDir,
    cheap_cases: usize,
    /// The simplest first.
    small: Vec<Case<P>>,
}

impl<P: Puzzle> Inputs<P> {
    fn new(every_small_input: Vec<P>) -> io::Result<Inputs<P>> {
        let cheap: Vec<Case<P>> = puzzles::suite().into_iter().filter(|c| c.is_cheap).collect();
        let mut small: Vec<Case<P>> = puzzles::samples(1, true).take(RANDOM_INPUTS).collect();
        small.extend(every_small_input.into_iter().map(|puzzle| Case::new("small", puzzle)));
        small.retain(|case| case.is_cheap);
        small.sort_by_cached_key(|case| case.puzzle.complexity());

        let folder = tempfile::tempdir()?;
        write_cases(&folder.path().join("cheap"), &cheap)?;
        write_cases(&folder.path().join("all"), &[&cheap[..], &small].concat())?;
        Ok(Inputs { folder, cheap_cases: cheap.len(), small })
    }
}

/// For each variant that the suite lets through, the first small input that it fails.
fn measure_with<P: Puzzle>(program: &Path, inputs: &Inputs<P>) -> io::Result<Vec<usize>> {
    // Most variants fail at once, so only the survivors are worth optimising.
    let all = Bundle::build(variants_of(&fs::read_to_string(program)?), "-O0")?;
    let results = all.run(&inputs.folder.path().join("cheap"))?.into_iter();
    let survivors: Vec<Variant> = results
        .filter(|(_, passed)| *passed == inputs.cheap_cases)
        .map(|(variant, _)| variant.clone())
        .collect();

    let survivors = Bundle::build(survivors, "-O2")?;
    let results = survivors.run(&inputs.folder.path().join("all"))?;
    let all_cases = inputs.cheap_cases + inputs.small.len();
    let is_right =
        matches!(results[..], [(Variant { number: 0, .. }, passed), ..] if passed == all_cases);
    assert!(is_right, "{} is no right program", program.display());

    // Where behaviour is undefined, the optimised build may fail a cheap case after all.
    let small_passed = results[1..].iter().filter_map(|(_, n)| n.checked_sub(inputs.cheap_cases));
    let small_passed: Vec<usize> = small_passed.collect();
    let refuting: Vec<usize> =
        small_passed.iter().copied().filter(|&passed| passed < inputs.small.len()).collect();
    let name = program.file_stem().unwrap_or_default().display();
    let (built, surviving) = (all.variants.len() - 1, small_passed.len());
    println!("| `{name}` | {built} | {surviving} | {} |", refuting.len());
    Ok(refuting)
}
