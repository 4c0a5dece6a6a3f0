//! Any cell: its check to step through, and the lecture's tables for it.

use std::sync::Arc;

use maud::{Markup as Html, html};

use super::fields;
use super::room::{Refusal, Room, Visit};
use crate::search::solver::Probe;
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::{Event, Setup};
use crate::view::export::html::Pen;
use crate::view::player::{Command, Now};
use crate::view::render::Block;
use crate::view::render::explain::explain;
use crate::view::text::{self, Lang};
use crate::web::address::Address;
use crate::web::press::CellPress;
use crate::web::stepper::{self, Stepper};

pub(in crate::web) struct AnyCell {
    probe: Probe,
    /// The next click plants a duplicate, and does not choose a cell.
    plants: bool,
    stepper: Box<dyn Stepper>,
    /// Where the block check starts; or the try does, if an earlier check rejects the value.
    opening: u64,
}

/// The lecture's cell, 43, and the one that stands as it does on other boards.
pub(super) fn example(size: Size) -> usize {
    size.cell(size.b() + 1, size.n() - size.b() + 1)
}

impl AnyCell {
    pub fn new(lang: Lang) -> Self {
        let mut room = Self::of(
            Probe::new(Size::NINE, example(Size::NINE), None),
            false,
            lang,
        );
        // Its tab links to the step on show, also before it is first entered.
        room.stepper
            .open_at(Some(room.opening.to_string()), Now::ZERO);
        room.stepper.tick(Now::ZERO);
        room
    }

    pub fn press(&mut self, press: CellPress) {
        self.plants = matches!(press, CellPress::Plant);
    }

    fn of(probe: Probe, plants: bool, lang: Lang) -> Self {
        let check = probe.check_as_lecture();
        let opening = check
            .steps
            .iter()
            .find(|step| matches!(step.event, Event::Block { .. }))
            .map_or(1, |step| step.number);
        let setup = Arc::new(Setup::new(Puzzle::empty(probe.size)));
        Self {
            probe,
            plants,
            stepper: stepper::of_one_cell(setup, check, true, lang),
            opening,
        }
    }

    fn show(&mut self, probe: Probe, at: Option<String>, visit: &Visit) {
        if probe != self.probe {
            let showed_numbers = self.stepper.shows_numbers();
            *self = Self::of(probe, self.plants, visit.lang);
            if !showed_numbers {
                self.stepper.command(Command::SwapNumbers, visit.now);
            }
        }
        self.stepper
            .open_at(at.or(Some(self.opening.to_string())), visit.now);
    }

    fn click(&mut self, cell: usize, visit: &mut Visit) {
        let Probe {
            size, g, duplicate, ..
        } = self.probe;
        let probe = match self.plants {
            true if cell == g || duplicate == Some(cell) => Probe::new(size, g, None),
            true => Probe::new(size, g, Some(cell)),
            false => Probe::new(size, cell, None),
        };
        self.plants = !self.plants || cell != g;
        visit.effects.starts_entry = true;
        self.show(probe, None, visit);
        match probe.duplicate {
            Some(cell) => self
                .stepper
                .remark(text::Planted { cell, g: probe.g }.say(visit.lang)),
            None if self.plants => self.stepper.remark(visit.lang.click_to_plant()),
            None => {}
        }
    }

    fn toolbar(&self, lang: Lang) -> Html {
        let Probe {
            size, g, duplicate, ..
        } = self.probe;
        html! {
            .toolbar {
                (fields::size(size, lang))
                (fields::number(lang.field_cell(), "explain", Some(g), String::new()))
                (fields::number(lang.field_duplicate(), "duplicate", duplicate, lang.field_none()))
                .either.far role="group" aria-labelledby="a-click" {
                    span #a-click { (lang.a_click()) }
                    button data-press="choose" aria-pressed=(!self.plants) { (lang.click_chooses()) }
                    button data-press="plant" aria-pressed=(self.plants) { (lang.click_plants()) }
                }
            }
        }
    }
}

impl Room for AnyCell {
    fn name(&self, lang: Lang) -> String {
        lang.room_cell()
    }

    fn open(&mut self, mut address: Address, visit: &mut Visit) -> Result<(), Refusal> {
        let size = address.size()?.unwrap_or(Size::NINE);
        let chosen = address.cell("explain", size)?;
        let duplicate = address.cell("duplicate", size)?;
        let at = address.at()?;
        address.finish()?;
        let g = chosen.unwrap_or(example(size));
        if duplicate == Some(g) {
            return Err(Refusal::Said(visit.lang.plant_elsewhere(g)));
        }
        let probe = Probe::new(size, g, duplicate);
        if probe != self.probe {
            self.plants = chosen.is_some();
        }
        self.show(probe, at, visit);
        Ok(())
    }

    fn address(&self) -> Address {
        let Probe {
            size, g, duplicate, ..
        } = self.probe;
        let address = Address::default()
            .with("explain", Some(g))
            .with("size", (size != Size::NINE).then(|| size.n()));
        let address = address.with("duplicate", duplicate);
        if self.stepper.step() == self.opening || self.stepper.is_jumping() {
            address
        } else {
            self.stepper.place(address)
        }
    }

    fn set(&mut self, word: &str, value: &str, visit: &mut Visit) -> Result<(), Refusal> {
        // A cell's number means another cell on another board, and a duplicate belongs to its cell.
        let kept = match word {
            "size" => Address::default(),
            "explain" => self.address().without("duplicate"),
            _ => self.address(),
        };
        self.open(kept.without("at").replacing(word, value), visit)
    }

    fn click_cell(&mut self, cell: usize, visit: &mut Visit) {
        if cell < self.probe.size.cells() {
            self.click(cell, visit);
        }
    }

    fn html(&self, address: &Address, lang: Lang) -> Html {
        let mut blocks = explain(
            &Setup::new(Puzzle::empty(self.probe.size)),
            &self.probe.check_as_lecture(),
            lang,
        );
        if let Some(Block::Heading { level, .. }) = blocks.first_mut() {
            *level = 2;
        }
        html! { (self.toolbar(lang)) (self.stepper.html(address)) .prose { (Pen::new(lang).blocks(&blocks)) } }
    }

    fn stepper(&mut self) -> Option<&mut (dyn Stepper + 'static)> {
        Some(&mut *self.stepper)
    }
}
