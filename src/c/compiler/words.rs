//! The words that the compiler knows without being told.

use super::stream_classes::StreamClass;
use super::{Dialect, Scalar, builtins, is_among};
use crate::c::Feature;

pub(super) fn is_reserved(word: &str) -> bool {
    let is_statement = matches!(
        word,
        "if" | "else"
            | "for"
            | "while"
            | "do"
            | "switch"
            | "case"
            | "default"
            | "break"
            | "continue"
            | "return"
            | "goto"
    );
    is_statement || word == "sizeof" || is_type_word(word) || is_qualifier(word)
}

pub(super) fn is_type_word(word: &str) -> bool {
    matches!(
        word,
        "void"
            | "char"
            | "short"
            | "int"
            | "long"
            | "float"
            | "double"
            | "signed"
            | "unsigned"
            | "__int64"
            | "struct"
            | "enum"
            | "auto"
    )
}

pub(super) fn is_qualifier(word: &str) -> bool {
    matches!(
        word,
        "const"
            | "constexpr"
            | "static"
            | "extern"
            | "typedef"
            | "volatile"
            | "register"
            | "inline"
            | "__inline"
            | "restrict"
            | "__restrict"
            | "__cdecl"
    )
}

/// What a misspelt word may have been.
pub(super) fn common_keywords<'a>() -> impl Iterator<Item = &'a str> {
    "for if else while return break continue goto switch case default int char void bool double float long unsigned \
     const static struct typedef using namespace true false sizeof"
        .split(' ')
}

pub(super) fn operator_spelt(word: &str) -> Option<&'static str> {
    match word {
        "and" => Some("&&"),
        "or" => Some("||"),
        "not" => Some("!"),
        "xor" => Some("^"),
        "not_eq" => Some("!="),
        _ => None,
    }
}

/// The types of the standard and Windows headers. A program may use these names for itself.
pub(super) fn library_type(word: &str) -> Option<Scalar> {
    Some(match word {
        "bool" | "_Bool" => Scalar::Bool,
        "int8_t" | "int_fast8_t" => Scalar::SignedChar,
        "TCHAR" | "_TCHAR" | "CHAR" => Scalar::Char,
        "uint8_t" | "uint_fast8_t" | "BYTE" | "UCHAR" | "UINT8" | "BOOLEAN" => Scalar::UnsignedChar,
        "int16_t" | "SHORT" | "INT16" => Scalar::Short,
        "uint16_t" | "WORD" | "USHORT" | "UINT16" => Scalar::UnsignedShort,
        "int32_t" | "BOOL" | "errno_t" | "INT" | "LONG" | "INT32" | "__int32" => Scalar::Int,
        "uint32_t" | "uint" | "UINT" | "DWORD" | "ULONG" | "UINT32" | "DWORD32" => Scalar::Unsigned,
        "int64_t" | "time_t" | "clock_t" | "ptrdiff_t" | "ssize_t" | "intptr_t" | "streamsize"
        | "streampos" | "streamoff" | "int_fast16_t" | "int_fast32_t" | "LONGLONG" | "INT64"
        | "LONG64" => Scalar::Long,
        "uint64_t" | "size_t" | "uintptr_t" | "uint_fast16_t" | "uint_fast32_t" | "ULONGLONG"
        | "UINT64" | "ULONG64" | "DWORD64" | "DWORDLONG" | "SIZE_T" => Scalar::UnsignedLong,
        _ => return None,
    })
}

pub(super) fn is_in_library(word: &str) -> bool {
    builtins::signature(word, Dialect::Gcc).is_some()
}

/// The library's types that take arguments in `< >`.
pub(super) fn is_template(word: &str) -> bool {
    is_among(
        word,
        "vector deque list stack queue priority_queue set multiset unordered_set unordered_multiset map multimap \
         unordered_map pair tuple optional array bitset less greater plus minus multiplies equal_to bit_or bit_and hash function duration time_point ratio \
         uniform_int_distribution uniform_real_distribution",
    )
}

/// Those that take none.
pub(super) fn is_library_class(word: &str) -> bool {
    StreamClass::named(word).is_some()
        || is_among(
            word,
            "string mt19937 mt19937_64 default_random_engine minstd_rand minstd_rand0 random_device bernoulli_distribution \
         steady_clock system_clock high_resolution_clock",
        )
}

/// The nanoseconds in a tick of one of `chrono`'s durations, or in a fraction of a second.
pub(super) fn period(word: &str) -> Option<i64> {
    Some(match word {
        "nanoseconds" | "nano" => 1,
        "microseconds" | "micro" => 1_000,
        "milliseconds" | "milli" => 1_000_000,
        "seconds" => 1_000_000_000,
        "minutes" => 60_000_000_000,
        "hours" => 3_600_000_000_000,
        _ => return None,
    })
}

/// Valid C or C++ that is not run, by the word that gives it away.
pub(super) fn refused(word: &str) -> Option<Feature> {
    const REFUSED: [(Feature, &str); 8] = [
        (Feature::Exception, "try catch throw"),
        (
            Feature::Thread,
            "thread jthread async mutex atomic pthread_t pthread_create",
        ),
        (
            Feature::Container,
            "wstring string_view forward_list valarray span unique_ptr shared_ptr weak_ptr make_unique make_shared \
             variant initializer_list istream_iterator ostream_iterator istreambuf_iterator",
        ),
        (Feature::Class, "template typename union"),
        (Feature::File, "popen fork socket"),
        (
            Feature::Construct,
            "asm __asm va_list va_start setjmp longjmp wchar_t div_t \
             typeid",
        ),
        (
            Feature::RandomOrTime,
            "seed_seq normal_distribution discrete_distribution \
             localtime SYSTEMTIME rand_r rand_s drand48 srand48 \
             lrand48 arc4random GetLocalTime GetSystemTime",
        ),
        (Feature::Library, "signal INPUT_RECORD CHAR_INFO"),
    ];
    REFUSED
        .into_iter()
        .find(|(_, words)| is_among(word, words))
        .map(|(feature, _)| feature)
}

/// A name of the standard or Windows headers that is not built in, and so is no slip of the learner's.
pub(super) fn is_standard(word: &str, is_called: bool) -> bool {
    const FUNCTIONS: &str = "inplace_merge search_n find_end sample front_inserter CreateDirectory \
        CreateDirectoryA mkdir stat forward bind bzero div itoa _itoa_s memchr strerror strftime \
        ctime asctime mktime gmtime GetAsyncKeyState GetKeyState ReadConsoleInput WriteConsole WriteConsoleA read write open close vprintf vfprintf vsprintf vsnprintf wprintf \
        swprintf wscanf lround putwchar getwchar atexit resetiosflags sinh cosh tanh asinh acosh atanh \
        cbrt exp2 expm1 log1p logb modf frexp ldexp fma fdim rint lrint llround erf isnan isinf sqrtl powl \
        fabsl ldiv ltoa strtof strtold strnlen strndup strncasecmp stricmp strcmpi strupr strlwr strrev strtok_s \
        strtok_r strncpy_s strncat_s memcpy_s wcslen wcscpy wcscmp isascii toascii putw getw cprintf cputs cgets \
        ungetch ftell remove rename alloca";
    const VALUES: &str = "errno ends showbase internal wcout wcin floatfield basefield adjustfield NAN time_point_cast";
    // Names that begin with `_` belong to the compiler's own library.
    is_among(word, if is_called { FUNCTIONS } else { VALUES })
        || word.starts_with(if is_called { "_" } else { "__" })
}
