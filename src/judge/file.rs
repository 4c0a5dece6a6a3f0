//! What a file is judged as: a whole program, or a block check if that is all that it holds.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::block::{Proof, Tally, prove};
use super::cases::Case;
use super::expected::{self, OutputVerdict, RunEnd};
use super::pace::Pace;
use super::program::{Doubt, Finding, Hints, Mend, Trial};
use crate::c::Source;
use crate::c::compiler::{self, Dialect, Program};
use crate::c::vm::{Limit, Setting};
use crate::program::block_check::{self, Leftover, Reason, Refusal};
use crate::search::solver::OwnCheck;
use crate::search::sudoku::Size;
use crate::search::trace::CodeText;

/// For a program's own run, unless more or fewer are asked for: some seconds.
const MOST_STEPS: u64 = 500_000_000;
/// A program that has run to the limit is undecided whatever the other compiler makes of it, so that gets a short run.
const STEPS_FOR_A_SECOND_OPINION: u64 = 12_000_000;

#[derive(Clone, Default)]
pub(crate) struct Request {
    /// `None`: 16×16, or for a program that solves a puzzle, the puzzle's size.
    pub size: Option<Size>,
    /// Judge only these lines, as a block check.
    pub lines: Option<RangeInclusive<usize>>,
    pub setting: Setting,
    pub most_steps: Option<u64>,
    /// The compiler for which it must be correct. It is wrong only if it is so for both.
    pub dialect: Dialect,
    /// If there are any, their inputs take the place of the setting's.
    pub cases: Arc<[Case]>,
}

impl Request {
    pub fn step_limit(&self) -> u64 {
        self.most_steps.unwrap_or(MOST_STEPS)
    }
}

pub(crate) struct Checked {
    pub source: Source,
    pub size: Size,
    pub judged: Judged,
    /// If there are cases. The rest is then about the one that is shown.
    pub score: Option<Score>,
}

pub(crate) struct Score {
    pub cases: Arc<[Case]>,
    /// One for each case.
    pub standings: Vec<Standing>,
    /// The first that is wrong, or else the first that is not passed, or else the first.
    pub shown_at: usize,
}

impl Score {
    pub fn passed(&self) -> usize {
        let is_passed = |standing: &&Standing| **standing == Standing::Correct;
        self.standings.iter().filter(is_passed).count()
    }

    pub fn shown(&self) -> &Case {
        &self.cases[self.shown_at]
    }
}

pub(crate) enum Judged {
    /// With the lines of its block check, if it is a whole program and those could be judged on their own.
    Unusable {
        refusal: Refusal,
        check_at: Option<[usize; 2]>,
    },
    Block(BlockVerdict),
    Program(Box<ProgramVerdict>),
    Output(Box<OutputVerdict>),
}

pub(crate) struct BlockVerdict {
    pub proof: Proof,
    pub text: CodeText,
    /// The file holds more than the lines that were judged.
    pub has_rest: bool,
    pub leftovers: Vec<Leftover>,
}

pub(crate) struct ProgramVerdict {
    pub finding: Finding,
    /// `Some` if it is wrong.
    pub hints: Option<Hints>,
    /// Its runs differ from seed to seed.
    pub reads_the_seed: bool,
    /// It was run as Visual C++ builds it, and gcc builds it otherwise.
    pub is_as_visual_cpp: bool,
    /// The function that a `main` of ours calls.
    pub harnessed: Option<Arc<str>>,
    /// The files that it read, and those that it wrote.
    pub files: [Vec<Arc<str>>; 2],
    pub leftovers: Vec<Leftover>,
    /// Where its block check stands, if it is in the lecture's form.
    pub check_at: Option<[usize; 2]>,
    /// What that check does, if it and the program are both correct.
    pub tally: Option<Tally>,
}

/// The verdict in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Correct,
    Wrong,
    Unusable,
    Undecided,
}

impl Standing {
    /// For scripts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::Unusable => "unusable",
            Self::Undecided => "undecided",
        }
    }

    /// Of several cases, the one to tell of has the highest.
    fn weight(self) -> u8 {
        match self {
            Self::Correct => 0,
            Self::Unusable | Self::Undecided => 1,
            Self::Wrong => 2,
        }
    }
}

impl Checked {
    pub fn is_only_a_check(&self) -> bool {
        matches!(self.judged, Judged::Block(_))
    }

    pub fn standing(&self) -> Standing {
        match &self.judged {
            Judged::Unusable { .. } => Standing::Unusable,
            Judged::Block(verdict) => match verdict.proof {
                Proof::Correct(_) => Standing::Correct,
                Proof::Wrong(_) => Standing::Wrong,
            },
            Judged::Program(verdict) => match verdict.finding {
                Finding::Correct(_) => Standing::Correct,
                Finding::Wrong { .. } => Standing::Wrong,
                Finding::Undecided(_) => Standing::Undecided,
            },
            Judged::Output(verdict) if verdict.is_correct() => Standing::Correct,
            Judged::Output(verdict) if verdict.is_wrong() => Standing::Wrong,
            Judged::Output(_) => Standing::Undecided,
        }
    }

    pub fn leftovers(&self) -> &[Leftover] {
        match &self.judged {
            Judged::Unusable { .. } | Judged::Output(_) => &[],
            Judged::Block(verdict) => &verdict.leftovers,
            Judged::Program(verdict) => &verdict.leftovers,
        }
    }
}

impl ProgramVerdict {
    pub fn mend(&self) -> Option<&Mend> {
        self.hints.as_ref()?.mend.as_ref()
    }

    /// The line that is known to hold a slip.
    pub fn slip_line(&self) -> Option<usize> {
        match self.mend()? {
            Mend::One { line, .. } => Some(*line),
            Mend::Resizing(lines) => lines.first().copied(),
            Mend::AnyOf(_) => None,
        }
    }
}

pub(super) async fn judge(source: Source, request: Request, pace: Pace) -> Checked {
    let file = File {
        source: &source,
        request: &request,
        size: request.size.unwrap_or(Size::SIXTEEN),
        pace: &pace,
        case: None,
        wants_hints: true,
    };
    let Some((first, others)) = request.cases.split_first() else {
        return file.checked().await;
    };
    let mut shown = file.on(first, true).await;
    let (mut standings, mut shown_at) = (vec![shown.standing()], 0);
    for case in others {
        // Hints take long, and only one case's are shown.
        let checked = file.on(case, shown.standing() != Standing::Wrong).await;
        standings.push(checked.standing());
        if checked.standing().weight() > shown.standing().weight() {
            (shown, shown_at) = (checked, standings.len() - 1);
        }
    }
    shown.score = Some(Score {
        cases: request.cases.clone(),
        standings,
        shown_at,
    });
    shown
}

struct File<'a> {
    source: &'a Source,
    request: &'a Request,
    size: Size,
    pace: &'a Pace,
    case: Option<&'a Case>,
    wants_hints: bool,
}

impl File<'_> {
    async fn checked(&self) -> Checked {
        let (size, judged) = self.judged().await;
        Checked {
            source: self.source.clone(),
            size,
            judged,
            score: None,
        }
    }

    async fn on(&self, case: &Case, wants_hints: bool) -> Checked {
        let mut request = self.request.clone();
        request.setting.input = case.input.clone().into_bytes();
        let file = File {
            request: &request,
            case: Some(case),
            wants_hints,
            ..*self
        };
        file.checked().await
    }

    async fn judged(&self) -> (Size, Judged) {
        if self.request.lines.is_some() {
            return (self.size, self.as_block_check().await);
        }
        let refusal: Refusal = match compiler::compile_as(self.source, self.request.dialect) {
            Ok(program) if program.entry.is_some() => return self.as_program(program).await,
            Ok(program) if let Some(error) = compiler::misspelt_main(&program) => (*error).into(),
            // On its own, a check may use the lecture's variables without declaring them.
            _ if self.case.is_none() && block_check::is_alone(self.source.main_text()) => {
                return (self.size, self.as_block_check().await);
            }
            _ if block_check::is_alone(self.source.main_text()) => Reason::NoEntry.into(),
            Err(error) if block_check::has_entry(self.source) || !error.slip.is_missing_name() => {
                error.into()
            }
            _ => Reason::NoEntry.into(),
        };
        (
            self.size,
            Judged::Unusable {
                refusal,
                check_at: self.check_at().filter(|_| self.case.is_none()),
            },
        )
    }

    async fn as_block_check(&self) -> Judged {
        match self.prove().await {
            Ok(verdict) => Judged::Block(verdict),
            Err(refusal) => Judged::Unusable {
                refusal,
                check_at: None,
            },
        }
    }

    /// As for a Sudoku, what is right for either compiler is never called wrong.
    async fn by_output(&self, program: Arc<Program>, wanted: &str) -> Judged {
        let (setting, steps) = (&self.request.setting, self.request.step_limit());
        let compare = |program| expected::compare(program, setting, wanted, steps, self.pace);
        let mut verdict = compare(program.clone()).await;
        if let RunEnd::Limit { limit, line } = verdict.end
            && !matches!(limit, Limit::Memory | Limit::Output | Limit::Work)
        {
            return Judged::Unusable {
                refusal: Reason::Stopped { limit, line }.into(),
                check_at: None,
            };
        }
        let other = program.dialect.other();
        if verdict.is_wrong()
            && program.depends_on_dialect
            && let Ok(program) = compiler::compile_as(self.source, other)
            && compare(program).await.is_correct()
        {
            verdict.right_with = Some(other);
        }
        Judged::Output(Box::new(verdict))
    }

    async fn as_program(&self, program: Arc<Program>) -> (Size, Judged) {
        if let Some(wanted) = self.case.and_then(|case| case.output.as_ref()) {
            return (self.size, self.by_output(program, wanted).await);
        }
        let trial = self.trial(program.clone(), u64::MAX).await;
        if let Finding::Undecided(Doubt::Limit { limit, line }) = trial.finding
            && !matches!(limit, Limit::Memory | Limit::Output | Limit::Work)
        {
            let refusal = Reason::Stopped { limit, line }.into();
            return (
                trial.size,
                Judged::Unusable {
                    refusal,
                    check_at: self.check_at(),
                },
            );
        }
        let finding = self.for_both_compilers(&program, &trial.finding).await;
        let is_wrong = matches!(finding, Finding::Wrong { .. });
        let mut verdict = ProgramVerdict {
            finding,
            hints: if is_wrong && self.wants_hints {
                trial.hints().await
            } else {
                None
            },
            reads_the_seed: trial.reads_the_seed(),
            is_as_visual_cpp: program.depends_on_dialect && program.dialect == Dialect::VisualCpp,
            harnessed: program
                .entry
                .filter(|_| program.has_harness)
                .map(|entry| program.functions[entry].name.clone()),
            files: trial.files(),
            leftovers: Vec::new(),
            check_at: None,
            tally: None,
        };
        let file = File {
            size: trial.size,
            ..*self
        };
        match verdict.finding {
            Finding::Correct(_) => {
                if let Ok(BlockVerdict {
                    proof: Proof::Correct(tally),
                    text,
                    ..
                }) = file.prove().await
                {
                    verdict.check_at = Some([text.first_line, text.last_line()]);
                    verdict.tally = Some(tally);
                }
            }
            Finding::Wrong { .. } => verdict.check_at = file.check_at(),
            Finding::Undecided(_) => {}
        }
        // These are only guesses, and a mend is known to be all that is needed.
        let may_have_leftovers = is_wrong
            || matches!(
                verdict.finding,
                Finding::Undecided(Doubt::Ragged | Doubt::Unreadable)
            );
        if may_have_leftovers && verdict.mend().is_none() {
            verdict.leftovers = block_check::leftovers(&program.tree, trial.size);
        }
        (trial.size, Judged::Program(Box::new(verdict)))
    }

    async fn trial(&self, program: Arc<Program>, most_steps: u64) -> Trial {
        let request = self.request;
        let most_steps = request.step_limit().min(most_steps);
        Trial::hold(
            program,
            &request.setting,
            request.size,
            most_steps,
            self.pace,
        )
        .await
    }

    /// A program that is right for either compiler is never called wrong.
    async fn for_both_compilers(&self, program: &Program, finding: &Finding) -> Finding {
        if !program.depends_on_dialect || matches!(finding, Finding::Correct(_)) {
            return finding.clone();
        }
        let other = program.dialect.other();
        let Ok(program) = compiler::compile_as(self.source, other) else {
            return finding.clone();
        };
        let most_steps = match finding {
            Finding::Undecided(Doubt::Slow { .. }) => STEPS_FOR_A_SECOND_OPINION,
            _ => u64::MAX,
        };
        let second_opinion = self.trial(program, most_steps).await.finding;
        let is_right_in_the_other = match (finding, second_opinion) {
            (_, Finding::Correct(_)) => true,
            (Finding::Wrong { .. }, Finding::Undecided(_)) => false,
            _ => return finding.clone(),
        };
        Finding::Undecided(Doubt::CompilersDiffer {
            other,
            is_right_in_the_other,
        })
    }

    fn check_at(&self) -> Option<[usize; 2]> {
        let text = block_check::compile(self.source.main_text(), None, self.size)
            .ok()?
            .text;
        Some([text.first_line, text.last_line()])
    }

    async fn prove(&self) -> Result<BlockVerdict, Refusal> {
        let text = self.source.main_text();
        let compile = |size| block_check::compile(text, self.request.lines.clone(), size);
        let fragment = compile(self.size)?;
        let has_rest = fragment.check.has_rest();
        let proof = prove(
            &Arc::new(fragment.check),
            self.size,
            |size| compile(size).ok(),
            self.pace,
        )
        .await?;
        Ok(BlockVerdict {
            proof,
            text: fragment.text,
            has_rest,
            leftovers: fragment.leftovers,
        })
    }
}
