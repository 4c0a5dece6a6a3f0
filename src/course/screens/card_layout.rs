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
    let mut sizes: Vec<_> = (1..=groups)
        .flat_map(|down| (1..=groups).map(move |across| (down, across)))
        .collect();
    sizes.sort_by_key(|&(down, across)| std::cmp::Reverse((down.min(across), down * across)));
    if groups > 1 {
        sizes
            .into_iter()
            .map(|(down, across)| table.cropped(down, across))
            .collect()
    } else {
        vec![table.clone()]
    }
}

/// The table that fills in, with the cell numbers beside or under it, and the code on the right.
fn with_table(card: &Card, fill_in: &FillIn, window: Window) -> Vec<Line> {
    let width = window.width;
    let prose = |line: &Line| wrap(line, width);
    let heading = prose(&fill_in.variables);
    let feedback = card.feedback.as_ref().map(prose).unwrap_or_default();
    let question = [
        prose(&card.prompt),
        choices(card).as_ref().map(prose).unwrap_or_default(),
    ]
    .concat();
    let room = window
        .height
        .saturating_sub(heading.len() + LINES_UNDER_TABLE.max(feedback.len() + question.len()));

    let code = |width| lay(&[Block::Code(card.code.clone())], width);
    let boards: Vec<_> = cuts(&fill_in.board)
        .into_iter()
        .map(|cut| lay(&[Block::Table(cut)], width))
        .collect();
    let in_three = |board: &Vec<Line>| {
        beside(
            beside(rows(fill_in, room, width), board.clone(), GAP),
            code(width),
            GAP,
        )
    };
    let in_two = || {
        let block = boards.last().cloned().unwrap_or_default();
        let left = [
            rows(fill_in, room.saturating_sub(block.len()), width),
            block,
        ]
        .concat();
        let rest = width.saturating_sub(widest(&left) + GAP);
        let ways = [code(rest), lay(&[Block::Code(excerpt(&card.code))], rest)];
        let code = ways
            .into_iter()
            .find(|code| rest >= NARROWEST_CODE && code.len() <= room.max(left.len()));
        beside(left, code.unwrap_or_default(), GAP)
    };
    let middle = boards
        .iter()
        .map(in_three)
        .find(|lines| lines.len() <= room && widest(lines) <= width);
    let middle = middle.unwrap_or_else(in_two);
    let top = stacked(&[heading.clone(), middle], heading.len() + room);
    stacked(&[top, feedback, question], window.height)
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
