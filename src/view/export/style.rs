//! The palette as CSS.

use crate::view::render::markup::SHADE_NAMES;
use crate::view::render::tree::Tint;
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

/// The colour of a bar of the tree. Its text is black.
pub(crate) fn tint(tint: Tint) -> &'static str {
    const FUNCTIONS: [&str; Tint::FUNCTIONS] = ["#dfe3ea", "#f6e3b4", "#c9e8c4", "#e6d3f0"];
    match tint {
        Tint::Marked => "#ff9142",
        Tint::Chain => "#c3cad6",
        Tint::Open => "#a9d8f5",
        Tint::Function(order) => FUNCTIONS[order],
    }
}

pub(crate) fn class(role: Role) -> Option<&'static str> {
    match role {
        Role::Plain | Role::Link => None,
        Role::Faint => Some("faint"),
        Role::Shade(Shade::Blank) => Some("blank"),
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
    let mut shades = SHADE_NAMES.map(|(_, shade)| shade).to_vec();
    shades.extend((0..4).map(Shade::Heat));
    let mut roles: Vec<Role> = shades.iter().copied().map(Role::Shade).collect();
    roles.extend(Var::ALL.map(Role::Var));
    roles.extend([Role::Good, Role::Bad]);

    let mut css: String = roles.into_iter().filter_map(colour_rule).collect();
    css.extend(shades.into_iter().filter_map(emphasis_rule));
    css
}

fn colour_rule(role: Role) -> Option<String> {
    let (background, text) = colours(role)?;
    let class = class(role)?;
    Some(format!(
        ".{class}{{background:{background};color:{text}}}\n"
    ))
}

fn emphasis_rule(shade: Shade) -> Option<String> {
    let emphasis = palette::cell_emphasis(shade);
    let class = class(Role::Shade(shade))?;
    let mut rules = String::new();
    for (applies, rule) in [
        (emphasis.bold, "font-weight:bold;"),
        (emphasis.italic, "font-style:italic;"),
        (emphasis.underline, "text-decoration:underline;"),
        (emphasis.strike, "text-decoration:line-through;"),
    ] {
        if applies {
            rules += rule;
        }
    }
    (!rules.is_empty()).then(|| format!(".grid td.{class},.sample.{class}{{{rules}}}\n"))
}
