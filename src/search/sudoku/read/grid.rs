//! Grouping rows into boards, with a bounded look ahead.

use super::cells::{WIDEST_ROW, nearest_side};
use super::line::Item;
use super::token::{NOTHING, Sign, Token};
use super::values::{self, Readings};
use super::{Hints, Problem, PuzzleError};
use crate::search::sudoku::Size;

/// Enough rows to see where a 25×25 grid ends, and whether whole grids follow it.
const LOOK_AHEAD: usize = 80;

/// More wordy rows together than this are a grid with something wrong, not remarks.
const MOST_REMARKS: usize = 2;

pub(super) enum Taken {
    Board(Result<Readings, PuzzleError>),
    Skipped { line: u64 },
}

struct Entry {
    tokens: Vec<Token>,
    after_gap: bool,
    /// The marker of a row that holds nothing else. Such a row may be a rule or a spacer.
    filler: Option<char>,
    /// It may be prose or code of the right length, so it is a row only if a grid needs it.
    is_wordy: bool,
}

#[derive(Default)]
pub(super) struct Rows {
    hints: Hints,
    /// The rows that are not yet part of a board.
    entries: Vec<Entry>,
    after_gap: bool,
    /// The row before was a whole 4×4 puzzle.
    in_list: bool,
    /// The width of the last grid's rows.
    last_width: Option<usize>,
    /// Whether anything, usable or not, has been taken for a puzzle.
    pub any: bool,
    pub taken: Vec<Taken>,
}

/// A way to read the front of the rows as one grid.
struct Grid {
    board: Result<Readings, PuzzleError>,
    entries_used: usize,
}

impl Entry {
    fn width(&self) -> usize {
        self.tokens.len()
    }

    fn line(&self) -> u64 {
        self.tokens[0].line.into()
    }
}

impl Rows {
    pub fn new(hints: Hints) -> Self {
        Self {
            hints,
            ..Self::default()
        }
    }

    pub fn held(&self) -> u64 {
        self.entries.len() as u64
    }

    pub fn add(&mut self, item: Item) {
        match item {
            Item::Gap => self.after_gap = true,
            Item::Row(tokens) => self.push(tokens, false),
            Item::RowAmidText(tokens) => self.push(tokens, true),
            Item::Title => {
                self.take_down_to(0);
                (self.in_list, self.last_width) = (false, None);
            }
            Item::Board(tokens) => {
                self.add(Item::Title);
                self.give(values::read(&tokens, self.hints));
            }
        }
        self.take_down_to(LOOK_AHEAD - 1);
    }

    fn push(&mut self, tokens: Vec<Token>, amid_text: bool) {
        let signs: Vec<Sign> = tokens.iter().map(|token| token.sign).collect();
        // Words repeat their letters, and rows do not.
        let repeats = |at: usize| {
            matches!(signs[at], Sign::Letter(c) if c != 'X') && signs[..at].contains(&signs[at])
        };
        let is_wordy = amid_text || (0..signs.len()).any(repeats);
        let (filler, after_gap) = (
            Sign::filler(signs.into_iter()),
            std::mem::take(&mut self.after_gap),
        );
        self.entries.push(Entry {
            tokens,
            after_gap,
            filler,
            is_wordy,
        });
    }

    fn give(&mut self, board: Result<Readings, PuzzleError>) {
        self.any = true;
        self.taken.push(Taken::Board(board));
    }

    fn take_down_to(&mut self, rows: usize) {
        while self.entries.len() > rows {
            let small = self.take_four_by_four();
            self.in_list = small.is_some();
            if let Some(board) = small.or_else(|| self.take_grid()) {
                self.give(board);
            }
        }
    }

    /// Takes at least one row off the front. Only a file's first grid may be all fillers.
    fn take_grid(&mut self) -> Option<Result<Readings, PuzzleError>> {
        let is_written = |grid: &Grid| {
            !self.any
                || self.entries[..grid.entries_used]
                    .iter()
                    .any(|entry| entry.filler.is_none())
        };
        if let Some(grid) = self
            .grid_from(0)
            .filter(is_written)
            .and_then(|grid| self.unless_headed(grid))
        {
            self.last_width = Some(self.entries[0].width());
            self.entries.drain(..grid.entries_used);
            return Some(grid.board);
        }
        let is_remark = (1..=MOST_REMARKS).contains(
            &self
                .entries
                .iter()
                .take_while(|entry| entry.is_wordy)
                .count(),
        );
        let front = &self.entries[0];
        let only_fillers = self.entries.iter().all(|entry| entry.filler.is_some());
        let grid_follows = |skip: usize| {
            self.entries.get(skip).is_some_and(|next| {
                let is_heading = |entry: &Entry| {
                    entry.filler.is_some()
                        || entry.width() != next.width()
                        || is_numbering(entry.tokens.iter())
                };
                self.entries[..skip].iter().all(is_heading) && self.grid_from(skip).is_some()
            })
        };
        let stands_alone = self
            .entries
            .get(1)
            .is_none_or(|next| next.after_gap && next.width() != front.width());
        let is_scrap = stands_alone
            && front.width() < 15
            && Size::with_side(front.width()).is_none_or(|size| size.n() == 4)
            && self.last_width != Some(front.width());
        if !(is_remark || only_fillers || is_scrap || (1..self.entries.len()).any(grid_follows)) {
            return self.take_broken();
        }
        let front = self.entries.remove(0);
        self.taken.extend(
            (front.filler.is_none() && !is_remark).then(|| Taken::Skipped { line: front.line() }),
        );
        None
    }

    /// A first row of words, or of `1 2 3 …`, is a heading if the rows below make a puzzle without it.
    fn unless_headed(&self, grid: Grid) -> Option<Grid> {
        let front = &self.entries[0];
        let is_remark = front.is_wordy && !self.entries[1].is_wordy;
        let rival = (is_remark || is_numbering(front.tokens.iter()))
            .then(|| self.grid_from(1))
            .flatten();
        match rival
            .filter(|rival| rival.board.is_ok())
            .map(|rival| rival.entries_used)
        {
            // An empty row is a spacer in one reading, and a row in the other.
            Some(end) if end == grid.entries_used && !is_remark => {
                grid.board.is_ok().then(|| Grid {
                    board: Err(Problem::HeadingOrRow.on_line(front.line())),
                    ..grid
                })
            }
            Some(end) if is_remark || end == self.entries.len() => None,
            _ => Some(grid),
        }
    }

    /// A line of 16 cells is a 4×4 puzzle or a row of a 16×16 one.
    fn take_four_by_four(&mut self) -> Option<Result<Readings, PuzzleError>> {
        if self.entries[0].filler.is_some() || self.hints.size == Some(Size::SIXTEEN) {
            return None;
        }
        let run: Vec<&Entry> = self
            .entries
            .iter()
            .take(17)
            .take_while(|entry| entry.width() == 16)
            .collect();
        let count = |wanted: fn(Sign) -> bool| {
            run.iter()
                .flat_map(|e| &e.tokens)
                .filter(|t| wanted(t.sign))
                .count()
        };
        let low = count(|sign| matches!(sign, Sign::Number(1..=4)));
        let high = count(|sign| matches!(sign, Sign::Number(5..) | Sign::Letter('A'..='W')));
        let is_lone_slip = run.len() == 1 && high <= 2;
        if run.is_empty() || (high * 4 > low && !is_lone_slip) {
            return None;
        }
        if run.len() == 16 && !self.in_list && self.hints.size.is_none() {
            let tokens: Vec<Token> = run.iter().flat_map(|entry| entry.tokens.clone()).collect();
            if low == 0 || high > 0 {
                return None;
            } else if values::read(&tokens, self.hints).is_ok() {
                let error = Problem::TwoSizes.on_line(run[0].line());
                self.entries.drain(..16);
                return Some(Err(error));
            }
        }
        Some(values::read(&self.entries.remove(0).tokens, self.hints))
    }

    /// The grid that starts at this entry: with fillers as its empty rows, or else without them.
    fn grid_from(&self, start: usize) -> Option<Grid> {
        let width = self.entries.get(start)?.width();
        let size = Size::ALL.into_iter().rfind(|size| size.n() <= width)?;
        let near = &self.entries[start..self.entries.len().min(start + size.n())];
        let mut markers = near
            .iter()
            .filter(|entry| entry.filler.is_none())
            .flat_map(|entry| &entry.tokens);
        let marker = markers.find_map(|token| {
            if let Sign::Blank(marker) = token.sign {
                Some(marker)
            } else {
                None
            }
        });
        let uses_zeros = near
            .iter()
            .flat_map(|entry| &entry.tokens)
            .any(|token| token.sign == Sign::Number(0));
        let is_own = |entry: &Entry| {
            entry.filler.is_none() || entry.filler == marker || (marker.is_none() && !uses_zeros)
        };
        self.grid_of(start, size, is_own)
            .or_else(|| self.grid_of(start, size, |entry| entry.filler.is_none()))
    }

    fn grid_of(&self, start: usize, size: Size, is_row: impl Fn(&Entry) -> bool) -> Option<Grid> {
        let n = size.n();
        let picked: Vec<usize> = (start..self.entries.len())
            .filter(|&at| is_row(&self.entries[at]))
            .take(n)
            .collect();
        if picked.len() < n || picked[0] != start {
            return None;
        }
        let rows: Vec<&Entry> = picked.iter().map(|&at| &self.entries[at]).collect();
        let after = &self.entries[picked[n - 1] + 1..];
        // Rows that run on must be whole grids, and then this one has no gaps either.
        let is_like =
            |entry: &&Entry| !entry.after_gap && entry.width().abs_diff(rows[0].width()) <= 1;
        let run_on = after.iter().take_while(is_like).count();
        let is_apart =
            |next: &Entry| next.filler.is_some() || (next.is_wordy && !rows[n - 1].is_wordy);
        let ends_here = after[..run_on].first().is_none_or(is_apart);
        let is_unbroken =
            rows[1..].iter().all(|entry| !entry.after_gap) && picked[n - 1] - start == n - 1;
        let more_grids = is_unbroken
            && (run_on % n == 0 || (run_on == after.len() && self.entries.len() >= LOOK_AHEAD));
        if !(ends_here || more_grids) {
            return None;
        }
        let could_slide = rows[0].filler.is_some()
            && run_on > 0
            && ends_here
            && after[0].filler == rows[0].filler;
        let board = match &layouts(&rows, size)[..] {
            [] => return None,
            [columns] if !could_slide => {
                let cells = rows
                    .iter()
                    .flat_map(|entry| columns.iter().map(|&at| entry.tokens[at]));
                values::read(&cells.collect::<Vec<_>>(), self.hints)
            }
            _ => Err(Problem::UnclearEdges.on_line(rows[0].line())),
        };
        Some(Grid {
            board,
            entries_used: picked[n - 1] + 1,
        })
    }

    /// Takes the rows that were most likely meant as one grid, and says what is wrong with them.
    fn take_broken(&mut self) -> Option<Result<Readings, PuzzleError>> {
        let widths: Vec<usize> = self
            .entries
            .iter()
            .filter(|entry| entry.filler.is_none())
            .take(5)
            .map(Entry::width)
            .collect();
        let votes = |width: &&usize| widths.iter().filter(|other| other == width).count();
        let usual = widths
            .iter()
            .rev()
            .max_by_key(votes)
            .copied()
            .unwrap_or_default();
        let n = nearest_side(usual.min(WIDEST_ROW));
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
        let first = rows.first()?;
        let odd = rows.iter().find(|entry| entry.width() != n);
        let is_even = rows.iter().all(|entry| entry.width() == usual);
        if is_even
            && usual != n
            && Size::with_cells(usual * rows.len()).is_some_and(|size| size.n() > 4)
        {
            // One line of cells, wrapped at some other width.
            let tokens: Vec<Token> = rows.into_iter().flat_map(|entry| entry.tokens).collect();
            return Some(values::read(&tokens, self.hints));
        }
        Some(Err(match odd {
            Some(_) if is_even && rows.len() == usual => {
                Problem::UnsupportedSize { side: usual }.on_line(first.line())
            }
            Some(_) if rows.len() == 1 && n == 16 => Problem::CellCount {
                found: usual,
                expected: 16,
            }
            .on_line(first.line()),
            Some(odd) => Problem::RowWidth {
                found: odd.width(),
                expected: n,
            }
            .on_line(odd.line()),
            None => Problem::RowCount {
                found: rows.len(),
                expected: n,
            }
            .on_line(first.line()),
        }))
    }
}

/// Each choice of columns for the cells that leaves over only row labels, padding and a frame.
fn layouts(rows: &[&Entry], size: Size) -> Vec<Vec<usize>> {
    let widths = || rows.iter().map(|entry| entry.width());
    let (narrowest, widest) = (
        widths().min().unwrap_or_default(),
        widths().max().unwrap_or_default(),
    );
    let column = |at: usize| rows.iter().filter_map(move |entry| entry.tokens.get(at));
    // Only padding may be missing from some rows.
    let is_filler = |at| {
        Sign::filler(column(at).map(|token| token.sign))
            .is_some_and(|marker| marker == NOTHING || at < narrowest)
    };
    let fits = |columns: &Vec<usize>| {
        let is_spare = |at| is_filler(at) || (at < columns[0] && is_numbering(column(at)));
        columns[size.n() - 1] < narrowest
            && (0..widest).all(|at| columns.contains(&at) || is_spare(at))
    };
    let with_gap = |gap: usize| -> Vec<Vec<usize>> {
        let from = |left| {
            (0..size.n())
                .map(|x| left + x + gap * (x / size.b()))
                .collect()
        };
        (0..(narrowest + 1).saturating_sub(size.n()))
            .map(from)
            .filter(fits)
            .collect()
    };
    let side_by_side = with_gap(0);
    if side_by_side.is_empty() {
        with_gap(1)
    } else {
        side_by_side
    }
}

/// `1 2 3 …`, `0 1 2 …` or `A B C …`, as rows and columns are labelled.
fn is_numbering<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let rank = |token: &Token| match token.sign {
        Sign::Number(number) => Some(u32::from(number)),
        Sign::Letter(letter) => Some(letter as u32 - 'A' as u32 + 10),
        Sign::Blank(_) | Sign::Stray(_) => None,
    };
    let ranks: Option<Vec<u32>> = tokens
        .skip_while(|token| token.sign == Sign::Blank(NOTHING))
        .map(rank)
        .collect();
    ranks.is_some_and(|ranks| {
        matches!(ranks[..], [0 | 1 | 10, _, ..])
            && ranks.windows(2).all(|pair| pair[1] == pair[0] + 1)
    })
}
