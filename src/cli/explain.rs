//! `explain`

use super::{Console, Failure, Status, args};
use crate::render::Block;
use crate::render::explain::explain;
use crate::solver::{Probe, Rules};
use crate::sudoku::{Puzzle, Size};
use crate::text::{Lang, Say};
use crate::timeline::BadCondition;
use crate::trace::{Scope, Setup};

pub(super) fn run(args: &args::Explain, console: &mut Console) -> Result<Status, Failure> {
    let blocks = blocks(args, console)?;
    console.blocks(&blocks)?;
    Ok(Status::Done)
}

pub(super) fn blocks(args: &args::Explain, console: &Console) -> Result<Vec<Block>, Failure> {
    let lang = console.lang;
    let size = args.size.unwrap_or(Size::NINE);
    for cell in [args.cell].into_iter().chain(args.duplicate) {
        on_board(cell, size, lang)?;
    }
    if args.duplicate == Some(args.cell) {
        return Err(Failure::unusable(lang.duplicate_is_own_cell(args.cell)));
    }
    let check = Probe::new(size, args.cell, args.duplicate).check(&Rules::Lecture(Scope::Earlier));
    Ok(explain(&Setup::new(Puzzle::empty(size)), &check, lang))
}

pub(super) fn on_board(cell: usize, size: Size, lang: Lang) -> Result<(), Failure> {
    if cell < size.cells() { Ok(()) } else { Err(Failure::unusable(BadCondition::OffBoard { cell, size }.say(lang))) }
}
