//! The palette as CSS.

use crate::view::render::markup::SHADE_NAMES;
use crate::view::render::{Role, Shade, Var, palette};

/// The background and the text colour.
pub(crate) fn colours(role: Role) -> Option<(String, &'static str)> {
    let palette::Colour {
        rgb: (r, g, b),
        light_text,
        ..
    } = palette::background(role)?;
    Some((
        format!("#{r:02x}{g:02x}{b:02x}"),
        if light_text { "#fff" } else { "#000" },
    ))
}

pub(crate) fn class(role: Role) -> Option<&'static str> {
    match role {
        Role::Plain | Role::Link => None,
        Role::Faint => Some("faint"),
        Role::Code => Some("c"),
        Role::Good => Some("good"),
        Role::Bad => Some("bad"),
        Role::Focus => Some("focus"),
        Role::Spent => Some("spent"),
        Role::Curve => Some("curve"),
        Role::Var(var) => Some(var.name()),
        Role::Shade(Shade::Heat(level)) => ["heat0", "heat1", "heat2", "heat3"]
            .get(usize::from(level))
            .copied(),
        Role::Shade(shade) => SHADE_NAMES
            .iter()
            .find(|&&(_, named)| named == shade)
            .map(|&(name, _)| name),
    }
}

pub(crate) fn palette_css() -> String {
    let shades = || {
        SHADE_NAMES
            .map(|(_, shade)| shade)
            .into_iter()
            .chain((0..4).map(Shade::Heat))
    };
    let colour = |role| {
        let (background, text) = colours(role)?;
        Some(format!(
            ".{}{{background:{background};color:{text}}}\n",
            class(role)?
        ))
    };
    let emphasis = |shade| {
        let (emphasis, class) = (palette::cell_emphasis(shade), class(Role::Shade(shade))?);
        let rules = [
            (emphasis.bold, "font-weight:bold;"),
            (emphasis.italic, "font-style:italic;"),
            (emphasis.underline, "text-decoration:underline;"),
            (emphasis.strike, "text-decoration:line-through;"),
        ];
        let rules: String = rules
            .into_iter()
            .filter_map(|(applies, rule)| applies.then_some(rule))
            .collect();
        (!rules.is_empty()).then(|| format!(".grid td.{class},.sample.{class}{{{rules}}}\n"))
    };
    let roles = shades()
        .map(Role::Shade)
        .chain(Var::ALL.map(Role::Var))
        .chain([Role::Good, Role::Bad]);
    roles
        .filter_map(colour)
        .chain(shades().filter_map(emphasis))
        .collect()
}
