//! What the headers are written over. `headers/concepts.h` says what each does.

use crate::c::compiler::builtins::{Builtin, Chance, Items, Memory};
use crate::c::compiler::syntax::Binary;
use crate::c::compiler::typed::{Form, Node, Pending};
use crate::c::compiler::typing::Typer;
use crate::c::compiler::{Compiled, Engine, Family, Scalar, Type};

/// Those that are one call of the machine, with their results.
fn of_machine(name: &str) -> Option<(Builtin, Type)> {
    let items = |function, result| Some((Builtin::Items(function), result));
    let chance = |function, result| Some((Builtin::Chance(function), result));
    match name {
        "_close" => items(Items::Close, Type::Void),
        "_reserve" => items(Items::Reserve, Type::Void),
        "_capacity" => items(Items::Capacity, Type::SIZE),
        "_splice" => items(Items::Splice, Type::Void),
        "_spell" => items(Items::Spell, Type::Void),
        "_whole_number" => items(Items::Parse, Type::LONG),
        "_real_number" => items(Items::Parse, Type::Scalar(Scalar::Double)),
        "_unsigned_number" => items(Items::Parse, Type::SIZE),
        "_misread" => items(Items::Misread, Type::Void),
        "_empty" => items(Items::Empty, Type::Void),
        "_outside" => items(Items::Outside, Type::Void),
        "_missing" => items(Items::Missing, Type::Void),
        "_seed" => chance(Chance::Seed, Type::Void),
        "_uniform" => chance(Chance::Uniform, Type::SIZE),
        "_canonical" => chance(Chance::Canonical, Type::Scalar(Scalar::Double)),
        "_epoch" => chance(Chance::Epoch, Type::LONG),
        "_given" => Some((Builtin::Given, Type::INT)),
        "_fill" => Some((Builtin::Memory(Memory::Fill), Type::Void)),
        _ => None,
    }
}

impl Typer<'_> {
    pub(in crate::c::compiler::typing) fn intrinsic(
        &mut self,
        name: &str,
        arguments: &[Node],
    ) -> Compiled<Option<Node>> {
        let (first, second) = (arguments.first().cloned(), arguments.get(1).cloned());
        let Some(first) = first else {
            return if name == "_now" {
                self.now().map(Some)
            } else {
                Ok(None)
            };
        };
        let family = first.kind.container().map(|container| container.family);
        let node = match (name, second) {
            _ if let Some(holds) = self.fact(name, &first, family) => {
                self.number(Type::BOOL, holds.into())
            }
            _ if let Some((function, result)) = of_machine(name) => {
                self.call_about(function, arguments.to_vec(), result)?
            }
            ("_size", _) => self.size_of_container(first)?,
            ("_row", _) => self.row_of(first)?,
            ("_end", _) => self.end_of(first)?,
            ("_turned", _) => self.load(first).map(|iterator| self.turned(iterator))?,
            ("_length", _) => self.size(first.items().map_or(0, <[Node]>::len)),
            ("_open", _) => {
                let iterator = self.iterator_type(&first.kind, false).unwrap_or(Type::Void);
                self.call_about(Builtin::Items(Items::Open), arguments.to_vec(), iterator)?
            }
            ("_at", Some(index)) => self.iterator_at(first, index)?,
            ("_index", Some(iterator)) => self.call_about(
                Builtin::Items(Items::Index),
                vec![iterator, first],
                Type::LONG,
            )?,
            ("_count", Some(last)) => self.count_between(first, last)?,
            ("_build", value) => {
                let blank = self.node(Type::Void, Form::Pending(Pending::List(Vec::new())));
                self.initialise(first, value.unwrap_or(blank), false)?
            }
            ("_key", Some(item)) if matches!(family, Some(Family::Map { .. })) => {
                self.nth_field(item, 0)
            }
            ("_key", Some(item)) => item,
            ("_order", _) => self.order_of(&first.kind)?,
            ("_draw", _) => {
                let is_narrow = family == Some(Family::Engine(Engine::Device));
                let result = if is_narrow {
                    Type::Scalar(Scalar::Unsigned)
                } else {
                    Type::SIZE
                };
                self.builtin(Builtin::Chance(Chance::Draw), vec![first], result)?
            }
            ("_span", _) => match family {
                Some(Family::Engine(engine)) => {
                    self.number(Type::SIZE, (engine.range().1 - engine.range().0) as i64)
                }
                _ => return Err(self.bad_operand(&first.kind)),
            },
            ("_ticks", Some(like)) => {
                let count = self.program.structures.fields(&like.kind)[0].kind.scalar();
                self.ticks_of(
                    first,
                    count.unwrap_or(Scalar::Long),
                    self.period(&like.kind).unwrap_or(1),
                )?
            }
            _ => return Ok(None),
        };
        Ok(Some(node))
    }

    fn fact(&self, name: &str, node: &Node, family: Option<Family>) -> Option<bool> {
        Some(match name {
            "_is_simple" => node.kind.is_simple(),
            "_is_pointer" => node.kind.pointee().is_some(),
            "_is_array" => matches!(node.kind, Type::Array(..)),
            "_is_container" => family.is_some(),
            "_is_sorted" => matches!(family, Some(Family::Set { .. } | Family::Map { .. })),
            "_repeats" => matches!(
                family,
                Some(Family::Set { repeats: true } | Family::Map { repeats: true })
            ),
            _ => return None,
        })
    }

    /// A fault in it names the container.
    fn call_about(
        &mut self,
        function: Builtin,
        arguments: Vec<Node>,
        result: Type,
    ) -> Compiled<Node> {
        let subject = arguments
            .iter()
            .find(|argument| argument.kind.is_object())
            .unwrap_or(&arguments[0]);
        let (name, indexed) = (subject.name.clone(), subject.indexed);
        Ok(Node {
            name,
            indexed,
            ..self.builtin(function, arguments, result)?
        })
    }

    fn has_nodes(kind: &Type) -> bool {
        kind.container()
            .is_some_and(|container| container.family.has_nodes())
    }

    fn end_of(&mut self, whole: Node) -> Compiled<Node> {
        if !Self::has_nodes(&whole.kind) {
            let size = self.size_of_container(whole.clone())?;
            return self.iterator_at(whole, size);
        }
        let (name, kind) = (
            whole.name.clone(),
            self.iterator_type(&whole.kind, false).unwrap_or(Type::Void),
        );
        let address = self.address(whole)?;
        Ok(Node {
            name,
            kind,
            ..self.operate(Binary::Subtract, Scalar::Long, self.int(0), address)
        })
    }

    /// The index may be that of the end.
    fn iterator_at(&mut self, whole: Node, index: Node) -> Compiled<Node> {
        let (name, index, row) = (
            whole.name.clone(),
            self.load(index)?,
            self.row_of(whole.clone())?,
        );
        if !Self::has_nodes(&whole.kind) {
            return Ok(Node {
                name,
                ..self.advance(row, index)?
            });
        }
        let (size, end) = (self.size_of_container(whole.clone())?, self.end_of(whole)?);
        let is_inside = self.operate(Binary::Less, Scalar::Long, index.clone(), size);
        let node = self
            .element_at(row, index)
            .and_then(|handle| self.load(handle))?
            .retyped(end.kind.clone());
        Ok(Node {
            name,
            ..self.choice(is_inside, node, end)?
        })
    }

    fn count_between(&mut self, first: Node, last: Node) -> Compiled<Node> {
        let (first, last) = (self.load(first)?, self.load(last)?);
        if !first.kind.agrees_with(&last.kind) {
            return Err(self.wrong_type(&last.kind, &first.kind));
        }
        let ends = match &first.kind {
            Type::Iterator(cursor) if cursor.is_reverse => {
                vec![self.turned(last), self.turned(first)]
            }
            _ => vec![first, last],
        };
        self.call_about(Builtin::Items(Items::Count), ends, Type::LONG)
    }

    /// What is called to compare two keys. It remembers nothing, so any object of its type will do.
    fn order_of(&mut self, kind: &Type) -> Compiled<Node> {
        let own = kind
            .container()
            .and_then(|container| container.order.clone());
        let order = own.unwrap_or_else(|| {
            self.library_structure(
                "less",
                crate::c::compiler::Shape::Helper("Less"),
                Vec::new(),
            )
        });
        Ok(self.blank_object(order))
    }

    /// An object with no fields, which is never looked at, and so needs no place.
    pub(in crate::c::compiler::typing) fn blank_object(&self, kind: Type) -> Node {
        self.pointee(self.number(kind.clone().pointer(), 0), kind)
    }

    fn now(&mut self) -> Compiled<Node> {
        let (kind, ticks) = (
            self.time_point_type(),
            self.builtin(Builtin::Chance(Chance::Now), Vec::new(), Type::LONG)?,
        );
        self.time_with(&kind, ticks)
    }
}
