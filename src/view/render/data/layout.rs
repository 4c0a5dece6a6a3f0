//! Sheets in columns of text.

use std::ops::Range;

use super::sheet::{Datum, Sheet, window};
use crate::view::render::columns::{beside, widest};
use crate::view::render::wrap::wrap;
use crate::view::render::{Line, Role, Span, Window, palette};
use crate::view::text::Lang;

/// Between two sheets.
const GAP: usize = 3;
/// A longer name goes over its sheet, and not in its corner.
const LONGEST_CORNER: usize = 9;
/// Less of a sheet than this would say nothing.
const FEWEST_ROWS: usize = 3;
const FEWEST_COLUMNS: usize = 3;

/// As many of the sheets as fit.
#[derive(Default)]
pub(crate) struct Packed {
    pub lines: Vec<Line>,
    /// How many of the first sheets it has.
    pub count: usize,
    /// How many of their cells.
    pub cells: usize,
}

/// The sheets side by side and then downwards, in their order. One that is too large is cut around its focus.
pub(crate) fn lay_out(sheets: &[Sheet], room: Window, lang: Lang) -> Packed {
    let mut packed = Packed::default();
    let mut shelf: Vec<Line> = Vec::new();
    for sheet in sheets {
        let drawing = Drawing::new(sheet, lang);
        let rest = Window {
            width: room.width.saturating_sub(widest(&shelf) + GAP),
            height: room.height - packed.lines.len(),
        };
        if let Some(lines) = drawing.whole_in(rest).filter(|_| !shelf.is_empty()) {
            shelf = beside(shelf, lines, GAP);
            packed.cells += sheet.cells().count();
        } else {
            let height = rest.height - shelf.len();
            let Some((lines, cells)) = drawing.within(Window { height, ..room }) else {
                break;
            };
            packed.lines.append(&mut shelf);
            shelf = lines;
            packed.cells += cells;
        }
        packed.count += 1;
    }
    packed.lines.append(&mut shelf);
    packed
}

struct Drawing<'a> {
    sheet: &'a Sheet,
    lang: Lang,
    /// Of a cell's text.
    digits: usize,
}

fn width_of(text: &str) -> usize {
    Span::plain(text.to_owned()).width()
}

fn right_aligned(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(width_of(text))))
}

impl<'a> Drawing<'a> {
    fn new(sheet: &'a Sheet, lang: Lang) -> Self {
        let texts = sheet.cells().map(|cell| width_of(&cell.text));
        // A label may take the place of one of its cell's marks.
        let labels = sheet
            .columns
            .iter()
            .map(|label| width_of(label).saturating_sub(1));
        Self {
            sheet,
            lang,
            digits: texts.chain(labels).max().unwrap_or(0).max(1),
        }
    }

    fn whole_in(&self, room: Window) -> Option<Vec<Line>> {
        let columns = self.sheet.columns.len();
        let lines = self.draw(0..self.sheet.rows.len(), 0..columns, columns);
        (lines.len() <= room.height && widest(&lines) <= room.width).then_some(lines)
    }

    /// With the number of cells that it shows. One row is folded; a grid is cut.
    fn within(&self, room: Window) -> Option<(Vec<Line>, usize)> {
        let sheet = self.sheet;
        if let Some(lines) = self.whole_in(room) {
            return Some((lines, sheet.cells().count()));
        }
        let (rows, columns) = (sheet.rows.len(), sheet.columns.len());
        let mut across =
            (room.width.saturating_sub(self.label_width()) / (self.digits + 2)).min(columns);
        if across < FEWEST_COLUMNS.min(columns) || across == 0 {
            return None;
        }
        let mut choices = Vec::new();
        if sheet.is_one_row {
            // Round indices begin each line.
            across -= if across > 10 && across < columns {
                across % 5
            } else {
                0
            };
            let folds = (1..=columns.div_ceil(across)).rev();
            choices.extend(
                folds.map(|folds| (0..rows, window(columns, sheet.focus.1, folds * across))),
            );
        } else {
            let heights = (FEWEST_ROWS.min(rows)..=rows.min(room.height)).rev();
            let columns = window(columns, sheet.focus.1, across);
            choices.extend(
                heights.map(|height| (window(rows, sheet.focus.0, height), columns.clone())),
            );
        }
        for (rows, columns) in choices {
            let cells = rows.len() * columns.len();
            let mut lines = self.draw_captioned(rows, columns, across);
            lines[0] = wrap(&lines[0], room.width).swap_remove(0);
            if lines.len() <= room.height && widest(&lines) <= room.width {
                return Some((lines, cells));
            }
        }
        None
    }

    /// With the rule after it.
    fn label_width(&self) -> usize {
        let labels = self.sheet.rows.iter().map(|row| width_of(&row.label));
        labels.max().unwrap_or(0) + 1
    }

    fn name(&self) -> Line {
        Span::new(self.sheet.name.clone(), Role::Code)
            .strong(true)
            .into()
    }

    /// With its name in the corner, if that is all there is to say.
    fn draw(&self, rows: Range<usize>, columns: Range<usize>, across: usize) -> Vec<Line> {
        let (sheet, name) = (self.sheet, self.name());
        if sheet.is_partial
            || sheet.owner.is_some()
            || name.width() > LONGEST_CORNER
            || columns.is_empty()
        {
            return self.draw_captioned(rows, columns, across);
        }
        let margin = self.label_width().max(name.width() + 1);
        self.table(rows, columns, name, margin)
    }

    fn draw_captioned(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
        across: usize,
    ) -> Vec<Line> {
        let (sheet, lang) = (self.sheet, self.lang);
        let is_cut = rows.len() < sheet.rows.len() || columns.len() < sheet.columns.len();
        let mut caption = self.name();
        if sheet.columns.is_empty() {
            caption = caption.then(Line::faint(format!(
                "{} {}",
                sheet.shape,
                lang.sheet_is_empty()
            )));
        } else if is_cut || sheet.is_partial {
            caption = caption.then(Line::faint(format!(
                "{} {}",
                sheet.shape,
                lang.sheet_in_part()
            )));
        }
        if let Some(owner) = &sheet.owner {
            caption = caption.then(Line::faint(format!(" {owner}")));
        }
        let mut lines = vec![caption];
        for start in columns.clone().step_by(across.max(1)) {
            let fold = start..columns.end.min(start + across);
            lines.extend(self.table(rows.clone(), fold, Line::default(), self.label_width()));
        }
        lines
    }

    fn table(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
        corner: Line,
        margin: usize,
    ) -> Vec<Line> {
        let mut header = corner.padded(margin);
        for label in &self.sheet.columns[columns.clone()] {
            header.push(Span::new(
                right_aligned(label, self.digits + 1) + " ",
                Role::Faint,
            ));
        }
        let mut lines = vec![header];
        for row in &self.sheet.rows[rows] {
            let cells = row.cells.iter().skip(columns.start).take(columns.len());
            let rule = if self.sheet.is_one_row { " " } else { "│" };
            let mut line = Line::faint(right_aligned(&row.label, margin - 1) + rule);
            line.0.extend(cells.clone().map(|cell| self.cell(cell)));
            lines.push(line);
            if self.sheet.is_one_row {
                lines.extend(self.arrows(cells, margin));
            }
        }
        lines
    }

    fn cell(&self, cell: &Datum) -> Span {
        palette::cell(cell.shade, &right_aligned(&cell.text, self.digits)).showing(cell.spot)
    }

    /// `^p` under each cell that a pointer leads to. A name that is in the way moves the next to a new line.
    fn arrows<'c>(&self, cells: impl Iterator<Item = &'c Datum>, margin: usize) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for (column, cell) in cells
            .enumerate()
            .filter(|(_, cell)| !cell.arrows.is_empty())
        {
            let at = margin + column * (self.digits + 2) + self.digits;
            let line = lines.pop_if(|line| line.width() < at).unwrap_or_default();
            lines.push(
                line.padded(at)
                    .then(Span::new(format!("^{}", cell.arrows), Role::Code)),
            );
        }
        lines
    }
}
