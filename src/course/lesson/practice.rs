//! Questions without end.

pub(crate) use super::pair_table::{Blank, PairTable};
use super::question::code;
use super::{Handout, Question, handout};
use crate::search::solver::{Probe, Random};
use crate::search::sudoku::{Size, Unit};
use crate::view::render::{Block, Line};
use crate::view::text::{self, Lang};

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
            (seed ^ 0x5bd1_e995)
                .wrapping_add(index as u32)
                .wrapping_mul(0x9e37_79b9)
                .rotate_left(15)
                ^ seed,
        );
        loop {
            let kind = index % 8;
            // The break fires only in the top-left block, which gets half of its questions.
            let in_corner = kind == 6 && random.below(2) == 0;
            let pair = (random.below(size.b()), random.below(size.b()));
            let g = if in_corner {
                size.cell(pair.0, pair.1)
            } else {
                random.below(size.cells())
            };
            let near = size.block_cell(g, pair.0, pair.1);
            let twin = if near < g && random.below(2) == 0 {
                near
            } else {
                random.below(g.max(1))
            };
            let check =
                Probe::new(size, g, (kind == 7 && twin < g).then_some(twin)).check_as_lecture();
            let question = match kind {
                0 => Some(Question::position(&check, lang)),
                1 => Question::block(&check, lang),
                2 => Question::last_j(&check, lang),
                3 => Some(Question::pointer(&check, pair, lang)),
                4 => Some(Question::fate(&check, pair, lang)),
                5 => Question::next_compared(
                    &check,
                    Some(near).filter(|&near| !size.share(Unit::Column, near, g)),
                    lang,
                ),
                6 => Question::own_cell_break(&check, pair, lang),
                _ => Question::flag(&check, lang),
            };
            if let Some(question) = question {
                return question;
            }
        }
    }

    pub fn title(self, lang: Lang) -> String {
        text::WorksheetTitle {
            size: self.size,
            seed: self.seed,
        }
        .say(lang)
    }

    /// The code stands once, above the questions.
    pub fn worksheet(self, handout: Handout, lang: Lang) -> Vec<Block> {
        let title = self.title(lang);
        let mut body = vec![
            Block::Heading {
                level: 1,
                text: Line::plain(title.clone()),
            },
            Block::sentence(&lang.worksheet_code(self.size.n())),
            Block::Code(code::sections(
                self.size,
                &["positions", "try", "block"],
                &[],
            )),
        ];
        let mut key = Vec::new();
        for number in 1..=WORKSHEET {
            let question = self.question(number - 1, lang).with_least_code();
            body.extend(handout.question(&question, number, lang));
            key.push(handout::answer(&question, number, lang));
        }
        handout.assemble(&title, body, key, lang)
    }
}
