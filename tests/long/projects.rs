//! Real programs among other files: their helpers are found, and strangers do no harm.

use serde_json::Value;

use crate::desk::{Changed, Desk, has, program};

type Files<'a> = &'a [(&'a str, &'a str)];

/// What `judge` says of the first file, once `grade` has come to the same of their folder.
fn judged(files: Files) -> Value {
    let desk = Desk::new();
    for (path, text) in files {
        desk.write(format!("class/all/kim/{path}"), text);
    }
    let main = files[0].0;
    let judged =
        desk.run(&format!("judge coin class/all/kim/{main} --json --budget 0 --hint line"));
    let (judged, graded) = (judged.json(), desk.run("grade coin class --out out --json").json());
    assert!(
        graded["source"] == main && graded["verdict"] == judged["verdict"],
        "{graded}\n{judged}"
    );
    judged
}

#[track_caller]
fn passes(files: Files) -> Value {
    let result = judged(files);
    assert_eq!(result["verdict"], "passed", "{result}");
    result
}

/// The compiler's text.
#[track_caller]
fn refusal(files: Files) -> String {
    let result = judged(files);
    assert_eq!(result["verdict"], "compile_error", "{result}");
    result["message"].as_str().unwrap().to_owned()
}

fn example(name: &str) -> String {
    std::fs::read_to_string(format!("examples/coin/{name}")).unwrap()
}

#[test]
fn c_gets_a_chain_of_helpers_and_no_stranger() {
    if !has("cc") {
        return;
    }
    let right = example("right.c");
    let start = "int main(void) {";
    let clearing = right.changed(start, "int main(void) { char a[9]; memset(a, 0, 9);");
    let stranger = ("mystring.c", "int lost(void); void *memset(void *a) { lost(); return a; }");
    let header = ("stdio.h", "#error stranger");
    let alone = "#include \"stdio.h\"\n#include <string.h>\n".to_owned() + &clearing;
    passes(&[("main.c", &alone), stranger, header]);
    let said = refusal(&[("main.c", &(alone + "int")), stranger, header]);
    assert!(!said.contains("stranger") && !said.contains("lost"), "{said}");

    let main = ("main.c", "#include \"play.h\"\nint main(void) { return play(); }");
    let play = [
        ("play.h", "int play(void);"),
        ("play.c", "int go(void); int play(void) { return go(); }"),
    ];
    let good = right.changed(start, "int go(void) {");
    let draft = ("a.c", "int lost(void); int go(void) { return lost(); }");
    let result = passes(&[main, play[0], play[1], ("walk.c", &good), draft, stranger]);
    assert!(
        result["notes"].to_string().contains("walk.c, since it does not build with a.c"),
        "{result}"
    );

    let said = refusal(&[
        main,
        play[0],
        play[1],
        ("walk.c", "int go(void) {\n?"),
        ("old/walk.c", "int go(void) { ! }"),
    ]);
    assert!(
        said.contains("walk.c:2") && !said.contains("old/") && !said.contains("ladderhop"),
        "{said}"
    );
    let said =
        refusal(&[main, play[0], play[1], ("walk.c", "int go(void) {\n?"), ("walk_old.c", &good)]);
    assert!(said.contains("walk.c:2"), "{said}");
}

#[test]
fn cpp_gets_a_helper_that_needs_another_standard() {
    if !has("g++") {
        return;
    }
    let header = "namespace game { struct Coin { int play(); }; }";
    let helper = "#include \"coin.hpp\"\nconsteval int one() { return 1; }\n".to_owned()
        + &example("right.c").changed("int main(void)", "int game::Coin::play()");
    passes(&[
        ("main.cpp", "#include \"coin.hpp\"\nint main() { return game::Coin().play(); }"),
        ("coin.hpp", header),
        ("impl/body.cpp", &helper),
        ("util.cpp", "int max(int) { ? }\nint Coin() { ? }"),
    ]);
}

#[test]
fn go_gets_the_files_of_its_package_and_no_stranger() {
    if !has("go") {
        return;
    }
    let right = example("right.go");
    let stranger = ("util.go", "package main\nimport \"os\"\nfunc Println() {}\nvar len = 1\n");
    passes(&[("main.go", &right), stranger]);
    let helper = right
        .changed("func main()", "func (g *Game) play()")
        .changed("package main", "package boj");
    passes(&[
        ("main.go", "package boj\nfunc main() { new(Game).play() }\n"),
        ("types.go", "package boj\ntype (\n\tGame struct{}\n)\n"),
        ("play.go", &helper),
        stranger,
    ]);
}

#[test]
fn java_gets_its_own_queue_and_not_a_strangers_scanner() {
    if !has("javac") {
        return;
    }
    let solver = "package game;\n".to_owned()
        + &program("right/coin.java")
            .changed("class Main", "class Solver")
            .changed("void main", "void solve");
    let main = "import java.util.*;\nimport game.*;\nclass Main { public static void main(String[] a) \
                throws Exception { Solver.solve(new Queue<String>().of(a)); new Scanner(\"\"); } }";
    passes(&[
        ("Main.java", main),
        ("Queue.java", "class Queue<T> { T[] of(T[] all) { return all; } }"),
        ("Scanner.java", "class Scanner { ? }"),
        ("game/A.java", "package game; class A { ? }"),
        ("game/Solver.java", &solver),
    ]);
}

#[test]
fn kotlin_gets_a_helper_and_no_stranger() {
    if !has("kotlinc") {
        return;
    }
    let desk = Desk::new();
    desk.write("a/main.kt", "fun main() { play() }");
    desk.write("a/walk.kt", example("Right.kt").changed("fun main", "fun play"));
    desk.write("a/util.kt", "fun println(a: Int) { ? }");
    desk.run("judge coin a/main.kt --budget 0").exits(0);
}

#[test]
fn python_keeps_the_library_unless_it_needs_its_own_module() {
    if !has("python3") {
        return;
    }
    let right = program("right/coin.py");
    let (heapq, copy) = (("heapq.py", "raise SystemExit(3)"), ("copy.py", "print(5)"));
    passes(&[("main.py", &format!("import heapq, copy\n{right}")), heapq, copy]);
    let own = ("queue.py", "def mine(): pass");
    let imports = "import copy\nfrom queue import mine\n";
    passes(&[("main.py", &format!("{imports}{right}")), copy, own]);
    let wrong = judged(&[("main.py", &format!("{imports}input()\nprint(0)")), copy, own]);
    assert_eq!(wrong["counterexample"]["got"], "0", "{wrong}");
}
