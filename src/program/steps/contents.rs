//! A value as text, be it a small array or struct: `{3, 1, 2}`, `"abc"`, `{row = 4, col = -}`.

use crate::c::compiler::{Scalar, Type, VariableId};
use crate::c::vm::{Object, Value, View};

/// The values of the largest board, in an array with some room to spare. A board or a table says too much.
const MOST_ELEMENTS: usize = 32;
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

/// `None` if it is neither, is large, or has no value yet.
pub(super) fn contents(view: View, id: VariableId) -> Option<String> {
    let object = small_object(view, id)?;
    let text = match &view.program.variables[id].kind {
        // Its length may be a variable's.
        Type::Array(inner, _) => row(view, object, inner, 0, object.len() / object.stride()),
        kind => spelt(view, object, kind, 0),
    };
    (0..object.len())
        .any(|index| object.get(index).is_some())
        .then_some(text)
}

pub(super) fn small_object(view: View<'_>, id: VariableId) -> Option<Object<'_>> {
    let kind = &view.program.variables[id].kind;
    let is_flat = matches!(kind, Type::Struct(_)) || kind.lengths().len() == 1;
    view.object(view.object_of(id)?)
        .filter(|object| is_flat && object.len() <= MOST_ELEMENTS)
}

fn spelt(view: View, object: Object, kind: &Type, at: usize) -> String {
    match kind {
        Type::Array(inner, _) => row(view, object, inner, at, kind.dimensions()[0]),
        Type::Struct(id) => braced(view.program.structures.0[*id].fields.iter().map(|field| {
            format!(
                "{} = {}",
                field.name,
                spelt(view, object, &field.kind, at + field.offset)
            )
        })),
        _ => view
            .show_value(Value::of(object.get(at), kind))
            .unwrap_or("-".into()),
    }
}

fn row(view: View, object: Object, inner: &Type, at: usize, length: usize) -> String {
    let stride = view.program.structures.elements(inner);
    let text = (inner.scalar() == Some(Scalar::Char))
        .then(|| string((at..at + length).map(|index| object.get(index))));
    text.flatten().unwrap_or_else(|| {
        braced((0..length).map(|index| spelt(view, object, inner, at + index * stride)))
    })
}

/// If printable characters come before a 0. Beginners keep small numbers in `char`s too.
fn string(characters: impl Iterator<Item = Option<i64>>) -> Option<String> {
    let mut text = String::new();
    for character in characters {
        match u8::try_from(character?).ok()? {
            0 if !text.is_empty() => return Some(format!("\"{text}\"")),
            byte @ b' '..=b'~' => text.push(byte.into()),
            _ => break,
        }
    }
    None
}

fn braced(parts: impl Iterator<Item = String>) -> String {
    format!("{{{}}}", parts.collect::<Vec<_>>().join(", "))
}
