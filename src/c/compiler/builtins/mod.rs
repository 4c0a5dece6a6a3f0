//! What the library can be asked to do. `vm::library` does the work.

mod prototypes;

use super::dot_net::Net;
pub(crate) use super::stream_classes::mode;
pub(super) use prototypes::{Signature, constant, names, signature};

/// `stdin`, `stdout` and `stderr`, which are also `cin`, `cout` and `cerr`.
pub(crate) const INPUT: i64 = 1;
pub(crate) const OUTPUT: i64 = 2;
pub(crate) const ERRORS: i64 = 3;
/// As in Visual C++.
pub(crate) const RAND_MAX: i64 = 0x7fff;
/// `ENOENT`.
pub(crate) const NO_SUCH_FILE: i64 = 2;
pub(crate) const O_CREAT: i64 = 0o100;
pub(crate) const O_TRUNC: i64 = 0o1000;
pub(crate) const O_APPEND: i64 = 0o2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Builtin {
    Print(Printer),
    Scan(Scanner),
    Text(Text),
    Memory(Memory),
    Items(Items),
    Chance(Chance),
    Maths(Maths),
    Character(Character),
    Rand,
    Srand,
    Time,
    Clock,
    /// Milliseconds since the computer was started, which depend on the seed.
    Ticks,
    Sleep(Unit),
    Exit,
    Assert,
    File(Files),
    /// These two are a harness's.
    ReadBoard,
    Given,
    Console(Console),
    Net(Net),
    /// It has no effect here, and gives 0.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Files {
    Open,
    Reopen,
    /// `fopen_s` and `freopen_s`.
    OpenChecked,
    Close,
    Read,
    Write,
    Seek,
    Rewind,
    Tell,
    IsBad,
    Remove,
    Rename,
    Exists,
    /// POSIX's `open`, `read`, `write` and `close`.
    OpenDescriptor,
    ReadFrom,
    WriteTo,
    CloseDescriptor,
    /// `errno`.
    LastError,
    ErrorText,
    /// The rest are of C++'s streams. This one begins the life of the object at its argument.
    Make,
    OpenStream,
    CloseStream,
    IsOpen,
    IsGood,
    /// `rdstate`.
    State,
    SetText,
    GetText,
    /// `(to, from)`, of two objects.
    Move,
    ReadBytes,
    WriteBytes,
    /// `gcount`.
    CountRead,
    /// `rdbuf()`, which stands for the stream, and `rdbuf(other)`.
    Target,
    Redirect,
    /// `stream << other.rdbuf()`.
    Pour,
    SeekToRead,
    SeekToWrite,
    TellToRead,
    TellToWrite,
}

impl Builtin {
    pub fn opens_file(self) -> bool {
        use Files::{Open, OpenChecked, OpenDescriptor, OpenStream, Reopen};
        matches!(
            self,
            Self::File(Open | Reopen | OpenChecked | OpenDescriptor | OpenStream)
        )
    }
}

/// Windows' own functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Console {
    Handle,
    /// It only dresses the console, so it has no effect here, and reports success.
    Dress,
    /// These three write what they are asked for through their second argument.
    Screen,
    Cursor,
    Mode,
    Counter,
    Frequency,
    /// `gettimeofday` and `clock_gettime`.
    Microseconds,
    Nanoseconds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Second,
    Millisecond,
    Microsecond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Printer {
    Printf,
    Fprintf,
    Sprintf,
    Snprintf,
    Puts,
    Fputs,
    Perror,
    Putchar,
    Fputc,
    /// `stream << value`.
    Insert,
    Width,
    Fill,
    Precision,
    Base,
    /// `left`, `fixed` and the like, by their place in [`STYLES`]. The place after the last is `endl`.
    Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scanner {
    Scanf,
    Fscanf,
    Sscanf,
    Getchar,
    /// `_getch`.
    Key,
    /// One of those two, whose result is dropped.
    AwaitKey,
    /// `cin.ignore()`, or a `cin.get()` whose result is dropped.
    SkipKey,
    /// `_kbhit`.
    Poll,
    /// `_kbhit` as all of a loop's condition.
    PollToLeave,
    /// `fflush`.
    Discard,
    Ungetc,
    Fgets,
    Gets,
    /// POSIX's `getline`, which allocates.
    GrowingLine,
    IsAtEnd,
    /// `cin >> variable`. It gives the value, or `UNSET` if there is none.
    Extract,
    ExtractWord,
    Get,
    GetInto,
    Getline,
    /// `cin.get(text, room)`, which leaves the end of the line unread.
    GetText,
    /// `getline(stream, string, last)`.
    Line,
    Putback,
    Unget,
    Peek,
    SkipSpaces,
    Ignore,
    HasFailed,
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    Length,
    Compare,
    CompareWithoutCase,
    Duplicate,
    Copy,
    Append,
    /// `strcpy_s` and `strcat_s`, which may be told the room between their arguments.
    CopyChecked,
    AppendChecked,
    Find,
    FindLast,
    FindPart,
    FindAny,
    Span,
    SpanWithout,
    Token,
    ToInteger,
    ToReal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Memory {
    Set,
    Copy,
    Compare,
    Allocate,
    AllocateZeroed,
    Reallocate,
    Free,
    /// The rest are the compiler's own. This one gives an allocation the type that it is first used as.
    Adopt,
    /// `(pointer, elements, value)`.
    Fill,
    /// `(to, from, elements)`.
    CopyElements,
    /// `(array, lengths…)` of an array whose lengths are variables.
    Resize,
}

/// Work on containers. `typing/standard/headers/concepts.h` has the arguments of most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Items {
    /// These two take `(to, from, elements)`.
    Move,
    Swap,
    Open,
    Close,
    Reserve,
    Capacity,
    Index,
    /// `(iterator, count)`, among nodes.
    Advance,
    Count,
    Splice,
    Spell,
    Parse,
    /// The rest are faults.
    Empty,
    Outside,
    Missing,
    /// Memory is to be taken as items of another size.
    Misread,
}

/// `<random>`, and the clocks of `<chrono>` in nanoseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chance {
    Seed,
    Draw,
    Uniform,
    Canonical,
    /// Since the run began, and when that was, which depends on the seed.
    Now,
    Epoch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Maths {
    Sqrt,
    Pow,
    Fabs,
    Floor,
    Ceil,
    Round,
    Trunc,
    Fmod,
    Exp,
    Log,
    Log2,
    Log10,
    Sin,
    Cos,
    Tan,
    Atan,
    Asin,
    Acos,
    Atan2,
    Hypot,
    Larger,
    Smaller,
    Difference,
    CountOnes,
    TrailingZeros,
    LeadingZeros,
    FirstOne,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Character {
    IsDigit,
    IsHexDigit,
    IsAlpha,
    IsAlnum,
    IsSpace,
    IsUpper,
    IsLower,
    IsPunct,
    IsPrint,
    IsGraph,
    IsControl,
    IsBlank,
    ToUpper,
    ToLower,
}

pub(crate) const STYLES: [&str; 19] = [
    "left",
    "right",
    "fixed",
    "scientific",
    "defaultfloat",
    "showpoint",
    "noshowpoint",
    "showpos",
    "noshowpos",
    "dec",
    "hex",
    "oct",
    "uppercase",
    "nouppercase",
    "boolalpha",
    "noboolalpha",
    "flush",
    "skipws",
    "noskipws",
];
