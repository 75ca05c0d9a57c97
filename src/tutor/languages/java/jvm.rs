//! Finding a JDK, and starting its JVM. Kotlin needs both too.

use std::path::{Path, PathBuf};

use crate::tutor::build::{Command, InstallCommands, Installation, Machine, Tool};
use crate::tutor::obstacle::Obstacle;

const INSTALL: InstallCommands = InstallCommands {
    ubuntu: "sudo apt install default-jdk",
    macos: "brew install --cask temurin",
    windows: "winget install EclipseAdoptium.Temurin.21.JDK",
};

/// The start of every `java` command. A JVM would print its own warnings to standard output.
pub fn command() -> Command {
    Command::new(Tool::Runtime)
        .flags("-Xmx1024m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData")
        .flags("-XX:-PrintWarnings -DONLINE_JUDGE=1 -DBOJ=1")
}

/// The same, with the contest's stack.
pub fn for_a_program() -> Command {
    command().flags("-Xss512m")
}

pub fn is_a_setting(variable: &str) -> bool {
    ["JAVA_TOOL", "_JAVA", "JDK_JAVA"].iter().any(|start| variable.starts_with(start))
}

pub fn find_jdk(machine: &dyn Machine) -> Result<Installation, Obstacle> {
    let javac = find_in_jdk(machine, "javac", "-J-XshowSettings:properties")?;
    // The `java` on the `PATH` may be an older one, which could not run what this compiler builds.
    let java = javac.with_file_name(machine.system().executable("java"));
    Ok(installation(machine, javac, java))
}

pub fn find_java(machine: &dyn Machine) -> Result<PathBuf, Obstacle> {
    find_in_jdk(machine, "java", "-XshowSettings:properties")
}

/// If the program is a version manager's stand-in, the `question` finds the real one.
fn find_in_jdk(
    machine: &dyn Machine,
    name: &'static str,
    question: &str,
) -> Result<PathBuf, Obstacle> {
    let on_path = machine.find(&[name], &INSTALL)?;
    let resolved = machine.resolve(&on_path);
    if home_of(&resolved).is_some_and(|home| machine.is_file(&home.join("lib/modules"))) {
        return Ok(resolved);
    }
    let answers = machine.ask(&on_path, &[question, "-version"])?;
    let homes = answers.iter().filter_map(|line| line.trim().strip_prefix("java.home = "));
    // Up to Java 8, the home is a folder inside the JDK.
    let roots = homes.flat_map(|home| Path::new(home).ancestors().take(2));
    Ok(roots.filter_map(|root| machine.program_in(root, name)).last().unwrap_or(on_path))
}

/// The folder that holds this program's `bin`.
pub fn home_of(program: &Path) -> Option<&Path> {
    program.ancestors().nth(2)
}

pub fn installation(machine: &dyn Machine, compiler: PathBuf, runtime: PathBuf) -> Installation {
    let mut settings = Vec::new();
    for home in [&compiler, &runtime].into_iter().filter_map(|program| home_of(program)) {
        if machine.is_file(&home.join("release")) {
            settings.extend(["conf", "jre", "release"].map(|part| home.join(part)));
        }
    }
    // Debian keeps a JDK's settings in /etc, behind links.
    let in_etc = machine.entries(Path::new("/etc")).into_iter();
    settings.extend(in_etc.filter(|path| path.to_string_lossy().starts_with("/etc/java")));
    Installation { compiler, runtime, readable: settings, ..Installation::default() }
}
