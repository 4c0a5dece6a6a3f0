//! The figures and the questions that only a whole program has.

use std::ops::RangeInclusive;

use super::budget::{Budget, check};
use super::question::{Question, Write};
use crate::course::script::{AskedWrite, Excerpt, Mistake, Moment, Program, ProgramAsk};
use crate::program::steps::ProgramRun;
use crate::search::timeline::program_terms::spot_named;
use crate::search::timeline::{Condition, Source, known_place};
use crate::search::trace::State;
use crate::search::trace::program::KEPT_OUTPUT;
use crate::search::trace::program::data::Spot;
use crate::view::render::{Block, CodeLine, Line, View, data_figure};
use crate::view::text::Lang;

pub(super) fn view(source: &impl Source, shown: &[String], lang: Lang) -> Result<View, Mistake> {
    let mut view = View::new(source.subject(), lang);
    view.show(shown).map_err(Mistake::BadCondition)?;
    Ok(view)
}

pub(super) fn excerpt(excerpt: &Excerpt) -> Block {
    let (first, last) = (*excerpt.lines.start(), *excerpt.lines.end());
    let lines: Vec<&str> = excerpt.source.lines().take(last).skip(first - 1).collect();
    let is_marked = |index| excerpt.marked.contains(&(first + index));
    Block::Code(CodeLine::cut(&lines, Some(first), is_marked))
}

/// The end of what it prints, if that is long.
pub(super) fn output(program: Program, budget: &mut Budget) -> Result<Block, Mistake> {
    let mut run = budget.open(program)?;
    budget.go_to_the_end(&mut run)?;
    let output = run.state().output();
    let mut lines: Vec<&str> = output.lines().collect();
    if output.chars().count() == KEPT_OUTPUT {
        lines[0] = "…";
    }
    let plain = |line: &str| Line::plain(line.replace('\t', "    ").trim_end().to_owned());
    Ok(Block::Code(
        lines.into_iter().map(plain).map(CodeLine::alone).collect(),
    ))
}

pub(super) fn data(moment: Moment, budget: &mut Budget, lang: Lang) -> Result<Vec<Block>, Mistake> {
    Ok(Stopped::at(moment, budget, lang)?.data())
}

pub(super) fn question(
    ask: ProgramAsk,
    budget: &mut Budget,
    lang: Lang,
) -> Result<Question, Mistake> {
    match ask {
        ProgramAsk::NextWrite(AskedWrite {
            moment,
            place,
            lines,
        }) => {
            let stopped = Stopped::at(moment, budget, lang)?;
            let (spot, mut next) = (stopped.spot(&place)?, None);
            budget.watch_while(&mut stopped.run.clone(), |state| {
                next = write_to(spot, state);
                next.is_none()
            })?;
            let present = stopped.run.state().data().map(|data| data.at(spot));
            let write = next.ok_or(Mistake::NoSuchWrite)?;
            Question::next_write(&place, &write, present, stopped.figure(&lines), lang)
        }
        ProgramAsk::Writer(AskedWrite {
            moment,
            place,
            lines,
        }) => {
            let mut from_the_start = budget.open(moment.program.clone())?;
            let stopped = Stopped::at(moment, budget, lang)?;
            let (spot, mut last) = (stopped.spot(&place)?, None);
            budget.watch_while(&mut from_the_start, |state| {
                last = write_to(spot, state).or(last.take());
                state.step() < stopped.run.state().step()
            })?;
            let write = last.ok_or(Mistake::NoSuchWrite)?;
            Some(Question::writer(
                &place,
                &write,
                stopped.figure(&lines),
                lang,
            ))
        }
        ProgramAsk::Calls { program, function } => {
            let (mut run, mut calls) = (budget.open(program)?, 0);
            let enters = format!("call={function}").parse::<Condition>();
            let enters = enters.map_err(Mistake::BadCondition)?;
            check(&enters, &run)?;
            budget.watch(&mut run, |state| calls += usize::from(enters.holds(state)))?;
            Some(Question::calls(&function, calls, lang))
        }
    }
    .ok_or(Mistake::NoSuchWrite)
}

fn write_to(spot: Spot, state: &State) -> Option<Write> {
    let statement = state.statement().filter(|step| step.has_stored(spot))?;
    Some(Write {
        statement: statement.clone(),
        value: state.data()?.at(spot),
    })
}

/// A program at the step that a directive names.
struct Stopped {
    run: ProgramRun,
    view: View,
    shown: Vec<String>,
}

impl Stopped {
    fn at(moment: Moment, budget: &mut Budget, lang: Lang) -> Result<Self, Mistake> {
        let Moment { program, at, shown } = moment;
        let mut run = budget.open(program)?;
        let view = view(&run, &shown, lang)?;
        budget.go(&mut run, &at)?;
        Ok(Self { run, view, shown })
    }

    fn data(&self) -> Vec<Block> {
        data_figure(&self.view.frame(self.run.state()), &self.shown)
    }

    /// The step, its data, and the lines of its function.
    fn figure(&self, lines: &RangeInclusive<usize>) -> Vec<Block> {
        let state = self.run.state();
        let mut code = self.view.frame(state).code;
        code.retain(|line| line.number.is_some_and(|number| lines.contains(&number)));
        let step = Block::Paragraph(self.view.told(state));
        vec![
            step,
            Block::Beside(vec![self.data(), vec![Block::Code(code)]]),
        ]
    }

    /// Each call has its own local variables, so "the next write" of one would name no one place.
    fn spot(&self, place: &str) -> Result<Spot, Mistake> {
        let state = self.run.state();
        let (Some(text), Some(data), Some(step)) =
            (self.view.program(), state.data(), state.statement())
        else {
            return Err(Mistake::NoSuchWrite);
        };
        let place = known_place(place, text).map_err(Mistake::BadCondition)?;
        match spot_named(&place, data, step.depth) {
            None | Some(Spot::Variable { depth: 1.., .. }) => Err(Mistake::NoSuchWrite),
            Some(spot) => Ok(spot),
        }
    }
}
