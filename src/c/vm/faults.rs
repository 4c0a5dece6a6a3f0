//! Why an instruction failed, in the program's own names. Only the failing is found in the loop that runs.

use super::library::is_blank;
use super::memory::Origin;
use super::memory::Role;
use super::stop::Trap;
use super::{Element, FaultKind, Limit, Machine, ObjectId, PointerProblem};
use crate::c::compiler::arithmetic;
use crate::c::compiler::instructions::{Op, Register, UNSET, pointer};

pub(super) enum Failure {
    Trap(Trap),
    /// Nothing is wrong: the element is in the part of a large object that the loop does not see.
    Far(Element),
}

impl Machine {
    #[cold]
    pub(super) fn explain_failure(&self) -> Failure {
        let view = self.view();
        let held = |register: Register| view.registers[usize::from(register)];
        let global = |slot: u16| pointer::to(slot.into(), 0);
        let (start, first, column) = match self.program.code[self.at].op {
            Op::Address {
                pointer,
                index,
                stride,
                ..
            } => (held(pointer), Some((held(index), stride.into())), None),
            Op::LoadGlobal { slot, .. } | Op::StoreGlobal { slot, .. } => {
                (global(slot), None, None)
            }
            Op::LoadGlobalAt { slot, index, .. } | Op::StoreGlobalAt { slot, index, .. } => {
                (global(slot), Some((held(index), 1)), None)
            }
            Op::LoadGlobalCell {
                slot,
                row,
                column,
                columns,
                ..
            }
            | Op::StoreGlobalCell {
                slot,
                row,
                column,
                columns,
                ..
            } => (
                global(slot),
                Some((held(row), columns.into())),
                Some(held(column)),
            ),
            Op::Load {
                pointer, offset, ..
            }
            | Op::Store {
                pointer, offset, ..
            } => (
                pointer::advance(held(pointer), offset.into()).unwrap_or(held(pointer)),
                None,
                None,
            ),
            Op::LoadAt { pointer, index, .. } | Op::StoreAt { pointer, index, .. } => {
                (held(pointer), Some((held(index), 1)), None)
            }
            Op::LoadCell {
                pointer,
                row,
                column,
                columns,
                ..
            }
            | Op::StoreCell {
                pointer,
                row,
                column,
                columns,
                ..
            } => (
                held(pointer),
                Some((held(row), columns.into())),
                Some(held(column)),
            ),
            op => return Failure::Trap(self.other_fault(op)),
        };
        self.access_failure(start, first, column)
    }

    fn other_fault(&self, op: Op) -> Trap {
        let view = self.view();
        let held = |register: Register| view.registers[usize::from(register)];
        match op {
            Op::Require { .. } => FaultKind::Unset {
                name: self.subject(),
            }
            .into(),
            Op::Length { .. } => FaultKind::NullHandle {
                name: self.subject(),
            }
            .into(),
            Op::RequireResult { .. } => FaultKind::NoReturn {
                function: self.subject(),
            }
            .into(),
            Op::Operate {
                left,
                right,
                operator,
                kind,
                ..
            } => arithmetic::operate(operator, kind, held(left), held(right))
                .map_or_else(Trap::from, |_| FaultKind::Overflow.into()),
            Op::CheckIndex { index, length } => self.index_fault(held(index), length.into(), 0),
            Op::CheckIndexAgainst { index, length } if self.program.sites[self.at].is_of_text => {
                self.item_fault(held(index), held(length), true)
            }
            Op::Size { handle, .. } => {
                let problem = self.memory.object(held(handle)).err();
                self.pointer_fault(held(handle), problem.unwrap_or(PointerProblem::Dangling))
            }
            Op::CheckIndexAgainst { index, length } => {
                self.index_fault(held(index), held(length), 0)
            }
            Op::Advance { pointer, .. } => self.pointer_fault(
                held(pointer),
                self.memory
                    .object(held(pointer))
                    .err()
                    .unwrap_or(PointerProblem::Outside),
            ),
            _ => FaultKind::Overflow.into(),
        }
    }

    /// What the running operation is about: its variable, or else its text.
    pub(super) fn subject(&self) -> String {
        match self.program.sites[self.at].name.as_deref() {
            None | Some("") => self.quote(),
            Some(name) => name.chars().take(60).collect(),
        }
    }

    /// The text of the running operation.
    pub(super) fn quote(&self) -> String {
        let text = self.program.text(self.program.sites[self.at].span);
        text.lines().next().unwrap_or("").chars().take(60).collect()
    }

    pub(super) fn item_fault(&self, index: i64, length: i64, is_text: bool) -> Trap {
        let (name, dimension) = (self.subject(), self.program.sites[self.at].dimension);
        FaultKind::Item {
            name,
            index,
            length: length.max(0) as usize,
            dimension,
            is_text,
        }
        .into()
    }

    fn index_fault(&self, index: i64, length: i64, later: usize) -> Trap {
        let dimension = self.program.sites[self.at].dimension + later;
        FaultKind::Index {
            name: self.subject(),
            index,
            length: length.max(0) as usize,
            dimension,
        }
        .into()
    }

    /// In the library, the array that is too short says more than the text of the call.
    pub(super) fn pointer_fault(&self, pointer: i64, problem: PointerProblem) -> Trap {
        let variable = match self.memory.object(pointer).map(|slot| slot.origin) {
            Ok(Origin::Variable(id)) if self.program.sites[self.at].name.is_none() => {
                Some(&self.program.variables[id].name)
            }
            _ => None,
        };
        let name = variable
            .filter(|name| !name.is_empty())
            .map_or_else(|| self.subject(), |name| name.to_string());
        FaultKind::Pointer { name, problem }.into()
    }

    pub(super) fn unset_fault(&self, pointer: i64) -> Trap {
        let name = Element::at(pointer).and_then(|element| self.view().name_of(element));
        let text = || {
            self.program
                .text(self.view().span())
                .chars()
                .take(60)
                .collect()
        };
        let name = name.unwrap_or_else(text);
        match self.world.unread.get(&pointer) {
            Some(found) => FaultKind::Unread {
                name,
                found: found.to_string(),
            }
            .into(),
            None => FaultKind::Unset { name }.into(),
        }
    }

    /// Why the element could not be read or written. `first` is an index and its stride.
    fn access_failure(
        &self,
        start: i64,
        first: Option<(i64, i64)>,
        column: Option<i64>,
    ) -> Failure {
        let slot = match self.memory.object(start) {
            Ok(slot) if matches!(slot.origin, Origin::UntypedHeap { .. }) => {
                return Failure::Trap(Trap::Limit(Limit::Reinterpreted));
            }
            Ok(slot) => slot,
            Err(problem) => return Failure::Trap(self.pointer_fault(start, problem)),
        };
        let (offset, length) = (pointer::offset(start), slot.elements.len() as i64);
        let (index, stride) = first.unwrap_or((0, 1));
        let row = index.saturating_mul(stride).saturating_add(offset);
        let position = row.saturating_add(column.unwrap_or(0));
        let position = usize::try_from(position).unwrap_or(usize::MAX);
        let element = Element {
            object: ObjectId(slot.tag),
            index: position,
        };
        // Whether it is a `string`'s, if the pointer is to a container's first item.
        let of_container = match slot.origin {
            Origin::Held(holding) if holding.role != Role::Node => Some(holding.role == Role::Text),
            _ => is_blank(start),
        };
        Failure::Trap(match column {
            _ if let Some(is_text) = of_container.filter(|_| !(0..length).contains(&row)) => {
                match first {
                    Some(_) if offset == 0 => {
                        self.item_fault(index, length / stride.max(1) - i64::from(is_text), is_text)
                    }
                    _ => self.pointer_fault(start, PointerProblem::End),
                }
            }
            _ if first.is_some() && !(0..length).contains(&row) => {
                self.index_fault(index, (length - offset) / stride.max(1), 0)
            }
            Some(column) if !(0..stride).contains(&column) => self.index_fault(column, stride, 1),
            _ => match slot.elements.get(position) {
                None => self.pointer_fault(start, PointerProblem::Outside),
                Some(_) if position >= slot.elements.near.len() => return Failure::Far(element),
                Some(UNSET) => self.unset_fault(element.pointer()),
                Some(_) => self.pointer_fault(start, PointerProblem::Literal),
            },
        })
    }
}
