//! A teacher's table: its columns, what it was judged with, and what it adds up to.

use std::collections::BTreeMap;

use super::row::{Cells, Mark, Row, some_of};
use crate::judge::Standing;
use crate::judge::class::{Roster, Terms};
use crate::view::render::{Block, Line, word_table};
use crate::view::text::{self, Face, Lang, grouped};

const WIDTH: usize = 110;
const WIDEST_NAME: usize = 36;
const MOST_MISTAKES: usize = 8;
const MOST_NAMED: usize = 8;

const MARKS: [Mark; 7] = [
    Mark::Judged(Standing::Correct),
    Mark::Judged(Standing::Wrong),
    Mark::Judged(Standing::Unusable),
    Mark::Judged(Standing::Undecided),
    Mark::Mixed,
    Mark::NoProgram,
    Mark::NotJudged,
];

#[derive(Clone, Copy)]
pub(crate) struct ClassTable<'a> {
    pub terms: &'a Terms,
    /// Its rows are files that were named one by one, and not pupils.
    pub is_of_files: bool,
    pub lang: Lang,
}

impl ClassTable<'_> {
    fn has_cases(self) -> bool {
        !self.terms.request.cases.is_empty()
    }

    pub fn head(self) -> Vec<Line> {
        let lang = self.lang;
        let mut head = vec![
            if self.is_of_files {
                lang.column_file()
            } else {
                lang.column_pupil()
            },
            lang.column_verdict(),
        ];
        head.extend(self.has_cases().then(|| lang.column_cases()));
        head.extend([lang.column_line(), lang.column_cause()]);
        head.into_iter().map(Line::plain).collect()
    }

    /// All the columns after the first.
    pub fn cells(self, cells: &Cells) -> Vec<Line> {
        let mut row = vec![cells.mark.word(self.lang).into()];
        row.extend(
            self.has_cases()
                .then(|| Line::plain(cells.score_in_words(self.lang))),
        );
        row.extend([cells.line_number(), cells.cause.clone()].map(Line::plain));
        row
    }

    /// Known before any verdict, so that each row can be printed when it is ready.
    pub fn widths<'n>(self, names: impl Iterator<Item = &'n str>) -> Vec<usize> {
        let names = names.map(|name| Line::plain(name.to_owned()).width());
        let words = MARKS.map(|mark| mark.word(self.lang).width());
        let total = self.terms.request.cases.len();
        let full_score = text::Score {
            passed: total,
            total,
        }
        .say(self.lang);
        let mut widths = vec![
            names.max().unwrap_or(0).min(WIDEST_NAME),
            words.into_iter().max().unwrap_or(0),
        ];
        widths.extend(self.has_cases().then_some(full_score.len()));
        widths.push("9999".len());
        for (width, heading) in widths.iter_mut().zip(self.head()) {
            *width = heading.width().max(*width);
        }
        widths.push(word_table::rest_of(WIDTH, &widths));
        widths
    }

    pub fn head_lines(self, widths: &[usize]) -> Vec<Line> {
        word_table::head_lines(&self.head(), widths)
    }

    pub fn row_lines(self, row: &Row, widths: &[usize]) -> Vec<Line> {
        let set = |name: &str, cells: &Cells| {
            let columns = [vec![Line::plain(name.to_owned())], self.cells(cells)].concat();
            word_table::in_columns(&columns, widths)
        };
        let mut lines = set(&row.pupil, &row.own);
        for program in &row.under {
            lines.extend(set("  -", &program.named()));
        }
        lines
    }

    pub fn total(self, rows: &[Row]) -> String {
        let lang = self.lang;
        let count = |mark| rows.iter().filter(|row| row.own.mark == mark).count();
        let (correct, all) = (count(MARKS[0]), rows.len());
        let mut sentences = vec![match self.is_of_files {
            true => text::Summary {
                correct,
                files: all,
            }
            .say(lang),
            false => text::PupilsCorrect { correct, all }.say(lang),
        }];
        let is_only_a_check = |row: &&Row| row.own.mark == MARKS[0] && row.is_only_a_check;
        match rows.iter().filter(is_only_a_check).count() {
            0 => {}
            checks => sentences.push(lang.only_block_checks(checks)),
        }
        let mut others = Vec::new();
        for mark in &MARKS[1..MARKS.len() - 1] {
            let (what, count) = (mark.word(lang).text().to_owned(), count(*mark));
            others.extend((count > 0).then(|| text::Counted { what, count }.say(lang)));
        }
        if !others.is_empty() {
            sentences.push(lang.the_others(lang.list(others)));
        }
        match count(Mark::NotJudged) {
            0 => {}
            left => sentences.push(lang.stopped_with(left)),
        }
        lang.sentences(sentences)
    }

    /// With how many pupils made each.
    pub fn mistakes(self, rows: &[Row]) -> Vec<Block> {
        let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
        for mistake in rows.iter().flat_map(|row| &row.mistakes) {
            *counts.entry(mistake).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let Some(&(_, highest)) = counts.first() else {
            return Vec::new();
        };
        let digits = highest.to_string().len();
        let mut blocks = vec![Block::Heading {
            level: 3,
            text: Line::plain(self.lang.commonest_mistakes()),
        }];
        let rarer = counts.len().saturating_sub(MOST_MISTAKES);
        for (mistake, count) in counts.into_iter().take(MOST_MISTAKES) {
            blocks.push(Block::Item {
                depth: 1,
                marker: format!("{count:>digits$} ×"),
                text: Line::plain(mistake.clone()),
            });
        }
        if rarer > 0 {
            blocks.push(Block::Paragraph(Line::plain(
                self.lang.other_mistakes(rarer),
            )));
        }
        blocks
    }

    pub fn terms_in_words(self) -> String {
        let (request, lang) = (&self.terms.request, self.lang);
        let mut terms = Vec::new();
        if !self.has_cases() || request.cases.iter().any(|case| case.output.is_none()) {
            terms.push(
                request
                    .size
                    .map_or(lang.term_any_size(), |size| lang.term_size(size)),
            );
        }
        let names: Vec<String> = request.cases.iter().map(|case| case.name.clone()).collect();
        terms.push(match request.setting.input.is_empty() {
            _ if self.has_cases() => {
                lang.term_cases(format!("({})", some_of(&names, MOST_NAMED, lang)))
            }
            true => lang.term_no_input(),
            false => lang.term_input(),
        });
        let arguments = &request.setting.arguments;
        terms.extend((!arguments.is_empty()).then(|| lang.term_arguments(arguments.join(" "))));
        if let Some(lines) = &request.lines {
            let (first, last) = (lines.start(), lines.end());
            terms.push(text::TermLines { first, last }.say(lang));
        }
        terms.push(lang.term_seed(request.setting.seed));
        terms.push(match request.step_limit() {
            u64::MAX => lang.term_no_limit(),
            steps => lang.term_steps(grouped(steps)),
        });
        terms.extend(self.terms.compiler.map(|compiler| compiler.title().into()));
        terms.extend(self.terms.only.as_ref().map(|part| lang.term_only(part)));
        lang.judged_with(lang.list(terms))
    }

    /// What was decided about the files on the teacher's behalf.
    pub fn notes(self, roster: &Roster, rows: &[Row], face: Face) -> Vec<String> {
        let (lang, mut notes) = (self.lang, Vec::new());
        if !roster.passed_over.is_empty() {
            notes.push(lang.passed_over(some_of(&roster.passed_over, MOST_NAMED, lang)));
        }
        notes.extend(roster.has_nameless.then(|| lang.nameless_files()));
        notes.extend(roster.has_older_versions.then(|| lang.older_versions()));
        let with_several = rows.iter().filter(|row| !row.under.is_empty()).count();
        if roster.assignments.len() > 1 && self.terms.only.is_none() {
            let names = some_of(
                &Vec::from_iter(roster.assignments.clone()),
                MOST_NAMED,
                lang,
            );
            notes.push(lang.sentences([lang.several_assignments(names), lang.add_only(face)]));
        } else if !roster.is_from_a_system && rows.len() > 1 && 2 * with_several > rows.len() {
            notes.push(lang.mostly_several());
        }
        notes
    }
}
