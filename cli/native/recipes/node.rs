//! JavaScript, by Node.

use ladderhop::tutor::judge::{Built, Obstacle, Purpose};

use super::workshop::words;
use super::{Recipe, Variants, Workshop};
use crate::native::Program;
use crate::native::tools::{Finder, Tool};

pub const RECIPE: Recipe = Recipe { find, build, build_variants: Some(build_variants) };

fn find(finder: &Finder) -> Result<Tool, Obstacle> {
    let found = finder.which(&["node", "nodejs"], "apt install nodejs")?;
    Ok(Tool::at(finder.ask_for_paths(&found, &["-p", "process.execPath"])?.pop().unwrap_or(found)))
}

fn build(workshop: &Workshop, _: Purpose) -> Result<Built<Program>, Obstacle> {
    let (node, file) = (&workshop.tool.program, &workshop.unit.file);
    // Otherwise a package.json above the scratch folder could change what `.js` means.
    workshop.write("package.json", "{}")?;
    workshop.compile_for(
        &words(node, "--check", &[file]),
        words(node, "--stack-size=65536", &[&workshop.folder.join(file)]),
    )
}

fn build_variants(workshop: &Workshop, texts: &[String], _: Purpose) -> Variants {
    workshop.write("package.json", "{}")?;
    let runner = workshop.write("runner.js", include_str!("../runners/runner.js"))?;
    workshop
        .variants_for_runner(words(&workshop.tool.program, "--stack-size=8192", &[&runner]), texts)
}
