//! The ways in which a board can lie in an array.

use super::home::{Home, Nesting, ROW_PITCH};
use super::trail::Trail;
use crate::c::compiler::{Program, Scalar, Type};
use crate::search::sudoku::{Size, Unit};

/// An array of numbers inside an object: all of it, a field of its struct, or one field of each of its structs.
#[derive(Clone, Debug)]
pub(super) struct Numbers {
    offset: usize,
    stride: usize,
    pub dimensions: Vec<usize>,
    /// From one row to the next.
    pitch: usize,
}

impl Numbers {
    fn new(offset: usize, stride: usize, dimensions: Vec<usize>) -> Self {
        Self {
            offset,
            stride: stride.max(1),
            pitch: dimensions.last().copied().unwrap_or(1),
            dimensions,
        }
    }

    pub fn inside(home: &Home, trail: &Trail, program: &Program) -> Vec<Self> {
        let whole = Self::new(0, trail.stride, trail.dimensions.clone());
        let mut found = Vec::new();
        match home {
            Home::Rows(_) => found.push(Self {
                pitch: ROW_PITCH,
                ..whole
            }),
            Home::Held(held) if held.nesting != Nesting::Flat => Self {
                pitch: ROW_PITCH,
                ..whole
            }
            .gather(&trail.unit, program, &mut found),
            // `vector<array<int, 9>>`.
            Home::Held(_)
                if let [row] = program.structures.fields(&trail.unit)
                    && let [columns] = row.kind.dimensions()[..] =>
            {
                let table = Self::new(
                    0,
                    trail.stride / columns,
                    vec![trail.dimensions[0], columns],
                );
                table.gather(row.kind.leaf(), program, &mut found)
            }
            Home::Heap(_) if trail.stride == 1 => found.push(whole),
            _ => whole.gather(&trail.unit, program, &mut found),
        }
        found
    }

    fn gather(&self, leaf: &Type, program: &Program, found: &mut Vec<Self>) {
        match leaf {
            Type::Scalar(scalar) if scalar.is_integer() && *scalar != Scalar::Bool => {
                found.push(self.clone())
            }
            Type::Struct(id) => {
                for field in &program.structures.0[*id].fields {
                    let (offset, leaf) = (self.offset + field.offset, field.kind.leaf());
                    let inner = match field.kind.dimensions() {
                        dimensions if dimensions.is_empty() => Self {
                            offset,
                            ..self.clone()
                        },
                        dimensions => {
                            Self::new(offset, program.structures.elements(leaf), dimensions)
                        }
                    };
                    // Structs of structs can have more fields than there is time to visit.
                    if found.len() < ROW_PITCH
                        && program.structures.elements(leaf) <= ROW_PITCH * ROW_PITCH * 16
                    {
                        inner.gather(leaf, program, found);
                    }
                }
            }
            _ => {}
        }
    }

    fn len(&self) -> usize {
        self.dimensions.iter().rev().skip(1).product::<usize>() * self.pitch
    }

    pub fn holds(&self, index: usize) -> bool {
        let from_first = index.checked_sub(self.offset);
        from_first.is_some_and(|distance| {
            distance.is_multiple_of(self.stride) && distance / self.stride < self.len()
        })
    }

    /// For each way, the index of every cell; the likeliest way first. `written` is an index that the search uses.
    pub fn placements(&self, size: Size, written: usize) -> Vec<Vec<usize>> {
        let n = size.n();
        // The first cell, and the distance between rows.
        let mut frames = Vec::new();
        match self.dimensions[..] {
            [rows, columns] | [_, rows, columns] => {
                let plane = rows * self.pitch;
                let first = (written - self.offset) / self.stride / plane.max(1) * plane;
                for (top, left) in [(0, 0), (1, 1), (0, 1), (1, 0)] {
                    if top + n <= rows && left + n <= columns {
                        frames.push((first + top * self.pitch + left, self.pitch));
                    }
                }
            }
            _ => frames.extend([(0, n), (1, n), (0, n + 1), (n + 2, n + 1), (n + 1, n)]),
        }
        frames.retain(|&(first, pitch)| first + (n - 1) * pitch + n <= self.len());
        let place = |(first, pitch): (usize, usize), row, column| {
            self.offset + (first + row * pitch + column) * self.stride
        };
        let cells = || 0..size.cells();
        let by_rows = |&frame: &_| {
            cells()
                .map(|g| place(frame, size.y(g), size.x(g)))
                .collect()
        };
        let by_blocks = |&frame: &_| {
            let inside = |(j, k)| j * size.b() + k;
            cells()
                .map(|g| {
                    place(
                        frame,
                        size.index_of(Unit::Block, g),
                        inside(size.place_in_block(g)),
                    )
                })
                .collect()
        };
        let mut placements: Vec<Vec<usize>> = frames
            .iter()
            .map(by_rows)
            .chain(frames.first().map(by_blocks))
            .collect();
        if self.dimensions == [size.b(); 4] {
            placements.reverse();
        }
        placements
    }
}
