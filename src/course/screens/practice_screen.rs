//! Practice on a screen of text.

use std::time::Duration;

use super::card_screen::{CardScreen, Request};
use crate::course::practice::Practice;
use crate::view::player::{Action, Controller, Exit, Key, Now, Screenful, USUAL_WINDOW};
use crate::view::render::Window;
use crate::view::text;

pub(crate) struct PracticeScreen {
    pub practice: Practice,
    screen: CardScreen,
    window: Window,
}

impl PracticeScreen {
    pub fn new(practice: Practice) -> Self {
        Self {
            practice,
            screen: CardScreen::default(),
            window: USUAL_WINDOW,
        }
    }

    fn press(&mut self, key: Key) -> Option<Exit> {
        let practice = &mut self.practice;
        match self.screen.press(key, &practice.card(), self.window)? {
            Request::Reply(text) => self.screen.is_puzzled = !practice.reply(&text),
            Request::ShowAnswer => practice.show_answer(),
            Request::Next if practice.is_finished() => return Some(Exit::Next),
            Request::Next => practice.next(),
            Request::Previous => practice.turn_to(practice.index().saturating_sub(1)),
        }
        None
    }
}

impl Controller for PracticeScreen {
    fn update(&mut self, action: Action, _: Now) -> Option<Exit> {
        match action {
            Action::Press(Key::Char('q' | 'Q')) => return Some(Exit::Quit),
            Action::Press(Key::Char('l' | 'L')) => self.practice.lang = self.practice.lang.other(),
            Action::Press(key) => return self.press(key),
            Action::Interrupt => return Some(Exit::Interrupted),
            Action::Resize(window) => self.window = window,
            Action::Tick => {}
        }
        None
    }

    fn view(&self) -> Screenful {
        let (lang, score) = (self.practice.lang, self.practice.score());
        let (right, asked) = (score.right + score.right_at_second_try, score.asked);
        let place = if asked == 0 {
            String::new()
        } else {
            text::RightOfAsked { right, asked }.say(lang)
        };
        self.screen
            .view(&self.practice.card(), &place, lang, self.window)
    }

    fn wait(&self, _: Now) -> Option<Duration> {
        None
    }
}
