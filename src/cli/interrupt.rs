//! Ctrl-C. Work that can stop cleanly listens for it; at any other time it ends the program.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::Status;
use crate::cli::terminal::Screen;

static LISTENING: AtomicBool = AtomicBool::new(false);
static PRESSED: AtomicBool = AtomicBool::new(false);

pub(super) fn install() {
    // Without a handler Ctrl-C still ends the program, so a failure here needs no message.
    _ = ctrlc::set_handler(|| {
        // On the screen Ctrl-C is a key, so a signal means the end. It cannot wait for the player
        // to notice: once its window is closed, crossterm never returns from looking for a key.
        let screen = Screen::is_open().then(|| std::io::stdout().lock());
        // A second press gets out of a blocked read or write.
        if PRESSED.swap(true, SeqCst) || !LISTENING.load(SeqCst) || screen.is_some() {
            Screen::restore();
            std::process::exit(Status::Stopped as i32);
        }
    });
}

pub(super) fn pressed() -> bool {
    PRESSED.load(SeqCst)
}

/// While this lives, Ctrl-C only sets [`pressed`].
pub(super) struct Listening {
    was_listening: bool,
}

pub(super) fn listen() -> Listening {
    Listening {
        was_listening: LISTENING.swap(true, SeqCst),
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        LISTENING.store(self.was_listening, SeqCst);
    }
}
