//! What kind of mistake a failing probe shows, and on which line.

use crate::search::solver::{OneCell, Probe, Verdict};
use crate::search::sudoku::{Size, Unit};
use crate::search::trace::{Event, Fault, Step};

pub(crate) struct Counterexample {
    pub check: OneCell,
    pub flaw: Flaw,
    pub line: usize,
    /// Another size for which the code is correct.
    pub right_for: Option<Size>,
    /// Some cell whose check leaves its block, and where it goes.
    pub stray: Option<(usize, usize)>,
}

pub(crate) enum Flaw {
    Fault(Fault),
    /// The duplicate's cell is never compared.
    Missed {
        cell: usize,
    },
    /// It is compared, and the value is kept all the same.
    Ignored {
        cell: usize,
    },
    /// An equal value in another block is taken for a duplicate.
    OutsideBlock {
        cell: usize,
    },
    ComparesItself,
    /// A new value is refused after a comparison with a different one.
    RefusesUnequal {
        cell: usize,
        is_smaller: bool,
    },
    RefusesNew,
}

impl Flaw {
    /// The `problem` field of `check --json`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Fault(_) => "fault",
            Self::Missed { .. } | Self::Ignored { .. } => "missed_duplicate",
            Self::OutsideBlock { .. } => "outside_block",
            Self::ComparesItself | Self::RefusesUnequal { .. } | Self::RefusesNew => {
                "refuses_new_value"
            }
        }
    }
}

impl Counterexample {
    /// `depends_on_value`: with smaller or larger neighbours, the same cell passes.
    pub(super) fn new(
        check: OneCell,
        depends_on_value: bool,
        right_for: Option<Size>,
        stray: Option<(usize, usize)>,
    ) -> Self {
        let Probe {
            size,
            g,
            value,
            duplicate,
        } = check.probe;
        let steps: Vec<&Step> = check.block_steps().collect();
        let comparison = |wanted: usize| {
            steps
                .iter()
                .rposition(|step| step.event.cell() == Some(wanted))
        };
        let ends_loop = |step: &&Step| {
            matches!(
                step.event,
                Event::Loop { holds: false, .. } | Event::Break { .. }
            )
        };
        let (flaw, step) = match (&check.verdict, duplicate) {
            (Verdict::Fault(fault), _) => (Flaw::Fault((**fault).clone()), None),
            (Verdict::Fits, Some(cell)) if comparison(cell).is_some() => {
                (Flaw::Ignored { cell }, comparison(cell))
            }
            (Verdict::Fits, Some(cell)) => {
                // The loop that ended too soon: the one that ran along the cell's row, or else the last.
                let along_row = steps.iter().rposition(|step| {
                    step.event
                        .cell()
                        .is_some_and(|seen| size.share(Unit::Row, seen, cell))
                });
                let after = along_row
                    .and_then(|from| Some(from + steps[from..].iter().position(ends_loop)?));
                (
                    Flaw::Missed { cell },
                    after.or(steps.iter().rposition(ends_loop)),
                )
            }
            (_, Some(cell)) => (Flaw::OutsideBlock { cell }, comparison(cell)),
            (_, None) if comparison(g).is_some() => (Flaw::ComparesItself, comparison(g)),
            (_, None) => match check.compared().last() {
                Some(&cell) if !depends_on_value => (Flaw::RefusesNew, comparison(cell)),
                Some(&cell) => (
                    Flaw::RefusesUnequal {
                        cell,
                        is_smaller: value < check.start.board[cell],
                    },
                    comparison(cell),
                ),
                None => (Flaw::RefusesNew, None),
            },
        };
        let line = match &flaw {
            Flaw::Fault(fault) => fault.line,
            _ => step
                .map(|at| steps[at])
                .or(steps.last().copied())
                .and_then(|step| step.origin.as_ref())
                .map_or(1, |origin| origin.line),
        };
        Self {
            check,
            flaw,
            line,
            right_for,
            stray,
        }
    }
}
