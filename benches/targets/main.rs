//! The speed and memory targets, each beside its baseline in the same run. Needs `md5sum`, GCC, a JDK
//! and Python. The argument `solving` or `judging` runs one half.

mod inputs;
mod judging;

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use ladderhop::ladder::Ladder;
use wait4::Wait4;

const PROGRAM: &str = env!("CARGO_BIN_EXE_ladderhop");

struct Cost {
    wall: f64,
    cpu: f64,
    bytes: f64,
    output: String,
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    println!("| Case | Measured | Target |\n|---|---|---|");
    let is_wanted =
        |part: &str| std::env::args().skip(1).all(|word| word.starts_with('-') || word == part);
    if is_wanted("solving") {
        [small_ladders, large_ladders, large_boards, refusals, long_board]
            .iter()
            .try_for_each(|part| part())?;
    }
    if is_wanted("judging") {
        judging::all()?;
    }
    Ok(())
}

fn row(case: &str, measured: String, target: &str) {
    println!("| {case} | {measured} | {target} |");
}

fn measure(runs: usize, program: &str, arguments: &str) -> io::Result<Cost> {
    let mut best = Cost { wall: f64::MAX, cpu: f64::MAX, bytes: 0.0, output: String::new() };
    for _ in 0..runs {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
        // Cargo sets this, and the loader would search all its folders at every start.
        command.env_remove("LD_LIBRARY_PATH");
        let started = Instant::now();
        let mut child = command.spawn()?;
        best.output = child.stdout.take().map_or(Ok(String::new()), io::read_to_string)?;
        let used = child.wait4()?.rusage;
        best.wall = best.wall.min(started.elapsed().as_secs_f64());
        best.cpu = best.cpu.min((used.utime + used.stime).as_secs_f64());
        best.bytes = best.bytes.max(used.maxrss as f64);
    }
    Ok(best)
}

/// Writes the file `input`, and measures solving it.
fn solve(puzzle: &str, write: impl Fn(&mut dyn Write) -> io::Result<()>) -> io::Result<Cost> {
    let mut file = BufWriter::new(File::create("input")?);
    write(&mut file)?;
    file.flush()?;
    measure(5, PROGRAM, &format!("solve {puzzle} input"))
}

fn small_ladders() -> io::Result<()> {
    fs::write("input", "10 4 30\n27 6\n28 7\n29 8\n30 9\n")?;
    let fast = measure(200, PROGRAM, "solve ladder input")?;
    let textbook = measure(3, PROGRAM, "solve ladder input --method textbook")?;
    assert_eq!(fast.output, textbook.output);
    let (ratio, ms) = (textbook.wall / fast.wall, fast.wall * 1e3);
    let floor = measure(200, "true", "")?.wall * 1e3;
    let measured = format!(
        "{ratio:.0}× the textbook method ({ms:.2} ms, {:.2} s; `true` takes {floor:.2} ms)",
        textbook.wall
    );
    row("Slowest ladder for full search, whole process", measured, "300×");

    let (mut worst, mut count) = (0.0f64, 0);
    let shapes = measure(1, PROGRAM, "gen ladder --list")?.output;
    for shape in shapes.lines().filter_map(|line| line.split(' ').next()) {
        for seed in 0..50 {
            let text =
                measure(1, PROGRAM, &format!("gen ladder --shape {shape} --seed {seed}"))?.output;
            let time = |_| {
                let started = Instant::now();
                std::hint::black_box(text.parse::<Ladder>().expect("a legal ladder").solve());
                started.elapsed().as_secs_f64()
            };
            (worst, count) = (worst.max((0..5).map(time).fold(f64::MAX, f64::min)), count + 1);
        }
    }
    row(
        &format!("Worst of {count} 10x30 ladders, parsed and solved"),
        format!("{:.0} µs", worst * 1e6),
        "100 µs",
    );
    Ok(())
}

fn large_ladders() -> io::Result<()> {
    for (name, planted, answer) in [("random", false, "-1\n"), ("one missing", true, "1\n")] {
        let cost = solve("ladder", |out| inputs::shuffled_ladder(out, 2_000_000, planted))?;
        let ratio = cost.cpu / measure(5, "md5sum", "input")?.cpu;
        let measured = format!(
            "{ratio:.1}× the CPU of md5sum ({:.2} s), {:.0} bytes a rung",
            cost.cpu,
            cost.bytes / 2e6
        );
        row(&format!("2 million shuffled rungs, {name}"), measured, "6×, 64 bytes");
        let tenfold = solve("ladder", |out| inputs::shuffled_ladder(out, 20_000_000, planted))?;
        assert_eq!([cost.output, tenfold.output], [answer; 2]);
        row("The same with 20 million", format!("{:.1}× the time", tenfold.cpu / cost.cpu), "16×");
    }
    let costs = [20_000, 200_000, 2_000_000]
        .map(|others| solve("ladder", |out| inputs::two_long_walks(out, others)));
    let costs = costs.into_iter().collect::<io::Result<Vec<Cost>>>()?;
    assert!(costs.iter().all(|cost| cost.output == "-1\n"));
    let [from_less, to_more] = [1, 2].map(|at| costs[at].cpu / costs[at - 1].cpu);
    let measured = format!(
        "{:.2} s: {from_less:.1}× a tenth of it; ten times it, {to_more:.1}×",
        costs[1].cpu
    );
    row("Two swapped walks pass 200,000 others, no repair", measured, "16×");
    Ok(())
}

fn large_boards() -> io::Result<()> {
    fs::write("memo.c", include_str!("memo.c"))?;
    assert!(Command::new("cc").args(["-O2", "memo.c", "-o", "memo"]).status()?.success());
    let boards = [
        ("down and right", inputs::lattice as fn(u64, u64) -> u8, "2×, 6 bytes"),
        ("up and left", inputs::reversed_lattice, "0.8×"),
    ];
    for (flow, cell, target) in boards {
        let cost = solve("coin", |out| inputs::board(out, 5000, 5000, cell))?;
        let memo = measure(5, "./memo", "input")?;
        assert!(cost.output == memo.output && cost.output != "-1\n");
        let (ratio, bytes) = (memo.cpu / cost.cpu, cost.bytes / 25e6);
        let measured =
            format!("{ratio:.1}× memoised recursion ({:.2} s), {bytes:.1} bytes a cell", cost.cpu);
        row(&format!("5000x5000 lattice, flowing {flow}"), measured, target);
    }
    for (name, rows, cols) in [("row", 1, 9_000_000), ("column", 9_000_000, 1)] {
        let cost = solve("coin", |out| inputs::board(out, rows, cols, inputs::lattice))?;
        assert_eq!(cost.output, "6000000\n");
        row(
            &format!("One {name} of 9 million cells"),
            format!("{:.0} MB ({:.2} s)", cost.bytes / 1e6, cost.cpu),
            "512 MB",
        );
    }
    Ok(())
}

/// Headers that promise the most, and faults that show only at the end.
fn refusals() -> io::Result<()> {
    let (mut wall, mut bytes) = (0.0f64, 0.0f64);
    for (puzzle, header, piece) in [
        ("ladder", "10000000 100000000 1000000000\n", "1 1\n"),
        ("ladder", "10000000 2500000 1000000000\n", "1 1\n"),
        ("ladder", "", "9"),
        ("coin", "400000000 1\n", "1\n"),
        ("coin", "1 400000000\n", "１"),
        ("coin", "", "\u{200B}"),
        ("coin", "", "a"),
    ] {
        let cost = solve(puzzle, |out| {
            out.write_all(header.as_bytes())?;
            (0..10_000_000 / piece.len()).try_for_each(|_| out.write_all(piece.as_bytes()))
        })?;
        assert_eq!(cost.output, "");
        (wall, bytes) = (wall.max(cost.wall), bytes.max(cost.bytes));
    }
    row(
        "Worst refusal of a 10 MB file",
        format!("{wall:.2} s, {:.0} MB", bytes / 1e6),
        "1 s, 1 GiB",
    );
    Ok(())
}

fn long_board() -> io::Result<()> {
    let long = measure(1, PROGRAM, "gen coin --shape long")?;
    let moves = solve("coin", |out| out.write_all(long.output.as_bytes()))?.output;
    row(
        "`gen coin --shape long`",
        format!("{} moves in {:.1} s", moves.trim(), long.wall),
        "1,700 in about 5 s",
    );
    Ok(())
}
