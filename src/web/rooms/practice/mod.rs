//! Practice: questions without end, or the table of one cell.

mod card;
mod record;
mod settings;

use std::collections::BTreeMap;

use maud::{Markup as Html, html};

use super::room::{Refusal, Room, Visit};
use super::{cell, fields};
use crate::course::practice::Practice;
use crate::search::sudoku::Size;
use crate::view::text::{Lang, Say};
use crate::web::address::Address;
use crate::web::press::PracticePress;
use crate::web::protocol::Changes;
use record::{Move, Record};
use settings::Settings;

/// A seed that is short enough to tell a neighbour.
const SEEDS: u32 = 10_000;

/// Under it is kept the address of the question that was last worked on.
const OPEN_KEY: &str = "open-practice";

pub(in crate::web) struct PracticeRoom {
    settings: Settings,
    record: Record,
    practice: Practice,
    is_puzzled: bool,
}

impl PracticeRoom {
    pub fn new(kept: &BTreeMap<String, String>, random: u32, lang: Lang) -> Self {
        let new = Settings {
            size: Size::NINE,
            seed: random % SEEDS,
            question: 1,
            cell: None,
        };
        let left = kept.get(OPEN_KEY).map_or("", String::as_str);
        let resumed = Address::parse(left).and_then(|address| new.changed_by(address));
        let settings = resumed.unwrap_or(new);
        let record = Record::new(kept);
        Self {
            settings,
            practice: settings.resume(&record, lang),
            record,
            is_puzzled: false,
        }
    }

    pub fn take_in(&mut self, changes: &Changes) {
        if self.record.take_in(changes) {
            self.practice = self.settings.resume(&self.record, self.practice.lang);
        }
    }

    pub fn press(&mut self, press: PracticePress, visit: &mut Visit) {
        self.is_puzzled = false;
        match press {
            PracticePress::Reply { value } => self.make_move(Some(value), visit),
            PracticePress::Answer => self.make_move(None, visit),
            PracticePress::Next => {
                self.settings.question += 1;
                self.practice.turn_to(self.settings.question - 1);
                visit.effects.starts_entry = true;
            }
            PracticePress::StartAgain => {
                self.record.forget(&self.settings.name(), visit.effects);
                if self.settings.cell.is_none() {
                    self.settings.question = 1;
                }
                self.practice = self.settings.resume(&self.record, visit.lang);
            }
        }
        if self.settings.cell.is_none() {
            let address = self.settings.address().to_string();
            visit.effects.keep.push((OPEN_KEY.into(), Some(address)));
        }
        visit.effects.focus = Some(".reply");
    }

    fn make_move(&mut self, reply: Option<String>, visit: &mut Visit) {
        let question = self.practice.index() + 1;
        let made = Move { question, reply };
        if made.make(&mut self.practice) {
            self.record.add(self.settings.name(), made, visit.effects);
        } else {
            // A reply that comes after the last try is not an unreadable one.
            self.is_puzzled = self.practice.card().how_to_reply.is_some();
        }
    }

    fn toolbar(&self, has_moves: bool, lang: Lang) -> Html {
        let Settings {
            size, seed, cell, ..
        } = self.settings;
        let tab = |cell: Option<usize>, label: String| {
            let address = Settings {
                cell,
                ..self.settings
            }
            .address();
            let is_open = cell == self.settings.cell;
            html! { a.button href={ "#" (address) } aria-current=[is_open.then_some("true")] { (label) } }
        };
        html! {
            .toolbar {
                .either {
                    (tab(None, lang.button_questions()))
                    (tab(cell.or(Some(cell::example(size))), lang.button_table()))
                }
                (fields::size(size, lang))
                @if cell.is_some() {
                    (fields::number(lang.field_cell(), "cell", cell, String::new()))
                } @else {
                    (fields::number(lang.field_seed(), "seed", Some(seed), String::new()))
                }
                .far {
                    b.score { (self.practice.score().say(lang)) }
                    button data-press="start-again" disabled[!has_moves] { (lang.button_start_again()) }
                }
            }
        }
    }
}

impl Room for PracticeRoom {
    fn name(&self, lang: Lang) -> String {
        lang.room_practice()
    }

    fn open(&mut self, address: Address, visit: &mut Visit) -> Result<(), Refusal> {
        self.settings = self.settings.changed_by(address)?;
        self.practice = self.settings.resume(&self.record, visit.lang);
        self.is_puzzled = false;
        Ok(())
    }

    fn address(&self) -> Address {
        self.settings.address()
    }

    fn set(&mut self, word: &str, value: &str, visit: &mut Visit) -> Result<(), Refusal> {
        let mut address = self.address().without("question").replacing(word, value);
        // A table needs a cell, and a cell's number means another cell on another board.
        if self.settings.cell.is_some() && (word == "size" || !address.has("cell")) {
            let size = address.clone().size()?.unwrap_or(Size::NINE);
            address = address.replacing("cell", &cell::example(size).to_string());
        }
        self.open(address, visit)
    }

    fn html(&self, _: &Address, lang: Lang) -> Html {
        let name = self.settings.name();
        let moves = self.record.moves(&name).len();
        let id = format!("reply/{name}/{}/{moves}", self.practice.index());
        html! {
            (self.toolbar(moves > 0, lang))
            (card::html(&self.practice.card(), &id, self.is_puzzled, lang))
        }
    }

    fn speak(&mut self, visit: &mut Visit) {
        self.practice.lang = visit.lang;
    }
}
