//! Grouping rows into boards, with a bounded look ahead.

use super::cells::{Row, nearest_side};
use super::token::{NOTHING, Sign, Token};
use super::{Hints, Problem, PuzzleError, values};
use crate::sudoku::Size;

/// Enough rows to see where a 25×25 grid ends, and whether whole grids follow it.
const LOOK_AHEAD: usize = 80;

pub(super) enum Taken {
    Board(Vec<Token>),
    Unusable(PuzzleError),
    Skipped { line: u64 },
    Rule,
}

struct Entry {
    row: Row,
    after_gap: bool,
    /// The marker of a row that holds nothing else. Such a row may be a rule or a spacer.
    filler: Option<char>,
}

/// The rows read since the last title.
#[derive(Default)]
pub(super) struct Rows {
    entries: Vec<Entry>,
    after_gap: bool,
    /// The row before was a whole 4×4 puzzle.
    in_list: bool,
    /// The width of the last grid's rows.
    last_width: Option<usize>,
}

/// A way to read the front of the rows as one grid.
struct Grid {
    tokens: Result<Vec<Token>, PuzzleError>,
    entries_used: usize,
}

impl Entry {
    fn width(&self) -> usize {
        self.row.tokens.len()
    }

    fn line(&self) -> u64 {
        self.row.line.into()
    }
}

impl Rows {
    pub fn gap(&mut self) {
        self.after_gap = true;
    }

    pub fn push(&mut self, row: Row) {
        let filler = match row.tokens[0].sign {
            Sign::Blank(marker) if marker != '.' && row.tokens.iter().all(|t| t.sign == Sign::Blank(marker)) => {
                Some(marker)
            }
            _ => None,
        };
        self.entries.push(Entry { row, after_gap: std::mem::take(&mut self.after_gap), filler });
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() >= LOOK_AHEAD
    }

    /// Takes at least one row off the front. Only a file's `first` grid may be all fillers.
    pub fn take(&mut self, hints: Hints, first: bool) -> Taken {
        if let Some(taken) = self.take_four_by_four(hints) {
            return taken;
        }
        self.in_list = false;
        let is_written =
            |grid: &Grid| first || self.entries[..grid.entries_used].iter().any(|entry| entry.filler.is_none());
        if let Some(grid) = self.grid_from(0).filter(is_written) {
            self.last_width = Some(self.entries[0].width());
            self.entries.drain(..grid.entries_used);
            return grid.tokens.map_or_else(Taken::Unusable, Taken::Board);
        }
        let front = &self.entries[0];
        let only_fillers = self.entries.iter().all(|entry| entry.filler.is_some());
        let grid_follows = |skip: usize| {
            self.entries.get(skip).is_some_and(|next| {
                let is_heading = |entry: &Entry| {
                    entry.filler.is_some() || entry.width() != next.width() || is_numbering(entry.row.tokens.iter())
                };
                self.entries[..skip].iter().all(is_heading) && self.grid_from(skip).is_some()
            })
        };
        let stands_alone = self.entries.get(1).is_none_or(|next| next.after_gap && next.width() != front.width());
        let is_scrap = stands_alone
            && front.width() < 15
            && Size::with_side(front.width()).is_none_or(|size| size.n() == 4)
            && self.last_width != Some(front.width());
        if only_fillers || is_scrap || (1..self.entries.len()).any(grid_follows) {
            let front = self.entries.remove(0);
            return if front.filler.is_some() { Taken::Rule } else { Taken::Skipped { line: front.line() } };
        }
        self.take_broken()
    }

    /// A line of 16 cells is a 4×4 puzzle or a row of a 16×16 one.
    fn take_four_by_four(&mut self, hints: Hints) -> Option<Taken> {
        if self.entries[0].filler.is_some() || hints.size == Some(Size::SIXTEEN) {
            return None;
        }
        let run: Vec<&Entry> = self.entries.iter().take(17).take_while(|entry| entry.width() == 16).collect();
        let count =
            |wanted: fn(Sign) -> bool| run.iter().flat_map(|e| &e.row.tokens).filter(|t| wanted(t.sign)).count();
        let low = count(|sign| matches!(sign, Sign::Number(1..=4)));
        let high = count(|sign| matches!(sign, Sign::Number(5..) | Sign::Letter('A'..='W')));
        let is_lone_slip = run.len() == 1 && high <= 2;
        if run.is_empty() || (high * 4 > low && !is_lone_slip) {
            return None;
        }
        if run.len() == 16 && !self.in_list && hints.size.is_none() {
            let tokens: Vec<Token> = run.iter().flat_map(|entry| entry.row.tokens.clone()).collect();
            if low == 0 || high > 0 {
                return None;
            } else if values::read(&tokens, hints).is_ok() {
                let error = Problem::TwoSizes.on_line(run[0].line());
                self.entries.drain(..16);
                return Some(Taken::Unusable(error));
            }
        }
        self.in_list = true;
        Some(Taken::Board(self.entries.remove(0).row.tokens))
    }

    /// The grid that starts at this entry: with fillers as its empty rows, or else without them.
    fn grid_from(&self, start: usize) -> Option<Grid> {
        let width = self.entries[start].width();
        let size = Size::ALL.into_iter().rfind(|size| size.n() <= width)?;
        let near = &self.entries[start..self.entries.len().min(start + size.n())];
        let mut markers = near.iter().filter(|entry| entry.filler.is_none()).flat_map(|entry| &entry.row.tokens);
        let marker = markers.find_map(|token| if let Sign::Blank(marker) = token.sign { Some(marker) } else { None });
        let uses_zeros = near.iter().flat_map(|entry| &entry.row.tokens).any(|token| token.sign == Sign::Number(0));
        let is_own =
            |entry: &Entry| entry.filler.is_none() || entry.filler == marker || (marker.is_none() && !uses_zeros);
        self.grid_of(start, size.n(), is_own).or_else(|| self.grid_of(start, size.n(), |entry| entry.filler.is_none()))
    }

    fn grid_of(&self, start: usize, n: usize, is_row: impl Fn(&Entry) -> bool) -> Option<Grid> {
        let picked: Vec<usize> = (start..self.entries.len()).filter(|&at| is_row(&self.entries[at])).take(n).collect();
        if picked.len() < n || picked[0] != start {
            return None;
        }
        let rows: Vec<&Entry> = picked.iter().map(|&at| &self.entries[at]).collect();
        let after = &self.entries[picked[n - 1] + 1..];
        // Rows that run on must be whole grids, and then this one has no gaps either.
        let is_like = |entry: &&Entry| !entry.after_gap && entry.width().abs_diff(rows[0].width()) <= 1;
        let run_on = after.iter().take_while(is_like).count();
        let ends_here = after[..run_on].first().is_none_or(|next| next.filler.is_some());
        let is_unbroken = rows[1..].iter().all(|entry| !entry.after_gap) && picked[n - 1] - start == n - 1;
        let more_grids = is_unbroken && (run_on % n == 0 || (run_on == after.len() && self.is_full()));
        let has_heading =
            is_numbering(rows[0].row.tokens.iter()) && after.len() == 1 && after[0].width() == rows[1].width();
        if !(ends_here || more_grids) || has_heading {
            return None;
        }
        let margins = left_margins(&rows, n);
        let could_slide = rows[0].filler.is_some() && run_on > 0 && ends_here && after[0].filler == rows[0].filler;
        let tokens = match margins[..] {
            [] => return None,
            [left] if !could_slide => {
                Ok(rows.iter().flat_map(|entry| &entry.row.tokens[left..left + n]).copied().collect())
            }
            _ => Err(Problem::UnclearEdges.on_line(rows[0].line())),
        };
        Some(Grid { tokens, entries_used: picked[n - 1] + 1 })
    }

    /// Takes the rows that were most likely meant as one grid, and says what is wrong with them.
    fn take_broken(&mut self) -> Taken {
        let widths: Vec<usize> =
            self.entries.iter().filter(|entry| entry.filler.is_none()).take(5).map(Entry::width).collect();
        let votes = |width: &&usize| widths.iter().filter(|other| other == width).count();
        let usual = widths.iter().rev().max_by_key(votes).copied().unwrap_or_default();
        let n = nearest_side(usual.min(25));
        let mut length = 0;
        for chunk in self.entries.chunk_by(|_, next| !next.after_gap) {
            if length > 0 && length + chunk.len() > n.max(usual) {
                break;
            }
            // In an unbroken run of grids, one bad row should cost only its own grid.
            let is_run = chunk.len() % n == 0 || chunk.len() >= LOOK_AHEAD;
            length += if is_run && usual == n { n } else { chunk.len() };
        }
        let mut rows: Vec<Entry> = self.entries.drain(..length).collect();
        if rows.len() > n {
            rows.retain(|entry| entry.filler.is_none_or(|marker| marker == NOTHING));
        }
        let Some(first) = rows.first() else { return Taken::Rule };
        let odd = rows.iter().find(|entry| entry.width() != n);
        let is_even = rows.iter().all(|entry| entry.width() == usual);
        if is_even && usual != n && Size::with_cells(usual * rows.len()).is_some_and(|size| size.n() > 4) {
            // One line of cells, wrapped at some other width.
            return Taken::Board(rows.into_iter().flat_map(|entry| entry.row.tokens).collect());
        }
        Taken::Unusable(match odd {
            Some(_) if is_even && rows.len() == usual => Problem::UnsupportedSize { side: usual }.on_line(first.line()),
            Some(_) if rows.len() == 1 && n == 16 => {
                Problem::CellCount { found: usual, expected: 16 }.on_line(first.line())
            }
            Some(odd) => Problem::RowWidth { found: odd.width(), expected: n }.on_line(odd.line()),
            None => Problem::RowCount { found: rows.len(), expected: n }.on_line(first.line()),
        })
    }
}

/// Each column at which the `n` cells could start, with only empty fields and row labels around them.
fn left_margins(rows: &[&Entry], n: usize) -> Vec<usize> {
    let is_nothing = |token: &Token| token.sign == Sign::Blank(NOTHING);
    let narrowest = rows.iter().map(|entry| entry.width()).min().unwrap_or_default();
    let column = |at: usize| rows.iter().map(move |entry| &entry.row.tokens[at]);
    let fits = |&left: &usize| {
        (0..left).all(|at| column(at).all(is_nothing) || is_numbering(column(at)))
            && rows.iter().all(|entry| entry.row.tokens[left + n..].iter().all(is_nothing))
    };
    (0..(narrowest + 1).saturating_sub(n)).filter(fits).collect()
}

/// `1 2 3 …`, `0 1 2 …` or `A B C …`, as rows and columns are labelled.
fn is_numbering<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let rank = |token: &Token| match token.sign {
        Sign::Number(number) => Some(u32::from(number)),
        Sign::Letter(letter) => Some(letter as u32 - 'A' as u32 + 10),
        Sign::Blank(_) | Sign::Stray(_) => None,
    };
    let ranks: Option<Vec<u32>> = tokens.skip_while(|token| token.sign == Sign::Blank(NOTHING)).map(rank).collect();
    ranks.is_some_and(|ranks| {
        matches!(ranks[..], [0 | 1 | 10, _, ..]) && ranks.windows(2).all(|pair| pair[1] == pair[0] + 1)
    })
}
