//! Load changes no verdict. This test has a program of its own, so that it loads no other test.

#![cfg(unix)]

use std::process::{Child, Command};

struct Busy(Child);

impl Drop for Busy {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn a_program_that_needs_most_of_its_limit_passes_beside_six_busy_processes_a_core() {
    let folder = tempfile::tempdir().unwrap();
    let burn =
        "if (rows * cols == 1 || rows == 24) while (clock() < CLOCKS_PER_SEC * 3 / 10) {}\nprintf";
    let right = include_str!("../examples/coin/right.c");
    assert!(right.contains("printf"));
    let source = format!("#include <time.h>\n{}", right.replace("printf", burn));
    std::fs::write(folder.path().join("heavy.c"), source).unwrap();

    let spin = |_| Busy(Command::new("sh").args(["-c", "while :; do :; done"]).spawn().unwrap());
    let _load: Vec<Busy> =
        (0..6 * std::thread::available_parallelism().unwrap().get()).map(spin).collect();
    let mut judge = Command::new(env!("CARGO_BIN_EXE_ladderhop"));
    judge
        .args("judge coin heavy.c --budget 0 --time-scale 0.25 --json".split(' '))
        .current_dir(&folder);
    let result: serde_json::Value =
        serde_json::from_slice(&judge.output().unwrap().stdout).unwrap();
    assert!(
        result["verdict"] == "passed"
            && result["cpu_ms"].as_u64() >= Some(300)
            && result["limit_ms"] == 500,
        "{result}"
    );
}
