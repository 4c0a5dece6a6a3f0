//! A program's data files, and a `Solution`.

use super::Window;

const SOLVER: &str = include_str!("../../tests/samples/projects/correct/file-to-file/main.c");
const PUZZLE: &str = include_str!("../../tests/samples/projects/correct/file-to-file/puzzle.txt");
const SOLUTION: &str = include_str!("../../tests/samples/projects/correct/solution/main.cpp");

#[test]
fn a_program_reads_the_file_that_was_dropped_with_it() {
    let mut window = Window::open("homework");
    window.write(SOLVER).press("run", "");
    window
        .shows("could not open the file puzzle.txt")
        .shows("Drop the file here");
    window.drop_files(&[
        ("main.c", SOLVER.as_bytes()),
        ("puzzle.txt", PUZZLE.as_bytes()),
    ]);
    window.shows("It read puzzle.txt");
    window
        .press("run", "")
        .shows("wrote this to answer.txt")
        .shows("4 3 1 9 2 8");
}

#[test]
fn a_pasted_solution_is_run_and_judged() {
    let mut window = Window::open("homework");
    window
        .write(SOLUTION)
        .press("run", "")
        .shows("Type a puzzle");
    window.press("type", "").shows("4 3 1 9 2 8");
    window
        .press("check", "")
        .shows("printed a valid board")
        .shows("It has no main");
}
