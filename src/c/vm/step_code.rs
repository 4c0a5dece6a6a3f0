//! What the instructions of each step can name and do, known before it runs.

use super::view::View;
use crate::c::compiler::instructions::Op;
use crate::c::compiler::program::Home;
use crate::c::compiler::{FunctionId, Program, Type, VariableId};

#[derive(Clone, Debug, Default)]
pub(crate) struct StepCode {
    /// Its function's variables that are in scope or that it declares, the parameters first. None is hidden by another.
    pub locals: Vec<VariableId>,
    /// Those whose registers it may write, or leave without a value.
    pub assigns: Vec<VariableId>,
    pub calls: Vec<FunctionId>,
    /// The library may free or resize an object without writing to it.
    pub calls_library: bool,
}

impl Program {
    /// For each step.
    pub fn step_code(&self) -> Vec<StepCode> {
        let mut all = vec![StepCode::default(); self.steps.len()];
        let mut is_begun = vec![false; self.steps.len()];
        for (at, (instruction, site)) in self.code.iter().zip(&self.sites).enumerate() {
            let (Some(step), Some(code)) = (self.steps.get(site.step), all.get_mut(site.step))
            else {
                continue;
            };
            if instruction.steps != 0 && !std::mem::replace(&mut is_begun[site.step], true) {
                let locals = self.functions[step.function].locals.iter().copied();
                let in_scope = locals.filter(|&id| self.variables[id].scope.contains(&at));
                for id in in_scope.chain(self.declared_in(step.function, step.span)) {
                    self.bring_into_scope(id, &mut code.locals);
                }
            }
            code.assigns.extend(self.assigned_at(at, step.function));
            match instruction.op {
                Op::Call { function, .. } => code.calls.push(function as FunctionId),
                Op::Library { .. } => code.calls_library = true,
                _ => {}
            }
        }
        all
    }

    fn bring_into_scope(&self, id: VariableId, scope: &mut Vec<VariableId>) {
        let name = &self.variables[id].name;
        if !name.is_empty() {
            scope.retain(|&outer| self.variables[outer].name != *name);
            scope.push(id);
        }
    }

    /// The variable whose register the instruction writes.
    fn assigned_at(&self, at: usize, function: FunctionId) -> Option<VariableId> {
        let written = match self.code[at].op {
            Op::Unset { register } => register,
            mut op => *op.destination()?,
        };
        let function = &self.functions[function];
        if usize::from(written) >= function.registers {
            return None;
        }
        let is_its_home = |id: &&VariableId| self.variables[**id].home == Home::Register(written);
        // If several take turns in the register, the one whose scope has not ended.
        let mut owners = function.locals.iter().filter(is_its_home).copied();
        owners.find(|&id| at < self.variables[id].scope.end)
    }

    /// The register that has a local's value, or else its address.
    pub fn register_behind(&self, id: VariableId) -> Option<usize> {
        match self.variables[id].home {
            Home::Register(register) | Home::Behind(register) => Some(register.into()),
            Home::Static(_) => None,
        }
    }

    /// `None` for a variable in memory, and for a reference.
    pub fn register_of(&self, id: VariableId) -> Option<usize> {
        match (self.variables[id].home, &self.variables[id].kind) {
            (_, Type::Reference(_)) => None,
            (Home::Register(register), _) => Some(register.into()),
            _ => None,
        }
    }
}

impl View<'_> {
    /// The variable to whose register the running instruction gives a value.
    pub fn assigned(&self) -> Option<VariableId> {
        let gives_a_value = !matches!(self.program.code[self.at].op, Op::Unset { .. });
        let assigned = self.program.assigned_at(self.at, self.function);
        assigned.filter(|&id| gives_a_value && self.program.register_of(id).is_some())
    }
}
