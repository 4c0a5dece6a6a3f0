//! The question on where the whole search goes next.

use crate::course::lesson::question::{Meaning, Question};
use crate::search::solver::{Probe, Run};
use crate::search::trace::Event;
use crate::view::render::{Block, Shade, figures};
use crate::view::text::{self, Lang};

impl Question {
    /// In which cell does the search write next, after the step that `run` stands on?
    pub fn next_try(mut run: Run, lang: Lang) -> Option<Self> {
        let setup = run.setup().clone();
        let size = setup.size();
        let before = run.state().clone();
        let g = before.event()?.g()?;
        let is_stuck = matches!(before.event()?, Event::Backtrack { .. });

        let mut goes_back = is_stuck;
        let (cell, value) = loop {
            if !run.advance() {
                return None;
            }
            match run.state().event()? {
                Event::Try { g, value } => break (*g, setup.show(*value)),
                Event::Backtrack { .. } => goes_back = true,
                _ => {}
            }
        };
        let reason = if goes_back {
            text::WhyNextTryBack { cell, value, g }.say(lang)
        } else {
            text::WhyNextTry { cell, value }.say(lang)
        };

        // A backtrack's own sentence would give the answer away.
        let situation = if is_stuck {
            lang.stuck(g)
        } else {
            lang.step(&setup, &before)
        };
        let puzzle = &setup.puzzle;
        let values = figures::values_at(&before.board, g, Some(&puzzle.givens), puzzle.symbols);
        let numbers = figures::number_table(size, Some(g), None);
        let tables = vec![vec![Block::Table(values)], vec![Block::Table(numbers)]];
        let probe = Probe::new(size, g, None);
        Some(Self {
            figure: vec![Block::sentence(&situation), Block::Beside(tables)],
            hint: lang.nudge_next_try(),
            meaning: Meaning::NextWritten,
            shown: Some((cell, Shade::Comparing)),
            ..Self::new(probe, lang, &lang.ask_next_try(), vec![cell], &reason)
        })
    }
}
