//! Types, with the sizes that gcc gives them on a 64-bit machine.

use std::sync::Arc;

use super::classes::Class;
use super::containers::Family;
use super::stream_classes::StreamClass;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Scalar {
    Bool,
    Char,
    SignedChar,
    UnsignedChar,
    Short,
    UnsignedShort,
    /// `wchar_t` in C++/CLI, where it prints as a character.
    WideChar,
    Int,
    Unsigned,
    Long,
    UnsignedLong,
    Float,
    Double,
}

impl Scalar {
    pub fn is_integer(self) -> bool {
        self < Self::Float
    }

    pub fn is_unsigned(self) -> bool {
        matches!(
            self,
            Self::Bool
                | Self::UnsignedChar
                | Self::UnsignedShort
                | Self::WideChar
                | Self::Unsigned
                | Self::UnsignedLong
        )
    }

    pub fn is_character(self) -> bool {
        matches!(self, Self::Char | Self::SignedChar | Self::UnsignedChar)
    }

    pub fn bytes(self) -> usize {
        match self {
            Self::Bool | Self::Char | Self::SignedChar | Self::UnsignedChar => 1,
            Self::Short | Self::UnsignedShort | Self::WideChar => 2,
            Self::Int | Self::Unsigned | Self::Float => 4,
            Self::Long | Self::UnsignedLong | Self::Double => 8,
        }
    }

    /// The type in which an operator works on the two.
    pub fn common(self, other: Self) -> Self {
        self.max(other).max(Self::Int)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::Char => "char",
            Self::SignedChar => "signed char",
            Self::UnsignedChar => "unsigned char",
            Self::Short => "short",
            Self::UnsignedShort => "unsigned short",
            Self::WideChar => "wchar_t",
            Self::Int => "int",
            Self::Unsigned => "unsigned",
            Self::Long => "long",
            Self::UnsignedLong => "unsigned long",
            Self::Float => "float",
            Self::Double => "double",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    Void,
    Scalar(Scalar),
    Pointer(Arc<Type>),
    Reference(Arc<Type>),
    Array(Arc<Type>, Length),
    /// An index into [`Structures`].
    Struct(usize),
    /// `cout`, `cin`, or what `stdout` points at.
    Stream,
    /// A handle or a value of .NET.
    Managed(Class),
    /// `array<T, rank>^`.
    ManagedArray(Arc<Type>, usize),
    Container(Arc<Container>),
    Iterator(Arc<Cursor>),
    /// A function's. Only a pointer to one has a size.
    Routine(Arc<Routine>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Routine {
    pub result: Type,
    pub parameters: Vec<Type>,
}

impl Routine {
    pub fn takes(&self, parameters: &[Type]) -> bool {
        let mut pairs = self.parameters.iter().zip(parameters);
        self.parameters.len() == parameters.len()
            && pairs.all(|(own, other)| own.agrees_with(other))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Length {
    Fixed(usize),
    /// Known when the program runs, and kept in this register.
    Variable(u16),
    /// `[]`.
    Open,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Container {
    /// As it is written: `vector`, `unordered_set`.
    pub name: &'static str,
    pub family: Family,
    /// A map's is a pair.
    pub item: Type,
    /// The type of what compares its keys, unless `<` does.
    pub order: Option<Type>,
    /// The signatures of what its object is a row of, and of one item.
    pub unit: u32,
    pub item_unit: u32,
}

/// An iterator that is not simply a pointer.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cursor {
    pub item: Type,
    /// It points at an item's own object. At the end it is the container's address, negated.
    pub is_of_nodes: bool,
    /// It stands just after its item.
    pub is_reverse: bool,
}

/// What a struct is, if the library made it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Shape {
    #[default]
    Own,
    /// Of a lambda. Its fields are what that captures.
    Closure,
    /// `function`. Its fields are a pointer to a function, and the object that this is called on.
    Wrapper,
    /// Of Windows' headers.
    Console,
    Stream(StreamClass),
    Pair,
    Tuple,
    /// Its fields are whether it has a value, and the value.
    Optional,
    /// The type of `nullopt`.
    NoValue,
    /// `array<item, length>`. Its one field has no name, and is the plain array with all the lengths of nested ones.
    Array(Type, usize),
    /// A plain array of `bool`, likewise.
    Bitset(usize),
    /// By the nanoseconds in one of its ticks.
    Duration(i64),
    TimePoint,
    Clock,
    /// It is only there to be called, or assigned through. Its methods are in the header of this name.
    Helper(&'static str),
}

impl Type {
    pub const INT: Self = Self::Scalar(Scalar::Int);
    pub const BOOL: Self = Self::Scalar(Scalar::Bool);
    pub const CHAR: Self = Self::Scalar(Scalar::Char);
    pub const LONG: Self = Self::Scalar(Scalar::Long);
    pub const SIZE: Self = Self::Scalar(Scalar::UnsignedLong);
    pub const STRING: Self = Self::Managed(Class::String);
    pub const LOOKS: Self = Self::Managed(Class::Looks);

    pub fn is_managed(&self) -> bool {
        matches!(self, Self::Managed(_) | Self::ManagedArray(..))
    }

    pub fn pointer(self) -> Self {
        Self::Pointer(Arc::new(self))
    }

    pub fn scalar(&self) -> Option<Scalar> {
        if let Self::Scalar(scalar) = self {
            Some(*scalar)
        } else {
            None
        }
    }

    pub fn pointee(&self) -> Option<&Self> {
        if let Self::Pointer(inner) = self {
            Some(inner)
        } else {
            None
        }
    }

    /// Whether it fits in a register, and in one element of memory.
    pub fn is_simple(&self) -> bool {
        matches!(
            self,
            Self::Scalar(_) | Self::Pointer(_) | Self::Reference(_) | Self::Iterator(_)
        ) || self.is_managed()
    }

    /// Whether it is handed around by its address, and copied as a whole.
    pub fn is_object(&self) -> bool {
        matches!(self, Self::Struct(_) | Self::Container(_))
    }

    pub fn is_integer(&self) -> bool {
        self.scalar().is_some_and(Scalar::is_integer)
    }

    pub fn container(&self) -> Option<&Container> {
        match self {
            Self::Container(container) => Some(container),
            _ => None,
        }
    }

    /// C++'s `string`.
    pub fn is_text(&self) -> bool {
        self.container()
            .is_some_and(|container| container.family == Family::Text)
    }

    /// What a reference refers to, or else itself.
    pub fn referent(&self) -> &Self {
        if let Self::Reference(inner) = self {
            inner
        } else {
            self
        }
    }

    /// What is under all its arrays.
    pub fn leaf(&self) -> &Self {
        if let Self::Array(element, _) = self {
            element.leaf()
        } else {
            self
        }
    }

    pub fn lengths(&self) -> Vec<Length> {
        let (mut lengths, mut kind) = (Vec::new(), self);
        while let Self::Array(element, length) = kind {
            lengths.push(*length);
            kind = element;
        }
        lengths
    }

    /// `[9, 9]` for `int[9][9]`. A length that is not fixed is 0.
    pub fn dimensions(&self) -> Vec<usize> {
        self.lengths()
            .into_iter()
            .map(|length| {
                if let Length::Fixed(length) = length {
                    length
                } else {
                    0
                }
            })
            .collect()
    }

    pub fn is_fixed(&self) -> bool {
        self.lengths()
            .iter()
            .all(|length| matches!(length, Length::Fixed(_)))
    }

    /// Equal, but for lengths that one of them does not fix.
    pub fn agrees_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Array(_, Length::Fixed(left)), Self::Array(_, Length::Fixed(right)))
                if left != right =>
            {
                false
            }
            (Self::Array(left, _), Self::Array(right, _))
            | (Self::Pointer(left), Self::Pointer(right))
            | (Self::Reference(left), Self::Reference(right)) => left.agrees_with(right),
            _ => self == other,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Field {
    pub name: Arc<str>,
    pub kind: Type,
    /// How many elements, and how many bytes, come before it.
    pub offset: usize,
    pub byte_offset: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Structure {
    pub name: Arc<str>,
    /// Empty until it is defined.
    pub fields: Vec<Field>,
    pub shape: Shape,
    elements: usize,
    bytes: usize,
    alignment: usize,
    depth: usize,
    is_closed: bool,
}

/// A program's structs, and so the sizes of all its types. Sizes saturate.
#[derive(Debug, Default)]
pub(crate) struct Structures(pub Vec<Structure>);

impl Structures {
    pub fn declare(&mut self, name: Arc<str>) -> usize {
        self.0.push(Structure {
            name,
            alignment: 1,
            ..Structure::default()
        });
        self.0.len() - 1
    }

    pub fn add_field(&mut self, id: usize, name: Arc<str>, kind: Type) {
        let (elements, bytes) = (self.elements(&kind), self.bytes(&kind));
        let (alignment, depth) = (self.alignment(&kind), self.depth(&kind));
        let structure = &mut self.0[id];
        let byte_offset = aligned(structure.bytes, alignment);
        structure.fields.push(Field {
            name,
            kind,
            offset: structure.elements,
            byte_offset,
        });
        structure.elements = structure.elements.saturating_add(elements);
        structure.bytes = byte_offset.saturating_add(bytes);
        structure.alignment = structure.alignment.max(alignment);
        structure.depth = structure.depth.max(depth);
    }

    /// After its last field. It has no size until then.
    pub fn close(&mut self, id: usize) {
        let structure = &mut self.0[id];
        (structure.bytes, structure.is_closed) =
            (aligned(structure.bytes, structure.alignment), true);
    }

    /// How many scalars and pointers it holds. 0 if that is not known.
    pub fn elements(&self, kind: &Type) -> usize {
        match kind {
            Type::Array(element, Length::Fixed(length)) => {
                self.elements(element).saturating_mul(*length)
            }
            Type::Struct(id) if self.0[*id].is_closed => self.0[*id].elements,
            Type::Container(_) => 1,
            _ => kind.is_simple().into(),
        }
    }

    pub fn bytes(&self, kind: &Type) -> usize {
        match kind {
            Type::Array(element, Length::Fixed(length)) => {
                self.bytes(element).saturating_mul(*length)
            }
            Type::Struct(id) => self.0[*id].bytes,
            Type::Scalar(scalar) => scalar.bytes(),
            Type::Container(container) => container.family.bytes(),
            _ => 8,
        }
    }

    fn alignment(&self, kind: &Type) -> usize {
        match kind.leaf() {
            Type::Struct(id) => self.0[*id].alignment,
            leaf => self.bytes(leaf).min(8),
        }
    }

    /// Bounds every recursion over a type.
    pub fn depth(&self, kind: &Type) -> usize {
        1 + match kind {
            Type::Array(inner, _)
            | Type::Pointer(inner)
            | Type::Reference(inner)
            | Type::ManagedArray(inner, _) => self.depth(inner),
            Type::Struct(id) => self.0[*id].depth,
            Type::Container(container) => self.depth(&container.item),
            Type::Iterator(cursor) => self.depth(&cursor.item),
            Type::Routine(routine) => {
                let parameters = routine.parameters.iter().map(|kind| self.depth(kind));
                parameters.fold(self.depth(&routine.result), usize::max)
            }
            _ => 0,
        }
    }

    pub fn shape(&self, kind: &Type) -> &Shape {
        match kind {
            Type::Struct(id) => &self.0[*id].shape,
            _ => &Shape::Own,
        }
    }

    /// None, unless it is a struct.
    pub fn fields(&self, kind: &Type) -> &[Field] {
        match kind {
            Type::Struct(id) => &self.0[*id].fields,
            _ => &[],
        }
    }

    /// The elements of a container's row that one item takes.
    pub fn stride(&self, container: &Container) -> usize {
        if container.family.has_nodes() {
            1
        } else {
            self.elements(&container.item).max(1)
        }
    }

    /// What a container's items are put in order by.
    pub fn key<'a>(&'a self, container: &'a Container) -> &'a Type {
        match container.family {
            Family::Map { .. } => &self.fields(&container.item)[0].kind,
            _ => &container.item,
        }
    }

    /// The type of element `index` in a row of `kind`s, and the bytes before it.
    pub fn element<'a>(&'a self, kind: &'a Type, index: usize) -> (&'a Type, usize) {
        let leaf = kind.leaf();
        let Type::Struct(id) = leaf else {
            return (leaf, index * self.bytes(leaf));
        };
        let structure = &self.0[*id];
        let (whole, inside) = (
            index / structure.elements.max(1),
            index % structure.elements.max(1),
        );
        let Some(field) = structure
            .fields
            .iter()
            .rfind(|field| field.offset <= inside)
        else {
            return (leaf, 0);
        };
        let (found, before) = self.element(&field.kind, inside - field.offset);
        (found, whole * structure.bytes + field.byte_offset + before)
    }

    /// Where the innermost row of an array starts that element `index` of a `kind` is in, and its length. `None`
    /// if the element is in no array, or is a field of the array's structs.
    pub fn row_around(&self, kind: &Type, index: usize) -> Option<(usize, usize)> {
        let inside = index % self.elements(kind.leaf()).max(1);
        match self
            .fields(kind.leaf())
            .iter()
            .rfind(|field| field.offset <= inside)
        {
            Some(field) => {
                let (start, length) = self.row_around(&field.kind, inside - field.offset)?;
                Some((index - inside + field.offset + start, length))
            }
            None => {
                let length = kind.dimensions().pop().filter(|&length| length > 0)?;
                Some((index - index % length, length))
            }
        }
    }

    /// As C writes it: `int (*)[9]`.
    pub fn spell(&self, kind: &Type) -> String {
        let (mut kind, mut around) = (kind, String::new());
        let base = loop {
            kind = match kind {
                Type::Pointer(inner) | Type::Reference(inner) => {
                    around.insert(0, if kind.pointee().is_some() { '*' } else { '&' });
                    inner
                }
                Type::Array(inner, length) => {
                    if around.starts_with(['*', '&']) {
                        around = format!("({around})");
                    }
                    around += &if let Length::Fixed(length) = length {
                        format!("[{length}]")
                    } else {
                        "[]".into()
                    };
                    inner
                }
                Type::Routine(routine) => {
                    if !around.is_empty() {
                        around = format!("({around})");
                    }
                    let parameters = routine.parameters.iter().map(|kind| self.spell(kind));
                    around += &format!("({})", Vec::from_iter(parameters).join(", "));
                    &routine.result
                }
                Type::Managed(class) => break class.name(),
                Type::ManagedArray(element, 1) => {
                    return format!("array<{}>^", self.spell(element));
                }
                Type::ManagedArray(element, rank) => {
                    return format!("array<{}, {rank}>^", self.spell(element));
                }
                Type::Container(container) => {
                    let name = container.name;
                    let spelt = match (container.family, self.fields(&container.item)) {
                        (Family::Text | Family::Engine(_), _) => name.into(),
                        (Family::Map { .. }, [key, value]) => {
                            format!(
                                "{name}<{}, {}>",
                                self.spell(&key.kind),
                                self.spell(&value.kind)
                            )
                        }
                        _ => format!("{name}<{}>", self.spell(&container.item)),
                    };
                    return format!("{spelt} {around}").trim_end().into();
                }
                Type::Iterator(cursor) if cursor.is_reverse => break "reverse_iterator",
                Type::Iterator(_) => break "iterator",
                Type::Void => break "void",
                Type::Stream => break "FILE",
                Type::Scalar(scalar) => break scalar.name(),
                Type::Struct(id) => break &self.0[*id].name,
            }
        };
        format!("{base} {around}").trim_end().into()
    }
}

fn aligned(bytes: usize, alignment: usize) -> usize {
    bytes.checked_next_multiple_of(alignment).unwrap_or(bytes)
}
