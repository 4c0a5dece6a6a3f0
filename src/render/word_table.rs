//! A table of words, and how it is set in columns of text.

use super::columns::beside;
use super::wrap::wrap;
use super::{Line, Role, Span};

#[derive(Clone, Debug, Default)]
pub(crate) struct WordTable {
    pub head: Vec<Line>,
    pub rows: Vec<Vec<Line>>,
}

pub(super) fn lay_out(table: &WordTable, width: usize) -> Vec<Line> {
    const GAP: usize = 2;
    let all_rows = || std::iter::once(&table.head).chain(&table.rows);
    let column_width = |column| all_rows().filter_map(|row| row.get(column)).map(Line::width).max().unwrap_or(0);
    let mut widths: Vec<usize> = (0..table.head.len()).map(column_width).collect();
    let total = |widths: &[usize]| widths.iter().map(|width| width + GAP).sum::<usize>();
    for _ in width..total(&widths) {
        let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > 8) else { break };
        *widest -= 1;
    }
    let lay_out = |row: &Vec<Line>| {
        let columns = row
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| wrap(cell, width).into_iter().map(|line| line.padded(width)).collect());
        columns.fold(Vec::new(), |lines, column| beside(lines, column, GAP))
    };
    let mut lines: Vec<Line> = lay_out(&table.head).into_iter().map(Line::strong).collect();
    lines.push(Span::new(format!("  {}", "─".repeat(total(&widths).saturating_sub(GAP))), Role::Faint).into());
    lines.extend(table.rows.iter().flat_map(lay_out));
    lines
}
