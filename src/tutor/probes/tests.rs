use super::{Role, Sight, sites, typed, untyped};
use crate::tutor::languages::{self, Language};

fn language(file: &str) -> &'static Language {
    languages::for_file(file).unwrap()
}

fn declared(file: &str, statement: &str) -> String {
    let code = language(file).parse(statement);
    let read = if file.ends_with(".js") { untyped } else { typed };
    let found = read(&code, &code.statements[0].head);
    found.iter().map(|it| code.at(it.name)).collect::<Vec<_>>().join(" ")
}

#[test]
fn declarations_are_told_from_other_statements() {
    for (file, statement, names) in [
        ("a.cpp", "int n, m = f(a, b), board[51][51];", "n m board"),
        ("a.cpp", "static const unsigned long long *p, &q = r;", "p q"),
        ("a.cpp", "std::map<int, vector<pair<int, int>>> edges, more(n);", "edges more"),
        ("a.cpp", "auto [row, col] = queue.front();", "row col"),
        ("a.cpp", "struct Cell cells[4];", "cells"),
        ("a.cpp", "cin >> n >> m;", ""),
        ("a.cpp", "board[row][col] = 1;", ""),
        ("a.cpp", "queue.push(start);", ""),
        ("a.cpp", "return best;", ""),
        ("a.cpp", "using namespace std;", ""),
        ("a.cpp", "struct Cell;", ""),
        ("a.java", "private static int[][] board, memo;", "board memo"),
        (
            "a.java",
            "Map<Integer, int[]> seen = new HashMap<Integer, int[]>(), other;",
            "seen other",
        ),
        ("a.java", "int moves[] = {1, 2};", "moves"),
        ("a.js", "const [n, m] = line.split(' '), { row, col: gap } = slot;", "n m row gap"),
        ("a.js", "let best\n", "best"),
        ("a.js", "answer = 4;", "answer"),
        ("a.js", "board[row] = 4;", ""),
    ] {
        assert_eq!(declared(file, statement), names, "{statement}");
    }
}

/// The variables that the probe before `here` names, with a star for those that are not local.
fn in_sight(file: &str, source: &str) -> String {
    let language = language(file);
    let probed =
        language.probes.unwrap()(&language.parse(source), Sight { side: 8, has_variables: true });
    let before = &probed[..probed.rfind("here()").unwrap()];
    let chain = &before[before.rfind("look(true)").unwrap()..];
    let calls = chain.split('.').filter_map(|call| Some((call, call.split('"').nth(1)?)));
    let names = calls
        .map(|(call, name)| format!("{name}{}", if call.starts_with("outer") { "*" } else { "" }));
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_probe_names_just_what_is_in_sight() {
    for (file, source, names) in [
        (
            "a.cpp",
            "int a; int f(int); void g(int b) { if (b) { int c; } int d; here(); int e; } int z;",
            "a* b d",
        ),
        (
            "a.cpp",
            "int a, b; void g(int a) { for (int i = 0; i < 3; i++) if (i) here(); }",
            "b* a i",
        ),
        ("a.cpp", "int a; int main() { int b; auto f = [](int c) { here(); }; }", "a* c"),
        ("a.cpp", "int main() { int b; auto f = [&](int c) { here(); }; }", "b* c"),
        ("a.java", "class A { int a; static void f(int b) { here(); } static int c; }", "c* b"),
        ("a.java", "class A { int a; void f() { outer: for (int b : all) { here(); } } }", "a* b"),
        ("a.js", "function f(a) {\n  here()\n}\nconst b = 1\n", "b* a"),
        ("a.js", "lines.on('close', () => {\n  let a = 1\n  here()\n})\n", "a"),
    ] {
        assert_eq!(in_sight(file, source), names, "{source}");
    }
}

#[test]
fn a_site_knows_its_test_its_loop_and_what_it_sets() {
    let source =
        "for r, c in cells:\n    if table[r][c] >  0:\n        table[r], n = n, r\n        f(n)\n";
    let all = sites(&language("a.py").parse(source));
    let outline: Vec<_> = all.iter().map(|site| (site.line, site.role, site.in_loop)).collect();
    let (inside, other) = (Some(0), Role::Other);
    assert_eq!(
        outline,
        [
            (1, Role::Loop, None),
            (2, Role::Branch, inside),
            (3, other, inside),
            (4, Role::Call, inside)
        ]
    );
    assert_eq!(all[1].quote, "table[r][c] > 0");
    assert!(all[0].sets("r") && all[0].sets("c") && all[0].reads("cells"));
    assert!(all[2].sets("n") && all[2].reads("r") && all[2].reads("table"));
}

#[test]
fn no_text_makes_a_prober_panic() {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;
    const PIECES: &str = "( ) { } [ ] ; , : = => -> < > . & if for while else do case return \
                          int a b struct class function let def \n \n \t \"";
    let pieces: Vec<&str> = PIECES.split(' ').collect();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(0);
    for length in (0..3000).map(|round| round % 24) {
        let words: Vec<&str> = (0..length).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        let text = words.join(" ");
        for language in ["a.cpp", "a.java", "a.js", "a.py"].map(language) {
            let code = language.parse(&text);
            let probed = language.probes.unwrap()(&code, Sight { side: 9, has_variables: true });
            assert!(
                probed.contains("SIDE = 9") && sites(&code).len() == code.statements.len(),
                "{text}"
            );
        }
    }
}
