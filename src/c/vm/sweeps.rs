//! Passes over the quiet rounds of a sweep. At anything that may be a fault, the loop's instructions take over.

use super::memory::{Memory, cell, if_set, position};
use crate::c::compiler::instructions::{REGISTERS, pointer};
use crate::c::compiler::sweep::{Array, Exit, Fixed, Index, Motion, Subject, Sweep, Test};

/// Moves the counter on, and gives where the machine then stands and the steps to there, which are at most `fuel`.
#[inline(never)]
pub(super) fn pass(
    sweep: &Sweep,
    registers: &mut [i64; REGISTERS],
    memory: &Memory,
    fuel: i64,
) -> Exit {
    let reader = Reader { registers, memory };
    let untouched = Exit {
        at: sweep.start,
        steps: 0,
    };
    let first = reader.fixed(Fixed::Register(sweep.counter));
    let bound = reader.fixed(sweep.end.bound);
    let end = bound.wrapping_add(sweep.end.is_included.into());
    let is_usual =
        bound >= 0 && first as u64 <= end as u64 && end as u64 <= sweep.latest_end as u64;
    if !is_usual || (end - first + 1) * sweep.steps_in_a_round > fuel {
        return untouched;
    }
    let rounds = Rounds { first, end };
    let (counter, outcome) = match &sweep.tests[..] {
        _ if first == end => (end, Outcome::Ended),
        [test] if let Some(found) = reader.search_line(test, rounds) => found,
        tests => reader.search(tests, rounds),
    };
    let exit = match outcome {
        Outcome::Ended => sweep.end.exit,
        Outcome::Found(test) => test.exit,
        Outcome::Unreadable => untouched,
    };
    registers[usize::from(sweep.counter) % REGISTERS] = counter;
    Exit {
        at: exit.at,
        steps: (counter - first) * sweep.steps_in_a_round + exit.steps,
    }
}

/// The values of the counter.
#[derive(Clone, Copy)]
struct Rounds {
    first: i64,
    end: i64,
}

/// Why a round is not quiet.
enum Outcome<'s> {
    Ended,
    Found(&'s Test),
    Unreadable,
}

/// Elements at even distances, from the first round's on.
struct Line<'a> {
    elements: &'a [i64],
    start: usize,
    stride: usize,
}

struct Reader<'a> {
    registers: &'a [i64; REGISTERS],
    memory: &'a Memory,
}

impl<'a> Reader<'a> {
    /// The first round that is not quiet.
    #[inline(never)]
    fn search<'s>(&self, tests: &'s [Test], rounds: Rounds) -> (i64, Outcome<'s>) {
        for counter in rounds.first..rounds.end {
            for test in tests {
                let Some(value) = self.read(&test.subject, counter) else {
                    return (counter, Outcome::Unreadable);
                };
                if (value == self.fixed(test.other)) == test.exits_if_equal {
                    return (counter, Outcome::Found(test));
                }
            }
        }
        (rounds.end, Outcome::Ended)
    }

    /// The same for one test along a row or a column, which is found only once.
    #[inline(always)]
    fn search_line<'s>(&self, test: &'s Test, rounds: Rounds) -> Option<(i64, Outcome<'s>)> {
        let other = self.fixed(test.other);
        Some(match test.subject {
            Subject::Element(array, ref index) => {
                let line = self.line(array, index, rounds)?;
                line.search(test, other, rounds, Some)
            }
            Subject::Cell {
                array,
                ref row,
                ref column,
                columns,
            } => {
                let (elements, offset) = self.array(array)?;
                let (row, down) = self.steady(row, rounds)?;
                let (column, across) = self.steady(column, rounds)?;
                let start = cell(offset, row, column, columns)?;
                if column + across * (rounds.end - 1 - rounds.first) >= columns.into() {
                    return None;
                }
                let stride = (down * i64::from(columns) + across) as usize;
                let line = Line {
                    elements,
                    start,
                    stride,
                };
                line.search(test, other, rounds, Some)
            }
            Subject::Nested {
                array,
                ref row,
                ref column,
            } if column.motion == Motion::Times(0) => {
                let (line, column) = (self.line(array, row, rounds)?, self.fixed(column.base));
                line.search(test, other, rounds, |row| self.through(row, column))
            }
            _ => return None,
        })
    }

    #[inline(always)]
    fn line(&self, array: Array, index: &Index, rounds: Rounds) -> Option<Line<'a>> {
        let (elements, offset) = self.array(array)?;
        let (index, stride) = self.steady(index, rounds)?;
        Some(Line {
            elements,
            start: position(offset, index),
            stride: stride as usize,
        })
    }

    /// An index in the first round, and what each round adds to it.
    #[inline(always)]
    fn steady(&self, index: &Index, rounds: Rounds) -> Option<(i64, i64)> {
        let Motion::Times(factor) = index.motion else {
            return None;
        };
        Some((self.index(index, rounds.first), factor.into()))
    }

    #[inline(always)]
    fn read(&self, subject: &Subject, counter: i64) -> Option<i64> {
        let index = |index| self.index(index, counter);
        let element = |array, index| {
            let (elements, offset) = self.array(array)?;
            if_set(*elements.get(position(offset, index))?)
        };
        match subject {
            Subject::Number(number) => Some(index(number)),
            Subject::Element(array, at) => element(*array, index(at)),
            Subject::Cell {
                array,
                row,
                column,
                columns,
            } => {
                let (elements, offset) = self.array(*array)?;
                if_set(*elements.get(cell(offset, index(row), index(column), *columns)?)?)
            }
            Subject::Nested { array, row, column } => {
                self.through(element(*array, index(row))?, index(column))
            }
        }
    }

    #[inline(always)]
    fn through(&self, start: i64, index: i64) -> Option<i64> {
        let index = position(pointer::offset(start), index);
        if_set(self.memory.near(pointer::tag(start), index)?)
    }

    /// The near elements of its object, and where it starts among them.
    #[inline(always)]
    fn array(&self, array: Array) -> Option<(&'a [i64], i64)> {
        Some(match array {
            Array::Global(slot) => (&self.memory.slots.get(usize::from(slot))?.elements.near, 0),
            Array::Pointer(register) => {
                let start = self.fixed(Fixed::Register(register));
                let slot = self.memory.slot(pointer::tag(start))?;
                (&slot.elements.near, pointer::offset(start))
            }
        })
    }

    /// A sum that overflows an `int` is outside every array.
    #[inline(always)]
    fn index(&self, index: &Index, counter: i64) -> i64 {
        let moved = match index.motion {
            Motion::Times(factor) => counter * i64::from(factor),
            Motion::Quotient(divisor) => (counter as u32 / divisor).into(),
            Motion::Remainder(divisor) => (counter as u32 % divisor).into(),
        };
        self.fixed(index.base).wrapping_add(moved)
    }

    #[inline(always)]
    fn fixed(&self, fixed: Fixed) -> i64 {
        match fixed {
            Fixed::Constant(value) => value,
            Fixed::Register(register) => self.registers[usize::from(register) % REGISTERS],
        }
    }
}

impl Line<'_> {
    /// `value_of` leads from an element to the value that is tested.
    #[inline(always)]
    fn search<'s>(
        &self,
        test: &'s Test,
        other: i64,
        rounds: Rounds,
        value_of: impl Fn(i64) -> Option<i64>,
    ) -> (i64, Outcome<'s>) {
        let mut index = self.start;
        for counter in rounds.first..rounds.end {
            let element = self.elements.get(index).copied().and_then(if_set);
            let Some(value) = element.and_then(&value_of) else {
                return (counter, Outcome::Unreadable);
            };
            if (value == other) == test.exits_if_equal {
                return (counter, Outcome::Found(test));
            }
            index += self.stride;
        }
        (rounds.end, Outcome::Ended)
    }
}
