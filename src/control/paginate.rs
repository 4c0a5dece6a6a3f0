//! Cutting a part of a lesson into screenfuls.

use crate::render::layout::{self, PAGE_WIDTH};
use crate::render::{Block, Line, Window};

/// Screenfuls that cut no figure that would fit whole, and keep it with the text that leads to it.
pub(super) fn paginate(blocks: &[Block], window: Window) -> Vec<Vec<Line>> {
    let blocks: Vec<Block> = blocks.iter().map(|block| layout::cropped_to(block, window)).collect();
    let lay_out = |blocks: &[Block]| {
        let is_wide = blocks.iter().any(|block| matches!(block, Block::Frame(_) | Block::Beside(_)));
        layout::blocks(blocks, if is_wide { window.width } else { window.width.min(PAGE_WIDTH) }, true)
    };
    let leads_on = |block: &Block, next: &Block| match (block, next) {
        (Block::Heading { .. }, _) | (Block::Item { .. }, Block::Item { .. }) => true,
        (Block::Paragraph(_), next) => !matches!(next, Block::Paragraph(_) | Block::Heading { .. }),
        _ => false,
    };
    let mut screenfuls: Vec<Vec<Line>> = vec![Vec::new()];
    for group in blocks.chunk_by(leads_on) {
        let whole = lay_out(group);
        let pieces = if whole.len() <= window.height {
            vec![whole]
        } else {
            group.chunk_by(Block::shares_list_with).map(lay_out).collect()
        };
        for piece in pieces.iter().flat_map(|piece| piece.chunks(window.height)) {
            match screenfuls.last_mut() {
                Some(screenful) if screenful.is_empty() => screenful.extend_from_slice(piece),
                Some(screenful) if screenful.len() + 1 + piece.len() <= window.height => {
                    screenful.extend([Line::default()].iter().chain(piece).cloned())
                }
                _ => screenfuls.push(piece.to_vec()),
            }
        }
    }
    screenfuls
}
