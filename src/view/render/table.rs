//! The lecture's kind of table: a grid of cells under coloured headers.

use std::ops::Range;
use std::sync::Arc;

use super::{Role, Shade, Var};
use crate::search::sudoku::Size;
use crate::search::trace::program::data::Spot;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cell {
    pub text: Arc<str>,
    pub shade: Option<Shade>,
    /// Where a whole program keeps its value.
    pub spot: Option<Spot>,
}

/// One tier of headers, such as `xs` 0 1 2.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Axis {
    pub name: &'static str,
    pub labels: Range<usize>,
    /// How many cells one label stands for.
    pub span: usize,
    pub active: Option<usize>,
    /// Only the active label has the colour.
    is_quiet: bool,
    /// The width of the longest label, which a crop keeps.
    pub(super) digits: usize,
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

/// A part of a board, in blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crop {
    /// The `ys` and `xs` of its first block.
    pub corner: (usize, usize),
    down: usize,
    across: usize,
    /// The blocks along a side of the whole.
    of: usize,
}

impl Crop {
    /// As near to that corner as the board allows.
    pub fn moved_to(self, (ys, xs): (usize, usize)) -> Self {
        Self {
            corner: (ys.min(self.of - self.down), xs.min(self.of - self.across)),
            ..self
        }
    }
}

impl Cell {
    pub fn new(text: impl ToString, shade: Option<Shade>) -> Self {
        Self {
            text: text.to_string().into(),
            shade,
            spot: None,
        }
    }
}

impl Axis {
    fn new(name: &'static str, labels: Range<usize>, span: usize, active: Option<usize>) -> Self {
        Self {
            name,
            digits: digits(labels.end - 1),
            labels,
            span,
            active,
            is_quiet: false,
        }
    }

    pub fn role(&self) -> Role {
        Var::named(self.name).map_or(Role::Faint, Role::Var)
    }

    pub fn role_of(&self, label: usize) -> Role {
        if self.is_quiet && self.active != Some(label) && self.labels.len() > 1 {
            Role::Faint
        } else {
            self.role()
        }
    }

    /// A close-up's one block is named in full: `xs = 2`.
    pub fn sole_label(&self) -> Option<String> {
        (self.labels.len() == 1 && self.span > 1)
            .then(|| format!("{} = {}", self.name, self.labels.start))
    }

    /// `j` and `k` point at their value, which must show without colour too.
    pub fn label(&self, label: usize) -> String {
        let points = self.active == Some(label) && self.span == 1 && self.role() != Role::Faint;
        if points {
            format!(">{label}")
        } else {
            label.to_string()
        }
    }
}

fn digits(largest: usize) -> usize {
    largest.to_string().len()
}

impl Table {
    /// The whole board under its `xs`, `x`, `ys` and `y` headers. `largest` is the widest text.
    pub fn board(
        size: Size,
        current: Option<usize>,
        largest: usize,
        cell: impl Fn(usize) -> Cell,
    ) -> Self {
        let (n, b) = (size.n(), size.b());
        let tiers = |outer, inner, position: Option<usize>| {
            vec![
                Axis::new(outer, 0..b, b, position.map(|position| position / b)),
                Axis::new(inner, 0..n, 1, position),
            ]
        };
        Self {
            top: tiers("xs", "x", current.map(|g| size.x(g))),
            left: tiers("ys", "y", current.map(|g| size.y(g))),
            cells: (0..n)
                .map(|y| (0..n).map(|x| Some(cell(size.cell(y, x)))).collect())
                .collect(),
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
                Axis::new(outer, block..block + 1, b, None),
                Axis::new(inner, 0..b, 1, active),
            ]
        };
        Self {
            top: tiers("xs", size.xs(g), "k", k),
            left: tiers("ys", size.ys(g), "j", j),
            cells: (0..b)
                .map(|j| {
                    (0..b)
                        .map(|k| Some(cell(size.block_cell(g, j, k))))
                        .collect()
                })
                .collect(),
            group: b,
            digits: digits(largest),
        }
    }

    pub fn without(mut self, names: [&str; 2]) -> Self {
        self.top.retain(|axis| !names.contains(&axis.name));
        self.left.retain(|axis| !names.contains(&axis.name));
        self
    }

    /// For a table that is watched for long: its headers colour only their active labels.
    pub fn quiet(mut self) -> Self {
        for axis in self.top.iter_mut().chain(&mut self.left) {
            axis.is_quiet = true;
        }
        self
    }

    /// The whole table and ever smaller parts of it, the squarer ones first.
    pub fn crops(&self) -> impl Iterator<Item = Crop> {
        let groups = if self.top.is_empty() {
            0
        } else {
            self.cells.len() / self.group
        };
        let mut sizes: Vec<_> = (1..=groups)
            .flat_map(|down| (1..=groups).map(move |across| (down, across)))
            .collect();
        sizes.sort_by_key(|&(down, across)| std::cmp::Reverse((down.min(across), down * across)));
        sizes
            .into_iter()
            .map(|(down, across)| self.around_active(down, across))
    }

    /// Only this many groups down and across, around the active ones.
    pub fn cropped(&self, down: usize, across: usize) -> Self {
        self.cut(self.around_active(down, across))
    }

    fn around_active(&self, down: usize, across: usize) -> Crop {
        let first = |axes: &[Axis], count: usize| {
            let active = axes
                .first()
                .and_then(|axis| Some(axis.active? * axis.span / self.group))
                .unwrap_or(0);
            active.saturating_sub(count / 2)
        };
        let crop = Crop {
            corner: (0, 0),
            down,
            across,
            of: self.cells.len() / self.group,
        };
        crop.moved_to((first(&self.left, down), first(&self.top, across)))
    }

    pub fn cut(&self, crop: Crop) -> Self {
        let part = |axes: &[Axis], first: usize, count: usize| {
            let cells = first * self.group..(first + count) * self.group;
            let narrow = |axis: &Axis| Axis {
                labels: cells.start / axis.span..cells.end / axis.span,
                ..axis.clone()
            };
            (axes.iter().map(narrow).collect(), cells)
        };
        let (left, rows) = part(&self.left, crop.corner.0, crop.down);
        let (top, columns) = part(&self.top, crop.corner.1, crop.across);
        let cells = self.cells[rows]
            .iter()
            .map(|row| row[columns.clone()].to_vec())
            .collect();
        Self {
            top,
            left,
            cells,
            ..*self
        }
    }
}
