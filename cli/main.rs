//! The `ladderhop` program.

mod args;
mod commands;
mod console;
mod files;
mod interrupt;
mod native;
mod problem;

use std::process::ExitCode;

use clap::Parser;
use ladderhop::tutor::messages;

fn main() -> ExitCode {
    let args = args::Args::parse();
    messages::set_language(args.lang.unwrap_or_else(args::Language::of_locale).code());
    let console = console::Console::new(args.color);
    if let Err(problem) = commands::run(args.command, &console) {
        console.error(&problem);
    }
    console.exit_code()
}
