//! One line of `check --json`.

use serde::Serialize;

use super::verdict::{Report, Warning};
use crate::judge::{BlockVerdict, Finding, Flaw, Judged, Mistake, Problem, Proof, Standing};
use crate::program::block_check::in_a_trace;
use crate::search::sudoku::Size;
use crate::search::trace::{Fault, FaultKind};

#[derive(Default, Serialize)]
pub(crate) struct Json {
    file: String,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    scope: Option<&'static str>,
    size: usize,
    #[serde(flatten)]
    wrong: Option<WrongJson>,
    #[serde(flatten)]
    figures: Option<FiguresJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<u8>>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    passed_over: Vec<[usize; 2]>,
    warnings: Vec<WarningJson>,
}

#[derive(Serialize)]
struct WrongJson {
    g: Option<usize>,
    duplicate: Option<usize>,
    problem: &'static str,
    line: usize,
    fault: Option<Fault>,
    right_for_size: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u64>,
}

#[derive(Serialize)]
struct FiguresJson {
    cases: u64,
    comparisons: u64,
    lecture_comparisons: u64,
}

#[derive(Serialize)]
struct WarningJson {
    line: Option<usize>,
    message: String,
}

impl Json {
    /// For a file that could not be opened.
    pub fn unreadable(file: String, size: Size, message: String) -> Self {
        Self {
            file,
            verdict: "unusable",
            size: size.n(),
            message,
            ..Self::default()
        }
    }

    pub fn new(report: Report) -> Self {
        let mut json = Self::unreadable(report.file.into(), report.checked.size, report.remark());
        json.verdict = match report.checked.standing() {
            Standing::Correct => "correct",
            Standing::Wrong => "wrong",
            Standing::Unusable => "unusable",
            Standing::Undecided => "undecided",
        };
        json.warnings = report
            .warnings()
            .into_iter()
            .map(|Warning { line, message }| WarningJson { line, message })
            .collect();
        match &report.checked.judged {
            Judged::Unusable(_) => {}
            Judged::Block(verdict) => {
                json.scope = Some("block_check");
                json.add_block_check(verdict);
            }
            Judged::Program(verdict) => {
                json.scope = Some("program");
                json.passed_over = verdict
                    .passed_over
                    .iter()
                    .map(|(lines, _)| [*lines.start(), *lines.end()])
                    .collect();
                verdict
                    .block
                    .iter()
                    .for_each(|block| json.add_block_check(block));
                let of_block = json.wrong.take();
                json.figures = json
                    .figures
                    .filter(|_| matches!(verdict.finding, Finding::Correct(_)));
                match &verdict.finding {
                    Finding::Correct(made) => json.board = Some(made.board.values().into()),
                    Finding::Wrong(mistake) => json.wrong = Some(wrong(mistake, of_block)),
                    Finding::Undecided(_) => {}
                }
            }
        }
        json
    }

    fn add_block_check(&mut self, BlockVerdict { proof, text, .. }: &BlockVerdict) {
        self.lines = Some([text.first_line, text.last_line()]);
        match proof {
            Proof::Correct(tally) => {
                let (cases, comparisons, lecture_comparisons) =
                    (tally.cases, tally.comparisons, tally.lecture_comparisons);
                self.figures = Some(FiguresJson {
                    cases,
                    comparisons,
                    lecture_comparisons,
                });
            }
            Proof::Wrong(example) => {
                self.wrong = Some(WrongJson {
                    g: Some(example.check.probe.g),
                    duplicate: example.check.probe.duplicate,
                    problem: example.flaw.name(),
                    line: example.line,
                    fault: if let Flaw::Fault(fault) = &example.flaw {
                        Some(fault.clone())
                    } else {
                        None
                    },
                    right_for_size: example.right_for.map(Size::n),
                    step: None,
                });
            }
        }
    }
}

/// What the run cannot tell comes from the proof of its block check, if that failed too.
fn wrong(mistake: &Mistake, of_block: Option<WrongJson>) -> WrongJson {
    let fault = match &mistake.problem {
        Problem::Fault(kind) => Some(in_a_trace(kind.clone())),
        Problem::Endless => Some(FaultKind::Endless),
        _ => None,
    };
    let right_for = if let Problem::OtherSize {
        made,
        is_right: true,
    } = mistake.problem
    {
        Some(made.n())
    } else {
        None
    };
    WrongJson {
        g: mistake
            .problem
            .cell()
            .or(of_block.as_ref().and_then(|block| block.g)),
        duplicate: if let Problem::Duplicate { twin, .. } = mistake.problem {
            Some(twin)
        } else {
            None
        },
        problem: mistake.problem.name(),
        line: mistake.blame.line,
        fault: fault.map(|kind| Fault {
            line: mistake.moment.line,
            kind,
        }),
        right_for_size: right_for.or(of_block.and_then(|block| block.right_for_size)),
        step: Some(mistake.own_step),
    }
}
