//! The board that a harness gives to a program with no `main`.

use super::Call;
use crate::c::compiler::builtins::INPUT;
use crate::c::vm::Limit;
use crate::c::vm::stop::{Ran, Trap};

impl Call<'_> {
    /// Gives its side, which must be the first argument unless that is 0. Typing ends with an empty line.
    pub(super) fn read_board(&mut self) -> Ran<i64> {
        let harness = self
            .program
            .source
            .harness
            .ok_or(Trap::Limit(Limit::NoBoard))?;
        let (input, may_grow) = (
            self.machine.world.input.clone(),
            self.machine.world.more_input,
        );
        let typed = input.trim_ascii_start();
        let has_paused = input.ends_with(b"\n\n") || *input == b"\n";
        if may_grow && !has_paused {
            return Err(Trap::NeedsInput);
        }
        let text = if typed.is_empty() {
            harness.example.as_bytes()
        } else {
            &input[..]
        };
        let Some(values) = (harness.read)(text) else {
            return Err(if may_grow {
                Trap::NeedsInput
            } else {
                Trap::Limit(Limit::NoBoard)
            });
        };
        let side = values.len().isqrt();
        if ![0, side].contains(&self.count(0)) {
            return Err(Trap::Limit(Limit::NoBoard));
        }
        self.take_bytes(INPUT, input.len())?;
        self.machine.world.givens = values.into();
        Ok(side as i64)
    }
}
