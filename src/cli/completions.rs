//! `completions`

use super::{Console, Failure, Status, args, parse};

pub(super) fn run(args: &args::Completions, console: &mut Console) -> Result<Status, Failure> {
    // clap_complete panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut parse::command(), "sudoku-trace", &mut script);
    console.write(&String::from_utf8_lossy(&script)).map(|()| Status::Done)
}
