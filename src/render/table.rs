//! The lecture's kind of table: a grid of cells under coloured headers.

use std::ops::Range;

use super::{Role, Shade, Var};
use crate::sudoku::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    pub text: String,
    pub shade: Option<Shade>,
}

/// One tier of headers, such as `xs` 0 1 2.
#[derive(Clone, Debug)]
pub(crate) struct Axis {
    pub name: &'static str,
    pub labels: Range<usize>,
    /// How many cells one label stands for.
    pub span: usize,
    pub active: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    /// Outermost first.
    pub top: Vec<Axis>,
    pub left: Vec<Axis>,
    /// Rows of cells; `None` is cut away.
    pub cells: Vec<Vec<Option<Cell>>>,
    /// Rules run around groups of this many cells.
    pub group: usize,
    /// The least width of a cell's text, so that a table keeps its size from step to step.
    pub digits: usize,
}

impl Cell {
    pub fn new(text: impl ToString, shade: Option<Shade>) -> Self {
        Self { text: text.to_string(), shade }
    }
}

impl Axis {
    pub fn role(&self) -> Role {
        Var::named(self.name).map_or(Role::Faint, Role::Var)
    }

    /// A close-up's one block is named in full: `xs = 2`.
    pub fn sole_label(&self) -> Option<String> {
        (self.labels.len() == 1 && self.span > 1).then(|| format!("{} = {}", self.name, self.labels.start))
    }

    /// `j` and `k` point at their value, which must show without colour too.
    pub fn label(&self, label: usize) -> String {
        let points = self.active == Some(label) && self.span == 1 && self.role() != Role::Faint;
        if points { format!(">{label}") } else { label.to_string() }
    }
}

fn digits(largest: usize) -> usize {
    largest.to_string().len()
}

impl Table {
    /// The whole board under its `xs`, `x`, `ys` and `y` headers. `largest` is the widest text.
    pub fn board(size: Size, current: Option<usize>, largest: usize, cell: impl Fn(usize) -> Cell) -> Self {
        let (n, b) = (size.n(), size.b());
        let tiers = |outer, inner, position: Option<usize>| {
            vec![
                Axis { name: outer, labels: 0..b, span: b, active: position.map(|position| position / b) },
                Axis { name: inner, labels: 0..n, span: 1, active: position },
            ]
        };
        Self {
            top: tiers("xs", "x", current.map(|g| size.x(g))),
            left: tiers("ys", "y", current.map(|g| size.y(g))),
            cells: (0..n).map(|y| (0..n).map(|x| Some(cell(size.cell(y, x)))).collect()).collect(),
            group: b,
            digits: digits(largest),
        }
    }

    /// The block of `g` under its `xs`, `k`, `ys` and `j` headers.
    pub fn close_up(
        size: Size,
        g: usize,
        (j, k): (Option<usize>, Option<usize>),
        largest: usize,
        cell: impl Fn(usize) -> Cell,
    ) -> Self {
        let b = size.b();
        let tiers = |outer, block: usize, inner, active| {
            vec![
                Axis { name: outer, labels: block..block + 1, span: b, active: None },
                Axis { name: inner, labels: 0..b, span: 1, active },
            ]
        };
        Self {
            top: tiers("xs", size.xs(g), "k", k),
            left: tiers("ys", size.ys(g), "j", j),
            cells: (0..b).map(|j| (0..b).map(|k| Some(cell(size.block_cell(g, j, k)))).collect()).collect(),
            group: b,
            digits: digits(largest),
        }
    }

    pub fn without(mut self, names: [&str; 2]) -> Self {
        self.top.retain(|axis| !names.contains(&axis.name));
        self.left.retain(|axis| !names.contains(&axis.name));
        self
    }

    /// The table and ever smaller parts of it, the squarer ones first.
    pub fn crops(&self) -> impl Iterator<Item = Self> {
        let groups = if self.top.is_empty() { 0 } else { self.cells.len() / self.group };
        let mut sizes: Vec<_> = (1..=groups).flat_map(|down| (1..=groups).map(move |across| (down, across))).collect();
        sizes.sort_by_key(|&(down, across)| std::cmp::Reverse((down.min(across), down * across)));
        sizes.into_iter().map(|(down, across)| self.cropped(down, across))
    }

    /// Only this many groups down and across, around the active ones.
    pub fn cropped(&self, down: usize, across: usize) -> Self {
        let crop = |axes: &[Axis], count: usize| {
            let groups = self.cells.len() / self.group;
            let active = axes.first().and_then(|axis| Some(axis.active? * axis.span / self.group)).unwrap_or(0);
            let first = active.saturating_sub(count / 2).min(groups - count);
            let cells = first * self.group..(first + count) * self.group;
            let narrow = |axis: &Axis| Axis { labels: cells.start / axis.span..cells.end / axis.span, ..axis.clone() };
            (axes.iter().map(narrow).collect(), cells)
        };
        let ((left, rows), (top, columns)) = (crop(&self.left, down), crop(&self.top, across));
        let cells = self.cells[rows].iter().map(|row| row[columns.clone()].to_vec()).collect();
        Self { top, left, cells, ..*self }
    }
}
