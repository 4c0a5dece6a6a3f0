//! The report on one file.

use super::{block, program};
use crate::judge::{
    BlockVerdict, Checked, Doubt, Finding, Judged, Made, Occasion, Problem, Proof, Standing,
};
use crate::search::solver::Probe;
use crate::view::render::{Block, Line, Role, Span, Trouble};
use crate::view::text::{self, Face, Lang, Say, SayOn, grouped};

#[derive(Clone, Copy)]
pub(crate) struct Report<'a> {
    pub checked: &'a Checked,
    /// As messages name it.
    pub file: &'a str,
    pub face: Face,
    pub lang: Lang,
}

/// Where to look after a verdict.
pub(crate) enum Next {
    /// The explanation of this case, with the learner's block check.
    Check(Probe),
    /// The player at this step; with another seed than was asked for, if one is given.
    Program { step: u64, seed: Option<u32> },
}

pub(super) struct Warning {
    pub line: Option<usize>,
    pub message: String,
}

impl Report<'_> {
    /// `Some` if the file is unusable. It then has no headline and no blocks.
    pub fn trouble(self) -> Option<Trouble> {
        let Judged::Unusable(refusal) = &self.checked.judged else {
            return None;
        };
        Some(Trouble::of_refusal(
            refusal,
            &self.checked.source,
            self.face,
            self.lang,
        ))
    }

    pub fn word(self) -> Span {
        let lang = self.lang;
        match (self.checked.standing(), &self.checked.judged) {
            (Standing::Correct, Judged::Block(BlockVerdict { not_run: None, .. })) => {
                Span::new(lang.verdict_only_check(), Role::Good)
            }
            (Standing::Correct, Judged::Block(_)) => Span::plain(lang.verdict_rest_not_run()),
            (Standing::Correct, _) => Span::new(lang.verdict_correct(), Role::Good),
            (Standing::Wrong, _) => Span::new(lang.verdict_wrong(), Role::Bad),
            (Standing::Unusable, _) => Span::plain(lang.verdict_unusable()),
            (Standing::Undecided, _) => Span::plain(lang.verdict_undecided()),
        }
    }

    pub fn headline(self) -> Line {
        let (file, size) = (self.file, self.checked.size);
        let judged_as = match self.checked.judged {
            Judged::Program(_) => text::ProgramLine { file, size }.say(self.lang),
            _ => text::VerdictLine { file, size }.say(self.lang),
        };
        Line::plain(judged_as).then(self.word()).strong()
    }

    /// What stands under the headline.
    pub fn blocks(self) -> Vec<Block> {
        let lang = self.lang;
        let mut blocks = Vec::new();
        match &self.checked.judged {
            Judged::Unusable(_) => {}
            Judged::Block(BlockVerdict {
                proof,
                text,
                not_run,
                ..
            }) => {
                let lines = text::JudgedLines {
                    first: text.first_line,
                    last: text.last_line(),
                }
                .say(lang);
                blocks.extend(not_run.as_ref().map(|why| {
                    Block::Paragraph(Line::plain(
                        lang.sentences([lines, why.say_on(self.face, lang)]),
                    ))
                }));
                blocks.extend(match proof {
                    Proof::Correct(tally) => block::correct(tally, self.checked.size, lang),
                    Proof::Wrong(example) => block::wrong(example, text, lang),
                });
            }
            Judged::Program(verdict) => {
                blocks = program::blocks(verdict, &self.checked.source, lang)
            }
        }
        blocks.extend(self.joined_warnings().into_iter().map(|text| Block::Item {
            depth: 0,
            marker: format!("{}:", lang.warning()),
            text: Line::plain(text),
        }));
        blocks
    }

    /// Each message once, with all its lines.
    fn joined_warnings(self) -> Vec<String> {
        let mut joined: Vec<(String, Vec<usize>)> = Vec::new();
        for Warning { line, message } in self.warnings() {
            match joined.iter_mut().find(|(earlier, _)| *earlier == message) {
                Some((_, lines)) => lines.extend(line),
                None => joined.push((message, line.into_iter().collect())),
            }
        }
        let lang = self.lang;
        let placed = |(message, lines): (String, Vec<usize>)| match lines[..] {
            [] => message,
            [line] => format!("{}: {message}", lang.line_number(line)),
            _ => format!(
                "{}: {message}",
                lang.line_numbers(lang.list(lines.iter().map(usize::to_string)))
            ),
        };
        joined.into_iter().map(placed).collect()
    }

    /// Whether it draws a board or a table.
    pub fn is_tall(self) -> bool {
        self.checked.standing() == Standing::Wrong
            || matches!(self.finding(), Some(Finding::Correct(_)))
    }

    pub(super) fn warnings(self) -> Vec<Warning> {
        let leftovers = self.checked.leftovers().iter();
        let mut warnings: Vec<Warning> = leftovers
            .map(|leftover| Warning {
                line: Some(leftover.line),
                message: leftover.kind.say(self.lang),
            })
            .collect();
        if let Some(Finding::Correct(made)) = self.finding() {
            warnings.extend(
                program::warnings(made, self.lang)
                    .into_iter()
                    .map(|message| Warning {
                        line: None,
                        message,
                    }),
            );
        }
        warnings
    }

    fn finding(&self) -> Option<&Finding> {
        if let Judged::Program(verdict) = &self.checked.judged {
            Some(&verdict.finding)
        } else {
            None
        }
    }

    /// The verdict's reason, in one line.
    pub fn reason(self) -> String {
        let lang = self.lang;
        match &self.checked.judged {
            Judged::Unusable(refusal) => {
                Trouble::of_refusal(refusal, &self.checked.source, self.face, lang)
                    .placed(self.file, lang)
            }
            Judged::Block(BlockVerdict {
                proof: Proof::Correct(_),
                not_run: Some(why),
                ..
            }) => lang.rest_not_run(why.say_on(self.face, lang)),
            Judged::Block(BlockVerdict {
                proof: Proof::Correct(tally),
                ..
            }) => lang.correct_remark(grouped(tally.comparisons)),
            Judged::Block(BlockVerdict {
                proof: Proof::Wrong(example),
                ..
            }) => example
                .right_for
                .map_or_else(|| example.say(lang), |size| lang.right_for_size(size)),
            Judged::Program(verdict) => match &verdict.finding {
                Finding::Correct(made) => lang.made_remark(made.board.size()),
                Finding::Wrong(mistake) => {
                    let slip = mistake.blame.cause.as_ref().map(|cause| {
                        format!(
                            "{}: {}",
                            lang.line_number(mistake.blame.line),
                            cause.say(lang)
                        )
                    });
                    lang.sentences([mistake.say(lang)].into_iter().chain(slip))
                }
                Finding::Undecided(doubt) => doubt.say(lang),
            },
        }
    }

    /// The reason, and how many warnings go with it.
    pub fn remark(self) -> String {
        match self.warnings().len() {
            0 => self.reason(),
            count => format!("{} ({})", self.reason(), self.lang.warnings_remark(count)),
        }
    }

    /// An option, or a field, that would help.
    pub fn option_advice(self) -> Option<String> {
        match self.finding()? {
            Finding::Undecided(Doubt::NeedsInput)
            | Finding::Correct(Made {
                lacked_input: true, ..
            }) => Some(self.lang.add_input(self.face)),
            Finding::Undecided(Doubt::StillRunning { .. }) => {
                Some(self.lang.add_max_steps(self.face))
            }
            Finding::Wrong(mistake) if let Problem::OtherSize { made, .. } = mistake.problem => {
                Some(self.lang.add_size(made.n(), self.face))
            }
            _ => None,
        }
    }

    /// What shows more, and the line that leads to it.
    pub fn next(self) -> Option<(String, Next)> {
        let lang = self.lang;
        Some(match (&self.checked.judged, self.finding()) {
            (
                Judged::Block(BlockVerdict {
                    proof: Proof::Wrong(example),
                    ..
                }),
                _,
            ) => (lang.walk_through(), Next::Check(example.check.probe)),
            // No step of it is wrong.
            (_, Some(Finding::Wrong(mistake)))
                if matches!(mistake.problem, Problem::OtherSize { is_right: true, .. }) =>
            {
                return None;
            }
            (_, Some(Finding::Wrong(mistake))) => {
                let (purpose, seed) = match mistake.occasion {
                    Occasion::OwnRun => (lang.watch_it(), None),
                    Occasion::Seed(seed) => (lang.watch_it(), Some(seed)),
                    Occasion::OtherRandomNumbers | Occasion::OtherBoard | Occasion::Helped => {
                        (lang.watch_own_run(), None)
                    }
                };
                (
                    purpose,
                    Next::Program {
                        step: mistake.own_step.max(1),
                        seed,
                    },
                )
            }
            (_, Some(&Finding::Undecided(Doubt::StillRunning { steps, .. }))) => (
                lang.watch_last_step(),
                Next::Program {
                    step: steps,
                    seed: None,
                },
            ),
            _ => return None,
        })
    }
}
