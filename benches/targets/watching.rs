//! What watching adds to a judgement. With `--hint none`, it is all that comes after the verdict.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::time::Instant;

use super::judging::fetch;
use super::{PROGRAM, measure, row};

const RUNS: usize = 3;
const PROGRAMS: [&str; 10] = [
    "tests/data/programs/stuck/coin_bfs_seen_is_loop.py",
    "tests/data/programs/stuck/ladder_odd_gaps_in_sets.py",
    "tests/data/programs/stuck/coin_no_memo.py",
    "examples/coin/recursion_limit.py",
    "examples/ladder/odd_gaps.js",
    "examples/ladder/scan_not_reset.c",
    "examples/coin/no_memo.cpp",
    "tests/data/programs/stuck/coin_bfs_shortest.cpp",
    "tests/data/programs/stuck/ladder_first_answer.cpp",
    "tests/data/programs/stuck/ladder_marked_ends.java",
];

pub fn all() -> io::Result<()> {
    for path in PROGRAMS {
        let name = fetch(path)?;
        let puzzle = if path.contains("coin") { "coin" } else { "ladder" };
        let build = match name.rsplit('.').next() {
            Some("c") => measure(RUNS, "gcc", &format!("-O2 {name}"))?.wall,
            Some("cpp") => measure(RUNS, "g++", &format!("-O2 -std=gnu++17 {name}"))?.wall,
            Some("java") => {
                std::fs::copy(name, "Main.java")?;
                measure(RUNS, "javac", "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 Main.java")?
                    .wall
            }
            _ => 0.0,
        };
        let mut added = f64::MAX;
        for _ in 0..RUNS {
            added = added.min(after_the_verdict(puzzle, name)?);
        }
        let measured = format!("{added:.1} s, where a build takes {build:.1} s");
        row(&format!("Watching `{name}`"), measured, &format!("{:.1} s", build + 2.0));
    }
    Ok(())
}

/// The counterexample is printed as soon as it is known.
fn after_the_verdict(puzzle: &str, name: &str) -> io::Result<f64> {
    let mut command = Command::new(PROGRAM);
    command.args(["judge", puzzle, name, "--hint", "none", "--time-scale", "0.25", "--lang", "en"]);
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let mut output = child.stdout.take().expect("a pipe");
    output.read_exact(&mut [0])?;
    let verdict_at = Instant::now();
    let rest = io::read_to_string(output)?;
    child.wait()?;
    assert!(rest.contains("What your program did"), "{name}: {rest}");
    Ok(verdict_at.elapsed().as_secs_f64())
}
