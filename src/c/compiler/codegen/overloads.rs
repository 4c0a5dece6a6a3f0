//! Which of the functions of one name a call means.

use super::Generator;
use super::conversions::points_alike;
use crate::c::Slip;
use crate::c::compiler::builtins::{self, Builtin};
use crate::c::compiler::dot_net::Class;
use crate::c::compiler::syntax::{Expression, Name, Span};
use crate::c::compiler::{Compiled, FunctionId, Scalar, Type};

/// How far an argument is from a parameter, for choosing among overloads. `None` if it will not do.
fn distance(given: &Type, wanted: &Type) -> Option<usize> {
    match (given, wanted) {
        _ if given.agrees_with(wanted.referent()) => Some(0),
        (Type::Scalar(given), Type::Scalar(wanted)) => {
            let is_promotion = *wanted == given.common(*given)
                || (*given, *wanted) == (Scalar::Float, Scalar::Double);
            Some(if is_promotion { 1 } else { 2 })
        }
        (Type::Array(given, _) | Type::Pointer(given), Type::Pointer(wanted))
            if points_alike(given, wanted) =>
        {
            Some(if given.agrees_with(wanted) { 0 } else { 2 })
        }
        (Type::Array(..), &Type::STRING) => Some(2),
        (Type::Pointer(_), &Type::BOOL) => Some(3),
        (_, Type::Managed(Class::Object)) => Some(4),
        _ => None,
    }
}

impl Generator<'_> {
    /// The overload that fits best. `None` leaves the call to the library.
    #[inline(never)]
    pub(super) fn choose(
        &mut self,
        name: &Name,
        overloads: &[FunctionId],
        arguments: &[Expression],
    ) -> Compiled<Option<FunctionId>> {
        let is_in_library = Self::is_in_library(&name.text);
        let is_defined = |id: &FunctionId| self.prototypes[*id].defined_with.is_some();
        let Some(first_defined) = overloads.iter().copied().find(is_defined) else {
            let is_left = is_in_library || overloads.is_empty();
            return if is_left {
                Ok(None)
            } else {
                Err(Slip::NotDefined {
                    name: name.text.to_string(),
                }
                .on(name.span))
            };
        };
        let takes_them = |&id: &FunctionId| {
            self.prototypes[id]
                .defaults
                .get(arguments.len()..)
                .is_some_and(|rest| rest.iter().all(Option::is_some))
        };
        let (fitting, mut bodiless): (Vec<_>, Vec<_>) = overloads
            .iter()
            .copied()
            .filter(takes_them)
            .partition(is_defined);
        // In C, the prototype `f()` says nothing of the parameters.
        bodiless.retain(|&id| !is_in_library && !self.prototypes[id].parameters.is_empty());
        if let ([only], [], false) = (&fitting[..], &bodiless[..], is_in_library) {
            return Ok(Some(*only));
        }
        let kinds = arguments
            .iter()
            .map(|argument| self.type_of(argument))
            .collect::<Compiled<Vec<_>>>()?;
        let best = self.nearest(&fitting, &kinds);
        if let Some((apart, prototype)) = self.nearest(&bodiless, &kinds)
            && best.is_none_or(|(nearest, _)| apart < nearest)
        {
            let (line, span) = (
                self.program.functions[prototype].span.line,
                self.program.functions[first_defined].span,
            );
            let head = Span {
                end: span.start + self.quote(span).len(),
                ..span
            };
            return Err(Slip::OtherParameters {
                name: name.text.to_string(),
                line,
            }
            .on(head));
        }
        match (best, fitting.first()) {
            (Some((1.., _)), _) if self.library_fits_exactly(&name.text, &kinds) => Ok(None),
            (Some((_, best)), _) => Ok(Some(best)),
            _ if is_in_library => Ok(None),
            (_, Some(&first)) => Ok(Some(first)),
            _ if self.takes_anything(first_defined) => arguments
                .iter()
                .rev()
                .try_for_each(|argument| self.effect(argument))
                .map(|()| Some(first_defined)),
            _ => Err(self.wrong_count(
                name,
                self.prototypes[first_defined].parameters.len(),
                arguments.len(),
            )),
        }
    }

    /// The one of `functions` that is nearest to arguments of these kinds, after how far it is.
    fn nearest(&self, functions: &[FunctionId], kinds: &[Type]) -> Option<(usize, FunctionId)> {
        let total = |&id: &FunctionId| {
            let distances = kinds
                .iter()
                .zip(&self.prototypes[id].parameters)
                .map(|(given, wanted)| distance(given, wanted));
            Some((distances.sum::<Option<usize>>()?, id))
        };
        functions.iter().filter_map(total).min()
    }

    /// Whether C++ has an overload or a template in sight that needs no conversion, and so beats one that does.
    fn library_fits_exactly(&self, name: &str, kinds: &[Type]) -> bool {
        let signs = &self.tree.signs;
        let (sees_std, has_math) = (signs.sees_std, signs.is_cpp && signs.includes("math.h"));
        let is_maths = |function| matches!(function, Builtin::Maths(_));
        match (name, kinds) {
            ("min" | "max" | "swap", [first, second]) => sees_std && first == second,
            ("abs", [Type::Scalar(kind)]) => {
                *kind >= Scalar::Int && !kind.is_unsigned() && (sees_std || has_math)
            }
            _ => {
                builtins::signature(name, self.program.dialect)
                    .is_some_and(|known| is_maths(known.function) && known.required == kinds.len())
                    && kinds.iter().all(|kind| kind.scalar().is_some())
                    && (has_math || (sees_std && signs.includes("cmath")))
            }
        }
    }

    /// In C, `f()` may be called with arguments, which it ignores.
    fn takes_anything(&self, function: FunctionId) -> bool {
        let span = self.program.functions[function].span;
        let mut from_parenthesis = self.tree.words_in(span).skip_while(|&word| word != "(");
        self.may_be_c && from_parenthesis.nth(1) == Some(")")
    }
}
