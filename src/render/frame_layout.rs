//! A frame in a window. What does not fit is dropped, the least needed first.

use super::layout::{beside, code, widest, wrap};
use super::{Frame, Line, Table, table_layout};

/// Code narrower than this wraps too much to be read.
const NARROWEST_CODE: usize = 26;

/// The block check's lines, all of which should be seen at once.
const CODE_HEIGHT: usize = 15;

/// Narrower than this, not even the sentence is worth showing.
const NARROWEST_TEXT: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Copy)]
struct Panels {
    code: bool,
    close_up: bool,
    legend: bool,
}

/// The width of a printed frame, which never depends on the window.
pub(crate) fn natural_width(frame: &Frame) -> usize {
    match frame.board.group {
        ..=3 => 80,
        4 => 120,
        _ => 160,
    }
}

impl Frame {
    pub fn printed(&self) -> Vec<Line> {
        self.lay_out(Window { width: natural_width(self), height: usize::MAX }).unwrap_or_default()
    }

    /// `None` if not even the step, its counts and its sentence fit.
    pub fn lay_out(&self, window: Window) -> Option<Vec<Line>> {
        if window.width < NARROWEST_TEXT {
            return None;
        }
        let fits = |lines: &Vec<Line>| lines.len() <= window.height && widest(lines) <= window.width;
        let with_board = |board: &Table, code: bool| {
            [(true, true), (true, false), (false, true), (false, false)]
                .into_iter()
                .filter_map(|(close_up, legend)| self.arrange(board, Panels { code, close_up, legend }, window))
                .find(fits)
        };
        let cropped = |code| self.board.crops().skip(1).find_map(|board| with_board(&board, code));
        let words_only = || {
            let heading = self.heading(window.width);
            let all = [heading.clone(), self.words(window.width)].concat();
            [all, [heading, wrap(&self.sentence, window.width)].concat()].into_iter().find(fits)
        };
        with_board(&self.board, true)
            .or_else(|| with_board(&self.board, false))
            .or_else(|| cropped(true))
            .or_else(|| cropped(false))
            .or_else(words_only)
    }

    fn arrange(&self, board: &Table, panels: Panels, window: Window) -> Option<Vec<Line>> {
        let mut lines = self.heading(window.width);
        let board = table_layout::lay_out(board, false);
        let room = window.width.checked_sub(widest(&board))?.saturating_sub(1);
        if board.len() >= window.height || (panels.code && room < NARROWEST_CODE) {
            return None;
        }
        let mut close_up = if panels.close_up { table_layout::lay_out(&self.close_up, true) } else { Vec::new() };
        let mut right = Vec::new();
        if panels.code {
            // A small board leaves the code short, unless the window has the height for more.
            let height = CODE_HEIGHT.min(window.height.saturating_sub(8));
            let has_room_below = board.len() > CODE_HEIGHT + close_up.len() && !close_up.is_empty();
            let height = if has_room_below { board.len() - close_up.len() - 1 } else { height.max(board.len()) };
            right = code(&self.code, room, height);
            right.resize(height + usize::from(has_room_below), Line::default());
        }
        if right.len() + close_up.len() <= board.len() && widest(&close_up) < room {
            right.extend(beside(Vec::new(), std::mem::take(&mut close_up), 1));
        }
        lines.extend(beside(board, right, 1));
        if close_up.is_empty() {
            lines.extend(self.words(window.width));
        } else {
            let room = window.width.checked_sub(widest(&close_up) + 2).filter(|&room| room >= NARROWEST_TEXT)?;
            lines.extend(beside(close_up, self.words(room), 2));
        }
        if panels.legend {
            lines.extend(wrap(&self.legend, window.width));
        }
        Some(lines)
    }

    fn heading(&self, width: usize) -> Vec<Line> {
        wrap(&Line::join([self.title.clone(), self.counts.clone()], "  "), width)
    }

    fn words(&self, width: usize) -> Vec<Line> {
        let joined = Line::join(self.worked.clone(), ",  ");
        let worked = if joined.width() <= width && width > 80 { vec![joined] } else { self.worked.clone() };
        let mut lines: Vec<Line> = worked.iter().flat_map(|line| wrap(line, width)).collect();
        // The sentence starts on the same line at every step, so the eye can stay there.
        lines.resize(lines.len().max(if width > 80 { 1 } else { 2 }), Line::default());
        lines.extend([&self.sentence, &self.tried].into_iter().flat_map(|line| wrap(line, width)));
        lines
    }
}
