//! What C leaves undefined, as named faults. Traces hold these names, so none may be changed.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum FaultKind {
    /// `dimension` counts the `[ ]` after the name from 0.
    Index {
        name: String,
        index: i64,
        length: usize,
        dimension: usize,
    },
    Pointer {
        name: String,
        problem: PointerProblem,
    },
    Unset {
        name: String,
    },
    /// It is unset because `scanf` met `found` where it wanted a number.
    Unread {
        name: String,
        found: String,
    },
    NoReturn {
        function: String,
    },
    DivideByZero,
    Overflow,
    Recursion {
        function: String,
    },
    Format {
        directive: String,
    },
    BadLength {
        length: i64,
    },
    Assertion,
    /// A `FILE *` is used that is null, or that has been closed.
    NullFile,
    ClosedFile,
    FileMode {
        mode: String,
    },
    /// An index into a container. `length` is its size at that moment.
    Item {
        name: String,
        index: i64,
        length: usize,
        dimension: usize,
        is_text: bool,
    },
    /// `back()`, `pop()` and the like, of a container with no items.
    Empty {
        call: String,
    },
    /// A map's `at`.
    MissingKey {
        call: String,
    },
    /// `stoi` and its kin.
    NoNumber {
        text: String,
    },
    /// The rest are .NET's exceptions.
    NullHandle {
        name: String,
    },
    NoSuchRow {
        index: i64,
        count: usize,
    },
    NoSuchColumn {
        index: i64,
        count: usize,
    },
    NotANumber {
        text: String,
    },
    BadPlaceholder {
        format: String,
    },
    /// An argument is outside what the method takes.
    BadArgument {
        call: String,
    },
    /// An `Object^` does not hold the type that it is cast to.
    BadCast {
        wanted: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PointerProblem {
    Null,
    /// Its object was freed, or was a local of a call that has returned.
    Dangling,
    Outside,
    /// It writes to a string in quotes.
    Literal,
    NotAllocated,
    /// A string fills its array, which has no room for the `\0`.
    NoEnd,
    /// Its `vector` or `string` has grown since, and so its items have moved.
    Moved,
    /// An iterator stands at the end, or is moved past an end.
    End,
    /// Two iterators are of different containers, or the wrong way round.
    NoRange,
}

/// Ours, and no mistake of the program's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Limit {
    Memory,
    Output,
    /// One call of C++'s library, which no pause can cut short, went on too long.
    Work,
    /// Memory of one type was used as another, which C allows and our elements cannot do.
    Reinterpreted,
    /// It tried to open one. Only older traces hold this.
    File,
    /// It used a valid format that is not built in.
    Format,
    /// Its input holds no board that our harness can give it.
    NoBoard,
}
