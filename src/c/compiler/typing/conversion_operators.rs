//! `operator int()` and its kin, by which an object stands for a number or a pointer.

use super::Typer;
use crate::c::compiler::typed::Node;
use crate::c::compiler::{Compiled, FunctionId, Type};

impl Typer<'_> {
    /// The one that gives `wanted`, or else the first that gives no `bool`, which is mostly `explicit`.
    pub(super) fn conversion_operator(&self, kind: &Type, wanted: &Type) -> Option<FunctionId> {
        let Type::Struct(id) = kind else { return None };
        let rank = |function: &FunctionId| {
            let result = &self.program.functions[*function].result;
            (result != wanted, *result == Type::BOOL)
        };
        self.classes[*id]
            .conversions
            .iter()
            .copied()
            .min_by_key(rank)
    }

    /// What the object's own operator makes of it. Anything that has none is left as it is.
    pub(super) fn by_conversion_operator(&mut self, value: Node, wanted: &Type) -> Compiled<Node> {
        let Some(function) = self.conversion_operator(&value.kind, wanted) else {
            return Ok(value);
        };
        let result = self.call_function(function, Some(value), Vec::new(), true)?;
        self.load(result)
    }
}
