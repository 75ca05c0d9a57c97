//! Programs that spin, sleep, flood, hoard, crash and fork.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::desk::Desk;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("misbehave.c", include_str!("misbehave.c"));
    desk.write("ids", "");
    for (source, name) in [("misbehave.c", "misbehave"), ("examples/coin/right.c", "right")] {
        assert!(desk.command("cc").args([source, "-o", name]).status().unwrap().success());
    }
    desk
}

fn assert_none_is_left(desk: &Desk) {
    let ids = desk.read("ids");
    assert_eq!(ids.lines().find(|id| Path::new("/proc").join(id).exists()), None);
    assert_eq!(desk.count_files(".tmp"), 0);
}

#[test]
fn each_gets_its_verdict_and_leaves_nothing_behind() {
    let desk = desk();
    for (mode, time_scale, verdict) in [
        ("fork-spin", 0.1, "time_limit"),
        ("sleep", 0.1, "time_limit"),
        ("backstop", 3.0, "time_limit"),
        ("flood", 3.0, "output_limit"),
        ("hoard", 10.0, "memory_limit"),
        ("escape-crash", 3.0, "runtime_error"),
        ("fork-escape", 3.0, "passed"),
        ("chatter", 3.0, "passed"),
    ] {
        let judge = format!("judge coin --budget 0 --time-scale {time_scale} --hint none --json");
        assert_eq!(
            desk.run(&format!("{judge} -- ./misbehave {mode} ./right")).json()["verdict"],
            verdict,
            "{mode}"
        );
        assert_none_is_left(&desk);
    }
    assert!(desk.read("ids").lines().count() > 200);
}

#[test]
fn a_time_out_says_what_was_measured() {
    let report =
        desk().run("judge coin --time-scale 0.1 -- ./misbehave sleep ./right").exits(1).stdout;
    let words = report.replace('\n', " ");
    assert!(
        ["on the clock", "It finished no case", "--time-scale"]
            .iter()
            .all(|part| words.contains(part)),
        "{report}"
    );
    assert!(report.ends_with("time limit exceeded (3 cases run)\n"), "{report}");
}

#[test]
fn ctrl_c_ends_everything() {
    for signal in [Signal::INT, Signal::TERM] {
        let desk = desk();
        let judge = "judge coin --time-scale 100 -- ./misbehave fork-escape-sleep ./right";
        let mut judge = desk.ladderhop(judge).spawn().unwrap();
        while desk.read("ids").lines().count() < 2 {
            assert!(judge.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert_eq!(judge.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_none_is_left(&desk);
    }
}
