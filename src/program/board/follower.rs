//! Follows the writes to a program's board.

use std::sync::Arc;

use super::home::Home;
use super::layout::Layout;
use super::path::{Counted, Move, Path};
use crate::c::compiler::{StepId, VariableId};
use crate::c::vm::{Element, Machine, ObjectId, View, Write};
use crate::search::sudoku::Board;

#[derive(Clone, Debug)]
pub(crate) struct Follower {
    pub layout: Arc<Layout>,
    /// What the program's array holds, with the values that it gave up and never cleared.
    pub memory: Counted,
    pub path: Path,
    /// What stood on the board when the latest search began.
    pub givens: Board,
    /// How often a search has begun on a board that was set up anew.
    pub searches: u64,
    pub is_searching: bool,
    /// For each cell, whether the search wrote it last.
    is_searched: Vec<bool>,
    object: Option<ObjectId>,
    last_solved: Option<Board>,
}

impl Follower {
    pub fn new(layout: Arc<Layout>) -> Self {
        let empty = Board::empty(layout.size);
        Self {
            is_searched: vec![false; layout.size.cells()],
            layout,
            memory: Counted::new(&empty),
            path: Path::new(&empty),
            givens: empty,
            searches: 0,
            is_searching: false,
            object: None,
            last_solved: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.memory.board()
    }

    /// A quick test for reads: whether an element may be in the array that holds the board.
    #[inline]
    pub fn is_in_array(&self, element: Element) -> bool {
        match &self.layout.home {
            Home::Rows(rows) => rows.contains(&element.object),
            Home::Held(_) => true,
            _ => self.object == Some(element.object),
        }
    }

    /// Gives the cell, if the write is to the board.
    #[inline]
    pub fn write(
        &mut self,
        view: View,
        write: Write,
        announce: &mut impl FnMut(&Path, Move),
    ) -> Option<usize> {
        let (index, object) = self.layout.home.locate(view, write.element)?;
        let cell = self.layout.cell_at(index)?;
        let has_moved = self.object.replace(object).is_some_and(|old| old != object);
        if has_moved && self.layout.home.variable().is_some() && !self.layout.is_copied {
            self.memory = Counted::new(&Board::empty(self.layout.size));
            self.is_searching = false;
        }
        self.note(
            cell,
            write.new.unwrap_or(-1),
            (view.step(), view.steps),
            write.in_bulk,
            announce,
        );
        Some(cell)
    }

    pub(super) fn note(
        &mut self,
        cell: usize,
        number: i64,
        (site, step): (StepId, u64),
        in_bulk: bool,
        announce: &mut impl FnMut(&Path, Move),
    ) {
        let layout = &*self.layout;
        let is_search = layout.sites.is_search(site, step, in_bulk);
        let is_constant = is_search && layout.sites.constant.contains(&site);
        let clears = number == 0 && !layout.empties_are_negative && (is_constant || !is_search);
        let value = if clears { 0 } else { layout.value(number) };
        let is_too_large = !is_constant && number == layout.alphabet[layout.size.n() - 1] + 1;
        if is_search {
            if !self.is_searching {
                self.begin_search();
            }
            let is_zeroed = number == 0 && self.layout.sites.zeroing.contains(&site);
            let meant = if is_zeroed { 0 } else { value };
            self.path.write(
                cell,
                (meant, is_too_large.then_some(number)),
                step,
                announce,
            );
        } else if layout.is_copied && self.is_searching {
            return;
        } else {
            self.is_searching = false;
        }
        self.is_searched[cell] = is_search;
        if self.layout.is_copied && is_search {
            self.memory.clone_from(&self.path.live);
        } else {
            self.memory.set(cell, value);
        }
        if self.memory.is_solved() && self.last_solved.as_ref() != Some(self.memory.board()) {
            self.last_solved = Some(self.memory.board().clone());
            announce(&self.path, Move::Solved);
        }
    }

    fn begin_search(&mut self) {
        // A search that only looks backwards may start on a board that is full, or that an earlier one left.
        self.givens = self.memory.board().clone();
        for cell in (0..self.layout.size.cells())
            .filter(|&cell| self.memory.is_full() || self.is_searched[cell])
        {
            self.givens[cell] = 0;
        }
        self.path = Path::new(&self.givens);
        self.is_searching = true;
        self.searches += 1;
    }

    /// The element of each cell. `object_of` finds the object that a variable has now.
    pub fn elements(
        &self,
        view: View,
        object_of: impl Fn(VariableId) -> Option<ObjectId>,
    ) -> Option<Vec<Element>> {
        let object = match (self.layout.home.variable(), &self.layout.home) {
            (Some(variable), _) => object_of(variable)?,
            (_, Home::Heap(object)) => *object,
            (_, Home::Rows(rows)) => rows[0],
            _ => self.object?,
        };
        let cells = 0..self.layout.size.cells();
        cells
            .map(|cell| self.layout.element(view, object, cell))
            .collect()
    }

    /// Puts another value in a filled cell behind the program's back.
    pub fn plant(&mut self, machine: &mut Machine, cell: usize, value: u8) {
        if let Some(element) = self
            .object
            .and_then(|object| self.layout.element(machine.view(), object, cell))
        {
            machine.poke(element, Some(self.layout.number(value)));
            self.memory.set(cell, value);
            self.path.live.set(cell, value);
        }
    }
}
