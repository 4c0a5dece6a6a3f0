//! The library as the compiler sees it: names, parameters and results. `vm::library` does the work.

use super::dot_net::Net;
pub(crate) use super::stream_classes::mode;
use super::{Dialect, Scalar, Type, console};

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

/// Names, and a prototype: the parameters, `>`, and the result, a letter each (see [`type_of`]). Parameters after `|`
/// may be left out, and `.` stands for any more. A name that starts with `.` is a member of a stream.
const LIBRARY: &[(&str, Builtin, &str)] = &[
    (
        "printf printf_s _tprintf cprintf _cprintf",
        Builtin::Print(Printer::Printf),
        "s.>i",
    ),
    (
        "fprintf fprintf_s",
        Builtin::Print(Printer::Fprintf),
        "fs.>i",
    ),
    ("sprintf", Builtin::Print(Printer::Sprintf), "ss.>i"),
    ("snprintf", Builtin::Print(Printer::Snprintf), "szs.>i"),
    ("puts", Builtin::Print(Printer::Puts), "s>i"),
    ("fputs", Builtin::Print(Printer::Fputs), "sf>i"),
    ("perror", Builtin::Print(Printer::Perror), "s>v"),
    (
        "putchar putch _putch",
        Builtin::Print(Printer::Putchar),
        "i>i",
    ),
    ("putc fputc", Builtin::Print(Printer::Fputc), "if>i"),
    (".put", Builtin::Print(Printer::Insert), "Sc>S"),
    (".width", Builtin::Print(Printer::Width), "Si>S"),
    (".fill", Builtin::Print(Printer::Fill), "Sc>S"),
    (".precision", Builtin::Print(Printer::Precision), "Si>S"),
    ("scanf scanf_s", Builtin::Scan(Scanner::Scanf), "s.>i"),
    ("fscanf fscanf_s", Builtin::Scan(Scanner::Fscanf), "fs.>i"),
    ("sscanf sscanf_s", Builtin::Scan(Scanner::Sscanf), "ss.>i"),
    ("getchar", Builtin::Scan(Scanner::Getchar), ">i"),
    (
        "getch _getch getche _getche",
        Builtin::Scan(Scanner::Key),
        ">i",
    ),
    ("kbhit _kbhit", Builtin::Scan(Scanner::Poll), ">i"),
    ("fflush", Builtin::Scan(Scanner::Discard), "f>i"),
    ("getc fgetc", Builtin::Scan(Scanner::Getchar), "f>i"),
    ("ungetc", Builtin::Scan(Scanner::Ungetc), "if>i"),
    ("fgets", Builtin::Scan(Scanner::Fgets), "sif>s"),
    ("gets gets_s", Builtin::Scan(Scanner::Gets), "s|z>s"),
    ("feof", Builtin::Scan(Scanner::IsAtEnd), "f>i"),
    (".eof", Builtin::Scan(Scanner::IsAtEnd), "S>b"),
    (".get", Builtin::Scan(Scanner::Get), "S>i"),
    (".getline", Builtin::Scan(Scanner::Getline), "Ssi|c>S"),
    (".get(text)", Builtin::Scan(Scanner::GetText), "Ssi|c>S"),
    (".putback", Builtin::Scan(Scanner::Putback), "Si>S"),
    (".peek", Builtin::Scan(Scanner::Peek), "S>i"),
    (".ignore", Builtin::Scan(Scanner::Ignore), "S|li>S"),
    (".fail", Builtin::Scan(Scanner::HasFailed), "S>b"),
    (".clear", Builtin::Scan(Scanner::Clear), "S|i>v"),
    ("strlen", Builtin::Text(Text::Length), "s>z"),
    ("strcmp", Builtin::Text(Text::Compare), "ss>i"),
    ("strncmp", Builtin::Text(Text::Compare), "ssz>i"),
    (
        "strcasecmp _stricmp",
        Builtin::Text(Text::CompareWithoutCase),
        "ss>i",
    ),
    ("strdup _strdup", Builtin::Text(Text::Duplicate), "s>s"),
    ("strcpy", Builtin::Text(Text::Copy), "ss>s"),
    ("strncpy", Builtin::Text(Text::Copy), "ssz>s"),
    ("strcat", Builtin::Text(Text::Append), "ss>s"),
    ("strncat", Builtin::Text(Text::Append), "ssz>s"),
    ("strcpy_s", Builtin::Text(Text::CopyChecked), "s.>i"),
    ("strcat_s", Builtin::Text(Text::AppendChecked), "s.>i"),
    ("strchr", Builtin::Text(Text::Find), "si>s"),
    ("strrchr", Builtin::Text(Text::FindLast), "si>s"),
    ("strstr", Builtin::Text(Text::FindPart), "ss>s"),
    ("strpbrk", Builtin::Text(Text::FindAny), "ss>s"),
    ("strspn", Builtin::Text(Text::Span), "ss>z"),
    ("strcspn", Builtin::Text(Text::SpanWithout), "ss>z"),
    ("strtok", Builtin::Text(Text::Token), "ss>s"),
    ("atoi", Builtin::Text(Text::ToInteger), "s>i"),
    ("atol", Builtin::Text(Text::ToInteger), "s>L"),
    ("atoll", Builtin::Text(Text::ToInteger), "s>l"),
    ("strtol", Builtin::Text(Text::ToInteger), "spi>L"),
    ("strtoll", Builtin::Text(Text::ToInteger), "spi>l"),
    ("strtoul", Builtin::Text(Text::ToInteger), "spi>U"),
    ("strtoull", Builtin::Text(Text::ToInteger), "spi>z"),
    ("atof", Builtin::Text(Text::ToReal), "s>d"),
    ("strtod", Builtin::Text(Text::ToReal), "sp>d"),
    ("memset", Builtin::Memory(Memory::Set), "piz>p"),
    ("memcpy memmove", Builtin::Memory(Memory::Copy), "ppz>p"),
    ("memcmp", Builtin::Memory(Memory::Compare), "ppz>i"),
    ("malloc", Builtin::Memory(Memory::Allocate), "z>p"),
    ("calloc", Builtin::Memory(Memory::AllocateZeroed), "zz>p"),
    ("realloc", Builtin::Memory(Memory::Reallocate), "pz>p"),
    ("free", Builtin::Memory(Memory::Free), "p>v"),
    ("sqrt", Builtin::Maths(Maths::Sqrt), "d>d"),
    ("pow", Builtin::Maths(Maths::Pow), "dd>d"),
    ("fabs", Builtin::Maths(Maths::Fabs), "d>d"),
    ("floor", Builtin::Maths(Maths::Floor), "d>d"),
    ("ceil", Builtin::Maths(Maths::Ceil), "d>d"),
    ("round", Builtin::Maths(Maths::Round), "d>d"),
    ("trunc", Builtin::Maths(Maths::Trunc), "d>d"),
    ("fmod", Builtin::Maths(Maths::Fmod), "dd>d"),
    ("exp", Builtin::Maths(Maths::Exp), "d>d"),
    ("log", Builtin::Maths(Maths::Log), "d>d"),
    ("log2", Builtin::Maths(Maths::Log2), "d>d"),
    ("log10", Builtin::Maths(Maths::Log10), "d>d"),
    ("sin", Builtin::Maths(Maths::Sin), "d>d"),
    ("cos", Builtin::Maths(Maths::Cos), "d>d"),
    ("tan", Builtin::Maths(Maths::Tan), "d>d"),
    ("atan", Builtin::Maths(Maths::Atan), "d>d"),
    ("asin", Builtin::Maths(Maths::Asin), "d>d"),
    ("acos", Builtin::Maths(Maths::Acos), "d>d"),
    ("atan2", Builtin::Maths(Maths::Atan2), "dd>d"),
    ("hypot", Builtin::Maths(Maths::Hypot), "dd>d"),
    ("fmax", Builtin::Maths(Maths::Larger), "dd>d"),
    ("fmin", Builtin::Maths(Maths::Smaller), "dd>d"),
    ("difftime", Builtin::Maths(Maths::Difference), "dd>d"),
    (
        "__builtin_popcount",
        Builtin::Maths(Maths::CountOnes),
        "u>i",
    ),
    ("__builtin_ctz", Builtin::Maths(Maths::TrailingZeros), "u>i"),
    (
        "__builtin_popcountll",
        Builtin::Maths(Maths::CountOnes),
        "z>i",
    ),
    ("__builtin_clz", Builtin::Maths(Maths::LeadingZeros), "u>i"),
    ("__builtin_ffs ffs", Builtin::Maths(Maths::FirstOne), "u>i"),
    ("isdigit", Builtin::Character(Character::IsDigit), "i>i"),
    ("isxdigit", Builtin::Character(Character::IsHexDigit), "i>i"),
    ("isalpha", Builtin::Character(Character::IsAlpha), "i>i"),
    ("isalnum", Builtin::Character(Character::IsAlnum), "i>i"),
    ("isspace", Builtin::Character(Character::IsSpace), "i>i"),
    ("isupper", Builtin::Character(Character::IsUpper), "i>i"),
    ("islower", Builtin::Character(Character::IsLower), "i>i"),
    ("ispunct", Builtin::Character(Character::IsPunct), "i>i"),
    ("isprint", Builtin::Character(Character::IsPrint), "i>i"),
    ("isgraph", Builtin::Character(Character::IsGraph), "i>i"),
    ("iscntrl", Builtin::Character(Character::IsControl), "i>i"),
    ("isblank", Builtin::Character(Character::IsBlank), "i>i"),
    ("toupper", Builtin::Character(Character::ToUpper), "i>i"),
    ("tolower", Builtin::Character(Character::ToLower), "i>i"),
    ("rand random", Builtin::Rand, ">i"),
    ("srand srandom", Builtin::Srand, "u>v"),
    ("time", Builtin::Time, "p>l"),
    ("clock", Builtin::Clock, ">l"),
    ("GetTickCount timeGetTime", Builtin::Clock, ">u"),
    ("GetTickCount64", Builtin::Clock, ">z"),
    (
        "QueryPerformanceCounter",
        Builtin::Console(Console::Counter),
        "p>i",
    ),
    (
        "QueryPerformanceFrequency",
        Builtin::Console(Console::Frequency),
        "p>i",
    ),
    (
        "GetStdHandle GetConsoleWindow",
        Builtin::Console(Console::Handle),
        "|i>f",
    ),
    (
        "GetConsoleScreenBufferInfo",
        Builtin::Console(Console::Screen),
        "fp>i",
    ),
    (
        "GetConsoleCursorInfo",
        Builtin::Console(Console::Cursor),
        "fp>i",
    ),
    (
        "gettimeofday",
        Builtin::Console(Console::Microseconds),
        "pp>i",
    ),
    (
        "clock_gettime",
        Builtin::Console(Console::Nanoseconds),
        "ip>i",
    ),
    ("GetConsoleMode", Builtin::Console(Console::Mode), "fp>i"),
    (console::DRESSING, Builtin::Console(Console::Dress), ".>i"),
    ("sleep", Builtin::Sleep(Unit::Second), "l>i"),
    (
        "Sleep _sleep delay",
        Builtin::Sleep(Unit::Millisecond),
        "l>i",
    ),
    ("usleep", Builtin::Sleep(Unit::Microsecond), "l>i"),
    ("exit _exit", Builtin::Exit, "i>v"),
    ("abort", Builtin::Exit, ">v"),
    ("fopen", Builtin::File(Files::Open), "ss>f"),
    ("freopen", Builtin::File(Files::Reopen), "ssf>f"),
    ("fopen_s", Builtin::File(Files::OpenChecked), "pss>i"),
    ("freopen_s", Builtin::File(Files::OpenChecked), "pssf>i"),
    ("fclose", Builtin::File(Files::Close), "f>i"),
    ("fread", Builtin::File(Files::Read), "pzzf>z"),
    ("fwrite", Builtin::File(Files::Write), "pzzf>z"),
    ("fseek", Builtin::File(Files::Seek), "fli>i"),
    ("rewind", Builtin::File(Files::Rewind), "f>v"),
    ("ftell", Builtin::File(Files::Tell), "f>L"),
    ("ferror", Builtin::File(Files::IsBad), "f>i"),
    ("clearerr", Builtin::Scan(Scanner::Clear), "f>v"),
    ("remove unlink", Builtin::File(Files::Remove), "s>i"),
    ("rename", Builtin::File(Files::Rename), "ss>i"),
    ("access _access", Builtin::File(Files::Exists), "si>i"),
    ("__errno", Builtin::File(Files::LastError), ">i"),
    ("strerror", Builtin::File(Files::ErrorText), "i>s"),
    (
        "getline(line)",
        Builtin::Scan(Scanner::GrowingLine),
        "ppf>l",
    ),
    (".close", Builtin::File(Files::CloseStream), "S>v"),
    (".is_open", Builtin::File(Files::IsOpen), "S>b"),
    (".good", Builtin::File(Files::IsGood), "S>b"),
    (".bad", Builtin::File(Files::IsBad), "S>b"),
    (".seekg", Builtin::File(Files::SeekToRead), "Sl|i>S"),
    (".seekp", Builtin::File(Files::SeekToWrite), "Sl|i>S"),
    (".tellg", Builtin::File(Files::TellToRead), "S>l"),
    (".tellp", Builtin::File(Files::TellToWrite), "S>l"),
    (".gcount", Builtin::File(Files::CountRead), "S>l"),
    (".rdbuf", Builtin::File(Files::Target), "S>f"),
    (".rdbuf(other)", Builtin::File(Files::Redirect), "Sf>f"),
    (".unget", Builtin::Scan(Scanner::Unget), "S>S"),
    (
        "open(descriptor)",
        Builtin::File(Files::OpenDescriptor),
        "si|i>i",
    ),
    ("read(descriptor)", Builtin::File(Files::ReadFrom), "ipz>l"),
    (
        "close(descriptor)",
        Builtin::File(Files::CloseDescriptor),
        "i>i",
    ),
    ("write(descriptor)", Builtin::File(Files::WriteTo), "ipz>l"),
    ("assert", Builtin::Assert, "b>v"),
    (
        "system setbuf setvbuf setlocale sync_with_stdio",
        Builtin::Nothing,
        ".>i",
    ),
    (
        "getpid _getpid timeBeginPeriod timeEndPeriod",
        Builtin::Nothing,
        ".>i",
    ),
    (
        ".flush .tie .sync .sync_with_stdio",
        Builtin::Nothing,
        ".>v",
    ),
];

pub(super) struct Signature {
    pub function: Builtin,
    pub parameters: Vec<Type>,
    pub required: usize,
    pub takes_more: bool,
    pub result: Type,
}

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    LIBRARY.iter().flat_map(|(names, ..)| names.split(' '))
}

pub(super) fn signature(name: &str, dialect: Dialect) -> Option<Signature> {
    let type_of = |letter| type_of(letter, dialect);
    let find = |name| {
        LIBRARY
            .iter()
            .find(|(names, ..)| super::is_among(name, names))
    };
    // `sqrtf` is `sqrt` for a `float`.
    let of_double =
        || find(name.strip_suffix('f')?).filter(|(_, _, prototype)| prototype.ends_with("d>d"));
    let (function, prototype) = match find(name) {
        Some(&(_, function, prototype)) => (function, prototype.to_owned()),
        None => {
            of_double().map(|&(_, function, prototype)| (function, prototype.replace('d', "r")))?
        }
    };
    let (parameters, result) = prototype.split_once('>')?;
    Some(Signature {
        function,
        parameters: parameters.chars().filter_map(type_of).collect(),
        required: parameters.find(['|', '.']).unwrap_or(parameters.len()),
        takes_more: parameters.ends_with('.'),
        result: result.chars().find_map(type_of)?,
    })
}

fn type_of(letter: char, dialect: Dialect) -> Option<Type> {
    Some(match letter {
        'v' => Type::Void,
        'b' => Type::BOOL,
        'c' => Type::CHAR,
        'i' => Type::INT,
        'u' => Type::Scalar(Scalar::Unsigned),
        'l' => Type::Scalar(Scalar::Long),
        'z' => Type::SIZE,
        'L' => Type::Scalar(dialect.long().0),
        'U' => Type::Scalar(dialect.long().1),
        'r' => Type::Scalar(Scalar::Float),
        'd' => Type::Scalar(Scalar::Double),
        's' => Type::CHAR.pointer(),
        'p' => Type::Void.pointer(),
        'f' => Type::Stream.pointer(),
        'S' => Type::Stream,
        _ => return None,
    })
}

pub(super) fn constant(name: &str, dialect: Dialect) -> Option<(Type, i64)> {
    let real = |kind, number: f64| (Type::Scalar(kind), number.to_bits() as i64);
    let name = match (dialect, name) {
        (Dialect::VisualCpp, "LONG_MAX") => "INT_MAX",
        (Dialect::VisualCpp, "LONG_MIN") => "INT_MIN",
        (Dialect::VisualCpp, "ULONG_MAX") => "UINT_MAX",
        _ => name,
    };
    Some(match name {
        "NULL" | "nullptr" => (Type::Void.pointer(), 0),
        "stdin" => (Type::Stream.pointer(), INPUT),
        "stdout" => (Type::Stream.pointer(), OUTPUT),
        "stderr" => (Type::Stream.pointer(), ERRORS),
        "cin" => (Type::Stream, INPUT),
        "cout" => (Type::Stream, OUTPUT),
        "cerr" | "clog" => (Type::Stream, ERRORS),
        "EOF" => (Type::INT, -1),
        "FALSE" | "EXIT_SUCCESS" | "LC_ALL" | "LC_CTYPE" | "LC_NUMERIC" | "LC_TIME"
        | "LC_COLLATE" | "LC_MONETARY" | "_IONBF" => (Type::INT, 0),
        "TRUE" | "EXIT_FAILURE" => (Type::INT, 1),
        "RAND_MAX" | "SHRT_MAX" => (Type::INT, RAND_MAX),
        "CLOCKS_PER_SEC" | "CLK_TCK" => (Type::Scalar(Scalar::Long), 1000),
        "SEEK_SET" | "F_OK" => (Type::INT, mode::FROM_START),
        "SEEK_CUR" => (Type::INT, mode::FROM_HERE),
        "SEEK_END" => (Type::INT, mode::FROM_END),
        "STDIN_FILENO" | "O_RDONLY" => (Type::INT, 0),
        "O_WRONLY" => (Type::INT, 1),
        "O_RDWR" => (Type::INT, 2),
        "O_CREAT" => (Type::INT, O_CREAT),
        "O_TRUNC" => (Type::INT, O_TRUNC),
        "O_APPEND" => (Type::INT, O_APPEND),
        "STDOUT_FILENO" => (Type::INT, 1),
        "STDERR_FILENO" => (Type::INT, 2),
        "R_OK" => (Type::INT, 4),
        "ENOENT" => (Type::INT, NO_SUCH_FILE),
        "FILENAME_MAX" | "PATH_MAX" => (Type::INT, 4096),
        "MAX_PATH" | "_MAX_PATH" => (Type::INT, 260),
        "BUFSIZ" => (Type::INT, 8192),
        "CHAR_BIT" => (Type::INT, 8),
        "CHAR_MAX" | "SCHAR_MAX" => (Type::INT, i8::MAX.into()),
        "CHAR_MIN" | "SCHAR_MIN" => (Type::INT, i8::MIN.into()),
        "UCHAR_MAX" => (Type::INT, u8::MAX.into()),
        "SHRT_MIN" => (Type::INT, i16::MIN.into()),
        "USHRT_MAX" => (Type::INT, u16::MAX.into()),
        "CP_UTF8" => (Type::INT, 65001),
        "DBL_MAX" => real(Scalar::Double, f64::MAX),
        "DBL_MIN" => real(Scalar::Double, f64::MIN_POSITIVE),
        "DBL_EPSILON" => real(Scalar::Double, f64::EPSILON),
        "FLT_MAX" => real(Scalar::Float, f32::MAX.into()),
        "FLT_MIN" => real(Scalar::Float, f32::MIN_POSITIVE.into()),
        "FLT_EPSILON" => real(Scalar::Float, f32::EPSILON.into()),
        "INFINITY" => real(Scalar::Float, f64::INFINITY),
        "ULONG_MAX" | "ULLONG_MAX" | "SIZE_MAX" => (Type::SIZE, -1),
        "INT_MAX" | "INT32_MAX" => (Type::INT, i32::MAX.into()),
        "INT_MIN" => (Type::INT, i32::MIN.into()),
        "UINT_MAX" => (Type::Scalar(Scalar::Unsigned), u32::MAX.into()),
        "LONG_MAX" | "LLONG_MAX" => (Type::Scalar(Scalar::Long), i64::MAX),
        "LONG_MIN" | "LLONG_MIN" => (Type::Scalar(Scalar::Long), i64::MIN),
        "M_PI" => real(Scalar::Double, std::f64::consts::PI),
        "M_E" => real(Scalar::Double, std::f64::consts::E),
        _ => return console::constant(name),
    })
}
