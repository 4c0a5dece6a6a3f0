//! Working out an expression over ranges of values, to show at once that none of them makes it true.

use super::evaluate::Node;
use crate::c::compiler::syntax::Binary;
use crate::search::trace::program::data::{Kind, Value};

/// Covers every value that something may come to. Having none needs no cover, since it makes no test true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Possible {
    /// The least and the greatest integer.
    Between(i64, i64),
    /// A pointer to anywhere in one of these objects.
    Into(Vec<u64>),
    Anything,
}

/// Whoever says what the program's values may be, and sees to it that they stay so.
pub(crate) trait Ranges {
    fn of_variable(&mut self, variable: usize) -> Possible;

    /// Of any element of these objects, read as a `kind`.
    fn of_elements(&mut self, objects: &[u64], kind: &Kind) -> Possible;
}

impl Possible {
    fn truth(may_fail: bool, may_hold: bool) -> Self {
        Self::Between((!may_fail).into(), may_hold.into())
    }

    pub(super) fn may_hold(&self) -> bool {
        *self != Self::Between(0, 0)
    }

    fn may_fail(&self) -> bool {
        match *self {
            Self::Between(least, most) => (least..=most).contains(&0),
            _ => true,
        }
    }
}

impl Node {
    pub(super) fn possible(&self, ranges: &mut impl Ranges) -> Possible {
        match self {
            &Self::Constant(Value::Integer(number)) => Possible::Between(number, number),
            Self::Held(variable) => ranges.of_variable(*variable),
            Self::Load(address, kind) => match address.possible(ranges) {
                Possible::Into(objects) => ranges.of_elements(&objects, kind),
                _ => Possible::Anything,
            },
            // No index leads out of its object.
            Self::Advance { sides, .. } => sides[0].possible(ranges),
            Self::Not(inner) => {
                let inner = inner.possible(ranges);
                Possible::truth(inner.may_hold(), inner.may_fail())
            }
            Self::Binary(operator, sides) => {
                let left = sides[0].possible(ranges);
                if *operator == Binary::And && !left.may_hold() {
                    return left;
                }
                operate(*operator, left, sides[1].possible(ranges))
            }
            _ => Possible::Anything,
        }
    }
}

fn operate(operator: Binary, left: Possible, right: Possible) -> Possible {
    match (operator, &left, &right) {
        (Binary::And, ..) => Possible::truth(
            left.may_fail() || right.may_fail(),
            left.may_hold() && right.may_hold(),
        ),
        (Binary::Or, ..) => Possible::truth(
            left.may_fail() && right.may_fail(),
            left.may_hold() || right.may_hold(),
        ),
        (_, &Possible::Between(least, most), &Possible::Between(low, high)) => {
            on_integers(operator, [least, most], [low, high])
        }
        _ => Possible::Anything,
    }
}

fn on_integers(operator: Binary, left: [i64; 2], right: [i64; 2]) -> Possible {
    let ([least, most], [low, high]) = (left, right);
    // Each of these is at its extremes where its operands are.
    let at_corners = |result: fn(i64, i64) -> i64| {
        let mut corners = [(least, low), (least, high), (most, low), (most, high)]
            .map(|(left, right)| result(left, right));
        corners.sort_unstable();
        Possible::Between(corners[0], corners[3])
    };
    let may_be_equal = least <= high && low <= most;
    let may_differ = least < high || low < most;
    match operator {
        Binary::Add => at_corners(i64::saturating_add),
        Binary::Subtract => at_corners(i64::saturating_sub),
        Binary::Multiply => at_corners(i64::saturating_mul),
        Binary::Divide if low > 0 => at_corners(i64::saturating_div),
        Binary::Remainder if low > 0 => Possible::Between(least.clamp(1 - high, 0), high - 1),
        Binary::Equal => Possible::truth(may_differ, may_be_equal),
        Binary::NotEqual => Possible::truth(may_be_equal, may_differ),
        Binary::Less => Possible::truth(most >= low, least < high),
        Binary::LessOrEqual => Possible::truth(most > low, least <= high),
        Binary::Greater => Possible::truth(least <= high, most > low),
        Binary::GreaterOrEqual => Possible::truth(least < high, most >= low),
        _ => Possible::Anything,
    }
}

#[cfg(test)]
mod tests {
    use super::super::evaluate;
    use super::*;

    #[test]
    fn every_result_is_covered() {
        use Binary::*;
        let ends = [i64::MIN, -7, -1, 0, 1, 2, 9, i64::MAX];
        let mut ranges = Vec::new();
        for (first, &least) in ends.iter().enumerate() {
            ranges.extend(ends[first..].iter().map(|&most| [least, most]));
        }
        let inside = |[least, most]: [i64; 2]| {
            let all = ends.into_iter().chain(-8..10);
            all.filter(move |value| (least..=most).contains(value))
        };
        let arithmetic = [Add, Subtract, Multiply, Divide, Remainder];
        let comparisons = [Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual];
        for operator in arithmetic.into_iter().chain(comparisons) {
            for (&left, &right) in ranges
                .iter()
                .flat_map(|left| std::iter::repeat(left).zip(&ranges))
            {
                let Possible::Between(least, most) = on_integers(operator, left, right) else {
                    continue;
                };
                for (first, second) in
                    inside(left).flat_map(|first| std::iter::repeat(first).zip(inside(right)))
                {
                    let result =
                        evaluate::operate(operator, Value::Integer(first), Value::Integer(second));
                    if let Some(Value::Integer(result)) = result {
                        assert!(
                            (least..=most).contains(&result),
                            "{first} {operator:?} {second}, of {left:?} and {right:?}"
                        );
                    }
                }
            }
        }
    }
}
