//! The C expressions of `if=` and `changed=`. They are worked out over a step's values, so a trace can answer them too.

mod bind;
mod evaluate;
mod possible;
mod syntax;
mod target;

pub(crate) use bind::{Scope, Test};
pub(crate) use evaluate::{InCall, Store};
pub(crate) use possible::{Possible, Ranges};
pub(crate) use syntax::{BadExpression, Expression};
pub(crate) use target::Watched;
