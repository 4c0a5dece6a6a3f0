//! `DataGridView`.

use std::sync::Arc;

use super::Call;
use crate::c::compiler::dot_net::Grids;
use crate::c::compiler::{Scalar, Type};
use crate::c::vm::datum::Datum;
use crate::c::vm::stop::{Ran, Trap};
use crate::c::vm::{FaultKind, Limit};

/// The handle of a row or a cell is its grid's, its row and its column, each in this many bits.
const BITS: u32 = 20;
const MOST_ROWS: usize = 1 << BITS;
/// More fail in .NET too.
const MOST_COLUMNS: usize = 655;

type Row = Arc<Vec<Datum>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    /// A row has only the cells up to the last that was written.
    rows: Arc<Vec<Row>>,
    /// `None` until the designer or the program says. Any column can then be used.
    columns: Option<usize>,
    /// Nothing has given it rows or columns, as where the designer code is cut short. Any row can then be used.
    is_unsized: bool,
    /// The last row is the empty one that a user could type a new row into. Rows are added before it.
    has_new_row: bool,
    /// About how many bytes it displays.
    pub size: usize,
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            rows: Arc::new(vec![Row::default()]),
            columns: None,
            is_unsized: true,
            has_new_row: true,
            size: 0,
        }
    }
}

fn size_of(cells: &[Datum]) -> usize {
    let size = |cell: &Datum| {
        if let Datum::Text(text) = cell {
            text.len() + 1
        } else {
            2
        }
    };
    cells.iter().map(size).sum()
}

impl Grid {
    /// Without the empty rows and columns at its ends.
    pub fn display(&self, display: &mut String) {
        let height = self
            .rows
            .iter()
            .rposition(|row| !row.is_empty())
            .map_or(0, |last| last + 1);
        let width = self.widest();
        for row in &self.rows[..height] {
            if !row.is_empty() {
                let cell = |column| {
                    row.get(column).map_or(String::new(), |cell: &Datum| {
                        cell.as_text().replace(['\t', '\r', '\n'], " ")
                    })
                };
                *display += &(0..width).map(cell).collect::<Vec<_>>().join("\t");
            }
            display.push('\n');
        }
    }

    fn widest(&self) -> usize {
        self.rows.iter().map(|row| row.len()).max().unwrap_or(0)
    }

    fn column_count(&self) -> usize {
        self.columns.unwrap_or_else(|| self.widest())
    }

    /// Those before the new row.
    fn own_rows(&self) -> usize {
        self.rows.len() - usize::from(self.has_new_row)
    }

    fn row(&self, index: i64) -> Ran<usize> {
        let count = if self.is_unsized {
            MOST_ROWS
        } else {
            self.rows.len()
        };
        usize::try_from(index)
            .ok()
            .filter(|&row| row < count)
            .ok_or_else(|| FaultKind::NoSuchRow { index, count }.into())
    }

    fn column(&self, index: i64) -> Ran<usize> {
        let count = self.columns.unwrap_or(MOST_COLUMNS);
        usize::try_from(index)
            .ok()
            .filter(|&column| column < count)
            .ok_or_else(|| FaultKind::NoSuchColumn { index, count }.into())
    }

    /// Values beyond the last column are lost, as in .NET.
    fn insert(&mut self, at: usize, count: usize, mut cells: Vec<Datum>) -> Ran<()> {
        self.column(0)?;
        self.is_unsized = false;
        if count > MOST_ROWS - self.rows.len() {
            return Err(Trap::Limit(Limit::Output));
        }
        cells.truncate(self.columns.unwrap_or(MOST_COLUMNS));
        while cells.pop_if(|last| *last == Datum::Null).is_some() {}
        self.size += count * size_of(&cells);
        Arc::make_mut(&mut self.rows).splice(at..at, std::iter::repeat_n(Arc::new(cells), count));
        Ok(())
    }

    fn remove(&mut self, rows: std::ops::Range<usize>) {
        self.size -= Arc::make_mut(&mut self.rows)
            .drain(rows)
            .map(|row| size_of(&row))
            .sum::<usize>();
    }

    fn clear(&mut self) {
        self.size = 0;
        self.rows = Arc::new(Vec::from_iter(self.has_new_row.then(Row::default)));
    }

    fn set_row_count(&mut self, count: usize) -> Ran<()> {
        let (own, wanted) = (self.own_rows(), count - usize::from(self.has_new_row));
        if self.columns == Some(0) {
            self.columns = Some(1);
        }
        self.remove(wanted.min(own)..own);
        self.insert(self.own_rows(), wanted.saturating_sub(own), Vec::new())
    }

    fn set_column_count(&mut self, count: usize) {
        (self.columns, self.is_unsized) = (Some(count), false);
        for row in Arc::make_mut(&mut self.rows)
            .iter_mut()
            .filter(|row| row.len() > count)
        {
            self.size -= size_of(&Arc::make_mut(row).split_off(count));
        }
        if count == 0 {
            self.clear();
        }
    }

    fn set_has_new_row(&mut self, has_new_row: bool) {
        match (self.has_new_row, has_new_row) {
            (true, false) => self.remove(self.own_rows()..self.rows.len()),
            (false, true) => Arc::make_mut(&mut self.rows).push(Row::default()),
            _ => {}
        }
        self.has_new_row = has_new_row;
    }

    fn set(&mut self, row: usize, column: usize, value: Datum) {
        let rows = Arc::make_mut(&mut self.rows);
        rows.resize(rows.len().max(row + 1), Row::default());
        let cells = Arc::make_mut(&mut rows[row]);
        self.size -= size_of(cells);
        cells.resize(cells.len().max(column + 1), Datum::Null);
        cells[column] = value;
        self.size += size_of(cells);
    }
}

fn handle_of(grid: i64, row: usize, column: usize) -> i64 {
    grid | (row as i64) << BITS | (column as i64) << (2 * BITS)
}

impl Call<'_> {
    pub(super) fn grid_function(&mut self, function: Grids) -> Ran<i64> {
        let (handle, first, second) = (self.handle(0)?, self.argument(1), self.argument(2));
        let [control, row, column] =
            [0, 1, 2].map(|part| handle >> (part * BITS) & ((1 << BITS) - 1));
        let grid = &self.control(control)?.grid;
        Ok(match function {
            Grids::Part => handle,
            Grids::Row => handle_of(control, grid.row(first)?, 0),
            Grids::Column => grid.column(first).map(|_| 0)?,
            Grids::CellOfRow => handle_of(control, grid.row(row)?, grid.column(first)?),
            Grids::Cell => handle_of(control, grid.row(second)?, grid.column(first)?),
            Grids::RowCount => grid.rows.len() as i64,
            Grids::ColumnCount => grid.column_count() as i64,
            Grids::EachRow => {
                let rows = (0..grid.rows.len()).map(|row| handle_of(control, row, 0));
                self.array_of(rows.collect())?
            }
            Grids::EachColumn => {
                let cells =
                    (0..grid.column_count()).map(|column| handle_of(control, row as usize, column));
                self.array_of(cells.collect())?
            }
            Grids::Value => {
                let cells = grid.rows.get(grid.row(row)?);
                let value = cells
                    .and_then(|cells| cells.get(column as usize))
                    .cloned()
                    .unwrap_or_default();
                // A user might have typed a puzzle into the grid, which no input can stand for.
                self.machine.world.wanted_input |= value == Datum::Null && self.is_pressed();
                self.machine.memory.add_datum(value)?
            }
            Grids::SetValue => {
                let (row, column) = (grid.row(row)?, grid.column(column)?);
                let value = self.datum(1)?;
                self.change_grid(control, |grid| grid.set(row, column, value))?
            }
            Grids::AddRow => {
                let at = grid.own_rows();
                self.add_rows(control, at, 1)?
            }
            Grids::InsertRow => {
                let at = self.within(1, 0..=grid.own_rows())?;
                self.add_rows(control, at, 2)?
            }
            Grids::RemoveRow => {
                let row = Some(grid.row(first)?)
                    .filter(|&row| row < grid.own_rows())
                    .ok_or_else(|| self.bad_argument())?;
                self.change_grid(control, |grid| grid.remove(row..row + 1))?
            }
            Grids::SetRowCount => {
                let count = self.within(1, usize::from(grid.has_new_row)..=i32::MAX as usize)?;
                self.machine.bulk += count.abs_diff(grid.rows.len()) as u64;
                self.change(control, |control| control.grid.set_row_count(count))
                    .map(|()| 0)?
            }
            Grids::SetColumnCount | Grids::ClearColumns => {
                let count = self.within(1, 0..=MOST_COLUMNS)?;
                self.change_grid(control, |grid| grid.set_column_count(count))?
            }
            Grids::AddColumns => {
                let is_range = matches!(self.kinds[1], Type::ManagedArray(..));
                let added = if is_range {
                    self.machine.memory.length(first, None).unwrap_or(0)
                } else {
                    1
                };
                let count = grid.columns.unwrap_or(0) + added;
                if count > MOST_COLUMNS {
                    return Err(self.bad_argument());
                }
                self.change_grid(control, |grid| grid.set_column_count(count))?;
                count as i64 - 1
            }
            Grids::SetHasNewRow => {
                self.change_grid(control, |grid| grid.set_has_new_row(first != 0))?
            }
            Grids::ClearRows => self.change_grid(control, Grid::clear)?,
        })
    }

    /// For `for each`. The signature of its elements is the second argument.
    fn array_of(&mut self, handles: Vec<i64>) -> Ran<i64> {
        let array = self.new_array(self.argument(1) as u32, &[handles.len() as i64])?;
        self.write_all(array, handles.into_iter()).map(|()| array)
    }

    fn change_grid(&mut self, control: i64, change: impl FnOnce(&mut Grid)) -> Ran<i64> {
        self.change(control, |control| {
            change(&mut control.grid);
            Ok(0)
        })
    }

    /// The arguments from `first` on are a number of empty rows, or the cells of one. Gives the last row's index.
    fn add_rows(&mut self, control: i64, at: usize, first: usize) -> Ran<i64> {
        let (count, cells) = match self.kinds[first..] {
            [Type::Scalar(kind)] if kind <= Scalar::Int => {
                (self.within(first, 1..=i32::MAX as usize)?, Vec::new())
            }
            _ => (1, self.data_from(first)?),
        };
        self.machine.bulk += (count + self.control(control)?.grid.rows.len() - at) as u64;
        self.change(control, |control| control.grid.insert(at, count, cells))?;
        Ok((at + count - 1) as i64)
    }
}
