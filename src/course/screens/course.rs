//! The built-in course: its menu, and each lesson leading to the next.

use std::time::Duration;

use super::pager::Pager;
use crate::course::lesson::{Lesson, Part, course};
use crate::course::script::Medium;
use crate::view::player::{Action, Controller, Exit, Key, Now, Screenful, USUAL_WINDOW};
use crate::view::render::layout::{self, PAGE_WIDTH};
use crate::view::render::{Block, Line, Role, Span, Window};
use crate::view::text::Lang;

pub(crate) struct Course {
    lang: Lang,
    window: Window,
    /// The lesson that is open, or that the menu points at.
    place: usize,
    /// `None` while the menu shows.
    pager: Option<Pager>,
}

impl Course {
    /// Without `first`, the menu is offered.
    pub fn new(first: Option<usize>, lang: Lang) -> Self {
        let mut course = Self {
            lang,
            window: USUAL_WINDOW,
            place: 0,
            pager: None,
        };
        if let Some(first) = first {
            course.open(first);
        }
        course
    }

    fn open(&mut self, place: usize) {
        let mut pager = Pager::new(Lang::ALL.map(|lang| leading_on(place, lang)), self.lang);
        pager.update(Action::Resize(self.window), Now::ZERO);
        (self.place, self.pager) = (place, Some(pager));
    }

    fn choose(&mut self, key: Key) -> Option<Exit> {
        match key {
            Key::Char('q' | 'Q') | Key::Esc => return Some(Exit::Quit),
            Key::Char('l' | 'L') => self.lang = self.lang.other(),
            Key::Enter | Key::Char(' ') | Key::Right => self.open(self.place),
            Key::Up => self.place = self.place.saturating_sub(1),
            Key::Down => self.place = (self.place + 1).min(course::entries(self.lang).len() - 1),
            Key::Char(digit) => {
                self.place = course::position(&digit.to_string()).unwrap_or(self.place)
            }
            _ => {}
        }
        None
    }

    fn menu(&self) -> Screenful {
        let lang = self.lang;
        let mut blocks = vec![
            Block::Heading {
                level: 1,
                text: Line::plain("sudoku-trace"),
            },
            Block::sentence(&lang.course_welcome()),
        ];
        for (index, entry) in course::entries(lang).iter().enumerate() {
            let is_chosen = index == self.place;
            let marker = format!("{} {}.", if is_chosen { ">" } else { " " }, index + 1);
            let name = Span::new(format!("  {}", entry.name), Role::Faint);
            let text = Line(vec![Span::plain(entry.title).strong(is_chosen), name]);
            blocks.push(Block::Item {
                depth: 0,
                marker,
                text,
            });
        }
        blocks.push(Block::sentence(&lang.course_other_commands()));
        let body = layout::blocks(&blocks, self.window.width.min(PAGE_WIDTH), true);
        Screenful {
            body,
            footer: vec![Line::faint(lang.menu_keys())],
        }
    }
}

/// A lesson whose last page says what follows.
fn leading_on(place: usize, lang: Lang) -> Lesson {
    let entries = course::entries(lang);
    let mut lesson = entries[place].load(lang, Medium::Terminal);
    let onwards = match entries.get(place + 1) {
        Some(next) => Block::Paragraph(Line::plain(lang.next_lesson(next.title)).strong()),
        None => Block::sentence(&lang.course_finished()),
    };
    match lesson.parts.last_mut() {
        Some(Part::Text(blocks)) => blocks.push(onwards),
        _ => lesson.parts.push(Part::Text(vec![onwards])),
    }
    lesson
}

impl Controller for Course {
    fn update(&mut self, action: Action, now: Now) -> Option<Exit> {
        if let Action::Resize(window) = action {
            self.window = window;
        }
        let Some(pager) = &mut self.pager else {
            return match action {
                Action::Press(key) => self.choose(key),
                Action::Interrupt => Some(Exit::Interrupted),
                Action::Resize(_) | Action::Tick => None,
            };
        };
        let exit = pager.update(action, now);
        self.lang = pager.lang;
        if exit == Some(Exit::Next) && self.place + 1 < course::entries(self.lang).len() {
            self.open(self.place + 1);
            return None;
        }
        exit
    }

    fn view(&self) -> Screenful {
        self.pager.as_ref().map_or_else(|| self.menu(), Pager::view)
    }

    fn wait(&self, now: Now) -> Option<Duration> {
        self.pager.as_ref()?.wait(now)
    }
}
