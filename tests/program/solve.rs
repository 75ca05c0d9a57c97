//! `solve`, `validate` and `gen`.

use std::io::Read;

use serde_json::json;

use crate::desk::{Desk, Ran};

const STAIRS: &str = "5 4 8/1 1/2 2/3 3/4 4";

#[test]
fn json_has_the_fixed_keys_in_any_language() {
    let desk = Desk::new();
    for (input, options, expected) in [
        (
            "2 1 2/1 1",
            "ladder",
            r#""solved","answer":1,"max_rungs":3,"lower_bound":1,"added":[{"row":2,"gap":1}]"#,
        ),
        (
            STAIRS,
            "15684",
            r#""over_budget","answer":-1,"max_rungs":3,"lower_bound":4,"added":null"#,
        ),
        (
            "2 1 1/1 1",
            "ladder --max-rungs any",
            r#""impossible","answer":-1,"max_rungs":null,"lower_bound":null,"added":null"#,
        ),
        ("1 6/4HH214", "1103", r#""finite","answer":4,"moves":"RLRU","loop":null"#),
        ("1 4/2H11", "coin", r#""endless","answer":-1,"moves":"R","loop":"RL""#),
        (
            "2 2/11/1",
            "coin",
            r#""error","error":{"code":"short_row","line":3,"message":"line 3, column 2: too few cells in the row: 1 of 2"}"#,
        ),
    ] {
        for language in ["en", "ko"] {
            let line =
                desk.pipe(input, &format!("solve {options} --json --lang {language}")).stdout;
            assert!(line.starts_with(r#"{"file":"-","puzzle":""#), "{line}");
            assert_eq!(line.split_once(r#""status":"#).unwrap().1, format!("{expected}}}\n"));
        }
    }
}

#[test]
fn each_of_several_files_is_tried_and_named() {
    let desk = Desk::new();
    desk.write("a.in", "예제 입력 1\n1 1\n1\n");
    desk.write("b.in", "1 2\n11\n");
    let ran = desk.run("solve coin a.in missing.in b.in").exits(2);
    assert_eq!(ran.stdout, "a.in: 1\nb.in: -1\n");
    assert!(ran.stderr.contains("skipped `예제 입력 1`") && ran.stderr.contains("missing.in"));
}

#[test]
fn refusals_show_their_lines() {
    let desk = Desk::new();
    let refusals = [
        desk.pipe("3 3 2/1 1/2 2/1 2", "solve ladder"),
        desk.pipe("2 3/１２３/４５", "solve coin --lang ko"),
        desk.pipe("1 3/1\u{1b}[2J", "solve coin"),
        desk.pipe("2 0 1", "solve coin"),
        desk.pipe("11 0 1", "solve ladder --method textbook"),
    ];
    insta::assert_snapshot!(refusals.map(|ran| ran.exits(2).stderr).join("\n"));
}

#[test]
fn the_locale_chooses_the_language() {
    let desk = Desk::new();
    for (locale, listed, cause) in [
        ("ko_KR.UTF-8", "", "그런 파일이 없습니다"),
        ("en_US.UTF-8", "fr:ko_KR:en", "그런 파일이 없습니다"),
        ("ko_KR.UTF-8", "fr", "그런 파일이 없습니다"),
        ("ko_KR.UTF-8", "en:ko", "no such file"),
        ("kok_IN", "", "no such file"),
        ("C", "ko", "no such file"),
    ] {
        let mut solve = desk.ladderhop("solve coin nothing");
        Ran::from(solve.env("LC_ALL", locale).env("LANGUAGE", listed).output().unwrap())
            .refuses(cause);
    }
}

#[test]
fn the_choice_of_colour_covers_help_and_usage_errors() {
    let desk = Desk::new();
    for (arguments, is_coloured) in [
        ("--help", true),
        ("--help --color never", false),
        ("--color=never solve --help", false),
        ("solve lader --color never", false),
        ("judge lader -- ls --color never", true),
    ] {
        let ran = Ran::from(desk.ladderhop(arguments).env("CLICOLOR_FORCE", "1").output().unwrap());
        assert_eq!((ran.stdout + &ran.stderr).contains('\u{1b}'), is_coloured, "{arguments}");
    }
    assert!(desk.run("--help --color always").stdout.contains('\u{1b}'));
}

#[test]
fn budgets_and_targets() {
    let desk = Desk::new();
    assert_eq!(desk.pipe(STAIRS, "solve ladder --max-rungs 4").stdout, "4\n");
    assert_eq!(desk.pipe("5 0 9", "solve ladder --target _,5,_,_,_").stdout, "3\n");
    for (options, cause) in [
        ("--target 1,2", "one entry for each of the 5 lines"),
        ("--target 1,1,_,_,_", "line 1 is repeated"),
        ("--target 6,_,_,_,_", "entry 1 of --target is out of range"),
        ("--target 1,,2", "entry 2 is missing"),
        ("--time-limit nan", "seconds"),
        ("--max-rungs 4 --method textbook", "only the contest's question"),
    ] {
        desk.pipe(STAIRS, &format!("solve ladder {options}")).refuses(cause);
    }
    desk.pipe("1 1/1", "solve coin --max-rungs 3").refuses("ladder only");
}

#[test]
fn running_out_of_time_is_never_an_answer() {
    let desk = Desk::new();
    desk.write("big.in", desk.run("gen ladder --lines 60 --rows 300 --seed 1").stdout);
    let search = "solve ladder big.in --max-rungs any --time-limit 0";
    assert_eq!(desk.run(search).exits(3).stdout, "");
    let result = desk.run(&format!("{search} --json")).exits(3).json();
    assert_eq!((&result["status"], &result["answer"]), (&json!("undecided"), &json!(null)));
    assert!(result["lower_bound"].as_u64() > Some(3));
}

#[test]
fn validate_fails_what_solve_forgives() {
    let desk = Desk::new();
    desk.pipe("1 1/1/", "validate coin").exits(0);
    assert!(desk.pipe("1 1\r/1\r/", "validate coin").exits(1).stderr.contains("carriage return"));
    desk.pipe("11 0 1/", "validate ladder").exits(1);
    desk.pipe("1 1/1", "validate coin - missing.in").exits(2);
}

#[test]
fn gen_gives_the_answer_asked_for_or_says_why_not() {
    let desk = Desk::new();
    let ladders = (-1..=3).map(|answer| ("ladder", answer));
    for (puzzle, answer) in ladders.chain([-1, 1, 2, 7, 900].map(|answer| ("coin", answer))) {
        let input = desk.run(&format!("gen {puzzle} --answer={answer} --seed 5")).exits(0).stdout;
        desk.pipe(&input, &format!("validate {puzzle}")).exits(0);
        assert_eq!(desk.pipe(&input, &format!("solve {puzzle}")).stdout, format!("{answer}\n"));
    }
    desk.run("gen ladder --answer=4").refuses("from 0 to 3");
    desk.run("gen coin --answer=0").refuses("from 1 to");
    desk.run("gen ladder --shape braid --lines 2").refuses("found no `braid` input");
    desk.run("gen coin --rows 30000 --cols 30000").refuses("cells");
    desk.run("gen coin --lines 3").refuses("use --cols");
    desk.run("gen ladder --shape briad").refuses("did you mean `braid`?");
    desk.run("gen lader").refuses("'ladder'");
}

#[test]
fn a_closed_pipe_is_quiet() {
    let desk = Desk::new();
    let mut child =
        desk.ladderhop("gen coin --shape lattice --rows 3000 --cols 3000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).exits(0).stderr, "");
}

#[test]
fn help_completions_and_the_man_page_cover_every_command() {
    let desk = Desk::new();
    let (man, completions) = (desk.run("man").stdout, desk.run("completions fish").stdout);
    for command in ["solve", "validate", "explain", "judge", "gen", "export", "completions", "man"]
    {
        let example = format!("ladderhop {command} ");
        assert!(desk.run(&format!("{command} --help")).stdout.contains(&format!("\n  {example}")));
        assert!(
            man.contains(&format!("\n{example}")) && completions.contains(command),
            "{command}"
        );
    }
}

#[test]
fn help_and_usage_errors_leave_no_english_sentence_in_korean() {
    let desk = Desk::new();
    let commands = [
        "",
        "solve",
        "validate",
        "explain",
        "judge",
        "grade",
        "gen",
        "export",
        "completions",
        "man",
    ];
    let helps = commands
        .iter()
        .flat_map(|command| ["-h", "--help"].map(|help| (format!("{command} {help}"), 0)));
    let mistakes = [
        "",
        "solv",
        "solve",
        "solve cion",
        "solve coin --jsn",
        "solve coin --json --json",
        "gen coin --rows",
        "gen coin --rows x",
        "gen coin --lines 1 --cols 1",
        "solve ladder --target 1,,2",
        "solve ladder --target @none",
        "judge coin a --budget x",
    ];
    let sentence =
        regex_lite::Regex::new(r"\b[A-Za-z][a-z]+ [a-z]+ [a-z]+\b|Usage|error|default|values")
            .unwrap();
    for (words, status) in helps.chain(mistakes.map(|words| (words.to_owned(), 2))) {
        let ran = desk.run(&format!("--lang ko {words}")).exits(status);
        let said = ran.stdout + &ran.stderr;
        let mut prose = said
            .lines()
            .filter(|line| !line.contains("ladderhop ") && !line.contains("entity not found"));
        assert_eq!(prose.find(|line| sentence.is_match(line)), None, "{words}");
    }
}

#[test]
fn a_target_comes_from_a_file_as_people_save_it() {
    let desk = Desk::new();
    for text in ["_,5,_,_,_", "\u{FEFF}_, 5, _,\r\n_, _\r\n", "_\n5\n_ _ _\n"] {
        desk.write("target.txt", text);
        assert_eq!(desk.pipe("5 0 10", "solve ladder --target @target.txt").exits(0).stdout, "3\n");
    }
    desk.write("target.txt", "_,,5");
    desk.pipe("5 0 10", "solve ladder --target @target.txt").refuses("entry 2 is missing");
    desk.pipe("5 0 10", "solve ladder --target @missing").refuses("cannot be read");
}
