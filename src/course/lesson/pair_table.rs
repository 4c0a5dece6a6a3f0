//! The lecture's first task: the `(j, k)` table of one cell.

use super::Handout;
use super::question::{self, Question};
use crate::search::solver::{OneCell, Probe};
use crate::search::sudoku::Size;
use crate::view::render::{
    Block, CodeLine, Line, Role, Shade, Span, Table, WordTable, figures, markup,
};
use crate::view::text::{self, Lang};

/// Each pair has two blanks: its cell, and what happens to that cell.
pub(crate) struct PairTable {
    check: Box<OneCell>,
}

/// What stands in one blank.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blank {
    Empty,
    Asked,
    Filled,
}

impl PairTable {
    pub fn new(size: Size, g: usize) -> Self {
        Self {
            check: Box::new(Probe::new(size, g, None).check_as_lecture()),
        }
    }

    pub fn blanks(&self) -> usize {
        2 * self.check.probe.size.n()
    }

    /// The blank's question, in few words: the table and [`Self::variables`] say the rest.
    pub fn question(&self, blank: usize, lang: Lang) -> Question {
        let Probe { size, g, .. } = self.check.probe;
        let (j, k) = (blank / 2 / size.b(), blank / 2 % size.b());
        let (mut question, prompt) = if blank.is_multiple_of(2) {
            (
                Question::pointer(&self.check, (j, k), lang),
                text::AskCellOfRow { j, k }.say(lang),
            )
        } else {
            let cell = size.block_cell(g, j, k);
            (
                Question::fate(&self.check, (j, k), lang),
                text::AskFateOfRow { j, k, cell }.say(lang),
            )
        };
        question.prompt = markup::sentence(&prompt);
        question
    }

    pub fn title(&self, lang: Lang) -> String {
        let Probe { size, g, .. } = self.check.probe;
        text::ExplainTitle { g, size }.say(lang)
    }

    /// The values that the block check starts from.
    pub fn variables(&self) -> Line {
        let Probe { size, g, .. } = self.check.probe;
        let (x, y, xs, ys) = (size.x(g), size.y(g), size.xs(g), size.ys(g));
        markup::filled_in(&format!(
            "g = {g},  x[g] = {x},  y[g] = {y},  xs = xs#{xs},  ys = ys#{ys}"
        ))
    }

    pub fn board(&self) -> Table {
        figures::number_table(self.check.probe.size, Some(self.check.probe.g), None)
    }

    pub fn code(&self) -> Vec<CodeLine> {
        question::code::sections(self.check.probe.size, &["block"], &[])
    }

    pub fn worksheet(&self, handout: Handout, lang: Lang) -> Vec<Block> {
        let title = self.title(lang);
        let body = vec![
            Block::Heading {
                level: 1,
                text: Line::plain(title.clone()),
            },
            Block::Paragraph(self.variables()),
            Block::Table(self.board()),
            Block::Code(self.code()),
            Block::Together(vec![
                Block::sentence(&lang.fill_in_the_table()),
                Block::WordTable(self.with_blanks(|_| Blank::Empty, lang)),
            ]),
        ];
        handout.assemble(
            &title,
            body,
            vec![Block::WordTable(self.with_blanks(|_| Blank::Filled, lang))],
            lang,
        )
    }

    fn solution(&self, blank: usize, lang: Lang) -> String {
        let question = self.question(blank, lang);
        let answer = question.answer[0];
        if question.choices.is_empty() {
            answer.to_string()
        } else {
            question.choices[answer - 1].clone()
        }
    }

    /// Its columns keep their widths as it fills in.
    pub fn with_blanks(&self, state: impl Fn(usize) -> Blank, lang: Lang) -> WordTable {
        let b = self.check.probe.size.b();
        let fate_widths = Question::fates(lang).map(|fate| Line::plain(fate).width());
        let widths = [4, fate_widths.into_iter().max().unwrap_or(0)];
        let entry = |blank: usize| match state(blank) {
            Blank::Empty => Line::faint("_".repeat(widths[blank % 2])),
            Blank::Asked => Span::new(" ? ", Role::Shade(Shade::Comparing))
                .strong(true)
                .into(),
            Blank::Filled => Line::plain(self.solution(blank, lang)),
        };
        let row = |pair: usize| {
            let counter = |name: &str, value| markup::filled_in(&format!("{name}#{value}"));
            vec![
                counter("j", pair / b),
                counter("k", pair % b),
                entry(2 * pair),
                entry(2 * pair + 1),
            ]
        };
        let head = vec![
            markup::code("j"),
            markup::code("k"),
            Line::plain(lang.column_cell()).padded(widths[0]),
            Line::plain(lang.column_outcome()).padded(widths[1]),
        ];
        WordTable {
            head,
            rows: (0..b * b).map(row).collect(),
        }
    }
}
