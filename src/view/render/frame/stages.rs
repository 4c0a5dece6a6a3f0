//! Where a try has got to: try › row › column › block › next cell.

use crate::search::sudoku::Unit;
use crate::search::trace::{BreakTest, Event};
use crate::view::render::{Line, Role, Span};
use crate::view::text::{Lang, Say};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Stage {
    pub name: String,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Progress {
    Passed,
    Running,
    /// A check that has found a duplicate, or the try when no value is left.
    Failed,
    Ahead,
}

/// The places of the stages that are not checks.
const FIRST: usize = 0;
const LAST: usize = 4;

pub(super) fn of(event: &Event, lang: Lang) -> Vec<Stage> {
    let has_failed = matches!(
        event,
        Event::Break {
            test: Some(BreakTest::Duplicate | BreakTest::Rejected),
            taken: true,
            ..
        }
    );
    let is_dead_end = event.is_dead_end();
    let first = match event {
        Event::Choose { .. } if !is_dead_end => lang.stage_choose(),
        _ => lang.stage_try(),
    };
    let last = match event {
        Event::Backtrack { .. } => lang.stage_go_back(),
        Event::Solved => lang.stage_solved(),
        _ if is_dead_end => lang.stage_dead_end(),
        _ if has_failed => lang.stage_next_value(),
        _ => lang.stage_next_cell(),
    };
    let reached = match event.check() {
        Some(Unit::Row) => 1,
        Some(Unit::Column) => 2,
        Some(Unit::Block) => 3,
        None if is_dead_end || matches!(event, Event::Place { .. } | Event::Solved) => LAST,
        None => FIRST,
    };
    let progress = |place: usize| match event {
        Event::Backtrack { .. } if place == FIRST => Progress::Failed,
        Event::Backtrack { .. } if place == LAST => Progress::Running,
        _ if place < reached => Progress::Passed,
        _ if place > reached => Progress::Ahead,
        _ if has_failed => Progress::Failed,
        _ => Progress::Running,
    };
    let names = [
        first,
        Unit::Row.say(lang),
        Unit::Column.say(lang),
        Unit::Block.say(lang),
        last,
    ];
    names
        .into_iter()
        .enumerate()
        .map(|(place, name)| Stage {
            name,
            progress: progress(place),
        })
        .collect()
}

impl Stage {
    /// As wide whatever its progress, so that the names stand still.
    pub fn span(&self) -> Span {
        let name = &self.name;
        match self.progress {
            Progress::Passed => Span::plain(format!("✓{name} ")),
            Progress::Running => Span::new(format!(" {name} "), Role::Focus).marked('[', ']'),
            Progress::Failed => Span::new(format!("×{name} "), Role::Bad).strong(true),
            Progress::Ahead => Span::new(format!(" {name} "), Role::Faint),
        }
    }
}

pub(super) fn line(stages: &[Stage]) -> Line {
    let mut line = Line::default();
    for (place, stage) in stages.iter().enumerate() {
        if place > FIRST {
            line.push(Span::new("› ", Role::Faint));
        }
        line.push(stage.span());
    }
    line
}
