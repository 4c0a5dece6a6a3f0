//! The kinds of container that are built in.
//!
//! A container is one element, its handle, which points at an object that it owns. That object holds the items in a
//! row, or, where C++ promises that an item stays in its place, the handles of one object for each.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Vector,
    /// `string`. Its row ends in a `\0`.
    Text,
    Deque,
    Stack,
    Queue,
    PriorityQueue,
    List,
    Set {
        repeats: bool,
    },
    Map {
        repeats: bool,
    },
    /// Its row is its state.
    Engine(Engine),
    /// Inside a `function`. Its row is one object of any type.
    Callable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Engine {
    Twister,
    WideTwister,
    /// `minstd_rand0` and `minstd_rand`, by their multiplier.
    Minimal(u32),
    Device,
}

impl Family {
    pub fn has_nodes(self) -> bool {
        matches!(
            self,
            Self::Deque | Self::Queue | Self::List | Self::Set { .. } | Self::Map { .. }
        )
    }

    /// Its row is none of the program's values.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Engine(_) | Self::Callable)
    }

    /// What `sizeof` gives in gcc.
    pub(super) fn bytes(self) -> usize {
        match self {
            Self::Vector | Self::List | Self::Callable => 24,
            Self::Text | Self::PriorityQueue => 32,
            Self::Set { .. } | Self::Map { .. } => 48,
            Self::Deque | Self::Stack | Self::Queue => 80,
            Self::Engine(_) => 8,
        }
    }

    /// The elements of its row that are no items.
    pub fn spare(self) -> u8 {
        (self == Self::Text).into()
    }
}

impl Engine {
    /// The least and the greatest number that it gives.
    pub fn range(self) -> (u64, u64) {
        match self {
            Self::Twister | Self::Device => (0, u32::MAX.into()),
            Self::WideTwister => (0, u64::MAX),
            Self::Minimal(_) => (1, i32::MAX as u64 - 1),
        }
    }
}
