//! Each `::directive`: its name, its arguments and its type.

use super::arguments::{self, Arguments, Form, words};
use super::folder::Folder;
use super::mistake::Mistake;
use super::program::{Excerpt, Moment, Program, ProgramAsk, Steps};
use super::search::CellsWhere;
use super::section::SECTIONS;
use crate::search::solver::{Probe, Solver};
use crate::search::sudoku::Size;
use crate::search::timeline::{Condition, Target};

/// More would not fit across a page.
const MOST_BESIDE: usize = 3;

pub(crate) enum Directive {
    Figure {
        title: Option<String>,
        figure: Box<Figure>,
    },
    /// Only figures.
    Beside(Vec<Directive>),
    Run(Stretch),
    Ask {
        ask: Ask,
        shows_code: bool,
    },
}

pub(crate) enum Figure {
    BlockMap {
        size: Size,
        cell: Option<usize>,
    },
    NumberTable {
        size: Size,
        cell: Option<usize>,
        mark: Option<usize>,
    },
    OfCell {
        kind: CellFigure,
        size: Size,
        g: usize,
    },
    Pointer {
        size: Size,
        g: usize,
        pair: (usize, usize),
    },
    OfCheck {
        kind: CheckFigure,
        solver: Solver,
        probe: Probe,
    },
    /// A section of our listing with some of its lines marked, or all of a learner's code.
    Code {
        solver: Solver,
        section: &'static str,
        marks: String,
    },
    Excerpt(Excerpt),
    Data(Moment),
    Output(Program),
    CellMap(CellsWhere),
    Claim(Solver),
    Board {
        solver: Solver,
        at: Option<Target>,
    },
    HeatMap(Solver),
    DepthPlot {
        solver: Solver,
        limit: Option<u64>,
    },
    /// Of the steps from `from`, to `to` or to the end.
    Tree {
        steps: Steps,
        from: Target,
        to: Option<Target>,
    },
    Frame {
        steps: Steps,
        at: Target,
        shown: Vec<String>,
    },
    Starter,
    Legend,
}

/// The figures that need only a cell's position.
#[derive(Clone, Copy)]
pub(crate) enum CellFigure {
    CloseUp,
    Shaded,
    Earlier,
    Position,
    BlockNumbers,
    LastJ,
}

/// The figures of one cell's check.
#[derive(Clone, Copy)]
pub(crate) enum CheckFigure {
    Pairs,
    LookedAt,
    Explain,
}

/// Steps to be stepped through. On paper, those that meet `listed` are listed.
pub(crate) struct Stretch {
    pub steps: Steps,
    pub from: Target,
    pub to: Option<Target>,
    pub listed: Condition,
    pub shown: Vec<String>,
}

pub(crate) enum Ask {
    About(Probe, Topic),
    NextTry { solver: Box<Solver>, at: Target },
    Program(Box<ProgramAsk>),
}

#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Position,
    Block,
    LastJ,
    Pointer((usize, usize)),
    Fate((usize, usize)),
    Break((usize, usize)),
    Next { after: Option<usize> },
    Flag,
}

const DIRECTIVES: &[Form<Directive>] = &[
    ("block-map", |args| {
        let size = args.size()?;
        titled(
            Figure::BlockMap {
                size,
                cell: args.index("cell", size.cells())?,
            },
            args,
        )
    }),
    ("close-up", |args| of_cell(CellFigure::CloseUp, args)),
    ("number-table", |args| {
        let size = args.size()?;
        let (cell, mark) = (
            args.index("cell", size.cells())?,
            args.index("mark", size.cells())?,
        );
        titled(Figure::NumberTable { size, cell, mark }, args)
    }),
    ("shaded", |args| of_cell(CellFigure::Shaded, args)),
    ("earlier", |args| of_cell(CellFigure::Earlier, args)),
    ("position", |args| of_cell(CellFigure::Position, args)),
    ("block-numbers", |args| {
        of_cell(CellFigure::BlockNumbers, args)
    }),
    ("last-j", |args| of_cell(CellFigure::LastJ, args)),
    ("pointer", |args| {
        let size = args.size()?;
        titled(
            Figure::Pointer {
                size,
                g: args.required_index("cell", size.cells())?,
                pair: args.pair(size)?,
            },
            args,
        )
    }),
    ("pairs", |args| of_check(CheckFigure::Pairs, args)),
    ("looked-at", |args| of_check(CheckFigure::LookedAt, args)),
    ("explain", |args| of_check(CheckFigure::Explain, args)),
    ("code", code),
    ("cell-map", |args| {
        titled(Figure::CellMap(args.cells_where()?), args)
    }),
    ("claim", |args| {
        titled(Figure::Claim(args.empty_board()?), args)
    }),
    ("board", |args| {
        titled(
            Figure::Board {
                solver: args.search()?,
                at: args.parsed("at")?,
            },
            args,
        )
    }),
    ("depth-plot", |args| {
        titled(
            Figure::DepthPlot {
                solver: args.search()?,
                limit: args.number("limit", 1..=u64::MAX)?,
            },
            args,
        )
    }),
    ("heat-map", |args| {
        titled(Figure::HeatMap(args.search()?), args)
    }),
    ("tree", |args| {
        let figure = Figure::Tree {
            steps: args.steps()?,
            from: args.parsed("from")?.unwrap_or(Target::Step(1)),
            to: args.parsed("to")?,
        };
        titled(figure, args)
    }),
    ("frame", |args| {
        titled(
            Figure::Frame {
                steps: args.steps()?,
                at: args.required("at")?,
                shown: args.shown(),
            },
            args,
        )
    }),
    ("run", |args| {
        Ok(Directive::Run(Stretch {
            steps: args.steps()?,
            from: args.parsed("from")?.unwrap_or(Target::Step(1)),
            to: args.parsed("to")?,
            listed: args.parsed("list")?.unwrap_or_default(),
            shown: args.shown(),
        }))
    }),
    ("data", |args| titled(Figure::Data(args.moment()?), args)),
    ("output", |args| {
        titled(Figure::Output(args.required_program()?), args)
    }),
    ("starter", |args| titled(Figure::Starter, args)),
    ("legend", |args| titled(Figure::Legend, args)),
];

/// What may follow `::ask`.
const QUESTIONS: &[Form<Ask>] = &[
    ("position", |args| about(args, |_, _| Ok(Topic::Position))),
    ("block", |args| about(args, |_, _| Ok(Topic::Block))),
    ("last-j", |args| about(args, |_, _| Ok(Topic::LastJ))),
    ("pointer", |args| {
        about(args, |args, size| args.pair(size).map(Topic::Pointer))
    }),
    ("fate", |args| {
        about(args, |args, size| args.pair(size).map(Topic::Fate))
    }),
    ("break", |args| {
        about(args, |args, size| args.pair(size).map(Topic::Break))
    }),
    ("next", |args| {
        about(args, |args, size| {
            Ok(Topic::Next {
                after: args.index("after", size.cells())?,
            })
        })
    }),
    ("flag", |args| about(args, |_, _| Ok(Topic::Flag))),
    ("next-try", |args| {
        Ok(Ask::NextTry {
            solver: Box::new(args.search()?),
            at: args.required("at")?,
        })
    }),
    ("next-write", |args| {
        Ok(Ask::Program(
            ProgramAsk::NextWrite(args.asked_write()?).into(),
        ))
    }),
    ("writer", |args| {
        Ok(Ask::Program(ProgramAsk::Writer(args.asked_write()?).into()))
    }),
    ("calls", |args| {
        let (program, function) = (args.required_program()?, args.of()?);
        Ok(Ask::Program(ProgramAsk::Calls { program, function }.into()))
    }),
];

impl Directive {
    /// One line: a directive, or several figures with `|` between them.
    pub fn parse(line: &str, folder: &dyn Folder) -> Result<Self, Mistake> {
        let words = words(line);
        let each = words.split(|word| word == "|").take(MOST_BESIDE + 1);
        let mut all = each
            .map(|words| Self::one(words.to_vec(), folder))
            .collect::<Result<Vec<_>, _>>()?;
        match all.len() {
            1 => Ok(all.remove(0)),
            ..=MOST_BESIDE if all.iter().all(|one| matches!(one, Self::Figure { .. })) => {
                Ok(Self::Beside(all))
            }
            _ => Err(Mistake::NotBeside),
        }
    }

    fn one(mut words: Vec<String>, folder: &dyn Folder) -> Result<Self, Mistake> {
        if let Some(name) = words.first_mut() {
            *name = name.trim_start_matches(':').into();
        }
        if words.first().is_some_and(|name| name == "ask") {
            let shows_code = words.extract_if(.., |word| word == "show=code").count() > 0;
            return arguments::read(QUESTIONS, &words[1..], folder)
                .map(|ask| Self::Ask { ask, shows_code });
        }
        let mut directive = arguments::read(DIRECTIVES, &words, folder);
        if let Err(Mistake::Unknown { known, .. }) = &mut directive {
            known.push("ask");
            known.extend(SECTIONS.iter().map(|section| section.0));
        }
        directive
    }
}

fn titled(figure: Figure, args: &mut Arguments) -> Result<Directive, Mistake> {
    Ok(Directive::Figure {
        title: args.text("title"),
        figure: Box::new(figure),
    })
}

fn of_cell(kind: CellFigure, args: &mut Arguments) -> Result<Directive, Mistake> {
    let size = args.size()?;
    titled(
        Figure::OfCell {
            kind,
            size,
            g: args.required_index("cell", size.cells())?,
        },
        args,
    )
}

fn of_check(kind: CheckFigure, args: &mut Arguments) -> Result<Directive, Mistake> {
    let solver = args.empty_board()?;
    titled(
        Figure::OfCheck {
            kind,
            probe: args.probe(solver.setup().size())?,
            solver,
        },
        args,
    )
}

fn code(args: &mut Arguments) -> Result<Directive, Mistake> {
    if let Some(excerpt) = args.excerpt()? {
        return titled(Figure::Excerpt(excerpt), args);
    }
    let solver = args.search()?;
    let (mut section, mut marks) = ("block", String::new());
    if solver.setup().code.is_none() {
        let sections = [
            ("block", "block"),
            ("lines", "try"),
            ("next", "next"),
            ("arrive", "arrive"),
        ];
        section = args.choice("part", &sections)?.unwrap_or(section);
        marks = args.text("mark").unwrap_or_default();
    }
    titled(
        Figure::Code {
            solver,
            section,
            marks,
        },
        args,
    )
}

fn about(
    args: &mut Arguments,
    topic: fn(&mut Arguments, Size) -> Result<Topic, Mistake>,
) -> Result<Ask, Mistake> {
    let size = args.size()?;
    Ok(Ask::About(args.probe(size)?, topic(args, size)?))
}
