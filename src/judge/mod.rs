//! Judging a learner's block check by what it does, not by how it looks.

mod diagnosis;

use std::sync::Arc;

pub(crate) use diagnosis::{Counterexample, Flaw};

use crate::c::{Machine, Observer, Program};
use crate::solver::{OneCell, Probe, Rules, Verdict};
use crate::sudoku::{Board, Size, Unit};
use crate::trace::{Event, FaultKind, Origin};

/// A second or two of running; a check that scans the whole 16×16 board stays well inside it.
const MOST_OPERATIONS: u64 = 200_000_000;

pub(crate) enum Judgement {
    Correct(Tally),
    Wrong(Box<Counterexample>),
}

pub(crate) enum Undecided {
    TooSlow,
    /// The check reads a variable that gets its value in code that was not run.
    SetOutside {
        name: String,
        line: usize,
    },
}

/// What a correct check went through.
#[derive(Default)]
pub(crate) struct Tally {
    pub cases: u64,
    /// Over all cells, each checked once with no duplicate.
    pub comparisons: u64,
    pub lecture_comparisons: u64,
}

pub(crate) fn judge(program: &Arc<Program>, size: Size) -> Result<Judgement, Undecided> {
    let probe = match Trial::new(program).first_failure(size) {
        Ok(mut tally) => {
            let compared = |g| Probe::new(size, g, None).check_as_lecture().compared().len() as u64;
            tally.lecture_comparisons = (0..size.cells()).map(compared).sum();
            return Ok(Judgement::Correct(tally));
        }
        Err(None) => return Err(Undecided::TooSlow),
        Err(Some(probe)) => probe,
    };
    let check = probe.check(&Rules::Code(program.clone()));
    if let Verdict::Fault(fault) = &check.verdict
        && let FaultKind::Unset { name } = &fault.kind
        && program.is_set_outside(name)
    {
        return Err(Undecided::SetOutside { name: name.clone(), line: fault.line });
    }
    let fits = |probe: Probe| Trial::new(program).run(&probe.board(), probe.g).0 == Some(true);
    let depends_on_value = with_each_value(Probe::new(size, probe.g, None)).any(fits);
    let is_right_for = |other: &Size| *other != size && Trial::new(program).first_failure(*other).is_ok();
    // A learner's check is most often still the 9×9 one.
    let right_for =
        [Size::NINE].into_iter().chain(Size::ALL.into_iter().filter(|&other| other != Size::NINE)).find(is_right_for);
    Ok(Judgement::Wrong(Box::new(Counterexample::new(
        check,
        depends_on_value,
        right_for,
        Trial::new(program).first_stray(size),
    ))))
}

/// The probe of this cell that shows most: the first on which the code goes wrong, if there is one.
pub(crate) fn telling_check(rules: &Rules, probe: Probe) -> OneCell {
    let goes_wrong = |check: &OneCell| check.verdict != check.probe.check_as_lecture().verdict;
    with_each_value(probe).map(|probe| probe.check(rules)).find(goes_wrong).unwrap_or_else(|| probe.check(rules))
}

/// The other cells are mixed, then all smaller than the value, then all larger.
fn with_each_value(probe: Probe) -> impl Iterator<Item = Probe> {
    [probe.value, probe.size.n() as u8, 1].into_iter().map(move |value| Probe { value, ..probe })
}

#[derive(Default)]
struct Reads {
    cells: Vec<bool>,
    compared: Vec<usize>,
}

impl Observer for Reads {
    const IS_TRACING: bool = false;

    fn event(&mut self, event: Event, _: Option<Origin>) {
        self.compared.extend(event.cell());
    }

    fn read(&mut self, cell: usize) {
        self.cells[cell] = true;
    }
}

struct Trial<'a> {
    program: &'a Program,
    operations: u64,
}

impl<'a> Trial<'a> {
    fn new(program: &'a Program) -> Self {
        Self { program, operations: 0 }
    }

    /// Whether the value fits, or `None` for a fault; and what the check looked at.
    fn run(&mut self, board: &Board, g: usize) -> (Option<bool>, Reads) {
        let mut reads = Reads { cells: vec![false; board.size().cells()], compared: Vec::new() };
        let mut machine = Machine::new(self.program, board, g, &mut reads);
        let fits = machine.run().ok();
        self.operations += machine.operations;
        (fits, reads)
    }

    /// The failing probe at the lowest cell; `Err(None)` if finding out takes too long.
    fn first_failure(&mut self, size: Size) -> Result<Tally, Option<Probe>> {
        let mut tally = Tally::default();
        for g in 0..size.cells() {
            // Cells in the same row or column belong to the other checks.
            let others = (0..g - size.x(g)).filter(|&cell| !size.share(Unit::Column, cell, g));
            let others: Vec<(usize, bool)> = others.map(|cell| (cell, size.share(Unit::Block, cell, g))).collect();
            for (index, probe) in with_each_value(Probe::new(size, g, None)).enumerate() {
                let mut board = probe.board();
                let (fits, reads) = self.run(&board, g);
                if fits != Some(true) {
                    return Err(Some(probe));
                }
                tally.comparisons += if index == 0 { reads.compared.len() as u64 } else { 0 };
                tally.cases += 1 + others.len() as u64;
                for &(cell, in_block) in &others {
                    let usual = std::mem::replace(&mut board[cell], probe.value);
                    // A run that never read the cell would do the same again, so it is not repeated.
                    let fits = if reads.cells[cell] { self.run(&board, g).0 } else { fits };
                    board[cell] = usual;
                    if fits != Some(!in_block) {
                        return Err(Some(Probe { duplicate: Some(cell), ..probe }));
                    } else if self.operations > MOST_OPERATIONS {
                        return Err(None);
                    }
                }
                if self.operations > MOST_OPERATIONS {
                    return Err(None);
                }
            }
        }
        Ok(tally)
    }

    /// The first cell whose check compares with a cell of another block, row and column, and that cell.
    fn first_stray(&mut self, size: Size) -> Option<(usize, usize)> {
        for g in 0..size.cells() {
            let is_stray = |&cell: &usize| !Unit::ALL.into_iter().any(|unit| size.share(unit, cell, g));
            if let Some(cell) = self.run(&Probe::new(size, g, None).board(), g).1.compared.into_iter().find(is_stray) {
                return Some((g, cell));
            } else if self.operations > MOST_OPERATIONS / 10 {
                break;
            }
        }
        None
    }
}
