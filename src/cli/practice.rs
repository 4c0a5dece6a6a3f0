//! `practice`

use std::time::SystemTime;

use super::explain::on_board;
use super::{Console, Failure, Status, args};
use crate::control::{Book, Pager};
use crate::lesson::practice::{PairTable, Series};
use crate::sudoku::Size;

pub(super) fn run(args: &args::Practice, console: &mut Console) -> Result<Status, Failure> {
    let (lang, size) = (console.lang, args.size.unwrap_or(Size::NINE));
    args.cell.map_or(Ok(()), |cell| on_board(cell, size, lang))?;
    let table = args.cell.map(|cell| PairTable::new(size, cell));
    if !console.is_interactive() {
        // Piped output never depends on the clock.
        let blocks = table.map_or_else(
            || Series { size, seed: args.seed.unwrap_or(1) }.worksheet(lang),
            |table| table.worksheet(lang),
        );
        return console.blocks(&blocks).map(|()| Status::Done);
    }
    let from_clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(1, |time| time.subsec_micros());
    let series = Series { size, seed: args.seed.unwrap_or_else(from_clock) };
    let book: Box<dyn Book> = match table {
        Some(table) => Box::new(table),
        None => Box::new(series),
    };
    let mut pager = Pager::new(book, lang);
    let exit = console.drive(&mut pager)?;
    console.note(pager.score());
    if args.cell.is_none() {
        console.note(pager.lang.practice_again(format!("--size {} --seed {}", size.n(), series.seed)));
    }
    Ok(exit.into())
}
