//! Lines of C.

use maud::{Markup as Html, html};

use super::text::line;
use crate::view::render::CodeLine;
use crate::view::text::Lang;

/// What a `pre` holds.
pub(super) fn lines(lines: &[CodeLine]) -> Html {
    with_breakpoints(lines, None)
}

/// Given a language for its buttons, a line that can have a breakpoint is one.
pub(super) fn with_breakpoints(lines: &[CodeLine], buttons: Option<Lang>) -> Html {
    html! {
        @for code in lines {
            @if code.running { mark { (inside(code, buttons)) } } @else { span { (inside(code, buttons)) } }
        }
    }
}

fn inside(code: &CodeLine, buttons: Option<Lang>) -> Html {
    let indent = code
        .text
        .text()
        .bytes()
        .take_while(|&byte| byte == b' ')
        .count();
    html! {
        @if let (Some(number), Some(is_set), Some(lang)) = (code.number, code.breakpoint, buttons) {
            button.number data-go="breakpoint" value=(number) aria-pressed=(is_set) title=(lang.breakpoint_at(number))
                data-key=[code.running.then_some('k')] tabindex=[(!code.running).then_some(-1)] { (number) }
        } @else if let Some(number) = code.number { span.number { (number) } }
        span.text style=[(indent > 0).then(|| format!("--indent:{indent}"))] { (line(&code.text)) }
    }
}
