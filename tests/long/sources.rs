//! Sources as they really come: in other encodings, far too large, or with errors that are hard to place.

use encoding_rs::EUC_KR;

use crate::desk::{Changed, Desk, has, program};

/// Tests share the machine, so the search gets more time.
const PATIENT: &str = "--budget 0 --time-scale 5";
/// A slip, and the two ways to mend it.
const DIRECTIONS: [&str; 3] = ["-1, -1", "-1, 1", "1, -1"];

/// In CP949 with CRLF, and with this line in place of the one that gives the first directions.
fn korean(line: &str) -> Vec<u8> {
    let text = program("right/coin.py").changed("dx = [-1, 1, 0, 0]\n", line).replace('\n', "\r\n");
    EUC_KR.encode(&text).0.into_owned()
}

#[test]
fn a_fix_applies_to_a_source_in_cp949() {
    if !has("python3") || !has("patch") || !has("git") {
        return;
    }
    let desk = Desk::new();
    let [slip, mended @ ..] =
        DIRECTIONS.map(|two| korean(&format!("# 방향\n\ndx = [{two}, 0, 0]\n\n# 가로\n")));
    desk.write("class/a.py", &slip);
    let graded = desk.run("grade coin class --out out --json --hint fix --time-scale 5").json();
    desk.write("fix.diff", graded["fix"].as_str().unwrap());
    for (tool, arguments) in
        [("patch", ["-F0", "-p0", "-ifix.diff"]), ("git", ["apply", "-p0", "fix.diff"])]
    {
        desk.write("a.py", &slip);
        assert!(desk.command(tool).args(arguments).status().unwrap().success(), "{tool}: {graded}");
        assert!(mended.contains(&std::fs::read(desk.path("a.py")).unwrap()), "{tool}: {graded}");
    }
}

#[test]
fn a_fix_that_cannot_apply_says_so_and_is_saved_whole() {
    if !has("python3") {
        return;
    }
    let desk = Desk::new();
    let [slip, mended @ ..] = DIRECTIONS.map(|two| korean(&format!("dx = [{two}, 0, 0] # 방향\n")));
    desk.write("a.py", slip);
    desk.write("out/a.fixed.py", "mine");
    let result = desk.run(&format!("judge coin a.py {PATIENT} --json --save out")).json();
    assert_eq!(result["notes"][0]["code"], "unpatchable", "{result}");
    assert!(mended.contains(&std::fs::read(desk.path("out/a-2.fixed.py")).unwrap()));
    assert_eq!(desk.read("out/a.fixed.py"), "mine");
    assert!(desk.run(&format!("judge coin a.py {PATIENT}")).stdout.contains("cannot apply"));
}

#[test]
fn the_first_compile_error_gets_its_line_and_the_line_is_shown() {
    let desk = Desk::new();
    let python = [
        "x = 1\nif x:\nprint(x)\n",
        "if 1:\n\tx = 1\n        y = 2\n",
        "x = 1\ny = 2\nz = 3 # \0\n",
        "x = 1\ny = x is 1\nreturn y\n",
    ];
    let in_python =
        python.map(|text| [("python3", "a.py", text), ("pypy3", "a.py --toolchain pypy", text)]);
    let others = [
        ("cc", "a.c", "int lost(void);\nint main() {\nreturn lost(); }\n"),
        ("cc", "a.c", "int main() {\nputs(\"error\");\nreturn 0 0; }\n"),
        (
            "g++",
            "a.cpp",
            "#include <algorithm>\nstruct A {} a[2];\nint main() { std::sort(a, a + 2); }\n",
        ),
        ("go", "a.go", "package main\nfunc main() {\nprintln(a)\nprintln(errors)\n}\n"),
    ];
    for (tool, arguments, text) in in_python.into_iter().flatten().chain(others) {
        if !has(tool) {
            continue;
        }
        desk.write(arguments.split(' ').next().unwrap(), text);
        let result = desk.run(&format!("judge coin {arguments} --json")).exits(1).json();
        assert_eq!(result["fault"]["line"], 3, "{result}");
    }
    if has("python3") {
        desk.write("a.py", python[0]);
        assert!(desk.run("judge coin a.py").stdout.contains("3 | print(x)"));
    }
}

#[test]
fn a_source_past_a_limit_is_refused_and_stops_nobody() {
    if !has("python3") || !has("cc") {
        return;
    }
    let (desk, right) = (Desk::new(), program("right/coin.py"));
    let (deep, long) = ("(".repeat(4_000_000), "x=1;".repeat(1_000_000));
    desk.write("class/a.c", &deep);
    desk.write("class/b/main.py", format!("import table\n{right}"));
    desk.write("class/b/table.py", &long);
    desk.write("class/c/a.py", &right);
    desk.write("class/c/main.py", format!("input()\n{long}"));
    desk.write("class/d.py.txt", "# A long story.\n".repeat(10_000) + &right);
    let graded = desk.run("grade coin class --out out --json").exits(0).json_lines();
    let said = |student: usize| graded[student]["message"].as_str().unwrap();
    assert!(said(0).contains("a.c nests") && said(1).contains("table.py has more"), "{graded:?}");
    assert!(graded[2]["score"] == 100 && graded[3]["score"] == 100, "{graded:?}");
    desk.run("judge coin class/a.c").refuses("1000 deep at line 1");
}
