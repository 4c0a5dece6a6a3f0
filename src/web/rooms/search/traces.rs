//! The trace files that have been opened. An address names one, but cannot carry it.

use std::hash::{DefaultHasher, Hasher};
use std::io::Cursor;

use crate::search::timeline::{Source, Timeline};
use crate::search::trace::{Reader, TraceError};
use crate::view::player::Player;
use crate::view::text::{self, Face, Lang, SayOn};
use crate::web::address::Address;
use crate::web::dropped::LARGEST_TRACE;
use crate::web::stepper::{OnPage, Stepper};

#[derive(Clone)]
pub(super) struct TraceName {
    pub file: String,
    /// It tells two files of one name apart. An address may leave it out.
    id: Option<String>,
}

impl TraceName {
    pub fn of(file: String, text: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(text);
        Self {
            file,
            id: Some(format!("{:08x}", hasher.finish() as u32)),
        }
    }

    pub fn read(address: &mut Address) -> Option<Self> {
        let file = address.text("replay")?;
        Some(Self {
            file,
            id: address.text("id"),
        })
    }

    pub fn address(&self) -> Address {
        Address::default()
            .with("replay", Some(&self.file))
            .with("id", self.id.as_ref())
    }

    pub fn names(&self, opened: &Self) -> bool {
        if self.id.is_some() {
            self.id == opened.id
        } else {
            self.file == opened.file
        }
    }
}

pub(super) struct Trace {
    pub name: TraceName,
    pub stepper: Box<dyn Stepper>,
    bytes: usize,
}

impl Trace {
    /// `text` is the whole file, as UTF-8. The error says what is wrong with it.
    pub fn new(name: TraceName, text: Vec<u8>, lang: Lang) -> Result<Self, String> {
        let file = &name.file;
        let damaged = |TraceError { line, damage, .. }| {
            let place = text::AtLine { file, line }.say(lang);
            format!("{place}: {}", damage.say_on(Face::Page, lang))
        };
        let bytes = text.len();
        let mut reader = Reader::new(Cursor::new(text)).map_err(damaged)?;
        if !Source::advance(&mut reader).map_err(damaged)? {
            return Err(lang.no_steps_to_export(file));
        }
        let mut player = Player::new(Timeline::new(reader, u64::MAX), lang);
        player.explores = true;
        let stepper = OnPage::boxed(player, true, None);
        Ok(Self {
            name,
            stepper,
            bytes,
        })
    }
}

/// The one that was last on show is last.
#[derive(Default)]
pub(super) struct Traces(Vec<Trace>);

impl Traces {
    /// The oldest make room for it, once they are together larger than one file may be.
    pub fn add(&mut self, trace: Trace) {
        self.0.push(trace);
        while self.0.len() > 1 && self.bytes() > LARGEST_TRACE {
            self.0.remove(0);
        }
    }

    /// Makes it the last. False if it is not at hand.
    pub fn turn_to(&mut self, wanted: &TraceName) -> bool {
        let Some(place) = self.0.iter().rposition(|trace| wanted.names(&trace.name)) else {
            return false;
        };
        self.0[place..].rotate_left(1);
        true
    }

    pub fn last(&self) -> Option<&Trace> {
        self.0.last()
    }

    pub fn last_mut(&mut self) -> Option<&mut Trace> {
        self.0.last_mut()
    }

    fn bytes(&self) -> usize {
        self.0.iter().map(|trace| trace.bytes).sum()
    }
}
