//! A frame in a window. What does not fit is dropped, the least needed first.

use super::columns::{beside, widest};
use super::wrap::wrap;
use super::{Frame, Line, Table, Window, code, table_layout};

/// Code narrower than this wraps too much to be read.
const NARROWEST_CODE: usize = 26;

/// The block check's lines, all of which should be seen at once.
const CODE_HEIGHT: usize = 15;

/// Narrower than this, not even the sentence is worth showing.
const NARROWEST_TEXT: usize = 24;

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

    /// The code stands beside the board. The close-up stands there too if it can, or else beside the words.
    fn arrange(&self, board: &Table, panels: Panels, window: Window) -> Option<Vec<Line>> {
        let board = table_layout::lay_out(board, false);
        let side_width = window.width.checked_sub(widest(&board))?.saturating_sub(1);
        if board.len() >= window.height || (panels.code && side_width < NARROWEST_CODE) {
            return None;
        }
        let close_up = if panels.close_up { table_layout::lay_out(&self.close_up, true) } else { Vec::new() };
        let mut side = Vec::new();
        if panels.code {
            side = self.code_panel(Window { width: side_width, ..window }, board.len(), close_up.len());
        }
        let close_up_fits_side = side.len() + close_up.len() <= board.len() && widest(&close_up) < side_width;
        let below = if close_up.is_empty() || close_up_fits_side {
            side.extend(beside(Vec::new(), close_up, 1));
            self.words(window.width)
        } else {
            let room = window.width.checked_sub(widest(&close_up) + 2).filter(|&room| room >= NARROWEST_TEXT)?;
            beside(close_up, self.words(room), 2)
        };
        let legend = if panels.legend { wrap(&self.legend, window.width) } else { Vec::new() };
        Some([self.heading(window.width), beside(board, side, 1), below, legend].concat())
    }

    /// Beside a tall board it stops short, to leave a blank line and the close-up under it.
    fn code_panel(&self, room: Window, board_height: usize, close_up_height: usize) -> Vec<Line> {
        let leaves_room_below = close_up_height > 0 && board_height > CODE_HEIGHT + close_up_height;
        let height = if leaves_room_below {
            board_height - close_up_height - 1
        } else {
            // A small board leaves the code short, unless the window has the height for more.
            board_height.max(CODE_HEIGHT.min(room.height.saturating_sub(8)))
        };
        let mut lines = code::lay_out(&self.code, room.width, height);
        lines.resize(height + usize::from(leaves_room_below), Line::default());
        lines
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
