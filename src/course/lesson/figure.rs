//! Drawing the figure that a directive asks for.

use std::sync::Arc;

use super::budget::Budget;
use super::programs;
use crate::course::script::{Allowed, CellFigure, CheckFigure, Figure, Mistake, Steps};
use crate::search::solver::{OneCell, Probe, Run, Solver};
use crate::search::sudoku::{Puzzle, Size, Unit};
use crate::search::timeline::{Logged, Source, Target};
use crate::search::trace::{Event, Setup};
use crate::view::render::listing::Listing;
use crate::view::render::tree::Tree;
use crate::view::render::{Block, Plot, Shade, explain, figures};
use crate::view::text::{self, Lang, grouped};

pub(super) fn draw(figure: Figure, budget: &mut Budget, lang: Lang) -> Result<Vec<Block>, Mistake> {
    Ok(vec![match figure {
        Figure::BlockMap { size, cell } => Block::Table(figures::block_map(size, cell)),
        Figure::NumberTable { size, cell, mark } => Block::Table(figures::number_table(
            size,
            cell,
            mark.map(|mark| (mark, Shade::Comparing)),
        )),
        Figure::OfCell {
            kind: CellFigure::Shaded,
            size,
            g,
        } => {
            let legend = Block::Paragraph(figures::legend(&figures::ORDER_SHADES, lang));
            return Ok(of_cell(CellFigure::Shaded, size, g)
                .into_iter()
                .chain([legend])
                .collect());
        }
        Figure::OfCell { kind, size, g } => {
            return Ok(of_cell(kind, size, g).into_iter().collect());
        }
        Figure::Pointer {
            size,
            g,
            pair: (j, k),
        } => Block::Paragraph(figures::pointer(size, g, j, k)),
        Figure::OfCheck {
            kind,
            solver,
            probe,
        } => {
            return Ok(of_check(
                kind,
                solver.setup(),
                &budget.one_cell(&solver, probe)?,
                lang,
            ));
        }
        Figure::Code {
            solver,
            section,
            marks,
        } => code(solver.setup(), section, &marks)?,
        Figure::Excerpt(lines) => programs::excerpt(&lines),
        Figure::Data(moment) => return programs::data(moment, budget, lang),
        Figure::Output(program) => programs::output(program, budget)?,
        Figure::CellMap(wanted) => {
            let (size, cells) = (wanted.solver.setup().size(), budget.cells(&wanted)?);
            Block::Table(figures::numbered(size, None, |g| {
                cells.contains(&g).then_some(Shade::Comparing)
            }))
        }
        Figure::Claim(solver) => return claim(&solver, budget, lang),
        Figure::Board { solver, at } => {
            let Puzzle { givens, symbols } = solver.setup().puzzle.clone();
            let run = at.map(|at| budget.run_at(solver, &at)).transpose()?;
            Block::Table(figures::values(
                run.as_ref().map_or(&givens, |run| &run.state().board),
                Some(&givens),
                symbols,
            ))
        }
        Figure::HeatMap(solver) => heat_map(solver, budget)?,
        Figure::DepthPlot { solver, limit } => {
            let setup = solver.setup().clone();
            Block::Plot(Plot::new(
                &setup.puzzle.givens,
                &budget.profile(solver, limit)?,
                lang,
            ))
        }
        Figure::Tree { steps, from, to } => tree(steps, &from, to.as_ref(), budget, lang)?,
        Figure::Frame { steps, at, shown } => {
            let mut run = budget.start(steps)?;
            let view = programs::view(&run, &shown, lang)?;
            budget.go(&mut run, &at)?;
            Block::Frame(Box::new(view.frame(run.state())))
        }
        Figure::Starter => Block::Code(figures::starter(lang)),
        Figure::Legend => Block::Paragraph(figures::legend(&figures::CHECK_SHADES, lang)),
    }])
}

fn of_cell(kind: CellFigure, size: Size, g: usize) -> Option<Block> {
    Some(match kind {
        CellFigure::CloseUp => Block::Table(figures::close_up(size, g, |_| None)),
        CellFigure::Shaded => Block::Table(figures::shaded_close_up(size, g)),
        CellFigure::Earlier => Block::Table(figures::earlier_cells(size, g)?),
        CellFigure::Position => Block::Paragraph(figures::position(size, g)),
        CellFigure::BlockNumbers => Block::Paragraph(figures::block_numbers(size, g)),
        CellFigure::LastJ => Block::Paragraph(figures::last_j(size, g)),
    })
}

fn of_check(kind: CheckFigure, setup: &Setup, check: &OneCell, lang: Lang) -> Vec<Block> {
    match kind {
        CheckFigure::Explain => explain::explain(setup, check, lang).split_off(1),
        CheckFigure::Pairs if setup.code.is_some() => {
            vec![Block::WordTable(figures::code_steps(check, lang))]
        }
        CheckFigure::Pairs => explain::pairs(setup, check, lang),
        CheckFigure::LookedAt => {
            vec![
                Block::Table(figures::looked_at(check)),
                Block::Paragraph(figures::looked_at_legend(check, lang)),
            ]
        }
    }
}

fn code(setup: &Setup, section: &str, marks: &str) -> Result<Block, Mistake> {
    if let Some(code) = &setup.code {
        return Ok(Block::Code(
            figures::learner_code(code, None)
                .into_iter()
                .map(|line| line.unnumbered())
                .collect(),
        ));
    }
    let listing = Listing::new(setup);
    let spots: Vec<&str> = marks.split(',').filter(|spot| !spot.is_empty()).collect();
    let known = listing.spots(section);
    match spots.iter().find(|spot| !known.contains(spot)) {
        Some(spot) => Err(Mistake::BadValue {
            name: "mark",
            value: (*spot).into(),
            allowed: Allowed::OneOf(known),
        }),
        None => Ok(Block::Code(listing.section(section, &spots))),
    }
}

fn tree(
    steps: Steps,
    from: &Target,
    to: Option<&Target>,
    budget: &mut Budget,
    lang: Lang,
) -> Result<Block, Mistake> {
    let mut run = budget.start(steps)?;
    budget.go(&mut run, from)?;
    let mut run = Logged::new(run);
    match to {
        Some(to) => budget.go(&mut run, to)?,
        None => budget.go_to_the_end(&mut run)?,
    }
    let tree = Tree::new(Arc::new(run.tree()), run.subject(), lang);
    Ok(Block::Tree(Box::new(tree)))
}

/// The lecture's claim, that only earlier cells of the same block are compared, tested on every cell.
fn claim(solver: &Solver, budget: &mut Budget, lang: Lang) -> Result<Vec<Block>, Mistake> {
    let size = solver.setup().size();
    let (mut counts, mut strays, mut missed) = (Vec::new(), 0, 0);
    budget.every_cell(solver, |check| {
        let (Probe { g, .. }, compared) = (check.probe, check.compared());
        let is_earlier = |cell: usize| cell < g && size.share(Unit::Block, cell, g);
        let is_seen = |cell| {
            check
                .steps
                .iter()
                .any(|step| matches!(step.event, Event::Compare { cell: seen, .. } if seen == cell))
        };
        strays += compared.iter().filter(|&&cell| !is_earlier(cell)).count();
        missed += (0..g)
            .filter(|&cell| is_earlier(cell) && !is_seen(cell))
            .count();
        counts.push(compared.len() as u64);
    })?;
    let verdict = text::ClaimChecked {
        cells: size.cells(),
        comparisons: grouped(counts.iter().sum()),
        strays,
        missed,
    };
    Ok(vec![
        Block::Table(figures::heat_map(size, &counts)),
        Block::sentence(&verdict.say(lang)),
    ])
}

fn heat_map(solver: Solver, budget: &mut Budget) -> Result<Block, Mistake> {
    let size = solver.setup().size();
    let mut tries = vec![0; size.cells()];
    budget.watch(&mut Run::new(solver, u64::MAX), |state| {
        if let Some(Event::Try { g, .. }) = state.event() {
            tries[*g] += 1;
        }
    })?;
    Ok(Block::Table(figures::heat_map(size, &tries)))
}
