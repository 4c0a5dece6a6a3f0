//! One array, container or struct as a table: the part of it that is in use, with this step's marks.

use std::ops::Range;

use super::entries::Arrow;
use super::grid::{Grid, Series};
use super::values::{is_blank, texts};
use crate::search::trace::program::Statement;
use crate::search::trace::program::data::{Names, Part, Place, Spot, Stretch};
use crate::view::render::Shade;

/// The most that a sheet holds, of one row and along each side of a grid.
const LONGEST_ROW: usize = 128;
const LONGEST_SIDE: usize = 32;
/// A row or a side that is longer than this loses its unused ends, eight cells at a time.
const WHOLE_ROW: usize = 32;
const WHOLE_SIDE: usize = 17;
const TRIMMED_BY: usize = 8;

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Sheet {
    pub name: String,
    /// `[9][10]`.
    pub shape: String,
    /// `in main()`, if it belongs to a caller.
    pub owner: Option<String>,
    pub is_pinned: bool,
    /// The step or the learner is at it, so it goes first if there is no room for all.
    pub is_urgent: bool,
    /// Some of its rows or columns are left out.
    pub is_partial: bool,
    pub is_one_row: bool,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// The row and the column to keep in view.
    pub focus: (usize, usize),
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Row {
    pub label: String,
    /// It may be shorter than the others.
    pub cells: Vec<Datum>,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Datum {
    pub text: String,
    pub shade: Option<Shade>,
    /// `None` if it is more than one value.
    pub spot: Option<Spot>,
    /// The pointers and references that lead here: `p,q`.
    pub arrows: String,
}

/// What a step does to the cells.
pub(super) struct Marks<'a> {
    pub names: &'a Names<'a>,
    pub statement: &'a Statement,
    pub arrows: &'a [Arrow<'a>],
}

/// `most` of `length` positions, with `focus` among them and not at an edge. It moves by halves, so most steps leave it still.
pub(super) fn window(length: usize, focus: usize, most: usize) -> Range<usize> {
    let half = (most / 2).max(1);
    let start = focus.saturating_sub(most / 4) / half * half;
    let start = start.min(length.saturating_sub(most));
    start..length.min(start + most)
}

impl Sheet {
    pub(super) fn of(grid: &Grid, focus: Option<Place>, marks: &Marks) -> Self {
        let names = marks.names;
        let (row, column) = focus
            .and_then(|place| grid.position(place))
            .unwrap_or_default();
        let (most, whole) = match grid.is_one_row() {
            true => (LONGEST_ROW, WHOLE_ROW),
            false => (LONGEST_SIDE, WHOLE_SIDE),
        };
        let mut down = window(grid.rows(), row, LONGEST_SIDE);
        let rows: Vec<(String, Series)> =
            down.clone().map_while(|number| grid.row(number)).collect();
        let Some(longest) = rows.iter().map(|(_, row)| row).max_by_key(|row| row.len()) else {
            return Self::default();
        };
        let mut across = window(longest.len(), column, most);

        let (mut used_rows, mut used_columns) = (vec![row], vec![column]);
        for (y, (_, cells)) in down.clone().zip(&rows) {
            for x in across.clone() {
                if cells
                    .get(x, names)
                    .is_some_and(|part| !is_blank(part, names))
                {
                    used_rows.push(y);
                    used_columns.push(x);
                }
            }
        }
        let first_row = down.start;
        if grid.rows() > WHOLE_SIDE {
            down = in_use(down, &used_rows);
        }
        if longest.len() > whole {
            across = in_use(across, &used_columns);
        }

        let mut sheet = Self {
            shape: if longest.len() == 0 && grid.is_one_row() {
                String::new()
            } else {
                grid.shape()
            },
            is_partial: down.len() < grid.rows() || across.len() < longest.len(),
            is_one_row: grid.is_one_row(),
            columns: across.clone().map(|x| longest.label(x, names)).collect(),
            focus: (
                row.saturating_sub(down.start),
                column.saturating_sub(across.start),
            ),
            ..Self::default()
        };
        sheet.fill(
            rows.iter().skip(down.start - first_row).take(down.len()),
            across,
            marks,
        );
        sheet
    }

    fn fill<'a>(
        &mut self,
        rows: impl Iterator<Item = &'a (String, Series<'a>)>,
        across: Range<usize>,
        marks: &Marks<'a>,
    ) {
        let mut parts: Vec<Vec<Part>> = Vec::new();
        for (label, cells) in rows {
            parts.push(
                across
                    .clone()
                    .map_while(|x| cells.get(x, marks.names))
                    .collect(),
            );
            self.rows.push(Row {
                label: label.clone(),
                cells: Vec::new(),
            });
        }
        let mut texts = texts(&parts.concat(), marks.names).into_iter();
        for (row, parts) in self.rows.iter_mut().zip(parts) {
            let cells = parts.into_iter().zip(&mut texts);
            row.cells = cells.map(|(part, text)| marks.datum(part, text)).collect();
        }
    }

    pub fn has_write(&self) -> bool {
        self.cells().any(|cell| cell.shade == Some(Shade::Current))
    }

    pub fn cells(&self) -> impl Iterator<Item = &Datum> {
        self.rows.iter().flat_map(|row| &row.cells)
    }
}

/// The part of `all` that holds the positions in use, and one more at each end, to which a choice can move on.
fn in_use(all: Range<usize>, used: &[usize]) -> Range<usize> {
    let (first, last) = (
        used.iter().min().unwrap_or(&0),
        used.iter().max().unwrap_or(&0),
    );
    let start = match all.start {
        0 => 0,
        _ => first.saturating_sub(1) / TRIMMED_BY * TRIMMED_BY,
    };
    start.clamp(all.start, all.end)..(last + 2).next_multiple_of(TRIMMED_BY).min(all.end)
}

impl Marks<'_> {
    fn datum(&self, part: Part, text: String) -> Datum {
        let own = self.names.data.stretch_of(part);
        let is_among = |stretches: &[Stretch]| {
            own.is_some_and(|own| stretches.iter().any(|other| other.overlaps(own)))
        };
        let shade = if is_among(&self.statement.writes) {
            Some(Shade::Current)
        } else if is_among(&self.statement.reads) {
            Some(Shade::Comparing)
        } else {
            is_blank(part, self.names).then_some(Shade::Blank)
        };
        let mut arrows = Vec::new();
        for arrow in self.arrows {
            if arrow.is_to_one_value && Some(arrow.target) == part.place() {
                arrows.push(arrow.name);
            }
        }
        Datum {
            text,
            shade,
            spot: part.kind.is_simple().then_some(part.spot),
            arrows: arrows.join(","),
        }
    }
}
