//! Looking for the duplicates that a run happened not to meet.
//!
//! At each placement, the value is planted in one earlier cell after another, to see whether the
//! search still goes on. That only raises a suspicion: the planted board is not valid, and a search
//! that keeps tables never looks at it. A mistake needs two more things. The search must be known
//! to decide this by reading the board. And it must go on with the duplicate from a valid board.

use super::findings::{Occasion, Problem};
use super::record::{Decision, Suspicion};
use super::run::Run;
use crate::c::vm::{Element, Machine, Observer, View, Write};
use crate::judge::pace::Pace;
use crate::program::board::{Counted, Follower, Move};
use crate::search::solver::Random;
use crate::search::sudoku::{Size, Unit};

/// Every placement of the lecture's 16×16 search takes a tenth of this. A slower search is sampled.
const MOST_STEPS: u64 = 12_000_000;
/// Valid boards that are tried for one suspicion, and the changes that each may take to build.
const MOST_BOARDS: usize = 4;
const MOST_SWAPS: usize = 200;
/// Building one takes about as long as this many steps.
const STEPS_TO_ARRANGE: u64 = 5_000;

pub(super) struct Probed {
    /// How many planted duplicates it refused.
    pub refused: u64,
    /// A run that stands before the wrong decision, and the decision.
    pub mistake: Option<(Run, Suspicion)>,
}

/// Goes through the decisions of `ran` again, from its `start`. `reasons`: it may fill a cell without checking it.
pub(super) async fn probe(start: &Run, ran: &Run, reasons: bool, pace: &Pace) -> Probed {
    let may_remember = reasons || ran.may_remember();
    // A value that is planted in a copy is lost, and one that goes by rows never meets it in its own row.
    let takes_plants = ran
        .layout()
        .is_some_and(|layout| !layout.is_copied && !layout.goes_by_value);
    let mut decisions = ran.watch.record.decisions.clone();
    decisions.retain(|decision| {
        takes_plants && ran.nudges.iter().all(|nudge| nudge.cell != decision.cell)
    });
    let (mut run, mut refused, mut spent) = (start.clone(), 0, 0);
    let mut random = Random::new(1);
    for (done, decision) in decisions.iter().enumerate() {
        if spent > MOST_STEPS * (done as u64 + 1) / decisions.len() as u64
            || decision.from < run.steps()
        {
            continue;
        }
        run.leap(decision.from, ran, pace).await;
        let Some(follower) = run.follower() else {
            break;
        };
        let before = pace.spent();
        let (taken, noticed) = plant_in_each(&run.machine, follower, decision, pace).await;
        refused += noticed.len() as u64;
        let last_cell = follower.path.visits.last().map(|visit| visit.cell);
        let reads = |unit| {
            noticed
                .iter()
                .any(|&cell| Some(cell) != last_cell && shared(follower, decision, cell) == [unit])
        };
        let is_read = |&twin: &usize| {
            shared(follower, decision, twin).into_iter().all(reads) || !may_remember && refused > 0
        };
        for twin in taken.into_iter().filter(is_read).take(MOST_BOARDS) {
            if let Some(mistake) = confirm(&run, decision, twin, &mut random, pace).await {
                return Probed {
                    refused,
                    mistake: Some(mistake),
                };
            }
        }
        spent += pace.spent() - before;
    }
    Probed {
        refused,
        mistake: None,
    }
}

fn shared(follower: &Follower, decision: &Decision, cell: usize) -> Vec<Unit> {
    Unit::ALL
        .into_iter()
        .filter(|&unit| follower.layout.size.share(unit, decision.cell, cell))
        .collect()
}

/// The cells in which a planted duplicate was taken, and those in which it was noticed.
async fn plant_in_each(
    machine: &Machine,
    follower: &Follower,
    decision: &Decision,
    pace: &Pace,
) -> (Vec<usize>, Vec<usize>) {
    let live = &follower.path.live;
    let peers: Vec<usize> = live
        .peers(decision.cell)
        .map(|(_, cell)| cell)
        .filter(|&cell| live.board()[cell] != 0)
        .collect();
    let depth = follower.path.visits.len() + 1;
    let mut late = Attempt::new(machine, follower, depth);
    late.run(start_of_check(machine, follower, decision, &peers) - machine.steps());
    pace.spend(2 * (decision.written - decision.from)).await;
    let (mut taken, mut noticed) = (Vec::new(), Vec::new());
    for cell in peers {
        let is_taken = |answer| match answer {
            Some(Answer::Placed { cell, value, .. }) => {
                (cell, value) == (decision.cell, decision.value)
            }
            _ => false,
        };
        let mut answer = plant(
            &late.machine,
            &late.outcome.follower,
            (depth, cell),
            decision,
            pace,
        )
        .await;
        if is_taken(answer) && !follower.layout.writes_first {
            // The library's reads are not heard, so its check may have begun sooner.
            answer = plant(machine, follower, (depth, cell), decision, pace).await;
        }
        match answer {
            _ if is_taken(answer) => taken.push(cell),
            Some(_) => noticed.push(cell),
            None => {}
        }
    }
    (taken, noticed)
}

/// What the search makes of its value, once `cell` holds that too.
async fn plant(
    machine: &Machine,
    follower: &Follower,
    (depth, cell): (usize, usize),
    decision: &Decision,
    pace: &Pace,
) -> Option<Answer> {
    let mut attempt = Attempt::new(machine, follower, depth);
    attempt.outcome.planted = Some(decision.value);
    attempt
        .outcome
        .follower
        .plant(&mut attempt.machine, cell, decision.value);
    pace.spend(attempt.run(patience(decision))).await;
    attempt.outcome.answer
}

/// Another value takes about as long to check, and there may be many to go through.
fn patience(decision: &Decision) -> u64 {
    4 * (decision.until - decision.from) + 20_000
}

/// The last step after which the search still reads every peer that it reads for this decision.
fn start_of_check(
    machine: &Machine,
    follower: &Follower,
    decision: &Decision,
    peers: &[usize],
) -> u64 {
    struct LastReads<'a>(&'a Follower, Vec<Option<u64>>);
    impl Observer for LastReads<'_> {
        const MEMORY: bool = true;

        fn read(&mut self, view: View, element: Element, _: i64) {
            if self.0.is_in_array(element)
                && let Some(cell) = self.0.layout.cell(view, element)
            {
                self.1[cell] = Some(view.steps);
            }
        }
    }
    if follower.layout.writes_first {
        return decision.written;
    }
    let mut reads = LastReads(follower, vec![None; follower.layout.size.cells()]);
    machine
        .clone()
        .run(decision.written - decision.from, &mut reads);
    peers
        .iter()
        .filter_map(|&cell| reads.1[cell])
        .min()
        .map_or(decision.written, |step| step - 1)
}

/// Looks for a valid board, with the same cells filled, on which the search takes the value of `twin`.
async fn confirm(
    run: &Run,
    decision: &Decision,
    twin: usize,
    random: &mut Random,
    pace: &Pace,
) -> Option<(Run, Suspicion)> {
    let path = &run.follower()?.path;
    // Its checks may still be running, with its value in a variable.
    let kept = path.visits.last()?.cell;
    for _ in 0..MOST_BOARDS {
        let mut board = path.live.clone();
        let mut wanted = decision.value;
        for _ in 0..2 {
            pace.spend(STEPS_TO_ARRANGE).await;
            if !arrange(&mut board, decision.cell, (twin, wanted), kept, random) {
                break;
            }
            let mut planted = Run {
                occasion: Occasion::OtherBoard,
                meddled_at: run.meddled_at.or(Some(decision.written)),
                ..run.clone()
            };
            let follower = planted.watch.follower.as_mut()?;
            for cell in (0..path.size().cells()).filter(|&cell| board.board()[cell] != 0) {
                follower.plant(&mut planted.machine, cell, board.board()[cell]);
            }
            let mut attempt = Attempt::new(&planted.machine, follower, path.visits.len() + 1);
            pace.spend(attempt.run(patience(decision))).await;
            let Some(Answer::Placed {
                cell,
                value,
                written,
            }) = attempt.outcome.answer
            else {
                break;
            };
            if (cell, value) == (decision.cell, wanted) {
                let unit = Unit::ALL
                    .into_iter()
                    .find(|&unit| path.size().share(unit, cell, twin))?;
                let from = if follower.layout.writes_first {
                    written - 1
                } else {
                    decision.from
                };
                let problem = Problem::Duplicate {
                    cell,
                    value,
                    twin,
                    unit,
                };
                return Some((
                    planted,
                    Suspicion {
                        problem,
                        from,
                        written: Some(written),
                        until: attempt.machine.steps(),
                    },
                ));
            }
            // It met a value that does fit first. With the two values exchanged, it meets the duplicate.
            exchange_everywhere(&mut board, [wanted, value], kept);
            wanted = value;
        }
    }
    None
}

fn exchange_everywhere(board: &mut Counted, values: [u8; 2], kept: usize) {
    if !values.contains(&board.board()[kept]) {
        let cells =
            (0..board.board().size().cells()).filter(|&cell| values.contains(&board.board()[cell]));
        exchange(board, &cells.collect::<Vec<_>>(), values);
    }
}

fn exchange(board: &mut Counted, cells: &[usize], [first, second]: [u8; 2]) {
    for &cell in cells {
        board.set(cell, first + second - board.board()[cell]);
    }
}

/// Changes a valid board into another on which `twin` is the only peer of `cell` that holds `value`.
fn arrange(
    board: &mut Counted,
    cell: usize,
    (twin, value): (usize, u8),
    kept: usize,
    random: &mut Random,
) -> bool {
    let size: Size = board.board().size();
    for round in 0..MOST_SWAPS {
        let held = board.board()[twin];
        let rival = board
            .peers(cell)
            .map(|(_, peer)| peer)
            .find(|&peer| peer != twin && board.board()[peer] == value);
        let any_value = random.below(size.n()) as u8 + 1;
        let (from, other) = match rival {
            None if held == value => return true,
            // A change anywhere gets it out of a corner.
            _ if round % 3 == 2 => (random.below(size.cells()), any_value),
            _ if held != value => (twin, value),
            _ => (rival.unwrap_or(twin), any_value),
        };
        let values = [board.board()[from], other];
        if values[0] != 0 && values[0] != values[1] {
            let chain = chain(board, from, values);
            let moves_twin = held == value && chain.contains(&twin);
            if !moves_twin && (kept == twin || !chain.contains(&kept)) {
                exchange(board, &chain, values);
            }
        }
    }
    false
}

/// The cells that must all exchange these two values, if `from` does, for the board to stay valid.
fn chain(board: &Counted, from: usize, values: [u8; 2]) -> Vec<usize> {
    let size = board.board().size();
    let mut others: Vec<usize> = (0..size.cells())
        .filter(|&at| at != from && values.contains(&board.board()[at]))
        .collect();
    let (mut chain, mut done) = (vec![from], 0);
    while let Some(&cell) = chain.get(done) {
        chain.extend(others.extract_if(.., |&mut other| {
            Unit::ALL
                .into_iter()
                .any(|unit| size.share(unit, cell, other))
        }));
        done += 1;
    }
    chain
}

/// A copy of the program, run until it has decided about one cell.
struct Attempt {
    machine: Machine,
    outcome: Outcome,
}

struct Outcome {
    follower: Follower,
    /// The length of the path when it stands on that cell.
    depth: usize,
    planted: Option<u8>,
    answer: Option<Answer>,
}

#[derive(Clone, Copy)]
enum Answer {
    Placed {
        cell: usize,
        value: u8,
        written: u64,
    },
    Refused,
}

impl Attempt {
    fn new(machine: &Machine, follower: &Follower, depth: usize) -> Self {
        Self {
            machine: machine.clone(),
            outcome: Outcome {
                follower: follower.clone(),
                depth,
                planted: None,
                answer: None,
            },
        }
    }

    /// Gives the effort that it took.
    fn run(&mut self, steps: u64) -> u64 {
        let before = self.machine.effort();
        self.machine.run(steps, &mut self.outcome);
        // Copying an element takes about a hundredth of a step.
        self.machine.effort() - before + self.machine.weight() as u64 / 100
    }
}

impl Observer for Outcome {
    const MEMORY: bool = true;

    fn write(&mut self, view: View, write: Write) {
        let checks_first = !self.follower.layout.writes_first;
        self.follower.write(view, write, &mut |path, made| {
            let depth = path.visits.len();
            let answer = match made {
                Move::Place { cell, value } if depth == self.depth => Answer::Placed {
                    cell,
                    value,
                    written: path.visits[depth - 1].step,
                },
                Move::Withdraw { value, .. }
                    if depth < self.depth || Some(value) == self.planted =>
                {
                    Answer::Refused
                }
                Move::Try { value, .. }
                    if checks_first
                        && depth == self.depth
                        && self.planted.is_some_and(|planted| planted != value) =>
                {
                    Answer::Refused
                }
                Move::Backtrack { .. } => Answer::Refused,
                _ => return,
            };
            self.answer.get_or_insert(answer);
        });
    }

    fn wants_pause(&mut self) -> bool {
        self.answer.is_some()
    }
}
