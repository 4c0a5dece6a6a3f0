//! Icons as strokes, since fonts differ in which symbols they have.

use maud::{Markup as Html, Render, html};

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    First,
    Back,
    Play,
    Pause,
    Next,
    Last,
    Tree,
    Reverse,
    Pin,
    /// The product's own: a block, with its current cell.
    Block,
}

impl Render for Icon {
    fn render(&self) -> Html {
        let (class, path) = match self {
            Self::First => ("", "M2 2h2v12H2zM14 2v12L5 8z"),
            Self::Back => ("", "M10.5 1.5 12 3 7 8l5 5-1.5 1.5L4 8z"),
            Self::Play => ("play", "M4 2l10 6-10 6z"),
            Self::Pause => ("pause", "M3 2h3.5v12H3zM9.5 2H13v12H9.5z"),
            Self::Next => ("", "M5.5 1.5 4 3l5 5-5 5 1.5 1.5L12 8z"),
            Self::Last => ("", "M12 2h2v12h-2zM2 2v12l9-6z"),
            Self::Tree => (
                "",
                "M1 2h14v3H1zM1 6.5h9v3H1zM11.5 6.5H15v3h-3.5zM1 11h3v3H1zM5.5 11H9v3H5.5z",
            ),
            Self::Reverse => ("", "M12 2 2 8l10 6z"),
            Self::Pin => (
                "",
                "M5 1h6v1.5h-1V7l2.5 2.5V11H8.7v4H7.3v-4H3.5V9.5L6 7V2.5H5z",
            ),
            Self::Block => {
                let fill = |cell: usize| match cell {
                    0 => "#ffd633",
                    1..4 => "#7cbbe6",
                    4 => "#c98f4e",
                    _ => "#9aa0a866",
                };
                return html! {
                    svg viewBox="0 0 17 17" aria-hidden="true" {
                        @for cell in 0..9 { rect x=(cell % 3 * 6) y=(cell / 3 * 6) width="5" height="5" rx="1" fill=(fill(cell)) {} }
                    }
                };
            }
        };
        html! { svg.icon.(class) viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } }
    }
}
