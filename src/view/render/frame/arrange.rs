//! A frame of either kind in a window, or on paper.

use super::model::{Arranged, Frame, Panels};
use super::program_layout::ProgramLayout;
use super::search_layout::SearchLayout;
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Window};

/// Narrower than this, not even the sentence is worth showing.
const NARROWEST_TEXT: usize = 24;

/// The window of a printed frame, which never depends on the real one. It is that of the player in
/// 80×24, 120×30 or 160×40, less the line of keys.
pub(crate) fn natural_window(frame: &Frame) -> Window {
    match frame.board.group {
        ..=3 => Window {
            width: 80,
            height: 23,
        },
        4 => Window {
            width: 120,
            height: 29,
        },
        _ => Window {
            width: 160,
            height: 39,
        },
    }
}

impl Frame {
    pub fn printed(&self) -> Vec<Line> {
        self.printed_in(natural_window(self))
    }

    /// A picture has room for the calls and the plot.
    pub fn pictured(&self) -> Vec<Line> {
        let Window { width, height } = natural_window(self);
        self.printed_in(Window {
            width: width + 40,
            height: height + 8,
        })
    }

    /// Paper is long enough for the whole board, whatever else the frame needs.
    pub fn printed_in(&self, window: Window) -> Vec<Line> {
        let whole = match &self.panels {
            Panels::Search(panels) => SearchLayout {
                frame: self,
                panels,
            }
            .whole(window),
            Panels::Program(panels) => ProgramLayout {
                frame: self,
                panels,
            }
            .whole(window),
        };
        whole
            .or_else(|| Some(self.arrange(window, None)?.lines))
            .unwrap_or_default()
    }

    /// A board that does not fit is cut to the blocks around the current cell, or to those from
    /// `corner`, which is a `ys` and an `xs`. `None` if not even the step and its sentence fit.
    pub fn arrange(&self, window: Window, corner: Option<(usize, usize)>) -> Option<Arranged> {
        if window.width < NARROWEST_TEXT {
            return None;
        }
        let arranged = match &self.panels {
            Panels::Search(panels) => SearchLayout {
                frame: self,
                panels,
            }
            .arrange(window, corner),
            Panels::Program(panels) => ProgramLayout {
                frame: self,
                panels,
            }
            .arrange(window, corner),
        };
        arranged.or_else(|| {
            Some(Arranged {
                lines: self.words_alone(window)?,
                crop: None,
                has_plot: false,
            })
        })
    }

    fn words_alone(&self, window: Window) -> Option<Vec<Line>> {
        let (heading, sentence) = (
            self.heading(window.width),
            wrap(&self.sentence, window.width),
        );
        let all = [
            heading.clone(),
            self.variable_lines(window.width),
            sentence.clone(),
        ]
        .concat();
        let least = [heading[..1].to_vec(), sentence.clone()].concat();
        [all, [heading, sentence].concat(), least]
            .into_iter()
            .find(|lines| lines.len() <= window.height)
    }
}
