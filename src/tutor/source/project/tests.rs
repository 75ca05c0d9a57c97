use super::*;
use crate::tutor::languages::c;
use crate::tutor::source::Source;

type Files<'a> = &'a [(&'a str, &'a str)];

const C: &str = "int main() { scanf(\"\"); }";
const PY: &str = "print(input())";

fn chosen(files: Files) -> Option<Chosen> {
    let files: Vec<_> =
        files.iter().map(|&(path, text)| (path.to_owned(), text.to_owned())).collect();
    choose(&files, ["coin", "1103"], None)
}

fn places(source: &Source) -> String {
    source
        .siblings
        .iter()
        .map(|sibling| format!("{}>{}", sibling.origin, sibling.path))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_likeliest_program_is_taken_and_the_note_says_why() {
    let cases: [(Files, &str, &str); 9] = [
        (&[("a.py", PY), ("coin.txt", "I used input() and print(x).")], "a.py", "source"),
        (&[("coin_test.py", PY), ("coin_gen.py", "print(1)")], "coin_test.py", "reads"),
        (&[("Debug/main.c", C), ("a.c", C)], "a.c", "IDE"),
        (&[("main.c", "int main() { puts(\"Hello, World!\"); }"), ("a.c", C)], "a.c", "reads"),
        (&[("main.py", PY), ("boj1103.py", PY)], "boj1103.py", "puzzle"),
        (&[("a.py", PY), ("a 최종.py", PY), ("a.py.txt", PY)], "a 최종.py", "final"),
        (&[("run.py", "import solve"), ("solve.py", PY)], "run.py", ""),
        (&[("test_solve.py", "import solve"), ("solve.py", PY)], "solve.py", "test"),
        (&[("notes.txt", "I tried."), ("code.txt", C)], "code.txt", "as c"),
    ];
    for (files, name, why) in cases {
        let Chosen { source, notes } = chosen(files).unwrap();
        let said: String = notes.iter().map(|note| note.message.english()).collect();
        assert_eq!(
            (&*source.name, said.contains(why), said.is_empty()),
            (name, true, why.is_empty()),
            "{said}"
        );
    }
    assert!(
        chosen(&[("a.py", " \n"), ("b.txt", "Sorry."), ("c.ipynb", "{"), ("d.h", C)]).is_none()
    );
}

#[test]
fn the_words_of_a_path_count_only_as_words() {
    for (better, worse) in [
        ("gold3.py", "backup.py"),
        ("folder/a.py", "aOld.py"),
        ("copyright.py", "a - Copy (2).py"),
        ("main.py", "old/coin_backup.py"),
        ("a.py", "OLD/coin_final.py"),
        ("a.py", "Backups2/main.py"),
        ("a.py", "oldmain.py"),
        ("a.py", "1103최종복사본.py"),
        ("a.py", "예전코드/coin.py"),
        ("a.py", "\u{1109}\u{1161}\u{1107}\u{1169}\u{11AB}/coin.py"),
        ("old/a.py", "old/coin_bak.py"),
        ("a.py.txt", "old/coin.py"),
        ("coin copy.py", "notes.txt"),
        ("main.py", "semifinal.py"),
        ("main.py", "bitcoin.py"),
        ("main.py", "11031.py"),
        ("main.py", "최종민.py"),
        ("BOJCoin2.py", "main.py"),
        ("coingame.py", "main.py"),
        ("p01103번.py", "main.py"),
        ("hwFINAL.py", "main.py"),
        ("과제최종본.py", "main.py"),
        ("진짜최종제출.py", "main.py"),
    ] {
        // Length is the last resort, and speaks for the worse.
        let longer = format!("{PY}\n\n");
        let source = chosen(&[(worse, &longer), (better, PY)]).unwrap().source;
        assert_eq!(source.name, better, "{worse}");
    }
}

#[test]
fn a_notebook_gives_its_code_cells() {
    let notebook = r##"{"cells": [{"cell_type": "markdown", "source": ["# Title"]},
        {"cell_type": "code", "source": ["!ls\n", "a = 1"]}, {"cell_type": "code", "source": "print(a)"}]}"##;
    assert_eq!(chosen(&[("a.ipynb", notebook)]).unwrap().source.text, "# !ls\na = 1\nprint(a)\n");
}

#[test]
fn what_a_program_needs_is_found_and_nothing_else() {
    let cases: [(Files, &str); 6] = [
        (
            &[
                ("src/a.cpp", "#include \"../inc/Go.h\"\nint main() { go(); }"),
                ("inc/go.h", "int go();"),
                ("impl.cpp", "int go() {}"),
                ("unused.cpp", "int stop() {}"),
            ],
            "inc/go.h>inc/Go.h impl.cpp>part2.cpp",
        ),
        (
            &[
                ("a.py", "import os, lib.b as b\nfrom lib import (c)"),
                ("lib/b.py", "from . import d"),
                ("lib/c.py", "1"),
                ("lib/d.py", "1"),
                ("lib/e.py", "1"),
            ],
            "lib/b.py>lib/b.py lib/c.py>lib/c.py lib/d.py>lib/d.py",
        ),
        (
            &[
                ("Main.java", "class Main { class Cell {} void main() { new Board(); } }"),
                ("Board.java", "class Board {}"),
                ("Cell.java", "class Cell {}"),
            ],
            "Board.java>part1/Board.java",
        ),
        (&[("a.js", "require('./b'); require('fs')"), ("b.js", "1"), ("fs.js", "")], "b.js>b.js"),
        (&[("a.rs", "mod b; fn main() {}"), ("b/mod.rs", "")], "b/mod.rs>b/mod.rs"),
        (
            &[
                ("a.go", "func main() { walk() }"),
                ("b.go", "func walk() {}"),
                ("c.go", "func run() {}"),
            ],
            "b.go>part1.go",
        ),
    ];
    for (files, needed) in cases {
        assert_eq!(places(&chosen(files).unwrap().source), needed);
    }
}

#[test]
fn in_a_shared_folder_nobody_gets_another_program_or_its_parts() {
    let files = [
        ("kim.c", C),
        ("lee/main.c", C),
        ("lee/walk.h", ""),
        ("own.h", ""),
        ("lib/own.h", ""),
        ("grades.csv", ""),
    ];
    let paths = files.map(|(path, _)| path.to_owned());
    let read = |wanted: &str| {
        files.iter().find(|(path, _)| *path == wanted).map(|(_, text)| text.to_string())
    };
    let includes: String = paths.iter().map(|path| format!("#include \"{path}\"\n")).collect();
    let mut source = Source::new("me.c".into(), &c::C, includes);
    source.gather_siblings("me.c", &Neighbours { paths: &paths, read: &read, are_shared: true });
    assert_eq!(places(&source), "own.h>own.h lib/own.h>lib/own.h");
}
