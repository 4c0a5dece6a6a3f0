//! Every button of the lab. The HTML names one in `data-press` or `data-go`, with its `value`.

use std::num::{ParseFloatError, ParseIntError};
use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::search::timeline::{Condition, Target};
use crate::search::trace::program::data::Spot;
use crate::view::export::html::JUMPS;
use crate::view::player::Zoom;
use crate::view::render::starter::Example;

/// One of a stepper's controls, as js/controls.js sends it.
#[derive(Deserialize)]
#[serde(tag = "go", rename_all = "kebab-case")]
pub(super) enum Go {
    First,
    Back,
    Play,
    Next,
    Last,
    Earlier {
        value: StepKind,
    },
    Later {
        value: StepKind,
    },
    Slide {
        value: Slid,
    },
    Speed {
        value: Number,
    },
    Typed {
        value: String,
    },
    Numbers,
    /// Opens or closes the tree of calls.
    Tree,
    Zoom {
        value: Zooming,
    },
    /// A bar of the tree.
    Call {
        value: Steps,
    },
    Reverse,
    Over {
        value: Way,
    },
    Out {
        value: Way,
    },
    Who {
        value: ValueAt,
    },
    Return,
    /// Of the call at this depth.
    Variables {
        value: Number,
    },
    Breakpoint {
        value: String,
    },
    Pin {
        value: String,
    },
    Hide {
        value: String,
    },
    Link,
    Stop,
}

#[derive(Deserialize)]
#[serde(tag = "button", rename_all = "kebab-case")]
pub(super) enum Press {
    Share,
    /// Gives up the open room's work.
    Stop,
    /// A cell of the board on show.
    Cell {
        value: Number,
    },
    #[serde(untagged)]
    AnyCell(CellPress),
    #[serde(untagged)]
    Search(SearchPress),
    #[serde(untagged)]
    Practice(PracticePress),
    #[serde(untagged)]
    Homework(HomeworkPress),
    #[serde(untagged)]
    Assignment(AssignmentPress),
}

/// What the next click on the board is to do.
#[derive(Deserialize)]
#[serde(tag = "button", rename_all = "kebab-case")]
pub(super) enum CellPress {
    Choose,
    Plant,
}

#[derive(Deserialize)]
#[serde(tag = "button", rename_all = "kebab-case")]
pub(super) enum SearchPress {
    /// Opens or closes the box for a puzzle.
    Paste,
    /// The text in that box.
    Puzzle {
        value: String,
    },
    SearchIt,
    EmptyBoard,
    SaveTrace,
}

#[derive(Deserialize)]
#[serde(tag = "button", rename_all = "kebab-case")]
pub(super) enum PracticePress {
    Reply { value: String },
    Answer,
    Next,
    StartAgain,
}

#[derive(Deserialize)]
#[serde(tag = "button", rename_all = "kebab-case")]
pub(super) enum HomeworkPress {
    Check,
    Run,
    Step,
    /// To the step that the verdict names.
    Watch,
    /// To the last step of the run.
    WatchEnd,
    /// Back to the code.
    Edit,
    /// A line for the program that waits for one.
    Type {
        value: String,
    },
    EndInput,
    /// The whole input of the open draft.
    Input {
        value: String,
    },
    Starter {
        value: Starter,
    },
    Example {
        value: ExampleName,
    },
    /// To the draft with this id.
    Turn {
        value: String,
    },
    Close {
        value: String,
    },
    Save,
    /// The trace of what is being stepped through.
    SaveSteps,
    /// Of the open draft's project.
    File {
        value: String,
    },
    /// A line for the editor's cursor.
    Place {
        value: String,
    },
    /// A program of the class's table.
    Pupil {
        value: Number,
    },
    /// Makes a draft of the pupil's program that is open.
    KeepPupil,
    /// With a table that was stopped.
    GoOn,
    SaveMarks,
    CloseClass,
}

#[derive(Deserialize)]
#[serde(tag = "button", rename_all = "kebab-case")]
pub(super) enum AssignmentPress {
    /// Opens the form, on a new assignment if none is open.
    Assign,
    NewAssignment,
    DeleteAssignment,
    CloseForm,
    /// From the open draft.
    TakeStarter,
    UsualStarter,
    AddCase,
    RemoveCase {
        value: Number,
    },
    ShareAssignment,
    SaveAssignment,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Starter {
    Whole,
    Block,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct ExampleName(pub Example);

impl TryFrom<String> for ExampleName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Example::named(&name).map(Self).ok_or(name)
    }
}

/// An attribute holds only text.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Number(pub usize);

impl TryFrom<String> for Number {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// The step that a slider stands on. A browser may write a large one as `1e+10`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Slid(pub u64);

impl TryFrom<String> for Slid {
    type Error = ParseFloatError;

    fn try_from(text: String) -> Result<Self, ParseFloatError> {
        let step: f64 = text.parse()?;
        Ok(Self(step as u64))
    }
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Way {
    Earlier,
    Later,
}

/// Where a program keeps a value.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct ValueAt(pub Spot);

impl TryFrom<String> for ValueAt {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map(Self).map_err(|()| text)
    }
}

/// A kind of step that has buttons.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct StepKind(pub Condition);

impl TryFrom<String> for StepKind {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match JUMPS.iter().find(|jump| jump.0 == name) {
            Some(jump) => Ok(Self(Condition::event(jump.0))),
            None => Err(name),
        }
    }
}

/// `A-B`
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Steps(pub RangeInclusive<u64>);

impl TryFrom<String> for Steps {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Target::steps(&text).map(Self).ok_or(text)
    }
}

/// A word, or steps. After `in` and `out`, `@250` is a place in the view, in thousandths.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Zooming(pub Zoom);

impl TryFrom<String> for Zooming {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (word, place) = text.split_once('@').unwrap_or((&text, ""));
        Ok(Self(match word {
            "all" => Zoom::All,
            "in" => Zoom::In(place.parse().ok()),
            "out" => Zoom::Out(place.parse().ok()),
            "earlier" => Zoom::Earlier,
            "later" => Zoom::Later,
            _ => Zoom::To(Steps::try_from(text)?.0),
        }))
    }
}
