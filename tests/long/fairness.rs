//! No wrong program passes, no right one is blamed for the machine, and no fix is false.

use serde_json::json;

use crate::desk::{Changed, Desk, has};

#[test]
fn what_a_real_start_fails_earns_nothing_from_a_warm_runner() {
    if !has("node") || !has("javac") {
        return;
    }
    let desk = Desk::new();
    let [node, java] = ["right.js", "Right.java"].map(|f| desk.read(&format!("examples/coin/{f}")));
    desk.write("class/a.mjs", &node);
    desk.write("class/b.js", format!("process.exitCode = 1;\n{node}"));
    desk.write("class/c.js", format!("process.on('exit', () => process.reallyExit(1));\n{node}"));
    let returning = "int main(String[] args) { play(); return 0; }\nstatic void play() {";
    desk.write("class/d.java", java.changed("void main(String[] args) {", returning));
    let grades = desk.run("grade coin class --out grades --json").exits(0).json_lines();
    assert_eq!(grades.len(), 4);
    for grade in grades {
        assert_eq!(
            json!([grade["verdict"], grade["score"]]),
            json!(["runtime_error", 0]),
            "{grade}"
        );
    }
}

#[test]
fn an_exit_code_that_is_set_on_one_cheap_case_fails_it() {
    if has("node") {
        let desk = Desk::new();
        let on_one_board = "if (board[0] === '4HH214') process.exitCode = 3;\nconsole.log";
        desk.write(
            "a.js",
            desk.read("examples/coin/right.js").changed("console.log", on_one_board),
        );
        let result = desk.run("judge coin a.js --budget 0 --hint none --json").exits(1).json();
        assert_eq!(result["counterexample"]["input"], "1 6\n4HH214\n");
    }
}
