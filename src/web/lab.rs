//! The whole lab as one state machine.

use std::time::Duration;

use maud::{Markup as Html, html};

use super::address::{Address, LONGEST_ADDRESS};
use super::dropped::{self, Content};
use super::press::{Go, Press};
use super::protocol::{Effects, Request, Shared, Startup, Update};
use super::rooms::{AnyCell, Homework, PracticeRoom, Refusal, Room, SearchRoom, Visit};
use crate::input::{Entry, printable};
use crate::view::export::page::{brand, masthead};
use crate::view::player::{Command, Now};
use crate::view::text::{Lang, Say};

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
    /// The lesson that the reader came from.
    lesson: Option<String>,
    rooms: Rooms,
    open: Door,
    effects: Effects,
    /// Why the last request was refused.
    notice: Option<String>,
    /// The notice is about a field, and must outlast the click with which that was left.
    is_notice_held: bool,
    is_storage_refused: bool,
    /// A link was asked for during a jump, and is made when that arrives.
    owes_link: bool,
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
        let mut spoken = startup.languages.iter().filter_map(|code| code.get(..2));
        let lang = spoken.find_map(Lang::from_code).unwrap_or(Lang::En);
        let is_storage_refused = startup.kept.is_none();
        let kept = startup.kept.unwrap_or_default();
        let mut lab = Self {
            lang,
            lesson: None,
            rooms: Rooms {
                cell: AnyCell::new(lang),
                search: SearchRoom::new(lang),
                practice: PracticeRoom::new(&kept, startup.random, lang),
                homework: Homework::new(&kept, startup.random),
            },
            open: Door::Cell,
            effects: Effects::default(),
            notice: None,
            is_notice_held: false,
            is_storage_refused,
            owes_link: false,
            address: String::new(),
            starts_entry: false,
        };
        let opened = lab.open(&startup.address, now);
        lab.answer(opened);
        lab
    }

    pub fn request(&mut self, request: Request, now: Now) {
        let (rooms, mut visit) = self.visit(now);
        match request {
            Request::Open { address } => {
                self.is_notice_held = false;
                let opened = self.open(&address, now);
                self.answer(opened);
            }
            Request::Step(go) => self.step(go, now),
            Request::Press(press) => {
                let pressed = self.press(press, now);
                self.answer(pressed);
            }
            Request::Set { word, value } => self.set(&word, &value, now),
            Request::Edit { draft, text } => rooms.homework.edit(&draft, text, &mut visit),
            Request::Lint => rooms.homework.lint(&mut visit),
            Request::Kept { changes } => {
                rooms.homework.take_in(&changes, &mut visit);
                rooms.practice.take_in(&changes);
            }
            Request::NotKept { keys } => {
                rooms.homework.note_unsaved(&keys);
                self.is_storage_refused = true;
            }
        }
    }

    /// One file opens in the room that it belongs to. Several, a folder or a zip are a class's homework.
    pub fn open_files(&mut self, files: Vec<Entry>, now: Now) {
        let opened = match &files[..] {
            [file] if file.path.len() == 1 && !file.is_folder() && !file.is_zip() => {
                self.open_file(file, now)
            }
            _ => {
                self.enter(Door::Homework, now);
                let (rooms, mut visit) = self.visit(now);
                rooms.homework.open_files(files, &mut visit)
            }
        };
        self.effects.starts_entry = true;
        self.answer(opened);
    }

    pub fn tick(&mut self, now: Now) {
        let (room, mut visit) = self.visit_open_room(now);
        if room.is_working() {
            room.work(&mut visit);
        } else if let Some(stepper) = room.stepper() {
            stepper.tick(now);
        }
        if self.owes_link && !self.is_jumping() {
            let shared = self.share();
            self.answer(shared);
        }
    }

    /// How long until it wants a tick.
    pub fn wait(&mut self, now: Now) -> Option<Duration> {
        self.room().wait(now)
    }

    pub fn update(&mut self) -> Update {
        let lang = self.lang;
        let effects = std::mem::take(&mut self.effects);
        let is_busy = self.room().is_working() || self.is_jumping();
        let name = self.room().name(lang);
        let html = self.html(&name).into_string();

        let address = self.address_in(lang).to_string();
        let has_moved = address != self.address;
        self.address.clone_from(&address);
        let wants_entry = self.starts_entry || effects.starts_entry;
        // A jump gets its entry when it has arrived.
        self.starts_entry = wants_entry && is_busy && !has_moved;
        Update {
            html,
            title: format!("{name} – sudoku-trace"),
            lang: lang.code(),
            address,
            is_new_entry: wants_entry && has_moved,
            is_busy,
            effects,
        }
    }

    fn room(&mut self) -> &mut dyn Room {
        self.rooms.behind(self.open)
    }

    fn visit(&mut self, now: Now) -> (&mut Rooms, Visit<'_>) {
        let visit = Visit {
            lang: self.lang,
            now,
            effects: &mut self.effects,
        };
        (&mut self.rooms, visit)
    }

    fn visit_open_room(&mut self, now: Now) -> (&mut dyn Room, Visit<'_>) {
        let door = self.open;
        let (rooms, visit) = self.visit(now);
        (rooms.behind(door), visit)
    }

    fn is_jumping(&mut self) -> bool {
        self.room()
            .stepper()
            .is_some_and(|stepper| stepper.is_jumping())
    }

    fn address_in(&mut self, lang: Lang) -> Address {
        let address = self.room().address();
        address
            .with("lesson", self.lesson.as_ref())
            .with("lang", Some(lang.code()))
    }

    /// The user has done something new, so what was said or owed before goes.
    fn answer(&mut self, result: Result<(), Refusal>) {
        let is_held = std::mem::take(&mut self.is_notice_held);
        self.owes_link = false;
        match result {
            Ok(()) if is_held => {}
            Ok(()) => self.notice = None,
            Err(refusal) => self.notice = Some(refusal.say(self.lang)),
        }
    }

    fn open(&mut self, text: &str, now: Now) -> Result<(), Refusal> {
        let mut address = Address::parse(text)?;
        let languages = Lang::ALL.map(|lang| (lang.code(), lang));
        if let Some(lang) = address.choice("lang", &languages)? {
            self.lang = lang;
        }
        if let Some(lesson) = address.lesson()? {
            self.lesson = Some(lesson);
        }
        self.starts_entry = false;
        let named = DOORS.into_iter().find(|(word, _)| address.has(word));
        self.enter(named.map_or(Door::Cell, |(_, door)| door), now);
        let (room, mut visit) = self.visit_open_room(now);
        room.open(address, &mut visit)
    }

    fn enter(&mut self, door: Door, now: Now) {
        if let Some(stepper) = self.room().stepper() {
            stepper.command(Command::Stop, now);
        }
        self.open = door;
        let (room, mut visit) = self.visit_open_room(now);
        room.speak(&mut visit);
    }

    fn open_file(&mut self, file: &Entry, now: Now) -> Result<(), Refusal> {
        let name = file.name().to_owned();
        let refused = |cause| Refusal::Said(format!("{}: {cause}", printable(&name)));
        let content = dropped::content(file, self.lang).map_err(refused)?;
        let door = match content {
            Content::Trace(_) | Content::Puzzle(_) => Door::Search,
            Content::Code(_) | Content::Assignment(_) => Door::Homework,
        };
        self.enter(door, now);
        let (rooms, mut visit) = self.visit(now);
        match content {
            Content::Trace(text) => rooms.search.open_trace(name, text, &mut visit),
            Content::Puzzle(text) => rooms.search.open_puzzle(text, &mut visit),
            Content::Assignment(assignment) => {
                rooms.homework.open_assignment(assignment, &mut visit);
                Ok(())
            }
            Content::Code(draft) => rooms.homework.open_draft(draft, &mut visit),
        }
    }

    fn step(&mut self, go: Go, now: Now) {
        let wants_link = matches!(go, Go::Link);
        if wants_link && self.is_jumping() {
            self.owes_link = true;
            return;
        }
        if let Some(stepper) = self.rooms.behind(self.open).stepper() {
            stepper.obey(go, now, &mut self.effects);
        }
        let result = if wants_link { self.share() } else { Ok(()) };
        self.answer(result);
    }

    fn press(&mut self, press: Press, now: Now) -> Result<(), Refusal> {
        let door = self.open;
        let (rooms, mut visit) = self.visit(now);
        match press {
            Press::Share => self.share()?,
            Press::Stop => rooms.behind(door).stop(),
            Press::Cell { value } => rooms.behind(door).click_cell(value.0, &mut visit),
            Press::AnyCell(press) => rooms.cell.press(press),
            Press::Search(press) => rooms.search.press(press, &mut visit)?,
            Press::Practice(press) => rooms.practice.press(press, &mut visit),
            Press::Assignment(press) => rooms.homework.press_on_assignment(press, &mut visit)?,
            Press::Homework(press) => rooms.homework.press(press, &mut visit)?,
        }
        Ok(())
    }

    fn set(&mut self, word: &str, value: &str, now: Now) {
        let (room, mut visit) = self.visit_open_room(now);
        let result = room.set(word, value, &mut visit);
        let is_refused = result.is_err();
        self.effects.starts_entry |= !is_refused;
        self.is_notice_held = false;
        self.answer(result);
        self.is_notice_held = is_refused;
    }

    fn share(&mut self) -> Result<(), Refusal> {
        let lang = self.lang;
        let link = self.room().link().with("lang", Some(lang.code()));
        let address = link.to_string();
        if address.len() > LONGEST_ADDRESS {
            return Err(Refusal::Said(lang.too_large_to_share()));
        }
        let caveat = self.room().link_caveat(lang).unwrap_or_default();
        self.effects.share = Some(Shared { address, caveat });
        Ok(())
    }

    fn html(&mut self, name: &str) -> Html {
        let lang = self.lang;
        let not_kept = match self.open {
            Door::Homework if self.is_storage_refused => Some(lang.drafts_not_kept()),
            Door::Practice if self.is_storage_refused => Some(lang.replies_not_kept()),
            _ => None,
        };
        let address = self.room().address().with("lang", Some(lang.code()));
        html! {
            (self.masthead())
            main tabindex="-1" {
                h1.spoken { (name) }
                #notices role="alert" {
                    @if let Some(notice) = &self.notice { p.notice { (printable(notice)) } }
                    @if let Some(notice) = not_kept { p.notice { (notice) } }
                }
                (self.room().html(&address, lang))
                input type="file" multiple hidden;
                input type="file" webkitdirectory hidden;
            }
        }
    }

    fn masthead(&mut self) -> Html {
        let (lang, open) = (self.lang, self.open);
        let way_out = match &self.lesson {
            None => brand(&format!("index.html#lang={}", lang.code())),
            Some(lesson) => html! {
                a.brand.to-lesson href={ (lang.code()) "/" (lesson) ".html#resume" } { "←" span { (lang.back_to_lesson()) } }
            },
        };
        let tabs = html! {
            @for door in [Door::Cell, Door::Search, Door::Practice, Door::Homework] {
                @let room = self.rooms.behind(door);
                a href={ "#" (room.address()) } aria-current=[(door == open).then_some("page")] { (room.name(lang)) }
            }
        };
        let other_language = format!("#{}", self.address_in(lang.other()));
        masthead(lang, way_out, tabs, &other_language)
    }
}
