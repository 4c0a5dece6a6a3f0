//! The directives and values that run a search.

use super::arguments::Arguments;
use super::directive::Figures;
use super::source::Mistake;
use super::{Clip, Question};
use crate::render::{Block, Line, View, figures, markup};
use crate::solver::{self, Run, Solver};
use crate::sudoku::read::{Found, Hints, Problem, Puzzles};
use crate::sudoku::{Puzzle, Size};
use crate::text::{self, Say, grouped};
use crate::timeline::{Condition, Journey, Target};
use crate::trace::{Event, Order, Outcome, Setup};

/// The steps that one directive may take one by one, and that a whole lesson may.
const STEPS_FOR_ONE: u64 = 5_000_000;
pub(super) const STEPS_FOR_ALL: u64 = 50_000_000;

/// Fast-forwarded steps cost about this much less.
const FAST_FORWARD_DISCOUNT: u64 = 50;

/// A run in a lesson is meant to be stepped through, and is written whole into a web page.
const LONGEST_CLIP: u64 = 5_000;
const LONGEST_DIGEST: usize = 60;

impl Figures<'_> {
    pub(super) fn search(&self, args: &mut Arguments) -> Result<Solver, Mistake> {
        let size = args.size()?;
        let puzzle = match args.text("puzzle") {
            None => Puzzle::empty(size.unwrap_or(Size::NINE)),
            Some(value) => {
                let is_written_out = value.len() >= 16 && value.chars().all(|c| c.is_ascii_digit() || c == '.');
                let text = if is_written_out { value.clone() } else { super::folder::read(self.folder, &value)? };
                let puzzle = Puzzles::new(text.as_bytes(), Hints { size, symbols: None }).find_map(Found::into_puzzle);
                let said = |line, problem: &Problem| {
                    Mistake::Said(format!(
                        "{}: {}",
                        text::AtLine { file: &value, line }.say(self.lang),
                        problem.say(self.lang)
                    ))
                };
                puzzle
                    .ok_or_else(|| said(1, &Problem::NoPuzzle))?
                    .map_err(|error| said(error.line.max(1), &error.problem))?
            }
        };
        let setup = Setup {
            seed: args.number("seed", 0..=u32::MAX.into())?.map(|seed| seed as u32),
            solutions: args.number("solutions", 1..=10_000)?.unwrap_or(1),
            order: args.choice("order", &[("lecture", Order::Lecture), ("fewest", Order::Fewest)])?.unwrap_or_default(),
            ..Setup::new(puzzle)
        };
        self.with_code(setup, args)
    }

    pub(super) fn spend(&mut self, steps: u64) -> Result<(), Mistake> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Mistake::TooMuchSearching)?;
        Ok(())
    }

    fn start(&self, args: &mut Arguments) -> Result<Run, Mistake> {
        let mut run = Run::new(self.search(args)?, STEPS_FOR_ONE.min(self.steps_left));
        if run.advance() { Ok(run) } else { Err(self.ran_out(&run)) }
    }

    fn ran_out(&self, run: &Run) -> Mistake {
        let was_stopped = run.ending().is_some_and(|ending| matches!(ending.outcome, Outcome::Stopped { .. }));
        if was_stopped { Mistake::TooMuchSearching } else { Mistake::NoSuchStep }
    }

    /// Runs on to `target`, which may be the step that `run` stands on.
    fn reach(&mut self, run: &mut Run, target: &Target) -> Result<(), Mistake> {
        let from = run.state().step();
        let arrival = Journey::to(target, run.state()).finish(run, |_| true);
        self.spend(run.state().step() - from)?;
        if arrival.is_ok_and(|arrival| arrival.is_there()) { Ok(()) } else { Err(self.ran_out(run)) }
    }

    fn run_at(&mut self, args: &mut Arguments) -> Result<Run, Mistake> {
        let mut run = self.start(args)?;
        self.reach(&mut run, &args.parsed("at")?.ok_or(Mistake::Missing { name: "at" })?)?;
        Ok(run)
    }

    /// Shows every step of a whole search to `watch`.
    fn watch(&mut self, args: &mut Arguments, mut watch: impl FnMut(&Run)) -> Result<Run, Mistake> {
        let mut run = self.start(args)?;
        watch(&run);
        while run.advance() {
            watch(&run);
        }
        self.spend(run.state().step())?;
        if matches!(self.ran_out(&run), Mistake::TooMuchSearching) { Err(Mistake::TooMuchSearching) } else { Ok(run) }
    }

    pub(super) fn frame(&mut self, args: &mut Arguments) -> Result<Block, Mistake> {
        let run = self.run_at(args)?;
        Ok(Block::Frame(Box::new(View::new(run.setup(), self.lang).frame(run.state()))))
    }

    /// The puzzle, or the board at a step.
    pub(super) fn board(&mut self, args: &mut Arguments) -> Result<Block, Mistake> {
        let mut run = Run::new(self.search(args)?, STEPS_FOR_ONE);
        if let Some(target) = args.parsed("at")? {
            self.reach(&mut run, &target)?;
        }
        let Puzzle { givens, symbols } = &run.setup().puzzle;
        Ok(Block::Table(figures::values(&run.state().board, Some(givens), *symbols)))
    }

    pub(super) fn heat_map(&mut self, args: &mut Arguments) -> Result<Vec<Block>, Mistake> {
        let mut tries = vec![0; Size::ALL[3].cells()];
        let run = self.watch(args, |run| {
            if let Some(Event::Try { g, .. }) = run.state().event() {
                tries[*g] += 1;
            }
        })?;
        Ok(vec![Block::Table(figures::heat_map(run.setup().size(), &tries))])
    }

    pub(super) fn clip(&mut self, args: &mut Arguments) -> Result<Clip, Mistake> {
        let mut run = self.start(args)?;
        self.reach(&mut run, &args.parsed("from")?.unwrap_or(Target::Step(1)))?;
        let to: Option<Target> = args.parsed("to")?;
        let listed: Condition = args.parsed("list")?.unwrap_or_default();
        let (mut ahead, mut digest, mut unlisted) = (run.clone(), Vec::new(), 0);
        let mut arrived = to == Some(Target::Step(run.state().step()));
        while !arrived && ahead.advance() {
            let state = ahead.state();
            if state.step() - run.state().step() >= LONGEST_CLIP {
                return Err(Mistake::TooManySteps { limit: LONGEST_CLIP });
            } else if listed.holds(state) && digest.len() < LONGEST_DIGEST {
                let (marker, text) = (grouped(state.step()), markup::sentence(&self.lang.step(run.setup(), state)));
                digest.push(Block::Item { depth: 0, marker, text });
            } else if listed.holds(state) {
                unlisted += 1;
            }
            arrived = to.as_ref().is_some_and(|to| to.is_met_by(state));
        }
        if to.is_some() && !arrived {
            return Err(self.ran_out(&ahead));
        }
        digest.extend((unlisted > 0).then(|| Block::Paragraph(Line::plain(self.lang.more_steps(grouped(unlisted))))));
        Ok(Clip { run, last: ahead.state().step(), digest })
    }

    pub(super) fn next_try_question(&mut self, args: &mut Arguments) -> Result<Question, Mistake> {
        Question::next_try(self.run_at(args)?, self.lang).ok_or(Mistake::NothingToAsk)
    }

    pub(super) fn count_steps(&mut self, args: &mut Arguments) -> Result<u64, Mistake> {
        let wanted: Condition = args.parsed("where")?.ok_or(Mistake::Missing { name: "where" })?;
        let mut count = 0;
        self.watch(args, |run| count += u64::from(wanted.holds(run.state())))?;
        Ok(count)
    }

    /// Searches to the end, or for the `limit=` steps that the lesson names.
    pub(super) fn solve(&mut self, args: &mut Arguments) -> Result<(solver::Answer, Solver), Mistake> {
        let mut search = self.search(args)?;
        let discount = if search.can_fast_forward() { FAST_FORWARD_DISCOUNT } else { 1 };
        let affordable = STEPS_FOR_ONE.min(self.steps_left) * discount;
        let limit = args.number("limit", 1..=STEPS_FOR_ONE * discount)?;
        let answer = solver::solve(&mut search, limit.unwrap_or(affordable).min(affordable), |_| true);
        self.spend(answer.counts.steps / discount)?;
        let was_stopped = matches!(answer.ending.outcome, Outcome::Stopped { .. });
        if was_stopped && limit != Some(answer.counts.steps) {
            Err(Mistake::TooMuchSearching)
        } else {
            Ok((answer, search))
        }
    }
}
