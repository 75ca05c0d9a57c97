//! `judge`, on real programs in every language.

use serde_json::{Value, json};

use crate::desk::{Changed, Desk, Ran, has};

/// Tests share the machine, so right programs get more time.
const QUICK: &str = "--budget 0 --time-scale 3 --json";

fn passes(desk: &Desk, arguments: &str) -> Ran {
    let ran = desk.run(&format!("judge {arguments} {QUICK}")).exits(0);
    assert!(ran.json()["verdict"] == "passed" && ran.json()["cases"].as_u64() > Some(100));
    ran
}

fn fails(desk: &Desk, arguments: &str) -> Value {
    desk.run(&format!("judge {arguments} --budget 0 --hint none --json")).exits(1).json()
}

/// An example with one thing changed.
fn edit(desk: &Desk, example: &str, (from, to): (&str, &str), name: &str) {
    desk.write(name, desk.read(&format!("examples/{example}")).changed(from, to));
}

#[test]
fn right_java_as_an_old_editor_saved_it() {
    if has("javac") {
        let desk = Desk::new();
        let redirect =
            "throws Exception { System.setIn(new java.io.FileInputStream(\"입력.txt\"));";
        let source =
            desk.read("examples/coin/Right.java").changed("args) {", &format!("args) {redirect}"));
        let source = format!("package 백준.골드; // 게임\n{source}").replace('\n', "\r\n");
        desk.write("내 풀이/1103 게임.JAVA", encoding_rs::EUC_KR.encode(&source).0);
        let notes = passes(&desk, "coin '내 풀이/1103 게임.JAVA'").stderr;
        assert!(
            notes.contains("1103 게임.JAVA:6:") && notes.contains("백준.골드.Right"),
            "{notes}"
        );
        assert_eq!(desk.count_files("내 풀이"), 1);
    }
}

#[test]
fn right_python_with_a_byte_order_mark() {
    let desk = Desk::new();
    let source = desk.read("examples/coin/recursion_limit.py");
    let source = source.changed("import sys", "import sys; sys.setrecursionlimit(10**5)");
    desk.write("random.py", format!("\u{FEFF}{source}"));
    for (tool, toolchain) in [("python3", "python"), ("pypy3", "pypy")] {
        if has(tool) {
            let ran = passes(&desk, &format!("coin random.py --toolchain {toolchain}"));
            assert_eq!(
                (&ran.json()["toolchain"], &ran.json()["limit_ms"]),
                (&json!(toolchain), &json!(24_000))
            );
        }
    }
}

macro_rules! diagnoses {
    ($($test:ident: $tool:literal, $arguments:literal => $verdict:literal, $mistake:literal;)*) => {$(
        #[test]
        fn $test() {
            if has($tool) {
                let result = fails(&Desk::new(), $arguments);
                assert_eq!((&result["verdict"], &result["likely_mistake"]), (&json!($verdict), &json!($mistake)));
                let input = result["counterexample"]["input"].as_str().unwrap();
                assert!($verdict != "wrong_answer" || input.lines().count() <= 9, "{input}");
            }
        }
    )*};
}

diagnoses! {
    pruning_by_parity: "python3", "ladder examples/ladder/gap_parity.py" => "wrong_answer", "gap-parity";
    giving_up_by_parity: "node", "ladder examples/ladder/odd_gaps.js" => "wrong_answer", "gap-parity";
    scan_not_reset: "cc", "ladder examples/ladder/scan_not_reset.c" => "wrong_answer", "scan-not-reset";
    diamond_as_loop: "python3", "coin examples/coin/diamond_as_loop.py" => "wrong_answer", "diamond-as-loop";
    no_memo: "g++", "coin examples/coin/no_memo.cpp" => "time_limit", "no-memo";
    recursion_limit: "python3", "coin examples/coin/recursion_limit.py" => "runtime_error", "recursion-limit";
}

#[test]
fn a_recursion_error_gets_no_note_about_another_runtime() {
    let result = fails(&Desk::new(), "coin examples/coin/recursion_limit.py");
    assert_eq!(json!([result["verdict"], result["notes"]]), json!(["runtime_error", []]));
}

#[test]
fn extra_output_is_not_said_to_hold_an_answer_that_it_lacks() {
    let desk = Desk::new();
    for (format, lacks_it) in [("7777 %d", false), ("%d7", true)] {
        // The first case has one cell, and the others always have the answer last.
        let print = format!("printf(rows * cols == 1 ? \"is {format}\" : \"is %d\"");
        edit(&desk, "coin/right.c", ("printf(\"%d\\n\"", &print), "main.c");
        let shown = desk.run("judge coin main.c --hint none").exits(1).stdout.replace('\n', " ");
        assert!(shown.contains("(debug-output)") && !shown.contains("answer is there"), "{shown}");
        assert_eq!(shown.contains("Neither the first nor the last"), lacks_it, "{shown}");
    }
}

#[test]
fn variations_seen_in_public_programs_are_named() {
    let desk = Desk::new();
    let scan = "row = first_row; row <= rows; row++)\n        for (int gap = row == first_row ? first_gap : 1;";
    let stepping_back = "row = first_row - (first_row > 1); row <= rows; row++) \
                         for (int gap = first_gap - (first_gap > 1);";
    for (change, mistake) in [
        ((scan, stepping_back), "scan-not-reset"),
        (("gap < lines", "gap <= lines"), "gap-past-last-line"),
    ] {
        edit(&desk, "ladder/right.cpp", change, "main.cpp");
        assert!(!has("g++") || fails(&desk, "ladder main.cpp")["likely_mistake"] == mistake);
    }
}

#[test]
fn other_faults_get_a_small_counterexample_and_no_name() {
    let desk = Desk::new();
    for (change, smallest) in [
        (("row >= rows", "row >= rows || row >= cols"), 2),
        (("== 'H')", "== 'H' || (board[row][col] == '9' && col > 0))"), 3),
        (("onward > best", "onward > best && (way != 2 || far != 3)"), 5),
        (("best + 1", "best % 7 + 1"), 16),
    ] {
        edit(&desk, "coin/right.c", change, "main.c");
        let result = fails(&desk, "coin main.c");
        let input = result["counterexample"]["input"].as_str().unwrap();
        let cells: usize = input.lines().skip(1).map(str::len).sum();
        assert!(cells <= smallest && result["likely_mistake"].is_null(), "{result}");
    }
}

#[test]
fn random_search_finds_what_the_suite_cannot() {
    let desk = Desk::new();
    edit(
        &desk,
        "coin/right.c",
        ("moves_from(0, 0)", "moves_from(0, 0) + (rows == 5 && cols == 2)"),
        "main.c",
    );
    passes(&desk, "coin main.c");
    let [first, again] = [(); 2]
        .map(|()| desk.run("judge coin main.c --budget 60 --seed 4 --hint none --json").json());
    assert_eq!(first["counterexample"]["input"].as_str().unwrap().lines().next(), Some("5 2"));
    assert_eq!(
        (&first["cases"], &first["counterexample"]),
        (&again["cases"], &again["counterexample"])
    );
}

#[test]
fn messages_keep_the_users_file_name_and_lines() {
    let desk = Desk::new();
    desk.write("kim/풀이.c", "int main(void) {\r\n  return x;\r\n}\r\n");
    let result = fails(&desk, "coin kim/풀이.c");
    assert!(
        result["verdict"] == "compile_error"
            && result["message"].as_str().unwrap().contains("kim/풀이.c:2:")
    );
    if has("python3") {
        desk.write("lee/a.py", "input()\nprint(1 // 0)\n");
        let message = fails(&desk, "coin lee/a.py")["message"].to_string();
        assert!(
            message.contains(r#"\"lee/a.py\", line 2"#) && message.contains("ZeroDivisionError"),
            "{message}"
        );
    }
    if has("g++") {
        desk.write("b.cpp", "#include <cstdio>\nint f() { puts(\"7\"); }\nint main() { f(); }\n");
        assert!(fails(&desk, "ladder b.cpp")["message"].as_str().unwrap().contains("b.cpp:2:"));
    }
}

#[test]
fn a_class_gets_a_table_a_page_and_a_saved_case_each() {
    let desk = Desk::new();
    let wrong = desk.read("examples/ladder/scan_not_reset.c");
    desk.write("class/kim/main.c", &wrong);
    desk.write("class/lee/main.c", &wrong);
    desk.write("class/park/main.c", "?");
    desk.write("cases/kim-main.in", "2 0 1\n");
    let table = desk.run("judge ladder class --save cases --report class.html").exits(1).stdout;
    assert!(
        table.contains("cases/kim-main-2.in") && table.contains("cases/lee-main.in"),
        "{table}"
    );
    assert_eq!(table.lines().last(), Some("0 of 3 passed"));
    assert_eq!(desk.read("cases/kim-main.in"), "2 0 1\n");
    assert_eq!(desk.read("class.html").matches("(scan-not-reset)</h2>").count(), 1);

    assert_eq!(fails(&desk, "ladder class/lee/main.c --case cases/lee-main.in")["cases"], 1);
    let verdicts = desk.run("judge ladder gone.c class/park --json").exits(2).json_lines();
    assert_eq!([&verdicts[0]["verdict"], &verdicts[1]["verdict"]], ["error", "compile_error"]);
}

#[test]
fn a_python_that_is_only_called_python_is_found() {
    if has("python3") {
        let desk = Desk::new();
        let asked =
            desk.command("python3").args(["-c", "import sys; print(sys.executable)"]).output();
        desk.write("bin/a.py", "print(0)");
        let link = |to: &str, name| std::os::unix::fs::symlink(to, desk.path(name)).unwrap();
        let verdict = || {
            let mut judge = desk.ladderhop("judge coin bin/a.py --hint none --json");
            Ran::from(judge.env("PATH", desk.path("bin")).output().unwrap()).json()["verdict"]
                .take()
        };
        link(Ran::from(asked.unwrap()).stdout.trim(), "bin/python");
        assert_eq!(verdict(), "wrong_answer");
        // A version manager's stand-in fails like this when its Python is not the chosen one.
        link("/usr/bin/false", "bin/python3");
        assert_eq!(verdict(), "wrong_answer");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let desk = Desk::new();
    let ran = desk.ladderhop("judge coin examples/coin/right.go").env("PATH", "").output();
    Ran::from(ran.unwrap()).refuses(if cfg!(target_os = "linux") {
        "apt install golang-go"
    } else {
        "brew install go"
    });
    desk.run("judge coin -- ./no-such-program").refuses("cannot run");
}

#[test]
fn markup_and_escapes_stay_text() {
    let desk = Desk::new();
    let nasty = r#"#include <stdio.h>
        int main(void) { fputs("\033[2J<img src=x>", stderr); puts("<script>\033]0;x\a\xc2\x9b"); return 3; }"#;
    desk.write("<b>\u{1b}[31m.c", nasty);
    let judge = "judge coin '<b>\u{1b}[31m.c' --color always";
    let shown = desk.run(&format!("{judge} --report page.html")).stdout
        + &desk.run(&format!("{judge} --json")).stdout;
    let page = desk.read("page.html");
    for harmful in ["\u{1b}[2J", "\u{1b}]", "\u{1b}[31m.c", "\u{7}", "\u{9b}"] {
        assert!(!shown.contains(harmful) && !page.contains(harmful), "{harmful:?}");
    }
    assert!(shown.contains(r"<script>\u{1b}]0;x") && page.contains("&#60;img src=x"));
    assert!(!page.contains("<b>") && !page.contains("<img") && !page.contains("<script>"));
}
