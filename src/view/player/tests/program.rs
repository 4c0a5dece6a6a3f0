//! The player on a learner's whole program.

use super::*;
use crate::c::compiler::compile;
use crate::c::vm::Setting;
use crate::judge::OpeningProgram;
use crate::program::steps::ProgramRun;

const FOUR: &str = include_str!("../../../tests/samples/c/four.c");

pub(super) fn player_of(source: &str) -> User<PlayerScreen<ProgramRun>> {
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
        QUEENS,
        include_str!("../../../tests/samples/searches/heap-and-large-arrays.c"),
        include_str!("../../../tests/samples/programs/right/flag.cpp"),
    ] {
        let mut user = player_of(source);
        user.key(Key::End)
            .key(Key::Left)
            .key(Key::Left)
            .key(Key::Left);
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

const PERMUTATIONS: &str = include_str!("../../../tests/samples/searches/permutations.c");
const QUEENS: &str = include_str!("../../../tests/samples/searches/queens-in-rows.c");

#[test]
fn stepping_over_and_out_goes_both_ways() {
    let mut user = player_of(PERMUTATIONS);
    user.types("gline=11\r")
        .sees("Step 11 ")
        .sees("Call perm(a, 1, 4).");
    user.types("o")
        .sees("> 12")
        .sees("Calls (2 deep)")
        .sees("k =  0");
    user.types("O").sees("Step 11 ");
    user.key(Key::Right).key(Key::Right).sees("k =  1");
    user.types("u").sees("> 12").sees("k =  0");
    user.key(Key::Left)
        .sees("k =  1")
        .types("U")
        .sees("Step 11 ");
    user.key(Key::Home).types("u").sees("the outermost call");
    // With no board, the arrows that go from try to try step over calls.
    user.key(Key::Down).key(Key::Down).sees("main() returns 0");
}

#[test]
fn a_value_leads_to_the_step_that_wrote_it_and_backspace_returns() {
    let mut user = player_of(QUEENS);
    let asked = user.types("gline=8,if=r==2 && c==2\r").controller.view();
    user.types("i").sees("Enter): col[2]").key(Key::Enter);
    user.sees("col[2] = up[3] = down[6] = 1")
        .sees("The last write of col[2]");
    user.types("ic\r")
        .sees("c is now 2.")
        .types("ic\r")
        .sees("c is now 1.");
    user.types("ir\r").sees("Call place(1).");
    for _ in 0..4 {
        user.key(Key::Backspace);
    }
    assert_eq!(user.controller.view(), asked);
    user.types("i")
        .key(Key::Right)
        .sees("Enter): col[3]")
        .key(Key::Enter);
    user.sees("No earlier step wrote col[3]");
    user.types("icol\r").sees("not a single value");
    user.types("icol[8]\r").sees("not a single value");
    user.types("icols\r")
        .sees("no variable 'cols'. It has: col,");
}

#[test]
fn the_first_write_of_a_calls_own_variable_has_none_before_it() {
    let mut user = player_of(QUEENS);
    user.types("gline=7,if=r==1\r").sees("c is now 0.");
    user.types("ic\r")
        .sees("This step is the first to write c.")
        .sees("c is now 0.")
        .sees("r =  1");
}

#[test]
fn choosing_a_caller_shows_its_variables_until_the_next_step() {
    let mut user = player_of(QUEENS);
    user.types("gline=8,if=r==2 && c==3\r[");
    user.sees("r =  1  c =  2")
        .sees("> 11")
        .sees("place(1), which waits at line 11");
    user.types("[]]").sees("r =  2  c =  3").misses("waits at");
    user.types("[").key(Key::Right).sees("r =  2");
}

#[test]
fn playing_runs_to_a_breakpoint_in_both_directions() {
    let mut user = player_of(QUEENS);
    user.types("k2\r").sees("No statement begins on line 2");
    user.types("k12\r ").sees(">*12").sees("r =  4  c =  3");
    user.types(" ")
        .sees("r =  4  c =  7")
        .types("r")
        .sees("r =  4  c =  3");
    user.types("r")
        .sees("Step 1 ")
        .sees("No breakpoint was on the way");
    user.types("k12\rg50\rr").waits(1000).sees("Step 48 ");
}

#[test]
fn an_array_is_shown_or_hidden_by_its_name() {
    let mut user = player_of(QUEENS);
    user.types("g500\r").sees("down ").misses("Not shown");
    user.types("m-down -up\r")
        .sees("Not shown: ")
        .misses("13 14");
    user.types("m\r").sees("13 14").misses("Not shown");
    user.types("mdwn\r").sees("no variable 'dwn'. It has: down");
}

#[test]
fn with_no_board_the_keys_and_terms_of_one_are_gone() {
    let mut user = player_of(QUEENS);
    user.misses("tries").types("t").sees("no Sudoku board");
    user.types("?")
        .sees("step over")
        .misses("placement")
        .misses("g=43");
}

#[test]
fn an_item_keeps_its_writer_while_its_vector_grows_and_moves() {
    let mut user = player_of(include_str!(
        "../../../tests/samples/searches/containers.cpp"
    ));
    user.types("gif=path.size()==4\r").sees("path.push_back(3)");
    user.types("ipath[0]\r")
        .sees("Step 5 ")
        .sees("path.push_back(0)");
    user.types("fchanged=path[0]\r").sees("no such step after");
}
