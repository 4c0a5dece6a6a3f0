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
    let one_under_another = stacked(&apart, window.height);
    if fits(&one_under_another) {
        return vec![one_under_another];
    }
    match text_beside_figure(group, window) {
        Some(side_by_side) if fits(&side_by_side) => vec![side_by_side],
        _ => cut_up(group, window),
    }
}

/// Only a block that is too tall by itself is cut, and that starts right under its text.
fn cut_up(group: &[Block], window: Window) -> Vec<Vec<Line>> {
    let mut pieces = Vec::new();
    let mut piece = Vec::new();
    for (index, block) in group.iter().enumerate() {
        let mut lines = lay_out(std::slice::from_ref(block), window);
        let has_gap = !piece.is_empty() && !group[index - 1].shares_list_with(block);
        let needed = if lines.len() <= window.height {
            lines.len()
        } else {
            1
        };
        if piece.len() + usize::from(has_gap) + needed > window.height {
            pieces.push(std::mem::take(&mut piece));
        } else if has_gap {
            lines.insert(0, Line::default());
        }
        for line in lines {
            if piece.len() >= window.height {
                pieces.push(std::mem::take(&mut piece));
            }
            piece.push(line);
        }
    }
    pieces.push(piece);
    pieces
}

fn text_beside_figure(group: &[Block], window: Window) -> Option<Vec<Line>> {
    let (text, figure) = group.split_at(group.iter().position(is_figure)?);
    let figure = lay_out(figure, window);
    let width = window.width.saturating_sub(widest(&figure) + GAP);
    if width < NARROWEST_PROSE {
        return None;
    }
    let text = lay_out(text, Window { width, ..window });
    Some(beside(text, figure, GAP))
}
