//! `explain G`: the lecture's page for one cell.

use super::listing::Listing;
use super::{Block, Line, Shade, figures, worked};
use crate::search::solver::{OneCell, Probe, Verdict};
use crate::search::sudoku::Unit;
use crate::search::trace::{Event, Setup};
use crate::view::text::{self, Lang, Say};

pub(crate) fn explain(setup: &Setup, check: &OneCell, lang: Lang) -> Vec<Block> {
    let Probe { size, g, .. } = check.probe;
    let mut blocks = vec![Block::Heading {
        level: 1,
        text: Line::plain(text::ExplainTitle { g, size }.say(lang)),
    }];
    // Our formulas are not what a learner's code does, and would give the homework away.
    if setup.code.is_some() {
        blocks.extend([
            Block::sentence(&lang.explain_earlier()),
            Block::Table(figures::shaded_close_up(size, g)),
        ]);
        blocks.push(Block::Paragraph(figures::legend(
            &figures::ORDER_SHADES,
            lang,
        )));
        return [blocks, walk(setup, check, lang)].concat();
    }
    blocks.extend([
        Block::sentence(
            &text::ExplainBlockMap {
                g,
                xs: size.xs(g),
                ys: size.ys(g),
            }
            .say(lang),
        ),
        Block::Paragraph(figures::position(size, g)),
        Block::Paragraph(figures::block_numbers(size, g)),
        Block::Table(figures::block_map(size, Some(g))),
        Block::sentence(&lang.explain_close_up()),
        Block::Paragraph(figures::last_j(size, g)),
        Block::Table(figures::close_up(size, g, |_| None)),
        Block::sentence(&lang.explain_numbers()),
        Block::Table(figures::number_table(size, Some(g), None)),
        Block::sentence(&lang.explain_shaded()),
        Block::Table(figures::shaded_close_up(size, g)),
        Block::Paragraph(figures::legend(&figures::ORDER_SHADES, lang)),
    ]);
    match figures::earlier_cells(size, g) {
        Some(table) => blocks.extend([
            Block::sentence(&lang.explain_earlier()),
            Block::Table(table),
        ]),
        None => blocks.push(Block::sentence(&lang.explain_none_earlier())),
    }
    blocks.extend(first_pair(check, lang));
    blocks.extend(walk(setup, check, lang));
    blocks
}

/// The number table again, with the first compared cell marked.
fn first_pair(check: &OneCell, lang: Lang) -> Vec<Block> {
    let Probe { size, g, .. } = check.probe;
    let skipped = || {
        check
            .block_steps()
            .find_map(|step| step.event.cell())
            .map(|cell| (cell, Shade::Skipped))
    };
    let Some((cell, shade)) = check
        .compared()
        .first()
        .map(|&cell| (cell, Shade::Comparing))
        .or_else(skipped)
    else {
        return Vec::new();
    };
    let (j, k) = size.place_in_block(cell);
    vec![
        Block::sentence(&text::ExplainPointer { j, k, cell }.say(lang)),
        Block::Paragraph(figures::pointer(size, g, j, k)),
        Block::Table(figures::number_table(size, Some(g), Some((cell, shade)))),
    ]
}

/// The code, and all that it does at this cell.
fn walk(setup: &Setup, check: &OneCell, lang: Lang) -> Vec<Block> {
    let Probe {
        size, g, duplicate, ..
    } = check.probe;
    let mut blocks = Vec::new();
    if let Some(cell) = duplicate {
        blocks.push(Block::sentence(&text::ExplainPlanted { cell, g }.say(lang)));
        if !Unit::ALL.into_iter().any(|unit| size.share(unit, cell, g)) {
            blocks.push(Block::sentence(&lang.explain_other_block(cell)));
        } else if cell > g {
            blocks.push(Block::sentence(&lang.explain_later_cell(cell)));
        }
    }
    let caught_earlier = check.steps.iter().find_map(|step| match step.event {
        Event::Compare {
            check: unit @ (Unit::Row | Unit::Column),
            cell,
            equal: true,
            ..
        } => Some((unit, cell)),
        _ => None,
    });
    match (caught_earlier, &setup.code) {
        (Some((unit, cell)), _) => blocks.extend([
            Block::Table(figures::number_table(
                size,
                Some(g),
                Some((cell, Shade::Duplicate)),
            )),
            Block::sentence(
                &text::ExplainCaughtEarlier {
                    unit: unit.say(lang),
                    cell,
                }
                .say(lang),
            ),
        ]),
        (None, Some(code)) => blocks.extend([
            Block::Code(figures::learner_code(code, None)),
            Block::sentence(&lang.explain_code_steps()),
            Block::WordTable(figures::code_steps(check, lang)),
            Block::Table(figures::around(check, |cell| {
                figures::outcome_shade(check, cell)
            })),
            Block::Paragraph(figures::legend(
                &[Shade::Current, Shade::Compared, Shade::Duplicate],
                lang,
            )),
        ]),
        (None, None) => {
            blocks.extend([
                Block::Code(Listing::new(setup).section("block", &[])),
                Block::sentence(&lang.explain_pairs()),
            ]);
            blocks.extend(pairs(setup, check, lang));
            blocks.extend([
                Block::sentence(&lang.explain_looked_at()),
                Block::Table(figures::looked_at(check)),
                Block::Paragraph(figures::legend(&figures::OUTCOME_SHADES, lang)),
            ]);
        }
    }
    blocks.push(match &check.verdict {
        Verdict::Fits => Block::sentence(&lang.explain_fits()),
        Verdict::Rejected => Block::sentence(&lang.explain_rejected()),
        Verdict::Fault(fault) => Block::Paragraph(Line::plain(fault.say(lang))),
    });
    blocks
}

/// Each `(j, k)`, then the test that ends the check.
pub(crate) fn pairs(setup: &Setup, check: &OneCell, lang: Lang) -> Vec<Block> {
    let mut blocks = vec![Block::WordTable(figures::pairs(check, lang))];
    if let Some(last) = check.block_states().last() {
        blocks.extend(worked::step(setup, &last, lang).pop().map(Block::Paragraph));
        blocks.push(Block::sentence(&lang.step(setup, &last)));
    }
    blocks
}
