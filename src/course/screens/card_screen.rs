//! A question on a screen of text: the reply being typed, and what each key asks for.

use super::card_layout;
use crate::course::practice::Card;
use crate::view::player::LineEditor;
use crate::view::player::{Key, Screenful};
use crate::view::render::layout::wrap;
use crate::view::render::{Line, Window};
use crate::view::text::Lang;

#[derive(Default)]
pub(super) struct CardScreen {
    editor: LineEditor,
    /// The last reply could not be read.
    pub is_puzzled: bool,
    /// The first line in view, in a window too small for the question.
    scroll: usize,
}

pub(super) enum Request {
    Reply(String),
    ShowAnswer,
    Next,
    Previous,
}

impl CardScreen {
    pub fn press(&mut self, key: Key, card: &Card, window: Window) -> Option<Request> {
        use Key::*;
        self.is_puzzled = false;
        let (is_asking, is_typing) = (
            card.how_to_reply.is_some(),
            !self.editor.text.trim().is_empty(),
        );
        let (lines, height) = self.lines(card, window);
        let last_scroll = lines.len().saturating_sub(height);
        let request = match key {
            Enter if is_typing => Request::Reply(std::mem::take(&mut self.editor.text)),
            Char(' ') | Backspace if !self.editor.text.is_empty() => return self.edit(key),
            Enter | Char(' ') | Down | PageDown if self.scroll < last_scroll => {
                self.scroll = (self.scroll + height).min(last_scroll);
                return None;
            }
            Up | PageUp if self.scroll > 0 => {
                self.scroll = self.scroll.saturating_sub(height);
                return None;
            }
            // A reader who is turning pages should stop at a question.
            Enter | Char(' ') if is_asking => return None,
            Enter | Char(' ') | Right | Down | PageDown => Request::Next,
            Backspace | Left | Up | PageUp => Request::Previous,
            Char('s' | 'S') if !is_typing => Request::ShowAnswer,
            _ if is_asking => return self.edit(key),
            _ => return None,
        };
        *self = Self::default();
        Some(request)
    }

    /// `place` opens the line of keys.
    pub fn view(&self, card: &Card, place: &str, lang: Lang, window: Window) -> Screenful {
        let (lines, height) = self.lines(card, window);
        let first = self.scroll.min(lines.len().saturating_sub(height));
        let keys = match (&card.how_to_reply, &card.fill_in) {
            _ if first + height < lines.len() => lang.scroll_keys(),
            (Some(_), None) => lang.question_keys(),
            (Some(_), Some(_)) => lang.blank_keys(),
            (None, None) => lang.page_keys(),
            (None, Some(_)) => lang.finished_keys(),
        };
        let mut footer = self.reply_line(card, window);
        footer.push(match self.is_puzzled {
            true => Line::plain(lang.unreadable_reply()).strong(),
            false => Line::faint(format!("{place}  {keys}").trim_start().to_owned()),
        });
        Screenful {
            body: lines.into_iter().skip(first).take(height).collect(),
            footer,
        }
    }

    fn edit(&mut self, key: Key) -> Option<Request> {
        self.editor.edit(key);
        None
    }

    fn reply_line(&self, card: &Card, window: Window) -> Vec<Line> {
        card.how_to_reply
            .clone()
            .map(|label| wrap(&self.editor.line(label), window.width))
            .unwrap_or_default()
    }

    /// The card's lines, and how many of them there is room for.
    fn lines(&self, card: &Card, window: Window) -> (Vec<Line>, usize) {
        let height = window
            .height
            .saturating_sub(self.reply_line(card, window).len() + 1)
            .max(1);
        (
            card_layout::lay_out(card, Window { height, ..window }),
            height,
        )
    }
}
