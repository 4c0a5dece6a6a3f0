//! Questions on how the block check's loops run.

use super::{DECIDING, at_pair};
use crate::course::lesson::question::{Meaning, Question, code};
use crate::search::solver::{OneCell, Probe, Verdict};
use crate::search::trace::{BreakTest, Event, LoopVar};
use crate::view::render::{Block, Shade, figures};
use crate::view::text::{self, Lang, Markup, Say};

impl Question {
    pub fn last_j(check: &OneCell, lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        if check.verdict != Verdict::Fits {
            return None;
        }
        let passed = check.block_steps().filter_map(|step| passed_j(&step.event));
        let last = passed.last()?;
        let (y, ys) = (size.y(g), size.ys(g));
        let prompt = text::AskLastJ { g, size, y, ys }.say(lang);
        let reason = lang.why_last_j(last);
        let plain = Self::new(check.probe, lang, &prompt, vec![last], &reason);
        Some(Self {
            reason: plain.reason.then(figures::last_j(size, g)),
            slips: vec![
                (vec![last + 1], lang.slip_from_one()),
                (vec![y], lang.slip_board_not_block()),
            ],
            code: code::sections(size, &["block"], &["j-loop"]),
            hint: lang.nudge_last_j(size.b()),
            meaning: Meaning::RowOfBlock,
            ..plain
        })
    }

    pub fn fates(lang: Lang) -> [String; 3] {
        [
            lang.choice_compared(),
            lang.choice_skipped(),
            lang.choice_not_reached(),
        ]
    }

    /// Is the pair's cell compared, skipped, or never got to?
    pub fn fate(check: &OneCell, (j, k): (usize, usize), lang: Lang) -> Self {
        let Probe {
            size, g, duplicate, ..
        } = check.probe;
        let cell = size.block_cell(g, j, k);
        let event = at_pair(check, (j, k)).find(|event| event.cell().is_some());
        let (answer, shade, reason) = match event {
            Some(Event::Compare { .. }) => (1, Shade::Comparing, lang.why_compared(cell)),
            Some(Event::Skip { why, .. }) => {
                let why = why.say(lang);
                (2, Shade::Skipped, text::WhySkipped { cell, why }.say(lang))
            }
            _ => (3, Shade::Later, why_not_reached(check, j, cell, lang)),
        };
        let (prompt, hint) = match duplicate {
            None => (text::AskFate { g, j, k, cell }.say(lang), lang.nudge_fate()),
            Some(twin) => {
                let prompt = text::AskFateWithDuplicate {
                    g,
                    twin,
                    j,
                    k,
                    cell,
                };
                (prompt.say(lang), lang.nudge_fate_with_duplicate())
            }
        };
        let planted = |cell| (Some(cell) == duplicate).then_some(Shade::Duplicate);
        Self {
            choices: Self::fates(lang).into(),
            hint,
            code: code::sections(size, &["block"], &DECIDING),
            premise: duplicate.map(|twin| (twin, Shade::Duplicate)),
            figure: vec![Block::Table(figures::close_up(size, g, planted))],
            shown: Some((cell, shade)),
            ..Self::new(check.probe, lang, &prompt, vec![answer], &reason)
        }
    }

    pub fn own_cell_break(check: &OneCell, (j, k): (usize, usize), lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        let fires = at_pair(check, (j, k)).find_map(own_cell_break_fires)?;
        let (x, y) = (size.x(g), size.y(g));
        let cell = size.block_cell(g, j, k);
        let prompt = text::AskBreak { g, x, y, j, k }.say(lang);
        let (answer, reason) = if fires {
            (1, text::WhyBreakFires { j, k }.say(lang))
        } else {
            (2, text::WhyBreakStays { j, k, y, x }.say(lang))
        };
        let mut slips = Vec::new();
        if cell == g {
            slips.push((vec![1], lang.slip_board_not_block()));
        }
        Some(Self {
            choices: vec![lang.choice_fires(), lang.choice_does_not_fire()],
            figure: vec![Block::Table(figures::close_up(size, g, |_| None))],
            code: code::sections(size, &["block"], &["own-row", "own-column"]),
            points_at_code: true,
            hint: lang.nudge_break(),
            slips,
            shown: Some((cell, Shade::Comparing)),
            ..Self::new(check.probe, lang, &prompt, vec![answer], &reason)
        })
    }
}

/// The `j` that passes its loop's test in this event.
fn passed_j(event: &Event) -> Option<usize> {
    match *event {
        Event::Loop {
            var: Some(LoopVar::J),
            j,
            holds: true,
            ..
        } => usize::try_from(j?).ok(),
        _ => None,
    }
}

fn own_cell_break_fires(event: &Event) -> Option<bool> {
    match *event {
        Event::Break {
            test: Some(BreakTest::OwnCell),
            taken,
            ..
        } => Some(taken),
        _ => None,
    }
}

fn why_not_reached(check: &OneCell, j: usize, cell: usize, lang: Lang) -> Markup {
    let (last, _) = check.probe.size.place_in_block(check.probe.g);
    if check.verdict == Verdict::Rejected {
        lang.why_already_rejected(cell)
    } else if j > last {
        text::WhyRowNotReached { j, last }.say(lang)
    } else {
        lang.why_break_came_first(cell)
    }
}
