//! The syntax tree to the typed tree. Names, overloads, conversions, `const`, copies and destruction are all settled
//! here, and so is nearly every slip that is found before a run.

mod assignments;
mod callables;
mod calls;
mod classes;
mod conditions;
mod console;
mod conversion_operators;
mod conversions;
mod declarations;
mod entry;
mod expressions;
mod functions;
mod harness;
mod initialisers;
mod lambdas;
mod library;
mod managed;
mod managed_arrays;
mod members;
mod names;
mod nodes;
mod objects;
mod operators;
mod overloads;
mod places;
mod ranges;
mod references;
mod standard;
mod statements;
mod stream_objects;
mod streams;
mod type_names;

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::program::{Function, Home, Local, Static};
use super::syntax::{Definition, Expression, Item, Name, Role, Span, Tree};
use super::typed::{Action, KeepId, Node, Target, Typed};
use super::{Compiled, Dialect, FunctionId, Program, Scalar, Type, VariableId};
use crate::c::{Slip, Source};

#[derive(Clone)]
enum Symbol {
    /// `from` is the id of the first name that can see it.
    Variable {
        id: VariableId,
        from: usize,
    },
    Constant(i64),
    Type(Type),
    Functions(Vec<FunctionId>),
    /// Of the object that `this` points at.
    Field,
    /// A field of the running lambda's closure, and the variable that it was made from.
    Captured {
        position: usize,
        variable: Option<VariableId>,
    },
    /// A parameter or a variable in one of the library's headers.
    Alias(Node),
}

#[derive(Clone, Default)]
struct Scope {
    symbols: HashMap<Arc<str>, Symbol>,
    tags: HashMap<Arc<str>, Type>,
    /// The class whose members these are.
    class: Option<usize>,
    /// It is that of a function of the library's headers, which sees no name outside it.
    is_closed: bool,
    /// The variables whose destructors run when it ends.
    to_destroy: Vec<VariableId>,
}

/// What the callers of a function need to know.
#[derive(Clone, Default)]
struct Prototype<'t> {
    /// Without `this`.
    parameters: Vec<Type>,
    defaults: Vec<Option<&'t Expression>>,
    /// Which parameters are `const`.
    are_const: Vec<bool>,
    definition: Option<&'t Definition>,
    /// The class or the closure whose names its body sees.
    owner: Option<usize>,
    /// The class in which it is defined as a friend, whose names it sees too.
    befriended: Option<usize>,
    takes_this: bool,
    is_const: bool,
    is_private: bool,
    /// It is `auto`, and no `return` has been seen yet.
    lacks_result: bool,
    /// The typing of its body has begun.
    is_begun: bool,
}

/// What the compiler must write out for a type, because of what it is or what it holds.
#[derive(Clone, Copy, Default)]
struct Needs {
    construction: bool,
    /// The program's own copy constructor or `operator=`.
    own_copy: bool,
    destruction: bool,
    /// It holds a container, which is better moved than copied.
    moving: bool,
}

/// What there is to a struct besides its fields.
#[derive(Default)]
struct Class<'t> {
    /// The scopes around it, but for the global one, and last its own.
    scopes: Vec<Scope>,
    fields: Vec<FieldTraits<'t>>,
    constructors: Vec<FunctionId>,
    has_default_constructor: bool,
    destructor: Option<FunctionId>,
    /// `operator int()` and its kin.
    conversions: Vec<FunctionId>,
    friends: Vec<Arc<str>>,
    needs: Needs,
    /// Of a closure: its lambda, and the functions that have been made of that.
    lambda: Option<&'t Definition>,
    instances: Vec<FunctionId>,
}

#[derive(Clone, Copy, Default)]
struct FieldTraits<'t> {
    value: Option<&'t Expression>,
    is_private: bool,
    is_const: bool,
    is_mutable: bool,
}

/// The function that is being typed.
#[derive(Default)]
struct Body<'t> {
    function: FunctionId,
    actions: Vec<Action<'t>>,
    globals: HashSet<VariableId>,
    /// For each open loop or `switch`, how many scopes are open around it.
    breaks: Vec<usize>,
    continues: Vec<usize>,
    switches: Vec<(Scalar, HashSet<Option<i64>>)>,
    /// Each with the first `goto` to it while it is not yet placed.
    labels: HashMap<Arc<str>, Option<Name>>,
    /// What works out the lengths of the arrays in a type that has just been named.
    lengths: Vec<Node>,
    /// The nameless objects of the running statement, those of them that are to be destroyed when it ends, and those
    /// that earlier statements have finished with.
    temporaries: Vec<VariableId>,
    to_destroy: Vec<VariableId>,
    spare: Vec<VariableId>,
    /// The local that the running `return` gives.
    handed_back: Option<VariableId>,
}

struct Typer<'t> {
    tree: &'t Tree,
    source: &'t str,
    /// Nothing in it is C++, so what only C allows is let through.
    may_be_c: bool,
    program: Program,
    bodies: Vec<(FunctionId, Vec<Action<'t>>)>,
    scopes: Vec<Scope>,
    prototypes: Vec<Prototype<'t>>,
    /// By the ids of the program's structures.
    classes: Vec<Class<'t>>,
    body: Body<'t>,
    /// The place of whatever is being typed.
    span: Span,
    depth: usize,
    work: usize,
    keeps: KeepId,
    /// The values of those `const` variables that were given a constant.
    known: HashMap<VariableId, i64>,
    addressed: HashSet<VariableId>,
    mixes_characters: bool,
    targets: Vec<Target>,
    signatures: HashMap<Vec<Type>, u32>,
    externs: HashSet<VariableId>,
    /// The arrays of `extern int a[];`, which can be named above their definitions.
    announced: HashSet<Arc<str>>,
    /// The first call of each function that had no body when it was called.
    early_calls: Vec<(FunctionId, Span)>,
    /// The constants of each `enum`, by its name.
    enumerations: HashMap<Arc<str>, HashMap<Arc<str>, i64>>,
    /// Those that have been used, by their names and their fields.
    library_structures: HashMap<(Arc<str>, Vec<Type>), usize>,
    /// The read of a `Text` that is only being added to, as in `box->Text = box->Text + s`.
    extended_text: Option<Span>,
}

pub(super) fn check<'t>(
    tree: &'t Tree,
    source: &'t Source,
    dialect: Dialect,
) -> Compiled<Typed<'t>> {
    let mut typer = Typer::new(tree, source, dialect);
    let mut definitions = Vec::new();
    for item in &tree.items {
        match item {
            Item::Declaration(declaration) => typer.declaration(declaration)?,
            Item::Function(definition) if definition.role == Role::Inner => {}
            Item::Function(definition) => {
                definitions.push((typer.declare_definition(definition)?, definition))
            }
        }
    }
    typer.call_entry(&definitions, source.harness)?;
    typer
        .bodies
        .insert(0, (0, std::mem::take(&mut typer.body.actions)));
    typer.all_bodies()?;
    Ok(typer.finish())
}

impl<'t> Typer<'t> {
    fn new(tree: &'t Tree, source: &'t str, dialect: Dialect) -> Self {
        let mut this = Self {
            tree,
            source,
            may_be_c: !tree.signs.is_cpp,
            program: Program {
                dialect,
                is_form: tree.form.is_some(),
                ..Program::default()
            },
            bodies: Vec::new(),
            scopes: vec![Scope::default()],
            prototypes: Vec::new(),
            classes: Vec::new(),
            body: Body::default(),
            span: Span {
                line: 1,
                start: 0,
                end: 0,
            },
            depth: 0,
            work: 0,
            keeps: 0,
            known: HashMap::default(),
            addressed: HashSet::default(),
            mixes_characters: false,
            targets: Vec::new(),
            signatures: HashMap::default(),
            externs: HashSet::default(),
            announced: HashSet::default(),
            early_calls: Vec::new(),
            enumerations: HashMap::default(),
            library_structures: HashMap::default(),
            extended_text: None,
        };
        // These are the signatures and the slots that `Program` has constants for.
        this.signature(vec![Type::CHAR]);
        this.signature(vec![Type::CHAR.pointer()]);
        this.signature(vec![Type::STRING]);
        this.signature(vec![
            Type::Void.pointer(),
            Type::SIZE,
            Type::INT,
            Type::Void,
        ]);
        let no_text = Static {
            elements: 1,
            text: Some(Vec::new()),
            ..Static::default()
        };
        this.program.statics = vec![Static::default(), Static::default(), no_text];
        this.add_function("".into(), Span::default(), Type::INT, Prototype::default());
        // The machine puts `argc` and `argv` in the start-up code's first two registers.
        this.function().registers = 2;
        this
    }

    /// In the order of the source. Typing one may add more: its lambdas, and the methods of its local classes.
    fn all_bodies(&mut self) -> Compiled<()> {
        let mut first = 0;
        while first < self.prototypes.len() {
            let mut batch: Vec<FunctionId> = (first..self.prototypes.len()).collect();
            first = self.prototypes.len();
            batch.sort_by_key(|&id| {
                self.prototypes[id]
                    .definition
                    .map(|definition| definition.name.id)
            });
            batch
                .into_iter()
                .try_for_each(|function| self.function_body(function))?;
        }
        match self
            .early_calls
            .iter()
            .find(|(function, _)| self.prototypes[*function].definition.is_none())
        {
            Some(&(function, span)) => Err(Slip::NotDefined {
                name: self.program.functions[function].name.to_string(),
            }
            .on(span)),
            None => Ok(()),
        }
    }

    /// Gives the variables their room, now that every size is known, and every address that is taken.
    fn finish(mut self) -> Typed<'t> {
        for id in 0..self.program.variables.len() {
            let kind = self.program.variables[id].kind.clone();
            let (elements, unit) = (
                self.elements(&kind),
                self.signature(vec![kind.leaf().clone()]),
            );
            let variable = &mut self.program.variables[id];
            match variable.home {
                Home::Static(slot) => {
                    let object = &mut self.program.statics[usize::from(slot)];
                    (object.elements, object.unit) = (elements, unit);
                }
                Home::Register(register) if !kind.is_simple() || self.addressed.contains(&id) => {
                    variable.home = Home::Behind(register);
                    let objects =
                        &mut self.program.functions[variable.function.unwrap_or(0)].objects;
                    objects.push(Local {
                        register,
                        elements,
                        unit,
                        variable: id,
                    });
                }
                _ => {}
            }
        }
        self.program.uses.sort_by_key(|(span, _)| span.start);
        self.program.uses.dedup();
        Typed {
            program: self.program,
            bodies: self.bodies,
            mixes_characters: self.mixes_characters,
            targets: self.targets,
        }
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
        let span = self.in_source(span);
        let line = self.source[span.start..span.end]
            .lines()
            .next()
            .unwrap_or("");
        line.chars().take(40).collect()
    }

    /// What stands in the library's headers is taken to stand where they were called.
    fn in_source(&self, span: Span) -> Span {
        if span.line == 0 { self.span } else { span }
    }
}
