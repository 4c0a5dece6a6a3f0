//! What Windows' older consoles cannot do. Every other terminal can.

use std::io;

use crossterm::style::Print;
use crossterm::{cursor, execute};

/// Turns escape codes on, where they are off. False in the legacy console, which has none.
pub(crate) fn takes_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// Some consoles accept escape codes and then print them, which shows in where the cursor goes.
pub(crate) fn can_draw_a_screen() -> bool {
    cfg!(not(windows)) || (takes_escape_codes() && !prints_escape_codes().unwrap_or(false))
}

fn prints_escape_codes() -> io::Result<bool> {
    const RESET: &str = "\x1b[0m";
    let (left, row) = cursor::position()?;
    execute!(io::stdout(), Print(RESET))?;
    let (right, row_after) = cursor::position()?;
    // The escape itself may or may not take a column.
    let was_printed = row_after == row && matches!(right.checked_sub(left), Some(3 | 4));
    if was_printed {
        execute!(io::stdout(), Print("\r"))?;
    }
    Ok(was_printed)
}

/// Windows' own console draws `─│×` two columns wide in a Japanese font. The terminals that
/// replace it announce themselves.
pub(crate) fn widens_lines() -> bool {
    cfg!(windows)
        && ["WT_SESSION", "TERM_PROGRAM", "TERM"]
            .iter()
            .all(|name| std::env::var_os(name).is_none())
}
