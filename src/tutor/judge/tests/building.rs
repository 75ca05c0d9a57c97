//! Getting a source built, and what is not held against it.

use std::rc::Rc;

use super::fake::*;
use crate::coin::Board;
use crate::tutor::build::Word;
use crate::tutor::judge::{Conclusion, Hint, Judgement, Verdict};
use crate::tutor::languages::{c, python};
use crate::tutor::obstacle::{Lack, Obstacle};

static BROWSER: [Lack; 2] = [Lack::Dialect, Lack::WideSizes];

fn is_the_canary(source: Text) -> bool {
    source.text.contains("puts(\"0\")")
}

fn has_flag(source: Text, flag: &str) -> bool {
    source.plan.steps[0].words.contains(&Word::Text(flag.to_owned()))
}

fn lack(judgement: Judgement<Board>) -> Option<Lack> {
    match judgement.conclusion {
        Conclusion::Unjudged(Obstacle::NotHere { lack, .. }) => Some(lack),
        _ => None,
    }
}

#[test]
fn a_warm_runner_never_convicts() {
    let host = Fake::compiling(|source| match source.is_variant {
        true => built(program(|_: &Board, _| crashes("only here"))),
        false => built(right()),
    });
    assert_eq!(
        host.judge_source::<Board>(&python::PYTHON, "", Hint::Fix).verdict(),
        Verdict::Passed
    );
    assert_eq!(host.plans.borrow().len(), 2);
}

#[test]
fn a_source_is_blamed_only_if_a_trivial_one_works() {
    let refusal = || refused("main.c:1:1: error: no");
    let picky =
        Fake::compiling(move |source| if source.text == "?" { refusal() } else { built(right()) });
    assert_eq!(
        picky.judge_source::<Board>(&c::C, "?", Hint::None).verdict(),
        Verdict::CompileError
    );

    let never_builds = Fake::compiling(move |_| refusal());
    let never_starts = Fake::compiling(|_| built(Rc::new(|_, _| crashes("no runtime"))));
    for (host, cause) in [(never_builds, "error: no"), (never_starts, "no runtime")] {
        let judgement = host.judge_source::<Board>(&c::C, "?", Hint::None);
        let Conclusion::Unjudged(obstacle) = judgement.conclusion else { panic!("{cause}") };
        assert!(obstacle.message().english().contains(cause));
    }
}

#[test]
fn the_first_standard_that_builds_is_used_and_named() {
    let host = Fake::compiling(|source| match has_flag(source, "-std=gnu++14") {
        true => built(right()),
        false => refused("main.cpp:1:1: error: ambiguous"),
    });
    let judgement = host.judge_source::<Board>(&c::CPP, "int visit;", Hint::None);
    assert_eq!((judgement.verdict(), codes(&judgement)), (Verdict::Passed, vec!["standard"]));
    assert!(judgement.notes[0].message.english().contains("gnu++14"));
}

#[test]
fn a_local_file_is_redirected_only_if_that_changes_something() {
    for (is_guarded, notes) in [(true, vec![]), (false, vec!["local_file"])] {
        let host = Fake::compiling(move |source| {
            let reads_its_input = is_guarded || source.text.contains("/dev/stdin");
            built(if reads_its_input { right() } else { program(|_: &Board, _| prints(1)) })
        });
        let judgement =
            host.judge_source::<Board>(&python::PYTHON, "sys.stdin = open('in')", Hint::None);
        assert_eq!((judgement.verdict(), codes(&judgement)), (Verdict::Passed, notes));
    }
}

#[test]
fn a_failure_does_not_count_where_the_hosts_narrow_sizes_may_have_caused_it() {
    let shifts_a_size = "size_t big = (size_t)1 << by;";
    let judge = |lacks, text, program: Program| {
        let host = Fake { lacks, ..Fake::compiling(move |_| built(program.clone())) };
        host.judge_source::<Board>(&c::C, text, Hint::None)
    };
    assert_eq!(lack(judge(&BROWSER, shifts_a_size, capped(3))), Some(Lack::WideSizes));
    assert_eq!(judge(&BROWSER, shifts_a_size, right()).verdict(), Verdict::Passed);
    assert_eq!(judge(&BROWSER, "int small;", capped(3)).verdict(), Verdict::WrongAnswer);
    assert_eq!(judge(&[], shifts_a_size, capped(3)).verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_source_that_builds_only_with_a_narrow_long_gets_no_verdict() {
    let compiler = |source: Text| match source.text.contains("long long") {
        true => refused("main.c:1:1: error: redefinition"),
        false => built(right()),
    };
    let host = Fake { lacks: &BROWSER, ..Fake::compiling(compiler) };
    assert_eq!(lack(host.judge_source(&c::C, "long a;", Hint::None)), Some(Lack::WideSizes));
}

#[test]
fn a_stand_in_compilers_refusal_counts_only_if_the_contests_would_agree() {
    let judge = |lacks, error: &'static str, builds_with_every_header: bool| {
        let compiler = move |source: Text| {
            let builds = is_the_canary(source)
                || builds_with_every_header && has_flag(source, "bits/stdc++.h");
            if builds { built(right()) } else { refused(&format!("main.cpp:1:1: error: {error}")) }
        };
        Fake { lacks, ..Fake::compiling(compiler) }.judge_source::<Board>(&c::CPP, "?", Hint::None)
    };
    let undeclared = "use of undeclared identifier 'memset'";
    let pedantic = "variable-sized object may not be initialized";
    for (error, builds_with_every_header, expected) in [
        ("expected ';' after expression", false, None),
        (undeclared, false, None),
        (undeclared, true, Some(Lack::ChanceHeaders)),
        (pedantic, false, Some(Lack::Dialect)),
        ("'ext/rope' file not found", false, Some(Lack::Module("ext/rope".to_owned()))),
    ] {
        let judgement = judge(&BROWSER, error, builds_with_every_header);
        assert_eq!(judgement.verdict() == Verdict::CompileError, expected.is_none(), "{error}");
        assert_eq!(lack(judgement), expected, "{error}");
    }
    assert_eq!(judge(&[], pedantic, false).verdict(), Verdict::CompileError);
}

#[test]
fn a_browser_tries_no_other_standard_for_a_typo() {
    let builds = |lacks| {
        let compiler = |source: Text| match is_the_canary(source) {
            true => built(right()),
            false => refused("main.cpp:1:1: error: expected ';' after expression"),
        };
        let host = Fake { lacks, ..Fake::compiling(compiler) };
        host.judge_source::<Board>(&c::CPP, "?", Hint::None);
        host.plans.into_inner().len()
    };
    // The canary is one of them.
    assert_eq!((builds(&BROWSER), builds(&[])), (2, 8));
}
