//! One line of `check --json`.

use std::sync::Arc;

use serde::Serialize;

use super::verdict::{Report, Warning};
use crate::c::Places;
use crate::judge::{
    BlockVerdict, Finding, Flaw, Judged, Lapse, Problem, ProgramVerdict, Proof, Standing, Tally,
};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<[usize; 2]>,
    warnings: Vec<WarningJson>,
}

#[derive(Serialize)]
struct WrongJson {
    g: Option<usize>,
    duplicate: Option<usize>,
    problem: &'static str,
    line: Option<usize>,
    /// Of a program in several files: the one that `line` is in, and the one that the fault's line is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    line_file: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault_file: Option<Arc<str>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    line_file: Option<Arc<str>>,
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
            .map(|Warning { line, message }| WarningJson {
                line,
                line_file: None,
                message,
            })
            .collect();
        match &report.checked.judged {
            Judged::Unusable { .. } => {}
            Judged::Block(verdict) => {
                json.scope = Some("block_check");
                json.add_block_check(verdict);
            }
            Judged::Program(verdict) => {
                json.scope = Some("program");
                json.add_program(verdict);
            }
        }
        json.count_lines_by_file(&report.checked.source.places());
        json
    }

    fn count_lines_by_file(&mut self, places: &Places) {
        let file_of = |line: &mut usize| {
            let place = places.of(*line);
            *line = place.line;
            place.file
        };
        for warning in &mut self.warnings {
            warning.line_file = warning.line.as_mut().and_then(file_of);
        }
        if let Some(wrong) = &mut self.wrong {
            wrong.line_file = wrong.line.as_mut().and_then(file_of);
            wrong.fault_file = wrong
                .fault
                .as_mut()
                .and_then(|fault| file_of(&mut fault.line));
        }
    }

    fn add_program(&mut self, verdict: &ProgramVerdict) {
        self.lines = verdict.check_at;
        self.figures = verdict.tally.as_ref().map(figures);
        match &verdict.finding {
            Finding::Correct(made) => {
                self.board = Some(made.board.values().into());
                self.seed = Some(made.seed);
            }
            Finding::Wrong { seed, lapse } => {
                self.wrong = Some(wrong(lapse, verdict));
                self.seed = Some(*seed);
            }
            Finding::Undecided(_) => {}
        }
    }

    fn add_block_check(&mut self, BlockVerdict { proof, text, .. }: &BlockVerdict) {
        self.lines = Some([text.first_line, text.last_line()]);
        match proof {
            Proof::Correct(tally) => self.figures = Some(figures(tally)),
            Proof::Wrong(example) => {
                self.wrong = Some(WrongJson {
                    g: Some(example.check.probe.g),
                    duplicate: example.check.probe.duplicate,
                    problem: example.flaw.name(),
                    line: Some(example.line),
                    line_file: None,
                    fault_file: None,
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

fn figures(tally: &Tally) -> FiguresJson {
    FiguresJson {
        cases: tally.cases,
        comparisons: tally.comparisons,
        lecture_comparisons: tally.lecture_comparisons,
    }
}

fn wrong(lapse: &Lapse, verdict: &ProgramVerdict) -> WrongJson {
    let scene = verdict.hints.as_ref().map(|hints| &hints.scene);
    let mut json = WrongJson {
        g: lapse.problem.cell(),
        duplicate: None,
        problem: lapse.problem.name(),
        line: verdict.slip_line(),
        line_file: None,
        fault_file: None,
        fault: None,
        right_for_size: None,
        step: scene.map(|scene| scene.own_step.max(1)),
    };
    let fault = |kind| {
        Some(Fault {
            line: scene?.line?,
            kind,
        })
    };
    match &lapse.problem {
        Problem::Fault(kind) => json.fault = fault(in_a_trace(kind.clone())),
        Problem::Endless => json.fault = fault(FaultKind::Endless),
        Problem::Duplicate { twin, .. } => json.duplicate = Some(*twin),
        Problem::OtherSize { made } => json.right_for_size = Some(made.n()),
        _ => {}
    }
    json
}
