//! A small model of .NET. Its exceptions are faults.

mod controls;
mod formats;
mod grid;
mod numbers;
mod random;
mod strings;
mod time;

pub(in crate::c::vm) use controls::Form;

use super::Call;
use crate::c::compiler::dot_net::{Class, Net};
use crate::c::compiler::instructions::pointer;
use crate::c::compiler::{Type, arithmetic};
use crate::c::vm::FaultKind;
use crate::c::vm::datum::Datum;
use crate::c::vm::memory::Origin;
use crate::c::vm::stop::{Ran, Trap};

impl Call<'_> {
    pub(super) fn dot_net(&mut self, function: Net) -> Ran<i64> {
        self.machine.collect_garbage(self.first + self.kinds.len());
        match function {
            Net::NewArray => {
                let lengths: Vec<i64> = (1..self.kinds.len())
                    .map(|position| self.argument(position))
                    .collect();
                self.new_array(self.argument(0) as u32, &lengths)
            }
            Net::ClearArray => self.clear_array(),
            Net::Box => {
                let datum = self.datum(0)?;
                self.machine.memory.add_datum(datum)
            }
            Net::Unbox => self.unbox(),
            Net::Round => {
                let scale = 10f64.powi(self.within(1, 0..=15)? as i32);
                Ok(arithmetic::bits(
                    (arithmetic::real(self.argument(0)) * scale).round_ties_even() / scale,
                ))
            }
            Net::Text(function) => self.string_function(function),
            Net::Random(function) => self.random(function),
            Net::Time(function) => self.time(function),
            Net::Form(function) => self.control_function(function),
            Net::Grid(function) => self.grid_function(function),
        }
    }

    fn new_array(&mut self, unit: u32, lengths: &[i64]) -> Ran<i64> {
        if let Some(&length) = lengths.iter().find(|&&length| length < 0) {
            return Err(FaultKind::BadLength { length }.into());
        }
        let lengths: Vec<usize> = lengths.iter().map(|&length| length as usize).collect();
        let elements = lengths.iter().copied().fold(1, usize::saturating_mul);
        let handle = self
            .machine
            .memory
            .allocate(elements, 0, unit, Origin::Managed)?;
        let slot = &mut self.machine.memory.slots[pointer::slot(pointer::tag(handle))];
        slot.lengths = lengths;
        self.machine.bulk += slot.elements.made() as u64;
        Ok(handle)
    }

    fn clear_array(&mut self) -> Ran<i64> {
        let array = self.handle(0)?;
        let length = self
            .machine
            .memory
            .length(array, None)
            .ok_or_else(|| self.bad_argument())?;
        let first = self.within(1, 0..=length)?;
        let count = self.within(2, 0..=length - first)?;
        self.write_all(array + first as i64, std::iter::repeat_n(0, count))
            .map(|()| 0)
    }

    fn unbox(&mut self) -> Ran<i64> {
        match (self.datum(0)?, self.result) {
            (Datum::Null | Datum::Text(_), &Type::STRING) => Ok(self.argument(0)),
            (Datum::Number(value, held), &Type::Scalar(wanted)) if held == wanted => Ok(value),
            (Datum::Null, _) => Err(self.null_handle()),
            _ => Err(self.bad_cast()),
        }
    }

    fn null_handle(&self) -> Trap {
        FaultKind::NullHandle {
            name: self.machine.subject(),
        }
        .into()
    }

    fn bad_argument(&self) -> Trap {
        FaultKind::BadArgument {
            call: self.machine.subject(),
        }
        .into()
    }

    fn bad_cast(&self) -> Trap {
        FaultKind::BadCast {
            wanted: self.program.structures.spell(self.result),
        }
        .into()
    }

    /// An argument that must not be null.
    fn handle(&self, position: usize) -> Ran<i64> {
        match self.argument(position) {
            0 => Err(self.null_handle()),
            handle => Ok(handle),
        }
    }

    fn within(&self, position: usize, range: std::ops::RangeInclusive<usize>) -> Ran<usize> {
        Some(self.count(position))
            .filter(|count| range.contains(count))
            .ok_or_else(|| self.bad_argument())
    }

    fn datum(&mut self, position: usize) -> Ran<Datum> {
        match self.kinds.get(position) {
            Some(kind) => self.datum_of(self.argument(position), kind),
            None => Ok(Datum::Null),
        }
    }

    fn datum_of(&mut self, value: i64, kind: &Type) -> Ran<Datum> {
        let datum = match kind {
            Type::Scalar(scalar) => Datum::Number(value, *scalar),
            Type::Managed(Class::DateTime) => Datum::Date(value),
            Type::Managed(Class::TimeSpan) => Datum::Span(value),
            _ if value == 0 => Datum::Null,
            Type::Pointer(pointee) => {
                let bytes = self.text_up_to(value, usize::MAX)?;
                Datum::Text(match **pointee {
                    Type::Void => String::from_utf8_lossy(&bytes).into(),
                    _ => self.program.dialect.decode(&bytes).into(),
                })
            }
            _ => match self.machine.memory.datum(value) {
                Some(datum) => datum.clone(),
                // .NET shows an array by the name of its type, and not by its values.
                None => Datum::Text("System.Array".into()),
            },
        };
        self.machine.bulk += datum.size() as u64;
        Ok(datum)
    }

    /// The arguments from `first` on. One array of strings or of objects stands for its elements.
    fn data_from(&mut self, first: usize) -> Ran<Vec<Datum>> {
        match self.kinds.get(first..).unwrap_or_default() {
            [Type::ManagedArray(element, 1)] if element.is_managed() => {
                self.elements_as_data(first)
            }
            _ => (first..self.kinds.len())
                .map(|position| self.datum(position))
                .collect(),
        }
    }

    fn elements_as_data(&mut self, position: usize) -> Ran<Vec<Datum>> {
        let Type::ManagedArray(element, _) = &self.kinds[position] else {
            return Ok(vec![self.datum(position)?]);
        };
        let values: Vec<i64> = self.elements_from(self.handle(position)?)?.collect();
        values
            .into_iter()
            .map(|value| self.datum_of(value, element))
            .collect()
    }
}
