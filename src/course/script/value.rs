//! Each `=value`: a count or a title in the middle of a sentence.

use super::arguments::{self, Arguments, Form, words};
use super::folder::Folder;
use super::mistake::Mistake;
use super::program::{Program, Steps};
use super::search::CellsWhere;
use crate::search::solver::Solver;
use crate::search::timeline::Condition;

pub(crate) enum Value {
    /// Of a search to its end, or to step `limit`.
    Total {
        total: Total,
        solver: Solver,
        limit: Option<u64>,
    },
    ProgramSteps(Program),
    Count {
        steps: Steps,
        wanted: Condition,
    },
    Cells(CellsWhere),
    CellCount(CellsWhere),
    /// The title of the built-in lesson of this name.
    Lesson(String),
}

#[derive(Clone, Copy)]
pub(crate) enum Total {
    Tries,
    Comparisons,
    Placements,
    Backtracks,
    Steps,
    Solutions,
    Filled,
}

const VALUES: &[Form<Value>] = &[
    ("tries", |args| total(Total::Tries, args)),
    ("comparisons", |args| total(Total::Comparisons, args)),
    ("placements", |args| total(Total::Placements, args)),
    ("backtracks", |args| total(Total::Backtracks, args)),
    ("steps", |args| match args.program()? {
        Some(program) => Ok(Value::ProgramSteps(program)),
        None => total(Total::Steps, args),
    }),
    ("solutions", |args| total(Total::Solutions, args)),
    ("filled", |args| total(Total::Filled, args)),
    ("count", |args| {
        Ok(Value::Count {
            wanted: args.required("where")?,
            steps: args.steps()?,
        })
    }),
    ("cells", |args| args.cells_where().map(Value::Cells)),
    ("cell-count", |args| {
        args.cells_where().map(Value::CellCount)
    }),
    ("lesson", |args| {
        args.text("name")
            .map(Value::Lesson)
            .ok_or(Mistake::Missing { name: "name" })
    }),
];

impl Value {
    pub fn parse(text: &str, folder: &dyn Folder) -> Result<Self, Mistake> {
        arguments::read(VALUES, &words(text), folder)
    }
}

fn total(total: Total, args: &mut Arguments) -> Result<Value, Mistake> {
    Ok(Value::Total {
        total,
        solver: args.search()?,
        limit: args.number("limit", 1..=u64::MAX)?,
    })
}
