//! What moves a frame: the same for a recorded reel and for the live engine. js/controls.js listens to it.

use std::ops::RangeInclusive;

use maud::{Markup as Html, html};

use super::icon::Icon;
use super::plot;
use crate::view::player::{SPEEDS, describe_speed};
use crate::view::render::Plot;
use crate::view::text::{Lang, grouped};

/// A kind of step that has buttons: its event, the player's key for it, and its name.
type JumpKind = (&'static str, char, fn(Lang) -> String);

pub(crate) const JUMPS: [JumpKind; 4] = [
    ("compare", 'c', Lang::jump_comparison),
    ("try", 't', Lang::jump_try),
    ("place", 'p', Lang::jump_placement),
    ("backtrack", 'b', Lang::jump_backtrack),
];

/// A reel has too few steps for the player's faster speeds.
const FASTEST_REEL: u64 = 1_000;

pub(crate) struct Controls<'a> {
    /// A link to this step, after `#`.
    pub address: String,
    pub steps: RangeInclusive<u64>,
    pub step: u64,
    pub plot: Option<&'a Plot>,
    /// One of the player's, by its index.
    pub speed: usize,
    pub is_running: bool,
    /// An engine is behind them, so they need not wait for a script, and a condition can be typed.
    pub is_live: bool,
    /// There is no other try, placement or backtrack to jump to.
    pub is_one_try: bool,
    /// Whether the board shows cell numbers, if that can be changed.
    pub numbers: Option<bool>,
    /// Whether the tree of calls is open, if there is one.
    pub tree: Option<bool>,
    pub program: Option<ProgramControls>,
    pub message: Option<String>,
    /// Laid over the frame's corner while a jump is under way.
    pub progress: Html,
}

/// What a whole program changes of them.
#[derive(Clone, Copy)]
pub(crate) struct ProgramControls {
    pub has_board: bool,
    /// The step from which "who wrote this?" was last asked.
    pub way_back: Option<u64>,
}

impl Controls<'_> {
    pub fn html(&self, lang: Lang) -> Html {
        let hint = match self.program {
            _ if !self.is_live => lang.step_only(),
            Some(_) => lang.step_or_program_condition(),
            None => lang.step_or_condition(),
        };
        let has_board = self.program.is_none_or(|program| program.has_board);
        html! {
            .controls.transport hidden[!self.is_live] {
                (self.buttons(lang))
                (self.track(lang))
                @if let Some(is_open) = self.tree {
                    button data-go="tree" data-key="z" aria-pressed=(is_open) title={ (lang.button_tree()) " (z)" } { (Icon::Tree) span { (lang.button_tree()) } }
                }
                select data-go="speed" aria-label=(lang.speed_label()) {
                    @for (index, &rate) in SPEEDS.iter().enumerate().filter(|speed| self.is_live || *speed.1 <= FASTEST_REEL) {
                        option value=(index) data-rate=(rate) selected[index == self.speed] { (describe_speed(index, lang)) }
                    }
                }
                (self.progress)
                p.message role="status" {
                    (self.message.as_deref().unwrap_or_default())
                    @if let Some(step) = self.program.and_then(|program| program.way_back) {
                        " " button data-go="return" data-key="Backspace" title="Backspace" { (lang.button_return(grouped(step))) }
                    }
                }
            }
            .controls.jumps hidden[!self.is_live] {
                @if let Some(program) = self.program { (program.html(lang)) }
                @for (kind, key, name) in JUMPS.into_iter().filter(|jump| has_board && (!self.is_one_try || jump.0 == "compare")) {
                    @let (name, shifted) = (name(lang), key.to_ascii_uppercase());
                    span.jump {
                        (jump("earlier", kind, shifted, lang.previous_of(&name), Icon::Back))
                        (name)
                        (jump("later", kind, key, lang.next_of(&name), Icon::Next))
                    }
                }
                form data-go="typed" {
                    input name="target" aria-label=(hint) placeholder=(hint) autocomplete="off" autocapitalize="off" required;
                    button { (lang.button_go()) }
                }
                @if let Some(numbers) = self.numbers.filter(|_| has_board) { button data-go="numbers" aria-pressed=(numbers) { (lang.button_numbers()) } }
                a.button data-go="link" href={ "#" (self.address) } { (lang.link_to_step()) }
            }
            (shared_link(lang))
        }
    }

    fn buttons(&self, lang: Lang) -> Html {
        let button = |go: &str, icon: Icon, name: String, key: &str| {
            html! { button data-go=(go) aria-label=(name) title={ (name) " (" (key) ")" } { (icon) } }
        };
        let (play, pause) = (lang.button_play(), lang.button_pause());
        html! {
            .buttons {
                (button("first", Icon::First, lang.button_first(), "Home"))
                button data-go="back" title="←" { (Icon::Back) (lang.button_back()) }
                @if self.is_live && self.program.is_some() { (jump("reverse", "", 'r', lang.button_reverse(), Icon::Reverse)) }
                button.primary data-go="play" data-play=(play) data-pause=(pause) title="Space" {
                    (Icon::Play) (Icon::Pause) span { @if self.is_running { (pause) } @else { (play) } }
                }
                button data-go="next" title="→" { (lang.button_next()) (Icon::Next) }
                (button("last", Icon::Last, lang.button_last(), "End"))
            }
        }
    }

    /// The depth plot is the slider.
    fn track(&self, lang: Lang) -> Html {
        let (first, last) = (*self.steps.start(), self.step.max(*self.steps.end()));
        let at = self.step.saturating_sub(first) as f64 / (last - first).max(1) as f64;
        html! {
            .track style=(format!("--at:{at:.4}")) {
                @if let Some(plot) = self.plot { (plot::outline(plot)) small { "↑ " (plot.depth_name) "　→ " (plot.extent) } }
                input type="range" data-go="slide" min=(first) max=(last) value=(self.step) aria-label=(lang.steps());
            }
        }
    }
}

impl ProgramControls {
    fn html(self, lang: Lang) -> Html {
        html! {
            span.jump {
                (jump("over", "earlier", 'O', lang.step_back_over(), Icon::Back))
                (lang.jump_over())
                (jump("over", "later", 'o', lang.step_over(), Icon::Next))
            }
            span.jump {
                (jump("out", "earlier", 'U', lang.step_back_out(), Icon::Back))
                (lang.jump_out())
                (jump("out", "later", 'u', lang.step_out(), Icon::Next))
            }
        }
    }
}

fn jump(go: &str, kind: &str, key: char, name: String, icon: Icon) -> Html {
    let shift = if key.is_ascii_uppercase() {
        "Shift+"
    } else {
        ""
    };
    html! {
        button data-go=(go) value=(kind) data-key=(key) aria-label=(name)
            title={ (name) " (" (shift) (key.to_ascii_lowercase()) ")" } { (icon) }
    }
}

/// Where js/dom.js shows a link that it has copied.
pub(crate) fn shared_link(lang: Lang) -> Html {
    html! {
        .shared hidden data-own data-copied=(lang.link_copied()) data-not-copied=(lang.link_not_copied()) data-is-local=(lang.link_is_local()) {
            span role="status" {}
            input readonly aria-label=(lang.link_label());
            p.caveat role="status" {}
        }
    }
}
