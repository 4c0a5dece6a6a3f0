//! The tree of calls under a stepper: its bars as buttons, and what zooms it.

use std::ops::RangeInclusive;

use maud::{Markup as Html, html};

use crate::view::export::html::{Icon, line, tree_bars};
use crate::view::render::tree::{Bar, Tree};
use crate::view::text::Lang;

/// A page has room to scroll through so many.
const MOST_ROWS: usize = 40;

/// `chosen` are the steps of the bar that was last clicked.
pub(super) fn panel(tree: Option<&Tree>, chosen: Option<&RangeInclusive<u64>>, lang: Lang) -> Html {
    let Some(tree) = tree else {
        // As tall as the tree will be, so that the page scrolls to it only once.
        return html! {
            section #tree .tree aria-label=(lang.tree_title()) {
                .head { b { (lang.tree_title()) } } p.finding { (lang.tree_waits()) } .bars { .rows {} } .chosen {}
            }
        };
    };
    let bars = tree.bars(MOST_ROWS);
    let mut all = bars.rows.iter().flatten();
    let chosen = all.rfind(|bar| Some(&bar.named.steps) == chosen);
    html! {
        section #tree .tree aria-label=(lang.tree_title()) {
            .head {
                b { (lang.tree_title()) } span.faint { (tree.extent()) }
                (zooms(tree))
            }
            p.finding role="status" { (line(&tree.sentence())) }
            (tree_bars(tree, &bars, chosen, true))
            .chosen {
                @match chosen {
                    Some(bar) => (details(tree, bar)),
                    None => span.faint { (lang.tree_guide()) },
                }
            }
            p.faint { (bars.remarks.join(" ")) }
        }
    }
}

fn zooms(tree: &Tree) -> Html {
    let (lang, window, all) = (tree.lang, &tree.calls.window, &tree.calls.extent.steps);
    // A disabled button would lose the focus.
    let button = |zoom: &str, name: String, face: Html, is_of_use: bool| {
        html! { button data-go="zoom" value=(zoom) title=(name) aria-label=(name) aria-disabled=(!is_of_use) { (face) } }
    };
    let words = |text: &str| html! { (text) };
    html! {
        .zooms {
            (button("earlier", lang.button_earlier_steps(), html! { (Icon::Back) }, window.start() > all.start()))
            (button("later", lang.button_later_steps(), html! { (Icon::Next) }, window.end() < all.end()))
            (button("in", lang.button_zoom_in(), words("+"), window.start() < window.end()))
            (button("out", lang.button_zoom_out(), words("−"), window != all))
            (button("all", lang.button_zoom_all(), words(&lang.button_zoom_all()), window != all))
        }
    }
}

fn details(tree: &Tree, bar: &Bar) -> Html {
    let (named, lang) = (&bar.named, tree.lang);
    let (first, last) = (named.steps.start(), named.steps.end());
    html! {
        code.c { b { (named.label) } }
        @for note in &named.notes { span { (note) } }
        span { (tree.length(&named.steps)) " (" (named.share) ")" }
        button data-go="zoom" value={ (first) "-" (last) } { (lang.button_zoom_to_call()) }
        button data-go="slide" value=(last) { (lang.button_end_of_call()) }
    }
}
