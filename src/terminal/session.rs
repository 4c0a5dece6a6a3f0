//! The one loop that drives a controller: keys and the clock in, screenfuls out.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::keys::action_of;
use super::paint::Painter;
use super::screen::Screen;
use crate::control::{Action, Controller, Exit, FRAME};

/// Lends the whole terminal to `controller` until it ends.
pub(crate) fn drive(controller: &mut dyn Controller, painter: Painter) -> io::Result<Exit> {
    let (mut screen, clock) = (Screen::open(painter)?, Instant::now());
    controller.update(Action::Resize(screen.window()), clock.elapsed());
    loop {
        if let Some(exit) = work(controller, clock)? {
            return Ok(exit);
        }
        screen.draw(&controller.view())?;
        if !controller.wait(clock.elapsed()).map_or(Ok(true), event::poll)? {
            continue;
        }
        let action = match event::read()? {
            Event::Resize(..) => {
                screen.forget();
                Some(Action::Resize(screen.window()))
            }
            event => action_of(&event),
        };
        if let Some(exit) = action.and_then(|action| controller.update(action, clock.elapsed())) {
            return Ok(exit);
        }
    }
}

/// Does what is due, until a key waits or it is time to draw.
fn work(controller: &mut dyn Controller, clock: Instant) -> io::Result<Option<Exit>> {
    let time_to_draw = clock.elapsed() + FRAME;
    while controller.wait(clock.elapsed()) == Some(Duration::ZERO) && clock.elapsed() < time_to_draw {
        if let Some(exit) = controller.update(Action::Tick, clock.elapsed()) {
            return Ok(Some(exit));
        }
        if event::poll(Duration::ZERO)? {
            break;
        }
    }
    Ok(None)
}
