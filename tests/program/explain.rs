//! `explain`: its pictures, its words, and the files that it writes.

use crate::desk::{Changed, Desk};

const CASES: [(&str, &str, &str); 8] = [
    ("solved", "ladder", "4 3 6/1 2/2 3/3 2"),
    ("over-budget", "ladder", "5 4 8/1 1/2 2/3 3/4 4"),
    ("impossible", "ladder", "3 1 1/1 1"),
    ("target", "ladder --target 3,_,_,1 --max-rungs any", "4 1 5/1 3"),
    ("too-large", "ladder", "31 1 2/1 1"),
    ("finite", "coin", "2 6/4HH214/9HHHH1"),
    ("endless", "coin", "3 3/2H2/H7H/HH1"),
    ("loop-ahead", "coin", "1 4/2H11"),
];

#[test]
fn terminal_and_svg_match_their_snapshots() {
    let desk = Desk::new();
    for (name, puzzle, input) in CASES {
        let text =
            ["en", "ko"].map(|lang| desk.pipe(input, &format!("explain {puzzle} --lang {lang}")));
        insta::assert_snapshot!(name, text.map(|ran| ran.exits(0).stdout).join("\n"));
    }
    for (name, puzzle, input) in [CASES[0], CASES[5]] {
        desk.pipe(input, &format!("explain {puzzle} -o {name}.svg")).exits(0);
        insta::assert_snapshot!(format!("{name}-svg"), desk.read(&format!("{name}.svg")));
    }
}

#[test]
fn ascii_pictures_have_every_column_where_it_was() {
    let desk = Desk::new();
    let tall = ("tall", "ladder", "3 2 90/1 1/80 2");
    for (name, puzzle, input) in CASES.into_iter().chain([tall]) {
        let [usual, ascii] = ["", "--ascii"]
            .map(|flag| desk.pipe(input, &format!("explain {puzzle} {flag}")).exits(0).stdout);
        let lengths = |text: &str| {
            text.lines()
                .map(|line| line.trim_end_matches(['∞', 'i', 'n', 'f', ' ']).chars().count())
                .collect::<Vec<_>>()
        };
        assert_eq!(lengths(&usual), lengths(&ascii), "{name}");
        // The lines of a picture are indented, and those of the text are not.
        assert_eq!(ascii.lines().find(|line| line.starts_with(' ') && !line.is_ascii()), None);
        if matches!(name, "solved" | "endless") {
            insta::assert_snapshot!(format!("{name}-ascii"), ascii);
        }
    }
}

#[test]
fn the_largest_contest_inputs_fit_the_screen() {
    let desk = Desk::new();
    let ladder = desk.run("gen ladder --shape planted").stdout;
    for (puzzle, input) in [
        ("ladder", &*ladder),
        ("coin", include_str!("../../src/tutor/puzzles/coin/boards/long-8.in")),
    ] {
        let text = desk.pipe(input, &format!("explain {puzzle} --lang ko")).exits(0).stdout;
        assert!(text.lines().count() > 30);
        assert_eq!(text.lines().find(|line| textwrap::core::display_width(line) > 80), None);
    }
}

#[test]
fn colour_is_only_added_when_asked_for() {
    let desk = Desk::new();
    let [plain, coloured] = ["auto", "always"].map(|when| {
        desk.run(&format!("explain ladder examples/ladder/example.in --color {when}")).stdout
    });
    assert!(coloured.contains('\u{1b}'));
    let stripped = anstream::adapter::strip_str(&coloured).to_string();
    assert!(stripped.lines().map(str::trim_end).eq(plain.lines().map(str::trim_end)));
}

#[test]
fn only_its_own_unedited_output_is_replaced() {
    let desk = Desk::new();
    desk.pipe("1 1/1", "explain coin -o page.html").exits(0);
    desk.pipe("1 2/11", "explain coin -o page.html").exits(0);
    let edited = desk.read("page.html").changed("<h1>", "<h1>My notes: ");
    assert!(edited.contains("Answer: -1") && !edited.contains("http"));
    desk.write("page.html", &edited);
    desk.pipe("1 1/1", "explain coin -o page.html").refuses("already exists");
    assert_eq!(desk.read("page.html"), edited);
    desk.pipe("1 1/1", "explain coin -o page.png").refuses(".svg or .html");
}

#[test]
fn a_lesson_in_the_terminal_is_a_short_trace() {
    let desk = Desk::new();
    insta::assert_snapshot!(
        "lesson-ladder",
        desk.pipe("3 1 2/2 2", "explain ladder --method textbook").exits(0).stdout
    );
    insta::assert_snapshot!(
        "lesson-coin",
        desk.pipe("1 6/4HH214", "explain coin --method textbook --lang ko").exits(0).stdout
    );
    let as_given = desk.pipe("2 0 1", "explain ladder --method textbook").exits(0).stdout;
    assert!(as_given.contains("No rung had to be added"), "{as_given}");
    desk.pipe("11 0 1", "explain ladder --method textbook").refuses("contest's sizes");
    desk.pipe("2 0 1", "explain ladder --method textbook --max-rungs any")
        .refuses("contest's question");
    desk.pipe("1 1/1", "explain coin --method textbook -o a.svg").refuses(".html");
}

#[test]
fn a_full_ladder_and_a_repair_over_the_cap_are_called_that() {
    let desk = Desk::new();
    let said = desk.pipe("2 1 1/1 1", "explain ladder").exits(0).stdout;
    assert!(said.contains("no free slot") && !said.contains("cycle"), "{said}");
    desk.pipe("8 4 2/1 1/1 3/1 5/1 7", "explain ladder -o a.html").exits(0);
    assert!(
        desk.read("a.html").contains("over the cap")
            && !desk.read("a.html").contains("After the repair")
    );
}
