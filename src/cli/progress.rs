//! A progress line on a terminal's standard error, for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::interrupt;
use crate::search::trace::State;
use crate::view::text::{Lang, grouped};

/// Work shorter than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);

pub(super) struct Progress {
    bar: Option<ProgressBar>,
    due: Instant,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            bar: None,
            due: Instant::now() + PATIENCE,
        }
    }

    /// Shows the message that `describe` gives, and a bar if it gives a part and a whole.
    /// False once Ctrl-C has been pressed.
    pub fn show(&mut self, describe: impl FnOnce() -> (String, Option<(usize, usize)>)) -> bool {
        if Instant::now() >= self.due {
            self.due = Instant::now() + REDRAW;
            let (message, fraction) = describe();
            let bar = self.bar.get_or_insert_with(|| {
                let template = if fraction.is_some() {
                    "[{bar:16}] {msg}"
                } else {
                    "{msg}"
                };
                let style = ProgressStyle::with_template(template)
                    .unwrap_or_else(|_| ProgressStyle::default_bar());
                ProgressBar::no_length()
                    .with_style(style.progress_chars("=> "))
                    .with_finish(ProgressFinish::AndClear)
            });
            if let Some((part, whole)) = fraction {
                bar.update(|state| {
                    state.set_len(whole as u64);
                    state.set_pos(part as u64);
                });
            }
            bar.set_message(message);
        }
        !interrupt::pressed()
    }

    /// Makes room for other output. The next `show` draws it again.
    pub fn clear(&mut self) {
        self.bar = None;
    }

    pub fn step(&mut self, state: &State, lang: Lang) -> bool {
        self.show(|| (lang.progress_step(grouped(state.step())), None))
    }
}
