//! Looking for the duplicates that a run happened not to meet.
//!
//! At each placement, the value is planted in one earlier cell after another, to see whether the
//! search still goes on. That only raises a suspicion: the planted board is not valid, and a search
//! that keeps tables never looks at it. A mistake needs two more things. The search must be known
//! to decide this by reading the board. And it must go on with the duplicate from a valid board.

use super::arranging::{arrange, exchange_everywhere};
use super::coverage::Coverage;
use super::record::Decision;
use super::run::Run;
use crate::c::compiler::syntax::{Binary, Expression, ExpressionKind};
use crate::c::vm::{Element, Machine, Observer, View, Write};
use crate::judge::pace::Pace;
use crate::judge::program::findings::{Lapse, Problem};
use crate::program::board::{Follower, Move};
use crate::program::outline::Outline;
use crate::search::solver::Random;
use crate::search::sudoku::Unit;

/// Every placement of the lecture's 16×16 search takes a tenth of this. A slower search is sampled.
const MOST_STEPS: u64 = 12_000_000;
/// Valid boards that are tried for one suspicion.
const MOST_BOARDS: usize = 4;
/// Building one takes about as long as this many steps.
const STEPS_TO_ARRANGE: u64 = 5_000;

#[derive(Default)]
pub(in crate::judge::program) struct Probed {
    /// How many planted duplicates it refused.
    pub refused: u64,
    pub counterexample: Option<Lapse>,
}

/// Goes through the decisions of `ran` again from its `start`: all of them, or those about one cell.
pub(in crate::judge::program) async fn probe(
    start: &Run,
    ran: &Run,
    only: Option<usize>,
    pace: &Pace,
) -> Probed {
    let mut probed = Probed::default();
    // A value that is planted in a copy is lost, and one that goes by rows never meets it in its own row.
    if ran
        .layout()
        .is_none_or(|layout| layout.is_copied || layout.goes_by_value)
    {
        return probed;
    }
    let may_remember = may_remember(start, ran, pace).await;
    let mut decisions = ran.watch.record.decisions.clone();
    decisions.retain(|decision| only.is_none_or(|cell| decision.cell == cell));
    let mut run = start.clone();
    let mut spent = 0;
    for (done, decision) in decisions.iter().enumerate() {
        let share = MOST_STEPS * (done as u64 + 1) / decisions.len() as u64;
        if spent > share || decision.from < run.steps() {
            continue;
        }
        run.leap(decision.from, ran, pace).await;
        let Some(follower) = run.follower() else {
            break;
        };
        let before = pace.spent();
        let (mut taken, noticed) = plant_in_each(&run.machine, follower, decision, pace).await;
        probed.refused += noticed.len() as u64;
        if may_remember || probed.refused == 0 {
            taken.retain(|&twin| reads_its_units(follower, decision, twin, &noticed));
        }
        let mut random = Random::new(decision.cell as u32);
        for twin in taken.into_iter().take(MOST_BOARDS) {
            probed.counterexample = confirm(&run, decision, twin, &mut random, pace).await;
            if probed.counterexample.is_some() {
                return probed;
            }
        }
        spent += pace.spent() - before;
    }
    probed
}

/// Whether its search could know what the board holds without reading it: by tables or bit masks, or by reasoning.
async fn may_remember(start: &Run, ran: &Run, pace: &Pace) -> bool {
    // A solver that never guesses may rely on its puzzle having a solution.
    let record = &ran.watch.record;
    let has_givens = record
        .givens
        .as_ref()
        .is_some_and(|givens| !givens.is_empty());
    let may_guess =
        record.backtracks > 0 || ran.layout().is_some_and(|layout| layout.is_recursive());
    if ran.watch.has_tables || has_givens && !may_guess {
        return true;
    }
    let uses_bits = |part: &&Expression| match part.kind {
        ExpressionKind::Binary(operator, _) | ExpressionKind::Assign(Some(operator), _) => {
            matches!(operator, Binary::BitAnd | Binary::BitOr | Binary::BitXor)
        }
        _ => false,
    };
    let program = ran.program();
    let masks: Vec<&Expression> = Outline(program)
        .expressions()
        .flat_map(Expression::walk)
        .filter(uses_bits)
        .collect();
    let Some(last) = ran
        .watch
        .record
        .decisions
        .last()
        .filter(|_| !masks.is_empty())
    else {
        return false;
    };
    let coverage = Coverage::ahead(start, last.until.min(MOST_STEPS), pace).await;
    masks
        .iter()
        .any(|mask| coverage.last_run(program, mask.span) != Some(0))
}

/// Whether, in each unit that `twin` shares with the cell, the search `noticed` a value that was planted there alone.
fn reads_its_units(
    follower: &Follower,
    decision: &Decision,
    twin: usize,
    noticed: &[usize],
) -> bool {
    let last_cell = follower.path.visits.last().map(|visit| visit.cell);
    shared(follower, decision, twin).into_iter().all(|unit| {
        let is_only_there =
            |&cell: &usize| Some(cell) != last_cell && shared(follower, decision, cell) == [unit];
        noticed.iter().any(is_only_there)
    })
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
            Some(Answer::Restarted) | None => {}
            Some(_) => noticed.push(cell),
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
) -> Option<Lapse> {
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
            let mut planted = run.clone();
            planted.plant(board.board());
            let follower = planted.follower()?;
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
                let lapse = Lapse::between(problem, from, Some(written), attempt.machine.steps());
                return Some(Lapse {
                    planted: Some((decision.from, board.board().clone())),
                    ..lapse
                });
            }
            // It met a value that does fit first. With the two values exchanged, it meets the duplicate.
            exchange_everywhere(&mut board, [wanted, value], kept);
            wanted = value;
        }
    }
    None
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
    /// It says nothing either way.
    Restarted,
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
    const READS: bool = false;

    fn write(&mut self, view: View, write: Write) {
        let checks_first = !self.follower.layout.writes_first;
        let cell = self.follower.write(view, write, &mut |path, made| {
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
        // It clears cells to begin again, which may have taken away what was planted.
        if cell.is_some() && !self.follower.is_searching {
            self.answer.get_or_insert(Answer::Restarted);
        }
    }

    fn wants_pause(&mut self) -> bool {
        self.answer.is_some()
    }
}
