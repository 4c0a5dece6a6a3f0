//! A compiled program: its code, and the tables that lead back to its source.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::instructions::{Instruction, Register, Site};
use super::sweep::Fused;
use super::syntax::{Name, Span, Tree};
use super::types::{Structures, Type};
use super::{Compiled, Dialect};
use crate::c::Slip;
use crate::c::Source;

pub(crate) type FunctionId = usize;
pub(crate) type VariableId = usize;
pub(crate) type StepId = usize;

#[derive(Debug, Default)]
pub(crate) struct Program {
    pub source: Source,
    pub tree: Tree,
    pub dialect: Dialect,
    /// It uses something on which gcc and Visual C++ differ.
    pub depends_on_dialect: bool,
    /// The first is the start-up code, which gives the globals their values and calls the entry.
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub steps: Vec<Step>,
    /// `main`, or the click handler that reaches the search.
    pub entry: Option<FunctionId>,
    /// It has no `main`. The start-up code gives the entry a board, and prints that afterwards.
    pub has_harness: bool,
    /// It is a Windows form, whose output is what it displays.
    pub is_form: bool,
    /// A form's handlers that are wired and do something, but that no run calls: those of its other buttons.
    pub idle_handlers: Vec<FunctionId>,
    pub structures: Structures,
    /// Each place where a variable's value is read by its name alone, in the order of the source.
    pub uses: Vec<(Span, VariableId)>,
    /// What each name stands for, by its id.
    pub(super) meanings: HashMap<usize, VariableId>,
    pub(in crate::c) code: Vec<Instruction>,
    pub(in crate::c) fused: Fused,
    pub(in crate::c) sites: Vec<Site>,
    pub(in crate::c) closed_loops: Vec<ClosedLoop>,
    /// The objects that exist from the start, by slot. The first stands for the null pointer.
    pub(in crate::c) statics: Vec<Static>,
    /// The types of the arguments of calls to the library, and of what objects are rows of.
    pub(in crate::c) signatures: Vec<Vec<Type>>,
}

#[derive(Debug)]
pub(crate) struct Function {
    pub name: Arc<str>,
    pub span: Span,
    pub parameters: Vec<VariableId>,
    pub calls: Vec<FunctionId>,
    /// Those that it names, in order.
    pub globals: Vec<VariableId>,
    pub result: Type,
    pub(in crate::c) start: usize,
    /// How many registers its variables take.
    pub(in crate::c) registers: usize,
    /// Its parameters, then its other variables.
    pub(in crate::c) locals: Vec<VariableId>,
    /// The objects that each call makes.
    pub(in crate::c) objects: Vec<Local>,
}

#[derive(Debug)]
pub(crate) struct Variable {
    /// Empty for one that the compiler made.
    pub name: Arc<str>,
    pub kind: Type,
    /// Of its name.
    pub span: Span,
    /// `None` for a global.
    pub function: Option<FunctionId>,
    pub is_static: bool,
    pub is_const: bool,
    pub(in crate::c) home: Home,
    /// The instructions that can name it.
    pub(in crate::c) scope: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::c) enum Home {
    Register(Register),
    /// In an object that this register points at.
    Behind(Register),
    Static(u16),
}

#[derive(Debug, Default)]
pub(in crate::c) struct Static {
    pub elements: usize,
    /// The signature whose one type it is a row of.
    pub unit: u32,
    pub variable: Option<VariableId>,
    /// A string's characters.
    pub text: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::c) struct Local {
    pub register: Register,
    pub elements: usize,
    pub unit: u32,
    pub variable: VariableId,
}

/// A loop that reads nothing and prints nothing, and that cannot end once its condition has held.
#[derive(Debug)]
pub(in crate::c) struct ClosedLoop {
    pub code: Range<usize>,
    pub condition: Span,
    /// If there is one, the loop is closed only from then on.
    pub overshoot: Option<Overshoot>,
}

/// A real number that moves one way only has passed the `bound` that it was to meet exactly.
#[derive(Debug)]
pub(in crate::c) struct Overshoot {
    pub variable: VariableId,
    pub bound: f64,
    pub rises: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub kind: StepKind,
    /// The statement, or the expression that an `if`, a `switch` or a loop works out.
    pub span: Span,
    pub function: FunctionId,
}

impl Program {
    /// The first signatures: the units of a string, of `argv`, and of an `array<String^>`.
    pub(in crate::c) const CHARACTERS: u32 = 0;
    pub(in crate::c) const TEXTS: u32 = 1;
    pub(in crate::c) const STRINGS: u32 = 2;
    /// That of filling memory with a value.
    pub(super) const FILLING: u32 = 3;
    /// The slots of what every empty container and every empty `string` points at, until it has a row of its own.
    pub(in crate::c) const NO_ITEMS: u64 = 1;
    pub(in crate::c) const NO_TEXT: u64 = 2;

    pub(super) fn add_static(&mut self, object: Static, span: Span) -> Compiled<u16> {
        let slot = u16::try_from(self.statics.len());
        self.statics.push(object);
        slot.map_err(|_| {
            Slip::TooManyVariables {
                limit: u16::MAX.into(),
            }
            .on(span)
        })
    }

    pub fn function_named(&self, name: &str) -> Option<FunctionId> {
        self.functions
            .iter()
            .position(|function| *function.name == *name)
    }

    /// The variable that a name in the tree declares or uses.
    pub fn variable_of(&self, name: &Name) -> Option<VariableId> {
        self.meanings.get(&name.id).copied()
    }

    /// Whether one of these variables is named anywhere but where it is declared.
    pub fn mentions(&self, variables: &[VariableId]) -> bool {
        let named = self.meanings.values().filter(|id| variables.contains(id));
        let declared = variables
            .iter()
            .filter(|&&id| !self.variables[id].name.is_empty());
        named.count() > declared.count()
    }

    pub fn text(&self, span: Span) -> &str {
        self.source.get(span.start..span.end).unwrap_or("")
    }

    pub fn last_line(&self, span: Span) -> usize {
        span.line + self.text(span).matches('\n').count()
    }

    /// The variables of `function` whose names are declared inside `span`.
    pub fn declared_in(
        &self,
        function: FunctionId,
        span: Span,
    ) -> impl Iterator<Item = VariableId> {
        self.functions[function]
            .locals
            .iter()
            .copied()
            .filter(move |&id| span.contains(self.variables[id].span))
    }

    /// The functions that `first` reaches by one call or more.
    pub fn reached_from(&self, first: FunctionId) -> Vec<FunctionId> {
        let (mut is_reached, mut waiting) = (vec![false; self.functions.len()], vec![first]);
        while let Some(caller) = waiting.pop() {
            let calls = self.functions[caller].calls.iter();
            waiting
                .extend(calls.filter(|&&callee| !std::mem::replace(&mut is_reached[callee], true)));
        }
        (0..self.functions.len())
            .filter(|&function| is_reached[function])
            .collect()
    }

    /// What an object with this `unit` is a row of.
    pub(in crate::c) fn unit(&self, unit: u32) -> &Type {
        &self.signatures[unit as usize][0]
    }
}

/// Traces hold these names, so none may be changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StepKind {
    #[default]
    Expression,
    Declaration,
    If,
    Switch,
    LoopTest,
    LoopStep,
    Break,
    Continue,
    Goto,
    /// Also a function's closing brace.
    Return,
}
