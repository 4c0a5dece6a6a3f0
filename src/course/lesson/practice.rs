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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Position,
    Block,
    LastJ,
    Pointer,
    Fate,
    NextCompared,
    Break,
    Flag,
}

const KINDS: [Kind; 8] = [
    Kind::Position,
    Kind::Block,
    Kind::LastJ,
    Kind::Pointer,
    Kind::Fate,
    Kind::NextCompared,
    Kind::Break,
    Kind::Flag,
];

impl Kind {
    /// `None` if the cell that was drawn has no such question. Worksheets and links rely on the order of the draws.
    fn ask(self, size: Size, random: &mut Random, lang: Lang) -> Option<Question> {
        // The break fires only in the top-left block, which gets half of its questions.
        let in_corner = self == Self::Break && random.below(2) == 0;
        let (j, k) = (random.below(size.b()), random.below(size.b()));
        let g = if in_corner {
            size.cell(j, k)
        } else {
            random.below(size.cells())
        };
        let near = size.block_cell(g, j, k);
        let twin = if near < g && random.below(2) == 0 {
            near
        } else {
            random.below(g.max(1))
        };
        let duplicate = (self == Self::Flag && twin < g).then_some(twin);
        let check = Probe::new(size, g, duplicate).check_as_lecture();
        match self {
            Self::Position => Some(Question::position(&check, lang)),
            Self::Block => Question::block(&check, lang),
            Self::LastJ => Question::last_j(&check, lang),
            Self::Pointer => Some(Question::pointer(&check, (j, k), lang)),
            Self::Fate => Some(Question::fate(&check, (j, k), lang)),
            Self::NextCompared => {
                let after = (!size.share(Unit::Column, near, g)).then_some(near);
                Question::next_compared(&check, after, lang)
            }
            Self::Break => Question::own_cell_break(&check, (j, k), lang),
            Self::Flag => Question::flag(&check, lang),
        }
    }
}

impl Series {
    /// The kinds take turns.
    pub fn question(self, index: usize, lang: Lang) -> Question {
        let kind = KINDS[index % KINDS.len()];
        let mut random = self.random_for(index);
        loop {
            if let Some(question) = kind.ask(self.size, &mut random, lang) {
                return question;
            }
        }
    }

    /// Neighbouring seeds give `rand` similar first numbers, so they are spread out first.
    fn random_for(self, index: usize) -> Random {
        let start = (self.seed ^ 0x5bd1_e995).wrapping_add(index as u32);
        let spread = start.wrapping_mul(0x9e37_79b9).rotate_left(15);
        Random::new(spread ^ self.seed)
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
            body.push(handout.question(&question, number, lang));
            key.push(handout::answer(&question, number, lang));
        }
        handout.assemble(&title, body, key, lang)
    }
}
