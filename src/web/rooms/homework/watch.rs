//! Stepping through a learner's own code: the whole program, or its block check in our search.

use std::sync::Arc;
use std::task::Poll;

use super::options::Options;
use crate::c::Source;
use crate::c::compiler::Program;
use crate::c::vm::Runner;
use crate::judge::{OpeningProgram, telling_check};
use crate::program::block_check;
use crate::program::live_run::LiveRun;
use crate::search::solver::{Probe, Run, Solver};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::Setup;
use crate::view::player::{Command, Now, Zoom};
use crate::view::render::run::runnable;
use crate::view::render::{Lens, Trouble};
use crate::view::text::{Face, Lang};
use crate::web::address::{Address, BadAddress};
use crate::web::draft::Draft;
use crate::web::stepper::{self, Stepper};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Whole,
    /// The whole program with the seed that showed its mistake, which is not the one that is set.
    Rerun {
        seed: u32,
    },
    /// One case of the block check, as `explain --code` shows it.
    Case {
        g: usize,
        duplicate: Option<usize>,
    },
}

impl Subject {
    pub fn read(address: &mut Address, options: &Options) -> Result<Self, BadAddress> {
        if let Some(seed) = address.number("rerun", 0..=u32::MAX.into())? {
            return Ok(Self::Rerun { seed: seed as u32 });
        }
        let size = options.size.unwrap_or(Size::SIXTEEN);
        let Some(g) = address.cell("cell", size)? else {
            return Ok(Self::Whole);
        };
        Ok(Self::Case {
            g,
            duplicate: address.cell("duplicate", size)?.filter(|&cell| cell != g),
        })
    }

    pub fn add_to(self, address: Address) -> Address {
        match self {
            Self::Whole => address,
            Self::Rerun { seed } => address.with("rerun", Some(seed)),
            Self::Case { g, duplicate } => {
                address.with("cell", Some(g)).with("duplicate", duplicate)
            }
        }
    }
}

pub(super) struct Watch {
    /// A whole program is first run to find its board.
    opening: Option<Box<OpeningProgram>>,
    /// The step to open on once that is done.
    at: Option<String>,
    tree: Option<Zoom>,
    /// The run before its first step, from which a trace is saved. One case of a check has none.
    pub start: Option<LiveRun>,
    lens: Lens,
    pub stepper: Option<Box<dyn Stepper>>,
    /// Only the block check is the learner's.
    pub is_fragment: bool,
}

impl Watch {
    pub fn new(
        subject: Subject,
        source: &Source,
        draft: &Draft,
        options: &Options,
        lang: Lang,
    ) -> Result<Self, Trouble> {
        let mut options = options.clone();
        if let Subject::Rerun { seed } = subject {
            options.seed = Some(seed);
        }
        let is_one_case = matches!(subject, Subject::Case { .. });
        if !is_one_case && draft.lines.is_none() {
            match runnable(source, options.dialect(draft), Face::Page, lang) {
                Ok(program) => return Ok(Self::of_program(program, draft, &options)),
                Err(refused) if refused.place.is_some() => return Err(refused),
                // With no place to start, it may be a block check alone.
                Err(_) => {}
            }
        }
        Self::of_block_check(subject, draft, &options, lang)
    }

    fn of_program(program: Arc<Program>, draft: &Draft, options: &Options) -> Self {
        let most_steps = options.most_steps().unwrap_or(Runner::DEFAULT_STEPS);
        let setting = options.setting(options.input(draft));
        let opening = OpeningProgram::new(program, &setting, options.size, most_steps);
        Self {
            opening: Some(Box::new(opening)),
            at: None,
            tree: None,
            start: None,
            lens: Lens::default(),
            stepper: None,
            is_fragment: false,
        }
    }

    fn of_block_check(
        subject: Subject,
        draft: &Draft,
        options: &Options,
        lang: Lang,
    ) -> Result<Self, Trouble> {
        let size = options.size.unwrap_or(Size::SIXTEEN);
        let fragment =
            block_check::compile(&draft.text, draft.lines.clone(), size).map_err(|refusal| {
                Trouble::of_refusal(&refusal, &draft.text.as_str().into(), Face::Page, lang)
            })?;
        let setup = Setup {
            seed: options.seed,
            ..Setup::new(Puzzle::empty(size))
        };
        let solver = Solver::with_code(setup, Arc::new(fragment.check), fragment.text);
        let mut start = None;
        let stepper = match subject {
            Subject::Whole | Subject::Rerun { .. } => {
                start = Some(Run::new(solver.clone(), u64::MAX).into());
                stepper::of_search(solver, lang).map_err(Trouble::nowhere)?
            }
            Subject::Case { g, duplicate } => stepper::of_one_cell(
                solver.setup().clone(),
                telling_check(solver.rules(), Probe::new(size, g, duplicate)),
                false,
                lang,
            ),
        };
        Ok(Self {
            opening: None,
            at: None,
            tree: None,
            start,
            lens: Lens::default(),
            stepper: Some(stepper),
            is_fragment: true,
        })
    }

    pub fn is_opening(&self) -> bool {
        self.stepper.is_none()
    }

    pub fn advance(&mut self, lang: Lang, now: Now) -> Result<(), Trouble> {
        if let Some(Poll::Ready(run)) = self.opening.as_mut().map(|opening| opening.advance()) {
            self.opening = None;
            self.start = Some(run.clone().into());
            self.stepper = Some(stepper::of_live(run, lang).map_err(Trouble::nowhere)?);
            let at = self.at.take();
            let tree = self.tree.take();
            self.show_tree(tree, now);
            self.open_at(at, now);
            let lens = std::mem::take(&mut self.lens);
            self.look_through(lens);
        }
        Ok(())
    }

    pub fn open_at(&mut self, at: Option<String>, now: Now) {
        match &mut self.stepper {
            Some(stepper) => stepper.open_at(at, now),
            None => self.at = at,
        }
    }

    pub fn show_tree(&mut self, tree: Option<Zoom>, now: Now) {
        match &mut self.stepper {
            Some(stepper) => stepper.command(Command::Tree(tree), now),
            None => self.tree = tree,
        }
    }

    pub fn look_through(&mut self, lens: Lens) {
        match &mut self.stepper {
            Some(stepper) => stepper.look_through(lens),
            None => self.lens = lens,
        }
    }

    pub fn place(&self, address: Address) -> Address {
        match &self.stepper {
            Some(stepper) => stepper.place(address),
            None => address
                .with_tree(self.tree.as_ref())
                .with_lens(&self.lens)
                .with("at", self.at.as_ref()),
        }
    }
}
