//! The command line: its arguments, and a file for each command.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "this is outside the core"
)]

mod args;
mod check;
mod code;
mod completions;
mod console;
mod disk;
mod explain;
mod export;
mod files;
mod interrupt;
mod language;
mod lesson;
mod listing;
mod output;
mod parse;
mod practice;
mod program;
mod progress;
mod record;
mod run;
mod seal;
mod search;
mod shell;
mod show;
mod solve;
mod starter;
mod terminal;
mod tree;
mod values;
mod walk;

use std::process::ExitCode;

use args::Command;
use console::{Console, Failure, Status};

/// The whole of the `sudoku-trace` binary. Not part of the library's interface.
pub fn run_command_line() -> ExitCode {
    interrupt::install();
    let (mut console, command) = parse::parse(std::env::args_os().collect());
    let status = command.and_then(|command| run(command, &mut console));
    ExitCode::from(console.finish(status) as u8)
}

fn run(command: Option<Command>, console: &mut Console) -> Result<Status, Failure> {
    match command {
        None => lesson::run(&args::Lesson::default(), console),
        Some(Command::Lesson(args)) => lesson::run(&args, console),
        Some(Command::Practice(args)) => practice::run(&args, console),
        Some(Command::Explain(args)) => explain::run(&args, console),
        Some(Command::Starter(args)) => starter::run(&args, console),
        Some(Command::Check(args)) => check::run(&args, console),
        Some(Command::Run(args)) => run::run(&args, console),
        Some(Command::Export(args)) => export::run(&args, console),
        Some(Command::Completions(args)) => completions::run(&args, console),
        Some(Command::Listing(args)) => listing::run(&args, console),
        Some(Command::Solve(args)) => solve::run(&args, console),
        Some(Command::Record(args)) => record::run(&args, console),
        Some(Command::Replay(args)) => show::replay(&args, console),
        Some(Command::Play(args)) => show::play(&args, console),
    }
}
