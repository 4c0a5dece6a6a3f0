//! One line of `check --json`.

use std::sync::Arc;

use serde::Serialize;

use super::row::what_was_found;
use super::verdict::{Report, Warning};
use crate::c::Places;
use crate::judge::class::{Marks, Pupil, Terms};
use crate::judge::{
    BlockVerdict, Finding, Flaw, Judged, Lapse, OutputVerdict, Problem, ProgramVerdict, Proof,
    RunEnd, Tally,
};
use crate::program::block_check::in_a_trace;
use crate::search::sudoku::Size;
use crate::search::trace::{Fault, FaultKind};
use crate::view::text::{Face, Lang, Say};

#[derive(Default, Serialize)]
pub(crate) struct Json {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<String>,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    scope: Option<&'static str>,
    size: usize,
    #[serde(flatten)]
    score: Option<ScoreJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<DifferenceJson>,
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
struct ScoreJson {
    passed: usize,
    total: usize,
    /// The one that the other fields are about.
    case: Option<String>,
}

#[derive(Serialize)]
struct DifferenceJson {
    line: usize,
    expected: Option<String>,
    printed: Option<String>,
}

#[derive(Default, Serialize)]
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
    pub fn unreadable(file: String, terms: &Terms, message: String) -> Self {
        let total = terms.request.cases.len();
        Self {
            file,
            verdict: "unusable",
            size: terms.request.size.unwrap_or(Size::SIXTEEN).n(),
            score: (total > 0).then_some(ScoreJson {
                passed: 0,
                total,
                case: None,
            }),
            message,
            ..Self::default()
        }
    }

    /// One for each program, or one that says what was found. A file that was named itself is no pupil.
    pub fn of_pupil(
        pupil: &Pupil,
        is_a_pupil: bool,
        marks: &Marks,
        terms: &Terms,
        lang: Lang,
    ) -> Vec<Self> {
        let mut objects = Vec::new();
        for program in &marks.programs {
            let file = &program.file;
            objects.push(match &program.checked {
                Ok(checked) => Self::new(Report {
                    checked,
                    file,
                    face: Face::Terminal,
                    lang,
                }),
                Err(obstacle) => Self::unreadable(
                    file.clone(),
                    terms,
                    format!("{file}: {}", obstacle.say(lang)),
                ),
            });
        }
        if objects.is_empty() {
            let place = pupil.place.join(std::path::MAIN_SEPARATOR_STR);
            let message = format!(
                "{}: {}",
                lang.verdict_no_program(),
                what_was_found(marks, lang)
            );
            objects.push(Self::unreadable(place, terms, message));
        }
        for object in &mut objects {
            object.pupil = is_a_pupil.then(|| pupil.name.clone());
        }
        objects
    }

    fn new(report: Report) -> Self {
        let mut json = Self {
            file: report.file.into(),
            verdict: report.checked.standing().name(),
            size: report.checked.size.n(),
            message: report.remark(),
            ..Self::default()
        };
        json.score = report.checked.score.as_ref().map(|score| ScoreJson {
            passed: score.passed(),
            total: score.cases.len(),
            case: Some(score.shown().name.clone()),
        });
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
            Judged::Output(verdict) => {
                json.scope = Some("program");
                json.add_output(verdict);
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

    fn add_output(&mut self, verdict: &OutputVerdict) {
        self.seed = Some(verdict.seed).filter(|_| verdict.is_correct() || verdict.is_wrong());
        self.difference = verdict
            .difference
            .as_ref()
            .map(|difference| DifferenceJson {
                line: difference.number,
                expected: difference.expected.clone(),
                printed: difference.printed.clone(),
            });
        let fault = match verdict.end {
            RunEnd::Fault { line, ref kind } => Some(Fault {
                line,
                kind: in_a_trace(kind.clone()),
            }),
            RunEnd::Endless { line } => Some(Fault {
                line,
                kind: FaultKind::Endless,
            }),
            _ => None,
        };
        self.wrong = verdict.is_wrong().then(|| WrongJson {
            problem: if fault.is_some() {
                "fault"
            } else {
                "other_output"
            },
            fault,
            step: Some(verdict.telling_step()),
            ..WrongJson::default()
        });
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
