//! The player on a learner's whole program.

use super::*;
use crate::c::compiler::compile;
use crate::c::vm::Setting;
use crate::program::steps::{OpeningProgram, ProgramRun};

const FOUR: &str = include_str!("../../../tests/samples/c/four.c");

fn player_of(source: &str) -> User<PlayerScreen<ProgramRun>> {
    let mut run = OpeningProgram::new(
        compile(source).unwrap(),
        &Setting::default(),
        None,
        1_000_000,
    )
    .finish();
    run.advance().unwrap();
    User::of(PlayerScreen::new(Player::new(
        Timeline::new(run, u64::MAX),
        Lang::En,
    )))
}

#[test]
fn the_keys_for_tries_placements_and_backtracks_follow_the_program() {
    let mut user = player_of(FOUR);
    user.types("t").sees("Try 1 in cell 0.").sees("a[0][0] = 1");
    user.types("p")
        .sees("1 stays in cell 0.")
        .types("tT")
        .sees("Try 1 in cell 1.");
    user.types("b")
        .sees("has been given up.")
        .types("B")
        .sees("no such step before");
    user.types("gsolved\r")
        .sees("The board is full")
        .misses("1番目");
    user.types("fline=16\r")
        .sees("1番目: 1 2 …")
        .key(Key::Left)
        .misses("1番目");
    user.types("fblock\r").sees("no named checks");
}

#[test]
fn going_back_gives_the_same_screen_as_before() {
    let mut user = player_of(FOUR);
    let before = user.types("g9000\r").sees("Step 9,000").controller.view();
    user.key(Key::End)
        .sees("72 boards")
        .sees("The program has ended");
    user.types("g9001\r").key(Key::Left);
    assert_eq!(user.controller.view(), before);
}

#[test]
fn the_last_step_of_a_program_that_faults_names_the_fault() {
    let mut user =
        player_of("int a[3];\nint main() {\n  for (int i = 0; i <= 3; i++)\n    a[i] = 7;\n}");
    user.key(Key::End)
        .sees("> 4")
        .sees("a[3] = 7")
        .sees("Line 4: a[3] is outside the array");
    user.key(Key::Left).misses("outside");
}

#[test]
fn every_window_gets_a_frame_that_fits_it() {
    for source in [
        FOUR,
        include_str!("../../../tests/samples/programs/right/flag.cpp"),
    ] {
        let mut user = player_of(source);
        user.key(Key::End);
        for language in ["", "l"] {
            user.types(language);
            for (width, height) in (24..170)
                .step_by(7)
                .flat_map(|width| (8..45).step_by(4).map(move |height| (width, height)))
            {
                let Screenful { body, footer } = user
                    .act(Action::Resize(Window { width, height }))
                    .controller
                    .view();
                let fits = body.len() + footer.len() <= height
                    && body.iter().all(|line| line.width() <= width);
                assert!(fits || height < 12, "{width}×{height}:\n{}", user.screen());
                assert!(
                    width < 40 || height < 16 || user.screen().contains("> "),
                    "{width}×{height}:\n{}",
                    user.screen()
                );
            }
        }
    }
}
