//! The one loop that drives a controller: keys and the clock in, screenfuls out.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::keys::{action_of, is_suspend};
use super::paint::Painter;
use super::screen::Screen;
use crate::view::player::{Action, Controller, Exit, FRAME};

/// Given no time at all, crossterm does not look for a key.
const GLANCE: Duration = Duration::from_micros(20);

/// Lends the whole terminal to `controller` until it ends.
pub(crate) fn drive(controller: &mut dyn Controller, painter: Painter) -> io::Result<Exit> {
    let (mut screen, mut clock) = (Screen::open(painter)?, Instant::now());
    let mut next_draw = Instant::now();
    controller.update(Action::Resize(screen.window()), clock.elapsed());
    loop {
        if let Some(exit) = work(controller, clock)? {
            return Ok(exit);
        }
        // Keys that come in a burst are not each worth a screenful.
        if Instant::now() >= next_draw || !event::poll(GLANCE)? {
            screen.draw(&controller.view())?;
            next_draw = Instant::now() + FRAME;
        }
        if !controller
            .wait(clock.elapsed())
            .map_or(Ok(true), |wait| event::poll(wait.max(GLANCE)))?
        {
            continue;
        }
        let action = match event::read()? {
            Event::Resize(..) => {
                screen.forget();
                Some(Action::Resize(screen.window()))
            }
            event if is_suspend(&event) => {
                let left_at = Instant::now();
                drop(screen);
                suspend()?;
                screen = Screen::open(painter)?;
                // Playback goes on from where it was.
                clock += left_at.elapsed();
                Some(Action::Resize(screen.window()))
            }
            event => action_of(&event),
        };
        if let Some(exit) = action.and_then(|action| controller.update(action, clock.elapsed())) {
            return Ok(exit);
        }
    }
}

/// What Ctrl-Z does outside raw mode: stops the whole pipeline, until the shell's `fg`.
fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    Ok(())
}

/// Does what is due, until a key waits or it is time to draw.
fn work(controller: &mut dyn Controller, clock: Instant) -> io::Result<Option<Exit>> {
    let time_to_draw = clock.elapsed() + FRAME;
    while controller.wait(clock.elapsed()) == Some(Duration::ZERO) && clock.elapsed() < time_to_draw
    {
        if let Some(exit) = controller.update(Action::Tick, clock.elapsed()) {
            return Ok(Some(exit));
        }
        if event::poll(GLANCE)? {
            break;
        }
    }
    Ok(None)
}
