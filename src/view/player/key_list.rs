//! The screen that lists the player's keys: those that apply to the steps on show.

use crate::view::render::layout::{hang, wrap};
use crate::view::render::{Line, View};

/// The first key of each entry that is only about a Sudoku board.
const OF_A_BOARD: [char; 6] = ['c', '↓', 'p', 'b', 'v', 'w'];
/// A window may be too low for all the keys of a program with a board, so these share a line.
const OF_MOVES: [char; 4] = ['c', '↓', 'p', 'b'];

pub(super) fn all_keys(view: &View, width: usize) -> Vec<Line> {
    let lang = view.lang;
    let mut entries = lang.all_keys().to_vec();
    let mut conditions = lang.keys_conditions();
    let mut lines = vec![Line::plain(lang.keys_title()).strong()];
    match view.program() {
        None => lines.push(Line::default()),
        Some(program) => {
            let mut own = lang.keys_of_program().to_vec();
            conditions = lang.keys_conditions_of_program();
            entries.retain(|(keys, _)| !keys.starts_with(OF_MOVES));
            if program.has_board {
                own.push(("t p b c", lang.keys_of_moves()));
                conditions = format!(
                    "{conditions} g=43 cell=33 value=5 try place backtrack solved duplicate"
                );
            } else {
                entries.retain(|(keys, _)| !keys.starts_with(OF_A_BOARD));
                entries.insert(entries.len() - 2, ("l", lang.key_of_language()));
                for entry in entries.iter_mut().filter(|(keys, _)| keys.starts_with('g')) {
                    *entry = ("g", lang.key_of_going());
                }
            }
            entries.splice(1..1, own);
        }
    }
    for (keys, action) in entries {
        let keys = Line::plain(format!("  {keys}")).padded(12).strong();
        lines.extend(hang(keys, &Line::plain(action), width));
    }
    if view.program().is_none() {
        lines.push(Line::default());
    }
    lines.extend(wrap(&Line::plain(conditions), width));
    lines
}
