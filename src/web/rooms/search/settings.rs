//! Which search is made, as words of the address.

use crate::search::sudoku::read::{self, Hints};
use crate::search::sudoku::{Puzzle, Size, Symbols};
use crate::search::trace::{Order, Setup};
use crate::view::text::{Face, Lang, SayOn};
use crate::web::address::{Address, BadAddress};
use crate::web::rooms::room::Refusal;

/// A puzzle as it was pasted, and how it is to be read.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Pasted {
    pub text: String,
    pub symbols: Option<Symbols>,
}

pub(super) struct Settings {
    pub setup: Setup,
    pub pasted: Option<Pasted>,
}

pub(super) fn read_symbols(address: &mut Address) -> Result<Option<Symbols>, BadAddress> {
    let named = Symbols::ALL.map(|symbols| (symbols.name(), symbols));
    address.choice("symbols", &named)
}

impl Pasted {
    pub fn read(address: &mut Address) -> Result<Option<Self>, BadAddress> {
        let symbols = read_symbols(address)?;
        Ok(address.text("puzzle").map(|text| Self { text, symbols }))
    }

    pub fn add_to(&self, address: Address) -> Address {
        address
            .with("puzzle", Some(&self.text))
            .with("symbols", self.symbols.map(Symbols::name))
    }

    /// A puzzle brings its own size. The one that was `chosen` only settles a doubt.
    fn puzzle(&self, chosen: Option<Size>, lang: Lang) -> Result<Puzzle, Refusal> {
        let symbols = self.symbols;
        let read_as = |size| read::first(&self.text, Hints { size, symbols });
        let error = match read_as(None) {
            Ok(puzzle) => return Ok(puzzle),
            Err(error) => error,
        };
        read_as(chosen).map_err(|_| {
            let place = error.place(&lang.pasted_puzzle(), lang);
            let problem = error.problem.say_on(Face::Page, lang);
            Refusal::Said(format!("{place}: {problem}"))
        })
    }
}

impl Settings {
    pub fn empty_board() -> Self {
        Self {
            setup: Setup::new(Puzzle::empty(Size::NINE)),
            pasted: None,
        }
    }

    pub fn read(
        address: &mut Address,
        pasted: Option<Pasted>,
        lang: Lang,
    ) -> Result<Self, Refusal> {
        let size = address.size()?;
        let puzzle = match &pasted {
            Some(pasted) => pasted.puzzle(size, lang)?,
            None => Puzzle::empty(size.unwrap_or(Size::NINE)),
        };
        let setup = Setup {
            seed: address.seed()?,
            solutions: address.number("solutions", 1..=u64::MAX)?.unwrap_or(1),
            order: address.choice("order", &Order::NAMED)?.unwrap_or_default(),
            ..Setup::new(puzzle)
        };
        Ok(Self { setup, pasted })
    }

    pub fn address(&self) -> Address {
        match &self.pasted {
            Some(pasted) => self.add_all_but_puzzle(pasted.add_to(Address::of("play"))),
            None => self.without_puzzle(),
        }
    }

    pub fn without_puzzle(&self) -> Address {
        self.add_all_but_puzzle(Address::of("play"))
    }

    fn add_all_but_puzzle(&self, address: Address) -> Address {
        let Setup {
            seed,
            solutions,
            order,
            ..
        } = self.setup;
        let size = self.setup.size();
        let is_named = |named: &(&str, Order)| named.1 == order && order != Order::default();
        let order = Order::NAMED.into_iter().find(is_named);
        address
            .with("size", (size != Size::NINE).then_some(size.n()))
            .with("seed", seed)
            .with("solutions", (solutions > 1).then_some(solutions))
            .with("order", order.map(|(name, _)| name))
    }
}
