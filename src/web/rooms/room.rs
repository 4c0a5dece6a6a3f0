//! What the lab asks of each room.

use std::time::Duration;

use maud::{Markup as Html, html};

use crate::view::player::{Command, Now};
use crate::view::text::{Lang, Say};
use crate::web::address::{Address, BadAddress};
use crate::web::protocol::Effects;
use crate::web::stepper::Stepper;

/// What comes with every request.
pub(in crate::web) struct Visit<'a> {
    pub lang: Lang,
    pub now: Now,
    pub effects: &'a mut Effects,
}

/// Why something was not done. The room stays as it was.
pub(in crate::web) enum Refusal {
    Address(BadAddress),
    Said(String),
}

impl From<BadAddress> for Refusal {
    fn from(error: BadAddress) -> Self {
        Self::Address(error)
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Address(error) => error.say(lang),
            Self::Said(message) => message.clone(),
        }
    }
}

pub(in crate::web) trait Room {
    fn name(&self, lang: Lang) -> String;

    /// Shows what the address says, and keeps what is already so.
    fn open(&mut self, address: Address, visit: &mut Visit) -> Result<(), Refusal>;

    /// What it shows now.
    fn address(&self) -> Address;

    /// The same for someone else's browser.
    fn link(&self) -> Address {
        self.address()
    }

    /// What someone else needs besides the link.
    fn link_caveat(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// Changes one setting, which a field names by its word of the address.
    fn set(&mut self, word: &str, value: &str, visit: &mut Visit) -> Result<(), Refusal>;

    /// Goes to the cell's first try.
    fn click_cell(&mut self, cell: usize, visit: &mut Visit) {
        if let Some(stepper) = self.stepper() {
            visit.effects.starts_entry = true;
            stepper.command(Command::GoToCell(cell), visit.now);
        }
    }

    fn html(&self, address: &Address, lang: Lang) -> Html;

    fn stepper(&mut self) -> Option<&mut (dyn Stepper + 'static)> {
        None
    }

    /// Whether it has work of its own, besides its stepper's.
    fn is_working(&self) -> bool {
        false
    }

    /// One slice of that work.
    fn work(&mut self, _visit: &mut Visit) {}

    /// Gives that work up.
    fn stop(&mut self) {}

    fn speak(&mut self, visit: &mut Visit) {
        if let Some(stepper) = self.stepper() {
            stepper.command(Command::Language(visit.lang), visit.now);
        }
    }

    fn wait(&mut self, now: Now) -> Option<Duration> {
        if self.is_working() {
            Some(Duration::ZERO)
        } else {
            self.stepper()?.wait(now)
        }
    }
}

pub(super) fn stop_button(lang: Lang) -> Html {
    html! { button data-press="stop" { (lang.button_stop()) } }
}
