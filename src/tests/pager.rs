//! Lessons and practice, driven through a pseudo-terminal.

use crate::player::{LEFT, RIGHT, session};

#[test]
fn a_lesson_is_taken_from_start_to_end_with_a_wrong_and_a_right_answer() {
    let mut reader = session("$0");
    reader.shows("A short course").press("\r").shows("A Sudoku board has 9 rows");
    reader.press("\r").shows("One number for each cell").press(LEFT).shows("A Sudoku board has 9 rows");
    reader.press("\r\r\r\r").shows("when g = 23?");
    reader.press("2 5\r").shows("Not quite.").shows("You swapped them").shows("?47?").shows("[23]");
    reader.press("\r").shows("when g = 72?").press("０、８\r").shows("Right.");
    reader.press("\r").shows("Numbering the blocks").press("l").shows("ブロック番号").press("l\r").shows("cell 59");
    reader.press("2 3\r").shows("You counted from 1").press("\r").shows("cell 15").press(RIGHT);
    reader.shows("Next lesson: The row and column checks").press("\r").shows("The program fills the cells");
    reader.press("q").ends_restored(0);
}

#[test]
fn a_run_in_a_lesson_steps_with_the_players_keys() {
    let folder = crate::support::Folder::new().with("mine.md", "# Mine\n\n::run from=28222 to=28226\n\nThe end.\n");
    let mut reader = session(&format!("$0 lesson '{}'", folder.path("mine.md").display()));
    reader
        .shows("Mine")
        .press("\r")
        .shows("Step 28,222")
        .press("c")
        .shows("Step 28,226")
        .shows("last step of this part");
    reader.press(LEFT).shows("Step 28,225").press("\r").shows("The end.").press("\r").ends_restored(0);
}

#[test]
fn the_table_of_a_cell_fills_in_as_it_is_answered() {
    let mut reader = session("$0 practice --cell 43");
    reader.shows("j = 0 and k = 0").press("33\r").shows("Right.").press("\r").shows("1) compared");
    reader.press("2\r").shows("Not quite.").press("\r").shows("0  0  33    compared");
    reader.press("q").shows("1 of 2 right").ends_restored(0);
}

#[test]
fn practice_goes_on_and_says_how_to_repeat_it() {
    let mut reader = session("$0 practice --size 16 --seed 9");
    reader
        .shows("Q1.")
        .press(&RIGHT.repeat(29))
        .shows("Q30.")
        .press("q")
        .shows("practice --size 16 --seed 9")
        .ends_restored(0);
}
