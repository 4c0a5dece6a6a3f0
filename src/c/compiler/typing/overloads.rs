//! Which of the functions of one name a call means.

use super::Typer;
use super::conversions::points_alike;
use crate::c::Slip;
use crate::c::compiler::builtins::{self, Builtin};
use crate::c::compiler::dot_net::Class;
use crate::c::compiler::syntax::{Name, Span};
use crate::c::compiler::typed::Node;
use crate::c::compiler::{Compiled, FunctionId, Scalar, Shape, Type};

/// Further than any conversion that needs no constructor.
const BY_CONSTRUCTOR: usize = 5;

/// How far a type is from another, with no constructor between them.
fn plain_distance(given: &Type, wanted: &Type) -> Option<usize> {
    match (given, wanted) {
        _ if given.agrees_with(wanted) => Some(0),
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

impl Typer<'_> {
    /// How far an argument is from a parameter. `None` if it will not do.
    pub(super) fn distance(&self, given: &Node, wanted: &Type) -> Option<usize> {
        let wanted = wanted.referent();
        if let Some(items) = given.items() {
            return self.list_distance(items, wanted);
        } else if wanted.pointee().is_some()
            && given.kind.is_integer()
            && given.constant() == Some(0)
        {
            return Some(3);
        } else if self.may_be_held_by(given, wanted) {
            return Some(BY_CONSTRUCTOR);
        } else if let Some(function) = self
            .conversion_operator(&given.kind, wanted)
            .filter(|_| wanted.is_simple())
        {
            let result = &self.program.functions[function].result;
            return plain_distance(result, wanted).map(|distance| BY_CONSTRUCTOR + distance);
        }
        if given.kind != *wanted && self.is_stream_for(given, wanted) {
            return Some(1);
        }
        plain_distance(&given.kind, wanted).or_else(|| {
            self.is_made_from(&given.kind, wanted)
                .then_some(BY_CONSTRUCTOR)
        })
    }

    /// Whether a `wanted` can be made from one value without being asked for.
    fn is_made_from(&self, given: &Type, wanted: &Type) -> bool {
        let structures = &self.program.structures;
        let is_near =
            |given: &Type, wanted: &Type| plain_distance(given, wanted.referent()).is_some();
        let is_text = |given: &Type, wanted: &Type| {
            wanted.referent().is_text() && is_near(given, &Type::CHAR.pointer())
        };
        match (structures.shape(given), structures.shape(wanted), wanted) {
            (Shape::Pair | Shape::Tuple, Shape::Pair | Shape::Tuple, _) => {
                let (from, to) = (structures.fields(given), structures.fields(wanted));
                from.len() == to.len()
                    && from.iter().zip(to).all(|(from, to)| {
                        is_near(&from.kind, &to.kind) || self.is_made_from(&from.kind, &to.kind)
                    })
            }
            (Shape::Duration(_), Shape::Duration(_), _) | (Shape::NoValue, Shape::Optional, _) => {
                true
            }
            (_, Shape::Optional, _) => self
                .item_type(wanted)
                .is_some_and(|held| is_near(given, &held) || self.is_made_from(given, &held)),
            (_, Shape::Bitset(_), _) => given.is_integer(),
            (_, Shape::Own, &Type::Struct(id)) => {
                self.classes[id].constructors.iter().any(|&constructor| {
                    let first = self.prototypes[constructor].parameters.first();
                    self.takes(constructor, 1)
                        && first.is_some_and(|first| is_near(given, first) || is_text(given, first))
                })
            }
            _ => is_text(given, wanted),
        }
    }

    fn list_distance(&self, items: &[Node], wanted: &Type) -> Option<usize> {
        let all_fit = |kind: &Type| items.iter().all(|item| self.distance(item, kind).is_some());
        let fits = match wanted {
            Type::Container(container) => all_fit(&container.item),
            &Type::Struct(id) if self.has_constructor(wanted) => {
                items.is_empty()
                    || self
                        .nearest(&self.classes[id].constructors, items, false)
                        .is_some()
            }
            Type::Struct(_)
                if matches!(
                    self.program.structures.shape(wanted),
                    Shape::Pair | Shape::Tuple
                ) =>
            {
                let fields = self.program.structures.fields(wanted);
                items.is_empty()
                    || items.len() == fields.len()
                        && items
                            .iter()
                            .zip(fields)
                            .all(|(item, field)| self.distance(item, &field.kind).is_some())
            }
            Type::Struct(_) | Type::Array(..) => true,
            _ => items.len() < 2 && all_fit(wanted),
        };
        fits.then_some(if wanted.is_simple() {
            2
        } else {
            BY_CONSTRUCTOR
        })
    }

    /// Whether it can be called with this many arguments.
    fn takes(&self, function: FunctionId, count: usize) -> bool {
        let rest = self.prototypes[function].defaults.get(count..);
        rest.is_some_and(|rest| rest.iter().all(Option::is_some))
    }

    /// The one of `functions` that is nearest to the arguments, after how far it is. A `const` object prefers a `const`
    /// method.
    pub(super) fn nearest(
        &self,
        functions: &[FunctionId],
        arguments: &[Node],
        is_const: bool,
    ) -> Option<(usize, FunctionId)> {
        let total = |&id: &FunctionId| {
            let prototype = &self.prototypes[id];
            let distances = arguments
                .iter()
                .zip(&prototype.parameters)
                .map(|(given, wanted)| self.distance(given, wanted));
            Some((
                distances.sum::<Option<usize>>()?,
                prototype.is_const != is_const,
                id,
            ))
        };
        let fitting = functions
            .iter()
            .filter(|&&id| self.takes(id, arguments.len()));
        fitting
            .filter_map(total)
            .min()
            .map(|(distance, _, id)| (distance, id))
    }

    /// Where none fits, it is the one whose call will say best what is wrong.
    pub(super) fn choose_method(
        &self,
        name: &Name,
        overloads: &[FunctionId],
        arguments: &[Node],
        is_const: bool,
    ) -> Compiled<FunctionId> {
        let best = self
            .nearest(overloads, arguments, is_const)
            .map(|(_, best)| best);
        let of_count = || {
            overloads
                .iter()
                .copied()
                .find(|&id| self.takes(id, arguments.len()))
        };
        best.or_else(of_count).ok_or_else(|| {
            self.wrong_count(
                name,
                self.prototypes[overloads[0]].parameters.len(),
                arguments.len(),
            )
        })
    }

    /// The overload that fits best. `None` leaves the call to the library.
    #[inline(never)]
    pub(super) fn choose(
        &self,
        name: &Name,
        overloads: &[FunctionId],
        arguments: &[Node],
    ) -> Compiled<Option<FunctionId>> {
        let is_in_library = self.is_in_library(&name.text);
        // A global's initial value may call a function whose body stands further down.
        let is_defined = |id: &FunctionId| {
            self.prototypes[*id].definition.is_some() || self.body.function == 0 && !is_in_library
        };
        let Some(first_defined) = overloads.iter().copied().find(is_defined) else {
            return match is_in_library || overloads.is_empty() {
                true => Ok(None),
                false => Err(Slip::NotDefined {
                    name: name.text.to_string(),
                }
                .on(name.span)),
            };
        };
        let (fitting, mut bodiless): (Vec<_>, Vec<_>) = overloads
            .iter()
            .copied()
            .filter(|&id| self.takes(id, arguments.len()))
            .partition(is_defined);
        // In C, the prototype `f()` says nothing of the parameters.
        bodiless.retain(|&id| !is_in_library && !self.prototypes[id].parameters.is_empty());
        if let ([only], [], false) = (&fitting[..], &bodiless[..], is_in_library) {
            return Ok(Some(*only));
        }
        let kinds: Vec<Type> = arguments
            .iter()
            .map(|argument| argument.kind.clone())
            .collect();
        let best = self.nearest(&fitting, arguments, false);
        if let Some((apart, prototype)) = self.nearest(&bodiless, arguments, false)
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
            _ if self.takes_anything(first_defined) => Ok(Some(first_defined)),
            _ => Err(self.wrong_count(
                name,
                self.prototypes[first_defined].parameters.len(),
                arguments.len(),
            )),
        }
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
