//! A verdict in the few words that a table has room for.

use super::verdict::Report;
use crate::judge::{Doubt, Finding, Judged, OutputVerdict, Problem, ProgramVerdict, Proof, RunEnd};
use crate::program::block_check::{Reason, Refusal};
use crate::view::render::Trouble;
use crate::view::text::{self, briefly, first_sentence};

#[derive(Default)]
pub(super) struct Brief {
    /// Only a line that is known to hold the slip, counted through all the files.
    pub line: Option<usize>,
    pub cause: String,
    /// What it is counted as. It has no line or name, so that pupils share it.
    pub mistake: Option<String>,
}

impl Brief {
    fn of(mistake: String) -> Self {
        Self {
            line: None,
            cause: mistake.clone(),
            mistake: Some(mistake),
        }
    }

    fn remark(cause: String) -> Self {
        Self {
            cause,
            ..Self::default()
        }
    }
}

impl Report<'_> {
    pub(super) fn brief(self) -> Brief {
        let lang = self.lang;
        let mut brief = match &self.checked.judged {
            Judged::Unusable { refusal, .. } => self.brief_of_refusal(refusal),
            Judged::Block(verdict) => match &verdict.proof {
                Proof::Correct(_) => Brief::remark(lang.brief_only_check()),
                Proof::Wrong(example) => Brief {
                    line: Some(example.line),
                    ..Brief::of(lang.brief_flaw(example))
                },
            },
            Judged::Program(verdict) => self.brief_of_program(verdict),
            Judged::Output(verdict) => self.brief_of_output(verdict),
        };
        if let Some(case) = self.failed_case() {
            let (case, cause) = (&case.name, brief.cause);
            brief.cause = text::InCase { case, cause }.say(lang);
        }
        brief
    }

    /// The line that is known to hold the slip, counted through all the files.
    pub fn slip_line(self) -> Option<usize> {
        self.brief().line
    }

    /// Where a mistake shows, which need not be where its slip is.
    fn happening_on(self, line: usize, mistake: String) -> Brief {
        let (cause, line) = (
            &mistake,
            self.lang.place(&self.checked.source.places().of(line)),
        );
        Brief {
            cause: text::BriefAt { cause, line }.say(self.lang),
            ..Brief::of(mistake)
        }
    }

    fn brief_of_refusal(self, refusal: &Refusal) -> Brief {
        let lang = self.lang;
        let trouble = Trouble::of_refusal(refusal, &self.checked.source, self.face, lang);
        let told = |mistake| Brief {
            cause: first_sentence(&trouble.message),
            ..Brief::of(mistake)
        };
        match refusal {
            Refusal::Code(error) => Brief {
                line: Some(error.line).filter(|&line| line > 0),
                ..match lang.brief_slip(&error.slip) {
                    Some(mistake) if !error.slip.is_missing_name() => Brief::of(mistake),
                    mistake => told(mistake.unwrap_or_else(|| lang.kind_of_slip(&error.slip))),
                }
            },
            Refusal::Other(Reason::NoEntry | Reason::NotFound) => Brief::of(lang.brief_no_main()),
            Refusal::Other(Reason::NoCode) => Brief::of(lang.brief_no_code()),
            Refusal::Other(Reason::Stopped { limit, line }) => Brief {
                line: Some(*line),
                cause: briefly(limit, lang),
                mistake: Some(lang.brief_cannot_run()),
            },
            Refusal::Other(_) => told(lang.brief_cannot_run()),
        }
    }

    fn brief_of_program(self, verdict: &ProgramVerdict) -> Brief {
        let lang = self.lang;
        let problem = match &verdict.finding {
            Finding::Correct(made) => return Brief::remark(lang.brief_warnings(made)),
            Finding::Undecided(doubt) => return Brief::of(lang.brief_doubt(doubt)),
            Finding::Wrong { lapse, .. } => &lapse.problem,
        };
        let what = lang.brief_problem(problem);
        let (line, why) = (
            verdict.slip_line(),
            verdict.mend().and_then(|mend| lang.brief_mend(mend)),
        );
        let stops_on = verdict.hints.as_ref().and_then(|hints| hints.scene.line);
        match (why, stops_on, problem) {
            (Some(why), ..) => Brief {
                line,
                cause: text::BriefWhy { what, why: &why }.say(lang),
                mistake: Some(why),
            },
            (_, Some(stops_on), Problem::Fault(_) | Problem::Endless) if line.is_none() => {
                self.happening_on(stops_on, what)
            }
            _ => Brief {
                line,
                ..Brief::of(what)
            },
        }
    }

    fn brief_of_output(self, verdict: &OutputVerdict) -> Brief {
        let lang = self.lang;
        match (&verdict.end, &verdict.difference) {
            _ if let Some(file) = verdict
                .missing_file
                .clone()
                .filter(|_| !verdict.is_correct()) =>
            {
                Brief::of(lang.brief_doubt(&Doubt::NeedsFile(file)))
            }
            _ if verdict.right_with.is_some() => Brief::of(lang.brief_compilers()),
            (RunEnd::Fault { line, kind }, _) => {
                self.happening_on(*line, lang.brief_fault_of(kind))
            }
            (RunEnd::Endless { line }, _) => self.happening_on(*line, lang.brief_endless()),
            (_, Some(difference)) => Brief {
                cause: lang.brief_differs_at(difference.number),
                ..Brief::of(lang.brief_differs())
            },
            (RunEnd::Limit { .. }, None) => Brief::of(lang.brief_limit()),
            (RunEnd::Running { .. }, None) => Brief::of(lang.brief_too_slow()),
            (RunEnd::Exited, None) => Brief::default(),
        }
    }
}
