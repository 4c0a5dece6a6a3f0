//! Questions on the comparisons of all three checks.

use super::DECIDING;
use crate::course::lesson::question::{Meaning, Question, code};
use crate::search::solver::{OneCell, Probe};
use crate::search::sudoku::Unit;
use crate::search::trace::Event;
use crate::view::render::{Block, Shade, figures};
use crate::view::text::{self, Lang, Say};

/// The lines that decide how far the row and column checks look.
const LINES: [&str; 4] = ["row-loop", "row-compare", "column-loop", "column-compare"];
const LOOPS: [&str; 4] = ["row-loop", "column-loop", "j-loop", "k-loop"];

impl Question {
    /// The cell compared after `after`; without it, the block check's first.
    pub fn next_compared(check: &OneCell, after: Option<usize>, lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        let mut events = events_after(check, after);
        let mut slips = Vec::new();
        let (unit, cell) = loop {
            match *events.next()? {
                Event::Compare { check, cell, .. } => break (check.say(lang), cell),
                Event::Skip { cell, why, .. } => {
                    let why = why.say(lang);
                    slips.push((vec![cell], text::SlipSkipped { cell, why }.say(lang)));
                }
                _ => {}
            }
        };
        let prompt = match after {
            Some(after) => text::AskNextCompared { g, after }.say(lang),
            None => lang.ask_first_compared(g),
        };
        let reason = text::WhyNextCompared { cell, unit }.say(lang);
        let is_in_line =
            |after| size.share(Unit::Row, after, g) || size.share(Unit::Column, after, g);
        let (section, spots, hint) = if after.is_some_and(is_in_line) {
            ("try", &LINES[..], lang.nudge_next_in_line())
        } else {
            ("block", &DECIDING[..], lang.nudge_next_in_block())
        };
        let shade = |cell| (Some(cell) == after).then_some(Shade::Compared);
        Some(Self {
            slips,
            code: code::sections(size, &[section], spots),
            hint,
            premise: after.map(|after| (after, Shade::Compared)),
            figure: vec![Block::Table(figures::numbered(size, Some(g), shade))],
            meaning: Meaning::Cell,
            shown: Some((cell, Shade::Comparing)),
            ..Self::new(check.probe, lang, &prompt, vec![cell], &reason)
        })
    }

    /// `h` after the three checks, when one other cell holds the same value.
    pub fn flag(check: &OneCell, lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        let twin = check.probe.duplicate?;
        let (answer, shade, reason) = match check_that_finds_it(check) {
            Some(unit) => {
                let unit = unit.say(lang);
                (
                    0,
                    Shade::Duplicate,
                    text::WhyFlagCleared { unit, twin }.say(lang),
                )
            }
            None => (1, Shade::Comparing, lang.why_flag_kept(twin)),
        };
        let prompt = text::AskFlag { g, twin }.say(lang);
        let planted = |cell| (cell == twin).then_some(Shade::Comparing);
        Some(Self {
            figure: vec![Block::Table(figures::numbered(size, Some(g), planted))],
            slips: vec![(vec![1 - answer], lang.slip_flag())],
            hint: lang.slip_flag(),
            code: code::sections(size, &["try", "block"], &LOOPS),
            premise: Some((twin, Shade::Comparing)),
            shown: Some((twin, shade)),
            ..Self::new(check.probe, lang, &prompt, vec![answer], &reason)
        })
    }
}

/// After the comparison with this cell; without one, after the start of the block check.
fn events_after(check: &OneCell, compared: Option<usize>) -> impl Iterator<Item = &Event> {
    let is_start = move |event: &Event| match *event {
        Event::Compare { cell, .. } => Some(cell) == compared,
        Event::Block { .. } => compared.is_none(),
        _ => false,
    };
    let events = check.steps.iter().map(|step| &step.event);
    events.skip_while(move |event| !is_start(event)).skip(1)
}

fn check_that_finds_it(check: &OneCell) -> Option<Unit> {
    check.steps.iter().find_map(|step| match step.event {
        Event::Compare {
            check, equal: true, ..
        } => Some(check),
        _ => None,
    })
}
