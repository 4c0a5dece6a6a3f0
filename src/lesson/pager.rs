//! Reading on a terminal: page by page, with questions to answer and runs to step through.

use std::io;

use crossterm::event::KeyCode;

use super::{Clip, Part, Question, course};
use crate::player::{Exit, Key, LineEditor, Player, Screen};
use crate::render::layout::{self, PAGE_WIDTH, wrap};
use crate::render::{Block, Line, Role, Span, Window};
use crate::text::{self, Lang};
use crate::timeline::Timeline;

/// What the pager reads: a lesson, or a series of questions.
pub(crate) trait Book {
    /// `None` past the end.
    fn part(&self, index: usize, lang: Lang) -> Option<Part>;

    /// `None` if it has no end.
    fn length(&self) -> Option<usize>;

    /// The number of the question at `index`.
    fn question_number(&self, index: usize) -> usize {
        index + 1
    }
}

pub(crate) struct Pager<'a> {
    screen: &'a mut Screen,
    pub lang: Lang,
    /// For each question answered, by its part: whether the first reply was right.
    results: std::collections::BTreeMap<usize, bool>,
    part: usize,
    /// Which screenful of a long part; too large means the last.
    sheet: usize,
    editor: LineEditor,
    reply: Option<Vec<usize>>,
    /// The last reply could not be read.
    is_puzzled: bool,
}

impl<'a> Pager<'a> {
    pub fn new(screen: &'a mut Screen, lang: Lang) -> Self {
        Self {
            screen,
            lang,
            results: Default::default(),
            part: 0,
            sheet: 0,
            editor: LineEditor::default(),
            reply: None,
            is_puzzled: false,
        }
    }

    /// Gives [`Exit::Next`] when the reader turns the last page.
    pub fn read(&mut self, book: &dyn Book) -> io::Result<Exit> {
        (self.part, self.sheet) = (0, 0);
        self.results.clear();
        while let Some(part) = book.part(self.part, self.lang) {
            let exit = match &part {
                Part::Run(clip) => Some(self.step_through(clip)?),
                Part::Text(blocks) => self.page(blocks, None, book)?,
                Part::Question(question) => {
                    let mut blocks = question.printed(book.question_number(self.part));
                    if let Some(reply) = &self.reply {
                        let feedback = question.feedback(reply);
                        blocks.truncate(1);
                        blocks.extend([Block::Paragraph(feedback.text), Block::Table(feedback.table)]);
                    }
                    self.page(&blocks, Some(&**question).filter(|_| self.reply.is_none()), book)?
                }
            };
            match exit {
                None => continue,
                Some(Exit::Next) => (self.part, self.sheet) = (self.part + 1, 0),
                Some(Exit::Previous) if self.part > 0 => (self.part, self.sheet) = (self.part - 1, usize::MAX),
                Some(Exit::Previous) => {}
                Some(exit) => return Ok(exit),
            }
            (self.editor, self.reply) = (LineEditor::default(), None);
        }
        Ok(Exit::Next)
    }

    pub fn score(&self) -> String {
        text::Score { right: self.results.values().filter(|&&right| right).count(), asked: self.results.len() }
            .say(self.lang)
    }

    fn step_through(&mut self, clip: &Clip) -> io::Result<Exit> {
        let mut player = Player::new(Timeline::new(clip.run.clone(), clip.last), self.lang);
        player.in_lesson = true;
        let exit = player.run(self.screen);
        self.lang = player.view.lang;
        exit
    }

    /// Shows one screenful and takes one key. `asking` is a question that waits for its reply.
    fn page(&mut self, blocks: &[Block], asking: Option<&Question>, book: &dyn Book) -> io::Result<Option<Exit>> {
        let (lang, window) = (self.lang, self.screen.window());
        let place = book.length().map_or_else(|| self.score(), |length| format!("{}/{length}", self.part + 1));
        let mut footer: Vec<Line> =
            asking.iter().flat_map(|question| wrap(&self.editor.line(question.how_to_reply()), window.width)).collect();
        let mut sheets =
            paginate(blocks, Window { height: window.height.saturating_sub(footer.len() + 1).max(1), ..window });
        self.sheet = self.sheet.min(sheets.len() - 1);
        let is_last = self.sheet + 1 == sheets.len();
        let keys = if asking.is_some() && is_last { lang.question_keys() } else { lang.page_keys() };
        footer.push(match std::mem::take(&mut self.is_puzzled) {
            true => Line::plain(lang.unreadable_reply()).strong(),
            false => Line::faint(format!("{place}{}  {keys}", if is_last { "" } else { "+" })),
        });
        self.screen.draw(&sheets.swap_remove(self.sheet), &footer)?;

        use KeyCode::*;
        let code = match self.screen.key(None)? {
            Some(Key::Press(code)) => code,
            Some(Key::Interrupt) => return Ok(Some(Exit::Interrupted)),
            Some(Key::Resize) | None => return Ok(None),
        };
        let is_typing = asking.is_some() && !self.editor.text.is_empty();
        match (code, asking) {
            (Char('q' | 'Q'), _) => return Ok(Some(Exit::Quit)),
            (Char('l' | 'L'), _) => self.lang = lang.other(),
            (Enter, Some(question)) if is_typing => {
                self.reply = question.read(&std::mem::take(&mut self.editor).text);
                self.is_puzzled = self.reply.is_none();
                if let Some(reply) = &self.reply {
                    self.results.entry(self.part).or_insert(question.feedback(reply).is_right);
                    self.sheet = 0;
                }
            }
            // Enter alone does not skip a question: a reader who is turning pages should stop at it.
            (Enter | Char(' '), Some(_)) if is_last && !is_typing => {}
            (Char(' ') | Backspace, Some(_)) if is_typing => self.editor.edit(code),
            (Enter | Char(' ') | Right | Down | PageDown, _) if is_last => return Ok(Some(Exit::Next)),
            (Enter | Char(' ') | Right | Down | PageDown, _) => self.sheet += 1,
            (Backspace | Left | Up | PageUp, _) if self.sheet == 0 => return Ok(Some(Exit::Previous)),
            (Backspace | Left | Up | PageUp, _) => self.sheet -= 1,
            (Home, _) => (self.part, self.sheet, self.reply) = (0, 0, None),
            (End, _) if let Some(length) = book.length() => (self.part, self.sheet, self.reply) = (length - 1, 0, None),
            (_, Some(_)) => self.editor.edit(code),
            _ => {}
        }
        Ok(None)
    }

    /// Offers the course. `Err` is a way out, with no lesson chosen.
    pub fn choose(&mut self) -> io::Result<Result<usize, Exit>> {
        let mut chosen = 0usize;
        loop {
            let (lang, width) = (self.lang, self.screen.window().width.min(PAGE_WIDTH));
            let entries = course::entries(lang);
            let mut blocks = vec![
                Block::Heading { level: 1, text: Line::plain("sudoku-trace") },
                Block::sentence(&lang.course_welcome()),
            ];
            blocks.extend(entries.iter().enumerate().map(|(index, entry)| {
                let marker = format!("{} {}.", if index == chosen { ">" } else { " " }, index + 1);
                let name = Span::new(format!("  {}", entry.name), Role::Faint);
                Block::Item {
                    depth: 0,
                    marker,
                    text: Line(vec![Span::plain(entry.title).strong(index == chosen), name]),
                }
            }));
            blocks.push(Block::sentence(&lang.course_other_commands()));
            self.screen.draw(&layout::blocks(&blocks, width, true), &[Line::faint(lang.menu_keys())])?;
            match self.screen.key(None)? {
                Some(Key::Interrupt) => return Ok(Err(Exit::Interrupted)),
                Some(Key::Press(code)) => match code {
                    KeyCode::Char('q' | 'Q') | KeyCode::Esc => return Ok(Err(Exit::Quit)),
                    KeyCode::Char('l' | 'L') => self.lang = lang.other(),
                    KeyCode::Enter | KeyCode::Char(' ') | KeyCode::Right => return Ok(Ok(chosen)),
                    KeyCode::Up => chosen = chosen.saturating_sub(1),
                    KeyCode::Down => chosen = (chosen + 1).min(entries.len() - 1),
                    KeyCode::Char(digit) => chosen = course::position(&digit.to_string()).unwrap_or(chosen),
                    _ => {}
                },
                Some(Key::Resize) | None => {}
            }
        }
    }
}

/// Screenfuls that cut no figure that would fit whole, and keep it with the text that leads to it.
fn paginate(blocks: &[Block], window: Window) -> Vec<Vec<Line>> {
    let blocks: Vec<Block> = blocks.iter().map(|block| layout::cropped_to(block, window)).collect();
    let lay_out = |blocks: &[Block]| {
        let is_wide = blocks.iter().any(|block| matches!(block, Block::Frame(_) | Block::Beside(_)));
        layout::blocks(blocks, if is_wide { window.width } else { window.width.min(PAGE_WIDTH) }, true)
    };
    let leads_on = |block: &Block, next: &Block| match (block, next) {
        (Block::Heading { .. }, _) | (Block::Item { .. }, Block::Item { .. }) => true,
        (Block::Paragraph(_), next) => !matches!(next, Block::Paragraph(_) | Block::Heading { .. }),
        _ => false,
    };
    let mut sheets: Vec<Vec<Line>> = vec![Vec::new()];
    for group in blocks.chunk_by(leads_on) {
        let whole = lay_out(group);
        let pieces = if whole.len() <= window.height {
            vec![whole]
        } else {
            group.chunk_by(Block::shares_list_with).map(lay_out).collect()
        };
        for piece in pieces.iter().flat_map(|piece| piece.chunks(window.height)) {
            match sheets.last_mut() {
                Some(sheet) if sheet.is_empty() => sheet.extend_from_slice(piece),
                Some(sheet) if sheet.len() + 1 + piece.len() <= window.height => {
                    sheet.extend([Line::default()].iter().chain(piece).cloned())
                }
                _ => sheets.push(piece.to_vec()),
            }
        }
    }
    sheets
}
