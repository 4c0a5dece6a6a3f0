//! Which exercise is on show, as words of the address.

use super::record::Record;
use crate::course::lesson::practice::{PairTable, Series};
use crate::course::practice::{Exercise, Practice};
use crate::search::sudoku::Size;
use crate::view::text::Lang;
use crate::web::address::{Address, BadAddress};

/// More than anyone answers.
const MOST_QUESTIONS: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub size: Size,
    pub seed: u32,
    /// Of the series, from 1. It is remembered while a table is on show.
    pub question: usize,
    /// The cell whose table is on show.
    pub cell: Option<usize>,
}

impl Settings {
    /// An address that names no seed means the series as it was left.
    pub fn changed_by(self, mut address: Address) -> Result<Self, BadAddress> {
        address.flag("practice");
        let size = address.size()?.unwrap_or(Size::NINE);
        let seed = address.seed()?;
        let cell = address.cell("cell", size)?;
        let question = match address.number("question", 1..=MOST_QUESTIONS)? {
            Some(number) => number as usize,
            None if seed.is_none() && size == self.size => self.question,
            None => 1,
        };
        address.finish()?;
        Ok(Self {
            size,
            seed: seed.unwrap_or(self.seed),
            question,
            cell,
        })
    }

    pub fn address(self) -> Address {
        let size = (self.size != Size::NINE).then_some(self.size.n());
        let address = Address::of("practice").with("size", size);
        if self.cell.is_some() {
            return address.with("cell", self.cell);
        }
        let question = (self.question > 1).then_some(self.question);
        address
            .with("seed", Some(self.seed))
            .with("question", question)
    }

    /// The exercise's name in the record.
    pub fn name(self) -> String {
        match self.cell {
            Some(cell) => format!("{}/cell/{cell}", self.size.n()),
            None => format!("{}/seed/{}", self.size.n(), self.seed),
        }
    }

    /// The exercise as the learner left it.
    pub fn resume(self, record: &Record, lang: Lang) -> Practice {
        let Self { size, seed, .. } = self;
        let exercise = match self.cell {
            Some(cell) => Exercise::Table(PairTable::new(size, cell)),
            None => Exercise::Series(Series { size, seed }),
        };
        let mut practice = Practice::new(exercise, lang);
        for made in record.moves(&self.name()) {
            made.make(&mut practice);
        }
        practice.turn_to(self.question - 1);
        practice
    }
}
