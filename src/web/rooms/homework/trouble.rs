//! What is wrong at a place in the learner's code: as a notice, and as a mark in the editor.

use std::ops::Range;

use maud::{Markup as Html, html};

use crate::c::{Place, Source};
use crate::input::printable;
use crate::judge::{Checked, Finding, Judged};
use crate::program::block_check::Refusal;
use crate::view::export::html::line;
use crate::view::render::Trouble;
use crate::view::text::{Face, Lang, Say};
use crate::web::protocol::{Mark, Marks};

pub(super) fn trouble(
    Trouble {
        place,
        message,
        details,
        ..
    }: &Trouble,
    lang: Lang,
) -> Html {
    html! {
        p.notice {
            @if let Some(place) = place { (place_button(place, lang)) ": " }
            (printable(message))
        }
        @if !details.is_empty() { pre.caret tabindex="0" { @for detail in details { span { (line(detail)) } } } }
    }
}

/// It puts the editor's cursor there.
pub(super) fn place_button(Place { file, line }: &Place, lang: Lang) -> Html {
    let path = file.as_deref().unwrap_or_default();
    let file = file
        .as_ref()
        .and_then(|path| path.rsplit('/').next())
        .map(Into::into);
    let name = lang.line_number(lang.place(&Place { file, line: *line }));
    html! { button.place data-press="place" value={ (line) ":" (path) } { (printable(&name)) } }
}

/// The place that a verdict points at.
pub(super) struct Slip {
    pub place: Place,
    /// Of its own file.
    bytes: Range<usize>,
    pub message: String,
}

impl Slip {
    /// `line` and `bytes` count through all the files.
    fn at(line: usize, bytes: Range<usize>, message: String, source: &Source) -> Self {
        let before = source.file_at(bytes.start).bytes.start;
        Self {
            place: source.places().of(line),
            bytes: bytes.start - before..bytes.end.saturating_sub(before),
            message,
        }
    }

    pub fn of(checked: &Checked, lang: Lang) -> Option<Self> {
        match &checked.judged {
            Judged::Unusable {
                refusal: refusal @ Refusal::Code(error),
                ..
            } if error.line > 0 => {
                let message =
                    Trouble::of_refusal(refusal, &checked.source, Face::Page, lang).message;
                Some(Self::at(
                    error.line,
                    error.span.clone(),
                    message,
                    &checked.source,
                ))
            }
            Judged::Program(verdict) => {
                let (Finding::Wrong { lapse, .. }, Some(hints)) =
                    (&verdict.finding, &verdict.hints)
                else {
                    return None;
                };
                let (line, message) = match (verdict.slip_line(), &hints.mend) {
                    (Some(line), Some(mend)) => (line, mend.say(lang)),
                    _ => (
                        hints.scene.line?,
                        lang.problem(&lapse.problem, hints.scene.line, &checked.source.places()),
                    ),
                };
                let mut lines = checked.source.split_inclusive('\n');
                let start: usize = lines
                    .by_ref()
                    .take(line.checked_sub(1)?)
                    .map(str::len)
                    .sum();
                let text = lines.next()?.trim_end();
                let bytes = start + text.len() - text.trim_start().len()..start + text.len();
                Some(Self::at(line, bytes, message, &checked.source))
            }
            _ => None,
        }
    }
}

pub(super) fn marks(slip: Option<&Slip>, source: &str) -> Marks {
    let units = |bytes: usize| {
        source[..source.floor_char_boundary(bytes)]
            .encode_utf16()
            .count()
    };
    let mark = |slip: &Slip| Mark {
        from: units(slip.bytes.start),
        to: units(slip.bytes.end),
        message: slip.message.clone(),
    };
    Marks {
        length: units(source.len()),
        slips: slip.map(mark).into_iter().collect(),
    }
}
