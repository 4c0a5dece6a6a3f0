//! The one place where a role becomes a colour, an emphasis and a mark.
//!
//! A colour is always a background with its own text colour. So it reads the same on a dark and
//! on a light terminal, where the lecture's navy, as text, would vanish on black. Shades that
//! stand together also differ in emphasis, for a reader who cannot tell their colours apart.

use super::{Role, Shade, Span, Var};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    pub rgb: (u8, u8, u8),
    /// The nearest of the 256 colours that keeps it apart from the others.
    pub indexed: u8,
    pub basic: Basic,
    pub light_text: bool,
}

/// Of the 16 colours that every terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basic {
    Red,
    Yellow,
    Blue,
    Magenta,
    White,
    BrightBlack,
    BrightRed,
    BrightGreen,
    BrightYellow,
    BrightMagenta,
    BrightCyan,
    BrightWhite,
}

const fn dark(rgb: (u8, u8, u8), indexed: u8, basic: Basic) -> Colour {
    Colour {
        rgb,
        indexed,
        basic,
        light_text: true,
    }
}

const fn pale(rgb: (u8, u8, u8), indexed: u8, basic: Basic) -> Colour {
    Colour {
        rgb,
        indexed,
        basic,
        light_text: false,
    }
}

pub(crate) fn background(role: Role) -> Option<Colour> {
    use Basic::*;
    Some(match role {
        Role::Var(Var::Xs) => dark((0x1f, 0x34, 0x9a), 19, Blue),
        Role::Var(Var::Ys) | Role::Bad => dark((0xc6, 0x1f, 0x27), 160, Red),
        Role::Var(Var::J) => pale((0xff, 0xb3, 0xd4), 218, BrightMagenta),
        Role::Var(Var::K) | Role::Good => pale((0xb4, 0xf0, 0xae), 157, BrightGreen),
        Role::Shade(Shade::Current) => pale((0xdd, 0xb3, 0x83), 180, Yellow),
        Role::Shade(Shade::Comparing) => pale((0xff, 0xee, 0x58), 227, BrightYellow),
        Role::Shade(Shade::Missed) => pale((0xff, 0x8f, 0x66), 209, BrightRed),
        Role::Shade(Shade::Compared | Shade::Earlier) => pale((0xa9, 0xd8, 0xf5), 153, BrightCyan),
        Role::Shade(Shade::Skipped) => dark((0x6b, 0x6f, 0x76), 242, BrightBlack),
        Role::Shade(Shade::Duplicate) => dark((0x94, 0x1b, 0xb0), 127, Magenta),
        Role::Shade(Shade::Later) => pale((0xd4, 0xd4, 0xd4), 252, White),
        Role::Shade(Shade::Heat(0)) => pale((0xff, 0xf4, 0xd6), 230, BrightWhite),
        Role::Shade(Shade::Heat(1)) => pale((0xff, 0xd2, 0x7f), 222, BrightYellow),
        Role::Shade(Shade::Heat(2)) => pale((0xff, 0x91, 0x42), 208, Yellow),
        Role::Shade(Shade::Heat(_)) => dark((0x9c, 0x2a, 0x00), 124, Red),
        Role::Shade(Shade::Given | Shade::Empty | Shade::Blank | Shade::Covered) => return None,
        Role::Plain
        | Role::Faint
        | Role::Code
        | Role::Link
        | Role::Focus
        | Role::Spent
        | Role::Curve => return None,
    })
}

/// The one colour that is ink: a blue that shows on black and on white.
pub(crate) const CURVE: Colour = dark((0x5b, 0x8f, 0xbf), 67, Basic::Blue);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Emphasis {
    pub bold: bool,
    pub faint: bool,
    pub italic: bool,
    pub underline: bool,
    pub strike: bool,
    /// Paper and ink change places.
    pub reverse: bool,
}

pub(crate) fn emphasis(span: &Span) -> Emphasis {
    let none = Emphasis::default();
    let own = match span.role {
        // In a sentence, the words say which shade it is.
        Role::Shade(shade) if span.marks.is_some() => cell_emphasis(shade),
        Role::Shade(Shade::Given) => Emphasis { bold: true, ..none },
        Role::Faint | Role::Shade(Shade::Empty | Shade::Blank) => Emphasis {
            faint: true,
            ..none
        },
        Role::Link => Emphasis {
            underline: true,
            ..none
        },
        Role::Focus => Emphasis {
            bold: true,
            reverse: true,
            ..none
        },
        Role::Spent => Emphasis {
            faint: true,
            strike: true,
            ..none
        },
        _ => none,
    };
    if span.strong {
        Emphasis {
            bold: true,
            faint: false,
            ..own
        }
    } else {
        own
    }
}

pub(crate) fn cell_emphasis(shade: Shade) -> Emphasis {
    let none = Emphasis::default();
    match shade {
        Shade::Current | Shade::Comparing | Shade::Given | Shade::Earlier => {
            Emphasis { bold: true, ..none }
        }
        Shade::Duplicate => Emphasis {
            bold: true,
            underline: true,
            ..none
        },
        Shade::Missed => Emphasis {
            italic: true,
            underline: true,
            ..none
        },
        Shade::Covered => Emphasis {
            underline: true,
            ..none
        },
        Shade::Skipped => Emphasis {
            strike: true,
            ..none
        },
        Shade::Later => Emphasis {
            italic: true,
            ..none
        },
        Shade::Empty | Shade::Blank => Emphasis {
            faint: true,
            ..none
        },
        Shade::Compared | Shade::Heat(_) => none,
    }
}

/// A cell's text where there is colour: only the two cells of a comparison have brackets.
pub(crate) fn marked(shade: Option<Shade>, text: &str) -> String {
    match shade {
        Some(Shade::Current) => format!("[{text}]"),
        Some(Shade::Comparing) => format!("<{text}>"),
        _ => format!(" {text} "),
    }
}

/// A cell of a table, with the marks that tell its shade without colour.
pub(crate) fn cell(shade: Option<Shade>, text: &str) -> Span {
    let Some(shade) = shade else {
        return Span::plain(marked(None, text));
    };
    let (before, after) = match shade {
        Shade::Current => ('[', ']'),
        Shade::Comparing => ('<', '>'),
        Shade::Compared => ('(', ')'),
        Shade::Covered => ('_', '_'),
        Shade::Skipped => ('~', '~'),
        Shade::Duplicate => ('!', '!'),
        Shade::Given => (' ', '\''),
        Shade::Earlier => ('{', '}'),
        Shade::Missed => ('?', '?'),
        Shade::Later => (':', ':'),
        Shade::Empty if !text.ends_with('.') => (' ', '.'),
        Shade::Empty | Shade::Blank | Shade::Heat(_) => (' ', ' '),
    };
    Span::new(marked(Some(shade), text), Role::Shade(shade)).marked(before, after)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::render::markup::SHADE_NAMES;

    #[test]
    fn shades_that_stand_together_differ_by_more_than_colour() {
        use Shade::*;
        let look = |shade| (marked(Some(shade), "1"), cell_emphasis(shade));
        for together in [
            &[
                Current, Comparing, Compared, Covered, Skipped, Duplicate, Given, Empty, Missed,
            ][..],
            &[Current, Comparing, Earlier, Later, Skipped, Missed],
        ] {
            for (index, &first) in together.iter().enumerate() {
                for &second in &together[..index] {
                    assert_ne!(look(first), look(second), "{first:?} and {second:?}");
                }
            }
        }
    }

    #[test]
    fn text_on_every_colour_has_the_contrast_that_wcag_asks_for() {
        let shades = SHADE_NAMES
            .map(|(_, shade)| shade)
            .into_iter()
            .chain((0..4).map(Shade::Heat));
        for role in shades.map(Role::Shade).chain(Var::ALL.map(Role::Var)) {
            let Some(Colour {
                rgb: (r, g, b),
                light_text,
                ..
            }) = background(role)
            else {
                continue;
            };
            let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            let luminance = 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
            let contrast = if light_text {
                1.05 / luminance
            } else {
                luminance / 0.05
            };
            assert!(contrast >= 4.5, "{role:?} has contrast {contrast}");
        }
    }
}
