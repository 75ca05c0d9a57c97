//! Runs every `console` block of the manual. In what follows a command, `...` stands for any lines.

use std::path::Path;

use regex_lite::Regex;

use crate::desk::{Desk, PROGRAM, Ran, has};

/// The tool that judges each kind of source that the manual uses.
const TOOLS: [(&str, &str); 4] = [("c", "cc"), ("cpp", "g++"), ("js", "node"), ("py", "python3")];

fn has_its_tools(block: &str) -> bool {
    let commands: Vec<&str> = block.lines().filter(|line| line.starts_with("$ ")).collect();
    TOOLS.iter().all(|(extension, tool)| {
        let source = Regex::new(&format!(r"\.{extension}\b")).unwrap();
        !commands.iter().any(|command| source.is_match(command)) || has(tool)
    })
}

fn check(page: &Path) -> usize {
    let (desk, text) = (Desk::new(), std::fs::read_to_string(page).unwrap());
    let folder = Path::new(PROGRAM).parent().unwrap().display();
    let search_path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let times = Regex::new(r#"\d+\.\d\d|"cpu_ms":\d+"#).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap());
    let runnable = blocks.filter(|block| has_its_tools(block));
    let steps: Vec<&str> = runnable.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for step in &steps {
        let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
        let mut shell = desk.command("sh");
        shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", &search_path);
        let ran = Ran::from(shell.output().unwrap());
        let [actual, expected] =
            [&ran.stdout, expected].map(|text| times.replace_all(text.trim_end(), "[time]") + "\n");
        snapbox::Assert::new().normalize_paths(false).eq(&*actual, &*expected);
    }
    steps.len()
}

#[test]
fn the_readmes() {
    assert_eq!(check("README.md".as_ref()), check("README.ko.md".as_ref()));
}

#[test]
fn the_pages() {
    let pages = std::fs::read_dir("docs").unwrap().flatten().map(|entry| entry.path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    assert!(pages.map(|page| check(&page)).sum::<usize>() > 10);
}

#[test]
fn the_readmes_pictures_are_what_the_program_draws() {
    let desk = Desk::new();
    for (puzzle, language) in [("ladder", "en"), ("coin", "en"), ("ladder", "ko"), ("coin", "ko")] {
        desk.run(&format!(
            "explain {puzzle} examples/{puzzle}/example.in --lang {language} -o it.svg"
        ))
        .exits(0);
        let shown = std::fs::read_to_string(format!("docs/{puzzle}.{language}.svg")).unwrap();
        assert_eq!(desk.read("it.svg"), shown);
    }
}
