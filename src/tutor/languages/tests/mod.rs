//! What must hold for every language in the list, with no tool installed.

mod finding;
mod plans;

use super::*;

#[test]
fn every_language_has_a_name_of_its_own_and_an_example_that_is_recognised() {
    let examples: Vec<String> = std::fs::read_dir("examples/coin")
        .unwrap()
        .map(|entry| entry.unwrap().path().display().to_string())
        .collect();
    for &language in ALL {
        assert!(std::ptr::eq(named(language.name).unwrap(), language));
        let example = examples.iter().find(|path| language.takes(path));
        let example = example.unwrap_or_else(|| panic!("no example is in {language:?}"));
        let text = std::fs::read_to_string(example).unwrap();
        assert_eq!(recognise(&text), for_file(example), "{example}");
    }
}

#[test]
fn only_a_files_name_is_renamed() {
    let log = |file: &str, in_this_folder: &str| {
        format!(
            "{file}: In function 'f':\n{in_this_folder}{file}:2:5: error: x\n    \
             2 | domain.count = main.c;\n  File \"{file}\", line 3\n\tat f({file}:4)"
        )
    };
    assert_eq!(
        python::PYTHON.logs.renamed(&log("main.c", "./"), "main.c", "kim/a.c"),
        log("kim/a.c", "")
    );
    assert_eq!(c::C.logs.lines_named(&log("main.c", "./"), "main.c"), [2, 4]);
}

#[test]
fn a_crash_is_read_at_its_innermost_call() {
    let cases = [
        (
            &python::PYTHON,
            "Traceback (most recent call last):\n  File \"main.py\", line 9, in <module>\n  \
             File \"main.py\", line 3, in f\nIndexError: list index out of range\n",
            "IndexError: list index out of range",
        ),
        (
            &java::JAVA,
            "Exception in thread \"main\" java.lang.StackOverflowError\n\
             \tat Main.f(main.java:3)\n\tat Main.main(main.java:9)\n",
            "StackOverflowError",
        ),
        (
            &javascript::NODE,
            "main.js:3\n  a.b;\n\nTypeError: no b\n    at f (main.js:3:5)\n    at main.js:9:1\n",
            "TypeError: no b",
        ),
        (
            &go::GO,
            "panic: index out of range\n\nmain.f()\n\tmain.go:3 +0x1d\nmain.main()\n\tmain.go:9\n",
            "panic: index out of range",
        ),
        (
            &rust::RUST,
            "thread 'main' panicked at main.rs:3:1:\nindex out of bounds: the len is 0\n",
            "index out of bounds: the len is 0",
        ),
    ];
    for (language, stderr, cause) in cases {
        let file = format!("main.{}", language.usual_extension());
        assert_eq!(language.logs.line_of_crash(stderr, &file), Some(3), "{language:?}");
        assert_eq!(language.logs.cause_of_crash(stderr), Some(cause));
    }
}
