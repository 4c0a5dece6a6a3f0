//! What a program declares, as its steps and its trace need it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::contents::{LONGEST_WORD, short};
use crate::c::Places;
use crate::c::compiler::{
    Family, Length, Program, Scalar, Shape, Type, VariableId, directives, token_spans,
};
use crate::c::vm::StepCode;
use crate::search::trace::program::data::{
    Catalogue, DEEPEST_KIND, Declared, Field, Home, Kind, Routine, Storage, Structure,
};

pub(super) struct Declarations {
    pub catalogue: Arc<Catalogue>,
    /// For each step. Their variables, and the globals, are only those that have a value to show.
    pub steps: Vec<StepCode>,
    pub globals: Vec<VariableId>,
    pub places: Places,
    /// For each function, whether it can lead to itself.
    pub is_recursive: Vec<bool>,
    /// One of those is within reach of the start.
    pub has_recursion: bool,
}

impl Declarations {
    pub fn of(program: &Program) -> Self {
        let catalogue = catalogue(program);
        let is_shown = |&id: &VariableId| {
            let Declared { name, kind, .. } = &catalogue.variables[id];
            let shape = program
                .structures
                .shape(program.variables[id].kind.referent());
            let is_a_tool = matches!(shape, Shape::Closure | Shape::Clock | Shape::Helper(_));
            let is_a_tool = is_a_tool || holds_nothing(program, &program.variables[id].kind);
            !name.is_empty() && *kind.leaf() != Kind::Opaque && !is_a_tool
        };
        let mut steps = program.step_code();
        for step in &mut steps {
            step.locals.retain(is_shown);
        }
        let is_global = |&id: &VariableId| program.variables[id].function.is_none();
        let globals = (0..program.variables.len())
            .filter(is_global)
            .filter(is_shown);
        let mut is_recursive = vec![false; program.functions.len()];
        for function in program.reached_from(0) {
            is_recursive[function] = program.reached_from(function).contains(&function);
        }
        Self {
            globals: globals.collect(),
            catalogue: Arc::new(catalogue),
            steps,
            places: program.source.places(),
            has_recursion: is_recursive.contains(&true),
            is_recursive,
        }
    }
}

/// A `function`, a stream or a class with no fields, or what leads to one. It has no values to show.
fn holds_nothing(program: &Program, kind: &Type) -> bool {
    let held = kind.pointee().unwrap_or(kind.referent());
    *program.structures.shape(held) == Shape::Wrapper
        || matches!(program.structures.fields(held), [only] if only.name.is_empty() && only.kind == Type::CHAR)
}

fn catalogue(program: &Program) -> Catalogue {
    let mut catalogue = Catalogue {
        constants: constants(&program.source),
        step_lines: program.steps.iter().map(|step| step.span.line).collect(),
        ..Catalogue::default()
    };
    catalogue.step_lines.sort_unstable();
    catalogue.step_lines.dedup();
    for (id, variable) in program.variables.iter().enumerate() {
        let home = match program.register_of(id) {
            _ if matches!(variable.kind, Type::Reference(_)) => Home::Reference,
            Some(_) => Home::Call,
            None => Home::Object,
        };
        catalogue.variables.push(Declared {
            name: short(&variable.name).into(),
            kind: kind_of(variable.kind.referent()),
            home,
            parameter: variable
                .function
                .is_some_and(|function| program.functions[function].parameters.contains(&id)),
        });
    }
    for function in &program.functions {
        catalogue.functions.push(Routine {
            name: short(&function.name).into(),
            globals: function.globals.clone(),
            calls: function.calls.clone(),
        });
    }
    for (id, structure) in program.structures.0.iter().enumerate() {
        let fields = structure.fields.iter().map(|field| Field {
            name: short(&field.name).into(),
            kind: match holds_nothing(program, &field.kind) {
                true => Kind::Opaque,
                false => kind_of(&field.kind),
            },
            offset: field.offset,
            reference: matches!(field.kind, Type::Reference(_)),
        });
        catalogue.structs.push(Structure {
            size: program.structures.elements(&Type::Struct(id)),
            fields: fields.collect(),
            closure: structure.shape == Shape::Closure,
        });
    }
    catalogue
}

pub(super) fn kind_of(kind: &Type) -> Kind {
    kind_within(kind, DEEPEST_KIND)
}

fn kind_within(kind: &Type, depth: usize) -> Kind {
    let inner = |inner: &Type| Arc::new(kind_within(inner, depth - 1));
    match kind {
        _ if depth == 0 => Kind::Opaque,
        Type::Scalar(Scalar::Char | Scalar::SignedChar) => Kind::Character,
        Type::Scalar(Scalar::UnsignedChar) => Kind::Byte,
        Type::Scalar(scalar) if scalar.is_integer() => Kind::Integer,
        Type::Scalar(_) => Kind::Real,
        Type::Pointer(pointee) | Type::Reference(pointee) => Kind::Pointer(inner(pointee)),
        Type::Array(item, Length::Fixed(length)) => Kind::Array(inner(item), *length),
        Type::Array(item, _) => Kind::Array(inner(item), 0),
        Type::Struct(id) => Kind::Struct(*id),
        Type::Container(container) => {
            let storage = match container.family {
                family if family.is_opaque() => return Kind::Opaque,
                Family::Text => Storage::String,
                Family::Map { .. } => Storage::Map,
                Family::Deque => Storage::Deque,
                family if family.has_nodes() => Storage::Nodes,
                _ => Storage::Row,
            };
            Kind::Container(storage, inner(&container.item))
        }
        Type::Iterator(cursor) if !cursor.is_reverse => Kind::Pointer(inner(&cursor.item)),
        // A handle is a pointer to the first row.
        Type::ManagedArray(item, rank) => {
            let row = |item, _| Arc::new(Kind::Array(item, 0));
            Kind::Pointer((1..*rank).fold(inner(item), row))
        }
        _ if *kind == Type::STRING => Kind::Text,
        _ => Kind::Opaque,
    }
}

/// A name that is defined in two ways is left out, since only the compiler knows which holds where.
fn constants(source: &str) -> BTreeMap<String, String> {
    let mut found = Vec::new();
    for line in directives(source).unwrap_or_default() {
        found.extend(defined(source.get(line).unwrap_or_default()));
    }
    let tokens = tokens(source);
    for (at, _) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| **token == "enum")
    {
        found.extend(enumerated(&tokens[at..]));
    }
    found.sort();
    found.dedup();
    let ways = found.chunk_by(|left, right| left.0 == right.0);
    let sure = ways.filter(|ways| ways.len() == 1 && ways[0].1.len() <= 4 * LONGEST_WORD);
    sure.map(|ways| ways[0].clone()).collect()
}

fn tokens(text: &str) -> Vec<&str> {
    let spans = token_spans(text).into_iter();
    spans
        .filter_map(|span| text.get(span.start..span.end))
        .collect()
}

fn defined(line: &str) -> Option<(String, String)> {
    let ["#", "define", name, value @ ..] = &tokens(line)[..] else {
        return None;
    };
    let has_parameters = line.contains(&format!("{name}("));
    (!has_parameters && !value.is_empty()).then(|| (name.to_string(), value.join(" ")))
}

/// The members of the `enum` that `tokens` begin with, if it is being defined.
fn enumerated(tokens: &[&str]) -> Vec<(String, String)> {
    let opening = tokens
        .iter()
        .take(6)
        .position(|token| matches!(*token, "{" | ";" | "(" | "="));
    let Some(body) = opening
        .filter(|&at| tokens[at] == "{")
        .map(|at| &tokens[at + 1..])
    else {
        return Vec::new();
    };
    let body = body.split(|token| *token == "}").next().unwrap_or_default();
    let (mut members, mut base, mut after) = (Vec::new(), "0".to_owned(), 0);
    for member in body.split(|token| *token == ",") {
        if let [_, "=", value @ ..] = member {
            (base, after) = (value.join(" "), 0);
        }
        members.extend(
            member
                .first()
                .map(|name| (name.to_string(), format!("({base}) + {after}"))),
        );
        after += 1;
    }
    members
}
