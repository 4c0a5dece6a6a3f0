//! The terminal, borrowed whole and given back on every way out.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, event, execute, queue};

use super::Key;
use crate::render::layout::wrap;
use crate::render::{Line, Window};
use crate::terminal::Painter;

static OPEN: AtomicBool = AtomicBool::new(false);

pub(crate) struct Screen {
    painter: Painter,
    /// What is on the screen, so that only changed lines are written and nothing flickers.
    shown: Vec<String>,
    /// Keys typed during a jump.
    typed_ahead: VecDeque<Key>,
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
        let screen = Self { painter, shown: Vec::new(), typed_ahead: VecDeque::new() };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide, Clear(ClearType::All))?;
        // The first look for a key also starts listening for resizes, which must precede the first frame.
        event::poll(Duration::ZERO)?;
        Ok(screen)
    }

    /// Gives the terminal back, if it is borrowed. Safe to call from any thread.
    pub fn restore() {
        if OPEN.swap(false, SeqCst) {
            _ = execute!(io::stdout(), cursor::Show, EnableLineWrap, LeaveAlternateScreen);
            _ = terminal::disable_raw_mode();
        }
    }

    pub fn is_open() -> bool {
        OPEN.load(SeqCst)
    }

    pub fn window(&self) -> Window {
        let (width, height) =
            terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0).unwrap_or((80, 24));
        Window { width: width.into(), height: height.into() }
    }

    /// `body` from the top, and `footer` at the bottom.
    pub fn draw(&mut self, body: &[Line], footer: &[Line]) -> io::Result<()> {
        let Window { width, height } = self.window();
        let blank = Line::default();
        let body = body.iter().chain(std::iter::repeat(&blank)).take(height.saturating_sub(footer.len()));
        let rows = body.chain(footer).take(height).map(|line| self.paint(line, width)).collect();
        self.show(rows)
    }

    /// Replaces the bottom line alone.
    pub(super) fn draw_status(&mut self, line: &Line) -> io::Result<()> {
        let Window { width, height } = self.window();
        let mut rows = self.shown.clone();
        rows.resize(height - 1, String::new());
        rows.push(self.paint(line, width));
        self.show(rows)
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
        for (y, row) in rows.iter().enumerate().filter(|&(y, row)| self.shown.get(y) != Some(row)) {
            queue!(out, cursor::MoveTo(0, y as u16))?;
            out.extend(row.as_bytes());
        }
        self.shown = rows;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&out)?;
        stdout.flush()
    }

    /// The next key, or `None` after `timeout`.
    pub fn key(&mut self, timeout: Option<Duration>) -> io::Result<Option<Key>> {
        match self.typed_ahead.pop_front() {
            Some(key) => Ok(Some(key)),
            None => self.fresh_key(timeout),
        }
    }

    /// Whether Esc, Ctrl-C or `q` has been pressed. Other keys, and `q`, wait their turn.
    pub(super) fn wants_to_stop(&mut self) -> bool {
        loop {
            match self.fresh_key(Some(Duration::ZERO)) {
                Ok(None) => return false,
                Ok(Some(key)) if key.stops_a_jump() => {
                    self.typed_ahead.clear();
                    self.typed_ahead.extend((key == Key::Press(event::KeyCode::Char('q'))).then_some(key));
                    return true;
                }
                Ok(Some(key)) => self.typed_ahead.push_back(key),
                Err(_) => return true,
            }
        }
    }

    fn fresh_key(&mut self, timeout: Option<Duration>) -> io::Result<Option<Key>> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        while deadline.map_or(Ok(true), |deadline| event::poll(deadline.saturating_duration_since(Instant::now())))? {
            let Some(key) = Key::of(&event::read()?) else { continue };
            if key == Key::Resize {
                self.shown.clear();
            }
            return Ok(Some(key));
        }
        Ok(None)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        Self::restore();
    }
}
