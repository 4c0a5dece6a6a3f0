//! The program that is being judged, and how far each run of it is taken.

use std::sync::Arc;
use std::task::Poll;

use super::posed::Posed;
use super::run::Run;
use super::seen::{Inspection, LONG_ENOUGH};
use crate::c::compiler::Program;
use crate::c::vm::{Machine, Setting};
use crate::judge::pace::{Pace, SLICE};
use crate::judge::program::facts::{End, Facts, Printed, Seen};
use crate::judge::program::verdict::{has_mistake, is_no_fault_of_the_program, may_show_more};
use crate::program::board::{Finder, Layout};
use crate::search::sudoku::Size;

/// A lucky 16×16 search ends within this, and about one in five is lucky.
const STEPS_WITH_ANOTHER_SEED: u64 = 2_000_000;
const MOST_SEEDS_FOR_AN_ANSWER: u32 = 40;
/// A program that has its answer is tried with this many more, or with fewer if they take long.
const MOST_SEEDS_FOR_A_MISTAKE: u32 = 8;
const STEPS_FOR_A_MISTAKE: u64 = 3_000_000;
/// A program reads its puzzle first. Which file that is in is known only by running it.
const STEPS_TO_READ_A_FILE: u64 = 200_000;

#[derive(Clone)]
pub(in crate::judge::program) struct Case {
    pub program: Arc<Program>,
    pub setting: Setting,
    pub size: Option<Size>,
    pub most_steps: u64,
    pub pace: Pace,
}

pub(in crate::judge::program) struct Gathered {
    pub facts: Facts,
    /// Each run as it was left, with its seed.
    pub runs: Vec<(u32, Run)>,
}

impl Case {
    pub async fn gather(&self) -> Gathered {
        let seed = self.setting.seed;
        let mut own = self.start(seed).await;
        let (mut seen, mut wanted) = self.take(&mut own, seed, LONG_ENOUGH).await;
        let mut others = Vec::new();
        let mut runs = Vec::new();
        if own.machine.has_read_the_seed() && !has_mistake(&seen) && !seen.lacks_input {
            (others, runs) = self.with_other_seeds(&own, &seen).await;
        }
        let is_answered = is_no_fault_of_the_program(&seen) && others.iter().any(has_answer);
        let is_settled = is_answered || others.iter().any(has_mistake);
        while !is_settled && may_show_more(&seen) && !own.is_at(self.most_steps) {
            let further = own.machine.effort().saturating_mul(2);
            (seen, wanted) = self.take(&mut own, seed, further).await;
        }
        runs.push((seed, own));
        Gathered {
            facts: Facts {
                wanted,
                own: seen,
                others,
            },
            runs,
        }
    }

    pub async fn shown_board(&self) -> Option<Arc<Layout>> {
        let mut run = self.start(self.setting.seed).await;
        run.layout()?;
        while run.end.is_none() && !run.has_board() && !run.is_at(LONG_ENOUGH) {
            run.go_on(run.machine.effort() + SLICE, &self.pace).await;
        }
        let is_board = Inspection::new(&run, &self.setting, self.size, &self.pace).is_board();
        run.layout().filter(|_| is_board).cloned()
    }

    /// A run before its first step.
    pub async fn start(&self, seed: u32) -> Run {
        let setting = Setting {
            seed,
            ..self.setting.clone()
        };
        let mut scout = Machine::new(self.program.clone(), &setting);
        if scout.may_use_files() {
            scout.run(STEPS_TO_READ_A_FILE.min(self.most_steps), &mut ());
            self.pace.spend(scout.effort()).await;
        }
        let files = scout.files_read().map(|(_, read)| read);
        let posed = Posed::new(&self.program, files.chain([&*setting.input]));
        let likeliest = self.size.or(posed.size_of_input()).unwrap_or(Size::SIXTEEN);
        let layout = self.find_board(&setting, likeliest).await;
        Run::new(&self.program, &setting, layout, posed)
    }

    async fn find_board(&self, setting: &Setting, size: Size) -> Option<Arc<Layout>> {
        let machine = Machine::new(self.program.clone(), setting);
        let mut finder = Finder::new(machine, size).within(self.most_steps);
        loop {
            let before = finder.effort();
            let found = finder.advance();
            self.pace.spend(finder.effort() - before).await;
            if let Poll::Ready(layout) = found {
                return layout.map(Arc::new);
            }
        }
    }

    /// Takes a run as far as `effort`, and says what it has shown and which size is wanted of it.
    async fn take(&self, run: &mut Run, seed: u32, effort: u64) -> (Seen, Size) {
        run.go_on_unless_endless(effort.min(self.most_steps), &self.pace)
            .await;
        let setting = Setting {
            seed,
            ..self.setting.clone()
        };
        let inspection = Inspection::new(run, &setting, self.size, &self.pace);
        (inspection.seen().await, inspection.wanted())
    }

    /// Looks for an answer if its `own` run has none yet, and otherwise for a mistake.
    async fn with_other_seeds(&self, own: &Run, seen: &Seen) -> (Vec<Seen>, Vec<(u32, Run)>) {
        let (mut others, mut runs) = (Vec::new(), Vec::new());
        let is_slow = !has_answer(seen) && matches!(seen.end, End::Running { .. });
        let most_seeds = if is_slow {
            MOST_SEEDS_FOR_AN_ANSWER
        } else {
            MOST_SEEDS_FOR_A_MISTAKE
        };
        let mut spent = 0;
        for number in 1..=most_seeds {
            let seed = self.setting.seed.wrapping_add(number);
            let mut run = self.start(seed).await;
            let (other, _) = self.take(&mut run, seed, STEPS_WITH_ANOTHER_SEED).await;
            // It reads the clock only to time itself.
            if number == 1 && run.is_like(own) {
                break;
            }
            spent += run.machine.effort();
            let is_enough = match is_slow {
                true => {
                    has_answer(&other) && is_no_fault_of_the_program(seen)
                        || spent > self.most_steps
                }
                false => spent > STEPS_FOR_A_MISTAKE,
            };
            let is_wrong = has_mistake(&other);
            others.push(other);
            runs.push((seed, run));
            if is_enough || is_wrong {
                break;
            }
        }
        (others, runs)
    }
}

fn has_answer(seen: &Seen) -> bool {
    matches!(seen.printed, Printed::Answer(_))
}
