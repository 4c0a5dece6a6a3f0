//! Reading page by page, with questions to answer, runs to step through and hints to open.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::card_screen::{CardScreen, Request};
use super::paginate::paginate;
use crate::course::lesson::{Answering, Lesson, Part, Question};
use crate::course::practice::Card;
use crate::program::live_run::LiveRun;
use crate::search::timeline::Timeline;
use crate::view::player::Player;
use crate::view::player::PlayerScreen;
use crate::view::player::{Action, Controller, Exit, Key, Now, Screenful, USUAL_WINDOW};
use crate::view::render::{Block, Line, Window};
use crate::view::text::Lang;

/// It ends with [`Exit::Next`] when the reader turns the last page.
pub(crate) struct Pager {
    /// One lesson in both languages, so that a key can switch between them.
    lessons: [Lesson; 2],
    pub lang: Lang,
    window: Window,
    part: usize,
    /// The open part, laid out, if it is text.
    pages: Vec<Page>,
    /// Which of `pages`; too large means the last.
    page: usize,
    /// The open part, if it is a run.
    run: Option<PlayerScreen<LiveRun>>,
    card_screen: CardScreen,
    /// By the part that asks the question.
    answers: BTreeMap<usize, Answering>,
    /// The hidden blocks that the reader has asked for: a part, and which of its hidden blocks.
    shown: BTreeSet<(usize, usize)>,
}

struct Page {
    lines: Vec<Line>,
    /// The hidden blocks of the part whose labels are on this page.
    hidden: Vec<usize>,
}

impl Pager {
    pub fn new(lessons: [Lesson; 2], lang: Lang) -> Self {
        let mut pager = Self {
            lessons,
            lang,
            window: USUAL_WINDOW,
            part: 0,
            pages: Vec::new(),
            page: 0,
            run: None,
            card_screen: CardScreen::default(),
            answers: BTreeMap::new(),
            shown: BTreeSet::new(),
        };
        pager.open(0, 0);
        pager
    }

    fn parts(&self) -> &[Part] {
        &self.lessons[usize::from(self.lessons[0].lang != self.lang)].parts
    }

    fn open(&mut self, part: usize, page: usize) -> Option<Exit> {
        self.run = match self.parts().get(part) {
            None => return Some(Exit::Next),
            Some(Part::Run(clip)) => {
                let mut screen = PlayerScreen::new(Player::new(
                    Timeline::new(clip.run.clone(), clip.last),
                    self.lang,
                ));
                screen.player.view = clip.view(self.lang);
                screen.in_lesson = true;
                screen.update(Action::Resize(self.window), Now::ZERO);
                Some(screen)
            }
            Some(_) => None,
        };
        (self.part, self.page, self.card_screen) = (part, page, CardScreen::default());
        self.lay_out();
        None
    }

    fn turn(&mut self, exit: Exit) -> Option<Exit> {
        match exit {
            Exit::Next => self.open(self.part + 1, 0),
            Exit::Previous if self.part == 0 => self.open(0, 0),
            Exit::Previous => self.open(self.part - 1, usize::MAX),
            exit => Some(exit),
        }
    }

    fn lay_out(&mut self) {
        let Some(Part::Text(text)) = self.parts().get(self.part) else {
            (self.pages, self.page) = (Vec::new(), 0);
            return;
        };
        // `labels` has the place in `blocks` of each hidden block's label.
        let (mut blocks, mut labels) = (Vec::new(), Vec::new());
        for block in text {
            let is_shown = self.shown.contains(&(self.part, labels.len()));
            labels.extend(matches!(block, Block::Hidden { .. }).then_some(blocks.len()));
            blocks.extend(if is_shown {
                block.revealed()
            } else {
                vec![block.clone()]
            });
        }
        let room = Window {
            height: self.window.height.saturating_sub(1).max(1),
            ..self.window
        };
        let page = |(lines, places): (Vec<Line>, std::ops::Range<usize>)| Page {
            lines,
            hidden: (0..labels.len())
                .filter(|&hidden| places.contains(&labels[hidden]))
                .collect(),
        };
        self.pages = paginate(&blocks, room).into_iter().map(page).collect();
        self.page = self.page.min(self.pages.len() - 1);
    }

    /// The first block on this page that is still hidden.
    fn still_hidden(&self) -> Option<usize> {
        self.pages
            .get(self.page)?
            .hidden
            .iter()
            .copied()
            .find(|&hidden| !self.shown.contains(&(self.part, hidden)))
    }

    fn show(&mut self, hidden: usize) {
        self.shown.insert((self.part, hidden));
        self.lay_out();
        self.page = self
            .pages
            .iter()
            .position(|page| page.hidden.contains(&hidden))
            .unwrap_or(self.page);
    }

    fn card(&self) -> Option<(&Question, Card)> {
        let Some(Part::Question(question)) = self.parts().get(self.part) else {
            return None;
        };
        let number = self.parts()[..=self.part]
            .iter()
            .filter(|part| matches!(part, Part::Question(_)))
            .count();
        Some((
            question,
            Card::of(
                question,
                number,
                &self.answers.get(&self.part).cloned().unwrap_or_default(),
            ),
        ))
    }

    fn press(&mut self, key: Key) -> Option<Exit> {
        use Key::*;
        match key {
            Char('q' | 'Q') => return Some(Exit::Quit),
            Char('l' | 'L') => {
                self.lang = self.lang.other();
                self.lay_out();
            }
            Home => return self.open(0, 0),
            End => return self.open(self.parts().len() - 1, usize::MAX),
            _ if let Some((question, card)) = self.card() => {
                return self.answer(key, &question.clone(), &card);
            }
            Char('s' | 'S') if let Some(hidden) = self.still_hidden() => self.show(hidden),
            Enter | Char(' ') | Right | Down | PageDown if self.page + 1 < self.pages.len() => {
                self.page += 1
            }
            Enter | Char(' ') | Right | Down | PageDown => return self.turn(Exit::Next),
            Backspace | Left | Up | PageUp if self.page > 0 => self.page -= 1,
            Backspace | Left | Up | PageUp => return self.turn(Exit::Previous),
            _ => {}
        }
        None
    }

    fn answer(&mut self, key: Key, question: &Question, card: &Card) -> Option<Exit> {
        let answering = self.answers.entry(self.part).or_default();
        match self.card_screen.press(key, card, self.window)? {
            Request::Reply(text) => self.card_screen.is_puzzled = !answering.reply(question, &text),
            Request::ShowAnswer => answering.give_up(),
            Request::Next => return self.turn(Exit::Next),
            Request::Previous => return self.turn(Exit::Previous),
        }
        None
    }

    /// Where the reader is. A `+` says that the part goes on.
    fn place(&self) -> String {
        let parts = self.parts().len();
        if parts == 1 {
            return format!("{}/{}", self.page + 1, self.pages.len().max(1));
        }
        let goes_on = self.page + 1 < self.pages.len();
        let more = if goes_on { "+" } else { "" };
        format!("{}/{parts}{more}", self.part + 1)
    }
}

impl Controller for Pager {
    fn update(&mut self, action: Action, now: Now) -> Option<Exit> {
        if let Action::Resize(window) = action {
            self.window = window;
            self.lay_out();
        }
        if let Some(run) = &mut self.run {
            let exit = run.update(action, now);
            self.lang = run.player.view.lang;
            return self.turn(exit?);
        }
        match action {
            Action::Press(key) => self.press(key),
            Action::Interrupt => Some(Exit::Interrupted),
            Action::Resize(_) | Action::Tick => None,
        }
    }

    fn view(&self) -> Screenful {
        if let Some(run) = &self.run {
            return run.view();
        }
        if let Some((_, card)) = self.card() {
            return self
                .card_screen
                .view(&card, &self.place(), self.lang, self.window);
        }
        let mut keys = Line::faint(format!("{}  ", self.place()));
        if self.still_hidden().is_some() {
            keys = keys.then(Line::plain(self.lang.key_to_show() + "  ").strong());
        }
        let body = self
            .pages
            .get(self.page)
            .map(|page| page.lines.clone())
            .unwrap_or_default();
        Screenful {
            body,
            footer: vec![keys.then(Line::faint(self.lang.page_keys()))],
        }
    }

    fn wait(&self, now: Now) -> Option<Duration> {
        self.run.as_ref()?.wait(now)
    }
}
