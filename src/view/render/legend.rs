//! What the shades are called, and the key that says so.

use super::{Line, Role, Shade, Span, palette};
use crate::view::text::Lang;

/// One entry of a legend.
#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub shade: Shade,
    pub name: String,
}

impl Key {
    pub fn new(shade: Shade, lang: Lang) -> Self {
        Self {
            shade,
            name: shade_name(shade, lang),
        }
    }

    pub fn line(&self) -> Line {
        Line(vec![
            sample(self.shade),
            Span::new(format!(" {}", self.name), Role::Code),
        ])
    }

    /// Its name on its colour, if it has one.
    pub fn swatch(&self) -> Option<Line> {
        let role = Role::Shade(self.shade);
        palette::background(role)?;
        Some(Span::new(format!(" {} ", self.name), role).into())
    }

    /// A column narrower.
    pub(super) fn tight(&self) -> Line {
        Line(vec![
            sample(self.shade),
            Span::new(self.name.clone(), Role::Code),
        ])
    }
}

/// A cell as a table would show it.
fn sample(shade: Shade) -> Span {
    palette::cell(Some(shade), if shade == Shade::Empty { "." } else { "1" })
}

pub(crate) fn legend(shades: &[Shade], lang: Lang) -> Line {
    Line::join(
        shades.iter().map(|&shade| Key::new(shade, lang).line()),
        "  ",
    )
}

pub(crate) fn shade_name(shade: Shade, lang: Lang) -> String {
    match shade {
        Shade::Current => lang.shade_current(),
        Shade::Comparing => lang.shade_comparing(),
        Shade::Compared => lang.shade_compared(),
        Shade::Covered => lang.shade_covered(),
        Shade::Skipped => lang.shade_skipped(),
        Shade::Duplicate => lang.shade_duplicate(),
        Shade::Missed => lang.shade_missed(),
        Shade::Earlier => lang.shade_earlier(),
        Shade::Later => lang.shade_later(),
        Shade::Given => lang.shade_given(),
        Shade::Empty | Shade::Blank => lang.shade_empty(),
        Shade::Heat(_) => lang.tries(),
    }
}
