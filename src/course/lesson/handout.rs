//! What goes on paper: a worksheet, its key, or both.

use super::Question;
use crate::view::render::{Block, Line};
use crate::view::text::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Handout {
    /// The questions, with their answers at the end. What a lesson hides is left out.
    #[default]
    Both,
    /// For the class: no answers, and room to write them.
    Questions,
    /// For the teacher: the answers, and all that a lesson hides.
    Key,
}

impl Handout {
    pub const NAMED: [(&str, Self); 2] = [("questions", Self::Questions), ("key", Self::Key)];

    /// `body` starts with its title. It has its questions from [`Self::question`].
    pub(super) fn assemble(
        self,
        title: &str,
        mut body: Vec<Block>,
        key: Vec<Block>,
        lang: Lang,
    ) -> Vec<Block> {
        let heading = |level, text: String| Block::Heading {
            level,
            text: Line::plain(text),
        };
        match self {
            Self::Both if key.is_empty() => body,
            Self::Both => [body, vec![heading(2, lang.answers())], key].concat(),
            Self::Questions => {
                let after_title = usize::from(matches!(body.first(), Some(Block::Heading { .. })));
                body.insert(after_title, Block::sentence(&lang.blank_for_name()));
                body
            }
            Self::Key if key.is_empty() => {
                vec![
                    heading(1, lang.key_title(title)),
                    Block::sentence(&lang.key_is_empty()),
                ]
            }
            Self::Key => [vec![heading(1, lang.key_title(title))], key].concat(),
        }
    }

    pub(super) fn question(self, question: &Question, number: usize, lang: Lang) -> Block {
        let mut blocks = question.printed(number);
        blocks.extend((self == Self::Questions).then(|| Block::sentence(&lang.blank_for_answer())));
        Block::Together(blocks)
    }
}

/// A question's entry in the key. A choice is given by its number too, for quick marking.
pub(super) fn answer(question: &Question, number: usize, lang: Lang) -> Block {
    let choice = if question.choices.is_empty() {
        String::new()
    } else {
        format!("{}) ", question.answer[0])
    };
    Block::Item {
        depth: 0,
        marker: lang.question_number(number),
        text: Line::plain(choice).then(question.reason.clone()),
    }
}
