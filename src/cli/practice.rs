//! `practice`

use std::time::SystemTime;

use super::explain::on_board;
use super::{Console, Failure, Status, args};
use crate::course::lesson::practice::{PairTable, Series};
use crate::course::practice::{Exercise, Practice};
use crate::course::screens::PracticeScreen;
use crate::search::sudoku::Size;
use crate::view::render::Block;
use crate::view::text::{Lang, Say};

/// So that a worksheet and its key, printed one after the other, belong together.
const PRINTED_SEED: u32 = 1;

pub(super) fn run(args: &args::Practice, console: &mut Console) -> Result<Status, Failure> {
    if args.part.is_some() || !console.is_interactive() {
        return console
            .blocks(&worksheet(args, console.lang)?)
            .map(|()| Status::Done);
    }
    let from_clock = || {
        SystemTime::UNIX_EPOCH
            .elapsed()
            .map_or(1, |time| time.subsec_micros())
    };
    let seed = args.seed.unwrap_or_else(from_clock);
    let mut screen = PracticeScreen::new(Practice::new(
        exercise(args, seed, console.lang)?,
        console.lang,
    ));
    let exit = console.drive(&mut screen)?;
    let lang = screen.practice.lang;
    console.note(screen.practice.score().say(lang));
    if args.cell.is_none() {
        console.note(lang.practice_again(format!(
            "--size {} --seed {seed}",
            args.size.unwrap_or(Size::NINE).n()
        )));
    }
    Ok(exit.into())
}

pub(super) fn worksheet(args: &args::Practice, lang: Lang) -> Result<Vec<Block>, Failure> {
    let handout = args.part.unwrap_or_default();
    Ok(
        match exercise(args, args.seed.unwrap_or(PRINTED_SEED), lang)? {
            Exercise::Series(series) => series.worksheet(handout, lang),
            Exercise::Table(table) => table.worksheet(handout, lang),
        },
    )
}

fn exercise(args: &args::Practice, seed: u32, lang: Lang) -> Result<Exercise, Failure> {
    let size = args.size.unwrap_or(Size::NINE);
    match args.cell {
        Some(cell) => {
            on_board(cell, size, lang).map(|()| Exercise::Table(PairTable::new(size, cell)))
        }
        None => Ok(Exercise::Series(Series { size, seed })),
    }
}
