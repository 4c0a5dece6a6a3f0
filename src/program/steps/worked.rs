//! A statement with its values filled in: `a[y[g]][j] == i`, then `a[4][3] == 7`, then `5 == 7`.

use super::contents::shown;
use crate::c::compiler::syntax::Span;
use crate::c::vm::NAMELESS;
use crate::c::vm::{Element, View};

/// A longer statement is cut, and no values are filled in.
const LONGEST: usize = 400;

/// A part of a statement, and what stands for it in each of the two forms.
struct Part {
    span: Span,
    /// With none, the parts inside it are filled in.
    forms: [Option<String>; 2],
    /// It is a variable, with the value that it had as the statement began.
    is_name: bool,
    /// It is such a variable, has not been read yet, and is within the reach of another function.
    may_change: bool,
}

#[derive(Default)]
pub(super) struct Worked {
    statement: Span,
    parts: Vec<Part>,
}

impl Part {
    /// It is the pointer of `p[i]`, `p->x` or `*p`, where an address in its place would not be C.
    fn is_followed(&self, source: &str) -> bool {
        let (before, after) = (
            source[..self.span.start].trim_end(),
            source[self.span.end..].trim_start(),
        );
        let is_address = self.forms[1]
            .as_ref()
            .is_some_and(|value| value.starts_with('&'));
        after.starts_with('[') || after.starts_with("->") || is_address && before.ends_with('*')
    }
}

impl Worked {
    /// Notes the values that the statement's variables have as it begins.
    pub fn begin(view: View, statement: Span) -> Self {
        let (program, mut parts) = (view.program, Vec::new());
        let first = program
            .uses
            .partition_point(|(span, _)| span.start < statement.start);
        for &(span, id) in program.uses[first..]
            .iter()
            .take_while(|(span, _)| span.end <= statement.end)
            .take(LONGEST)
        {
            // Inside a macro, its place is that of the whole macro.
            if let Some(value) = shown(view, id, view.value(id))
                .filter(|_| program.text(span) == &*program.variables[id].name)
            {
                let may_change = view.object_of(id).is_some() && !program.variables[id].is_const;
                parts.push(Part {
                    span,
                    forms: [Some(value.clone()), Some(value)],
                    is_name: true,
                    may_change,
                });
            }
        }
        Self { statement, parts }
    }

    /// `value` is `None` for a write, whose target keeps its name.
    pub fn note(&mut self, view: View, element: Element, value: Option<i64>) {
        let (span, written) = (view.span(), view.program.text(view.span()));
        if !self.statement.contains(span)
            || self.statement.end - self.statement.start > LONGEST
            || view.is_inner()
            || written.ends_with(')')
            || is_range(written)
        {
            return;
        }
        let name = view
            .name_of(element)
            .map(|found| with_indices(written, found));
        let shown = value.and_then(|value| view.show_element(element, value));
        let is_name = !written.contains(['[', '*', '.', '>']);
        if is_name
            && !view
                .program
                .variables
                .iter()
                .any(|variable| *variable.name == *written)
        {
            return;
        }
        self.parts.retain(|part| part.span != span);
        let first = shown.clone().filter(|_| is_name).or(name.clone());
        self.parts.push(Part {
            span,
            forms: [first, shown.or(name)],
            is_name: false,
            may_change: false,
        });
    }

    /// At a call: what is read only after it returns keeps its name, since its value is not known yet.
    pub fn forget_unread(&mut self) {
        self.parts.retain(|part| !part.may_change);
    }

    /// The source, and each form that says something new. `has_changed` tells of a variable by its name.
    pub fn finish(mut self, source: &str, has_changed: impl Fn(&str) -> bool) -> Vec<String> {
        let Span { start, end, .. } = self.statement;
        let tidy = |text: &str| {
            text.split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .trim_end_matches(';')
                .to_owned()
        };
        if end - start > LONGEST {
            return vec![tidy(&source[start..source.floor_char_boundary(start + LONGEST)]) + " …"];
        }
        // After `i = 0,` the value that `i` began with would be untrue.
        let is_stale = |part: &Part| {
            has_changed(&source[part.span.start..part.span.end])
                && source[start..part.span.start].contains([',', '&', '|', '?'])
        };
        self.parts.retain(|part| {
            let is_nameless = part.forms[1].as_deref() == Some(NAMELESS);
            !(part.is_name && is_stale(part) || is_nameless || part.is_followed(source))
        });
        self.parts
            .sort_by_key(|part| (part.span.start, std::cmp::Reverse(part.span.end)));
        let filled = |form: usize| {
            let (mut text, mut at) = (String::new(), start);
            for part in &self.parts {
                if let Some(value) = part.forms[form].as_ref().filter(|_| part.span.start >= at) {
                    let follows_sign =
                        value.starts_with('-') && source[at..part.span.start].ends_with(['-', '+']);
                    text += &source[at..part.span.start];
                    text += &if follows_sign {
                        format!("({value})")
                    } else {
                        value.clone()
                    };
                    at = part.span.end;
                }
            }
            tidy(&(text + &source[at..end]))
        };
        let mut forms = vec![tidy(&source[start..end]), filled(0), filled(1)];
        forms.dedup();
        forms
    }
}

/// The array as it is named here, with the indices that it was found at. A parameter keeps its own name.
fn with_indices(written: &str, found: String) -> String {
    let Some((name, _)) = written.split_once('[') else {
        return if written.starts_with('*') {
            found
        } else {
            written.into()
        };
    };
    let (mut depth, mut indices, mut has_member) = (0, 0, false);
    for character in written[name.len()..].chars() {
        indices += usize::from(character == '[' && depth == 0);
        has_member |= matches!(character, '.' | '>') && depth == 0;
        depth += i32::from(character == '[') - i32::from(character == ']');
    }
    // What was found may begin with the object that the array is a member of.
    let own = &found[found.rfind('.').map_or(0, |dot| dot + 1)..];
    match own.split_once('[') {
        Some((_, found)) if !has_member && own.matches('[').count() == indices => {
            format!("{name}[{found}")
        }
        _ => found,
    }
}

/// The `int v : values` of a `for`, all of which stands for each item that it reads.
fn is_range(written: &str) -> bool {
    written.replace("::", "").contains(':') && !written.contains('?')
}
