//! Questions on where a cell is: its position, its block, and the pair that points at it.

use super::at_pair;
use crate::course::lesson::question::{Meaning, Question, code};
use crate::search::solver::{OneCell, Probe};
use crate::search::trace::Event;
use crate::view::render::{Block, Shade, figures};
use crate::view::text::{self, Lang, Markup};

impl Question {
    pub fn position(check: &OneCell, lang: Lang) -> Self {
        let Probe { size, g, .. } = check.probe;
        let (x, y, n) = (size.x(g), size.y(g), size.n());
        let prompt = text::AskPosition { g, size }.say(lang);
        let reason = text::WhyPosition { g, n, x, y }.say(lang);
        Self {
            slips: pair_slips(x, y, lang),
            hint: lang.nudge_position(n),
            code: code::sections(size, &["positions"], &["position"]),
            meaning: Meaning::Position,
            ..Self::new(check.probe, lang, &prompt, vec![x, y], &reason)
        }
    }

    pub fn block(check: &OneCell, lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        let Event::Block { xs, ys, .. } = check.block_steps().next()?.event else {
            return None;
        };
        let (xs, ys) = (xs?, ys?);
        let (x, y, b) = (size.x(g), size.y(g), size.b());
        let prompt = text::AskBlock { g, size, x, y }.say(lang);
        let reason = text::WhyBlock { xs, ys, x, y, b }.say(lang);
        let mut slips = pair_slips(xs, ys, lang);
        slips.push((vec![x % b, y % b], lang.slip_remainder()));
        slips.push((vec![x, y], lang.slip_not_divided()));
        Some(Self {
            slips,
            hint: lang.nudge_block(b),
            code: code::sections(size, &["block"], &["block"]),
            meaning: Meaning::Block,
            ..Self::new(check.probe, lang, &prompt, vec![xs, ys], &reason)
        })
    }

    pub fn pointer(check: &OneCell, (j, k): (usize, usize), lang: Lang) -> Self {
        let Probe { size, g, .. } = check.probe;
        let reached = at_pair(check, (j, k)).find_map(Event::cell);
        let cell = reached.unwrap_or(size.block_cell(g, j, k));
        let (x, y) = (size.x(cell), size.y(cell));
        let (xs, ys) = (size.xs(g), size.ys(g));
        let prompt = text::AskPointer { size, xs, ys, j, k }.say(lang);
        let reason = text::WhyPointer { cell, y, x }.say(lang);
        let plain = Self::new(check.probe, lang, &prompt, vec![cell], &reason);
        Self {
            reason: plain.reason.then(figures::pointer(size, g, j, k)),
            slips: vec![
                (vec![size.block_cell(g, k, j)], lang.slip_j_for_k()),
                (vec![size.cell(x, y)], lang.slip_x_for_y()),
                (vec![size.cell(j, k)], lang.slip_board_not_block()),
                (vec![cell + 1], lang.slip_from_one()),
            ],
            figure: vec![Block::Table(figures::number_table(size, Some(g), None))],
            hint: lang.nudge_pointer(size.b()),
            code: code::sections(size, &["block"], &["block-compare"]),
            meaning: Meaning::Cell,
            shown: Some((cell, Shade::Comparing)),
            ..plain
        }
    }
}

fn pair_slips(across: usize, down: usize, lang: Lang) -> Vec<(Vec<usize>, Markup)> {
    vec![
        (vec![down, across], lang.slip_x_for_y()),
        (vec![across + 1, down + 1], lang.slip_from_one()),
    ]
}
