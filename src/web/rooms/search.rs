//! The search: of an empty board, of a pasted puzzle, or from a trace file.

use std::io::Cursor;
use std::task::Poll;

use maud::{Markup as Html, html};

use super::room::{Refusal, Room, Visit, number_field, size_field, stop_button};
use super::saving::{MOST_STEPS_SAVED, Saving};
use crate::search::solver::Solver;
use crate::search::sudoku::read::{self, Hints, PuzzleError};
use crate::search::sudoku::{Puzzle, Size, Symbols};
use crate::search::timeline::{Source, Timeline};
use crate::search::trace::{Order, Reader, Setup, TraceError};
use crate::view::player::{Command, Player};
use crate::view::text::{self, Face, Lang, Say, SayOn, grouped};
use crate::web::address::Address;
use crate::web::press::SearchPress;
use crate::web::stepper::{self, OnPage, Stepper, working};

pub(in crate::web) struct SearchRoom {
    setup: Setup,
    /// The puzzle as it was pasted, and how it is to be read.
    pasted: Option<String>,
    symbols: Option<Symbols>,
    /// Pasted text that could not be used, which is kept for mending.
    refused: Option<String>,
    /// Whether the box for a puzzle is open.
    is_pasting: bool,
    stepper: Box<dyn Stepper>,
    /// The trace file that was opened last, with its name.
    trace: Option<(String, Box<dyn Stepper>)>,
    shows_trace: bool,
    /// Start to run as soon as the step that was asked for is reached.
    will_run: bool,
    saving: Option<Saving>,
    remark: Option<String>,
}

fn live(setup: &Setup, lang: Lang) -> Result<Box<dyn Stepper>, Refusal> {
    stepper::of_search(Solver::new(setup.clone()), lang).map_err(Refusal::Said)
}

fn unusable(error: &PuzzleError, lang: Lang) -> Refusal {
    let place = error.place(&lang.pasted_puzzle(), lang);
    Refusal::Said(format!(
        "{place}: {}",
        error.problem.say_on(Face::Page, lang)
    ))
}

impl SearchRoom {
    pub fn new(lang: Lang) -> Self {
        let setup = Setup::new(Puzzle::empty(Size::NINE));
        let Ok(stepper) = live(&setup, lang) else {
            unreachable!("an empty board has a first step")
        };
        Self {
            setup,
            pasted: None,
            symbols: None,
            refused: None,
            is_pasting: false,
            stepper,
            trace: None,
            shows_trace: false,
            will_run: false,
            saving: None,
            remark: None,
        }
    }

    /// `text` is the whole file, as UTF-8.
    pub fn open_trace(&mut self, name: String, text: Vec<u8>, lang: Lang) -> Result<(), Refusal> {
        let damaged = |error: TraceError| {
            let place = text::AtLine {
                file: &name,
                line: error.line,
            }
            .say(lang);
            Refusal::Said(format!(
                "{place}: {}",
                error.damage.say_on(Face::Page, lang)
            ))
        };
        let mut reader = Reader::new(Cursor::new(text)).map_err(damaged)?;
        if !Source::advance(&mut reader).map_err(damaged)? {
            return Err(Refusal::Said(lang.no_steps_to_export(name)));
        }
        let mut player = Player::new(Timeline::new(reader, u64::MAX), lang);
        player.explores = true;
        (self.trace, self.shows_trace) = (Some((name, OnPage::boxed(player, true, None))), true);
        Ok(())
    }

    pub fn press(&mut self, press: SearchPress, visit: &mut Visit) {
        match press {
            SearchPress::Paste => {
                self.is_pasting = !self.is_pasting;
                visit.effects.focus = self.is_pasting.then_some("textarea");
            }
            SearchPress::SaveTrace => {
                let solver = Solver::new(self.setup.clone());
                self.saving = Some(Saving::new(solver, self.stepper.step()));
            }
        }
    }

    fn shown(&self) -> &dyn Stepper {
        self.trace
            .as_ref()
            .filter(|_| self.shows_trace)
            .map_or(&*self.stepper, |(_, stepper)| &**stepper)
    }

    fn choose(&mut self, address: &mut Address, lang: Lang) -> Result<(), Refusal> {
        let (size, seed, order) = (
            address.size()?,
            address.seed()?,
            address.choice("order", &Order::NAMED)?,
        );
        let solutions = address.number("solutions", 1..=u64::MAX)?.unwrap_or(1);
        let symbols = address.choice(
            "symbols",
            &Symbols::ALL.map(|symbols| (symbols.name(), symbols)),
        )?;
        let pasted = address.text("puzzle");
        let puzzle = match &pasted {
            None => Puzzle::empty(size.unwrap_or(Size::NINE)),
            Some(text) => {
                (self.refused, self.is_pasting) = (pasted.clone(), true);
                // A puzzle brings its own size. The one that was chosen only settles a doubt.
                read::first(
                    text,
                    Hints {
                        size: None,
                        symbols,
                    },
                )
                .or_else(|error| {
                    read::first(text, Hints { size, symbols }).map_err(|_| unusable(&error, lang))
                })?
            }
        };
        let setup = Setup {
            seed,
            solutions,
            order: order.unwrap_or_default(),
            ..Setup::new(puzzle)
        };
        if setup != self.setup {
            (self.stepper, self.setup, self.saving, self.remark) =
                (live(&setup, lang)?, setup, None, None);
        }
        (self.pasted, self.symbols, self.refused) = (pasted, symbols, None);
        self.is_pasting = address.flag("paste");
        Ok(())
    }

    fn form(&self, lang: Lang) -> Html {
        let setup = &self.setup;
        let order_name = |order| {
            if order == Order::Fewest {
                lang.order_fewest()
            } else {
                lang.order_lecture()
            }
        };
        html! {
            form data-view="play" {
                // A puzzle brings its own size.
                @if self.pasted.is_none() || self.is_pasting {
                    (size_field(setup.size(), lang))
                } @else {
                    input type="hidden" name="size" value=(setup.size().n());
                }
                (number_field(lang.field_seed(), "seed", setup.seed, lang.field_none()))
                label {
                    span.optional { (lang.field_order()) }
                    select name="order" {
                        @for (name, order) in Order::NAMED { option value=(name) selected[order == setup.order] { (order_name(order)) } }
                    }
                }
                button { (lang.button_start()) }
                button type="button" data-press="paste" aria-expanded=(self.is_pasting) { (lang.button_puzzle()) }
                .paste hidden[!self.is_pasting] {
                    label {
                        (lang.paste_a_puzzle())
                        textarea name="puzzle" rows="9" wrap="off" spellcheck="false" {
                            // A browser drops the first line end of a textarea.
                            "\n" (self.refused.as_ref().or(self.pasted.as_ref()).map_or("", String::as_str))
                        }
                    }
                    label {
                        (lang.field_symbols())
                        select name="symbols" {
                            option value="" { (lang.automatic()) }
                            @for symbols in Symbols::ALL { option selected[self.symbols == Some(symbols)] { (symbols.name()) } }
                        }
                    }
                    button.primary { (lang.button_search_it()) }
                    a.button href="#play" { (lang.button_empty_board()) }
                }
            }
        }
    }
}

impl Room for SearchRoom {
    fn name(&self, lang: Lang) -> String {
        lang.room_search()
    }

    fn open(&mut self, mut address: Address, visit: &mut Visit) -> Result<(), Refusal> {
        let (at, numbers, will_run) = (address.at()?, address.flag("numbers"), address.flag("run"));
        if let Some(name) = address.text("replay") {
            if self.trace.as_ref().is_none_or(|(open, _)| *open != name) {
                return Err(Refusal::Said(
                    visit
                        .lang
                        .open_the_trace_again(crate::input::printable(&name)),
                ));
            }
            self.shows_trace = true;
        } else {
            address.flag("play");
            self.choose(&mut address, visit.lang)?;
            self.shows_trace = false;
        }
        self.will_run = will_run;
        if let Some(stepper) = self.stepper() {
            if stepper.shows_numbers() != numbers {
                stepper.command(Command::SwapNumbers, visit.now);
            }
            stepper.open_at(at, visit.now);
        }
        Ok(address.finish()?)
    }

    fn address(&self) -> Address {
        let setup = &self.setup;
        let address = match self.trace.as_ref().filter(|_| self.shows_trace) {
            Some((name, _)) => Address::default().with("replay", Some(name)),
            None => Address::of("play")
                .with("puzzle", self.pasted.as_ref())
                .with(
                    "symbols",
                    self.symbols
                        .filter(|_| self.pasted.is_some())
                        .map(Symbols::name),
                )
                .with(
                    "size",
                    (setup.size() != Size::NINE).then(|| setup.size().n()),
                )
                .with("seed", setup.seed)
                .with(
                    "solutions",
                    (setup.solutions > 1).then_some(setup.solutions),
                )
                .with(
                    "order",
                    Order::NAMED
                        .iter()
                        .skip(1)
                        .find(|named| named.1 == setup.order)
                        .map(|named| named.0),
                ),
        };
        self.shown()
            .place(address.with_flag("numbers", self.shown().shows_numbers()))
    }

    fn stop(&mut self) {
        self.saving = None;
    }

    fn html(&self, address: &Address, lang: Lang) -> Html {
        html! {
            .toolbar {
                @if let Some((name, _)) = self.trace.as_ref().filter(|_| self.shows_trace) {
                    b { (crate::input::printable(name)) }
                    a.button href="#play" { (lang.button_new_search()) }
                } @else {
                    (self.form(lang))
                }
                .far.files {
                    button data-choose-files { (lang.button_open_trace()) }
                    @if !self.shows_trace { button data-press="save-trace" { (lang.button_save_trace()) } }
                }
            }
            div role="status" { @if let Some(remark) = &self.remark { p { (remark) } } }
            @if let Some(saving) = &self.saving { (working(lang.step_number(grouped(saving.step())), stop_button(lang), lang)) }
            (self.shown().html(address))
        }
    }

    fn stepper(&mut self) -> Option<&mut (dyn Stepper + 'static)> {
        Some(
            self.trace
                .as_mut()
                .filter(|_| self.shows_trace)
                .map_or(&mut *self.stepper, |(_, stepper)| &mut **stepper),
        )
    }

    fn is_working(&self) -> bool {
        self.saving.is_some() || (self.will_run && !self.shown().is_jumping())
    }

    fn work(&mut self, visit: &mut Visit) {
        let Some(saving) = &mut self.saving else {
            self.will_run = false;
            return self.stepper.command(Command::PlayOrPause, visit.now);
        };
        let (first, lang) = (saving.first(), visit.lang);
        self.remark = Some(match saving.advance() {
            Ok(Poll::Pending) => return,
            Ok(Poll::Ready(bytes)) => {
                (visit.effects.download, visit.effects.bytes) = (Some("trace.jsonl".into()), bytes);
                let (last, most) = (grouped(saving.step()), grouped(MOST_STEPS_SAVED));
                text::TraceSaved {
                    first: grouped(first),
                    last,
                    most,
                }
                .say(lang)
            }
            Err(error) => error.say(lang),
        });
        self.saving = None;
    }
}
