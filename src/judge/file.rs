//! What a file is judged as: a whole program if it can be run, and otherwise its block check.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::block::{Flaw, Proof, prove};
use super::pace::Pace;
use super::program::{self, Doubt, Finding, Problem};
use crate::c::compiler::{self, Program};
use crate::c::vm::Setting;
use crate::c::{CodeError, Slip};
use crate::program::block_check::{self, Leftover, Reason, Refusal};
use crate::search::solver::OwnCheck;
use crate::search::sudoku::Size;
use crate::search::trace::CodeText;

/// For a program's own run, unless more or fewer are asked for: a few seconds.
const MOST_STEPS: u64 = 300_000_000;

#[derive(Clone, Default)]
pub(crate) struct Request {
    /// `None`: 16×16, or for a program that solves a puzzle, the puzzle's size.
    pub size: Option<Size>,
    /// Judge only these lines, as a block check.
    pub lines: Option<RangeInclusive<usize>>,
    pub setting: Setting,
    pub most_steps: Option<u64>,
    /// Prove a whole program's block check as well, for its figures.
    pub wants_figures: bool,
}

pub(crate) struct Checked {
    pub source: String,
    pub size: Size,
    pub judged: Judged,
}

pub(crate) enum Judged {
    Unusable(Refusal),
    Block(BlockVerdict),
    Program(Box<ProgramVerdict>),
}

pub(crate) struct BlockVerdict {
    pub proof: Proof,
    pub text: CodeText,
    /// `None` if the check is all that there is.
    pub not_run: Option<NotRun>,
    pub leftovers: Vec<Leftover>,
}

pub(crate) struct ProgramVerdict {
    pub finding: Finding,
    /// The first and last lines of the statements of a form that were not run, and whether they are designer code.
    pub passed_over: Vec<(RangeInclusive<usize>, bool)>,
    pub leftovers: Vec<Leftover>,
    /// Its block check, if figures were asked for and it has the lecture's.
    pub block: Option<BlockVerdict>,
}

/// Why the rest of a file was not run.
pub(crate) enum NotRun {
    OnlyLines,
    NoEntry,
    Unsupported(CodeError),

    NoSearch,
}

/// The verdict in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Correct,
    Wrong,
    Unusable,
    Undecided,
}

impl Checked {
    pub fn standing(&self) -> Standing {
        match &self.judged {
            Judged::Unusable(_) => Standing::Unusable,
            Judged::Block(BlockVerdict {
                proof: Proof::Correct(_),
                ..
            }) => Standing::Correct,
            Judged::Block(_) => Standing::Wrong,
            Judged::Program(verdict) => match verdict.finding {
                Finding::Correct(_) => Standing::Correct,
                Finding::Wrong(_) => Standing::Wrong,
                Finding::Undecided(_) => Standing::Undecided,
            },
        }
    }

    pub fn leftovers(&self) -> &[Leftover] {
        match &self.judged {
            Judged::Unusable(_) => &[],
            Judged::Block(verdict) => &verdict.leftovers,
            Judged::Program(verdict) => &verdict.leftovers,
        }
    }
}

pub(super) async fn judge(source: String, request: Request, pace: Pace) -> Checked {
    let file = File {
        source: &source,
        request: &request,
        size: request.size.unwrap_or(Size::SIXTEEN),
        pace: &pace,
    };
    let (size, judged) = file.judged().await;
    Checked {
        source,
        size,
        judged,
    }
}

struct File<'a> {
    source: &'a str,
    request: &'a Request,
    size: Size,
    pace: &'a Pace,
}

impl File<'_> {
    async fn judged(&self) -> (Size, Judged) {
        let as_block = |result: Result<BlockVerdict, Refusal>| {
            (
                self.size,
                result.map_or_else(Judged::Unusable, Judged::Block),
            )
        };
        if self.request.lines.is_some() {
            return as_block(self.block(NotRun::OnlyLines).await);
        }
        let tree = match compiler::parse(self.source) {
            Ok(tree) => tree,
            Err(error) => return as_block(Err(error.into())),
        };
        let has_entry = tree.definitions().any(|function| {
            function.role != compiler::syntax::Role::Plain || function.name.text.ends_with("main")
        });
        let program = match compiler::compile(self.source) {
            Ok(program) if program.entry.is_some() => program,
            Ok(program) if let Some(error) = compiler::misspelt_main(&program) => {
                return as_block(self.instead_of(*error).await);
            }
            Err(error)
                if matches!(error.slip, Slip::Unsupported { .. })
                    && !block_check::is_bare(&tree) =>
            {
                return as_block(self.instead_of(error).await);
            }
            // Without `main`, a check may use the lecture's variables without declaring them.
            Err(error)
                if has_entry || !block_check::is_bare(&tree) && !tree.problems.is_empty() =>
            {
                return as_block(Err(error.into()));
            }
            _ => return as_block(self.block(NotRun::NoEntry).await),
        };
        let most_steps = self.request.most_steps.unwrap_or(MOST_STEPS);
        let (size, finding) = program::judge(
            &program,
            &self.request.setting,
            self.request.size,
            most_steps,
            self.pace,
        )
        .await;
        // A `main` that has nothing to do with Sudoku is no block check.
        let declares = |name: &str| {
            program
                .variables
                .iter()
                .any(|variable| *variable.name == *name)
        };
        if matches!(finding, Finding::Undecided(Doubt::NoBoardSeen))
            && declares("a")
            && (declares("g") || declares("x"))
            && let Ok(verdict) = self.block(NotRun::NoSearch).await
        {
            return (self.size, Judged::Block(verdict));
        }
        (size, self.verdict(&program, size, finding).await)
    }

    async fn verdict(&self, program: &Program, size: Size, finding: Finding) -> Judged {
        let mut leftovers = Vec::new();
        if let Finding::Wrong(mistake) = &finding {
            leftovers = block_check::leftovers(&program.tree, size);
            leftovers.retain(|leftover| {
                leftover.line != mistake.blame.line
                    || matches!(mistake.problem, Problem::OtherSize { .. })
            });
        }
        let wants_figures = self.request.wants_figures && size == self.size;
        let block = if wants_figures {
            self.block(NotRun::OnlyLines).await.ok()
        } else {
            None
        };
        Judged::Program(Box::new(ProgramVerdict {
            finding,
            passed_over: Vec::new(),
            leftovers,
            block,
        }))
    }

    /// The block check of a program that uses what cannot be run; or else, what that is.
    async fn instead_of(&self, error: CodeError) -> Result<BlockVerdict, Refusal> {
        match self.block(NotRun::NoSearch).await {
            Ok(verdict) => Ok(BlockVerdict {
                not_run: Some(NotRun::Unsupported(error)),
                ..verdict
            }),
            Err(_) => Err(error.into()),
        }
    }

    async fn block(&self, why: NotRun) -> Result<BlockVerdict, Refusal> {
        let compile = |size| block_check::compile(self.source, self.request.lines.clone(), size);
        let fragment = compile(self.size)?;
        let has_rest = fragment.check.has_rest();
        let proof = prove(
            &Arc::new(fragment.check),
            self.size,
            |size| compile(size).ok(),
            self.pace,
        )
        .await?;
        if let (Proof::Wrong(example), None, true) = (&proof, &self.request.lines, has_rest) {
            // A check that refuses the very first value most likely answers the other way round, as its caller expects.
            let is_inverted =
                example.check.probe.g == 0 && matches!(example.flaw, Flaw::RefusesNew);
            if !fragment.follows_lecture || is_inverted && !matches!(why, NotRun::NoEntry) {
                return Err(Reason::NotFound.into());
            }
        }
        Ok(BlockVerdict {
            proof,
            text: fragment.text,
            not_run: has_rest.then_some(why),
            leftovers: fragment.leftovers,
        })
    }
}
