//! The kinds of question. Every answer is read from the solver's own events.

use super::{Meaning, Question, code};
use crate::search::solver::{OneCell, Probe, Run, Verdict};
use crate::search::sudoku::Unit;
use crate::search::trace::{BreakTest, Event, LoopVar};
use crate::view::render::{Block, Shade, figures, markup};
use crate::view::text::{self, Lang, Markup, Say};

/// The lines that decide what becomes of a pair.
const DECIDING: [&str; 5] = ["j-loop", "k-loop", "own-row", "own-column", "block-skip"];

/// The lines that decide how far the row and column checks look.
const LINES: [&str; 4] = ["row-loop", "row-compare", "column-loop", "column-compare"];

impl Question {
    fn new(probe: Probe, lang: Lang, prompt: &Markup, answer: Vec<usize>, reason: &Markup) -> Self {
        Self {
            prompt: markup::sentence(prompt),
            figure: Vec::new(),
            code: Vec::new(),
            points_at_code: false,
            choices: Vec::new(),
            answer,
            reason: markup::sentence(reason),
            slips: Vec::new(),
            hint: Markup::default(),
            size: probe.size,
            g: probe.g,
            meaning: Meaning::Nothing,
            premise: None,
            shown: None,
            lang,
        }
    }

    pub fn position(check: &OneCell, lang: Lang) -> Self {
        let Probe { size, g, .. } = check.probe;
        let (x, y) = (size.x(g), size.y(g));
        Self {
            slips: pair_slips(x, y, lang),
            hint: lang.nudge_position(size.n()),
            code: code::sections(size, &["positions"], &["position"]),
            meaning: Meaning::Position,
            ..Self::new(
                check.probe,
                lang,
                &text::AskPosition { g, size }.say(lang),
                vec![x, y],
                &text::WhyPosition {
                    g,
                    n: size.n(),
                    x,
                    y,
                }
                .say(lang),
            )
        }
    }

    pub fn block(check: &OneCell, lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        let Event::Block {
            xs: Some(xs),
            ys: Some(ys),
            ..
        } = check.block_steps().next()?.event
        else {
            return None;
        };
        let (x, y, b) = (size.x(g), size.y(g), size.b());
        let mut slips = pair_slips(xs, ys, lang);
        slips.extend([
            (vec![x % b, y % b], lang.slip_remainder()),
            (vec![x, y], lang.slip_not_divided()),
        ]);
        let reason = text::WhyBlock { xs, ys, x, y, b }.say(lang);
        Some(Self {
            slips,
            hint: lang.nudge_block(b),
            code: code::sections(size, &["block"], &["block"]),
            meaning: Meaning::Block,
            ..Self::new(
                check.probe,
                lang,
                &text::AskBlock { g, size, x, y }.say(lang),
                vec![xs, ys],
                &reason,
            )
        })
    }

    pub fn last_j(check: &OneCell, lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        let last = check.block_steps().filter_map(|step| match step.event {
            Event::Loop {
                var: Some(LoopVar::J),
                j,
                holds: true,
                ..
            } => usize::try_from(j?).ok(),
            _ => None,
        });
        let (last, y) = (
            last.last().filter(|_| check.verdict == Verdict::Fits)?,
            size.y(g),
        );
        let mut question = Self::new(
            check.probe,
            lang,
            &text::AskLastJ {
                g,
                size,
                y,
                ys: size.ys(g),
            }
            .say(lang),
            vec![last],
            &lang.why_last_j(last),
        );
        question.reason = question.reason.then(figures::last_j(size, g));
        let slips = vec![
            (vec![last + 1], lang.slip_from_one()),
            (vec![y], lang.slip_board_not_block()),
        ];
        let code = code::sections(size, &["block"], &["j-loop"]);
        Some(Self {
            slips,
            code,
            hint: lang.nudge_last_j(size.b()),
            meaning: Meaning::RowOfBlock,
            ..question
        })
    }

    pub fn pointer(check: &OneCell, (j, k): (usize, usize), lang: Lang) -> Self {
        let Probe { size, g, .. } = check.probe;
        let cell = at_pair(check, (j, k))
            .find_map(Event::cell)
            .unwrap_or(size.block_cell(g, j, k));
        let prompt = text::AskPointer {
            size,
            xs: size.xs(g),
            ys: size.ys(g),
            j,
            k,
        }
        .say(lang);
        let mut question = Self::new(
            check.probe,
            lang,
            &prompt,
            vec![cell],
            &text::WhyPointer {
                cell,
                y: size.y(cell),
                x: size.x(cell),
            }
            .say(lang),
        );
        question.reason = question.reason.then(figures::pointer(size, g, j, k));
        let slips = vec![
            (vec![size.block_cell(g, k, j)], lang.slip_j_for_k()),
            (
                vec![size.cell(size.x(cell), size.y(cell))],
                lang.slip_x_for_y(),
            ),
            (vec![size.cell(j, k)], lang.slip_board_not_block()),
            (vec![cell + 1], lang.slip_from_one()),
        ];
        let figure = vec![Block::Table(figures::number_table(size, Some(g), None))];
        Self {
            slips,
            figure,
            hint: lang.nudge_pointer(size.b()),
            code: code::sections(size, &["block"], &["block-compare"]),
            meaning: Meaning::Cell,
            shown: Some((cell, Shade::Comparing)),
            ..question
        }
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
        let Probe { size, g, .. } = check.probe;
        let cell = size.block_cell(g, j, k);
        let event = at_pair(check, (j, k)).find(|event| event.cell().is_some());
        let (answer, shade, reason) = match event {
            Some(Event::Compare { .. }) => (1, Shade::Comparing, lang.why_compared(cell)),
            Some(Event::Skip { why, .. }) => (
                2,
                Shade::Skipped,
                text::WhySkipped {
                    cell,
                    why: why.say(lang),
                }
                .say(lang),
            ),
            _ if check.verdict == Verdict::Rejected => {
                (3, Shade::Later, lang.why_already_rejected(cell))
            }
            _ if j > size.place_in_block(g).0 => (
                3,
                Shade::Later,
                text::WhyRowNotReached {
                    j,
                    last: size.place_in_block(g).0,
                }
                .say(lang),
            ),
            _ => (3, Shade::Later, lang.why_break_came_first(cell)),
        };
        let prompt = match check.probe.duplicate {
            None => text::AskFate { g, j, k, cell }.say(lang),
            Some(twin) => text::AskFateWithDuplicate {
                g,
                twin,
                j,
                k,
                cell,
            }
            .say(lang),
        };
        Self {
            choices: Self::fates(lang).into(),
            hint: if check.probe.duplicate.is_some() {
                lang.nudge_fate_with_duplicate()
            } else {
                lang.nudge_fate()
            },
            code: code::sections(size, &["block"], &DECIDING),
            premise: check.probe.duplicate.map(|twin| (twin, Shade::Duplicate)),
            figure: vec![Block::Table(figures::close_up(size, g, |cell| {
                (Some(cell) == check.probe.duplicate).then_some(Shade::Duplicate)
            }))],
            shown: Some((cell, shade)),
            ..Self::new(check.probe, lang, &prompt, vec![answer], &reason)
        }
    }

    pub fn own_cell_break(check: &OneCell, (j, k): (usize, usize), lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        let taken = at_pair(check, (j, k)).find_map(|event| match *event {
            Event::Break {
                test: Some(BreakTest::OwnCell),
                taken,
                ..
            } => Some(taken),
            _ => None,
        })?;
        let (x, y, cell) = (size.x(g), size.y(g), size.block_cell(g, j, k));
        let reason = if taken {
            text::WhyBreakFires { j, k }.say(lang)
        } else {
            text::WhyBreakStays { j, k, y, x }.say(lang)
        };
        Some(Self {
            choices: vec![lang.choice_fires(), lang.choice_does_not_fire()],
            figure: vec![Block::Table(figures::close_up(size, g, |_| None))],
            code: code::sections(size, &["block"], &["own-row", "own-column"]),
            points_at_code: true,
            hint: lang.nudge_break(),
            slips: (cell == g)
                .then(|| (vec![1], lang.slip_board_not_block()))
                .into_iter()
                .collect(),
            shown: Some((cell, Shade::Comparing)),
            ..Self::new(
                check.probe,
                lang,
                &text::AskBreak { g, x, y, j, k }.say(lang),
                vec![if taken { 1 } else { 2 }],
                &reason,
            )
        })
    }

    /// The cell compared after `after`; without it, the block check's first.
    pub fn next_compared(check: &OneCell, after: Option<usize>, lang: Lang) -> Option<Self> {
        let Probe { size, g, .. } = check.probe;
        let starts = |event: &Event| match *event {
            Event::Compare { cell, .. } => Some(cell) == after,
            Event::Block { .. } => after.is_none(),
            _ => false,
        };
        let (mut slips, mut found) = (Vec::new(), None);
        for event in check
            .steps
            .iter()
            .map(|step| &step.event)
            .skip_while(|event| !starts(event))
            .skip(1)
        {
            match *event {
                Event::Skip { cell, why, .. } => slips.push((
                    vec![cell],
                    text::SlipSkipped {
                        cell,
                        why: why.say(lang),
                    }
                    .say(lang),
                )),
                Event::Compare {
                    check: unit, cell, ..
                } => {
                    found = Some((unit, cell));
                    break;
                }
                _ => {}
            }
        }
        let (unit, cell) = found?;
        let prompt = after.map_or_else(
            || lang.ask_first_compared(g),
            |after| text::AskNextCompared { g, after }.say(lang),
        );
        let is_in_line =
            |after| size.share(Unit::Row, after, g) || size.share(Unit::Column, after, g);
        let (code, hint) = if after.is_some_and(is_in_line) {
            (
                code::sections(size, &["try"], &LINES),
                lang.nudge_next_in_line(),
            )
        } else {
            (
                code::sections(size, &["block"], &DECIDING),
                lang.nudge_next_in_block(),
            )
        };
        Some(Self {
            slips,
            code,
            hint,
            premise: after.map(|after| (after, Shade::Compared)),
            figure: vec![Block::Table(figures::numbered(size, Some(g), |cell| {
                (Some(cell) == after).then_some(Shade::Compared)
            }))],
            meaning: Meaning::Cell,
            shown: Some((cell, Shade::Comparing)),
            ..Self::new(
                check.probe,
                lang,
                &prompt,
                vec![cell],
                &text::WhyNextCompared {
                    cell,
                    unit: unit.say(lang),
                }
                .say(lang),
            )
        })
    }

    /// `h` after the three checks, when one other cell holds the same value.
    pub fn flag(check: &OneCell, lang: Lang) -> Option<Self> {
        let Probe {
            size, g, duplicate, ..
        } = check.probe;
        let twin = duplicate?;
        let finder = check
            .steps
            .iter()
            .find(|step| matches!(step.event, Event::Compare { equal: true, .. }));
        let (answer, reason) = match finder.and_then(|step| step.event.check()) {
            Some(unit) => (
                0,
                text::WhyFlagCleared {
                    unit: unit.say(lang),
                    twin,
                }
                .say(lang),
            ),
            None => (1, lang.why_flag_kept(twin)),
        };
        Some(Self {
            figure: vec![Block::Table(figures::numbered(size, Some(g), |cell| {
                (cell == twin).then_some(Shade::Comparing)
            }))],
            slips: vec![(vec![1 - answer], lang.slip_flag())],
            hint: lang.slip_flag(),
            code: code::sections(
                size,
                &["try", "block"],
                &["row-loop", "column-loop", "j-loop", "k-loop"],
            ),
            premise: Some((twin, Shade::Comparing)),
            shown: Some((
                twin,
                if answer == 0 {
                    Shade::Duplicate
                } else {
                    Shade::Comparing
                },
            )),
            ..Self::new(
                check.probe,
                lang,
                &text::AskFlag { g, twin }.say(lang),
                vec![answer],
                &reason,
            )
        })
    }

    /// In which cell does the search write next, after the step that `run` stands on?
    pub fn next_try(mut run: Run, lang: Lang) -> Option<Self> {
        let (setup, before) = (run.setup().clone(), run.state().clone());
        let (size, g) = (setup.size(), before.event()?.g()?);
        let is_stuck = matches!(before.event()?, Event::Backtrack { .. });
        let mut backtracks = usize::from(is_stuck);
        let (cell, value) = loop {
            match run.advance().then(|| run.state().event())?? {
                Event::Try { g, value } => break (*g, setup.show(*value)),
                event => backtracks += usize::from(matches!(event, Event::Backtrack { .. })),
            }
        };
        let reason = match backtracks {
            0 => text::WhyNextTry { cell, value }.say(lang),
            _ => text::WhyNextTryBack { cell, value, g }.say(lang),
        };
        let board = figures::values_at(
            &before.board,
            g,
            Some(&setup.puzzle.givens),
            setup.puzzle.symbols,
        );
        let figure = vec![
            // A backtrack's own sentence would give the answer away.
            Block::sentence(&if is_stuck {
                lang.stuck(g)
            } else {
                lang.step(&setup, &before)
            }),
            Block::Beside(vec![
                vec![Block::Table(board)],
                vec![Block::Table(figures::number_table(size, Some(g), None))],
            ]),
        ];
        Some(Self {
            figure,
            hint: lang.nudge_next_try(),
            meaning: Meaning::NextWritten,
            shown: Some((cell, Shade::Comparing)),
            ..Self::new(
                Probe::new(size, g, None),
                lang,
                &lang.ask_next_try(),
                vec![cell],
                &reason,
            )
        })
    }
}

fn at_pair(check: &OneCell, (j, k): (usize, usize)) -> impl Iterator<Item = &Event> {
    check
        .block_steps()
        .map(|step| &step.event)
        .filter(move |event| event.counters() == (Some(j as i32), Some(k as i32)))
}

fn pair_slips(across: usize, down: usize, lang: Lang) -> Vec<(Vec<usize>, Markup)> {
    vec![
        (vec![down, across], lang.slip_x_for_y()),
        (vec![across + 1, down + 1], lang.slip_from_one()),
    ]
}
