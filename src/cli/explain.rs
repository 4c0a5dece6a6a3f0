//! `explain`

use super::{Console, Failure, Status, args};
use crate::cli::terminal;
use crate::course::lesson::{Lesson, Part};
use crate::course::screens::Pager;
use crate::judge::telling_check;
use crate::search::solver::{OneCell, Probe};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::timeline::BadCondition;
use crate::search::trace::Setup;
use crate::view::render::Block;
use crate::view::render::explain::explain;
use crate::view::text::{Lang, Say};

pub(super) fn run(args: &args::Explain, console: &mut Console) -> Result<Status, Failure> {
    let (setup, check) = checked(args, console)?;
    if !console.is_interactive() || !terminal::can_draw_a_screen() {
        return console
            .blocks(&explain(&setup, &check, console.lang))
            .map(|()| Status::Done);
    }
    let pages = |lang| Lesson {
        title: String::new(),
        lang,
        parts: vec![Part::Text(explain(&setup, &check, lang))],
    };
    Ok(console
        .drive(&mut Pager::new(Lang::ALL.map(pages), console.lang))?
        .into())
}

pub(super) fn blocks(args: &args::Explain, console: &Console) -> Result<Vec<Block>, Failure> {
    checked(args, console).map(|(setup, check)| explain(&setup, &check, console.lang))
}

fn checked(args: &args::Explain, console: &Console) -> Result<(Setup, OneCell), Failure> {
    let lang = console.lang;
    let size = args.size.unwrap_or(args.code.default_size());
    for cell in [args.cell].into_iter().chain(args.duplicate) {
        on_board(cell, size, lang)?;
    }
    if args.duplicate == Some(args.cell) {
        return Err(Failure::unusable(lang.duplicate_is_own_cell(args.cell)));
    }
    let search = args.code.search(Setup::new(Puzzle::empty(size)), console)?;
    let check = telling_check(search.rules(), Probe::new(size, args.cell, args.duplicate));
    Ok((Setup::clone(search.setup()), check))
}

pub(super) fn on_board(cell: usize, size: Size, lang: Lang) -> Result<(), Failure> {
    if cell < size.cells() {
        Ok(())
    } else {
        Err(Failure::unusable(
            BadCondition::OffBoard { cell, size }.say(lang),
        ))
    }
}
