//! A teacher's table: one line for each file.

use super::verdict::Report;
use crate::judge::{Judged, Standing};
use crate::view::render::{Block, Line, Span, WordTable};
use crate::view::text::{self, Lang};

#[derive(Default)]
pub(crate) struct ClassTable {
    rows: Vec<Vec<Line>>,
    correct: usize,
    only_block_checks: usize,
    undecided: usize,
}

impl ClassTable {
    pub fn add(&mut self, report: Report) {
        let standing = report.checked.standing();
        self.correct += usize::from(standing == Standing::Correct);
        self.only_block_checks += usize::from(
            standing == Standing::Correct && matches!(report.checked.judged, Judged::Block(_)),
        );
        self.undecided += usize::from(standing == Standing::Undecided);
        self.rows.push(vec![
            Line::plain(report.file.to_owned()),
            report.word().into(),
            Line::plain(report.remark()),
        ]);
    }

    pub fn add_unreadable(&mut self, file: String, message: String, lang: Lang) {
        self.rows.push(vec![
            Line::plain(file),
            Span::plain(lang.verdict_unusable()).into(),
            Line::plain(message),
        ]);
    }

    pub fn blocks(self, lang: Lang) -> Vec<Block> {
        let summary = [
            Some(
                text::Summary {
                    correct: self.correct,
                    files: self.rows.len(),
                }
                .say(lang),
            ),
            (self.only_block_checks > 0).then(|| lang.only_block_checks(self.only_block_checks)),
            (self.undecided > 0).then(|| lang.undecided_count(self.undecided)),
        ];
        let head = [
            lang.column_file(),
            lang.column_verdict(),
            lang.column_remark(),
        ]
        .map(Line::plain)
        .into();
        vec![
            Block::WordTable(WordTable {
                head,
                rows: self.rows,
            }),
            Block::Paragraph(Line::plain(lang.sentences(summary.into_iter().flatten()))),
        ]
    }
}
