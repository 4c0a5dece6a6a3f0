//! Functions as values: pointers to them, and C++'s `function`, which is such a pointer and a copy of its lambda.

use std::sync::Arc;

use super::nodes::{Setup, after};
use super::{Symbol, Typer};
use crate::c::Feature;
use crate::c::compiler::builtins::{Builtin, Items};
use crate::c::compiler::syntax::{Declaration, Name};
use crate::c::compiler::typed::{Form, Node, Pending, Target};
use crate::c::compiler::types::Routine;
use crate::c::compiler::{Compiled, Family, FunctionId, Shape, Type};

impl<'t> Typer<'t> {
    pub(super) fn routine_type(
        &mut self,
        result: Type,
        parameters: &'t [Declaration],
    ) -> Compiled<Type> {
        let span = self.span;
        let parameters = self
            .nested(span, |this| this.prototype(parameters))?
            .parameters;
        Ok(Type::Routine(Arc::new(Routine { result, parameters })))
    }

    /// `function<routine>`.
    pub(super) fn wrapper_type(&mut self, routine: &Type) -> Type {
        let held = self.container_type("function", Family::Callable, Type::CHAR, None);
        let fields = vec![
            ("target".into(), routine.clone().pointer()),
            ("".into(), held),
        ];
        let name = format!("function<{}>", self.spell(routine));
        self.library_structure(&name, Shape::Wrapper, fields)
    }

    /// What a pointer to a function, or a `function`, takes and gives.
    pub(super) fn routine_of(&self, kind: &Type) -> Option<Arc<Routine>> {
        let structures = &self.program.structures;
        let pointer = match structures.shape(kind) {
            Shape::Wrapper => &structures.fields(kind)[0].kind,
            _ => kind,
        };
        match pointer.pointee()? {
            Type::Routine(routine) => Some(routine.clone()),
            _ => None,
        }
    }

    /// Whether it is a function's name or an object that can be called, and `wanted` is for holding such a thing.
    pub(super) fn may_be_held_by(&self, given: &Node, wanted: &Type) -> bool {
        let is_callable = match &given.form {
            Form::Pending(Pending::Functions(..)) => true,
            _ if *self.program.structures.shape(&given.kind) == Shape::Closure => true,
            _ if wanted.is_object() => {
                given.kind.pointee().is_some() || !self.call_operators(&given.kind).is_empty()
            }
            _ => false,
        };
        is_callable && self.routine_of(wanted).is_some()
    }

    fn call_operators(&self, kind: &Type) -> Vec<FunctionId> {
        match self.member_symbol(kind, &Name::made_up("operator()", self.span)) {
            Some(Symbol::Functions(methods)) => methods,
            _ => Vec::new(),
        }
    }

    /// The pointer to a function by its name alone, as `auto` takes it.
    pub(super) fn sole_function_type(&self, value: &Node) -> Option<Type> {
        let Form::Pending(Pending::Functions(_, overloads)) = &value.form else {
            return None;
        };
        let &[only] = &overloads[..] else { return None };
        let routine = Routine {
            result: self.program.functions[only].result.clone(),
            parameters: self.prototypes[only].parameters.clone(),
        };
        Some(Type::Routine(routine.into()).pointer())
    }

    /// A function's name, or a lambda that captures nothing, as a pointer.
    pub(super) fn pointer_to_function(&mut self, value: Node, kind: &Type) -> Compiled<Node> {
        if !self.is_stateless(&value.kind) {
            return Err(self.wrong_type(&value.kind, kind));
        }
        self.target_for(&value, kind)
    }

    fn is_stateless(&self, kind: &Type) -> bool {
        let mut fields = self.program.structures.fields(kind).iter();
        fields.all(|field| field.name.is_empty())
    }

    /// The address of the function that calling `value` means.
    fn target_for(&mut self, value: &Node, pointer: &Type) -> Compiled<Node> {
        let unfit = |this: &Self| {
            Feature::FunctionPointer.named(&this.quote(value.span), this.in_source(value.span))
        };
        let routine = self.routine_of(pointer).ok_or_else(|| unfit(self))?;
        let mut functions = match (&value.form, self.program.structures.shape(&value.kind)) {
            (Form::Pending(Pending::Functions(_, own)), _) => own.clone(),
            (_, Shape::Closure) => vec![self.lambda_for(value, &routine)?],
            _ => self.call_operators(&value.kind),
        };
        functions.retain(|&id| self.prototypes[id].takes_this == value.kind.is_object());
        for function in functions {
            self.require_body(function)?;
            let (own, result) = (
                &self.prototypes[function],
                &self.program.functions[function].result,
            );
            let drops_result = routine.result == Type::Void && !result.is_object();
            if routine.takes(&own.parameters)
                && (drops_result || result.agrees_with(&routine.result))
            {
                let target = Target {
                    routine,
                    function,
                    takes_object: own.takes_this,
                };
                let address = self.address(self.text(&target.label()))?;
                self.targets.push(target);
                return Ok(address.retyped(pointer.clone()));
            }
        }
        Err(unfit(self))
    }

    /// Gives a `function` that holds nothing yet its value.
    pub(super) fn wrap(&mut self, wrapper: Node, value: Node) -> Compiled<Node> {
        let (target, held) = (
            self.nth_field(wrapper.clone(), 0),
            self.nth_field(wrapper.clone(), 1),
        );
        if !value.kind.is_object() {
            let pointer = self.converted(value, &target.kind)?;
            return Ok(self.put(target, pointer));
        }
        let pointer = self.target_for(&value, &target.kind)?;
        if let Some(Target { function, .. }) = self.targets.last() {
            self.name_lambda(*function, &wrapper);
        }
        let row = self.container_of(
            "function",
            Family::Vector,
            std::slice::from_ref(&value.kind),
        )?;
        let arguments = vec![held.retyped(row), self.size(0), self.size(1)];
        let mut setup = Setup::new();
        let room = self.builtin(
            Builtin::Items(Items::Open),
            arguments,
            value.kind.clone().pointer(),
        )?;
        let room = self.fix(room, &mut setup)?;
        let copy = self.pointee(room, value.kind.clone());
        setup.push(self.copy_construct(copy, value)?);
        Ok(after(setup, self.put(target, pointer)))
    }

    /// Calls whichever function `callee` holds when the program runs.
    #[inline(never)]
    pub(super) fn call_through(
        &mut self,
        callee: Node,
        routine: Arc<Routine>,
        arguments: Vec<Node>,
        is_used: bool,
    ) -> Compiled<Node> {
        let (wanted, mut setup) = (routine.parameters.len(), Setup::new());
        if arguments.len() != wanted {
            let name = Name::made_up(&self.quote(callee.span), self.span);
            return Err(self.wrong_count(&name, wanted, arguments.len()));
        }
        let name = callee.name.clone();
        let (target, object) = if callee.kind.is_object() {
            let wrapper = self.pin(callee, &mut setup)?;
            let target = Node {
                is_inner: true,
                ..self.nth_field(wrapper.clone(), 0)
            };
            (self.load(target)?, self.row_of(self.nth_field(wrapper, 1))?)
        } else {
            (self.read(callee)?, self.int(0))
        };
        let mut passed = self.passed(arguments, &routine.parameters, &vec![true; wanted])?;
        passed.insert(0, object);
        let target = Box::new(Node { name, ..target });
        let result = self.result_from(routine.result.clone(), is_used, |needs_result| {
            Form::CallThrough {
                target,
                routine,
                arguments: passed,
                needs_result,
            }
        })?;
        Ok(after(setup, result))
    }
}
