//! `listing`

use std::path::Path;

use super::output::Output;
use super::{Console, Failure, Status, args, files};
use crate::c::LARGEST_FILE;
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::{Order, Setup};
use crate::view::render::listing::Listing;

pub(super) fn run(args: &args::Listing, console: &mut Console) -> Result<Status, Failure> {
    let size = args.size.unwrap_or(Size::NINE);
    let text = listing(size, args.givens, args.order.unwrap_or_default());
    Output::save(args.output.as_deref(), &[], is_unedited, &text, console)?;
    Ok(Status::Done)
}

fn listing(size: Size, has_givens: bool, order: Order) -> String {
    let mut puzzle = Puzzle::empty(size);
    // The program reads its puzzle when it runs; any given selects the widened checks.
    puzzle.givens[0] = has_givens.into();
    let setup = Setup {
        order,
        ..Setup::new(puzzle)
    };
    Listing::new(&setup).text()
}

/// Whether a file is one of our listings, in any encoding and with any line ends.
fn is_unedited(path: &Path) -> bool {
    let Ok(text) = files::read_text(path, LARGEST_FILE) else {
        return false;
    };
    for size in Size::ALL {
        for (_, order) in Order::NAMED {
            for has_givens in [false, true] {
                if listing(size, has_givens, order).lines().eq(text.lines()) {
                    return true;
                }
            }
        }
    }
    false
}
