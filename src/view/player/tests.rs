//! Keys on the controllers, with a clock that the test sets.

mod program;
mod tree;

use std::time::Duration;

use super::*;
use crate::search::solver::{Run, Solver};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::timeline::{Source, Timeline};
use crate::search::trace::Setup;
use crate::view::render::{Line, Window};
use crate::view::text::Lang;

pub(crate) struct User<C> {
    pub controller: C,
    now: Now,
    pub exit: Option<Exit>,
}

impl<C: Controller> User<C> {
    pub fn of(controller: C) -> Self {
        Self {
            controller,
            now: Now::ZERO,
            exit: None,
        }
    }

    /// Acts, and leaves any long work unfinished.
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.exit = self.exit.or(self.controller.update(action, self.now));
        self
    }

    pub fn settle(&mut self) -> &mut Self {
        while self.exit.is_none() && self.controller.wait(self.now) == Some(Duration::ZERO) {
            self.act(Action::Tick);
        }
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.act(Action::Press(key)).settle()
    }

    /// `\r` is Enter.
    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |user, c| {
            user.key(if c == '\r' { Key::Enter } else { Key::Char(c) })
        })
    }

    pub fn waits(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.settle()
    }

    pub fn screen(&self) -> String {
        let Screenful { body, footer } = self.controller.view();
        body.iter()
            .chain(&footer)
            .map(Line::text)
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(
            self.exit.is_none() && self.screen().contains(text),
            "no {text:?} in:\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "{text:?} in:\n{}",
            self.screen()
        );
        self
    }
}

impl User<PlayerScreen<Run>> {
    fn step(&self) -> u64 {
        self.controller.player.state().step()
    }
}

fn start(size: Size) -> Run {
    Run::new(Solver::new(Setup::new(Puzzle::empty(size))), u64::MAX)
}

fn player(size: Size) -> User<PlayerScreen<Run>> {
    let mut run = start(size);
    run.advance();
    User::of(PlayerScreen::new(Player::new(
        Timeline::new(run, u64::MAX),
        Lang::En,
    )))
}

/// The steps of the 9×9 search at which this kind of event happens.
fn steps_of(kind: &str) -> Vec<u64> {
    let (mut run, mut steps) = (start(Size::NINE), Vec::new());
    while run.advance() {
        steps.extend(
            run.state()
                .event()
                .filter(|event| event.name() == kind)
                .map(|_| run.state().step()),
        );
    }
    steps
}

#[test]
fn going_back_gives_the_same_screen_as_before() {
    let mut user = player(Size::NINE);
    let before = user.types("g28226\r").sees("Step 28,226").controller.view();
    user.key(Key::Right)
        .key(Key::Right)
        .sees("Step 28,228")
        .key(Key::End)
        .sees("Solved.");
    user.types("g28,227\r").sees("Step 28,227").key(Key::Left);
    assert_eq!(user.controller.view(), before);
    assert_eq!(user.types("q").exit, Some(Exit::Quit));
}

#[test]
fn keys_move_by_comparison_try_placement_and_backtrack() {
    for (key, kind) in [("c", "compare"), ("p", "place"), ("b", "backtrack")] {
        let (mut user, steps) = (player(Size::NINE), steps_of(kind));
        assert_eq!(user.types(&key.repeat(3)).step(), steps[2]);
        assert_eq!(user.types(&key.to_uppercase()).step(), steps[1]);
    }
    let mut user = player(Size::NINE);
    assert_eq!(user.key(Key::Down).step(), steps_of("try")[1]);
    user.key(Key::Home)
        .key(Key::Left)
        .sees("This is the first step.");
}

#[test]
fn it_runs_to_a_condition_in_both_directions() {
    let mut user = player(Size::NINE);
    user.types("n")
        .sees("Press f first")
        .types("fg=43,block\r")
        .sees("Step 28,222")
        .types("n")
        .sees("Step 28,223");
    user.types("Ftest=own_cell,taken\r")
        .sees("k == x[g] -> 2 == 2 -> true");
    let step = user.step();
    user.types("fnonsense\r")
        .sees("'nonsense' is not a condition")
        .types("Fsolved\r")
        .sees("no such step before");
    assert_eq!(user.step(), step);
}

#[test]
fn view_and_language_switch_without_losing_the_place() {
    let mut user = player(Size::NINE);
    user.types("g28226\rl")
        .sees("ステップ 28,226")
        .misses("27  28  29")
        .types("v")
        .sees("27  28  29");
    user.types("?")
        .sees("キーの一覧")
        .types(" ")
        .sees("ステップ 28,226");
}

#[test]
fn a_run_follows_the_clock_and_pauses() {
    let mut user = player(Size::NINE);
    assert_eq!(
        user.types(" ")
            .sees("Running, 2 steps a second")
            .waits(499)
            .step(),
        1
    );
    assert_eq!(user.waits(1).step(), 2);
    assert_eq!(user.waits(2_000).step(), 6);
    assert_eq!(user.types(" ").sees("Space run").waits(9_000).step(), 6);
    user.types("+++++++++")
        .sees("Speed: flat out")
        .types(" ")
        .waits(40)
        .sees("Step 35,277")
        .sees("Space run");
}

#[test]
fn with_only_a_run_stops_at_matches_alone() {
    let mut user = player(Size::NINE);
    user.controller.player.only = "backtrack".parse().ok();
    assert_eq!(
        user.types(" ").waits(1_500).step(),
        steps_of("backtrack")[2]
    );
}

#[test]
fn a_long_jump_shows_progress_and_stops_on_esc_or_ctrl_c() {
    for stop in [Action::Press(Key::Esc), Action::Interrupt] {
        let mut user = player(Size::ALL[3]);
        user.act(Action::Press(Key::End))
            .act(Action::Tick)
            .sees("Esc stops")
            .act(stop)
            .sees("Stopped.");
        assert_eq!(user.key(Key::Home).step(), 1);
        assert_eq!(user.act(Action::Interrupt).exit, Some(Exit::Interrupted));
    }
}

#[test]
fn a_search_that_is_stopped_stays_where_it_started() {
    let mut user = player(Size::ALL[3]);
    user.types("g70\rfsolved")
        .act(Action::Press(Key::Enter))
        .act(Action::Tick)
        .sees("Step 70 ")
        .key(Key::Esc);
    assert_eq!(user.controller.player.timeline.state().step(), 70);
}

#[test]
fn keys_pressed_during_a_jump_wait_their_turn() {
    let mut user = player(Size::NINE);
    user.types("gg=80")
        .act(Action::Press(Key::Enter))
        .sees("Esc stops")
        .act(Action::Press(Key::Home))
        .key(Key::Right);
    assert_eq!(user.step(), 2);
}

#[test]
fn a_shrinking_window_drops_panels_before_it_complains() {
    let mut user = player(Size::NINE);
    let resize = |width, height| Action::Resize(Window { width, height });
    user.types("g28226\r")
        .sees("for (")
        .act(resize(50, 24))
        .sees("│")
        .misses("for (");
    user.act(resize(40, 10))
        .sees("they differ")
        .misses("│")
        .act(resize(20, 5))
        .sees("Enlarge");
}

#[test]
fn a_cell_is_as_easy_to_reach_as_a_step() {
    let mut user = player(Size::NINE);
    user.types("G")
        .sees("Go to cell")
        .types("43\r")
        .sees("Write 1 in cell [43]")
        .types("n")
        .sees("Write 2 in cell [43]");
    user.types("g15")
        .sees("Go to step")
        .key(Key::Down)
        .types("\r")
        .sees("Write 1 in cell [15]");
    user.types("G81\r")
        .sees("numbered 0 to 80")
        .types("Gbacktrack\r")
        .sees("Step 732 ");
}

#[test]
fn a_board_that_does_not_fit_can_be_moved() {
    let mut user = player(Size::SIXTEEN);
    let before = user
        .types("v")
        .sees("w a s d")
        .sees("[  0]")
        .misses(" 255 ")
        .controller
        .view();
    user.types("sssssddddd")
        .sees(" 255 ")
        .types("w")
        .misses(" 255 ")
        .types("wwwaaaa");
    assert_eq!(user.controller.view(), before);
    user.types("sssddd")
        .misses(" 130 ")
        .key(Key::Right)
        .key(Key::Left);
    assert_eq!(user.controller.view(), before);
}

#[test]
fn a_large_window_plots_the_whole_search_from_its_first_step() {
    let mut user = player(Size::NINE);
    user.misses("depth")
        .act(Action::Resize(Window {
            width: 120,
            height: 30,
        }))
        .settle();
    assert_eq!(
        user.sees("0└▲─")
            .sees("─ 35,277 steps")
            .sees("f(0) [1] runs")
            .step(),
        1
    );
    user.key(Key::End).sees("─▲\n");
}
