//! What each `::directive` and each `=value` of a lesson stands for.

use std::sync::Arc;

use super::arguments::{Arguments, words};
use super::searches::STEPS_FOR_ALL;
use super::source::Mistake;
use super::{Folder, Part, Question};
use crate::c;
use crate::render::listing::Listing;
use crate::render::{Block, Line, Shade, explain, figures};
use crate::solver::{OneCell, Probe, Solver};
use crate::sudoku::{Puzzle, Size, Unit};
use crate::text::{self, Lang, Say, grouped};
use crate::timeline::Condition;
use crate::trace::{Event, Scope, Setup};

const DIRECTIVES: [&str; 22] = [
    "block-map",
    "close-up",
    "number-table",
    "shaded",
    "earlier",
    "position",
    "block-numbers",
    "last-j",
    "pointer",
    "pairs",
    "looked-at",
    "explain",
    "code",
    "cell-map",
    "claim",
    "board",
    "heat-map",
    "frame",
    "run",
    "ask",
    "starter",
    "legend",
];
const QUESTIONS: [&str; 9] = ["position", "block", "last-j", "pointer", "fate", "break", "next", "flag", "next-try"];
const VALUES: [&str; 10] = [
    "tries",
    "comparisons",
    "placements",
    "backtracks",
    "steps",
    "solutions",
    "filled",
    "count",
    "cells",
    "cell-count",
];

pub(super) struct Figures<'a> {
    pub folder: &'a dyn Folder,
    pub lang: Lang,
    /// How much more this lesson may search.
    pub steps_left: u64,
}

impl<'a> Figures<'a> {
    pub fn new(folder: &'a dyn Folder, lang: Lang) -> Self {
        Self { folder, lang, steps_left: STEPS_FOR_ALL }
    }

    /// One line: a directive, or several figures side by side with `|` between them.
    pub fn directive(&mut self, line: &str) -> Result<Part, Mistake> {
        let words = words(line);
        let mut parts =
            words.split(|word| word == "|").take(4).map(|words| self.part(words)).collect::<Result<Vec<_>, _>>()?;
        if parts.len() == 1 {
            return Ok(parts.remove(0));
        }
        let column = |part| match part {
            Part::Text(blocks) if words.iter().filter(|word| *word == "|").count() < 3 => Ok(blocks),
            _ => Err(Mistake::NotBeside),
        };
        Ok(Part::Text(vec![Block::Beside(parts.into_iter().map(column).collect::<Result<_, _>>()?)]))
    }

    fn part(&mut self, words: &[String]) -> Result<Part, Mistake> {
        let line = words.first().map_or("", |word| word.trim_start_matches(':'));
        let words = words.get(1..).unwrap_or_default();
        if !DIRECTIVES.contains(&line) {
            return Err(self.unknown(line, &DIRECTIVES));
        }
        let (kind, words) = match words.split_first().filter(|_| line == "ask") {
            Some((kind, words)) => (kind.as_str(), words),
            None => ("", words),
        };
        let mut args = Arguments::new(words, self.lang)?;
        let part = match line {
            "ask" => Part::Question(Box::new(self.question(kind, &mut args)?)),
            "run" => Part::Run(Box::new(self.clip(&mut args)?)),
            name => {
                let title = args.text("title").map(|title| Block::Paragraph(Line::plain(title).strong()));
                Part::Text(title.into_iter().chain(self.figure(name, &mut args)?).collect())
            }
        };
        args.finish().map(|()| part)
    }

    fn unknown(&self, name: &str, known: &[&str]) -> Mistake {
        Mistake::Unknown { name: name.into(), known: self.lang.list(known) }
    }

    fn figure(&mut self, name: &str, args: &mut Arguments) -> Result<Vec<Block>, Mistake> {
        let lang = self.lang;
        Ok(match name {
            "frame" => vec![self.frame(args)?],
            "board" => vec![self.board(args)?],
            "heat-map" => self.heat_map(args)?,
            "code" => vec![self.code(args)?],
            "starter" => vec![Block::Code(figures::starter())],
            "legend" => vec![Block::Paragraph(figures::legend(&figures::CHECK_SHADES, lang))],
            "claim" => self.claim(args)?,
            "cell-map" => {
                let (size, cells) = self.cells_where(args)?;
                vec![Block::Table(figures::numbered(size, None, |g| cells.contains(&g).then_some(Shade::Comparing)))]
            }
            "pairs" | "looked-at" | "explain" => {
                let (search, check) = self.one_cell(args)?;
                match name {
                    "explain" => explain::explain(search.setup(), &check, lang).split_off(1),
                    "pairs" if search.setup().code.is_some() => {
                        vec![Block::WordTable(figures::code_steps(&check, lang))]
                    }
                    "pairs" => explain::pairs(search.setup(), &check, lang),
                    _ => vec![Block::Table(figures::looked_at(&check))],
                }
            }
            _ => table(name, args)?,
        })
    }

    fn empty_board(&self, args: &mut Arguments) -> Result<Solver, Mistake> {
        let setup = Setup::new(Puzzle::empty(args.size()?.unwrap_or(Size::NINE)));
        self.with_code(setup, args)
    }

    pub(super) fn with_code(&self, setup: Setup, args: &mut Arguments) -> Result<Solver, Mistake> {
        let Some(name) = args.text("code") else { return Ok(Solver::new(setup)) };
        if setup.scope() != Scope::Earlier {
            return Err(Mistake::Said(self.lang.code_needs_empty_board()));
        }
        let compiled = c::compile(&super::folder::read(self.folder, &name)?, None, setup.size()).map_err(|error| {
            Mistake::Said(format!(
                "{}: {}",
                text::AtLine { file: &name, line: error.line.max(1) }.say(self.lang),
                error.slip.say(self.lang)
            ))
        })?;
        Ok(Solver::with_code(setup, Arc::new(compiled.program), compiled.text))
    }

    fn one_cell(&mut self, args: &mut Arguments) -> Result<(Solver, OneCell), Mistake> {
        let search = self.empty_board(args)?;
        let check = probe(search.setup().size(), args)?.check(search.rules());
        self.spend(check.steps.len() as u64)?;
        Ok((search, check))
    }

    /// The checks of every cell of a board, each with no duplicate.
    fn every_cell(&mut self, args: &mut Arguments, mut look: impl FnMut(&OneCell)) -> Result<Size, Mistake> {
        let search = self.empty_board(args)?;
        let size = search.setup().size();
        for g in 0..size.cells() {
            let check = Probe::new(size, g, None).check(search.rules());
            self.spend(10 * check.steps.len() as u64)?;
            look(&check);
        }
        Ok(size)
    }

    /// The cells whose block check has a step that meets `where=`, or none that meets `without=`.
    fn cells_where(&mut self, args: &mut Arguments) -> Result<(Size, Vec<usize>), Mistake> {
        let (condition, wanted): (Condition, bool) = match args.parsed("without")? {
            Some(condition) => (condition, false),
            None => (args.parsed("where")?.ok_or(Mistake::Missing { name: "where" })?, true),
        };
        let mut cells = Vec::new();
        let size = self.every_cell(args, |check| {
            cells
                .extend((check.block_states().any(|state| condition.holds(&state)) == wanted).then_some(check.probe.g));
        })?;
        Ok((size, cells))
    }

    /// The lecture's claim, that only earlier cells of the same block are compared, tested on every cell.
    fn claim(&mut self, args: &mut Arguments) -> Result<Vec<Block>, Mistake> {
        let (mut counts, mut strays, mut missed) = (Vec::new(), 0, 0);
        let size = self.every_cell(args, |check| {
            let (Probe { size, g, .. }, compared) = (check.probe, check.compared());
            let is_earlier = |cell: usize| cell < g && size.share(Unit::Block, cell, g);
            let is_seen = |cell| {
                check.steps.iter().any(|step| matches!(step.event, Event::Compare { cell: seen, .. } if seen == cell))
            };
            strays += compared.iter().filter(|&&cell| !is_earlier(cell)).count();
            missed += (0..g).filter(|&cell| is_earlier(cell) && !is_seen(cell)).count();
            counts.push(compared.len() as u64);
        })?;
        let verdict =
            text::ClaimChecked { cells: size.cells(), comparisons: grouped(counts.iter().sum()), strays, missed }
                .say(self.lang);
        Ok(vec![Block::Table(figures::heat_map(size, &counts)), Block::sentence(&verdict)])
    }

    fn code(&self, args: &mut Arguments) -> Result<Block, Mistake> {
        let search = self.search(args)?;
        if let Some(code) = &search.setup().code {
            return Ok(Block::Code(
                figures::learner_code(code, None).into_iter().map(|line| line.unnumbered()).collect(),
            ));
        }
        let sections = [("block", "block"), ("lines", "try"), ("next", "next"), ("arrive", "arrive")];
        let section = args.choice("part", &sections)?.unwrap_or("block");
        let listing = Listing::new(search.setup());
        let marks = args.text("mark").unwrap_or_default();
        let spots: Vec<&str> = marks.split(',').filter(|spot| !spot.is_empty()).collect();
        let known = listing.spots(section);
        match spots.iter().find(|spot| !known.contains(spot)) {
            Some(spot) => {
                Err(Mistake::BadValue { name: "mark", value: (*spot).into(), allowed: self.lang.list(known) })
            }
            None => Ok(Block::Code(listing.section(section, &spots))),
        }
    }

    fn question(&mut self, kind: &str, args: &mut Arguments) -> Result<Question, Mistake> {
        let lang = self.lang;
        if !QUESTIONS.contains(&kind) {
            return Err(self.unknown(kind, &QUESTIONS));
        } else if kind == "next-try" {
            return self.next_try_question(args);
        }
        let size = args.size()?.unwrap_or(Size::NINE);
        let check = probe(size, args)?.check_as_lecture();
        let mut pair = || Ok((args.required_index("j", size.b())?, args.required_index("k", size.b())?));
        let question = match kind {
            "position" => Some(Question::position(&check, lang)),
            "block" => Question::block(&check, lang),
            "last-j" => Question::last_j(&check, lang),
            "pointer" => Some(Question::pointer(&check, pair()?, lang)),
            "fate" => Some(Question::fate(&check, pair()?, lang)),
            "break" => Question::own_cell_break(&check, pair()?, lang),
            "flag" => Question::flag(&check, lang),
            _ => Question::next_compared(&check, args.index("after", size.cells())?, lang),
        };
        question.ok_or(Mistake::NothingToAsk)
    }

    /// A count in the middle of a sentence.
    pub fn value(&mut self, text: &str) -> Result<String, Mistake> {
        let words = words(text);
        let name = words.first().map_or("", String::as_str);
        if !VALUES.contains(&name) {
            return Err(self.unknown(name, &VALUES));
        }
        let mut args = Arguments::new(&words[1..], self.lang)?;
        let text = match name {
            "count" => grouped(self.count_steps(&mut args)?),
            "cells" => self.cells_where(&mut args).map(|(_, cells)| self.lang.list(cells))?,
            "cell-count" => self.cells_where(&mut args)?.1.len().to_string(),
            _ => {
                let (answer, search) = self.solve(&mut args)?;
                grouped(match name {
                    "tries" => answer.counts.tries,
                    "comparisons" => answer.counts.comparisons,
                    "placements" => answer.counts.placements,
                    "backtracks" => answer.counts.backtracks,
                    "solutions" => answer.solutions.len() as u64,
                    "filled" => search.most_filled().0 as u64,
                    _ => answer.counts.steps,
                })
            }
        };
        args.finish().map(|()| text)
    }
}

fn probe(size: Size, args: &mut Arguments) -> Result<Probe, Mistake> {
    let g = args.required_index("cell", size.cells())?;
    match args.index("duplicate", size.cells())? {
        Some(cell) if cell == g => {
            Err(Mistake::BadValue { name: "duplicate", value: g.to_string(), allowed: format!("!= {g}") })
        }
        duplicate => Ok(Probe::new(size, g, duplicate)),
    }
}

/// The figures that need only a cell's position.
fn table(name: &str, args: &mut Arguments) -> Result<Vec<Block>, Mistake> {
    let size = args.size()?.unwrap_or(Size::NINE);
    let cell = args.index("cell", size.cells())?;
    let g = || cell.ok_or(Mistake::Missing { name: "cell" });
    Ok(vec![match name {
        "block-map" => Block::Table(figures::block_map(size, cell)),
        "number-table" => {
            let marked = args.index("mark", size.cells())?.map(|marked| (marked, Shade::Comparing));
            Block::Table(figures::number_table(size, cell, marked))
        }
        "close-up" => Block::Table(figures::close_up(size, g()?, |_| None)),
        "shaded" => Block::Table(figures::shaded_close_up(size, g()?)),
        "earlier" => return Ok(figures::earlier_cells(size, g()?).map(Block::Table).into_iter().collect()),
        "position" => Block::Paragraph(figures::position(size, g()?)),
        "block-numbers" => Block::Paragraph(figures::block_numbers(size, g()?)),
        "last-j" => Block::Paragraph(figures::last_j(size, g()?)),
        _ => Block::Paragraph(figures::pointer(
            size,
            g()?,
            args.required_index("j", size.b())?,
            args.required_index("k", size.b())?,
        )),
    }])
}
