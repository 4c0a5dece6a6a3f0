//! Names for the feedback's folders: the pupils' own, wherever Windows would take them.

use std::collections::HashSet;

use super::pupil::Pupil;
use crate::input::printable;

/// In bytes. File systems take 255.
const LONGEST: usize = 200;
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];

pub(super) fn make_safe_and_distinct(pupils: &mut [Pupil]) {
    let mut taken = HashSet::new();
    let mut clashing = Vec::new();
    // Those that need no change come first, so that no changed name takes one of theirs.
    for pupil in pupils {
        if safe(&pupil.folder) != pupil.folder || !taken.insert(folded(&pupil.folder)) {
            clashing.push(pupil);
        }
    }
    for pupil in clashing {
        let name = safe(&pupil.folder);
        pupil.folder.clone_from(&name);
        let mut copy = 1;
        while !taken.insert(folded(&pupil.folder)) {
            copy += 1;
            pupil.folder = format!("{name} ({copy})");
        }
    }
}

/// Windows and macOS ignore case.
fn folded(name: &str) -> String {
    name.to_uppercase().to_lowercase()
}

fn safe(name: &str) -> String {
    let is_forbidden = |c: char| {
        let text = c.to_string();
        r#"<>:"/\|?*"#.contains(c) || printable(&text) != text
    };
    let name = name.replace(is_forbidden, "_");
    // Moodle knows a pupil by the end of the name.
    let mut name = name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST))..].to_owned();
    if name.is_empty() || name.ends_with(['.', ' ']) {
        name.pop();
        name.push('_');
    }
    if name.starts_with('.') || is_device(&name) {
        name.insert(0, '_');
    }
    name
}

fn is_device(name: &str) -> bool {
    let name = name.to_lowercase();
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    let is_port =
        port.is_some_and(|rest| rest.chars().count() == 1 && rest.ends_with(char::is_numeric));
    is_port || DEVICES.contains(&stem)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_windows_refuses_or_confuses_are_changed_and_no_others() {
        let names = [
            ("Sato", "Sato"),
            ("sato", "sato (3)"),
            ("sato (2)", "sato (2)"),
            ("a:b", "a_b (2)"),
            ("a_b", "a_b"),
            ("ito.", "ito_"),
            ("NUL.c", "_NUL.c"),
            ("com1", "_com1"),
            ("common", "common"),
            ("..", "_._"),
            ("a\u{1b}\u{202E}", "a__"),
            (
                "山田 太郎_7_assignsubmission_file_",
                "山田 太郎_7_assignsubmission_file_",
            ),
        ];
        let mut pupils = names.map(|(name, _)| Pupil::named(name, &[]));
        make_safe_and_distinct(&mut pupils);
        assert_eq!(
            pupils.map(|pupil| pupil.folder),
            names.map(|(_, folder)| folder)
        );
    }
}
