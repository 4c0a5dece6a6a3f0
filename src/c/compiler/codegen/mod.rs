//! The typed tree to bytecode. A scalar whose address is never taken stays in a register.

mod conditions;
mod emitter;
mod endless;
mod expressions;
mod places;
mod statements;

use std::sync::Arc;

use foldhash::HashMap;

use super::instructions::{MOST_VARIABLES, Register};
use super::syntax::Span;
use super::typed::{KeepId, Target, Typed};
use super::{Compiled, FunctionId, Program, Step, StepKind, VariableId};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operand {
    Constant(i64),
    Register(Register),
}

/// Where a node can be read, written, or have its address taken.
#[derive(Clone, Copy)]
enum Place {
    Value(Operand),
    /// A variable's, which may have no value yet.
    Variable(Register),
    Register(Register),
    /// All of the object that the operand points at.
    Whole(Operand),
    At {
        pointer: Operand,
        offset: usize,
    },
    /// `pointer[index]`, bounded by the object alone.
    Indexed {
        pointer: Operand,
        index: Register,
    },
    Cell {
        pointer: Operand,
        row: Register,
        column: Register,
        columns: u16,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Label(usize);

/// The registers whose variables surely have a value here, so that reading them needs no check.
#[derive(Clone, Copy)]
struct Assigned([u64; MOST_VARIABLES / 64]);

struct Switch {
    cases: Vec<(Option<i64>, Label)>,
    assigned: Assigned,
}

/// The function whose code is being made.
#[derive(Default)]
struct Body {
    function: FunctionId,
    /// The first free temporary, and the first of all.
    top: usize,
    first_temporary: usize,
    assigned: Assigned,
    kept: HashMap<KeepId, Place>,
    /// The variables of the open blocks.
    declared: Vec<VariableId>,
    breaks: Vec<Label>,
    continues: Vec<Label>,
    switches: Vec<Switch>,
    labels: HashMap<Arc<str>, Label>,
}

struct Generator {
    program: Program,
    mixes_characters: bool,
    targets: Vec<Target>,
    body: Body,
    /// Where each label stands, and what is assigned on every way to it so far.
    labels: Vec<(usize, Assigned)>,
    /// No instruction before this one may be changed.
    barrier: usize,
    /// The next instruction begins the last step.
    begins_step: bool,
    step: usize,
    /// The place of whatever is being made.
    span: Span,
    texts: HashMap<Arc<[u8]>, i64>,
}

pub(super) fn generate(typed: Typed) -> Compiled<Program> {
    let span = Span {
        line: 1,
        start: 0,
        end: 0,
    };
    let mut generator = Generator {
        program: typed.program,
        mixes_characters: typed.mixes_characters,
        targets: typed.targets,
        body: Body::default(),
        labels: Vec::new(),
        barrier: 0,
        begins_step: false,
        step: 0,
        span,
        texts: HashMap::default(),
    };
    // What the start-up code does outside any declaration is part of this one, which never begins.
    generator.program.steps.push(Step {
        kind: StepKind::Declaration,
        span,
        function: 0,
    });
    for (function, actions) in &typed.bodies {
        generator.function(*function, actions)?;
    }
    generator.resolve_labels();
    Ok(generator.program)
}

impl Default for Assigned {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Assigned {
    /// Code that is never reached takes nothing from the ways that are.
    const UNREACHED: Self = Self([u64::MAX; _]);

    fn has(&self, register: Register) -> bool {
        self.0[usize::from(register) / 64] >> (register % 64) & 1 == 1
    }

    fn set(&mut self, register: Register, is_assigned: bool) {
        let word = &mut self.0[usize::from(register) / 64];
        *word = *word & !(1 << (register % 64)) | u64::from(is_assigned) << (register % 64);
    }

    fn meet(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
