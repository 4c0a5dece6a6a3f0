//! Spans and lines.

use maud::{Markup as Html, Render, html};

use crate::view::export::style;
use crate::view::render::{Line, Link, Role, Span, markup};
use crate::view::text::Words;

pub(crate) fn line(line: &Line) -> Html {
    html! { @for span in &line.0 { (span) } }
}

pub(crate) fn sentence(words: &impl Words) -> Html {
    line(&markup::sentence(words))
}

/// A span's text without the brackets or spaces that a terminal needs around it.
pub(super) fn bare(span: &Span) -> &str {
    let text = span.text();
    span.marks
        .and_then(|_| text.get(1..text.len().saturating_sub(1)))
        .unwrap_or(text)
}

impl Render for Span {
    fn render(&self) -> Html {
        let (text, class) = (bare(self), style::class(self.role));
        let inner = html! {
            @match (self.role, class) {
                _ if let Some(Link::Web(address)) = self.link.as_deref() => a href=(address) rel="noreferrer" { (text) },
                (Role::Shade(_), Some(class)) if self.marks.is_some() => code.sample.(class) { (text) },
                (Role::Code | Role::Var(_) | Role::Shade(_), Some(class)) => code.(class) { (text) },
                (_, Some(class)) => span.(class) { (text) },
                (_, None) => (text),
            }
        };
        if self.strong {
            html! { b { (inner) } }
        } else {
            inner
        }
    }
}
