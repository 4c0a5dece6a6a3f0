//! A table of words, and how it is set in columns of text.

use super::columns::hang;
use super::wrap::wrap;
use super::{Line, Role, Span};

#[derive(Clone, Debug, Default)]
pub(crate) struct WordTable {
    pub head: Vec<Line>,
    pub rows: Vec<Vec<Line>>,
}

const GAP: usize = 2;

/// A column is squeezed no further, even if the table then runs over.
const NARROWEST_COLUMN: usize = 8;

/// No screen shows columns that run wider, and their padding would outweigh their text many times.
const WIDEST_TABLE: usize = 400;

pub(super) fn lay_out(table: &WordTable, width: usize) -> Vec<Line> {
    let Some(widths) = column_widths(table, width) else {
        return row_by_row(table, width);
    };
    let mut lines = head_lines(&table.head, &widths);
    lines.extend(table.rows.iter().flat_map(|row| in_columns(row, &widths)));
    lines
}

pub(super) fn head_lines(head: &[Line], widths: &[usize]) -> Vec<Line> {
    let mut lines: Vec<Line> = in_columns(head, widths)
        .into_iter()
        .map(Line::strong)
        .collect();
    lines.push(
        Span::new(
            format!("  {}", "─".repeat(total(widths).saturating_sub(GAP))),
            Role::Faint,
        )
        .into(),
    );
    lines
}

/// What is left of `width` for one more column.
pub(super) fn rest_of(width: usize, widths: &[usize]) -> usize {
    width
        .saturating_sub(total(widths) + GAP)
        .max(NARROWEST_COLUMN)
}

fn total(widths: &[usize]) -> usize {
    widths.iter().map(|width| width + GAP).sum()
}

/// The widest columns give way first. `None` if the table is too wide for columns at all.
fn column_widths(table: &WordTable, width: usize) -> Option<Vec<usize>> {
    let mut widths = vec![0; table.head.len()];
    for row in std::iter::once(&table.head).chain(&table.rows) {
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = cell.width().min(width.max(NARROWEST_COLUMN)).max(*widest);
        }
    }
    if widths
        .iter()
        .map(|&width| width.min(NARROWEST_COLUMN) + GAP)
        .sum::<usize>()
        > WIDEST_TABLE
    {
        return None;
    }
    for _ in width..total(&widths) {
        let Some(widest) = widths
            .iter_mut()
            .max()
            .filter(|widest| **widest > NARROWEST_COLUMN)
        else {
            break;
        };
        *widest -= 1;
    }
    Some(widths)
}

pub(super) fn in_columns(row: &[Line], widths: &[usize]) -> Vec<Line> {
    // Each line, with the width that it has so far.
    let mut lines: Vec<(Line, usize)> = Vec::new();
    let mut start = GAP;
    for (cell, &width) in row.iter().zip(widths) {
        let parts = wrap(cell, width);
        lines.resize(lines.len().max(parts.len()), Default::default());
        for ((line, used), part) in lines
            .iter_mut()
            .zip(parts)
            .filter(|(_, part)| !part.0.is_empty())
        {
            line.push(Span::spaces(start.saturating_sub(*used)));
            *used = start + part.width();
            line.0.extend(part.0);
        }
        start += width + GAP;
    }
    lines.into_iter().map(|(line, _)| line).collect()
}

/// Each row as a paragraph, with a bar between its cells.
fn row_by_row(table: &WordTable, width: usize) -> Vec<Line> {
    let joined = |row: &[Line]| Line::join(row.iter().cloned(), " | ");
    let rows = std::iter::once(joined(&table.head).strong())
        .chain(table.rows.iter().map(|row| joined(row)));
    rows.flat_map(|row| hang(Line::plain("- "), &row, width))
        .collect()
}
