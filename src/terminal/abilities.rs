//! What Windows' older consoles cannot do. Every other terminal can.

/// Turns escape codes on, where they are off. False in the legacy console, which has none.
pub(crate) fn takes_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// Windows' own console draws `─│×` two columns wide in a Japanese font. The terminals that
/// replace it announce themselves.
pub(crate) fn widens_lines() -> bool {
    cfg!(windows) && ["WT_SESSION", "TERM_PROGRAM", "TERM"].iter().all(|name| std::env::var_os(name).is_none())
}
