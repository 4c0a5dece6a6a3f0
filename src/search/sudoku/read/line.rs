//! What a line holds: rows, whole boards, a title, or nothing.

use super::cells::{WIDEST_ROW, by_character, cut, is_exact, looks_like_cells, words};
use super::token::{Glyph, NOTHING, Sign, Token, glyphs, text, trim};
use crate::search::sudoku::Size;

pub(super) enum Item {
    Row(Vec<Token>),
    /// Cells after a label, or before a remark.
    RowAmidText(Vec<Token>),
    Board(Vec<Token>),
    /// Text. It ends a grid.
    Title,
    /// A blank line, a rule or a comment. A grid may go on after it.
    Gap,
}

#[derive(Default)]
pub(super) struct Scanner {
    in_comment: bool,
    /// A pretty-printed array or a spreadsheet's column, with one cell on each line.
    column_of_cells: Vec<Token>,
}

impl Scanner {
    pub fn scan(&mut self, line: u32, text: &str) -> Vec<Item> {
        let mut glyphs = glyphs(text);
        self.blank_out_comments(&mut glyphs);
        if let Some(token) = self.lone_cell(&glyphs, line) {
            self.column_of_cells.push(token);
            return Vec::new();
        }
        let mut items = Vec::new();
        if self.column_of_cells.len() > 2 {
            items.push(item(std::mem::take(&mut self.column_of_cells)));
        } else if self
            .column_of_cells
            .drain(..)
            .any(|token| !matches!(token.sign, Sign::Blank(_)))
        {
            // A number alone is a puzzle's heading.
            items.push(Item::Title);
        }

        let before = items.len();
        let has_name = glyphs.iter().any(|glyph| glyph.c.is_alphabetic());
        // As in `x[256]` and `Hard (16×16)`.
        let is_aside = |part: &[Glyph]| {
            has_name && part.len() < glyphs.len().min(9) && words(part).count() == 1
        };
        if !is_rule(&glyphs) {
            for stretch in glyphs
                .split(|glyph| "[]{}()".contains(glyph.c))
                .filter(|part| !is_aside(part))
            {
                scan_stretch(stretch, line, &mut items);
            }
        }
        if items.len() == before {
            items.push(if glyphs.iter().any(|glyph| glyph.c.is_alphanumeric()) {
                Item::Title
            } else {
                Item::Gap
            });
        }
        items
    }

    /// A line of one cell. A row of a spreadsheet or a frame may also hold only one, among its separators.
    fn lone_cell(&self, glyphs: &[Glyph], line: u32) -> Option<Token> {
        let (indent, rest) = glyphs.split_at(
            glyphs
                .iter()
                .position(|glyph| !matches!(glyph.c, ' ' | '\t'))?,
        );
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

    fn blank_out_comments(&mut self, glyphs: &mut Vec<Glyph>) {
        let mut at = 0;
        while at < glyphs.len() {
            let pair = (glyphs[at].c, glyphs.get(at + 1).map(|glyph| glyph.c));
            // `/` also stands between the rows of a puzzle whose blanks are `*`.
            let stands_apart = at == 0 || " \t,;{}[]".contains(glyphs[at - 1].c);
            let marker_length = match pair {
                ('*', Some('/')) if self.in_comment => 2,
                _ if self.in_comment => 1,
                ('/', Some('*')) if stands_apart => 2,
                ('/', Some('/')) if stands_apart => return glyphs.truncate(at),
                // A spreadsheet's `#REF!` is a cell, not a comment.
                ('#' | '%', next)
                    if at == 0
                        || glyphs[at - 1].c == ' '
                        || (stands_apart && next == Some(' ')) =>
                {
                    return glyphs.truncate(at);
                }
                _ => 0,
            };
            self.in_comment ^= marker_length == 2;
            for glyph in &mut glyphs[at..at + marker_length] {
                glyph.c = ' ';
            }
            at += marker_length.max(1);
        }
    }
}

fn item(tokens: Vec<Token>) -> Item {
    let written = tokens
        .iter()
        .filter(|token| token.sign != Sign::Blank(NOTHING))
        .count();
    // The `x 0 1 2 …` above a board that we printed.
    if tokens[0].sign == Sign::Letter('X')
        && tokens[1..]
            .iter()
            .zip(0..=u8::MAX)
            .all(|(token, x)| token.sign == Sign::Number(x))
    {
        return Item::Title;
    }
    // A spreadsheet may pad a row with any number of empty fields.
    if Size::with_cells(tokens.len()).is_some_and(|size| size.n() > 4) || written > WIDEST_ROW {
        Item::Board(tokens)
    } else {
        Item::Row(tokens)
    }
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

fn scan_stretch(stretch: &[Glyph], line: u32, items: &mut Vec<Item>) {
    let boards = boards_in_words(stretch, line);
    let whole = boards
        .iter()
        .all(|board| !is_exact(board.len()))
        .then(|| cut(stretch, line))
        .flatten();
    if let Some(tokens) = whole.as_ref().filter(|tokens| is_exact(tokens.len())) {
        items.push(item(tokens.clone()));
    } else if !boards.is_empty() {
        // A full board beside a puzzle is its answer.
        let is_full = |board: &[Token]| {
            let zeros = board
                .iter()
                .filter(|token| token.sign == Sign::Number(0))
                .count();
            let has_blank = board
                .iter()
                .any(|token| matches!(token.sign, Sign::Blank(_)));
            let has_x =
                board.len() < 625 && board.iter().any(|token| token.sign == Sign::Letter('X'));
            !has_blank
                && !has_x
                && (zeros == 0 || (board.len() > 81 && zeros * zeros == board.len()))
        };
        let all_full = boards.iter().all(|board| is_full(board));
        items.extend(
            boards
                .into_iter()
                .filter(|board| all_full || !is_full(board))
                .map(Item::Board),
        );
    } else if !is_date(stretch) {
        items.extend(whole.map(item).or_else(|| row_amid_text(stretch, line)));
    }
}

/// Boards written without spaces, each one word among the titles, ratings and answers of a line.
fn boards_in_words(stretch: &[Glyph], line: u32) -> Vec<Vec<Token>> {
    let count = words(stretch).count();
    let as_board = |word: &[Glyph]| {
        let is_small =
            |glyph: &Glyph| matches!(Sign::of_char(glyph.c), Sign::Number(..=4) | Sign::Blank(_));
        // Alone, 16 cells may be a row; 16 such words are a 16×16 board.
        let is_four_by_four =
            word.len() == 16 && count != 1 && count != 16 && word.iter().all(is_small);
        let is_underline = !is_exact(word.len()) && word.iter().all(|glyph| glyph.c == word[0].c);
        let is_long = word.len() > WIDEST_ROW && !is_underline;
        (is_long || is_four_by_four)
            .then(|| by_character(word, line))
            .filter(|tokens| looks_like_cells(tokens))
    };
    words(stretch).filter_map(as_board).collect()
}

/// A row after a label (`row 1: …`, `board = …`) or before a remark.
fn row_amid_text(stretch: &[Glyph], line: u32) -> Option<Item> {
    let exact =
        |part: &[Glyph]| cut(part, line).filter(|tokens| is_exact(tokens.len()) && !is_date(part));
    let after_label = || {
        exact(
            &stretch[stretch
                .iter()
                .position(|glyph| matches!(glyph.c, ':' | '='))?
                + 1..],
        )
    };
    let before_remark = || {
        let is_letter =
            |glyph: &Glyph| glyph.c.is_alphabetic() && !Sign::of_char(glyph.c).is_plausible(9);
        let remark = words(stretch)
            .skip(1)
            .find(|word| word.len() > 1 && word.iter().take(2).all(is_letter))?;
        exact(&stretch[..stretch.partition_point(|glyph| glyph.column + 1 < remark[0].column)])
    };
    match item(after_label().or_else(before_remark)?) {
        Item::Row(tokens) => Some(Item::RowAmidText(tokens)),
        other => Some(other),
    }
}

fn is_date(stretch: &[Glyph]) -> bool {
    let line = text(trim(stretch));
    let date = line.split([' ', 'T']).next().unwrap_or_default();
    let digits = |part: &str| part.parse::<u16>().map_or(0, |_| part.len());
    matches!(
        date.split(['-', '/', '.']).map(digits).collect::<Vec<_>>()[..],
        [4, 2, 2] | [2, 2, 4]
    )
}
