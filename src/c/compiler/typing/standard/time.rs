//! `<chrono>`. A duration is a count of ticks, and a point in time a count of nanoseconds.

use crate::c::compiler::syntax::{Base, Binary, Expression, Name};
use crate::c::compiler::typed::Node;
use crate::c::compiler::typing::Typer;
use crate::c::compiler::typing::nodes::after;
use crate::c::compiler::{Compiled, Scalar, Shape, Type, words};

const SECOND: i64 = 1_000_000_000;
const UNITS: [&str; 6] = [
    "nanoseconds",
    "microseconds",
    "milliseconds",
    "seconds",
    "minutes",
    "hours",
];

impl<'t> Typer<'t> {
    /// A `ratio` is taken for the duration whose tick it is.
    pub(super) fn time_type(
        &mut self,
        name: &str,
        types: &[Type],
        numbers: &[i64],
    ) -> Option<Type> {
        let (count, period) = match (name, types, numbers) {
            ("steady_clock" | "system_clock" | "high_resolution_clock", [], []) => {
                return Some(self.library_structure("clock", Shape::Clock, Vec::new()));
            }
            ("time_point", [_, ..], []) => return Some(self.time_point_type()),
            ("duration", [Type::Scalar(count)], []) => (*count, SECOND),
            ("duration", [Type::Scalar(count), ratio], []) => (*count, self.period(ratio)?),
            ("ratio", [], &[seconds]) => (Scalar::Long, SECOND.checked_mul(seconds)?),
            ("ratio", [], &[seconds, parts]) if parts > 0 && SECOND % parts == 0 => {
                (Scalar::Long, (SECOND / parts).checked_mul(seconds)?)
            }
            _ => (Scalar::Long, words::period(name)?),
        };
        (period > 0).then(|| self.duration_type(count, period))
    }

    pub(super) fn duration_type(&mut self, count: Scalar, period: i64) -> Type {
        let name = match UNITS
            .into_iter()
            .find(|unit| words::period(unit) == Some(period))
        {
            Some(unit) if count == Scalar::Long => unit.into(),
            _ => format!("duration<{}, ratio<{period}, {SECOND}>>", count.name()),
        };
        self.library_structure(
            &name,
            Shape::Duration(period),
            vec![("ticks".into(), Type::Scalar(count))],
        )
    }

    pub(super) fn time_point_type(&mut self) -> Type {
        self.library_structure(
            "time_point",
            Shape::TimePoint,
            vec![("ticks".into(), Type::LONG)],
        )
    }

    /// The nanoseconds in one tick.
    pub(super) fn period(&self, kind: &Type) -> Option<i64> {
        match self.program.structures.shape(kind) {
            Shape::Duration(period) => Some(*period),
            Shape::TimePoint => Some(1),
            _ => None,
        }
    }

    /// How many ticks of `period` a time is, worked out as a `count`. A number is left as it is.
    pub(super) fn ticks_of(&mut self, time: Node, count: Scalar, period: i64) -> Compiled<Node> {
        let Some(own) = self.period(&time.kind) else {
            return self.read(time);
        };
        let ticks = self.load(self.nth_field(time, 0))?;
        let kind = ticks.kind.scalar().unwrap_or(count).common(count);
        let ticks = self.convert(
            ticks,
            &Type::Scalar(if kind.is_integer() {
                Scalar::Long
            } else {
                kind
            }),
        )?;
        let (mut shared, mut rest) = (own, period);
        while rest != 0 {
            (shared, rest) = (rest, shared % rest);
        }
        let scaled = self.apply(
            Binary::Multiply,
            ticks,
            self.number(Type::LONG, own / shared),
        )?;
        self.apply(
            Binary::Divide,
            scaled,
            self.number(Type::LONG, period / shared),
        )
    }

    pub(super) fn time_with(&mut self, kind: &Type, ticks: Node) -> Compiled<Node> {
        let time = self.temporary(kind)?;
        let storing = self.store_converted(self.nth_field(time.clone(), 0), ticks)?;
        Ok(after(vec![storing], time))
    }

    pub(super) fn apply_to_times(
        &mut self,
        operator: Binary,
        left: Node,
        right: Node,
    ) -> Compiled<Node> {
        let structures = &self.program.structures;
        let count_of = |side: &Node| {
            structures
                .fields(&side.kind)
                .first()
                .map_or(&side.kind, |ticks| &ticks.kind)
                .scalar()
        };
        let count = count_of(&left)
            .max(count_of(&right))
            .unwrap_or(Scalar::Long);
        let periods: Vec<i64> = [&left, &right]
            .into_iter()
            .filter_map(|side| self.period(&side.kind))
            .collect();
        let points = [&left, &right]
            .into_iter()
            .filter(|side| *structures.shape(&side.kind) == Shape::TimePoint)
            .count();
        let scales = matches!(
            operator,
            Binary::Multiply | Binary::Divide | Binary::Remainder
        );
        if periods.len() < 2 && !scales {
            return Err(self.wrong_type(&right.kind, &left.kind));
        }
        let period = periods.iter().copied().min().unwrap_or(1);
        let (left, right) = (
            self.ticks_of(left, count, period)?,
            self.ticks_of(right, count, period)?,
        );
        let ticks = self.apply(operator, left, right)?;
        if operator.is_comparison() || operator == Binary::Divide && periods.len() == 2 {
            return Ok(ticks);
        }
        let kind = if points == 1 {
            self.time_point_type()
        } else {
            self.duration_type(count, period)
        };
        self.time_with(&kind, ticks)
    }

    /// `steady_clock::now()`. `None` unless the type is a clock or a duration.
    pub(in crate::c::compiler::typing) fn call_of_type(
        &mut self,
        base: &'t Base,
        name: &Name,
        arguments: &'t [Expression],
    ) -> Compiled<Option<Node>> {
        if matches!(base, Base::Inner(_, tag) if self.enumerations.contains_key(&tag.text)) {
            return Ok(None);
        }
        let kind = self.base_type(base)?;
        match (self.program.structures.shape(&kind), &*name.text) {
            (Shape::Duration(_), "zero") => self.time_with(&kind, self.int(0)).map(Some),
            (Shape::Clock, _) => {
                let (clock, arguments) = (self.blank_object(kind), self.arguments(arguments)?);
                self.call_standard_method(clock, name, arguments, true)
                    .map(Some)
            }
            _ => Ok(None),
        }
    }
}
