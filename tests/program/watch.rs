//! `watch`, and what `judge` shows of a program's own run.

use serde_json::json;

use crate::desk::{Changed, Desk, has};

const DIAMOND: &str = "1 6/4HH214";
const WATCH: &str = "watch coin examples/coin/diamond_as_loop.py";

#[test]
fn the_terminal_gets_the_steps_that_lead_to_the_fault() {
    if !has("python3") {
        return;
    }
    let told = Desk::new().pipe(DIAMOND, &format!("{WATCH} -")).exits(0).stdout;
    assert!(told.contains("> 13 | if (ny, nx) in seen:\n     |     The test is true.\n"), "{told}");
    assert!(told.contains("[ ] where its run goes wrong: (1,"), "{told}");
    assert!(told.ends_with("Wrong on this input (expected 4, got -1)\n"), "{told}");
}

#[test]
fn json_has_the_observation_and_every_step_of_a_short_run() {
    if !has("python3") {
        return;
    }
    let run = Desk::new().pipe(DIAMOND, &format!("{WATCH} - --json --lang ko")).exits(0).json();
    assert_eq!(
        [&run["observed"]["kind"], &run["observed"]["line"]],
        [&json!("false_loop"), &json!(13)]
    );
    assert!(run["observed"]["message"].as_str().unwrap().contains("line 13"));
    let steps = run["steps"].as_array().unwrap();
    let fault = &steps[run["observed_step"].as_u64().unwrap() as usize - 1];
    assert_eq!(
        [&fault["line"], &fault["event"], &fault["value"], &fault["depth"]],
        [&json!(13), &json!("test"), &json!(true), &json!(1)]
    );
    let printed: String = steps.iter().map(|step| step["printed"].as_str().unwrap()).collect();
    assert_eq!((printed.trim_end(), &run["left_out"]), ("-1", &json!(0)));
}

#[test]
fn a_page_replaces_nothing_of_the_users() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    for _ in 0..2 {
        assert_eq!(desk.pipe(DIAMOND, &format!("{WATCH} - -o run.html")).exits(0).stdout, "");
    }
    let edited = desk.read("run.html").changed("<step-run", "My notes<step-run");
    desk.write("run.html", &edited);
    desk.pipe(DIAMOND, &format!("{WATCH} - -o run.html")).refuses("already exists");
    assert_eq!(desk.read("run.html"), edited);
}

#[test]
fn what_cannot_be_watched_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.run("watch coin missing.py").refuses("no such file");
    desk.run("watch coin examples").refuses("it is a folder");
    desk.run("watch coin examples/coin/example.in").refuses("name it with --toolchain");
    desk.run(&format!("{WATCH} examples/ladder/example.in")).refuses("the other puzzle");
    desk.run(&format!("{WATCH} -o run.svg")).refuses("must end in .html");
    if has("python3") {
        desk.write("typo.py", "print(1\n");
        desk.pipe(DIAMOND, "watch coin typo.py - --json").refuses("does not build");
    }
}

#[test]
fn a_language_that_is_not_recorded_still_shows_its_answer() {
    if !has("rustc") {
        return;
    }
    let told = Desk::new().pipe(DIAMOND, "watch coin examples/coin/right.rs -").exits(0).stdout;
    assert!(told.contains("There are no steps to show") && !told.contains("run.html"), "{told}");
    assert!(told.ends_with("Right on this input (4)\n"), "{told}");
}

#[test]
fn the_commands_that_judge_suggests_run_as_they_are() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("it's mine.py", desk.read("examples/coin/diamond_as_loop.py"));
    let told = desk.run("judge coin \"it's mine.py\" --hint line").exits(1).stdout;
    assert!(told.contains("With a queue or a table") && !told.contains("returns from"), "{told}");
    let commands: Vec<&str> = told.lines().filter(|line| line.contains("ladderhop ")).collect();
    assert_eq!(commands.len(), 2, "{told}");

    let script = format!("ladderhop() {{ \"$0\" \"$@\"; }}; {}", commands.join(" && "));
    let ran = desk.command("sh").args(["-c", &script, crate::desk::PROGRAM]).output().unwrap();
    assert!(crate::desk::Ran::from(ran).exits(0).stdout.contains("so the answer is 4"));
    assert!(desk.read("run.html").contains("<step-run"));
}

#[test]
fn a_report_has_the_second_look_and_the_whole_standard_error() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let noise = "import sys\nfor i in range(40):\n    sys.stderr.write(f'<{i}>\\n')\nprint('go')\n";
    desk.write("noisy.py", desk.read("examples/coin/diamond_as_loop.py") + noise);
    let judged = desk.run("judge coin noisy.py --hint line --json --report r.html").exits(1).json();
    assert_eq!(judged["observed"]["kind"], "extra_output");
    assert_eq!(judged["stderr"].as_str().unwrap().lines().nth(1), Some("<28>"));
    let second = &judged["second_look"];
    assert_eq!([&second["verdict"], &second["observed"]["kind"]], ["wrong_answer", "false_loop"]);
    assert_eq!(second["fault"]["line"], 13);

    let page = desk.read("r.html");
    assert!(
        page.contains("&#60;0&#62;\n&#60;1&#62;") && page.contains("With that output set aside")
    );
    assert_eq!(page.matches("<step-run").count(), 2);
}

#[test]
fn with_no_hint_a_report_gives_no_line_away_but_its_advice_still_fits() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    desk.run("judge coin examples/coin/diamond_as_loop.py --hint none --report r.html").exits(1);
    let page = desk.read("r.html");
    assert!(page.contains("What your program did") && page.contains("With a queue or a table"));
    assert!(!page.contains("<step-run") && !page.contains("line 13"));
}

#[test]
fn a_crash_names_the_users_own_file() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("mine.py", "print([][0])\n");
    let told = desk.pipe(DIAMOND, "watch coin mine.py -").exits(0).stdout;
    assert!(told.contains("File \"mine.py\", line 1"), "{told}");
}
