//! The report on one file.

use super::{block, cases, program};
use crate::judge::{
    BlockVerdict, Case, Checked, Doubt, Finding, Judged, Mend, Problem, ProgramVerdict, Proof,
    Standing,
};
use crate::search::solver::Probe;
use crate::view::render::{Block, Line, Role, Span, Trouble};
use crate::view::text::{self, Control, Face, Lang, Say, grouped};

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
    /// The player at this step; with this seed, if the program reads one.
    Program { step: u64, seed: Option<u32> },
}

pub(super) struct Warning {
    pub line: Option<usize>,
    pub message: String,
}

impl Report<'_> {
    /// `Some` if the file is unusable. It then has no headline and no blocks.
    pub fn trouble(self) -> Option<Trouble> {
        let Judged::Unusable { refusal, check_at } = &self.checked.judged else {
            return None;
        };
        let mut trouble = Trouble::of_refusal(refusal, &self.checked.source, self.face, self.lang);
        if let Some([first, last]) = check_at {
            let option = self.face.name(Control::Lines, self.lang);
            let offer = text::CheckAlone {
                first,
                last,
                option,
            }
            .say(self.lang);
            trouble.details.push(Line::plain(offer));
        }
        Some(trouble)
    }

    pub fn word(self) -> Span {
        let lang = self.lang;
        match (self.checked.standing(), &self.checked.judged) {
            (Standing::Correct, Judged::Block(verdict)) if verdict.has_rest => {
                Span::plain(lang.verdict_rest_not_run())
            }
            (Standing::Correct, Judged::Block(_)) => {
                Span::new(lang.verdict_only_check(), Role::Good)
            }
            (standing, _) => cases::word(standing, lang),
        }
    }

    pub fn headline(self) -> Line {
        let (file, size) = (self.file, self.checked.size);
        let judged_as = match self.checked.judged {
            Judged::Program(_) => text::ProgramLine { file, size }.say(self.lang),
            Judged::Output(_) => self.lang.output_line(file),
            _ => text::VerdictLine { file, size }.say(self.lang),
        };
        Line::plain(judged_as).then(self.word()).strong()
    }

    /// What stands under the headline.
    pub fn blocks(self) -> Vec<Block> {
        let lang = self.lang;
        let score = self.checked.score.as_ref();
        let mut blocks = score.map_or_else(Vec::new, |score| cases::score(score, lang));
        blocks.extend(match &self.checked.judged {
            Judged::Unusable { .. } => Vec::new(),
            Judged::Block(verdict) => self.of_block_check(verdict),
            Judged::Program(verdict) => self.of_program(verdict),
            Judged::Output(verdict) => cases::output(verdict, &self.checked.source, lang),
        });
        blocks.extend(self.joined_warnings().into_iter().map(|text| Block::Item {
            depth: 0,
            marker: format!("{}:", lang.warning()),
            text: Line::plain(text),
        }));
        blocks
    }

    fn of_block_check(self, verdict: &BlockVerdict) -> Vec<Block> {
        let (code, lang) = (&verdict.text, self.lang);
        let mut blocks = match &verdict.proof {
            Proof::Correct(tally) => block::correct(tally, self.checked.size, lang),
            Proof::Wrong(example) => block::wrong(example, code, lang),
        };
        if verdict.has_rest {
            let lines = text::JudgedLines {
                first: code.first_line,
                last: code.last_line(),
            };
            blocks.insert(0, Block::Paragraph(Line::plain(lines.say(lang))));
        }
        blocks
    }

    fn of_program(self, verdict: &ProgramVerdict) -> Vec<Block> {
        let lang = self.lang;
        let mut blocks = program::blocks(verdict, &self.checked.source, lang);
        if let Finding::Wrong { seed, .. } = verdict.finding
            && verdict.reads_the_seed
        {
            blocks.insert(1, Block::Paragraph(Line::plain(lang.with_seed(seed))));
        }
        blocks.extend(program::surroundings(verdict, lang));
        if verdict.is_as_visual_cpp {
            blocks.push(Block::Paragraph(Line::plain(lang.as_visual_cpp())));
        }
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
        let (lang, places) = (self.lang, self.checked.source.places());
        let place = |&line: &usize| lang.place(&places.of(line));
        let placed = |(message, lines): (String, Vec<usize>)| match lines[..] {
            [] => message,
            [line] => format!("{}: {message}", lang.line_number(place(&line))),
            _ => format!(
                "{}: {message}",
                lang.line_numbers(lang.list(lines.iter().map(place)))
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

    /// The case that the report is about, if the program runs and does not pass it.
    pub fn failed_case(&self) -> Option<&Case> {
        let is_failed = matches!(
            self.checked.standing(),
            Standing::Wrong | Standing::Undecided
        );
        Some(self.checked.score.as_ref().filter(|_| is_failed)?.shown())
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
        let (lang, places) = (self.lang, self.checked.source.places());
        match &self.checked.judged {
            Judged::Unusable { refusal, .. } => {
                Trouble::of_refusal(refusal, &self.checked.source, self.face, lang)
                    .placed(self.file, lang)
            }
            Judged::Output(verdict) => cases::reason(verdict, &self.checked.source, lang),
            Judged::Block(verdict) => match &verdict.proof {
                Proof::Correct(_) if verdict.has_rest => text::JudgedLines {
                    first: verdict.text.first_line,
                    last: verdict.text.last_line(),
                }
                .say(lang),
                Proof::Correct(tally) => lang.correct_remark(grouped(tally.comparisons)),
                Proof::Wrong(example) => match example.right_for {
                    Some(size) => lang.right_for_size(size),
                    None => example.say(lang),
                },
            },
            Judged::Program(verdict) => match &verdict.finding {
                Finding::Correct(made) => lang.made_remark(made.board.size()),
                Finding::Wrong { lapse, .. } => {
                    let line = verdict.hints.as_ref().and_then(|hints| hints.scene.line);
                    let mut sentences = vec![lang.problem(&lapse.problem, line, &places)];
                    if let Some(Mend::One { line, cause }) = verdict.mend() {
                        let line = lang.line_number(lang.place(&places.of(*line)));
                        sentences.push(format!("{line}: {}", cause.say(lang)));
                    }
                    lang.sentences(sentences)
                }
                Finding::Undecided(doubt) => doubt.say_in(&places, lang),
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
        let (face, lang) = (self.face, self.lang);
        match self.finding()? {
            Finding::Undecided(Doubt::NeedsInput) if self.checked.score.is_none() => {
                Some(lang.add_input(face))
            }
            Finding::Undecided(Doubt::NeedsArguments) => Some(lang.add_arguments(face)),
            Finding::Undecided(Doubt::NeedsFile(wanted))
                if wanted.absence.is_some() && matches!(face, Face::Page) =>
            {
                Some(lang.drop_file_too())
            }
            Finding::Undecided(Doubt::Slow { .. }) => Some(lang.add_max_steps(face)),
            Finding::Undecided(Doubt::CompilersDiffer {
                other,
                is_right_in_the_other: true,
            }) => Some(lang.add_compiler(other.name(), face)),
            Finding::Wrong { lapse, .. } if let Problem::OtherSize { made } = lapse.problem => {
                Some(lang.add_size(made.n(), face))
            }
            _ => None,
        }
    }

    /// What shows more, and the line that leads to it.
    pub fn next(self) -> Option<(String, Next)> {
        match &self.checked.judged {
            Judged::Block(BlockVerdict {
                proof: Proof::Wrong(example),
                ..
            }) => Some((self.lang.walk_through(), Next::Check(example.check.probe))),
            Judged::Program(verdict) => self.next_in_program(verdict),
            Judged::Output(verdict) if !verdict.is_correct() => {
                let (step, seed) = (verdict.telling_step(), None);
                Some((self.lang.watch_it(), Next::Program { step, seed }))
            }
            _ => None,
        }
    }

    fn next_in_program(self, verdict: &ProgramVerdict) -> Option<(String, Next)> {
        let lang = self.lang;
        let (purpose, step, seed) = match &verdict.finding {
            // No step of it is wrong.
            Finding::Wrong { lapse, .. } if matches!(lapse.problem, Problem::OtherSize { .. }) => {
                return None;
            }
            Finding::Wrong { lapse, seed } => {
                let purpose = if lapse.planted.is_some() {
                    lang.watch_own_run()
                } else {
                    lang.watch_it()
                };
                (purpose, verdict.hints.as_ref()?.scene.own_step, *seed)
            }
            Finding::Undecided(Doubt::Slow {
                steps, seed, stall, ..
            }) => (
                lang.watch_last_step(),
                stall.as_ref().map_or(*steps, |stall| stall.since),
                *seed,
            ),
            _ => return None,
        };
        let seed = verdict.reads_the_seed.then_some(seed);
        Some((
            purpose,
            Next::Program {
                step: step.max(1),
                seed,
            },
        ))
    }
}
