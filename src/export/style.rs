//! The palette as CSS.

use crate::render::markup::SHADE_NAMES;
use crate::render::{Role, Shade, Var, palette};

/// The background and the text colour.
pub(super) fn colours(role: Role) -> Option<(String, &'static str)> {
    let palette::Colour { rgb: (r, g, b), light_text, .. } = palette::background(role)?;
    Some((format!("#{r:02x}{g:02x}{b:02x}"), if light_text { "#fff" } else { "#000" }))
}

pub(super) fn class(role: Role) -> Option<&'static str> {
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
        Role::Shade(Shade::Heat(level)) => ["heat0", "heat1", "heat2", "heat3"].get(usize::from(level)).copied(),
        Role::Shade(shade) => SHADE_NAMES.iter().find(|&&(_, named)| named == shade).map(|&(name, _)| name),
    }
}

pub(super) fn css() -> String {
    let shades = SHADE_NAMES.map(|(_, shade)| shade).into_iter().chain((0..4).map(Shade::Heat)).map(Role::Shade);
    let rule = |role| {
        let (background, text) = colours(role)?;
        Some(format!(".{}{{background:{background};color:{text}}}\n", class(role)?))
    };
    let roles = shades.chain(Var::ALL.map(Role::Var)).chain([Role::Good, Role::Bad]);
    include_str!("page.css").to_owned() + &roles.filter_map(rule).collect::<String>()
}
