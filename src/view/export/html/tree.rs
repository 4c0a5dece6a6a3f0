//! The tree of calls as rows of bars.

use maud::{Markup as Html, html};

use super::text::line;
use crate::view::export::style;
use crate::view::render::tree::{Bar, Bars, Tree};

/// A narrower bar has room for no letter, and is reached by the keyboard only after a zoom.
const NARROWEST_LABELLED: f64 = 0.035;

/// The rows of a figure that cannot be zoomed.
const ROWS_IN_A_FIGURE: usize = 12;

pub(super) fn figure(tree: &Tree) -> Html {
    let bars = tree.bars(ROWS_IN_A_FIGURE);
    html! {
        figure.tree {
            .head { b { (tree.lang.tree_title()) } span.faint { (tree.extent()) } }
            p.finding { (line(&tree.sentence())) }
            (tree_bars(tree, &bars, None, false))
            p.faint { (bars.remarks.join(" ")) }
        }
    }
}

pub(crate) fn tree_bars(tree: &Tree, bars: &Bars, chosen: Option<&Bar>, is_live: bool) -> Html {
    let present = tree.present.filter(|step| tree.calls.window.contains(step));
    html! {
        .bars {
            .rows {
                @for row in &bars.rows {
                    div { @for bar in row { (one(tree, bar, chosen.is_some_and(|chosen| std::ptr::eq(chosen, bar)), is_live)) } }
                }
            }
            @if let Some(step) = present {
                @let (left, width) = tree.across(&(step..=step));
                i.now style=(format!("--at:{:.4}", left + width / 2.0)) {}
            }
        }
    }
}

fn one(tree: &Tree, bar: &Bar, is_chosen: bool, is_live: bool) -> Html {
    let named = &bar.named;
    let mut notes = named.notes.clone();
    notes.push(tree.length(&named.steps));
    let notes = notes.join(" · ");
    let title = format!("{} · {notes} ({})", named.label, named.share);
    let place = format!(
        "left:{:.3}%;width:{:.3}%;--bar:{}",
        100.0 * bar.left,
        100.0 * bar.width,
        style::tint(bar.tint)
    );
    let is_labelled = bar.width >= NARROWEST_LABELLED;
    let face = html! { @if is_labelled { b { (named.label) } " " (notes) } };
    let (first, last) = (named.steps.start(), named.steps.end());
    html! {
        @if is_live {
            button.bar style=(place) title=(title) data-go="call" value={ (first) "-" (last) }
                tabindex=[(!is_labelled).then_some(-1)] aria-current=[is_chosen.then_some("true")] { (face) }
        } @else {
            span.bar style=(place) title=(title) { (face) }
        }
    }
}
