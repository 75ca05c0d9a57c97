//! Go.

use ladderhop::tutor::judge::{Built, Obstacle, Purpose};

use super::workshop::words;
use super::{Recipe, Workshop};
use crate::native::Program;
use crate::native::tools::{Finder, Tool};

pub const RECIPE: Recipe = Recipe { find, build, build_variants: None };

fn find(finder: &Finder) -> Result<Tool, Obstacle> {
    let found = finder.which(&["go"], "apt install golang-go")?;
    let mut answers = finder.ask_for_paths(&found, &["env", "GOROOT", "GOCACHE"])?.into_iter();
    let (root, cache) = (answers.next().unwrap_or_default(), answers.next());
    let mut tool =
        Tool::at(Some(root.join("bin/go")).filter(|real| real.is_file()).unwrap_or(found));
    tool.readable.extend(["src", "pkg", "go.env", "VERSION"].map(|part| root.join(part)));
    // Without its cache, Go would compile its library anew for every program. Building runs none of
    // the program's code, and the program itself cannot reach the cache.
    tool.cache = cache.filter(|cache| std::fs::create_dir_all(cache).is_ok());
    tool.variables.extend(tool.cache.clone().map(|cache| ("GOCACHE", cache.into())));
    tool.variables.extend([
        ("GOROOT", root.into()),
        ("CGO_ENABLED", "0".into()),
        ("GOTOOLCHAIN", "local".into()),
        ("GOWORK", "off".into()),
    ]);
    Ok(tool)
}

fn build(workshop: &Workshop, _: Purpose) -> Result<Built<Program>, Obstacle> {
    workshop.compile_for(
        &words(&workshop.tool.program, "build -o main", &[&workshop.unit.file]),
        workshop.executable(),
    )
}
