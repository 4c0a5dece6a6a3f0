//! What can be asked only of a whole program: a debugger's moves, what is in view, and who wrote a value.

use crate::input::half_width;
use crate::search::timeline::program_terms::spot_named;
use crate::search::timeline::{BadCondition, Condition, Target, known_place};
use crate::search::trace::State;
use crate::search::trace::program::ProgramText;
use crate::search::trace::program::data::{Names, Spot, Value};
use crate::view::render::View;
use crate::view::text::{self, Lang, Say, grouped};

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "web"), allow(dead_code))]
pub(crate) enum Inspection {
    /// To the next step of the call on show, or of one further out.
    Over {
        forwards: bool,
    },
    Out {
        forwards: bool,
    },
    WhoWrote(Spot),
    /// The same, by its name.
    WhoWroteTyped(String),
    /// To the step from which that was asked.
    Return,
    /// Shows the variables of the call at this depth.
    Call(usize),
    /// Sets or clears one, at a typed line or else at the one on show.
    Breakpoint(String),
    /// Pins it, or leaves a pinned one to the usual rule.
    Pin(String),
    Hide(String),
    /// `a` pins, and `-a` hides. With no name, all is left to the usual rule again.
    ShowOrHide(String),
}

/// What is left for the player to do.
pub(super) enum Next {
    Stay,
    Say(String),
    RunTo { wanted: Condition, forwards: bool },
    Ask(Question),
    Return,
}

/// "Who wrote this?"
pub(super) struct Question {
    pub spot: Spot,
    /// At which it was asked.
    pub step: u64,
    name: String,
    /// That step itself wrote it, so the write before is wanted.
    is_written_there: bool,
    is_parameter: bool,
}

impl Inspection {
    /// The error is what to say.
    pub(super) fn carry_out(self, view: &mut View, state: &State) -> Result<Next, String> {
        let lang = view.lang;
        let said = |error: BadCondition| error.say(lang);
        let (Some(program), Some(statement)) = (view.program(), state.statement()) else {
            return Err(said(BadCondition::OnlyForPrograms));
        };
        let depth = view.lens.call.unwrap_or(statement.depth);
        let data = state.data().ok_or_else(|| said(BadCondition::NoData));
        let run_to = |depth, forwards| Next::RunTo {
            wanted: Condition::no_deeper_than(depth),
            forwards,
        };
        match self {
            Self::Over { forwards } => return Ok(run_to(depth.max(1), forwards)),
            Self::Out { .. } if depth <= 1 => return Err(lang.no_call_to_leave()),
            Self::Out { forwards } => return Ok(run_to(depth - 1, forwards)),
            Self::WhoWrote(spot) => return Question::of(spot, state, lang).map(Next::Ask),
            Self::WhoWroteTyped(text) => {
                let spot = spot_named(&known_place(&text, program).map_err(said)?, data?, depth);
                let spot = spot.ok_or_else(|| lang.not_one_value(text.trim()))?;
                return Question::of(spot, state, lang).map(Next::Ask);
            }
            Self::Return => return Ok(Next::Return),
            Self::Call(depth) if depth > 0 && data?.calls.contains_key(&depth) => {
                view.lens.call = Some(depth).filter(|&depth| depth < statement.depth);
            }
            Self::Call(_) => {}
            Self::Breakpoint(typed) => {
                let waiting = state.data().and_then(|data| data.calls.get(&depth)?.line);
                let shown = waiting.unwrap_or(program.line_of(statement));
                let line = line_named(typed.trim(), shown, program)
                    .ok_or_else(|| lang.no_step_on_line(typed.trim()))?;
                let own = program.files.of(line).line;
                if view.lens.breakpoints.insert(line) {
                    return Ok(Next::Say(lang.breakpoint_set(own)));
                }
                view.lens.breakpoints.remove(&line);
                return Ok(Next::Say(lang.breakpoint_cleared(own)));
            }
            Self::Pin(name) if view.lens.is_pinned(&name) => view.lens.release(&name),
            Self::Pin(name) => view.lens.pin(&name),
            Self::Hide(name) => view.lens.hide(&name),
            Self::ShowOrHide(typed) => show_or_hide(&typed, view).map_err(said)?,
        }
        Ok(Next::Stay)
    }
}

fn show_or_hide(typed: &str, view: &mut View) -> Result<(), BadCondition> {
    let typed: String = typed.chars().map(half_width).collect();
    if typed.trim().is_empty() {
        view.lens.pinned.clear();
        view.lens.hidden.clear();
    }
    for word in typed.split_whitespace() {
        let name = word.trim_start_matches('-');
        view.show(&[name.into()])?;
        if name != word {
            view.lens.hide(name);
        }
    }
    Ok(())
}

/// A line of the file on show that has a step. It and `shown` are counted through all the files.
fn line_named(typed: &str, shown: usize, program: &ProgramText) -> Option<usize> {
    if typed.is_empty() {
        return Some(shown);
    }
    let (before, last) = program.file_around(shown);
    let line = before.checked_add(Target::number(typed)?.try_into().ok()?)?;
    (before < line && line <= last && program.has_step_on(line)).then_some(line)
}

impl Question {
    fn of(spot: Spot, state: &State, lang: Lang) -> Result<Self, String> {
        let (Some(data), Some(statement)) = (state.data(), state.statement()) else {
            return Err(BadCondition::NoData.say(lang));
        };
        let name = Names::of(data)
            .name(spot)
            .unwrap_or_else(|| lang.this_value());
        if data.at(spot) == Value::Unset {
            return Err(lang.has_no_value_yet(name));
        }
        Ok(Self {
            spot,
            step: statement.step,
            name,
            is_written_there: statement.has_stored(spot),
            is_parameter: matches!(spot, Spot::Variable { id, .. } if data.catalogue.variables[id].parameter),
        })
    }

    /// The search for a call's own variable ends where the call began, which writes only its parameters.
    pub fn is_answered_by(&self, state: &State) -> bool {
        self.is_parameter
            || state
                .statement()
                .is_some_and(|statement| statement.has_stored(self.spot))
    }

    /// `uncounted` steps come before the one that the user sees as the first.
    pub fn found(&self, uncounted: u64, lang: Lang) -> String {
        let (name, from) = (&self.name, grouped(self.step - uncounted));
        text::WrittenHere { name, from }.say(lang)
    }

    pub fn not_found(&self, first: u64, lang: Lang) -> String {
        let name = &self.name;
        match first {
            ..=1 if self.is_written_there => lang.first_written_here(name),
            ..=1 => lang.never_written(name),
            _ => lang.written_before_the_start(name),
        }
    }
}
