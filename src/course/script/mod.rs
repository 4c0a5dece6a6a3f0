//! What a lesson's `::directives` and `=values` ask for, as typed values. Nothing is searched or drawn here.

mod arguments;
mod directive;
mod folder;
mod messages;
mod mistake;
mod program;
mod search;
mod section;
mod value;

pub(crate) use directive::{Ask, CellFigure, CheckFigure, Directive, Figure, Stretch, Topic};
pub(crate) use folder::Folder;
pub(crate) use mistake::{Allowed, Mistake};
pub(crate) use program::{AskedWrite, Excerpt, Moment, Program, ProgramAsk, Steps};
pub(crate) use search::CellsWhere;
pub(crate) use section::{Medium, Section};
pub(crate) use value::{Total, Value};
