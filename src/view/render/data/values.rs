//! The text of values that stand side by side.

use crate::search::trace::program::data::{Kind, Names, Part, Value, character};

/// A pointer's target or a nested struct is cut here.
const LONGEST_CELL: usize = 18;
pub(super) const NO_VALUE: &str = "-";

/// A `char` may hold a letter or a small number. They are letters only if all of them can be.
pub(in crate::view::render) fn texts(parts: &[Part], names: &Names) -> Vec<String> {
    let mut characters = Vec::new();
    for part in parts.iter().filter(|part| *part.kind == Kind::Character) {
        characters.push(names.data.at(part.spot));
    }
    characters.retain(|&value| value != Value::Unset);
    let has_letter = characters.iter().any(|&value| character(value).is_some());
    let are_letters = has_letter && characters.iter().all(|&value| letter(value).is_some());

    let mut texts = Vec::new();
    for &part in parts {
        let text = match part.kind {
            _ if !names.data.has(part) || *part.kind == Kind::Opaque => Some("…".into()),
            Kind::Character if are_letters => letter(names.data.at(part.spot)),
            kind if kind.is_simple() => names.text(part),
            _ => Some(names.spelt(part)),
        };
        texts.push(text.map_or(NO_VALUE.into(), cut));
    }
    texts
}

fn letter(value: Value) -> Option<String> {
    Some(match value {
        Value::Integer(0) => "\\0".into(),
        Value::Integer(9) => "\\t".into(),
        Value::Integer(10) => "\\n".into(),
        Value::Integer(13) => "\\r".into(),
        Value::Integer(32) => "' '".into(),
        _ => character(value)?.into(),
    })
}

/// A number is never cut.
pub(super) fn cut(text: String) -> String {
    match text.char_indices().nth(LONGEST_CELL) {
        Some((end, _)) if text.parse::<f64>().is_err() => format!("{}…", &text[..end]),
        _ => text,
    }
}

/// What an array mostly holds before it is used.
pub(super) fn is_blank(part: Part, names: &Names) -> bool {
    let value = names.data.at(part.spot);
    part.kind.is_simple() && matches!(value, Value::Unset | Value::Null | Value::Integer(0))
}
