//! Types and code, worked out together in one walk over the tree.
//!
//! The walk is made twice. The first finds which variables have their address taken, and how many registers each
//! function's variables need. The second keeps every other scalar in a register.

mod calls;
mod conditions;
mod console;
mod conversions;
mod declarations;
mod emitter;
mod endless;
mod entry;
mod expressions;
mod functions;
mod initialisers;
mod library;
mod managed;
mod managed_arrays;
mod members;
mod operators;
mod overloads;
mod places;
mod references;
mod statements;
mod streams;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::dot_net::Net;
use super::instructions::{REGISTERS, Register};
use super::program::{Function, Static};
use super::syntax::{Expression, Item, Name, Span, Tree};
use super::{Compiled, Dialect, FunctionId, Program, Type, VariableId};

/// The other half of a call's registers is for temporaries.
const MOST_VARIABLES: usize = REGISTERS / 2;

/// What the first walk tells the second.
#[derive(Default)]
struct Survey {
    addressed: HashSet<VariableId>,
    registers: Vec<usize>,
    /// A pointer to `unsigned char` is made from another, or the reverse, so memory may hold a byte with either sign.
    mixes_characters: bool,
}

#[derive(Clone)]
enum Symbol {
    /// `from` is the id of the first name that can see it.
    Variable {
        id: VariableId,
        known: Option<i64>,
        from: usize,
    },
    Constant(i64),
    Type(Type),
    Functions(Vec<FunctionId>),
}

#[derive(Default)]
struct Scope {
    symbols: HashMap<Arc<str>, Symbol>,
    tags: HashMap<Arc<str>, Type>,
    variables: Vec<VariableId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operand {
    Constant(i64),
    Register(Register),
}

/// A worked-out expression. That of a struct is its address.
#[derive(Clone)]
struct Value {
    kind: Type,
    at: Operand,
}

/// An expression that may still be read, written, or have its address taken.
#[derive(Clone)]
struct Term {
    kind: Type,
    place: Place,
    span: Span,
    /// The variable or field that it is part of, and how many `[ ]` have followed that.
    name: Option<Arc<str>>,
    indexed: usize,
    is_const: bool,
    /// The value of a `const` that was given a constant.
    known: Option<i64>,
}

#[derive(Clone, Copy)]
enum Place {
    Value(Operand),
    Register(Register, VariableId),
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
    /// Of .NET.
    Property {
        owner: Operand,
        getter: Net,
    },
    /// What is stored here has no effect.
    Looks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Label(usize);

/// The registers whose variables surely have a value here, so that reading them needs no check.
#[derive(Clone, Copy)]
struct Assigned([u64; MOST_VARIABLES / 64]);

/// What the callers of a function need to know.
struct Prototype<'t> {
    parameters: Vec<Type>,
    defaults: Vec<Option<&'t Expression>>,
    /// Which parameters are `const`.
    are_const: Vec<bool>,
    /// The types of its definition's parameters as they are written. `None` until it is defined.
    defined_with: Option<String>,
}

struct Switch {
    kind: super::Scalar,
    cases: Vec<(Option<i64>, Label)>,
    seen: HashSet<Option<i64>>,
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
    globals: HashSet<VariableId>,
    breaks: Vec<Label>,
    continues: Vec<Label>,
    switches: Vec<Switch>,
    /// Each with the first `goto` to it while it is not yet placed.
    labels: HashMap<Arc<str>, (Label, Option<Name>)>,
}

struct Generator<'t> {
    tree: &'t Tree,
    source: &'t str,
    /// Nothing in it is C++, so what only C allows is let through.
    may_be_c: bool,
    program: Program,
    survey: Survey,
    scopes: Vec<Scope>,
    prototypes: Vec<Prototype<'t>>,
    body: Body,
    /// Where each label stands, and what is assigned on every way to it so far.
    labels: Vec<(usize, Assigned)>,
    /// The last label stands here, so no earlier instruction may be changed.
    barrier: usize,
    /// The next instruction begins the last step.
    begins_step: bool,
    step: usize,
    /// The place of whatever is being made.
    span: Span,
    depth: usize,
    work: usize,
    texts: HashMap<Vec<u8>, i64>,
    signatures: HashMap<Vec<Type>, u32>,
    externs: HashSet<VariableId>,
    /// The arrays of `extern int a[];`, which can be named above their definitions.
    announced: HashSet<Arc<str>>,
    /// Those that have been used, by name.
    library_structures: HashMap<Arc<str>, usize>,
    /// The read of a `Text` that is only being added to, as in `box->Text = box->Text + s`.
    extended_text: Option<Span>,
}

pub(super) fn generate(tree: &Tree, source: &str, dialect: Dialect) -> Compiled<Program> {
    let first = Generator::walk(tree, source, dialect, Survey::default())?;
    let registers = first
        .program
        .functions
        .iter()
        .map(|function| function.registers)
        .collect();
    let mut second = Generator::walk(
        tree,
        source,
        dialect,
        Survey {
            registers,
            ..first.survey
        },
    )?;
    second.resolve_labels();

    second.program.uses.sort_by_key(|(span, _)| span.start);
    second.program.uses.dedup();
    Ok(second.program)
}

impl<'t> Generator<'t> {
    fn walk(tree: &'t Tree, source: &'t str, dialect: Dialect, survey: Survey) -> Compiled<Self> {
        let mut this = Self {
            tree,
            source,
            may_be_c: !tree.signs.is_cpp,
            program: Program {
                dialect,
                is_form: tree.form.is_some(),
                ..Program::default()
            },
            survey,
            scopes: vec![Scope::default()],
            prototypes: Vec::new(),
            body: Body::default(),
            labels: Vec::new(),
            barrier: 0,
            begins_step: false,
            step: 0,
            span: Span::default(),
            depth: 0,
            work: 0,
            texts: HashMap::new(),
            signatures: HashMap::new(),
            externs: HashSet::new(),
            announced: HashSet::new(),
            library_structures: HashMap::new(),
            extended_text: None,
        };
        this.signature(vec![Type::CHAR]);
        this.signature(vec![Type::CHAR.pointer()]);
        this.signature(vec![Type::STRING]);
        this.program.statics.push(Static::default());
        this.begin_start_up();
        let mut definitions = Vec::new();
        for item in &tree.items {
            match item {
                Item::Declaration(declaration) => this.declaration(declaration)?,
                Item::Function(definition) => {
                    definitions.push((this.declare_definition(definition)?, definition))
                }
            }
        }
        this.call_entry(&definitions)?;
        for (function, definition) in definitions {
            this.function_body(function, definition)?;
        }
        Ok(this)
    }

    fn function(&mut self) -> &mut Function {
        &mut self.program.functions[self.body.function]
    }

    fn spell(&self, kind: &Type) -> String {
        self.program.structures.spell(kind)
    }

    fn elements(&self, kind: &Type) -> usize {
        self.program.structures.elements(kind)
    }

    /// The source at `span`, cut short for a message.
    fn quote(&self, span: Span) -> String {
        self.source[span.start..span.end]
            .lines()
            .next()
            .unwrap_or("")
            .chars()
            .take(40)
            .collect()
    }
}

impl Value {
    fn constant(kind: Type, value: i64) -> Self {
        Self {
            kind,
            at: Operand::Constant(value),
        }
    }

    fn int(value: i64) -> Self {
        Self::constant(Type::INT, value)
    }

    fn size(value: usize) -> Self {
        Self::constant(Type::SIZE, value as i64)
    }
}

impl Term {
    fn new(kind: Type, place: Place, span: Span) -> Self {
        Self {
            kind,
            place,
            span,
            name: None,
            indexed: 0,
            is_const: false,
            known: None,
        }
    }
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
