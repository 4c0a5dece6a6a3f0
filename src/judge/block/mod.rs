//! Proving a block check right or wrong, by running it on every cell with and without duplicates.

mod diagnosis;

use std::sync::Arc;

pub(crate) use diagnosis::{Counterexample, Flaw};

use super::pace::Pace;
use crate::program::block_check::{self, BlockCheck, Listener, Reason};
use crate::search::solver::{OneCell, Probe, Rules, Verdict};
use crate::search::sudoku::{Board, Size, Unit};
use crate::search::trace::{Event, FaultKind, Origin};

/// A few seconds. A check that scans the whole 16×16 board takes a sixth of it.
const MOST_STEPS: u64 = 400_000_000;
/// For what only adds a remark to a verdict.
const MOST_STEPS_FOR_A_REMARK: u64 = 100_000_000;

pub(crate) enum Proof {
    Correct(Tally),
    Wrong(Box<Counterexample>),
}

/// What a correct check went through.
#[derive(Default)]
pub(crate) struct Tally {
    pub cases: u64,
    /// Over all cells, each checked once with no duplicate.
    pub comparisons: u64,
    pub lecture_comparisons: u64,
}

enum Outcome {
    Passed(Tally),
    Failed(Probe),
    TooSlow,
}

/// `compile` gives the same check for a board of another size.
pub(super) async fn prove(
    check: &Arc<BlockCheck>,
    size: Size,
    compile: impl Fn(Size) -> Option<block_check::Fragment>,
    pace: &Pace,
) -> Result<Proof, Reason> {
    let probe = match try_every_case(check, size, MOST_STEPS, pace).await {
        Outcome::Passed(mut tally) => {
            let compared = |g| {
                Probe::new(size, g, None)
                    .check_as_lecture()
                    .compared()
                    .len() as u64
            };
            tally.lecture_comparisons = (0..size.cells()).map(compared).sum();
            return Ok(Proof::Correct(tally));
        }
        Outcome::TooSlow => return Err(Reason::TooSlow),
        Outcome::Failed(probe) => probe,
    };
    let failure = probe.check(&Rules::Code(check.clone()));
    if let Verdict::Fault(fault) = &failure.verdict
        && let FaultKind::Unset { name } = &fault.kind
        && check.is_set_outside(name)
    {
        return Err(Reason::SetOutside {
            name: name.clone(),
            line: fault.line,
        });
    }
    let fits = |probe: Probe| check.run(&probe.board(), probe.g, &mut Deaf).0 == Ok(true);
    let depends_on_value = with_each_value(Probe::new(size, probe.g, None)).any(fits);
    let mut right_for = None;
    // A learner's check is most often still the 9×9 one.
    let others = [Size::NINE]
        .into_iter()
        .chain(Size::ALL.into_iter().filter(|&other| other != Size::NINE));
    for other in others.filter(|&other| other != size) {
        if let Some(fragment) = compile(other)
            && let Outcome::Passed(_) =
                try_every_case(&fragment.check, other, MOST_STEPS_FOR_A_REMARK, pace).await
        {
            right_for = Some(other);
            break;
        }
    }
    let stray = first_stray(check, size, pace).await;
    Ok(Proof::Wrong(Box::new(Counterexample::new(
        failure,
        depends_on_value,
        right_for,
        stray,
    ))))
}

/// The probe of this cell that shows most: the first on which the code goes wrong, if there is one.
pub(crate) fn telling_check(rules: &Rules, probe: Probe) -> OneCell {
    let goes_wrong = |check: &OneCell| check.verdict != check.probe.check_as_lecture().verdict;
    with_each_value(probe)
        .map(|probe| probe.check(rules))
        .find(goes_wrong)
        .unwrap_or_else(|| probe.check(rules))
}

/// The other cells are mixed, then all smaller than the value, then all larger.
fn with_each_value(probe: Probe) -> impl Iterator<Item = Probe> {
    [probe.value, probe.size.n() as u8, 1]
        .into_iter()
        .map(move |value| Probe { value, ..probe })
}

/// What a check looked at.
struct Reads {
    cells: Vec<bool>,
    compared: Vec<usize>,
}

impl Listener for Reads {
    const ORIGINS: bool = false;

    fn event(&mut self, event: Event, _: Option<Origin>) {
        self.compared.extend(event.cell());
    }

    fn read(&mut self, cell: usize) {
        self.cells[cell] = true;
    }
}

struct Deaf;

impl Listener for Deaf {
    const EVENTS: bool = false;
    const ORIGINS: bool = false;

    fn event(&mut self, _: Event, _: Option<Origin>) {}
}

/// Whether the value fits, or `None` for a fault.
async fn run(
    check: &BlockCheck,
    board: &Board,
    g: usize,
    listener: &mut impl Listener,
    pace: &Pace,
) -> Option<bool> {
    let (fits, steps) = check.run(board, g, listener);
    pace.spend(steps).await;
    fits.ok()
}

async fn run_and_listen(
    check: &BlockCheck,
    board: &Board,
    g: usize,
    pace: &Pace,
) -> (Option<bool>, Reads) {
    let mut reads = Reads {
        cells: vec![false; board.size().cells()],
        compared: Vec::new(),
    };
    (run(check, board, g, &mut reads, pace).await, reads)
}

/// Fails with the probe at the lowest cell.
async fn try_every_case(check: &BlockCheck, size: Size, most_steps: u64, pace: &Pace) -> Outcome {
    let (mut tally, last_step) = (Tally::default(), pace.spent() + most_steps);
    for g in 0..size.cells() {
        // Cells in the same row or column belong to the other checks.
        let others = (0..g - size.x(g)).filter(|&cell| !size.share(Unit::Column, cell, g));
        let others: Vec<(usize, bool)> = others
            .map(|cell| (cell, size.share(Unit::Block, cell, g)))
            .collect();
        for (index, probe) in with_each_value(Probe::new(size, g, None)).enumerate() {
            let mut board = probe.board();
            let (fits, reads) = run_and_listen(check, &board, g, pace).await;
            if fits != Some(true) {
                return Outcome::Failed(probe);
            }
            tally.comparisons += if index == 0 {
                reads.compared.len() as u64
            } else {
                0
            };
            tally.cases += 1 + others.len() as u64;
            for &(cell, in_block) in &others {
                if pace.spent() > last_step {
                    return Outcome::TooSlow;
                }
                let usual = std::mem::replace(&mut board[cell], probe.value);
                // A run that never read the cell would do the same again, so it is not repeated.
                let fits = if reads.cells[cell] {
                    run(check, &board, g, &mut Deaf, pace).await
                } else {
                    fits
                };
                board[cell] = usual;
                if fits != Some(!in_block) {
                    return Outcome::Failed(Probe {
                        duplicate: Some(cell),
                        ..probe
                    });
                }
            }
        }
    }
    Outcome::Passed(tally)
}

/// The first cell whose check compares with a cell of another block, row and column, and that cell.
async fn first_stray(check: &BlockCheck, size: Size, pace: &Pace) -> Option<(usize, usize)> {
    let last_step = pace.spent() + MOST_STEPS_FOR_A_REMARK / 10;
    for g in (0..size.cells()).take_while(|_| pace.spent() < last_step) {
        let is_stray = |&cell: &usize| !Unit::ALL.into_iter().any(|unit| size.share(unit, cell, g));
        let (_, reads) = run_and_listen(check, &Probe::new(size, g, None).board(), g, pace).await;
        if let Some(cell) = reads.compared.into_iter().find(is_stray) {
            return Some((g, cell));
        }
    }
    None
}
