//! The whole lab as one state machine.

use std::io::Read;
use std::time::Duration;

use maud::{Markup as Html, html};

use super::address::{Address, BadAddress, LONGEST_ADDRESS};
use super::press::{Go, Press};
use super::protocol::{Dropped, Effects, Request, Startup, Update};
use super::rooms::homework::files::{is_code, is_wanted};
use super::rooms::{AnyCell, Homework, PracticeRoom, Refusal, Room, SearchRoom, Visit};
use crate::input::{Decoded, InputError, printable};
use crate::search::sudoku::Size;
use crate::view::export::page::masthead;
use crate::view::player::{Command, Now};
use crate::view::text::{Lang, Say};

/// A trace is held whole, and twice while it is decoded. This is about a million steps.
const LARGEST_FILE: usize = 100 << 20;

/// Of a dropped file, no more is read. A learner's code may be UTF-16, at twice the size.
pub(super) fn bytes_wanted(path: &str, is_alone: bool) -> usize {
    match (is_wanted(path), is_alone && !is_code(path)) {
        (false, _) => 0,
        (true, false) => 2 * crate::c::LARGEST_FILE + 2,
        (true, true) => LARGEST_FILE,
    }
}

/// A seed that is short enough to tell a neighbour.
const PRACTICE_SEEDS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Door {
    Cell,
    Search,
    Practice,
    Homework,
}

/// The first word of an address, and the room that it opens.
const DOORS: [(&str, Door); 5] = [
    ("explain", Door::Cell),
    ("play", Door::Search),
    ("replay", Door::Search),
    ("practice", Door::Practice),
    ("homework", Door::Homework),
];

/// Each stays as it was left.
struct Rooms {
    cell: AnyCell,
    search: SearchRoom,
    practice: PracticeRoom,
    homework: Homework,
}

pub(super) struct Lab {
    lang: Lang,
    rooms: Rooms,
    open: Door,
    effects: Effects,
    /// Why the last request was refused.
    notice: Option<String>,
    is_storage_refused: bool,
    /// The address of the last update.
    address: String,
    starts_entry: bool,
}

impl Rooms {
    fn behind(&mut self, door: Door) -> &mut dyn Room {
        match door {
            Door::Cell => &mut self.cell,
            Door::Search => &mut self.search,
            Door::Practice => &mut self.practice,
            Door::Homework => &mut self.homework,
        }
    }
}

impl Lab {
    pub fn new(startup: Startup, now: Now) -> Self {
        let lang = startup
            .languages
            .iter()
            .find_map(|code| Lang::from_code(code.get(..2)?))
            .unwrap_or(Lang::En);
        let mut lab = Self {
            lang,
            is_storage_refused: startup.kept.is_none(),
            rooms: Rooms {
                cell: AnyCell::new(lang),
                search: SearchRoom::new(lang),
                practice: PracticeRoom::new(
                    Size::NINE,
                    startup.random % PRACTICE_SEEDS,
                    None,
                    lang,
                ),
                homework: Homework::new(&startup.kept.unwrap_or_default(), startup.random),
            },
            open: Door::Cell,
            effects: Effects::default(),
            notice: None,
            address: String::new(),
            starts_entry: false,
        };
        lab.request(
            Request::Open {
                address: startup.address,
            },
            now,
        );
        lab
    }

    pub fn request(&mut self, request: Request, now: Now) {
        let visit = &mut Visit {
            lang: self.lang,
            now,
            effects: &mut self.effects,
        };
        let result = match request {
            Request::Open { address } => self.open(&address, now),
            Request::Step(go) => self.step(go, now),
            Request::Press(press) => self.press(press, now),
            Request::Edit { draft, text } => return self.rooms.homework.edit(&draft, text, visit),
            Request::Lint => return self.rooms.homework.lint(visit),
            Request::Kept { entries } => return self.rooms.homework.take_kept(&entries, visit),
            Request::NotKept => return self.is_storage_refused = true,
        };
        self.notice = result.err().map(|refusal| refusal.say(self.lang));
    }

    /// A trace opens in the search. Anything else is a puzzle there, and elsewhere a learner's code.
    pub fn open_files(&mut self, files: Vec<Dropped>, now: Now) {
        let lang = self.lang;
        let result = match <[Dropped; 1]>::try_from(files) {
            Ok([file]) if is_wanted(&file.name) && !is_code(&file.name) => {
                self.open_file(file, now)
            }
            Ok(file) => self.open_code(file.into(), now),
            Err(files) => self.open_code(files, now),
        };
        self.effects.starts_entry = true;
        self.notice = result.err().map(|refusal| refusal.say(lang));
    }

    pub fn tick(&mut self, now: Now) {
        let room = self.rooms.behind(self.open);
        if room.is_working() {
            room.work(&mut Visit {
                lang: self.lang,
                now,
                effects: &mut self.effects,
            });
        } else if let Some(stepper) = room.stepper() {
            stepper.tick(now);
        }
    }

    /// How long until it wants a tick.
    pub fn wait(&mut self, now: Now) -> Option<Duration> {
        self.rooms.behind(self.open).wait(now)
    }

    pub fn update(&mut self) -> Update {
        let (lang, effects) = (self.lang, std::mem::take(&mut self.effects));
        let room = self.rooms.behind(self.open);
        let is_busy =
            room.is_working() || room.stepper().is_some_and(|stepper| stepper.is_jumping());
        let (name, address) = (
            room.name(lang),
            room.address().with("lang", Some(lang.code())),
        );
        let html = self.html(&name, &address).into_string();

        let has_moved = std::mem::replace(&mut self.address, address.to_string()) != self.address;
        let is_new_entry = has_moved && (self.starts_entry || effects.starts_entry);
        // A jump gets its entry when it has arrived.
        self.starts_entry = !has_moved && is_busy && (self.starts_entry || effects.starts_entry);
        let title = format!("{name} – sudoku-trace");
        Update {
            html,
            title,
            lang: lang.code(),
            address: self.address.clone(),
            is_new_entry,
            is_busy,
            effects,
        }
    }

    fn open(&mut self, text: &str, now: Now) -> Result<(), Refusal> {
        let mut address = Address::parse(text)?;
        self.lang = address
            .choice("lang", &Lang::ALL.map(|lang| (lang.code(), lang)))?
            .unwrap_or(self.lang);
        self.starts_entry = false;
        self.enter(
            DOORS
                .iter()
                .find(|door| address.has(door.0))
                .map_or(Door::Cell, |door| door.1),
            now,
        );
        self.rooms.behind(self.open).open(
            address,
            &mut Visit {
                lang: self.lang,
                now,
                effects: &mut self.effects,
            },
        )
    }

    fn enter(&mut self, door: Door, now: Now) {
        if let Some(stepper) = self.rooms.behind(self.open).stepper() {
            stepper.command(Command::Stop, now);
        }
        self.open = door;
        self.rooms.behind(door).speak(&mut Visit {
            lang: self.lang,
            now,
            effects: &mut self.effects,
        });
    }

    fn open_file(&mut self, file: Dropped, now: Now) -> Result<(), Refusal> {
        let lang = self.lang;
        let refused = |cause: String| Refusal::Said(format!("{}: {cause}", printable(&file.name)));
        let bytes = file
            .bytes
            .as_deref()
            .ok_or_else(|| refused(lang.file_unreadable()))?;
        if file.is_cut {
            return Err(refused(
                InputError::TooLarge {
                    limit: LARGEST_FILE,
                }
                .say(lang),
            ));
        }
        let mut text = Vec::new();
        Decoded::new(bytes)
            .read_to_end(&mut text)
            .map_err(|error| refused(error.say(lang)))?;
        if file.name.ends_with(".jsonl") || text.starts_with(b"{\"") {
            self.enter(Door::Search, now);
            self.rooms.search.open_trace(file.name, text, lang)
        } else if self.open == Door::Search {
            let address = Address::of("play").with("puzzle", Some(String::from_utf8_lossy(&text)));
            self.open(&address.to_string(), now)
                .map_err(|refusal| match refusal {
                    Refusal::Address(BadAddress::TooLong) => refused(lang.paste_one_puzzle()),
                    refusal => refusal,
                })
        } else {
            self.open_code(vec![file], now)
        }
    }

    fn open_code(&mut self, files: Vec<Dropped>, now: Now) -> Result<(), Refusal> {
        self.enter(Door::Homework, now);
        self.rooms.homework.open_files(
            files,
            &mut Visit {
                lang: self.lang,
                now,
                effects: &mut self.effects,
            },
        )
    }

    fn step(&mut self, go: Go, now: Now) -> Result<(), Refusal> {
        let wants_link = matches!(go, Go::Link);
        if let Some(stepper) = self.rooms.behind(self.open).stepper() {
            stepper.obey(go, now, &mut self.effects);
        }
        if wants_link { self.share() } else { Ok(()) }
    }

    fn press(&mut self, press: Press, now: Now) -> Result<(), Refusal> {
        let rooms = &mut self.rooms;
        let visit = &mut Visit {
            lang: self.lang,
            now,
            effects: &mut self.effects,
        };
        match press {
            Press::Share => self.share()?,
            Press::Stop => rooms.behind(self.open).stop(),
            Press::Cell { value } => rooms.behind(self.open).click_cell(value.0, visit),
            Press::AnyCell(press) => rooms.cell.press(press),
            Press::Search(press) => rooms.search.press(press, visit),
            Press::Practice(press) => rooms.practice.press(press, visit),
            Press::Homework(press) => rooms.homework.press(press, visit)?,
        }
        Ok(())
    }

    fn share(&mut self) -> Result<(), Refusal> {
        let link = self
            .rooms
            .behind(self.open)
            .link()
            .with("lang", Some(self.lang.code()))
            .to_string();
        if link.len() > LONGEST_ADDRESS {
            return Err(Refusal::Said(self.lang.too_large_to_share()));
        }
        self.effects.share = Some(link);
        Ok(())
    }

    fn html(&mut self, name: &str, address: &Address) -> Html {
        let (lang, open) = (self.lang, self.open);
        let tabs = html! {
            @for door in [Door::Cell, Door::Search, Door::Practice, Door::Homework] {
                @let room = self.rooms.behind(door);
                a href={ "#" (room.address()) } aria-current=[(door == open).then_some("page")] { (room.name(lang)) }
            }
        };
        let room = self.rooms.behind(open);
        let other_language = format!(
            "#{}",
            room.address().with("lang", Some(lang.other().code()))
        );
        html! {
            (masthead(lang, &format!("index.html#lang={}", lang.code()), tabs, &other_language))
            main tabindex="-1" {
                h1.spoken { (name) }
                div role="alert" {
                    @if let Some(notice) = &self.notice { p.notice { (printable(notice)) } }
                    @if self.is_storage_refused && open == Door::Homework { p.notice { (lang.drafts_not_kept()) } }
                }
                (room.html(address, lang))
                input type="file" multiple hidden;
            }
        }
    }
}
