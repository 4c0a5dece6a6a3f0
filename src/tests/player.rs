//! The terminal itself, through a pseudo-terminal. What each key does is tested on the controllers.

use crate::support::*;
use crate::terminal::{Terminal, blank_screen, size};

const RIGHT: &str = "\u{1b}[C";
const LEFT: &str = "\u{1b}[D";
const HOME: &str = "\u{1b}[H";
const END: &str = "\u{1b}[F";

/// Runs the binary, then shows its status and whether the terminal's modes are as before.
pub fn session(command: &str) -> Terminal {
    let script = format!(
        "before=$(stty -g); {command}; status=$?; \
         [ \"$before\" = \"$(stty -g)\" ] && echo restored $status."
    );
    Terminal::start(&script, 80, 24)
}

impl Terminal {
    #[track_caller]
    pub fn ends_restored(&mut self, status: i32) {
        let screen = self.shows(&format!("restored {status}.")).parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
    }

    /// Waits for the whole frame that `play --at` prints.
    #[track_caller]
    fn shows_frame(&mut self, arguments: &str) -> &mut Self {
        // With colour a frame has fewer marks, so the printed one goes through a terminal too.
        let mut printed = blank_screen(80, 24);
        printed.process(
            run(&format!("play {arguments} --color always"))
                .ok()
                .replace('\n', "\r\n")
                .as_bytes(),
        );
        let frame = printed.screen().contents();
        assert!(
            frame.starts_with("Step ") && frame.lines().count() > 20,
            "{frame}"
        );
        self.wait_until(|screen| {
            screen
                .rows(0, 999)
                .zip(frame.lines())
                .all(|(row, line)| row.trim_end() == line.trim_end())
                && screen.contents().contains(" q ")
        })
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser = blank_screen(columns, rows);
        self.master.resize(size(columns, rows)).unwrap();
        self
    }
}

#[test]
fn going_back_gives_the_same_screen_as_before() {
    let mut player = session("$0 play --at 28226");
    let cells = |screen: &vt100::Screen| screen.rows_formatted(0, 80).collect::<Vec<_>>();
    let before = cells(
        player
            .shows_frame("--at 28226")
            .shows("q quit")
            .parser
            .screen(),
    );
    player
        .press(&RIGHT.repeat(3))
        .shows_frame("--at 28229")
        .press(END)
        .shows("Solved.");
    player
        .press("g28,227\r")
        .shows("Step 28,227")
        .press(LEFT)
        .wait_until(|screen| cells(screen) == before);
    player.press("q").ends_restored(0);
}

#[test]
fn full_width_keys_and_the_clock_reach_the_player() {
    let mut player = session("$0 play");
    player
        .shows("Step 1 ")
        .press("ｌ")
        .shows("ステップ 1 ")
        .press("ｌ＋＋＋＋＋＋＋＋　")
        .shows("Step 35,277");
}

#[test]
fn the_course_and_practice_take_the_screen_and_give_it_back() {
    let mut course = session("$0");
    course
        .shows("A short course")
        .press("\r")
        .shows("A Sudoku board has 9 rows")
        .press("q")
        .ends_restored(0);
    let mut practice = session("$0 practice --size 16 --seed 9");
    practice
        .shows("Q1.")
        .press("q")
        .shows("practice --size 16 --seed 9")
        .ends_restored(0);
    let mut explain = session("$0 explain 43");
    explain
        .shows("The blocks are numbered")
        .press(END)
        .shows("so the value is placed")
        .press("q")
        .ends_restored(0);
    session("$0 practice --part key")
        .shows("Q10.")
        .ends_restored(0);
}

#[test]
fn a_long_jump_shows_progress_and_stops_on_esc_or_ctrl_c() {
    let mut player = session("$0 play --size 25 --max-steps 0");
    for stop in ["\u{1b}", "\u{3}"] {
        player
            .shows("Step 1 ")
            .press(END)
            .shows("Esc stops")
            .press(stop)
            .shows("Stopped.")
            .press(HOME);
    }
    player.shows("Step 1 ").press("\u{3}").ends_restored(3);
}

#[test]
fn a_resize_draws_the_screen_again() {
    let mut player = Terminal::start("exec $0 play --at 28226", 80, 24);
    player
        .shows_frame("--at 28226")
        .resize(20, 5)
        .shows("Enlarge")
        .resize(80, 24)
        .shows_frame("--at 28226");
}

#[test]
fn large_boards_fit_their_window_or_show_the_blocks_around_the_current_cell() {
    Terminal::start("exec $0 play --size 16 --at 30000", 120, 30)
        .shows("15 │")
        .shows("39,177 steps");
    Terminal::start("exec $0 play --size 25 --at g=57,block,compare", 80, 24)
        .shows("[57]")
        .shows("a[5*ys+j][5*xs+k]) {")
        .shows("│");
}

#[test]
fn a_piped_trace_still_takes_keys_and_goes_back() {
    let mut player = session("$0 record | $0 replay -");
    player
        .shows("Step 1 ")
        .press(END)
        .shows("Step 35,277")
        .press("g28226\r")
        .shows_frame("--at 28226");
    player.press("q").ends_restored(0);
}

#[test]
fn a_pipe_that_has_gone_silent_leaves_the_keys_working() {
    let mut player = Terminal::start(
        "{ $0 record --to 9 | head -n 6; sleep 90; } | $0 replay -",
        80,
        24,
    );
    player
        .shows("Step 1 ")
        .press(END)
        .shows("Esc stops")
        .press("\u{1b}")
        .shows("Stopped.")
        .shows("Step 5 ");
    player.press(LEFT).shows("Step 4 ");
}

#[test]
fn a_file_in_utf16_seeks_and_its_damage_is_reported() {
    let damaged = run("record --seed 1")
        .ok()
        .replacen("\"step\":5000,", "\"step\":1,", 1);
    let folder = Folder::new().with("t.jsonl", utf16(&damaged));
    let mut player = session(&format!("$0 replay '{}'", folder.path("t.jsonl").display()));
    player
        .shows("Step 1 ")
        .press(END)
        .shows("Step 4,999")
        .shows("Line 5001: step 1 is out of order");
    player
        .press("g2000\r")
        .shows_frame("--seed 1 --at 2000")
        .press("q")
        .ends_restored(2);
}

#[test]
fn a_signal_and_a_step_past_the_end_restore_the_terminal() {
    let folder = Folder::new();
    let mut player = session(&format!(
        "sh -c 'echo $$ > \"{}\"; exec $0 play' $0",
        folder.path("pid").display()
    ));
    player.shows("Step 1 ");
    std::process::Command::new("kill")
        .arg(folder.read("pid").trim())
        .status()
        .unwrap();
    player.ends_restored(3);
    session("$0 play --at 35278")
        .shows("the last step is 35277")
        .ends_restored(2);
}

#[test]
fn closing_the_window_ends_the_program() {
    use std::io::Read;
    let pair = portable_pty::native_pty_system()
        .openpty(size(80, 24))
        .unwrap();
    let mut child = pair
        .slave
        .spawn_command(portable_pty::CommandBuilder::from_argv(
            ["env", "TERM=xterm", BINARY, "play"].map(Into::into).into(),
        ))
        .unwrap();
    pair.master
        .try_clone_reader()
        .unwrap()
        .read_exact(&mut [0; 2000])
        .unwrap();
    drop(pair);
    let has_ended = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        child.try_wait().unwrap().is_some()
    });
    _ = child.kill();
    assert!(has_ended);
}

#[test]
fn no_color_is_honoured_on_a_terminal() {
    let is_coloured = |script: &str| {
        let mut player = Terminal::start(script, 80, 24);
        player
            .shows("q quit")
            .parser
            .screen()
            .cell(3, 3)
            .unwrap()
            .bgcolor()
            != vt100::Color::Default
    };
    assert!(is_coloured("exec $0 play") && !is_coloured("NO_COLOR=1 exec $0 play"));
}

#[test]
fn a_long_solve_shows_progress_and_ctrl_c_is_not_an_answer() {
    let mut solve = Terminal::start("exec $0 solve --size 25 --max-steps 0", 80, 24);
    solve
        .shows("deepest cell")
        .press("\u{3}")
        .shows("Stopped by Ctrl-C");
    assert_eq!(solve.child.wait().unwrap().exit_code(), 3);
}

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    let mut player = session("$0 play");
    player
        .shows("Step 1 ")
        .press(&RIGHT.repeat(400))
        .shows("Step 401 ");
    player.press(&LEFT.repeat(399)).shows("Step 2 ");
    player.press(&(RIGHT.repeat(1000) + "q")).ends_restored(0);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let mut player = session("set -m; $0 play; echo paused; read reply; fg");
    player
        .shows("Step 1 ")
        .press(RIGHT)
        .shows("Step 2 ")
        .press("\u{1a}")
        .shows("paused");
    assert!(!player.parser.screen().alternate_screen() && !player.parser.screen().hide_cursor());
    player
        .press("\r")
        .shows("Step 2 ")
        .press(RIGHT)
        .shows("Step 3 ")
        .press("q")
        .ends_restored(0);
}
