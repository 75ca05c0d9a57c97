//! Python, by CPython or PyPy.

use std::path::PathBuf;

use ladderhop::tutor::judge::{Built, Obstacle, Purpose};
use ladderhop::tutor::source::Toolchain;

use super::workshop::words;
use super::{Recipe, Variants, Workshop};
use crate::native::Program;
use crate::native::tools::{Finder, Tool};

pub const RECIPE: Recipe = Recipe { find, build, build_variants: Some(build_variants) };

const WHERE: &str = "import site, sys; print(sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix, *sys.path, sep='\\n')";

fn find(finder: &Finder) -> Result<Tool, Obstacle> {
    let found = match finder.toolchain {
        Toolchain::Pypy => finder.which(&["pypy3"], "apt install pypy3")?,
        _ => finder.which(&["python3", "python"], "apt install python3")?,
    };
    let answers = finder.ask_for_paths(&found, &["-c", WHERE])?;
    let [executable, user_base, prefix, base_prefix, packages @ ..] = &answers[..] else {
        return Ok(Tool::at(found));
    };
    let mut tool = Tool::at(executable.clone());
    [prefix, base_prefix].into_iter().for_each(|root| tool.allow_installation(root));
    // A project that is installed for editing is on the path too, and may hold anything.
    let is_installed = |folder: &&PathBuf| {
        ["/lib/python", "/lib64/python", "/lib/pypy"]
            .iter()
            .any(|part| folder.to_string_lossy().contains(part))
    };
    tool.readable.extend(packages.iter().filter(is_installed).cloned());
    tool.variables.extend([
        ("PYTHONUSERBASE", user_base.into()),
        ("PYTHONUTF8", "1".into()),
        ("PYTHONHASHSEED", "0".into()),
    ]);
    Ok(tool)
}

fn build(workshop: &Workshop, _: Purpose) -> Result<Built<Program>, Obstacle> {
    let (python, file) = (&workshop.tool.program, &workshop.unit.file);
    workshop.compile_for(
        &words(python, "-S -m py_compile", &[file]),
        words(python, "", &[&workshop.folder.join(file)]),
    )
}

fn build_variants(workshop: &Workshop, texts: &[String], _: Purpose) -> Variants {
    let runner = workshop.write("runner.py", include_str!("../runners/runner.py"))?;
    workshop.variants_for_runner(words(&workshop.tool.program, "-W ignore", &[&runner]), texts)
}
