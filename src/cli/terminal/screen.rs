//! The terminal, borrowed whole and given back on every way out.

use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, event, execute, queue};

use super::paint::Painter;
use crate::view::player::Screenful;
use crate::view::render::layout::wrap;
use crate::view::render::{Line, Window};

static OPEN: AtomicBool = AtomicBool::new(false);

pub(crate) struct Screen {
    painter: Painter,
    /// What is on the screen, so that only changed lines are written and nothing flickers.
    shown: Vec<String>,
}

impl Screen {
    pub fn open(painter: Painter) -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Restored first, or the message would vanish with the alternate screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                Self::restore();
                report(panic);
            }));
        });
        terminal::enable_raw_mode()?;
        OPEN.store(true, SeqCst);
        let screen = Self {
            painter,
            shown: Vec::new(),
        };
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            DisableLineWrap,
            cursor::Hide,
            Clear(ClearType::All)
        )?;
        // The first look for a key also starts listening for resizes, which must precede the first
        // frame.
        event::poll(Duration::ZERO)?;
        Ok(screen)
    }

    /// Gives the terminal back, if it is borrowed. Safe to call from any thread.
    pub fn restore() {
        if OPEN.swap(false, SeqCst) {
            _ = execute!(
                io::stdout(),
                cursor::Show,
                EnableLineWrap,
                LeaveAlternateScreen
            );
            _ = terminal::disable_raw_mode();
        }
    }

    pub fn is_open() -> bool {
        OPEN.load(SeqCst)
    }

    pub fn window(&self) -> Window {
        let (width, height) = terminal::size()
            .ok()
            .filter(|&(width, height)| width > 0 && height > 0)
            .unwrap_or((80, 24));
        Window {
            width: width.into(),
            height: height.into(),
        }
    }

    pub fn draw(&mut self, Screenful { body, footer }: &Screenful) -> io::Result<()> {
        let Window { width, height } = self.window();
        let blank = Line::default();
        let body = body
            .iter()
            .chain(std::iter::repeat(&blank))
            .take(height.saturating_sub(footer.len()));
        let rows = body
            .chain(footer)
            .take(height)
            .map(|line| self.paint(line, width))
            .collect();
        self.show(rows)
    }

    /// After a resize, nothing is known to be on the screen.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    fn paint(&self, line: &Line, width: usize) -> String {
        if line.width() <= width {
            // Padding overwrites the old line with no moment at which it is blank.
            return self.painter.paint_with_spaces(line) + &" ".repeat(width - line.width());
        }
        wrap(line, width)
            .first()
            .filter(|first| first.width() <= width)
            .map_or_else(String::new, |first| self.paint(first, width))
    }

    fn show(&mut self, rows: Vec<String>) -> io::Result<()> {
        let mut out = Vec::new();
        for (y, row) in rows
            .iter()
            .enumerate()
            .filter(|&(y, row)| self.shown.get(y) != Some(row))
        {
            queue!(out, cursor::MoveTo(0, y as u16))?;
            out.extend(row.as_bytes());
        }
        self.shown = rows;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out)?;
        stdout.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        Self::restore();
    }
}
