//! The languages, their limits, and the programs that build them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use ladderhop::tutor::messages::message;

use super::platform::Limits;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Toolchain {
    C,
    #[value(name = "c++", alias = "cpp")]
    Cpp,
    Rust,
    Go,
    Java,
    Kotlin,
    Python,
    Pypy,
    Node,
}

struct Facts {
    /// The first is used for the scratch copy.
    extensions: &'static [&'static str],
    /// Any one of these will do.
    tools: &'static [&'static str],
    /// On Ubuntu, which is also what WSL installs. Its own Kotlin package is too old to be of use.
    install: &'static str,
    seconds: u64,
    megabytes: u64,
}

impl Toolchain {
    fn facts(self) -> Facts {
        let facts = |extensions, tools, install, seconds, megabytes| Facts {
            extensions,
            tools,
            install,
            seconds,
            megabytes,
        };
        match self {
            Self::C => facts(&["c"], &["gcc", "clang", "cc"], "apt install gcc", 2, 512),
            Self::Cpp => {
                facts(&["cpp", "cc", "cxx", "c++"], &["g++", "clang++"], "apt install g++", 2, 512)
            }
            Self::Rust => facts(&["rs"], &["rustc"], "apt install rustc", 2, 528),
            Self::Go => facts(&["go"], &["go"], "apt install golang-go", 4, 1024),
            Self::Java => facts(&["java"], &["javac"], "apt install default-jdk", 5, 1040),
            Self::Kotlin => facts(&["kt"], &["kotlinc"], "snap install --classic kotlin", 5, 1040),
            Self::Python => facts(&["py"], &["python3"], "apt install python3", 8, 1056),
            Self::Pypy => facts(&["py"], &["pypy3"], "apt install pypy3", 8, 1152),
            Self::Node => {
                facts(&["js", "cjs", "mjs"], &["node", "nodejs"], "apt install nodejs", 8, 1024)
            }
        }
    }

    pub fn for_file(path: &Path) -> Option<Toolchain> {
        Self::value_variants().iter().copied().find(|toolchain| toolchain.takes(path))
    }

    pub fn takes(self, path: &Path) -> bool {
        let is = |known: &&str| path.extension().is_some_and(|ext| ext.eq_ignore_ascii_case(known));
        self.facts().extensions.iter().any(is)
    }

    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    pub fn extension(self) -> &'static str {
        self.facts().extensions[0]
    }

    pub fn limits(self, time_scale: f64) -> Limits {
        let Facts { seconds, megabytes, .. } = self.facts();
        let cpu = Duration::from_secs(seconds).mul_f64(time_scale);
        Limits { cpu, memory: megabytes << 20, large_stack: true }
    }

    /// The installed compiler or interpreter.
    pub fn tool(self) -> Result<PathBuf, Problem> {
        let Facts { tools, install, .. } = self.facts();
        find(tools, install)
    }
}

pub fn java() -> Result<PathBuf, Problem> {
    find(&["java"], Toolchain::Java.facts().install)
}

fn find(tools: &[&str], install: &str) -> Result<PathBuf, Problem> {
    let found = tools.iter().find_map(|tool| std::path::absolute(which::which(tool).ok()?).ok());
    found.ok_or_else(|| message!("judge.no_tool", tool = tools[0], install = install).into())
}
