//! `listing`

use super::output::Output;
use super::{Console, Failure, Status, args};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::Setup;
use crate::view::render::listing::Listing;

pub(super) fn run(args: &args::Listing, console: &mut Console) -> Result<Status, Failure> {
    let mut puzzle = Puzzle::empty(args.size.unwrap_or(Size::NINE));
    // The program reads its puzzle when it runs; any given selects the widened checks.
    puzzle.givens[0] = args.givens.into();
    let setup = Setup {
        order: args.order.unwrap_or_default(),
        ..Setup::new(puzzle)
    };
    Output::save(
        args.output.as_deref(),
        &[],
        &Listing::new(&setup).text(),
        console,
    )?;
    Ok(Status::Done)
}
