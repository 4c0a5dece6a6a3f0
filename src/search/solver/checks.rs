//! The row, column and block checks: plain loops that read like lessons/listing.c.

use std::fmt::Debug;
use std::sync::Arc;

use crate::search::sudoku::{Board, Unit};
use crate::search::trace::{BreakTest, Event, Fault, LoopVar, Origin, Scope, SkipReason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Fits,
    Rejected,
    Fault(Box<Fault>),
}

/// A block check that takes the place of the lecture's.
pub(crate) trait OwnCheck: Debug + Send + Sync {
    /// Judges the value in cell `g`, and gives its events to `out`.
    fn check(&self, board: &Board, g: usize, out: &mut dyn FnMut(Event, Option<Origin>))
    -> Verdict;

    /// Whether its file holds other code too, which is not run.
    fn has_rest(&self) -> bool;
}

/// Which checks a value must pass.
#[derive(Clone, Debug)]
pub(crate) enum Rules {
    Lecture(Scope),
    /// The lecture's row and column checks, and a learner's block check.
    Code(Arc<dyn OwnCheck>),
}

impl Rules {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Lecture(scope) => *scope,
            Self::Code(_) => Scope::Earlier,
        }
    }

    /// Runs the three checks on the value in cell `g`.
    #[inline]
    pub fn check(
        &self,
        board: &Board,
        g: usize,
        out: &mut impl FnMut(Event, Option<Origin>),
    ) -> Verdict {
        let scope = self.scope();
        let emit = &mut |event| out(event, None);
        if !line_fits(Unit::Row, scope, board, g, emit)
            || !line_fits(Unit::Column, scope, board, g, emit)
        {
            return Verdict::Rejected;
        }
        match self {
            Self::Lecture(_) if block_fits(scope, board, g, emit) => Verdict::Fits,
            Self::Lecture(_) => Verdict::Rejected,
            Self::Code(check) => check.check(board, g, out),
        }
    }
}

#[inline]
fn line_fits(
    check: Unit,
    scope: Scope,
    board: &Board,
    g: usize,
    emit: &mut impl FnMut(Event),
) -> bool {
    let size = board.size();
    let (own, stride) = if check == Unit::Row {
        (size.x(g), 1)
    } else {
        (size.y(g), size.n())
    };
    let end = if scope == Scope::Earlier {
        own
    } else {
        size.n()
    };
    for position in 0..end {
        let cell = g - own * stride + position * stride;
        let (j, k) = (Some(position as i32), None);
        if position == own {
            emit(Event::Skip {
                check,
                g,
                j,
                k,
                cell,
                why: SkipReason::OwnCell,
            });
            continue;
        }
        let equal = board[g] == board[cell];
        emit(Event::Compare {
            check,
            g,
            j,
            k,
            cell,
            equal,
        });
        if equal {
            emit(Event::Break {
                check,
                g,
                j,
                k,
                test: Some(BreakTest::Duplicate),
                taken: true,
            });
            return false;
        }
    }
    true
}

#[inline]
fn block_fits(scope: Scope, board: &Board, g: usize, emit: &mut impl FnMut(Event)) -> bool {
    let size = board.size();
    let (b, x, y, xs, ys) = (size.b(), size.x(g), size.y(g), size.xs(g), size.ys(g));
    let check = Unit::Block;
    let last_j = if scope == Scope::Earlier {
        y - b * ys
    } else {
        b - 1
    };
    let mut h = true;
    emit(Event::Block {
        g,
        xs: Some(xs),
        ys: Some(ys),
    });
    for j in 0.. {
        let at_j = Some(j as i32);
        let holds = j <= last_j;
        emit(Event::Loop {
            g,
            var: Some(LoopVar::J),
            j: at_j,
            k: None,
            holds,
        });
        if !holds {
            break;
        }
        for k in 0.. {
            let at_k = Some(k as i32);
            let holds = k < b;
            emit(Event::Loop {
                g,
                var: Some(LoopVar::K),
                j: at_j,
                k: at_k,
                holds,
            });
            if !holds {
                break;
            }
            if scope == Scope::Earlier {
                // The lecture's quirk: places in the block against places on the board.
                let taken = j == y && k == x;
                emit(Event::Break {
                    check,
                    g,
                    j: at_j,
                    k: at_k,
                    test: Some(BreakTest::OwnCell),
                    taken,
                });
                if taken {
                    break;
                }
            }
            let (row, column) = (b * ys + j, b * xs + k);
            let cell = size.cell(row, column);
            if y != row && x != column {
                let equal = board[g] == board[cell];
                emit(Event::Compare {
                    check,
                    g,
                    j: at_j,
                    k: at_k,
                    cell,
                    equal,
                });
                if equal {
                    h = false;
                    emit(Event::Break {
                        check,
                        g,
                        j: at_j,
                        k: at_k,
                        test: Some(BreakTest::Duplicate),
                        taken: true,
                    });
                    break;
                }
            } else {
                let why = match (y == row, x == column) {
                    (true, true) => SkipReason::OwnCell,
                    (true, false) => SkipReason::SameRow,
                    (false, _) => SkipReason::SameColumn,
                };
                emit(Event::Skip {
                    check,
                    g,
                    j: at_j,
                    k: at_k,
                    cell,
                    why,
                });
            }
        }
        emit(Event::Break {
            check,
            g,
            j: at_j,
            k: None,
            test: Some(BreakTest::Rejected),
            taken: !h,
        });
        if !h {
            break;
        }
    }
    h
}
