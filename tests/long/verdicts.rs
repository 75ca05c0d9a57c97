//! Right programs are not blamed: not for their dialect, their files or the machine.

use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use crate::desk::{Changed, Desk, PROGRAM, Ran, has, newest_tools, program};

const QUICK: &str = "--budget 0 --hint none --json";

fn codes(result: &Value) -> Vec<&str> {
    result["notes"].as_array().unwrap().iter().map(|note| note["code"].as_str().unwrap()).collect()
}

fn misjudged(name: &str, search_path: Option<String>) -> Value {
    let (desk, puzzle) = (Desk::new(), if name == "waits.c" { "ladder" } else { "coin" });
    desk.write(name, program(&format!("misjudged/{name}")));
    let mut judge = desk.ladderhop(&format!("judge {puzzle} {name} {QUICK}"));
    Ran::from(judge.envs(search_path.map(|path| ("PATH", path))).output().unwrap()).json()
}

macro_rules! verdicts {
    ($($test:ident: $tool:literal, $file:literal => $verdict:literal, $notes:expr, $mistake:expr;)*) => {$(
        #[test]
        fn $test() {
            if has($tool) {
                let result = misjudged($file, None);
                assert_eq!(json!([result["verdict"], codes(&result), result["likely_mistake"]]), json!([$verdict, $notes, $mistake]));
            }
        }
    )*};
}

const NONE: [&str; 0] = [];

verdicts! {
    cpp14: "g++", "global_named_visit.cpp" => "passed", ["standard"], ();
    cpp23: "g++", "cxx23.cpp" => "passed", ["standard"], ();
    rust_2024: "rustc", "edition_2024.rs" => "passed", ["standard"], ();
    old_c: "cc", "no_stdlib_header.c" => "passed", NONE, ();
    no_cstdint: "g++", "no_cstdint_header.cpp" => "passed", NONE, ();
    own_open_in_python: "python3", "own_open.py" => "passed", NONE, ();
    own_open_in_cpp: "g++", "own_open.cpp" => "passed", NONE, ();
    log_file: "g++", "log_file.cpp" => "passed", NONE, ();
    lock_file: "cc", "lock_file.c" => "passed", NONE, ();
    platform_switch: "node", "platform_switch.js" => "passed", NONE, ();
    go_package: "go", "other_package.go" => "passed", ["go_package"], ();
    blank_first: "cc", "blank_first.c" => "passed", ["leading_space"], ();
    scanf_s: "g++", "scanf_s.cpp" => "compile_error", ["visual_studio"], ();
    void_main: "cc", "void_main.c" => "runtime_error", ["visual_studio"], ();
    waits: "cc", "waits.c" => "time_limit", ["idle"], ();
    goes_on: "cc", "goes_on_after_loop.c" => "wrong_answer", NONE, "goes-on-after-loop";
    low_cap: "cc", "cap_100.c" => "wrong_answer", NONE, "move-cap";
}

#[test]
fn the_newest_compilers_take_what_the_contest_took() {
    let Some(search_path) = newest_tools() else { return };
    for name in ["no_stdlib_header.c", "no_cstdint_header.cpp", "other_package.go"] {
        assert_eq!(misjudged(name, Some(search_path.clone()))["verdict"], "passed", "{name}");
    }
    let desk = Desk::new();
    desk.write(
        "old.c",
        program("misjudged/no_stdlib_header.c")
            + "f() { return ; }\nvoid g() { int *p = 1; return p; }\n",
    );
    Ran::from(
        desk.ladderhop(&format!("judge coin old.c {QUICK}"))
            .env("PATH", &search_path)
            .output()
            .unwrap(),
    )
    .exits(0);
    let class =
        program("right/coin.java").changed("public class Main {", "public record Cell(int row) {}");
    // There, javac takes only one name a declaration.
    let class = class.changed("n, m;", "n; static int m;").changed("}, dy", "}; static int[] dy");
    desk.write(
        "Compact.java",
        class
            .trim_end()
            .strip_suffix('}')
            .unwrap()
            .changed("public static void main(String[] args)", "void main()"),
    );
    let judge = |path: &str| {
        Ran::from(
            desk.ladderhop(&format!("judge coin Compact.java {QUICK}"))
                .env("PATH", path)
                .output()
                .unwrap(),
        )
        .json()
    };
    assert_eq!(judge(&search_path)["verdict"], "passed");
    // Debian's own JDK is too old for it. It is not asked to run what the newest one has built.
    assert_eq!(judge("/usr/bin")["verdict"], "error");
    desk.write("Compact.java", program("right/coin.java"));
    std::os::unix::fs::symlink(
        which::which_in("javac", Some(&search_path), ".").unwrap(),
        desk.path("javac"),
    )
    .unwrap();
    let result = judge(&format!("{}:/usr/bin", desk.path("").display()));
    assert_eq!(result["verdict"], "passed", "{result}");
}

#[test]
fn a_header_that_used_to_come_by_chance_is_supplied_with_a_note() {
    let desk = Desk::new();
    desk.write("a.cpp", desk.read("examples/ladder/right.cpp").changed("int wrong = 0;", "int wrong = std::count(walk_on, walk_on, 0) + std::is_permutation(walk_on, walk_on + 1, walk_on + 1);"));
    assert!(
        !has("g++")
            || codes(&desk.run(&format!("judge ladder a.cpp {QUICK}")).exits(0).json())
                == ["standard"]
    );
}

#[test]
fn a_leftover_redirection_is_told_in_every_view() {
    let desk = Desk::new();
    let source = desk.read("examples/coin/right.c");
    desk.write(
        "left.c",
        source
            .changed("int main(void) {", "int main(void) {\nfreopen(\"input.txt\", \"r\", stdin);"),
    );
    desk.write(
        "guarded.c",
        desk.read("left.c").changed("freopen", "if (getenv(\"LOCAL\")) freopen"),
    );
    let results = desk
        .run(&format!("judge coin left.c guarded.c {QUICK} --lang ko --report class.html"))
        .exits(0)
        .json_lines();
    assert_eq!(
        json!([results[0]["notes"][0]["line"], codes(&results[0]), codes(&results[1])]),
        json!([29, ["local_file"], []])
    );
    assert!(results[0]["notes"][0]["message"].as_str().unwrap().starts_with("this line opens"));
    assert!(desk.read("class.html").contains("left.c:29: 이 줄은"));
    assert!(
        desk.run("judge coin left.c --budget 0")
            .exits(0)
            .stdout
            .contains("left.c:29: this line opens")
    );
}

#[test]
fn a_local_file_is_the_input_however_it_is_opened() {
    let (desk, right) = (
        Desk::new(),
        program("right/coin.cpp")
            .changed("bits/stdc++.h>", "iostream>\n#include <fstream>\n#include <cstring>"),
    );
    desk.write(
        "beside.cpp",
        right
            .changed("cin >>", "fin >>")
            .changed("main() {", "main() { cin.tie(0); fstream fin(\"in.txt\");"),
    );
    desk.write(
        "own.py",
        format!(
            "f = open('in.txt')\ndef input(): return f.readline()\n{}",
            program("right/coin.py")
        ),
    );
    for result in desk.run(&format!("judge coin beside.cpp own.py {QUICK}")).exits(0).json_lines() {
        assert_eq!(codes(&result), ["local_file"]);
    }
}

#[test]
fn the_users_variables_change_nothing() {
    let desk = Desk::new();
    desk.write("right.py", program("right/coin.py"));
    for (tool, source) in [
        ("python3", "right.py"),
        ("node", "examples/coin/right.js"),
        ("javac", "examples/coin/Right.java"),
    ] {
        let mut judge = desk.ladderhop(&format!("judge coin {source} {QUICK} --trust"));
        judge.envs([
            ("FORCE_COLOR", "1"),
            ("PYTHONINSPECT", "1"),
            ("PYTHONHOME", "/nowhere"),
            ("NODE_OPTIONS", "--nonsense"),
        ]);
        judge.envs([
            ("JAVA_TOOL_OPTIONS", "-verbose:gc"),
            ("_JAVA_OPTIONS", "-Xmx1m"),
            ("CLASSPATH", "/nowhere"),
        ]);
        assert!(
            !has(tool) || Ran::from(judge.output().unwrap()).json()["verdict"] == "passed",
            "{source}"
        );
    }
}

#[test]
fn a_broken_toolchain_is_an_error_with_its_cause() {
    let desk = Desk::new();
    if has("rustup") {
        let mut judge = desk.ladderhop("judge coin examples/coin/right.rs");
        judge
            .env("RUSTUP_HOME", desk.path("empty"))
            .env("RUSTUP_AUTO_INSTALL", "0")
            .env_remove("RUSTUP_TOOLCHAIN");
        judge.env(
            "PATH",
            format!("{}:/usr/bin", which::which("rustup").unwrap().parent().unwrap().display()),
        );
        Ran::from(judge.output().unwrap()).refuses("rustup");
    }
    desk.write(
        "bin/gcc",
        "#!/bin/sh\ncase $1 in -print*) exit;; esac\necho 'as: no such program'; exit 1\n",
    );
    std::fs::set_permissions(desk.path("bin/gcc"), std::fs::Permissions::from_mode(0o755)).unwrap();
    let judge =
        desk.ladderhop("judge coin examples/coin/right.c").env("PATH", desk.path("bin")).output();
    Ran::from(judge.unwrap()).refuses("as: no such program");
}

/// Runs a shell command with a disk of its own at `small`.
fn with_small_disk(desk: &Desk, options: &str, command: &str) -> Option<Ran> {
    let script = format!("mkdir -p small && mount -t tmpfs -o {options} none small && {command}");
    let can_mount =
        has("unshare") && desk.command("unshare").args(["-rm", "true"]).status().unwrap().success();
    crate::desk::can("mount a disk", can_mount).then(|| {
        Ran::from(desk.command("unshare").args(["-rm", "sh", "-c", &script]).output().unwrap())
    })
}

#[test]
fn a_scratch_folder_that_cannot_be_used_is_named() {
    let desk = Desk::new();
    let judge = format!("TMPDIR=$PWD/small {PROGRAM} judge ladder examples/ladder/right.cpp");
    for (options, cause) in
        [("size=12k", "no space is left"), ("size=32k", "no space is left"), ("noexec", "noexec")]
    {
        with_small_disk(&desk, options, &judge).into_iter().for_each(|ran| ran.refuses(cause));
    }
    Ran::from(
        desk.ladderhop("judge coin examples/coin/right.c")
            .env("TMPDIR", "/no/such")
            .output()
            .unwrap(),
    )
    .refuses("/no/such");
}

#[test]
fn a_full_disk_is_left_as_it_was() {
    let desk = Desk::new();
    let save = format!(
        "{PROGRAM} judge ladder --save small -- echo 9 >/dev/null; {PROGRAM} export coin small/a/b; ls -A small"
    );
    if let Some(ran) = with_small_disk(&desk, "size=4k", &save) {
        assert_eq!(
            (&*ran.stdout, ran.stderr.matches("cannot write").count()),
            ("", 2),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn pages_that_children_share_count_once() {
    let desk = Desk::new();
    let share = "if (rows == 1 && cols == 10) { static char *volatile large; large = memset(malloc(200 << 20), 1, 200 << 20);\n\
                 for (int child = 0; child < 5; child++) if (!fork()) { usleep(300000); _exit(0); }\nwhile (wait(0) > 0) {} }\nprintf";
    let includes = "#include <string.h>\n#include <sys/wait.h>\n#include <unistd.h>\n";
    desk.write(
        "shares.c",
        includes.to_owned() + &desk.read("examples/coin/right.c").changed("printf", share),
    );
    desk.run(&format!("judge coin shares.c {QUICK}")).exits(0);
}

#[test]
fn long_texts_are_cut_with_a_mark() {
    let desk = Desk::new();
    desk.write("many.c", format!("int first = undeclared;\n{}", "int x = y z;\n".repeat(6000)));
    desk.write("long.c", format!("int main(void) {{ return {}missing; }}", "1 + ".repeat(50_000)));
    desk.write("chatty.py", "print('\u{200F}\u{61C}' + '7' * 500)");
    let results =
        desk.run(&format!("judge coin many.c long.c chatty.py {QUICK}")).exits(1).json_lines();
    let [many, long] = [0, 1].map(|at| results[at]["message"].as_str().unwrap());
    assert!(
        many.starts_with("many.c:1:") && many.ends_with('…') && long.len() < 3000,
        "{many}{long}"
    );
    assert!(results[2]["counterexample"]["got"].as_str().unwrap().ends_with("7…"));
    assert!(desk.run("judge coin chatty.py --hint none").stdout.contains(r"\u{200f}\u{61c}7"));
}

#[test]
fn odd_files_and_parents_do_no_harm() {
    let desk = Desk::new();
    assert!(desk.command("mkfifo").arg("pipe.c").status().unwrap().success());
    desk.run("judge coin pipe.c").refuses("not an ordinary file");
    desk.write("blocks.c", format!("#include \"{}\"\n", desk.path("pipe.c").display()));
    let message =
        desk.run(&format!("judge coin blocks.c {QUICK} --trust")).exits(1).json()["message"]
            .to_string();
    assert!(message.contains("waited 8 s"), "{message}");

    desk.write("---.c", "int main(void) {}");
    desk.run(&format!("judge coin ./---.c {QUICK} --save cases")).exits(1);
    assert_eq!(desk.read("cases/counterexample.out"), "1\n");

    let ignoring = format!("trap '' CHLD; exec {PROGRAM} judge coin examples/coin/right.c {QUICK}");
    Ran::from(desk.command("bash").args(["-c", &ignoring]).output().unwrap()).exits(0);

    std::fs::File::create(desk.path("huge.in")).unwrap().set_len(5 << 30).unwrap();
    desk.run("solve coin huge.in").refuses("bytes in the input");
}
