//! Cutting a part of a lesson into screenfuls.

use std::ops::Range;

use crate::view::render::layout::{self, PAGE_WIDTH, beside, stacked, widest};
use crate::view::render::{Block, Line, Role, Span, Window};

const GAP: usize = 2;

/// Prose that is wrapped any narrower is tiring to read.
const NARROWEST_PROSE: usize = 28;

/// Screenfuls, each with the blocks that it shows. A paragraph stays with the figure that it leads to.
pub(super) fn paginate(blocks: &[Block], window: Window) -> Vec<(Vec<Line>, Range<usize>)> {
    let blocks: Vec<Block> = blocks
        .iter()
        .map(|block| layout::cropped_to(block, window))
        .collect();
    let mut screenfuls = vec![(Vec::new(), 0..0)];
    let mut start = 0;
    for group in blocks.chunk_by(leads_on) {
        let places = start..start + group.len();
        start = places.end;
        for piece in pieces(group, window) {
            match screenfuls.last_mut() {
                Some((lines, shown)) if lines.is_empty() => {
                    (*lines, *shown) = (piece, places.clone())
                }
                Some((lines, shown)) if lines.len() + 1 + piece.len() <= window.height => {
                    lines.push(Line::default());
                    lines.extend(piece);
                    shown.end = places.end;
                }
                _ => screenfuls.push((piece, places.clone())),
            }
        }
    }
    screenfuls
}

/// A paragraph of sentences: not a formula, a legend or a caption, which belong to a figure.
fn is_prose(block: &Block) -> bool {
    let Block::Paragraph(line) = block else {
        return false;
    };
    let is_words =
        |span: &Span| span.role == Role::Plain && !span.strong && !span.text().trim().is_empty();
    line.0.iter().any(is_words)
}

fn is_figure(block: &Block) -> bool {
    !matches!(
        block,
        Block::Heading { .. } | Block::Paragraph(_) | Block::Item { .. } | Block::Hidden { .. }
    )
}

fn leads_on(block: &Block, next: &Block) -> bool {
    match (block, next) {
        (Block::Heading { .. }, _) => true,
        (Block::Hidden { .. }, _) | (_, Block::Heading { .. }) => false,
        (Block::Paragraph(_), _) | (_, Block::Paragraph(_)) => !is_prose(next),
        (Block::Code(_), _) => is_figure(next),
        _ => block.shares_list_with(next),
    }
}

fn lay_out(blocks: &[Block], window: Window) -> Vec<Line> {
    let is_wide = blocks
        .iter()
        .any(|block| matches!(block, Block::Frame(_) | Block::Beside(_)));
    layout::blocks(
        blocks,
        if is_wide {
            window.width
        } else {
            window.width.min(PAGE_WIDTH)
        },
        true,
    )
}

/// Blocks that belong together, in one piece if there is any way.
fn pieces(group: &[Block], window: Window) -> Vec<Vec<Line>> {
    let fits = |lines: &Vec<Line>| lines.len() <= window.height;
    let apart: Vec<Vec<Line>> = group
        .chunk_by(Block::shares_list_with)
        .map(|blocks| lay_out(blocks, window))
        .collect();
    let one_under_another = Some(stacked(&apart, window.height)).filter(fits);
    if let Some(whole) =
        one_under_another.or_else(|| text_beside_figure(group, window).filter(fits))
    {
        return vec![whole];
    }
    // Only what is too tall by itself is cut, and that starts right under its text.
    let mut pieces: Vec<Vec<Line>> = vec![Vec::new()];
    for (index, lines) in group
        .chunks(1)
        .map(|block| lay_out(block, window))
        .enumerate()
    {
        let used = pieces.last().map_or(0, Vec::len);
        let gap = usize::from(used > 0 && !group[index - 1].shares_list_with(&group[index]));
        let moves_on = used + gap + if fits(&lines) { lines.len() } else { 1 } > window.height;
        if moves_on {
            pieces.push(Vec::new());
        }
        for line in
            std::iter::repeat_n(Line::default(), if moves_on { 0 } else { gap }).chain(lines)
        {
            match pieces
                .last_mut()
                .filter(|piece| piece.len() < window.height)
            {
                Some(piece) => piece.push(line),
                None => pieces.push(vec![line]),
            }
        }
    }
    pieces
}

fn text_beside_figure(group: &[Block], window: Window) -> Option<Vec<Line>> {
    let (text, figure) = group.split_at(group.iter().position(is_figure)?);
    let figure = lay_out(figure, window);
    let room = window
        .width
        .checked_sub(widest(&figure) + GAP)
        .filter(|&room| room >= NARROWEST_PROSE)?;
    Some(beside(
        lay_out(
            text,
            Window {
                width: room,
                ..window
            },
        ),
        figure,
        GAP,
    ))
}
