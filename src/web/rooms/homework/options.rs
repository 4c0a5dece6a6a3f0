//! What `check`, `run` and `play` take as options, as words of the address.

use std::ops::RangeInclusive;

use crate::c::vm::Setting;
use crate::judge::Request;
use crate::search::sudoku::Size;
use crate::search::timeline::step_limit;
use crate::web::address::{Address, BadAddress};

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Options {
    pub size: Option<Size>,
    pub seed: Option<u32>,
    pub lines: Option<RangeInclusive<usize>>,
    /// 0 is no limit.
    pub max_steps: Option<u64>,
}

impl Options {
    pub fn read(address: &mut Address) -> Result<Self, BadAddress> {
        Ok(Self {
            size: address.size()?,
            seed: address.seed()?,
            lines: address.lines()?,
            max_steps: address.number("max-steps", 0..=u64::MAX)?,
        })
    }

    pub fn add_to(&self, address: Address) -> Address {
        let address = address
            .with("size", self.size.map(Size::n))
            .with("seed", self.seed);
        address
            .with("lines", self.lines_as_typed())
            .with("max-steps", self.max_steps)
    }

    pub fn lines_as_typed(&self) -> Option<String> {
        self.lines
            .as_ref()
            .map(|lines| format!("{}-{}", lines.start(), lines.end()))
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

    pub fn request(&self, input: &str) -> Request {
        Request {
            size: self.size,
            lines: self.lines.clone(),
            setting: self.setting(input),
            most_steps: self.most_steps(),
            wants_figures: false,
        }
    }
}
