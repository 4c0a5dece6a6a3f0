//! A value as text.

use crate::c::compiler::{Type, VariableId};
use crate::c::vm::{Value, View};

/// A name or a value is cut here, so that no line of a trace is long.
pub(super) const LONGEST_WORD: usize = 60;

pub(super) fn short(text: &str) -> String {
    text.chars().take(LONGEST_WORD).collect()
}

/// A pointer to the start of an array goes by the array's name, as it was passed.
pub(super) fn shown(view: View, id: VariableId, value: Value) -> Option<String> {
    let mut text = view.show_value(value)?;
    let pointee = view.program.variables[id].kind.referent().pointee();
    // The element that is found there is the struct's first field.
    if let (Some(Type::Struct(_)), Some(dot)) = (pointee, text.rfind('.')) {
        text.truncate(dot);
    }
    if let Some(array) = text.strip_prefix('&').filter(|name| name.ends_with("[0]")) {
        text = array.trim_end_matches("[0]").into();
    }
    Some(if text.len() > LONGEST_WORD {
        short(&text)
    } else {
        text
    })
}
