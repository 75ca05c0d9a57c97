//! `validate`: the strict check, for people who write tests.

use ladderhop::Fault;
use ladderhop::tutor::messages::text;
use ladderhop::tutor::puzzles::Puzzle;
use ladderhop::tutor::render::harmless;

use crate::args::Validate;
use crate::console::{Console, Status};
use crate::files;
use crate::problem::Problem;

pub fn run<P: Puzzle>(args: Validate, console: &Console) -> Result<(), Problem> {
    for path in files::or_stdin(args.files) {
        match files::read(&path, console).and_then(|input| P::parse_strict(&input)) {
            Ok(_) => console.print(harmless(&text!("file.valid", file = path.display())) + "\n")?,
            Err(error) => {
                let is_unread = matches!(error.fault(), Fault::Io(_));
                console.earn(if is_unread { Status::Unusable } else { Status::Failed });
                console.complain(&Problem::in_file(&path, P::NAME, &error));
            }
        }
    }
    Ok(())
}
