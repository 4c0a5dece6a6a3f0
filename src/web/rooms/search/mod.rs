//! The search: of an empty board, of a pasted puzzle, or from a trace file.

mod settings;
mod toolbar;
mod traces;

use std::task::Poll;

use maud::{Markup as Html, html};

use super::room::{Refusal, Room, Visit};
use super::saving::Saving;
use crate::input::printable;
use crate::search::solver::{Run, Solver};
use crate::view::player::{Command, Zoom};
use crate::view::render::Lens;
use crate::view::text::Lang;
use crate::web::address::{Address, LONGEST_ADDRESS};
use crate::web::press::SearchPress;
use crate::web::stepper::{self, Stepper};
use settings::{Pasted, Settings, read_symbols};
use toolbar::PuzzleBox;
use traces::{Trace, TraceName, Traces};

pub(in crate::web) struct SearchRoom {
    settings: Settings,
    puzzle_box: PuzzleBox,
    live: Box<dyn Stepper>,
    traces: Traces,
    shown: Shown,
    /// Start to run as soon as the step that was asked for is reached.
    will_run: bool,
    saving: Option<Saving>,
    remark: Option<String>,
}

enum Shown {
    Live,
    /// The last of the traces.
    Trace,
    /// The address names a trace that is not at hand. Its place waits for it.
    Awaited(TraceName, Box<Place>),
}

/// Where a stepper stands.
#[derive(Clone)]
struct Place {
    at: Option<String>,
    shows_numbers: bool,
    tree: Option<Zoom>,
    lens: Lens,
}

fn live(settings: &Settings, lang: Lang) -> Result<Box<dyn Stepper>, Refusal> {
    stepper::of_search(Solver::new(settings.setup.clone()), lang).map_err(Refusal::Said)
}

impl SearchRoom {
    pub fn new(lang: Lang) -> Self {
        let settings = Settings::empty_board();
        let Ok(live) = live(&settings, lang) else {
            unreachable!("an empty board has a first step")
        };
        Self {
            settings,
            puzzle_box: PuzzleBox::default(),
            live,
            traces: Traces::default(),
            shown: Shown::Live,
            will_run: false,
            saving: None,
            remark: None,
        }
    }

    /// `text` is the whole file, as UTF-8.
    pub fn open_trace(
        &mut self,
        file: String,
        text: Vec<u8>,
        visit: &mut Visit,
    ) -> Result<(), Refusal> {
        let name = TraceName::of(file, &text);
        if !self.traces.turn_to(&name) {
            let trace = Trace::new(name.clone(), text, visit.lang);
            self.traces.add(trace.map_err(Refusal::Said)?);
        }
        // It may have been opened before under another name.
        if let Some(trace) = self.traces.last_mut() {
            trace.name = name.clone();
        }
        let before = std::mem::replace(&mut self.shown, Shown::Trace);
        self.speak(visit);
        if let Shown::Awaited(awaited, place) = before
            && awaited.names(&name)
        {
            self.go_to(*place, visit);
        }
        Ok(())
    }

    pub fn open_puzzle(&mut self, text: String, visit: &mut Visit) -> Result<(), Refusal> {
        self.search(
            Pasted {
                text,
                symbols: None,
            },
            visit,
        )
    }

    pub fn press(&mut self, press: SearchPress, visit: &mut Visit) -> Result<(), Refusal> {
        match press {
            SearchPress::Paste => {
                self.puzzle_box.is_open = !self.puzzle_box.is_open;
                visit.effects.focus = self.puzzle_box.is_open.then_some("#puzzle");
            }
            SearchPress::Puzzle { value } => self.puzzle_box.content.text = value,
            SearchPress::SearchIt => self.search(self.puzzle_box.content.clone(), visit)?,
            SearchPress::EmptyBoard => {
                visit.effects.starts_entry = true;
                self.open(self.settings.without_puzzle(), visit)?;
            }
            SearchPress::SaveTrace => {
                let run = Run::new(Solver::new(self.settings.setup.clone()), u64::MAX);
                self.saving = Some(Saving::new(
                    "trace.jsonl".into(),
                    run.into(),
                    self.live.step(),
                ));
            }
        }
        Ok(())
    }

    fn search(&mut self, pasted: Pasted, visit: &mut Visit) -> Result<(), Refusal> {
        let address = pasted.add_to(self.settings.without_puzzle());
        if address.to_string().len() > LONGEST_ADDRESS {
            let lang = visit.lang;
            let message = format!("{}: {}", lang.pasted_puzzle(), lang.paste_one_puzzle());
            return Err(Refusal::Said(message));
        }
        visit.effects.starts_entry = true;
        self.open(address, visit)
    }

    fn open_live(&mut self, mut address: Address, lang: Lang) -> Result<(), Refusal> {
        address.flag("play");
        let opens_box = address.flag("paste");
        let pasted = Pasted::read(&mut address)?;
        self.shown = Shown::Live;
        if let Some(new) = pasted.clone().filter(|_| pasted != self.settings.pasted) {
            // If it is refused, it stays there to be mended.
            self.puzzle_box = PuzzleBox {
                is_open: true,
                content: new,
            };
        }
        let settings = Settings::read(&mut address, pasted, lang)?;
        address.finish()?;
        if settings.setup != self.settings.setup {
            self.live = live(&settings, lang)?;
            self.saving = None;
            self.remark = None;
        }
        // What was typed and never searched stays. Back finds the rest.
        let was_searched = self.settings.pasted.as_ref() == Some(&self.puzzle_box.content);
        if was_searched && settings.pasted.is_none() && !opens_box {
            self.puzzle_box.content = Pasted::default();
        }
        self.puzzle_box.is_open = opens_box;
        self.settings = settings;
        Ok(())
    }

    fn go_to(&mut self, place: Place, visit: &Visit) {
        let Some(stepper) = self.stepper() else {
            return;
        };
        if stepper.shows_numbers() != place.shows_numbers {
            stepper.command(Command::SwapNumbers, visit.now);
        }
        stepper.command(Command::Tree(place.tree), visit.now);
        stepper.open_at(place.at, visit.now);
        stepper.look_through(place.lens);
    }

    fn trace_name(&self) -> Option<&TraceName> {
        match &self.shown {
            Shown::Live => None,
            Shown::Trace => Some(&self.traces.last()?.name),
            Shown::Awaited(name, _) => Some(name),
        }
    }

    fn shown(&self) -> Option<&dyn Stepper> {
        match self.shown {
            Shown::Live => Some(&*self.live),
            Shown::Trace => Some(&*self.traces.last()?.stepper),
            Shown::Awaited(..) => None,
        }
    }
}

impl Room for SearchRoom {
    fn name(&self, lang: Lang) -> String {
        lang.room_search()
    }

    fn open(&mut self, mut address: Address, visit: &mut Visit) -> Result<(), Refusal> {
        let place = Place {
            at: address.at()?,
            shows_numbers: address.flag("numbers"),
            tree: address.tree()?,
            lens: address.lens()?,
        };
        let will_run = address.flag("run");
        if let Some(name) = TraceName::read(&mut address) {
            address.finish()?;
            self.shown = if self.traces.turn_to(&name) {
                Shown::Trace
            } else {
                Shown::Awaited(name, Box::new(place.clone()))
            };
        } else {
            self.open_live(address, visit.lang)?;
        }
        self.will_run = will_run;
        self.speak(visit);
        self.go_to(place, visit);
        Ok(())
    }

    fn address(&self) -> Address {
        let address = match self.trace_name() {
            Some(name) => name.address(),
            None => self.settings.address(),
        };
        if let Shown::Awaited(_, place) = &self.shown {
            let address = address.with_flag("numbers", place.shows_numbers);
            return address
                .with_tree(place.tree.as_ref())
                .with_lens(&place.lens)
                .with("at", place.at.as_ref());
        }
        match self.shown() {
            Some(stepper) => stepper.place(address.with_flag("numbers", stepper.shows_numbers())),
            None => address,
        }
    }

    fn link_caveat(&self, lang: Lang) -> Option<String> {
        Some(lang.link_lacks_trace(printable(&self.trace_name()?.file)))
    }

    fn set(&mut self, word: &str, value: &str, visit: &mut Visit) -> Result<(), Refusal> {
        if word == "symbols" {
            let content = &mut self.puzzle_box.content;
            content.symbols = read_symbols(&mut Address::default().replacing(word, value))?;
            if content.text.trim().is_empty() {
                return Ok(());
            }
            return self.press(SearchPress::SearchIt, visit);
        }
        // A puzzle has its own size, so another size is an empty board.
        let kept = if word == "size" {
            self.settings.without_puzzle()
        } else {
            self.settings.address()
        };
        let address = kept
            .with_flag("numbers", self.live.shows_numbers())
            .with_flag("tree", self.live.zoom().is_some())
            .with_flag("paste", self.puzzle_box.is_open);
        self.open(address.replacing(word, value), visit)
    }

    fn html(&self, address: &Address, lang: Lang) -> Html {
        html! {
            .toolbar {
                @if let Some(name) = self.trace_name() {
                    b { (printable(&name.file)) }
                    a.button href={ "#" (self.settings.address()) } { (lang.button_new_search()) }
                } @else {
                    (toolbar::settings(&self.settings, &self.puzzle_box, lang))
                }
                .far.files {
                    button.primary[self.shown().is_none()] data-choose-files { (lang.button_open_trace()) }
                    @if self.trace_name().is_none() { button data-press="save-trace" { (lang.button_save_trace()) } }
                }
            }
            div role="status" {
                @if let Some(remark) = &self.remark { p { (remark) } }
                @if let Shown::Awaited(name, _) = &self.shown { p.notice { (lang.open_the_trace_again(printable(&name.file))) } }
            }
            @if let Some(saving) = &self.saving { (saving.html(lang)) }
            @if let Some(stepper) = self.shown() { (stepper.html(address)) }
        }
    }

    fn stepper(&mut self) -> Option<&mut (dyn Stepper + 'static)> {
        match self.shown {
            Shown::Live => Some(&mut *self.live),
            Shown::Trace => Some(&mut *self.traces.last_mut()?.stepper),
            Shown::Awaited(..) => None,
        }
    }

    fn is_working(&self) -> bool {
        let has_arrived = self.shown().is_some_and(|stepper| !stepper.is_jumping());
        self.saving.is_some() || (self.will_run && has_arrived)
    }

    fn work(&mut self, visit: &mut Visit) {
        if let Some(saving) = &mut self.saving {
            if let Poll::Ready(remark) = saving.advance(visit) {
                self.remark = Some(remark);
                self.saving = None;
            }
            return;
        }
        self.will_run = false;
        if let Some(stepper) = self.stepper() {
            stepper.command(Command::PlayOrPause, visit.now);
        }
    }

    fn stop(&mut self) {
        self.saving = None;
    }
}
