//! Reading page by page, with questions to answer and runs to step through.

use std::collections::BTreeMap;
use std::time::Duration;

use super::action::{Action, Controller, Exit, Key, Now, Screenful, USUAL_WINDOW};
use super::book::Book;
use super::editor::LineEditor;
use super::paginate::paginate;
use super::player::Player;
use super::player_screen::PlayerScreen;
use crate::lesson::{Part, Question};
use crate::render::layout::wrap;
use crate::render::{Block, Line, Window};
use crate::solver::Run;
use crate::text::{self, Lang};
use crate::timeline::Timeline;

/// It ends with [`Exit::Next`] when the reader turns the last page.
pub(crate) struct Pager {
    book: Box<dyn Book>,
    pub lang: Lang,
    window: Window,
    /// For each question answered, by its part: whether the first reply was right.
    results: BTreeMap<usize, bool>,
    part: usize,
    /// Which screenful of a long part; too large means the last.
    screenful: usize,
    editor: LineEditor,
    reply: Option<Vec<usize>>,
    /// The last reply could not be read.
    is_puzzled: bool,
    /// The open part, if it is a run.
    run: Option<PlayerScreen<Run>>,
}

/// The open part, laid out.
struct Page {
    screenfuls: Vec<Vec<Line>>,
    /// A question that waits for its reply.
    asking: Option<Box<Question>>,
    reply_line: Vec<Line>,
}

impl Pager {
    pub fn new(book: Box<dyn Book>, lang: Lang) -> Self {
        let mut pager = Self {
            book,
            lang,
            window: USUAL_WINDOW,
            results: BTreeMap::new(),
            part: 0,
            screenful: 0,
            editor: LineEditor::default(),
            reply: None,
            is_puzzled: false,
            run: None,
        };
        pager.open(0, 0);
        pager
    }

    pub fn score(&self) -> String {
        let right = self.results.values().filter(|&&right| right).count();
        text::Score { right, asked: self.results.len() }.say(self.lang)
    }

    fn open(&mut self, part: usize, screenful: usize) -> Option<Exit> {
        self.run = match self.book.part(part, self.lang) {
            None => return Some(Exit::Next),
            Some(Part::Run(clip)) => {
                let view = clip.view(self.lang);
                let mut screen = PlayerScreen::new(Player::new(Timeline::new(clip.run, clip.last), self.lang));
                screen.player.view = view;
                screen.in_lesson = true;
                screen.update(Action::Resize(self.window), Now::ZERO);
                Some(screen)
            }
            Some(_) => None,
        };
        (self.part, self.screenful) = (part, screenful);
        (self.editor, self.reply) = (LineEditor::default(), None);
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

    fn page(&self) -> Page {
        let (blocks, asking) = match self.book.part(self.part, self.lang) {
            Some(Part::Question(question)) => {
                let mut blocks = question.printed(self.book.question_number(self.part));
                if let Some(reply) = &self.reply {
                    let feedback = question.feedback(reply);
                    blocks.truncate(1);
                    blocks.extend([Block::Paragraph(feedback.text), Block::Table(feedback.table)]);
                }
                (blocks, self.reply.is_none().then_some(question))
            }
            Some(Part::Text(blocks)) => (blocks, None),
            Some(Part::Run(_)) | None => (Vec::new(), None),
        };
        let prompt = asking.as_ref().map(|question| self.editor.line(question.how_to_reply()));
        let reply_line = prompt.map(|line| wrap(&line, self.window.width)).unwrap_or_default();
        let height = self.window.height.saturating_sub(reply_line.len() + 1).max(1);
        Page { screenfuls: paginate(&blocks, Window { height, ..self.window }), asking, reply_line }
    }

    fn press(&mut self, key: Key) -> Option<Exit> {
        use Key::*;
        let Page { screenfuls, asking, .. } = self.page();
        self.screenful = self.screenful.min(screenfuls.len() - 1);
        self.is_puzzled = false;
        let is_last = self.screenful + 1 == screenfuls.len();
        let is_typing = asking.is_some() && !self.editor.text.is_empty();
        match (key, asking) {
            (Char('q' | 'Q'), _) => return Some(Exit::Quit),
            (Char('l' | 'L'), _) => self.lang = self.lang.other(),
            (Enter, Some(question)) if is_typing => self.answer(&question),
            // Enter alone does not skip a question: a reader who is turning pages should stop at it.
            (Enter | Char(' '), Some(_)) if is_last && !is_typing => {}
            (Char(' ') | Backspace, Some(_)) if is_typing => self.editor.edit(key),
            (Enter | Char(' ') | Right | Down | PageDown, _) if is_last => return self.turn(Exit::Next),
            (Enter | Char(' ') | Right | Down | PageDown, _) => self.screenful += 1,
            (Backspace | Left | Up | PageUp, _) if self.screenful == 0 => return self.turn(Exit::Previous),
            (Backspace | Left | Up | PageUp, _) => self.screenful -= 1,
            (Home, _) => return self.open(0, 0),
            (End, _) if let Some(length) = self.book.length() => return self.open(length - 1, 0),
            (_, Some(_)) => self.editor.edit(key),
            _ => {}
        }
        None
    }

    fn answer(&mut self, question: &Question) {
        self.reply = question.read(&std::mem::take(&mut self.editor).text);
        self.is_puzzled = self.reply.is_none();
        if let Some(reply) = &self.reply {
            self.results.entry(self.part).or_insert(question.feedback(reply).is_right);
            self.screenful = 0;
        }
    }
}

impl Controller for Pager {
    fn update(&mut self, action: Action, now: Now) -> Option<Exit> {
        if let Action::Resize(window) = action {
            self.window = window;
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
        let (lang, Page { mut screenfuls, asking, reply_line: mut footer }) = (self.lang, self.page());
        let screenful = self.screenful.min(screenfuls.len() - 1);
        let is_last = screenful + 1 == screenfuls.len();
        let place = self.book.length().map_or_else(|| self.score(), |length| format!("{}/{length}", self.part + 1));
        let keys = if asking.is_some() && is_last { lang.question_keys() } else { lang.page_keys() };
        footer.push(match self.is_puzzled {
            true => Line::plain(lang.unreadable_reply()).strong(),
            false => Line::faint(format!("{place}{}  {keys}", if is_last { "" } else { "+" })),
        });
        Screenful { body: screenfuls.swap_remove(screenful), footer }
    }

    fn wait(&self, now: Now) -> Option<Duration> {
        self.run.as_ref()?.wait(now)
    }
}
