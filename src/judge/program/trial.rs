//! How long a program is run, and what its runs add up to.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::completion::completion;
use super::findings::{Doubt, Evidence, Finding, Made, Mistake, Occasion, Problem};
use super::help::{helped, is_only_slow};
use super::mistake::Accuser;
use super::outline::Outline;
use super::printed::Printed;
use super::probes::probe;
use super::record::Suspicion;
use super::run::{Run, find_board};
use crate::c::compiler::Program;
use crate::c::compiler::syntax::{Binary, ExpressionKind};
use crate::c::vm::{Limit, Setting, Stop};
use crate::judge::pace::Pace;
use crate::sudoku::{Board, Size};

/// The lecture's 16×16 search with seed 1 takes two thirds of this. Only then are other explanations tried.
const FIRST_STEPS: u64 = 12_000_000;
/// After the first board: for the next ones, and for the program to end.
const FURTHER_STEPS: u64 = 6_000_000;
/// A lucky 16×16 search ends within this, and about one in five is lucky.
const STEPS_OF_ANOTHER_RUN: u64 = 2_000_000;
const MOST_OTHER_RUNS: u32 = 60;
/// Other random numbers that are tried on a program that seems right, and on one that seems to give up too soon.
const RUNS_TO_CONFIRM: u32 = 2;
const RUNS_TO_EXCUSE: u32 = 8;
/// With no dead ends, even a search that weighs every cell at every placement ends within this.
const STEPS_WITH_HELP: u64 = 50_000_000;
/// For our own solver, on the givens and on a board that the program gave up.
const STEPS_FOR_A_PUZZLE: u64 = 5_000_000;
const STEPS_FOR_A_GIVE_UP: u64 = 150_000;

/// The verdict, and the size that it is about. With no `size`, a generator must make 16×16, and a solver any size.
pub(in crate::judge) async fn judge(
    program: &Arc<Program>,
    setting: &Setting,
    size: Option<Size>,
    most_steps: u64,
    pace: &Pace,
) -> (Size, Finding) {
    let wanted = size.unwrap_or(Size::SIXTEEN);
    let layout = find_board(program, setting, wanted, most_steps, pace).await;
    let start = Run::new(program, setting, layout.clone());
    let own_size = layout.as_ref().map_or(wanted, |layout| layout.size);
    let mut trial = Trial { run: start.clone(), start, setting, size: own_size, most_steps, pace, lacked_input: false };
    trial.run.reach(layout.and_then(|layout| layout.start()).unwrap_or(0).min(most_steps), pace).await;
    trial.lacked_input = trial.run.machine.wanted_input() && setting.input.is_empty();
    let has_givens = trial
        .run
        .follower()
        .is_some_and(|follower| follower.givens.values().iter().filter(|&&value| value > 0).count() > own_size.b());
    let is_solver = trial.lacked_input || has_givens && !trial.run.machine.uses_chance();
    let finding = trial.finding().await;

    let made = if let Finding::Correct(made) = &finding { made.board.size() } else { own_size };
    let is_solver = is_solver || !setting.input.is_empty() && trial.start.layout().is_none();
    match finding {
        Finding::Correct(_) if trial.lacked_input && made != Size::SIXTEEN => {
            (size.unwrap_or(made), Finding::Undecided(Doubt::NeedsInput))
        }
        _ if made == wanted || is_solver && size.is_none() => (made, finding),
        Finding::Wrong(mistake) if matches!(mistake.problem, Problem::Fault(_)) => {
            trial.size = wanted;
            (wanted, Finding::Wrong(Box::new(trial.accuser().stop(&trial.run).await)))
        }
        Finding::Undecided(doubt) if !matches!(doubt, Doubt::StillRunning { .. }) => {
            (wanted, Finding::Undecided(doubt))
        }
        _ => {
            let problem = Problem::OtherSize { made, is_right: matches!(finding, Finding::Correct(_)) };
            let record = &trial.run.watch.record;
            let step = record.first_board_step.unwrap_or(record.deepest.1).max(1) + 1;
            trial.size = wanted;
            (wanted, trial.wrong(&trial.start, &Suspicion::at(problem, step)).await)
        }
    }
}

struct Trial<'a> {
    start: Run,
    /// The program's own run, as far as it has got.
    run: Run,
    setting: &'a Setting,
    size: Size,
    most_steps: u64,
    pace: &'a Pace,
    /// It read input before its search, and was given none.
    lacked_input: bool,
}

impl Trial<'_> {
    fn accuser(&self) -> Accuser<'_> {
        Accuser { start: &self.start, setting: self.setting, size: self.size, pace: self.pace }
    }

    async fn wrong(&self, origin: &Run, suspicion: &Suspicion) -> Finding {
        Finding::Wrong(Box::new(self.accuser().decision(origin, suspicion).await))
    }

    async fn finding(&mut self) -> Finding {
        let mut run = self.run.clone();
        self.extend(&mut run, FIRST_STEPS).await;
        self.run = run.clone();
        if let Some(finding) = self.settle(&self.start, &run).await {
            return finding;
        } else if run.goes_round() {
            return self.unless_starved(self.accuser().stop(&run).await);
        }
        let give_up = self.lost_board(&run).await.filter(|_| !run.watch.record.has_restarted && !self.lacked_input);
        if let Some(finding) = self.with_better_luck(1..=RUNS_TO_EXCUSE).await {
            return finding;
        } else if let Some(suspicion) = give_up {
            return self.wrong(&self.start, &self.unfinished(&run).unwrap_or(suspicion)).await;
        } else if let Some(finding) = self.with_help().await {
            return finding;
        } else if let Some(finding) = self.with_better_luck(RUNS_TO_EXCUSE + 1..=MOST_OTHER_RUNS).await {
            return finding;
        }
        self.extend(&mut run, self.most_steps).await;
        self.run = run.clone();
        let filled = run.layout().map(|_| run.watch.record.deepest.0);
        let doubt = Doubt::StillRunning { steps: run.steps(), filled, line: run.line() };
        let doubt = if run.machine.wanted_input() && self.setting.input.is_empty() { Doubt::NeedsInput } else { doubt };
        self.settle(&self.start, &run).await.unwrap_or(Finding::Undecided(doubt))
    }

    /// What runs with other random numbers show.
    async fn with_better_luck(&self, numbers: RangeInclusive<u32>) -> Option<Finding> {
        for number in numbers.take_while(|&number| u64::from(number) * STEPS_OF_ANOTHER_RUN <= self.most_steps) {
            let origin = self.with_other_numbers(number).await?;
            let mut other = origin.clone();
            self.extend(&mut other, STEPS_OF_ANOTHER_RUN).await;
            match self.settle(&origin, &other).await {
                Some(Finding::Correct(made)) => {
                    return Some(Finding::Correct(Made { unlucky_steps: Some(self.run.steps()), ..made }));
                }
                Some(Finding::Wrong(mistake)) => return Some(Finding::Wrong(mistake)),
                _ => {}
            }
        }
        None
    }

    /// What a search that is only slow shows when it is led past its dead ends.
    async fn with_help(&self) -> Option<Finding> {
        if !is_only_slow(&self.run) {
            return None;
        }
        let origin = helped(&self.start, self.most_steps.min(STEPS_WITH_HELP), self.pace).await?;
        let mut run = origin.clone();
        self.extend(&mut run, STEPS_WITH_HELP).await;
        match self.settle(&origin, &run).await? {
            Finding::Correct(made) => {
                Some(Finding::Correct(Made { helped: Some((self.run.steps(), origin.nudges.len())), ..made }))
            }
            // Its tables would not know of the values that were replaced.
            wrong @ Finding::Wrong(_) if !may_remember(&run) => Some(wrong),
            _ => None,
        }
    }

    /// Runs until there is something to judge, or for `steps` in all.
    async fn extend(&self, run: &mut Run, steps: u64) {
        let is_plainly_wrong = |run: &Run| {
            let record = &run.watch.record;
            record.duplicate.is_some() && record.checks_as_it_goes() && record.placements > 2 * self.size.n() as u64
        };
        run.go_on(steps.min(self.most_steps), self.pace, |run| run.has_board() || is_plainly_wrong(run)).await;
        if run.has_board() {
            run.go_on(self.most_steps.min(run.machine.effort() + FURTHER_STEPS), self.pace, is_plainly_wrong).await;
        }
    }

    /// The program's start, with other random numbers to come. `None` if it uses none.
    async fn with_other_numbers(&self, number: u32) -> Option<Run> {
        let (machine, own_state) = (&self.run.machine, self.run.watch.random_state);
        if !machine.uses_chance() && own_state.is_none() {
            return None;
        }
        let program = self.start.program();
        let seed = self.setting.seed.wrapping_add(number);
        if Outline(program).has(|kind| matches!(kind, ExpressionKind::Name(name) | ExpressionKind::Outer(name) if &*name.text == "time" && program.variable_of(name).is_none())) {
            let run = Run::new(program, &Setting { seed, ..self.setting.clone() }, self.start.layout().cloned());
            if differs(&run, &self.start, self.pace).await {
                return Some(Run { occasion: Occasion::Seed(seed), ..run });
            }
        }
        let mut run = Run { occasion: Occasion::OtherRandomNumbers, ..self.start.clone() };
        run.reach(self.start.layout()?.start()?, self.pace).await;
        run.meddled_at = Some(run.steps());
        run.machine.set_random_state(seed);
        if let Some(element) = own_state.filter(|_| !machine.uses_chance()) {
            run.machine.poke(element, Some(i64::from(seed % (1 << 30)) + 1));
        }
        Some(run)
    }

    /// What a run shows. `None`: it has shown nothing yet, and can go on.
    async fn settle(&self, origin: &Run, run: &Run) -> Option<Finding> {
        let printed = Printed::new(&run.watch.output);
        let grids = printed.grids(self.size);
        // A valid board that was printed and never seen means that the array was misread.
        let is_misread = !run.has_board() && !grids.valid.is_empty() && grids.invalid.is_none();
        if let Some(suspicion) = standing_duplicate(run).filter(|_| !is_misread) {
            return Some(self.wrong(origin, suspicion).await);
        }
        let is_starved = run.machine.wanted_input() && (self.setting.input.is_empty() || run.has_board());
        match run.end.as_deref() {
            Some(Stop::Fault(_)) if !is_starved => {
                return Some(Finding::Wrong(Box::new(self.accuser().stop(run).await)));
            }
            _ if run.has_board() => return Some(self.with_board(origin, run, &printed, grids.invalid).await),
            _ => {}
        }
        let mut sizes = [self.size].into_iter().chain(Size::ALL.into_iter().rev().filter(|_| run.layout().is_none()));
        let shown = sizes.find_map(|size| {
            Some(printed.grids(size)).filter(|grids| grids.invalid.is_none())?.valid.into_iter().next()
        });
        if let Some(board) = shown {
            return Some(self.without_search(run, board, grids.valid.len().max(1) as u64));
        }
        Some(match run.end.as_deref()? {
            _ if self.lacked_input || is_starved && run.layout().is_none() => Finding::Undecided(Doubt::NeedsInput),
            Stop::Fault(_) => Finding::Undecided(Doubt::NeedsInput),
            Stop::Limit(Limit::Output, _) if let Some(suspicion) = self.unfinished(run) => {
                self.wrong(origin, &suspicion).await
            }
            Stop::Limit(limit, span) => Finding::Undecided(Doubt::Limit { limit: *limit, line: span.line }),
            _ => self.ended_without_board(origin, run, grids.invalid).await,
        })
    }

    fn unless_starved(&self, mistake: Mistake) -> Finding {
        if self.run.machine.wanted_input() {
            Finding::Undecided(Doubt::NeedsInput)
        } else {
            Finding::Wrong(Box::new(mistake))
        }
    }

    async fn ended_without_board(&self, origin: &Run, run: &Run, invalid: Option<Board>) -> Finding {
        let Some(follower) = run.follower().filter(|follower| follower.searches > 0) else {
            return match invalid {
                Some(board) if self.setting.input.is_empty() => self.bad_board(origin, run, board).await,
                _ => Finding::Undecided(Doubt::NoBoardSeen),
            };
        };
        if completion(&follower.givens, STEPS_FOR_A_PUZZLE, self.pace).await.is_none() {
            return Finding::Undecided(Doubt::NoSolution);
        }
        let mut ended = run.clone();
        ended.watch.end(run.steps());
        let record = &ended.watch.record;
        let suspicion = match (self.unfinished(run), self.lost_board(&ended).await) {
            (Some(suspicion), _) | (_, Some(suspicion)) => Some(suspicion),
            _ => record.changed_given.clone().or_else(|| Some(record.give_ups.first()?.0.clone())),
        };
        let unfinished = Problem::Unfinished { filled: record.deepest.0, has_ended: true };
        match (suspicion, invalid) {
            (Some(suspicion), _) => self.wrong(origin, &suspicion).await,
            (None, Some(board)) => self.bad_board(origin, run, board).await,
            (None, None) => self.wrong(origin, &Suspicion::at(unfinished, run.steps())).await,
        }
    }

    /// It takes a part of the board for the whole: it prints or ends there, and never gets further.
    fn unfinished(&self, run: &Run) -> Option<Suspicion> {
        let (filled, step) = run.watch.record.deepest;
        let follower = run.follower()?;
        let shows_it =
            run.watch.printing.last_unfinished.is_some_and(|(printed, cells)| printed > step && cells == filled);
        let ends_there = run.has_exited() && follower.path.live.filled() == filled && follower.path.visits.len() > 1;
        let is_nine = Size::NINE.cells().abs_diff(filled) <= 1 && self.size.n() > 9;
        let is_walled =
            is_nine || (ends_there || shows_it && run.watch.printing.is_always_at(filled)) && filled > self.size.n();
        let problem = Problem::Unfinished { filled, has_ended: run.has_exited() };
        (is_walled && filled < self.size.cells()).then(|| Suspicion::at(problem, step + 1))
    }

    /// The first time that it gave up a board which can be completed.
    async fn lost_board(&self, run: &Run) -> Option<Suspicion> {
        for (suspicion, board) in &run.watch.record.give_ups {
            if completion(board, STEPS_FOR_A_GIVE_UP, self.pace).await.is_some() {
                return Some(suspicion.clone());
            }
        }
        None
    }

    async fn bad_board(&self, origin: &Run, run: &Run, board: Board) -> Finding {
        let step = run.watch.printing.of_invalid.unwrap_or(run.steps());
        let mut mistake = self.accuser().decision(origin, &Suspicion::at(Problem::BadBoard, step)).await;
        (mistake.moment.board, mistake.moment.stale) = (Some(board), Vec::new());
        Finding::Wrong(Box::new(mistake))
    }

    fn made(&self, run: &Run, board: Board, boards: u64, evidence: Evidence) -> Made {
        let is_running = matches!(run.end.as_deref(), None | Some(Stop::Limit(..)));
        Made {
            givens: run
                .watch
                .record
                .givens
                .clone()
                .filter(|givens| givens.size() == board.size())
                .unwrap_or(Board::empty(board.size())),
            board,
            boards,
            evidence,
            unlucky_steps: None,
            helped: None,
            running_after: is_running.then(|| run.steps()),
            is_printed: true,
            lacked_input: self.lacked_input,
        }
    }

    fn without_search(&self, run: &Run, board: Board, boards: u64) -> Finding {
        let was_written_down = |text: &[u8]| Printed::new(text).shows(&board, 1);
        if was_written_down(run.program().source.as_bytes()) || was_written_down(&self.setting.input) {
            return Finding::Undecided(Doubt::BoardWasGiven);
        }
        Finding::Correct(self.made(run, board, boards, Evidence::BoardOnly))
    }

    async fn with_board(&self, origin: &Run, run: &Run, printed: &Printed, invalid: Option<Board>) -> Finding {
        let (record, printing) = (&run.watch.record, &run.watch.printing);
        let (Some(follower), Some(first), Some(givens)) = (run.follower(), record.boards.first(), &record.givens)
        else {
            return Finding::Undecided(Doubt::NoBoardSeen);
        };
        let layout = &follower.layout;
        let given_cells = || (0..self.size.cells()).filter(|&cell| givens[cell] != 0);
        let is_puzzle = given_cells().count() > self.size.n() && !run.machine.uses_chance();
        if let Some(suspicion) =
            record.changed_given.as_ref().filter(|_| is_puzzle && given_cells().any(|cell| first[cell] != givens[cell]))
        {
            return self.wrong(origin, suspicion).await;
        }
        let shown_from = |first: u8| record.boards.iter().find(|board| printed.shows(board, first)).cloned();
        let shown = shown_from(1).or_else(|| printed.grids(self.size).valid.into_iter().next());
        let shown = shown.or_else(|| shown_from(0).filter(|_| layout.empties_are_negative));
        let shows_progress = printing.unfinished > self.size.n() as u64;
        let made_at = record.first_board_step.unwrap_or(0);
        let printed_at = printing.of_valid.unwrap_or(made_at + 1);
        let after_board = Printed::new(&run.watch.output[run.watch.output_before_board.unwrap_or(0)..]);
        let is_kept = follower.memory.is_solved() || run.end.is_none() || !run.program().passed_over.is_empty();
        match (&shown, invalid) {
            (_, Some(board)) if !shows_progress && printing.of_invalid.is_some() => {
                return self.bad_board(origin, run, board).await;
            }
            (Some(_), _) => {}
            (None, _) if shown_from(0).is_some() => {
                return self.wrong(origin, &Suspicion::at(Problem::CountsFromZero, printed_at)).await;
            }
            (None, _)
                if printing.of_valid.is_some()
                    || after_board.numbers().count() >= self.size.cells() / 2 && printing.last_unfinished.is_none() =>
            {
                if after_board.numbers().count() < self.size.n() / 2 {
                    return Finding::Undecided(Doubt::UnreadableOutput);
                }
                return self.wrong(origin, &Suspicion::at(Problem::Misprints, printed_at)).await;
            }
            (None, _) => match printing.last_unfinished {
                // A program that makes a puzzle prints a part of its board, and one that has lost its board none of it.
                Some((step, filled))
                    if step < made_at && filled > given_cells().count() && !shows_progress
                        || step > made_at && filled <= given_cells().count() + self.size.n() =>
                {
                    return self.wrong(origin, &Suspicion::at(Problem::Misprints, step)).await;
                }
                Some((step, _)) if step > made_at => {}
                _ if is_kept || after_board.numbers().any(|number| number == record.board_count) => {}
                _ => return Finding::Undecided(Doubt::BoardNotKept),
            },
        }
        let is_printed = shown.is_some() || !run.program().passed_over.is_empty();
        let board = shown.unwrap_or_else(|| first.clone());
        if layout.start().is_none_or(|start| made_at < start) {
            return self.without_search(run, board, 1);
        }

        // A solver that reasons may rely on its puzzle having a solution.
        let reasons = is_puzzle && !layout.is_recursive() && record.backtracks == 0;
        let mut decisions = record.decisions.clone();
        decisions.retain(|decision| !layout.is_copied && run.nudges.iter().all(|nudge| nudge.cell != decision.cell));
        let probed = probe(origin, &decisions, may_remember(run) || reasons, self.pace).await;
        match (probed.mistake, &record.duplicate) {
            (Some(_), Some(suspicion)) => return self.wrong(origin, suspicion).await,
            (Some((planted, suspicion)), None) => return self.wrong(&planted, &suspicion).await,
            (None, _) => {}
        }
        for number in
            (1..=RUNS_TO_CONFIRM).filter(|_| origin.occasion == Occasion::OwnRun && record.duplicate.is_none())
        {
            let Some(origin) = self.with_other_numbers(number).await else { break };
            let mut other = origin.clone();
            other.go_on(STEPS_OF_ANOTHER_RUN.min(self.most_steps), self.pace, Run::has_board).await;
            if let Some(suspicion) = standing_duplicate(&other) {
                return self.wrong(&origin, suspicion).await;
            } else if matches!(other.end.as_deref(), Some(Stop::Fault(_))) && !other.machine.wanted_input() {
                return Finding::Wrong(Box::new(self.accuser().stop(&other).await));
            }
        }
        let evidence = match record.duplicate {
            Some(_) => Evidence::BoardOnly,
            None => Evidence::Search {
                placements: record.placements,
                backtracks: record.backtracks,
                planted: probed.refused,
            },
        };
        Finding::Correct(Made { is_printed, ..self.made(run, board, record.board_count, evidence) })
    }
}

/// Whether a search could know what the board holds without reading it.
fn may_remember(run: &Run) -> bool {
    use Binary::{BitAnd, BitOr, BitXor};
    let uses_bits = |kind: &ExpressionKind| {
        matches!(
            kind,
            ExpressionKind::Binary(BitAnd | BitOr | BitXor, _)
                | ExpressionKind::Assign(Some(BitAnd | BitOr | BitXor), _)
        )
    };
    run.watch.has_tables || Outline(run.program()).has(uses_bits)
}

/// Whether two starts lead to different runs.
async fn differs(first: &Run, second: &Run, pace: &Pace) -> bool {
    let (mut first, mut second) = (first.clone(), second.clone());
    let step = first.layout().and_then(|layout| layout.start()).unwrap_or(0) + 1000;
    first.reach(step, pace).await;
    second.reach(step, pace).await;
    first.follower().is_none_or(|follower| Some(follower.board()) != second.follower().map(|other| other.board()))
}

/// The first time that it went on with a duplicate, unless it is a program that checks only afterwards.
fn standing_duplicate(run: &Run) -> Option<&Suspicion> {
    let (record, follower) = (&run.watch.record, run.follower()?);
    let suspicion = record.duplicate.as_ref()?;
    let Problem::Duplicate { cell, value, twin, .. } = suspicion.problem else {
        return (!run.has_board() || record.checks_as_it_goes()).then_some(suspicion);
    };
    // What stood on the board at the start, and is overwritten on the way to a valid board, was no given.
    let was_junk = record
        .givens
        .as_ref()
        .zip(record.boards.first())
        .is_some_and(|(givens, board)| givens[twin] == value && board[twin] != value);
    let still_stands = [cell, twin].into_iter().all(|at| follower.board()[at] == value);
    let is_final = !run.has_board() && (run.end.is_some() || still_stands);
    (!was_junk && (record.checks_as_it_goes() || is_final)).then_some(suspicion)
}
