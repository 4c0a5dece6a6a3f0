//! The names of `windows.h`, `conio.h` and `sys/time.h` with which a console program colours and places its output, and times itself.

use super::{Scalar, Type, is_among};

pub(super) const DRESSING: &str = "SetConsoleTextAttribute SetConsoleCursorPosition SetConsoleCursorInfo SetConsoleMode \
    SetConsoleTitle SetConsoleTitleA SetConsoleTitleW SetConsoleOutputCP SetConsoleCP SetConsoleScreenBufferSize \
    SetConsoleWindowInfo FillConsoleOutputCharacter FillConsoleOutputCharacterA FillConsoleOutputAttribute \
    FlushConsoleInputBuffer CloseHandle MoveWindow ShowWindow Beep MessageBeep clrscr gotoxy textcolor textbackground \
    textattr clreol SetWindowPos SetConsoleDisplayMode";

pub(super) enum Member {
    Number(Scalar),
    Struct(&'static str),
}

pub(super) fn is_handle(name: &str) -> bool {
    is_among(name, "HANDLE HWND")
}

pub(super) fn is_type(name: &str) -> bool {
    is_handle(name) || members(name).is_some()
}

pub(super) fn members(name: &str) -> Option<&'static [(&'static str, Member)]> {
    const SHORT: Member = Member::Number(Scalar::Short);
    const LONG: Member = Member::Number(Scalar::Long);
    const COORD: Member = Member::Struct("COORD");
    Some(match name {
        "COORD" => &[("X", SHORT), ("Y", SHORT)],
        "SMALL_RECT" => &[
            ("Left", SHORT),
            ("Top", SHORT),
            ("Right", SHORT),
            ("Bottom", SHORT),
        ],
        "CONSOLE_CURSOR_INFO" => &[
            ("dwSize", Member::Number(Scalar::Unsigned)),
            ("bVisible", Member::Number(Scalar::Int)),
        ],
        "CONSOLE_SCREEN_BUFFER_INFO" => &[
            ("dwSize", COORD),
            ("dwCursorPosition", COORD),
            ("wAttributes", Member::Number(Scalar::UnsignedShort)),
            ("srWindow", Member::Struct("SMALL_RECT")),
            ("dwMaximumWindowSize", COORD),
        ],
        "timeval" => &[("tv_sec", LONG), ("tv_usec", LONG)],
        "timespec" => &[("tv_sec", LONG), ("tv_nsec", LONG)],
        "LARGE_INTEGER" => &[("QuadPart", LONG)],
        _ => return None,
    })
}

/// Of `conio.h`. Without that header, these are names that a program has forgotten to define.
pub(super) fn colour(name: &str) -> Option<usize> {
    "BLACK BLUE GREEN CYAN RED MAGENTA BROWN LIGHTGRAY DARKGRAY LIGHTBLUE LIGHTGREEN LIGHTCYAN LIGHTRED LIGHTMAGENTA \
     YELLOW WHITE".split(' ').position(|colour| colour == name)
}

pub(super) fn constant(name: &str) -> Option<(Type, i64)> {
    let value = match name {
        "INVALID_HANDLE_VALUE" => return Some((Type::Stream.pointer(), -1)),
        "STD_INPUT_HANDLE" => -10,
        "STD_OUTPUT_HANDLE" => -11,
        "STD_ERROR_HANDLE" => -12,
        "FOREGROUND_BLUE" | "ENABLE_PROCESSED_OUTPUT" => 0x1,
        "FOREGROUND_GREEN" | "ENABLE_WRAP_AT_EOL_OUTPUT" => 0x2,
        "FOREGROUND_RED" | "ENABLE_VIRTUAL_TERMINAL_PROCESSING" => 0x4,
        "FOREGROUND_INTENSITY" => 0x8,
        "BACKGROUND_BLUE" => 0x10,
        "BACKGROUND_GREEN" => 0x20,
        "BACKGROUND_RED" => 0x40,
        "BACKGROUND_INTENSITY" => 0x80,
        "COMMON_LVB_REVERSE_VIDEO" => 0x4000,
        "COMMON_LVB_UNDERSCORE" => 0x8000,
        "CLOCK_REALTIME" => 0,
        "CLOCK_MONOTONIC" => 1,
        "CLOCK_PROCESS_CPUTIME_ID" => 2,
        "CLOCK_MONOTONIC_RAW" => 4,
        "SW_MAXIMIZE" => 3,
        _ => return None,
    };
    Some((Type::INT, value))
}
