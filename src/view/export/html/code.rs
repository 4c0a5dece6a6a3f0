//! Lines of C.

use maud::{Markup as Html, html};

use super::text::line;
use crate::view::render::CodeLine;

/// What a `pre` holds.
pub(super) fn lines(lines: &[CodeLine]) -> Html {
    html! {
        @for code in lines {
            @if code.running { mark { (inside(code)) } } @else { span { (inside(code)) } }
        }
    }
}

fn inside(code: &CodeLine) -> Html {
    let indent = code
        .text
        .text()
        .bytes()
        .take_while(|&byte| byte == b' ')
        .count();
    html! {
        @if let Some(number) = code.number { span.number { (number) } }
        span.text style=[(indent > 0).then(|| format!("--indent:{indent}"))] { (line(&code.text)) }
    }
}
