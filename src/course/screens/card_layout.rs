//! A question on one screen: as much of its code and its figure as the window has room for.

use crate::course::lesson::excerpt;
use crate::course::practice::{Card, FillIn};
use crate::view::render::layout::{self, PAGE_WIDTH, beside, stacked, widest, wrap};
use crate::view::render::{Block, CodeLine, Line, Table, Window, WordTable};

const GAP: usize = 2;

/// Code that is wrapped any narrower cannot be read.
const NARROWEST_CODE: usize = 32;

/// Kept under a table exercise for its feedback and its question, so that the table never moves.
const LINES_UNDER_TABLE: usize = 4;

/// Taller than the window only if that is too small for the words and the smallest figure.
pub(super) fn lay_out(card: &Card, window: Window) -> Vec<Line> {
    if let Some(fill_in) = &card.fill_in {
        return with_table(card, fill_in, window);
    }
    let prose = |line: &Line| wrap(line, window.width.min(PAGE_WIDTH));
    let prompt = prose(&card.prompt);
    let feedback = card.feedback.as_ref().map(prose).unwrap_or_default();
    let choices = choices(card).as_ref().map(prose).unwrap_or_default();
    let page = |middle: Vec<Line>| {
        stacked(
            &[prompt.clone(), middle, feedback.clone(), choices.clone()],
            window.height,
        )
    };
    let fits = |lines: &Vec<Line>| lines.len() <= window.height && widest(lines) <= window.width;
    let figures: Vec<_> = ever_smaller(&card.figure)
        .iter()
        .map(|figure| lay(figure, window.width))
        .collect();
    let with_code = figures
        .iter()
        .flat_map(|figure| with_code(figure, &card.code, window.width));
    let best = with_code
        .chain(figures.iter().cloned())
        .map(page)
        .find(fits);
    best.unwrap_or_else(|| page(figures.last().cloned().unwrap_or_default()))
}

fn lay(blocks: &[Block], width: usize) -> Vec<Line> {
    layout::blocks(blocks, width, true)
}

fn choices(card: &Card) -> Option<Line> {
    let choice = |(index, text): (usize, &String)| {
        Line::plain(format!("{})", index + 1))
            .strong()
            .then(Line::plain(format!(" {text}")))
    };
    let is_choosing = card.how_to_reply.is_some() && !card.choices.is_empty();
    is_choosing.then(|| Line::join(card.choices.iter().enumerate().map(choice), "   "))
}

/// The ways to show a figure with its code, the best first.
fn with_code(figure: &[Line], code: &[CodeLine], width: usize) -> Vec<Vec<Line>> {
    if figure.is_empty() || code.is_empty() {
        let alone =
            |code: Vec<CodeLine>| [lay(&[Block::Code(code)], width), figure.to_vec()].concat();
        return vec![alone(code.to_vec()), alone(excerpt(code))];
    }
    let (whole, part) = ([Block::Code(code.to_vec())], [Block::Code(excerpt(code))]);
    let next_to = |code: &[Block], width: usize| beside(figure.to_vec(), lay(code, width), GAP);
    let above =
        |code: &[Block]| [lay(code, width), vec![Line::default()], figure.to_vec()].concat();
    let room = width.saturating_sub(widest(figure) + GAP);
    let mut ways = vec![
        next_to(&whole, width),
        above(&whole),
        next_to(&part, width),
        above(&part),
    ];
    ways.extend((room >= NARROWEST_CODE).then(|| next_to(&part, room)));
    ways
}

/// The figure, then with its board cut down. Cuts that keep every marked cell come first.
fn ever_smaller(figure: &[Block]) -> Vec<Vec<Block>> {
    let marks = |table: &Table| {
        table
            .cells
            .iter()
            .flatten()
            .flatten()
            .filter(|cell| cell.shade.is_some())
            .count()
    };
    let [Block::Table(table)] = figure else {
        return vec![figure.to_vec()];
    };
    let mut cuts = cuts(table);
    cuts.sort_by_key(|cut| marks(cut) < marks(table));
    cuts.into_iter()
        .map(|cut| vec![Block::Table(cut)])
        .collect()
}

/// A board and its parts around the current cell, the largest first.
fn cuts(table: &Table) -> Vec<Table> {
    let groups = table.cells.len() / table.group;
    if groups <= 1 {
        return vec![table.clone()];
    }
    let mut sizes = Vec::new();
    for down in 1..=groups {
        sizes.extend((1..=groups).map(|across| (down, across)));
    }
    sizes.sort_by_key(|&(down, across)| std::cmp::Reverse((down.min(across), down * across)));
    let cut = |(down, across)| table.cropped(down, across);
    sizes.into_iter().map(cut).collect()
}

/// The table that fills in, with the cell numbers beside or under it, and the code on the right.
fn with_table(card: &Card, fill_in: &FillIn, window: Window) -> Vec<Line> {
    let width = window.width;
    let prose = |line: &Line| wrap(line, width);
    let heading = prose(&fill_in.variables);
    let feedback = card.feedback.as_ref().map(prose).unwrap_or_default();
    let mut question = prose(&card.prompt);
    question.extend(choices(card).iter().flat_map(prose));
    let under = LINES_UNDER_TABLE.max(feedback.len() + question.len());
    let height = window.height.saturating_sub(heading.len() + under);
    let room = Window { width, height };

    let mut boards = Vec::new();
    for cut in cuts(&fill_in.board) {
        boards.push(lay(&[Block::Table(cut)], width));
    }
    let middle = in_three_columns(fill_in, &boards, &card.code, room).unwrap_or_else(|| {
        let smallest = boards.pop().unwrap_or_default();
        in_two_columns(fill_in, smallest, &card.code, room)
    });
    let top_height = heading.len() + height;
    let top = stacked(&[heading, middle], top_height);
    stacked(&[top, feedback, question], window.height)
}

/// With the largest of the `boards` that there is room for.
fn in_three_columns(
    fill_in: &FillIn,
    boards: &[Vec<Line>],
    code: &[CodeLine],
    room: Window,
) -> Option<Vec<Line>> {
    let table = rows(fill_in, room.height, room.width);
    let code = lay(&[Block::Code(code.to_vec())], room.width);
    for board in boards {
        let left = beside(table.clone(), board.clone(), GAP);
        let all = beside(left, code.clone(), GAP);
        if all.len() <= room.height && widest(&all) <= room.width {
            return Some(all);
        }
    }
    None
}

/// The board under the table, and as much of the code as fits beside them.
fn in_two_columns(
    fill_in: &FillIn,
    board: Vec<Line>,
    code: &[CodeLine],
    room: Window,
) -> Vec<Line> {
    let mut left = rows(fill_in, room.height.saturating_sub(board.len()), room.width);
    left.extend(board);
    let width = room.width.saturating_sub(widest(&left) + GAP);
    let height = room.height.max(left.len());
    let ways = [code.to_vec(), excerpt(code)].map(|code| lay(&[Block::Code(code)], width));
    let fits = |code: &Vec<Line>| width >= NARROWEST_CODE && code.len() <= height;
    let right = ways.into_iter().find(fits).unwrap_or_default();
    beside(left, right, GAP)
}

/// As many rows of the table as fit in `height` lines, around the open one.
fn rows(fill_in: &FillIn, height: usize, width: usize) -> Vec<Line> {
    const HEAD: usize = 2;
    let WordTable { head, rows } = &fill_in.table;
    let count = height.saturating_sub(HEAD).clamp(1, rows.len());
    let first = (fill_in.row + 2)
        .saturating_sub(count)
        .min(fill_in.row)
        .min(rows.len() - count);
    lay(
        &[Block::WordTable(WordTable {
            head: head.clone(),
            rows: rows[first..first + count].to_vec(),
        })],
        width,
    )
}
