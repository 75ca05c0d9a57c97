//! Rust.

use ladderhop::tutor::judge::{Built, Obstacle, Purpose};

use super::workshop::words;
use super::{Recipe, Workshop, c};
use crate::native::Program;
use crate::native::tools::{Finder, Tool};

pub const RECIPE: Recipe = Recipe { find, build, build_variants: None };

fn find(finder: &Finder) -> Result<Tool, Obstacle> {
    let found = finder.which(&["rustc"], "apt install rustc")?;
    let roots = finder.ask_for_paths(&found, &["--print", "sysroot"])?;
    let mut tool = Tool::at(
        roots
            .iter()
            .map(|root| root.join("bin/rustc"))
            .find(|real| real.is_file())
            .unwrap_or(found),
    );
    tool.readable.extend(c::compiler(finder, &["cc"], "apt install gcc")?.readable);
    Ok(tool)
}

fn build(workshop: &Workshop, _: Purpose) -> Result<Built<Program>, Obstacle> {
    let flags = format!("-O --edition {} -A warnings -o main", workshop.unit.standard);
    workshop.compile_for(
        &words(&workshop.tool.program, &flags, &[&workshop.unit.file]),
        workshop.executable(),
    )
}
