//! The `sudoku-trace` command.

fn main() -> std::process::ExitCode {
    sudoku_trace::run_command_line()
}
