//! The `ladderhop` program.

mod args;
mod commands;
mod console;
mod files;
mod interrupt;
mod judge;
mod messages;
mod puzzles;
mod render;
mod report;

use std::process::ExitCode;

use clap::Parser;

rust_i18n::i18n!("cli/messages", fallback = "en");

fn main() -> ExitCode {
    let args = args::Args::parse();
    messages::choose_language(args.lang);
    let console = console::Console::new(args.color);
    if let Err(problem) = commands::run(args.command, &console) {
        console.error(&problem);
    }
    console.exit_code()
}
