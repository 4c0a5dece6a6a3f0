//! Types, with the sizes that gcc gives them on a 64-bit machine.

use std::sync::Arc;

use super::classes::Class;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Length {
    Fixed(usize),
    /// Known when the program runs, and kept in this register.
    Variable(u16),
    /// `[]`.
    Open,
}

impl Type {
    pub const INT: Self = Self::Scalar(Scalar::Int);
    pub const BOOL: Self = Self::Scalar(Scalar::Bool);
    pub const CHAR: Self = Self::Scalar(Scalar::Char);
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
            Self::Scalar(_) | Self::Pointer(_) | Self::Reference(_)
        ) || self.is_managed()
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
    elements: usize,
    bytes: usize,
    alignment: usize,
    depth: usize,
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

    pub fn define(&mut self, id: usize, fields: Vec<(Arc<str>, Type)>) {
        for (name, kind) in fields {
            let (elements, bytes, alignment) = (
                self.elements(&kind),
                self.bytes(&kind),
                self.alignment(&kind),
            );
            let depth = self.depth(&kind);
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
        self.0[id].bytes = aligned(self.0[id].bytes, self.0[id].alignment);
    }

    /// How many scalars and pointers it holds. 0 if that is not known.
    pub fn elements(&self, kind: &Type) -> usize {
        match kind {
            Type::Array(element, Length::Fixed(length)) => {
                self.elements(element).saturating_mul(*length)
            }
            Type::Struct(id) => self.0[*id].elements,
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
            _ => 8,
        }
    }

    fn alignment(&self, kind: &Type) -> usize {
        match kind.leaf() {
            Type::Struct(id) => self.0[*id].alignment,
            leaf => self.bytes(leaf),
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
            _ => 0,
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
                Type::Managed(class) => break class.name(),
                Type::ManagedArray(element, 1) => {
                    return format!("array<{}>^", self.spell(element));
                }
                Type::ManagedArray(element, rank) => {
                    return format!("array<{}, {rank}>^", self.spell(element));
                }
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
