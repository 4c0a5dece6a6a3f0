//! Depth against steps.

use std::fmt::Write;

use maud::{Markup as Html, html};

use crate::view::render::Plot;
use crate::view::text::Lang;

/// It fills whatever box it is given.
pub(super) fn outline(plot: &Plot) -> Html {
    let mut path = String::from("M0 100");
    for &sample in plot.samples.iter() {
        let (across, up) = plot.point(sample);
        _ = write!(path, "L{:.0} {:.1}", 2000.0 * across, 100.0 * (1.0 - up));
    }
    html! { svg.outline viewBox="0 0 2000 100" preserveAspectRatio="none" aria-hidden="true" { path d={ (path) "V100Z" } {} } }
}

pub(super) fn figure(plot: &Plot, lang: Lang) -> Html {
    html! {
        figure.plot {
            div role="img" aria-label=(lang.plot_caption()) { "↑ " (plot.depth_name) " 0–" (plot.deepest()) (outline(plot)) }
            figcaption { (plot.extent) " →" }
        }
    }
}
