//! The classes of C++'s streams, and the constants inside them.

use mode::{READ, WRITE};

/// How a stream is opened, where a seek counts from, and its state. They are the numbers of gcc's `ios`.
pub(crate) mod mode {
    pub const APPEND: i64 = 1;
    pub const AT_END: i64 = 2;
    pub const BINARY: i64 = 4;
    pub const READ: i64 = 8;
    pub const WRITE: i64 = 16;
    pub const EMPTY: i64 = 32;
    pub const FROM_START: i64 = 0;
    pub const FROM_HERE: i64 = 1;
    pub const FROM_END: i64 = 2;
    pub const BAD: i64 = 1;
    pub const MET_END: i64 = 2;
    pub const FAILED: i64 = 4;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StreamClass {
    pub name: &'static str,
    /// `READ`, `WRITE` or both.
    pub ways: i64,
    /// `None` for one that only a reference or a pointer has, to stand for any of the others.
    pub medium: Option<Medium>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    File,
    Text,
}

const CLASSES: [(&str, i64, Option<Medium>); 9] = [
    ("istream", READ, None),
    ("ostream", WRITE, None),
    ("iostream", READ | WRITE, None),
    ("ifstream", READ, Some(Medium::File)),
    ("ofstream", WRITE, Some(Medium::File)),
    ("fstream", READ | WRITE, Some(Medium::File)),
    ("istringstream", READ, Some(Medium::Text)),
    ("ostringstream", WRITE, Some(Medium::Text)),
    ("stringstream", READ | WRITE, Some(Medium::Text)),
];

impl StreamClass {
    pub fn named(name: &str) -> Option<Self> {
        let &(name, ways, medium) = CLASSES.iter().find(|class| class.0 == name)?;
        Some(Self { name, ways, medium })
    }

    /// The class that stands for any stream which goes these ways.
    pub fn any(ways: i64) -> Self {
        let (name, ways, medium) =
            CLASSES[usize::from(ways != READ) + usize::from(ways == READ | WRITE)];
        Self { name, ways, medium }
    }

    pub fn is_a(self, other: Self) -> bool {
        self == other || other.medium.is_none() && other.ways & !self.ways == 0
    }

    /// A class that goes one way adds that to any mode. The others take a mode as it is.
    pub fn added_mode(self) -> i64 {
        if self.ways == READ | WRITE {
            0
        } else {
            self.ways
        }
    }
}

/// `ios::in` and its kin.
pub(super) fn constant(name: &str) -> Option<i64> {
    Some(match name {
        "in" => READ,
        "out" => WRITE,
        "app" => mode::APPEND,
        "ate" => mode::AT_END,
        "trunc" => mode::EMPTY,
        "binary" => mode::BINARY,
        "beg" => mode::FROM_START,
        "cur" => mode::FROM_HERE,
        "end" => mode::FROM_END,
        "goodbit" => 0,
        "badbit" => mode::BAD,
        "eofbit" => mode::MET_END,
        "failbit" => mode::FAILED,
        _ => return None,
    })
}
