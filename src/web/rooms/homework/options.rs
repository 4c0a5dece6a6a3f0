//! The settings of the exercise, which hold for every draft and for the class's table.
//!
//! What belongs to one file, its input and its lines, is in its draft.

use crate::c::compiler::Dialect;
use crate::c::vm::Setting;
use crate::judge::Request;
use crate::search::sudoku::Size;
use crate::search::timeline::step_limit;
use crate::web::address::{Address, BadAddress};
use crate::web::drafts::Draft;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Options {
    pub size: Option<Size>,
    pub seed: Option<u32>,
    /// 0 is no limit.
    pub max_steps: Option<u64>,
    pub compiler: Dialect,
}

impl Options {
    pub fn read(address: &mut Address) -> Result<Self, BadAddress> {
        Ok(Self {
            size: address.size()?,
            seed: address.seed()?,
            max_steps: address.number("max-steps", 0..=u64::MAX)?,
            compiler: address
                .choice("compiler", &Dialect::NAMED)?
                .unwrap_or_default(),
        })
    }

    pub fn add_to(&self, address: Address) -> Address {
        address
            .with("size", self.size.map(Size::n))
            .with("seed", self.seed)
            .with("max-steps", self.max_steps)
            .with(
                "compiler",
                (self.compiler != Dialect::default()).then(|| self.compiler.name()),
            )
    }

    pub fn most_steps(&self) -> Option<u64> {
        self.max_steps.map(step_limit)
    }

    pub fn setting(&self, input: &str) -> Setting {
        let usual = Setting::default();
        Setting {
            seed: self.seed.unwrap_or(usual.seed),
            input: input.into(),
            ..usual
        }
    }

    pub fn request(&self, draft: &Draft) -> Request {
        Request {
            size: self.size,
            lines: draft.lines.clone(),
            setting: self.setting(&draft.input),
            most_steps: self.most_steps(),
            dialect: self.compiler,
        }
    }
}
