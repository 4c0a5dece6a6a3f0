//! What a line holds: rows, whole boards, a title, or nothing.

use super::cells::words;
use super::comments::Comments;
use super::spaced;
use super::stretch::{self, Item};
use super::token::{Glyph, Sign, Token, glyphs, text, trim};
use super::width::is_exact;

#[derive(Default)]
pub(super) struct Scanner {
    comments: Comments,
    /// A pretty-printed array or a spreadsheet's column, with one cell on each line.
    column_of_cells: Vec<Token>,
    /// Lines that may be rows with spaces for empty cells.
    undecided: Vec<spaced::Line>,
}

impl Scanner {
    pub fn scan(&mut self, line: u32, text: &str) -> Vec<Item> {
        match spaced::Line::new(line, text) {
            // A gap with nothing before it is not worth holding.
            Some(_) if self.undecided.is_empty() && text.is_empty() => self.scan_alone(line, text),
            Some(line) if !self.comments.is_open => {
                self.undecided.push(line);
                if spaced::is_enough(&self.undecided) {
                    self.decide()
                } else {
                    Vec::new()
                }
            }
            _ => {
                let mut items = self.decide();
                items.extend(self.scan_alone(line, text));
                items
            }
        }
    }

    pub fn held(&self) -> u64 {
        self.undecided.len() as u64
    }

    /// What the lines that were held come to.
    pub fn decide(&mut self) -> Vec<Item> {
        let lines = std::mem::take(&mut self.undecided);
        let mut items = Vec::new();
        if let Some(rows) = spaced::read(&lines) {
            items.extend(self.end_column());
            items.extend(rows);
        } else {
            for line in lines {
                items.extend(self.scan_alone(line.number, &line.text));
            }
        }
        items
    }

    fn scan_alone(&mut self, line: u32, text: &str) -> Vec<Item> {
        let mut glyphs = glyphs(text);
        self.comments.blank_out(&mut glyphs);
        if let Some(token) = self.lone_cell(&glyphs, line) {
            self.column_of_cells.push(token);
            return Vec::new();
        }
        let mut items = Vec::from_iter(self.end_column());
        items.extend(items_of_line(&glyphs, line));
        items
    }

    fn end_column(&mut self) -> Option<Item> {
        let column = std::mem::take(&mut self.column_of_cells);
        if column.len() > 2 {
            return Some(Item::of_cells(column));
        }
        // A number alone is a puzzle's heading.
        let is_heading = column.iter().any(|token| token.sign.marker().is_none());
        is_heading.then_some(Item::Title)
    }

    /// A line of one cell. A row of a spreadsheet or a frame may also hold only one, among its
    /// separators.
    fn lone_cell(&self, glyphs: &[Glyph], line: u32) -> Option<Token> {
        let start = glyphs
            .iter()
            .position(|glyph| !matches!(glyph.c, ' ' | '\t'))?;
        let (indent, rest) = glyphs.split_at(start);
        let (word, has_comma) = match trim(rest) {
            [word @ .., Glyph { c: ',', .. }] => (trim(word), true),
            word => (word, false),
        };
        let is_indent = has_comma
            || !self.column_of_cells.is_empty()
            || indent.iter().all(|glyph| glyph.c == ' ');
        let sign = Sign::of_word(word).filter(|sign| !matches!(sign, Sign::Stray(_)))?;
        let is_cell = is_indent && self.column_of_cells.len() <= 625;
        is_cell.then(|| Token {
            sign,
            line,
            column: rest[0].column,
        })
    }
}

fn items_of_line(glyphs: &[Glyph], line: u32) -> Vec<Item> {
    let mut items = Vec::new();
    if !is_rule(glyphs) {
        let has_name = glyphs.iter().any(|glyph| glyph.c.is_alphabetic());
        for part in glyphs.split(|glyph| "[]{}()".contains(glyph.c)) {
            // As in `x[256]` and `Hard (16×16)`.
            let is_short = part.len() < glyphs.len().min(9);
            let is_aside = has_name && is_short && words(part).count() == 1;
            if !is_aside {
                stretch::scan(part, line, &mut items);
            }
        }
    }
    if items.is_empty() {
        let has_text = glyphs.iter().any(|glyph| glyph.c.is_alphanumeric());
        items.push(if has_text { Item::Title } else { Item::Gap });
    }
    items
}

/// Only dashes and bars may still be an empty row, which the rows around it decide.
fn is_rule(glyphs: &[Glyph]) -> bool {
    let line = text(glyphs);
    let mut marks = line
        .chars()
        .filter(|c| !" \t|,;[]{}()".contains(*c))
        .peekable();
    let Some(&first) = marks.peek() else {
        return false;
    };
    let count = marks.clone().count();
    if marks.all(|c| c == first) && matches!(Sign::of_char(first), Sign::Blank(_)) {
        return !is_exact(count) && first != '.' && !line.contains([',', ';', '\t']);
    }
    // A rule may carry an axis name, as in our own boards.
    let has_cells = if line.contains("--+") {
        line.contains(char::is_numeric)
    } else {
        line.contains(char::is_alphanumeric)
    };
    !has_cells && (line.contains(['+', '=', '~']) || line.contains("--"))
}
