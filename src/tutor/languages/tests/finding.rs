//! Finding tools, on machines that are made up. Their paths are Unix's.

#![cfg(unix)]

use std::path::{Path, PathBuf};

use crate::tutor::build::{Compiler, Installation, Machine, System};
use crate::tutor::languages::{ALL, Language, c, java, python};
use crate::tutor::obstacle::Obstacle;

struct MadeUp {
    system: System,
    /// Each program, with what it answers to any question. One with no answer fails.
    programs: &'static [(&'static str, &'static str)],
}

impl Machine for MadeUp {
    fn system(&self) -> System {
        self.system
    }

    fn find_all(&self, names: &[&str]) -> Vec<PathBuf> {
        let paths = || self.programs.iter().map(|(path, _)| PathBuf::from(path));
        names.iter().flat_map(|name| paths().filter(move |path| path.ends_with(name))).collect()
    }

    fn ask(&self, program: &Path, _: &[&str]) -> Result<Vec<String>, Obstacle> {
        match self.programs.iter().find(|(path, _)| program == Path::new(path)) {
            Some((_, "")) | None => Err(Obstacle::broken("it", "no")),
            Some((_, answer)) => Ok(answer.lines().map(str::to_owned).collect()),
        }
    }

    fn is_file(&self, file: &Path) -> bool {
        self.programs.iter().any(|(path, _)| file == Path::new(path))
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn entries(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn make_folder(&self, _: &Path) -> bool {
        true
    }
}

fn find(
    language: &Language,
    system: System,
    programs: &'static [(&str, &str)],
) -> Result<Installation, Obstacle> {
    (language.recipe.find)(&MadeUp { system, programs })
}

#[test]
fn a_missing_tool_comes_with_the_command_for_this_system() {
    for language in ALL {
        for (system, installers) in [
            (System::Linux, ["sudo apt", "sudo snap"]),
            (System::MacOs, ["brew", "xcode-select"]),
            (System::Windows, ["winget", "scoop"]),
        ] {
            let Err(Obstacle::NoTool { install, .. }) = find(language, system, &[]) else {
                panic!("{language:?} on {system:?}")
            };
            assert!(installers.iter().any(|installer| install.starts_with(installer)), "{install}");
        }
    }
}

#[test]
fn a_c_compiler_is_known_by_what_it_says_and_not_by_its_name() {
    let kind = |system, programs| find(&c::C, system, programs).unwrap().kind;
    let gcc = &[("/opt/bin/cc", "install: /opt/lib/gcc/x86_64-linux-gnu/14.2.0/")];
    assert_eq!(kind(System::Linux, gcc), Compiler::Gcc(14));
    assert_eq!(find(&c::C, System::Linux, gcc).unwrap().roots, [Path::new("/opt")]);
    assert_eq!(kind(System::MacOs, &[("/usr/bin/gcc", "programs: =/usr/bin")]), Compiler::Llvm);
    let for_msvc = &[("/LLVM/bin/clang", "x86_64-pc-windows-msvc")];
    assert_eq!(kind(System::Windows, for_msvc), Compiler::LlvmForMsvc);
}

#[test]
fn the_first_python_that_answers_is_taken_and_the_stores_stub_is_none() {
    let programs = &[
        ("/shims/python3", ""),
        (
            "/shims/python",
            "a remark\n/env/bin/python\n/user\n/env\n/usr\n/env/lib/python3\n/project",
        ),
    ];
    let found = find(&python::PYTHON, System::Linux, programs).unwrap();
    assert_eq!(found.compiler, Path::new("/env/bin/python"));
    assert_eq!(found.readable, [Path::new("/env/lib/python3")]);

    let stub = find(&python::PYTHON, System::Windows, &[("/WindowsApps/python", "")]);
    assert!(matches!(stub, Err(Obstacle::NoTool { tool: "python", .. })));
}

#[test]
fn java_is_the_one_beside_the_real_javac() {
    let programs = &[
        ("/shims/javac", "    java.home = /jdk8/jre"),
        ("/usr/bin/java", "old"),
        ("/jdk8/bin/javac", "real"),
    ];
    let found = find(&java::JAVA, System::Linux, programs).unwrap();
    assert_eq!(
        [found.compiler, found.runtime],
        ["/jdk8/bin/javac", "/jdk8/bin/java"].map(PathBuf::from)
    );
}
