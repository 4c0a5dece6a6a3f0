//! A program's board: Sudoku's blocks and marks over the values that its array really holds.

use crate::search::sudoku::Symbols;
use crate::search::trace::State;
use crate::search::trace::program::Statement;
use crate::search::trace::program::data::{Names, Part, Spot};
use crate::view::render::data::{DataPanel, Sheet, texts};
use crate::view::render::{Cell, Shade, Table};

/// `names` is `None` in a trace that holds no data.
pub(super) fn board(
    state: &State,
    statement: &Statement,
    names: Option<&Names>,
    data: &DataPanel,
    numbers: bool,
) -> Table {
    let size = state.board.size();
    let held = names.map_or(Vec::new(), held);
    let unused = if held.is_empty() || numbers {
        Shade::Empty
    } else {
        Shade::Blank
    };
    let shades = shades(state, statement, data, unused);
    let cell = |g: usize| {
        let text = match held.get(g) {
            _ if numbers => g.to_string(),
            Some((text, _)) => text.clone(),
            None => Symbols::default().show(state.board[g]),
        };
        Cell {
            spot: held.get(g).map(|(_, spot)| *spot),
            ..Cell::new(text, shades[g])
        }
    };
    let largest = if numbers { size.cells() - 1 } else { size.n() };
    let table = Table::board(size, statement.g, largest, cell);
    table.without(["xs", "ys"]).quiet()
}

/// What each cell holds, and where. None while the array does not exist.
fn held(names: &Names) -> Vec<(String, Spot)> {
    let mut parts = Vec::new();
    for &place in names.data.board.iter() {
        let Some(object) = names.data.object(place.object) else {
            return Vec::new();
        };
        parts.push(Part {
            spot: Spot::Element(place),
            kind: names.data.catalogue.element(&object.form.kind, place.index),
        });
    }
    let spots = parts.iter().map(|part| part.spot);
    texts(&parts, names).into_iter().zip(spots).collect()
}

/// The mark of the current cell then goes to what it wrote.
pub(super) fn writes_elsewhere(statement: &Statement, data: &DataPanel) -> bool {
    let mut cells = statement.wrote.iter();
    cells.any(|&(cell, _)| Some(cell) != statement.g) || data.sheets.iter().any(Sheet::has_write)
}

/// A later shade covers an earlier one.
fn shades(
    state: &State,
    statement: &Statement,
    data: &DataPanel,
    unused: Shade,
) -> Vec<Option<Shade>> {
    let mut shades = Vec::new();
    for &value in state.board.values() {
        shades.push((value == 0).then_some(unused));
    }
    // Only the last move is of the board as it stands, but a duplicate that was placed stands too.
    for made in &statement.moves {
        if let (Some(g), Some(twin)) = (made.g(), made.equal_to())
            && state.board[g] == state.board[twin]
        {
            shades[g] = Some(Shade::Duplicate);
            shades[twin] = Some(Shade::Duplicate);
        }
    }
    if let Some(twin) = statement.equal_to {
        shades[twin] = Some(Shade::Duplicate);
    }
    if let Some(g) = statement.g
        && !writes_elsewhere(statement, data)
    {
        shades[g] = Some(Shade::Current);
    }
    for &cell in &statement.read {
        shades[cell] = Some(Shade::Comparing);
    }
    for &(cell, _) in &statement.wrote {
        shades[cell] = Some(Shade::Current);
    }
    shades
}
