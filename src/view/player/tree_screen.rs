//! The tree of calls on a screen of text: an outline with one row chosen.

use std::ops::RangeInclusive;

use super::action::{Key, Screenful};
use super::commands::{Command, Player};
use super::zoom::Zoom;
use crate::search::timeline::{Rewind, Target};
use crate::view::render::layout::wrap;
use crate::view::render::tree::{Outline, Tree};
use crate::view::render::{Line, Window};

/// The names of the columns, and the keys.
const OTHER_LINES: usize = 2;

#[derive(Default)]
pub(super) struct TreeScreen {
    /// `None` until the user chooses: the call that the sentence is about.
    chosen: Option<usize>,
    /// The views that were zoomed in from, each with its chosen row.
    way_back: Vec<(Zoom, usize)>,
}

impl TreeScreen {
    /// What the player is to do. The tree is still on show unless that closes it.
    pub fn press<S: Rewind>(
        &mut self,
        key: Key,
        player: &Player<S>,
        window: Window,
    ) -> Vec<Command> {
        let outline = match player.tree() {
            Some(tree) => outline(&tree, window),
            None => Outline { rows: Vec::new() },
        };
        let (row, last) = (self.row(&outline), outline.rows.len().saturating_sub(1));
        let named = outline.rows.get(row).and_then(|row| row.named.as_ref());
        let steps = named.map(|named| named.steps.clone());
        let zoom = match key {
            Key::Up => return self.choose(row.saturating_sub(1)),
            Key::Down => return self.choose(last.min(row + 1)),
            Key::PageUp => return self.choose(0),
            Key::PageDown | Key::End => return self.choose(last),
            Key::Right => return self.zoom_to(steps, row, player),
            Key::Left | Key::Backspace => return self.go_back(),
            Key::Enter => {
                let Some(steps) = steps else {
                    return Vec::new();
                };
                return vec![
                    Command::Tree(None),
                    Command::GoTo(Target::Step(*steps.start())),
                ];
            }
            Key::Esc | Key::Char('z' | 'Z') => return vec![Command::Tree(None)],
            Key::Char('l' | 'L') => return vec![Command::Language(player.view.lang.other())],
            Key::Home => Zoom::All,
            Key::Char('+' | '=') => Zoom::In(None),
            Key::Char('-') => Zoom::Out(None),
            Key::Char('a') => Zoom::Earlier,
            Key::Char('d') => Zoom::Later,
            Key::Char(_) => return Vec::new(),
        };
        *self = Self::default();
        vec![Command::Tree(Some(zoom))]
    }

    fn row(&self, outline: &Outline) -> usize {
        let row = self.chosen.or(outline.marked()).unwrap_or(0);
        row.min(outline.rows.len().saturating_sub(1))
    }

    fn choose(&mut self, row: usize) -> Vec<Command> {
        self.chosen = Some(row);
        Vec::new()
    }

    fn zoom_to<S: Rewind>(
        &mut self,
        steps: Option<RangeInclusive<u64>>,
        row: usize,
        player: &Player<S>,
    ) -> Vec<Command> {
        let window = player
            .zoomed
            .as_ref()
            .and_then(|zoomed| zoomed.window.clone());
        let in_view = window.clone().unwrap_or(player.timeline.extent().steps);
        let Some(steps) = steps.filter(|steps| *steps != in_view) else {
            return Vec::new();
        };
        self.way_back
            .push((window.map_or(Zoom::All, Zoom::To), row));
        self.chosen = None;
        vec![Command::Tree(Some(Zoom::To(steps)))]
    }

    fn go_back(&mut self) -> Vec<Command> {
        let earlier = self.way_back.pop();
        self.chosen = earlier.as_ref().map(|&(_, row)| row);
        let zoom = earlier.map_or(Zoom::Out(None), |(zoom, _)| zoom);
        vec![Command::Tree(Some(zoom))]
    }

    pub fn view<S: Rewind>(&self, player: &Player<S>, window: Window) -> Screenful {
        let lang = player.view.lang;
        let mut keys = Line::faint(lang.tree_keys());
        if keys.width() > window.width {
            keys = Line::faint(lang.tree_keys_short());
        }
        let mut body = match player.tree() {
            Some(tree) => {
                let outline = outline(&tree, window);
                let table = tree.table(&outline, Some(self.row(&outline)), window.width);
                [tree.heading(window.width), table].concat()
            }
            None => wrap(&Line::plain(lang.tree_waits()), window.width),
        };
        let footer = wrap(&keys, window.width);
        body.truncate(window.height.saturating_sub(footer.len()));
        Screenful { body, footer }
    }
}

fn outline(tree: &Tree, window: Window) -> Outline {
    let taken = tree.heading(window.width).len() + OTHER_LINES;
    tree.outline(window.height.saturating_sub(taken))
}
