//! Trying repairs out. One mends a program only if the changed program is correct by the guarantee.
//!
//! Most fail at once, in the way that the program did. The rest are run further in rounds, and
//! those that print a board get the whole trial.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::repair::{Cause, Repair, apply};
use super::{statement_repairs, token_repairs};
use crate::c::compiler::syntax::{Span, StatementKind};
use crate::c::compiler::{self, Program};
use crate::c::vm::{FaultKind, Setting};
use crate::judge::program::findings::{Finding, Lapse, Problem};
use crate::judge::program::output::Output;
use crate::judge::program::runs::{Case, Coverage, Run, lost_board, probe};
use crate::judge::program::verdict::verdict;
use crate::program::outline::Outline;
use crate::search::sudoku::Size;

/// For all repairs together: a hundred runs as far as the mistake, within these bounds.
const RUNS_FOR_ALL: u64 = 100;
const STEPS_FOR_ALL: std::ops::RangeInclusive<u64> = 120_000_000..=500_000_000;
/// After a repair is found, at least this many go to looking for another on some other line.
const STEPS_FOR_A_RIVAL: u64 = 30_000_000;
/// How far past the mistake a repaired program may run in each round.
const ROUNDS: [u64; 5] = [0, 250_000, 600_000, 3_000_000, LONGEST_RUN];
const LONGEST_RUN: u64 = 24_000_000;
/// Finding a program's board takes as long as a short run, so until this round it is taken to lie as before.
const ROUND_OF_OWN_LAYOUT: usize = 2;
const STEPS_TO_FIND_A_BOARD: u64 = 250_000;
/// A resized program that fails within this gets no whole trial.
const STEPS_TO_TRY_A_RESIZING: u64 = 500_000;
/// Past the step of the mistake, which a repair may only have moved.
const STEPS_TO_FAIL_AGAIN: u64 = 10_000;
/// Compiling a byte, or reading one of output, takes about as long as this many steps.
const STEPS_FOR_A_BYTE: u64 = 20;
/// No search of a board has more calls open.
const DEEPEST_SEARCH: usize = 3_000;
/// More lines than this would be no hint.
const MOST_ALTERNATIVES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mend {
    /// One change on this line makes the program correct.
    One { line: usize, cause: Cause },
    /// So does one change on any of these.
    AnyOf(Vec<usize>),
    /// Changing the numbers of 9×9 on all of these lines does.
    Resizing(Vec<usize>),
}

pub(super) struct Mending<'a> {
    pub case: &'a Case,
    pub size: Size,
    /// The run that showed the lapse, and what it was given.
    pub run: &'a Run,
    pub setting: &'a Setting,
    pub lapse: &'a Lapse,
}

/// How well a repair keeps what the program was meant to do. More is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    ends: bool,
    /// A change that only keeps the faulty statement from running leaves more that never run.
    never_run: Reverse<usize>,
    likeliness: Reverse<u8>,
}

enum Outlook {
    Fails,
    GoesOn,
    PrintsABoard,
}

impl Mending<'_> {
    pub async fn search(&self) -> Option<Mend> {
        // Finding the numbers of the other size is the whole homework.
        if matches!(self.lapse.problem, Problem::OtherSize { .. }) {
            return None;
        }
        let menders = self.menders(self.candidates().await).await;
        let Some(best) = menders.iter().map(|(_, merit)| *merit).max() else {
            return self.resizing().await;
        };
        let likeliest: Vec<&Repair> = menders
            .iter()
            .filter(|(_, merit)| *merit == best)
            .map(|(repair, _)| repair)
            .collect();
        let lines: BTreeSet<usize> = likeliest.iter().map(|repair| repair.line()).collect();
        match lines.len() {
            1 => Some(Mend::One {
                line: likeliest[0].line(),
                cause: likeliest[0].cause.clone(),
            }),
            ..=MOST_ALTERNATIVES => Some(Mend::AnyOf(lines.into_iter().collect())),
            _ => None,
        }
    }

    /// Those that could bear on the mistake, the likeliest first.
    async fn candidates(&self) -> Vec<Repair> {
        let program = self.run.program();
        let steps = self.lapse.until.min(*STEPS_FOR_ALL.start());
        let coverage = Coverage::ahead(&self.run.again(self.setting), steps, &self.case.pace).await;
        let unreached = Outline(program).unreached();
        let mut repairs = token_repairs::candidates(program, self.size);
        repairs.extend(statement_repairs::candidates(self.run, self.size));
        let is_about_output = matches!(
            self.lapse.problem,
            Problem::Invalid { .. } | Problem::NotPrinted { .. } | Problem::LosesGiven { .. }
        );
        let mut ranked = Vec::new();
        for repair in repairs {
            let last_run = coverage.last_run(program, repair.place);
            if last_run == Some(0) && steps == self.lapse.until
                || unreached.iter().any(|span| span.contains(repair.span))
            {
                continue;
            }
            // Code that ran long before the mistake has had its chance to go wrong.
            let age = last_run.map_or(0, |step| steps.saturating_sub(step));
            // So has the search, once it has made a valid board.
            let solved_at = self.run.watch.record.solved_at;
            let is_done = last_run.is_some_and(|step| step < solved_at);
            let made_the_board =
                is_about_output && coverage.ran_before(program, repair.place, solved_at);
            ranked.push((
                (
                    is_done,
                    made_the_board,
                    age > STEPS_TO_FAIL_AGAIN,
                    repair.cause.unlikeliness(),
                ),
                repair,
            ));
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, repair)| repair).collect()
    }

    async fn menders(&self, candidates: Vec<Repair>) -> Vec<(Repair, Merit)> {
        let pace = &self.case.pace;
        let budget =
            (RUNS_FOR_ALL * self.lapse.until).clamp(*STEPS_FOR_ALL.start(), *STEPS_FOR_ALL.end());
        let mut last = pace.spent() + budget;
        let mut menders = Vec::new();
        let mut going: Vec<(Repair, Option<Run>)> = candidates
            .into_iter()
            .map(|repair| (repair, None))
            .collect();
        let past_the_mistake = self.lapse.until / 4 * 5 + STEPS_TO_FAIL_AGAIN;
        let mut longest_rival = u64::MAX;
        for (round, effort) in ROUNDS.into_iter().enumerate() {
            // The first round must leave room for those that pass it.
            let last_of_round = if round == 0 { last - budget / 4 } else { last };
            for (repair, run) in std::mem::take(&mut going) {
                if pace.spent() > last.min(last_of_round) {
                    break;
                }
                let Some(mut run) = self.run_for_round(round, &repair, run).await else {
                    continue;
                };
                match self
                    .outlook(
                        &mut run,
                        past_the_mistake + effort,
                        round >= ROUND_OF_OWN_LAYOUT,
                    )
                    .await
                {
                    Outlook::Fails => {}
                    Outlook::GoesOn => going.push((repair, Some(run))),
                    Outlook::PrintsABoard => {
                        if let Some(merit) = self.merit(&run, &repair).await {
                            last = last.min(
                                pace.spent() + STEPS_FOR_A_RIVAL.max(8 * run.machine.effort()),
                            );
                            // A change that makes the same search right takes about as long.
                            longest_rival = longest_rival.min(run.machine.effort() / 2 * 3);
                            menders.push((repair, merit));
                        }
                    }
                }
            }
            if past_the_mistake + effort >= longest_rival {
                break;
            }
        }
        menders
    }

    /// The program's own mistake may have hidden its board, so a repair that lasts has its board looked for anew.
    async fn run_for_round(
        &self,
        round: usize,
        repair: &Repair,
        so_far: Option<Run>,
    ) -> Option<Run> {
        match so_far {
            None => Some(self.run.of_changed(
                &self.changed(std::slice::from_ref(repair)).await?,
                self.setting,
            )),
            Some(run) if round == ROUND_OF_OWN_LAYOUT => Some(
                self.case_of(run.program(), STEPS_TO_FIND_A_BOARD)
                    .start(self.setting.seed)
                    .await,
            ),
            run => run,
        }
    }

    async fn changed(&self, repairs: &[Repair]) -> Option<Arc<Program>> {
        let original = self.run.program();
        let source = apply(repairs, &original.source);
        self.case
            .pace
            .spend(STEPS_FOR_A_BYTE * source.len() as u64)
            .await;
        let program = compiler::compile_as(&source, original.dialect).ok()?;
        program.entry.is_some().then_some(program)
    }

    fn case_of(&self, program: &Arc<Program>, most_steps: u64) -> Case {
        Case {
            program: program.clone(),
            size: Some(self.size),
            most_steps,
            ..self.case.clone()
        }
    }

    async fn outlook(&self, run: &mut Run, effort: u64, has_its_own_layout: bool) -> Outlook {
        let pace = &self.case.pace;
        while run.end.is_none() && !run.is_at(effort) {
            let further = run.machine.effort() / 2 * 3 + STEPS_TO_FAIL_AGAIN;
            run.go_on(further.min(effort), pace).await;
            if self.fails_again(run) {
                return Outlook::Fails;
            }
        }
        let has_faulted = run.end.is_some() && !run.has_exited();
        let record = &run.watch.record;
        let must_try_all = has_its_own_layout && !record.has_started_again;
        if has_faulted || must_try_all && lost_board(record, pace).await.is_some() {
            return Outlook::Fails;
        }
        let output = run.transcript().all;
        pace.spend(STEPS_FOR_A_BYTE * output.len() as u64).await;
        let could_hold_a_board = output.len() >= self.size.cells();
        if could_hold_a_board
            && Output::new(&output, self.size)
                .valid_boards()
                .next()
                .is_some()
        {
            Outlook::PrintsABoard
        } else if run.end.is_some() || run.machine.goes_round() {
            Outlook::Fails
        } else {
            Outlook::GoesOn
        }
    }

    fn fails_again(&self, run: &Run) -> bool {
        let (before, record) = (&self.run.watch.record, &run.watch.record);
        let may_have_duplicates =
            before.duplicate.is_some() && before.may_check_later && !before.checks_as_it_goes();
        match &self.lapse.problem {
            Problem::Endless if run.end.is_none() => {
                run.machine.shut_in().is_some() || run.machine.goes_round()
            }
            Problem::Fault(FaultKind::Recursion { .. }) => {
                run.machine.view().depth > DEEPEST_SEARCH
            }
            Problem::Duplicate { .. } | Problem::TooLarge { .. } => record.duplicate.is_some(),
            Problem::ChangesGiven { .. } => record.changed_given.is_some(),
            problem @ Problem::GivesUp { .. } => {
                let gives_up_again = record
                    .give_ups
                    .iter()
                    .any(|give_up| give_up.lapse.problem == *problem);
                gives_up_again || record.duplicate.is_some() && !may_have_duplicates
            }
            _ => false,
        }
    }

    /// `None` unless the repaired program is correct.
    async fn merit(&self, run: &Run, repair: &Repair) -> Option<Merit> {
        let pace = &self.case.pace;
        if self.lapse.planted.is_some() {
            let again = probe(
                &run.again(self.setting),
                run,
                self.lapse.problem.cell(),
                pace,
            )
            .await;
            if again.counterexample.is_some() {
                return None;
            }
        }
        let ends = self.is_correct(run.program()).await?;
        let steps = if ends { LONGEST_RUN } else { run.steps() };
        let coverage = Coverage::ahead(&run.again(self.setting), steps, pace).await;
        let (program, place) = (run.program(), repair.place);
        let changed = Outline(program)
            .around(Span {
                end: place.start,
                ..place
            })
            .pop();
        if let Some(StatementKind::Loop(looping)) = changed.map(|statement| &statement.kind)
            && coverage.last_run(program, looping.body.span) == Some(0)
        {
            // It has only switched the loop off.
            return None;
        }
        Some(Merit {
            ends,
            never_run: Reverse(coverage.missed()),
            likeliness: Reverse(repair.cause.unlikeliness()),
        })
    }

    /// Whether it also ends. `None` if it is not correct, or is so only by luck.
    async fn is_correct(&self, program: &Arc<Program>) -> Option<bool> {
        let mut case = self.case_of(program, self.case.most_steps.min(LONGEST_RUN));
        let mut ends = true;
        for seed in BTreeSet::from([self.case.setting.seed, self.setting.seed]) {
            case.setting.seed = seed;
            let Finding::Correct(made) = verdict(&case.gather().await.facts) else {
                return None;
            };
            if made.lost_board.is_some() {
                return None;
            }
            ends &= made.running_after.is_none();
        }
        Some(ends)
    }

    /// A program that is half changed from 9×9 has several slips, all of one kind.
    async fn resizing(&self) -> Option<Mend> {
        let pace = &self.case.pace;
        let mut needed = token_repairs::resizing(self.run.program(), self.size);
        if needed.is_empty() {
            return None;
        }
        self.is_correct(&self.changed(&needed).await?).await?;
        // Some numbers only happen to be the same, such as a width or how many boards are wanted.
        let last = pace.spent() + STEPS_FOR_ALL.start();
        for at in (0..needed.len()).rev() {
            let mut fewer = needed.clone();
            fewer.remove(at);
            if pace.spent() > last {
                return None;
            } else if self.mends(&fewer).await {
                needed = fewer;
            }
        }
        let lines: BTreeSet<usize> = needed.iter().map(Repair::line).collect();
        match &needed[..] {
            [] => None,
            [only] => Some(Mend::One {
                line: only.line(),
                cause: only.cause.clone(),
            }),
            _ => Some(Mend::Resizing(lines.into_iter().collect())),
        }
    }

    async fn mends(&self, repairs: &[Repair]) -> bool {
        let Some(program) = self.changed(repairs).await else {
            return false;
        };
        let mut run = self
            .case_of(&program, STEPS_TO_TRY_A_RESIZING)
            .start(self.setting.seed)
            .await;
        let may_mend = !matches!(
            self.outlook(&mut run, STEPS_TO_TRY_A_RESIZING, true).await,
            Outlook::Fails
        );
        may_mend
            && run.watch.record.duplicate.is_none()
            && self.is_correct(&program).await.is_some()
    }
}
