//! What the lab asks of each room.

use std::time::Duration;

use maud::{Markup as Html, html};

use crate::search::sudoku::Size;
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

pub(super) fn size_field(chosen: Size, lang: Lang) -> Html {
    html! {
        label {
            span.optional { (lang.field_size()) }
            select name="size" { @for (name, size) in Size::NAMED { option value=(name) selected[size == chosen] { (size) } } }
        }
    }
}

/// Text, not `type=number`, so that full-width digits are taken and the engine says what is wrong.
pub(super) fn number_field(
    label: String,
    name: &str,
    value: Option<impl ToString>,
    hint: String,
) -> Html {
    let value = value.map(|value| value.to_string()).unwrap_or_default();
    html! { label { (label) input name=(name) value=(value) placeholder=(hint) inputmode="numeric" autocomplete="off"; } }
}

pub(super) fn stop_button(lang: Lang) -> Html {
    html! { button data-press="stop" { (lang.button_stop()) } }
}
