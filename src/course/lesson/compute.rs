//! From a typed directive or value to what stands in the lesson.

use super::budget::{Budget, check};
use super::document::{Clip, Part};
use super::question::Question;
use super::{contents, figure, programs};
use crate::course::script::{Allowed, Ask, Directive, Mistake, Stretch, Topic, Total, Value};
use crate::search::timeline::{Source, Target};
use crate::view::render::{Block, Line, Link, Span};
use crate::view::text::{Lang, grouped};

/// A run in a lesson is meant to be stepped through, and is written whole into a web page.
const LONGEST_CLIP: u64 = 5_000;
const LONGEST_DIGEST: usize = 60;

pub(super) fn part(directive: Directive, budget: &mut Budget, lang: Lang) -> Result<Part, Mistake> {
    Ok(match directive {
        Directive::Figure { title, figure } => {
            let mut blocks = figure::draw(*figure, budget, lang)?;
            if let Some(title) = title {
                blocks.insert(0, Block::Paragraph(Line::plain(title).strong()));
            }
            Part::Text(blocks)
        }
        Directive::Beside(figures) => {
            let mut columns = Vec::new();
            for figure in figures {
                let Part::Text(blocks) = part(figure, budget, lang)? else {
                    return Err(Mistake::NotBeside);
                };
                columns.push(blocks);
            }
            Part::Text(vec![Block::Beside(columns)])
        }
        Directive::Run(stretch) => Part::Run(Box::new(clip(stretch, budget, lang)?)),
        Directive::Ask { ask, shows_code } => {
            let question = question(ask, budget, lang)?;
            Part::Question(Box::new(if shows_code {
                question
            } else {
                question.with_least_code()
            }))
        }
    })
}

pub(super) fn value(value: Value, budget: &mut Budget, lang: Lang) -> Result<Line, Mistake> {
    Ok(Line::plain(match value {
        Value::Lesson(name) => return reference(name, lang),
        Value::Total {
            total,
            mut solver,
            limit,
        } => {
            let answer = budget.solve(&mut solver, limit)?;
            grouped(match total {
                Total::Tries => answer.counts.tries,
                Total::Comparisons => answer.counts.comparisons,
                Total::Placements => answer.counts.placements,
                Total::Backtracks => answer.counts.backtracks,
                Total::Steps => answer.counts.steps,
                Total::Solutions => answer.solutions,
                Total::Filled => solver.most_filled().0 as u64,
            })
        }
        Value::ProgramSteps(program) => {
            let mut run = budget.open(program)?;
            budget.go_to_the_end(&mut run)?;
            grouped(run.state().step())
        }
        Value::Count { steps, wanted } => {
            let (mut run, mut count) = (budget.start(steps)?, 0);
            check(&wanted, &run)?;
            budget.watch(&mut run, |state| count += u64::from(wanted.holds(state)))?;
            grouped(count)
        }
        Value::Cells(wanted) => lang.list(budget.cells(&wanted)?),
        Value::CellCount(wanted) => budget.cells(&wanted)?.len().to_string(),
    }))
}

/// The title of a built-in lesson, which leads to it.
fn reference(name: String, lang: Lang) -> Result<Line, Mistake> {
    let entries = contents::entries(lang);
    let Some(entry) = entries.iter().find(|entry| entry.name == name) else {
        let allowed = Allowed::OneOf(entries.iter().map(|entry| entry.name).collect());
        return Err(Mistake::BadValue {
            name: "name",
            value: name,
            allowed,
        });
    };
    Ok(Span::plain(lang.quoted_title(entry.title))
        .leading_to(Link::Lesson(entry.name))
        .into())
}

fn question(ask: Ask, budget: &mut Budget, lang: Lang) -> Result<Question, Mistake> {
    let question = match ask {
        Ask::Program(ask) => return programs::question(*ask, budget, lang),
        Ask::NextTry { solver, at } => Question::next_try(budget.run_at(*solver, &at)?, lang),
        Ask::About(probe, topic) => {
            let check = probe.check_as_lecture();
            match topic {
                Topic::Position => Some(Question::position(&check, lang)),
                Topic::Block => Question::block(&check, lang),
                Topic::LastJ => Question::last_j(&check, lang),
                Topic::Pointer(pair) => Some(Question::pointer(&check, pair, lang)),
                Topic::Fate(pair) => Some(Question::fate(&check, pair, lang)),
                Topic::Break(pair) => Question::own_cell_break(&check, pair, lang),
                Topic::Next { after } => Question::next_compared(&check, after, lang),
                Topic::Flag => Question::flag(&check, lang),
            }
        }
    };
    question.ok_or(Mistake::NothingToAsk)
}

fn clip(stretch: Stretch, budget: &mut Budget, lang: Lang) -> Result<Clip, Mistake> {
    let Stretch {
        steps,
        from,
        to,
        listed,
        shown,
    } = stretch;
    let mut run = budget.start(steps)?;
    check(&listed, &run)?;
    if let Some(Target::First(condition)) = &to {
        check(condition, &run)?;
    }
    budget.go(&mut run, &from)?;
    let view = programs::view(&run, &shown, lang)?;
    let first = run.state().step();
    let mut ahead = run.clone();
    let mut digest = Vec::new();
    let mut unlisted = 0;
    let mut has_arrived = to == Some(Target::Step(first));
    while !has_arrived && matches!(ahead.advance(), Ok(true)) {
        let state = ahead.state();
        let number = state.step() - first + 1;
        if number > LONGEST_CLIP {
            return Err(Mistake::TooManySteps {
                limit: LONGEST_CLIP,
            });
        }
        if listed.holds(state) {
            if digest.len() < LONGEST_DIGEST {
                let text = view.told(state);
                digest.push(Block::Item {
                    depth: 0,
                    marker: grouped(number),
                    text,
                });
            } else {
                unlisted += 1;
            }
        }
        has_arrived = to.as_ref().is_some_and(|to| to.is_met_by(state));
    }
    if to.is_some() && !has_arrived {
        return Err(Mistake::NoSuchStep);
    }
    if unlisted > 0 {
        digest.push(Block::Paragraph(Line::plain(
            lang.more_steps(grouped(unlisted)),
        )));
    }
    Ok(Clip {
        run,
        last: ahead.state().step(),
        digest,
        lens: view.lens,
    })
}
