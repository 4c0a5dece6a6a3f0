//! What no command can be made to do on purpose.

use std::time::Duration;

use super::*;
use crate::view::player::{Action, Controller, Exit, Screenful};
use crate::view::render::Line;

#[allow(dead_code, reason = "the behaviour tests use the rest")]
#[path = "../../tests/terminal.rs"]
mod pseudo;

struct PanicsAtAKey;

impl Controller for PanicsAtAKey {
    fn update(&mut self, action: Action, _: Duration) -> Option<Exit> {
        assert!(!matches!(action, Action::Press(_)), "a bug in a controller");
        None
    }

    fn view(&self) -> Screenful {
        Screenful {
            body: vec![Line::plain("press a key")],
            footer: Vec::new(),
        }
    }

    fn wait(&self, _: Duration) -> Option<Duration> {
        None
    }
}

/// The test runs itself again in a pseudo-terminal, and there it panics.
#[test]
fn a_panic_restores_the_terminal_and_its_message_stays() {
    if std::env::var_os("PANIC_ON_THE_SCREEN").is_some() {
        drive(&mut PanicsAtAKey, Painter::default()).unwrap();
        return;
    }
    let again = "PANIC_ON_THE_SCREEN=1 RUST_BACKTRACE=0 \"$0\" --nocapture a_panic_restores";
    let script = format!(
        "before=$(stty -g); {again}; [ \"$before\" = \"$(stty -g)\" ] && echo modes restored"
    );
    let mut terminal =
        pseudo::Terminal::start_with(&std::env::current_exe().unwrap(), &script, 200, 60);
    assert!(
        terminal
            .shows("press a key")
            .parser
            .screen()
            .alternate_screen()
    );
    let screen = terminal.press("x").shows("modes restored").parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert!(screen.contents().contains("a bug in a controller"));
}
