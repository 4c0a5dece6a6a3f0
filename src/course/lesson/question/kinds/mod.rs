//! The kinds of question. Every answer is read from the solver's own events.

mod comparisons;
mod loops;
mod next_try;
mod places;
mod programs;

pub(crate) use programs::Write;

use super::{Meaning, Question};
use crate::search::solver::{OneCell, Probe};
use crate::search::trace::Event;
use crate::view::render::markup;
use crate::view::text::{Lang, Markup};

/// The lines that decide what becomes of a pair.
const DECIDING: [&str; 5] = ["j-loop", "k-loop", "own-row", "own-column", "block-skip"];

impl Question {
    fn new(probe: Probe, lang: Lang, prompt: &Markup, answer: Vec<usize>, reason: &Markup) -> Self {
        Self {
            cell: Some((probe.size, probe.g)),
            ..Self::in_words(lang, prompt, answer, reason)
        }
    }

    /// Its feedback marks no table.
    fn in_words(lang: Lang, prompt: &Markup, answer: Vec<usize>, reason: &Markup) -> Self {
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
            cell: None,
            meaning: Meaning::Nothing,
            premise: None,
            shown: None,
            lang,
        }
    }
}

fn at_pair(check: &OneCell, (j, k): (usize, usize)) -> impl Iterator<Item = &Event> {
    check
        .block_steps()
        .map(|step| &step.event)
        .filter(move |event| event.counters() == (Some(j as i32), Some(k as i32)))
}
