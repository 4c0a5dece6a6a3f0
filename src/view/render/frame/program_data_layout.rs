//! Where a program's data goes in a window: under the board, and beside or under the code.

use super::model::GAP;
use crate::view::render::columns::{beside, exactly, widest};
use crate::view::render::data::layout::{Packed, lay_out};
use crate::view::render::data::{DataPanel, Sheet};
use crate::view::render::{Line, Window};
use crate::view::text::Lang;

/// What the data leaves for the code.
const NARROWEST_CODE: usize = 40;
const LOWEST_CODE: usize = 4;
/// Data that is no taller goes under the code, which then keeps its long lines whole.
const LOW_DATA: usize = 8;
/// A column of data grows by this many characters, so that most steps leave the code where it is.
const COLUMN_STEP: usize = 8;

pub(super) struct Room {
    pub under_board: Window,
    /// What the code, the output and the data share.
    pub side: Window,
    pub for_output: usize,
    /// What may be added under the rest.
    pub band: Window,
}

#[derive(Default)]
pub(super) struct Placed {
    pub under_board: Vec<Line>,
    column: Vec<Line>,
    under_code: Vec<Line>,
    pub band: Vec<Line>,
    /// What is not shown, if anything.
    remark: Option<Line>,
}

pub(super) fn place(data: &DataPanel, room: &Room, lang: Lang) -> Placed {
    let mut sheets = data.sheets.clone();
    let (mut placed, mut count) = place_in_order(&sheets, room, lang);
    if sheets[count..].iter().any(|sheet| sheet.is_urgent) {
        // A pinned one gives way only to the value that is being chosen.
        sheets.sort_by_key(|sheet| !(sheet.is_urgent || sheet.is_pinned && !data.is_choosing));
        (placed, count) = place_in_order(&sheets, room, lang);
    }
    let left_out = sheets[count..].iter().map(|sheet| sheet.name.clone());
    let names: Vec<String> = left_out.chain(data.others.clone()).collect();
    placed.remark = remark(&names, &data.absent, room.side.width, lang);
    placed
}

fn cells_of(sheets: &[Sheet]) -> usize {
    sheets.iter().map(|sheet| sheet.cells().count()).sum()
}

/// Of the ways to place them, the one that shows the most; and how many of them it shows.
fn place_in_order(all: &[Sheet], room: &Room, lang: Lang) -> (Placed, usize) {
    let mut placed = Placed::default();
    let mut sheets = all;
    for count in (1..=sheets.len()).rev() {
        let packed = lay_out(&sheets[..count], room.under_board, lang);
        if packed.count == count && packed.cells == cells_of(&sheets[..count]) {
            (placed.under_board, sheets) = (packed.lines, &sheets[count..]);
            break;
        }
    }
    let is_all = |packed: &Packed| packed.count == sheets.len() && packed.cells == cells_of(sheets);
    // The remark takes a line.
    let height = room.side.height.saturating_sub(1);
    let low = Window {
        width: room.side.width,
        height: height.saturating_sub(LOWEST_CODE + room.for_output),
    };
    let narrow = Window {
        width: room.side.width.saturating_sub(NARROWEST_CODE + GAP),
        height,
    };
    let (under, column) = (lay_out(sheets, low, lang), lay_out(sheets, narrow, lang));
    let is_slim = is_all(&column) && widest(&column.lines) <= room.side.width / 4;
    let is_low = is_all(&under) && under.lines.len() <= LOW_DATA && !is_slim;
    let count = if room.band.height > 0 && !is_low && !is_all(&column) {
        let band = lay_out(sheets, room.band, lang);
        placed.band = band.lines;
        placed.band.push(Line::default());
        band.count
    } else if is_low || under.cells > column.cells {
        placed.under_code = under.lines;
        under.count
    } else {
        let width = widest(&column.lines)
            .next_multiple_of(COLUMN_STEP)
            .min(narrow.width);
        placed.column = column
            .lines
            .into_iter()
            .map(|line| line.padded(width))
            .collect();
        column.count
    };
    (placed, all.len() - sheets.len() + count)
}

fn remark(names: &[String], absent: &[String], width: usize, lang: Lang) -> Option<Line> {
    let mut parts = Vec::new();
    if !absent.is_empty() {
        parts.push(names_within(&lang.not_here(), absent, width / 2));
    }
    if !names.is_empty() {
        let taken = parts.first().map_or(0, |first| first.width() + GAP);
        parts.push(names_within(
            &lang.not_shown(),
            names,
            width.saturating_sub(taken),
        ));
    }
    (!parts.is_empty()).then(|| Line::join(parts, "  "))
}

/// As many of the names as fit, and how many more there are. It is empty if not even that number fits.
pub(super) fn names_within(title: &str, names: &[String], width: usize) -> Line {
    for count in (0..=names.len()).rev() {
        let mut words = vec![title.to_owned()];
        words.extend_from_slice(&names[..count]);
        if count < names.len() {
            words.push(format!("…({})", names.len() - count));
        }
        let line = Line::faint(words.join(" "));
        if line.width() <= width {
            return line;
        }
    }
    Line::default()
}

impl Placed {
    /// The lines of the side, with what `code` draws in the rest of it.
    pub fn around(&self, side: Window, code: impl FnOnce(Window) -> Vec<Line>) -> Vec<Line> {
        let height = side.height - usize::from(self.remark.is_some());
        let gap = if self.column.is_empty() { 0 } else { GAP };
        let mut under = self.under_code.clone();
        if !under.is_empty() && height > 2 * under.len() {
            under.insert(0, Line::default());
        }
        let rest = Window {
            width: side.width - widest(&self.column) - gap,
            height: height - under.len(),
        };
        let mut lines = beside(self.column.clone(), exactly(code(rest), rest.height), gap);
        lines.extend(under);
        lines.extend(self.remark.clone());
        lines
    }
}
