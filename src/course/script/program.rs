//! The arguments that choose a whole program.

use std::ops::RangeInclusive;

use super::arguments::Arguments;
use super::folder;
use super::mistake::{Allowed, Mistake};
use crate::c::compiler::Dialect;
use crate::search::solver::Solver;
use crate::search::sudoku::Size;
use crate::search::timeline::Target;

/// All that its steps depend on.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Program {
    pub name: String,
    pub source: String,
    pub input: String,
    pub seed: Option<u32>,
    pub size: Option<Size>,
    pub compiler: Dialect,
}

/// Whose steps a directive is about.
pub(crate) enum Steps {
    Search(Box<Solver>),
    Program(Program),
}

/// One step of a program, and the names to have in view.
pub(crate) struct Moment {
    pub program: Program,
    pub at: Target,
    pub shown: Vec<String>,
}

pub(crate) enum ProgramAsk {
    NextWrite(AskedWrite),
    Writer(AskedWrite),
    Calls { program: Program, function: String },
}

pub(crate) struct AskedWrite {
    pub moment: Moment,
    pub place: String,
    /// Those of the running function's lines that are shown.
    pub lines: RangeInclusive<usize>,
}

/// Some lines of a program, counted from 1.
pub(crate) struct Excerpt {
    pub source: String,
    pub lines: RangeInclusive<usize>,
    pub marked: Vec<usize>,
}

impl Arguments<'_> {
    pub(super) fn steps(&mut self) -> Result<Steps, Mistake> {
        Ok(match self.program()? {
            Some(program) => Steps::Program(program),
            None => Steps::Search(Box::new(self.search()?)),
        })
    }

    pub(super) fn program(&mut self) -> Result<Option<Program>, Mistake> {
        let Some(name) = self.text("program") else {
            return Ok(None);
        };
        let input = match self.text("input") {
            Some(file) => folder::read(self.folder, &file)?,
            None => String::new(),
        };
        Ok(Some(Program {
            source: folder::read(self.folder, &name)?,
            name,
            input,
            seed: self.seed()?,
            size: self.given_size()?,
            compiler: self
                .choice("compiler", &Dialect::NAMED)?
                .unwrap_or_default(),
        }))
    }

    pub(super) fn required_program(&mut self) -> Result<Program, Mistake> {
        self.program()?.ok_or(Mistake::Missing { name: "program" })
    }

    pub(super) fn shown(&mut self) -> Vec<String> {
        let names = self.text("show");
        let names = names.iter().flat_map(|names| names.split(','));
        names.map(String::from).collect()
    }

    pub(super) fn moment(&mut self) -> Result<Moment, Mistake> {
        Ok(Moment {
            program: self.required_program()?,
            at: self.required("at")?,
            shown: self.shown(),
        })
    }

    /// What a question is about.
    pub(super) fn of(&mut self) -> Result<String, Mistake> {
        self.text("of").ok_or(Mistake::Missing { name: "of" })
    }

    fn lines_of(&mut self, source: &str) -> Result<RangeInclusive<usize>, Mistake> {
        let all = 1..=source.lines().count();
        let Some(text) = self.text("lines") else {
            return Ok(all);
        };
        let (first, last) = text.split_once('-').unwrap_or((&text, &text));
        let first = line("lines", first, &all)?;
        Ok(first..=line("lines", last, &(first..=*all.end()))?)
    }

    pub(super) fn asked_write(&mut self) -> Result<AskedWrite, Mistake> {
        let moment = self.moment()?;
        Ok(AskedWrite {
            place: self.of()?,
            lines: self.lines_of(&moment.program.source)?,
            moment,
        })
    }

    pub(super) fn excerpt(&mut self) -> Result<Option<Excerpt>, Mistake> {
        let Some(name) = self.text("program") else {
            return Ok(None);
        };
        let source = folder::read(self.folder, &name)?;
        let lines = self.lines_of(&source)?;
        let mut marked = Vec::new();
        for number in self.text("mark").iter().flat_map(|text| text.split(',')) {
            marked.push(line("mark", number, &lines)?);
        }
        Ok(Some(Excerpt {
            source,
            lines,
            marked,
        }))
    }
}

fn line(name: &'static str, text: &str, allowed: &RangeInclusive<usize>) -> Result<usize, Mistake> {
    let allowed = *allowed.start() as u64..=*allowed.end() as u64;
    match Target::number(text) {
        Some(number) if allowed.contains(&number) => Ok(number as usize),
        _ => Err(Mistake::BadValue {
            name,
            value: text.into(),
            allowed: Allowed::Between(allowed),
        }),
    }
}
