//! Running a block check for one cell of a board.

use std::fmt;

use super::harness::{ABNORMAL, FUNCTION, Harness};
use super::tracer::{Listener, Places, Rounds, Tracer};
use crate::c::vm::{self, Element, Machine, ObjectId, Setting, Stop};
use crate::search::solver::{OwnCheck, Verdict};
use crate::search::sudoku::{Board, Size};
use crate::search::trace::{Event, Fault, FaultKind, Origin};

/// For a check that is endless in some way that counts no rounds, such as by `goto`.
const MOST_STEPS: u64 = 5_000_000;

pub(crate) struct BlockCheck {
    has_rest: bool,
    harness: Harness,
    places: Places,
    /// With `x`, `y` and `n` set, and an empty board.
    ready: Machine,
    objects: Option<[ObjectId; 2]>,
}

impl fmt::Debug for BlockCheck {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.harness.program.source)
    }
}

impl OwnCheck for BlockCheck {
    fn check(
        &self,
        board: &Board,
        g: usize,
        mut out: &mut dyn FnMut(Event, Option<Origin>),
    ) -> Verdict {
        match self.run(board, g, &mut out).0 {
            Ok(true) => Verdict::Fits,
            Ok(false) => Verdict::Rejected,
            Err(fault) => Verdict::Fault(fault),
        }
    }

    fn has_rest(&self) -> bool {
        self.has_rest
    }
}

impl BlockCheck {
    pub(super) fn new(harness: Harness, size: Size, has_rest: bool) -> Self {
        let mut ready = Machine::new(harness.program.clone(), &Setting::default());
        ready.run(MOST_STEPS, &mut ());
        let object = |name: &str| {
            let variable = harness
                .program
                .variables
                .iter()
                .position(|variable| *variable.name == *name)?;
            ready.view().object_of(variable)
        };
        let [a, x, y, g, n] = ["a", "x", "y", "g", "n"].map(object);
        let positions =
            (0..size.cells()).flat_map(|cell| [(x, cell, size.x(cell)), (y, cell, size.y(cell))]);
        for (object, index, value) in positions.chain([(n, 0, size.n())]) {
            if let Some(object) = object {
                ready.poke(Element { object, index }, Some(value as i64));
            }
        }
        Self {
            has_rest,
            places: Places::new(&harness),
            harness,
            ready,
            objects: a.zip(g).map(|(a, g)| [a, g]),
        }
    }

    /// Whether code that is not run gives this variable a value.
    pub fn is_set_outside(&self, name: &str) -> bool {
        self.harness.set_outside.iter().any(|outer| outer == name)
    }

    /// Whether the value in cell `g` fits, and the steps that it took to say.
    pub fn run<L: Listener>(
        &self,
        board: &Board,
        g: usize,
        listener: &mut L,
    ) -> (Result<bool, Box<Fault>>, u64) {
        let harness = &self.harness;
        let fault = |line, kind| Err(Box::new(Fault { line, kind }));
        let (Some([board_object, cell_object]), Some(function)) =
            (self.objects, harness.program.function_named(FUNCTION))
        else {
            return (fault(harness.first_line, FaultKind::NoReturn), 0);
        };
        let mut machine = self.ready.clone();
        for (index, &value) in board
            .values()
            .iter()
            .enumerate()
            .filter(|&(_, &value)| value != 0)
        {
            machine.poke(
                Element {
                    object: board_object,
                    index,
                },
                Some(value.into()),
            );
        }
        machine.poke(
            Element {
                object: cell_object,
                index: 0,
            },
            Some(g as i64),
        );
        let origin = L::ORIGINS.then(|| Origin {
            line: harness.first_line,
            vars: vec![("h".into(), 1)],
        });
        listener.event(
            Event::Block {
                g,
                xs: None,
                ys: None,
            },
            origin,
        );

        let (places, rounds) = (&self.places, Rounds::default());
        let mut tracer = Tracer {
            harness,
            places,
            board,
            board_object,
            g,
            listener,
            fault: None,
            rounds,
        };
        machine.call(function, &[]);
        let stop = machine.run(MOST_STEPS, &mut tracer);
        let result = match (tracer.fault, stop) {
            (Some(found), _) => Err(Box::new(found)),
            (_, Stop::Returned(Some(ABNORMAL))) => fault(harness.last_line, FaultKind::NoReturn),
            (_, Stop::Returned(Some(code @ ABNORMAL..))) => {
                fault((code - ABNORMAL) as usize, FaultKind::LeavesSearch)
            }
            (_, Stop::Returned(answer)) => Ok(answer == Some(1)),
            (_, Stop::Fault(found)) => {
                fault(places.line(found.span, harness), in_a_trace(found.kind))
            }
            (_, Stop::Exited(_)) => fault(
                harness.line(machine.view().span().start),
                FaultKind::LeavesSearch,
            ),
            _ => fault(
                tracer
                    .rounds
                    .busiest()
                    .unwrap_or(harness.line(machine.view().span().start)),
                FaultKind::Endless,
            ),
        };
        (result, machine.effort() - self.ready.effort())
    }
}

/// The nearest of the faults that a trace can name.
pub(crate) fn in_a_trace(kind: vm::FaultKind) -> FaultKind {
    match kind {
        vm::FaultKind::Index {
            name,
            index,
            length,
            ..
        }
        | vm::FaultKind::Item {
            name,
            index,
            length,
            ..
        } => FaultKind::OutOfBounds {
            name,
            index,
            length,
        },
        vm::FaultKind::Unset { name } => FaultKind::Unset { name },
        vm::FaultKind::DivideByZero => FaultKind::DivideByZero,
        vm::FaultKind::Overflow => FaultKind::Overflow,
        vm::FaultKind::NoReturn { .. } => FaultKind::NoReturn,
        _ => FaultKind::Other,
    }
}
