//! One pupil's row of the class's table.

use std::collections::BTreeSet;

use super::cases;
use super::verdict::Report;
use crate::c::Place;
use crate::judge::Standing;
use crate::judge::class::{Marked, Marks, Terms};
use crate::view::render::Span;
use crate::view::text::{self, Face, Lang, briefly};

/// Of a list of files, a row names no more.
const MOST_NAMED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Judged(Standing),
    /// Several programs, whose verdicts differ.
    Mixed,
    NoProgram,
    NotJudged,
}

pub(crate) struct Row {
    pub pupil: String,
    pub own: Cells,
    /// One for each program, if there are several.
    pub under: Vec<Cells>,
    pub mistakes: BTreeSet<String>,
    pub is_only_a_check: bool,
}

#[derive(Clone)]
pub(crate) struct Cells {
    /// Of the program among the pupil's files. Empty where there is not just one.
    pub path: String,
    pub mark: Mark,
    /// The cases that it has passed, and all of them.
    pub score: Option<(usize, usize)>,
    pub line: Option<Place>,
    pub cause: String,
}

impl Mark {
    pub fn word(self, lang: Lang) -> Span {
        match self {
            Self::Judged(standing) => cases::word(standing, lang),
            Self::Mixed => Span::plain(lang.verdict_mixed()),
            Self::NoProgram => Span::plain(lang.verdict_no_program()),
            Self::NotJudged => Span::plain(lang.verdict_not_judged()),
        }
    }

    /// As one of the four verdicts that scripts know.
    pub fn standing(self) -> Standing {
        match self {
            Self::Judged(standing) => standing,
            Self::NoProgram => Standing::Unusable,
            Self::Mixed | Self::NotJudged => Standing::Undecided,
        }
    }
}

/// A few of them, and how many more there are.
pub(crate) fn some_of(names: &[String], most: usize, lang: Lang) -> String {
    let more = (names.len() > most).then(|| lang.and_more(names.len() - most));
    lang.list(names.iter().take(most).cloned().chain(more))
}

pub(super) fn what_was_found(marks: &Marks, lang: Lang) -> String {
    match (&marks.left_out[..], &marks.found[..]) {
        ([], []) => lang.nothing_found(),
        ([], found) => lang.only_found(some_of(found, MOST_NAMED, lang)),
        (others, _) => lang.only_others(some_of(others, MOST_NAMED, lang)),
    }
}

impl Cells {
    fn new(mark: Mark, cause: String) -> Self {
        Self {
            path: String::new(),
            mark,
            score: None,
            line: None,
            cause,
        }
    }

    /// With the program's path before its cause.
    pub(super) fn named(&self) -> Self {
        let cause = match &*self.cause {
            "" => self.path.clone(),
            cause => format!("{}: {cause}", self.path),
        };
        Self {
            cause,
            ..self.clone()
        }
    }

    pub fn score_in_words(&self, lang: Lang) -> String {
        let say = |(passed, total)| text::Score { passed, total }.say(lang);
        self.score.map(say).unwrap_or_default()
    }

    pub fn line_number(&self) -> String {
        let line = self.line.as_ref();
        line.map(|place| place.line.to_string()).unwrap_or_default()
    }
}

impl Row {
    pub fn not_judged(pupil: &str) -> Self {
        Self {
            pupil: pupil.into(),
            own: Cells::new(Mark::NotJudged, String::new()),
            under: Vec::new(),
            mistakes: BTreeSet::new(),
            is_only_a_check: false,
        }
    }

    pub fn new(pupil: &str, marks: &Marks, terms: &Terms, face: Face, lang: Lang) -> Self {
        let mut row = Self::not_judged(pupil);
        let total = terms.request.cases.len();
        let none_passed = (total > 0).then_some((0, total));
        for program in &marks.programs {
            let mut cells = row.cells_of(
                program,
                marks.programs.len() == 1 && !marks.tells_paths,
                face,
                lang,
            );
            cells.score = cells.score.or(none_passed);
            row.under.push(cells);
        }
        row.own = match &row.under[..] {
            [] => Cells {
                score: none_passed,
                ..Cells::new(Mark::NoProgram, what_was_found(marks, lang))
            },
            [_] if marks.tells_paths => row.under.remove(0).named(),
            [_] => row.under.remove(0),
            [first, others @ ..] => {
                let agree = others.iter().all(|other| other.mark == first.mark);
                let mark = if agree { first.mark } else { Mark::Mixed };
                let is_shared = |_: &_| others.iter().all(|other| other.score == first.score);
                Cells {
                    score: first.score.filter(is_shared),
                    ..Cells::new(mark, lang.several_programs(row.under.len()))
                }
            }
        };
        row
    }

    fn cells_of(&mut self, program: &Marked, is_alone: bool, face: Face, lang: Lang) -> Cells {
        let path = program.path.clone();
        let checked = match &program.checked {
            Ok(checked) => checked,
            Err(obstacle) => {
                let mut cause = briefly(obstacle, lang);
                if is_alone && !path.is_empty() {
                    cause = format!("{path}: {cause}");
                }
                return Cells {
                    path,
                    ..Cells::new(Mark::Judged(Standing::Unusable), cause)
                };
            }
        };
        let report = Report {
            checked,
            file: &program.path,
            face,
            lang,
        };
        let brief = report.brief();
        let line = brief.line.map(|line| checked.source.places().of(line));
        self.mistakes.extend(brief.mistake);
        self.is_only_a_check |= checked.is_only_a_check();
        let cause = match line.as_ref().and_then(|place| place.file.as_ref()) {
            Some(file) => format!(
                "{}: {}",
                file.rsplit('/').next().unwrap_or(file),
                brief.cause
            ),
            None => brief.cause,
        };
        Cells {
            path,
            mark: Mark::Judged(checked.standing()),
            score: checked
                .score
                .as_ref()
                .map(|score| (score.passed(), score.cases.len())),
            line,
            cause,
        }
    }
}
