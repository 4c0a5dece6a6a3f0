//! Questions without end, and the lecture's first task: the `(j, k)` table of one cell.

use super::Question;
use super::document::answer_key;
use crate::render::{Block, Line, WordTable, figures, markup};
use crate::solver::{OneCell, Probe, Random};
use crate::sudoku::{Size, Unit};
use crate::text::{self, Lang};

/// The questions on a printed worksheet.
const WORKSHEET: usize = 10;

/// The endless series of questions that a seed stands for.
#[derive(Clone, Copy)]
pub(crate) struct Series {
    pub size: Size,
    pub seed: u32,
}

impl Series {
    /// The kinds take turns.
    pub fn question(self, index: usize, lang: Lang) -> Question {
        let Self { size, seed } = self;
        // Neighbouring seeds give `rand` similar first numbers, so they are spread out first.
        let mut random = Random::new(
            (seed ^ 0x5bd1_e995).wrapping_add(index as u32).wrapping_mul(0x9e37_79b9).rotate_left(15) ^ seed,
        );
        loop {
            let kind = index % 8;
            // The break fires only in the top-left block, which gets half of its questions.
            let in_corner = kind == 6 && random.below(2) == 0;
            let pair = (random.below(size.b()), random.below(size.b()));
            let g = if in_corner { size.cell(pair.0, pair.1) } else { random.below(size.cells()) };
            let near = size.block_cell(g, pair.0, pair.1);
            let twin = if near < g && random.below(2) == 0 { near } else { random.below(g.max(1)) };
            let check = Probe::new(size, g, (kind == 7 && twin < g).then_some(twin)).check_as_lecture();
            let question = match kind {
                0 => Some(Question::position(&check, lang)),
                1 => Question::block(&check, lang),
                2 => Question::last_j(&check, lang),
                3 => Some(Question::pointer(&check, pair, lang)),
                4 => Some(Question::fate(&check, pair, lang)),
                5 => {
                    Question::next_compared(&check, Some(near).filter(|&near| !size.share(Unit::Column, near, g)), lang)
                }
                6 => Question::own_cell_break(&check, pair, lang),
                _ => Question::flag(&check, lang),
            };
            if let Some(question) = question {
                return question;
            }
        }
    }

    pub fn worksheet(self, lang: Lang) -> Vec<Block> {
        let Self { size, seed } = self;
        let questions: Vec<Question> = (0..WORKSHEET).map(|index| self.question(index, lang)).collect();
        let mut blocks =
            vec![Block::Heading { level: 1, text: Line::plain(text::WorksheetTitle { size, seed }.say(lang)) }];
        blocks.extend(questions.iter().enumerate().flat_map(|(index, question)| question.printed(index + 1)));
        blocks.extend(answer_key(&questions.iter().collect::<Vec<_>>(), lang));
        blocks
    }
}

/// The blank table of one cell. Each pair takes two questions: its cell, and what happens to it.
pub(crate) struct PairTable {
    check: OneCell,
}

impl PairTable {
    pub fn new(size: Size, g: usize) -> Self {
        Self { check: Probe::new(size, g, None).check_as_lecture() }
    }

    pub fn questions(&self) -> usize {
        2 * self.check.probe.size.n()
    }

    pub fn question(&self, index: usize, lang: Lang) -> Question {
        let mut question = self.bare_question(index, lang);
        let Probe { size, g, .. } = self.check.probe;
        // One `j` row of the table at a time keeps the larger sizes on the screen.
        let mut sheet = self.sheet(index, true, lang);
        let shown = if size.b() <= 3 {
            0..size.n()
        } else {
            index / 2 / size.b() * size.b()..(index / 2 / size.b() + 1) * size.b()
        };
        sheet.rows = sheet.rows[shown].to_vec();
        let board = if index.is_multiple_of(2) {
            figures::number_table(size, Some(g), None)
        } else {
            figures::close_up(size, g, |_| None)
        };
        question.figure = vec![Block::Beside(vec![vec![Block::WordTable(sheet)], vec![Block::Table(board)]])];
        question
    }

    pub fn filled_in(&self, lang: Lang) -> Vec<Block> {
        vec![
            Block::Heading { level: 2, text: Line::plain(lang.answers()) },
            Block::WordTable(self.sheet(usize::MAX, false, lang)),
        ]
    }

    pub fn worksheet(&self, lang: Lang) -> Vec<Block> {
        let Probe { size, g, .. } = self.check.probe;
        let mut blocks = vec![
            Block::Heading { level: 1, text: Line::plain(text::ExplainTitle { g, size }.say(lang)) },
            Block::sentence(&lang.fill_in_the_table()),
            Block::Table(figures::numbered(size, Some(g), |_| None)),
            Block::WordTable(self.sheet(0, false, lang)),
        ];
        blocks.extend(self.filled_in(lang));
        blocks
    }

    fn bare_question(&self, index: usize, lang: Lang) -> Question {
        let b = self.check.probe.size.b();
        let pair = (index / 2 / b, index / 2 % b);
        if index.is_multiple_of(2) {
            Question::pointer(&self.check, pair, lang)
        } else {
            Question::fate(&self.check, pair, lang)
        }
    }

    /// The table with its first `filled` blanks filled in.
    fn sheet(&self, filled: usize, points_at_next: bool, lang: Lang) -> WordTable {
        let b = self.check.probe.size.b();
        let answer = |question: Question| match question.answer[0] {
            cell if question.choices.is_empty() => cell.to_string(),
            choice => question.choices[choice - 1].clone(),
        };
        let entry = |index: usize| match index {
            _ if index < filled => Line::plain(answer(self.bare_question(index, lang))),
            _ if points_at_next && index == filled => Line::plain("?").strong(),
            _ => Line::plain(if index.is_multiple_of(2) { "____" } else { "__________" }),
        };
        let row = |pair: usize| {
            let counter = |name: &str, value| markup::filled_in(&format!("{name}#{value}"));
            vec![counter("j", pair / b), counter("k", pair % b), entry(2 * pair), entry(2 * pair + 1)]
        };
        let head = vec![
            markup::code("j"),
            markup::code("k"),
            Line::plain(lang.column_cell()),
            Line::plain(lang.column_outcome()),
        ];
        WordTable { head, rows: (0..b * b).map(row).collect() }
    }
}
