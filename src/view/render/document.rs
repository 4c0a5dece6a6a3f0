//! What a lesson, an explanation or a report is made of, before it has a position.

use super::data::DataPanel;
use super::tree::Tree;
use super::{CodeLine, Frame, Line, Plot, Table, WordTable, markup};
use crate::view::text::{Lang, Words};

#[derive(Clone, Debug)]
pub(crate) enum Block {
    Heading {
        level: usize,
        text: Line,
    },
    Paragraph(Line),
    /// A list item or a quotation: `marker` hangs to the left of the text.
    Item {
        depth: usize,
        marker: String,
        text: Line,
    },
    Table(Table),
    Code(Vec<CodeLine>),
    WordTable(WordTable),
    Frame(Box<Frame>),
    Plot(Plot),
    Tree(Box<Tree>),
    /// A program's arrays, and the language of what is said of them.
    Data(Box<DataPanel>, Lang),
    /// Columns side by side, where there is room.
    Beside(Vec<Vec<Block>>),
    /// Blocks that no page break may part.
    Together(Vec<Block>),
    /// A hint or an answer. Only its label shows until the reader asks for the rest.
    Hidden {
        label: Line,
        blocks: Vec<Block>,
    },
}

impl Block {
    /// Whether this block and the next are items of one list.
    pub fn shares_list_with(&self, next: &Self) -> bool {
        matches!((self, next), (Self::Item { .. }, Self::Item { .. }))
    }

    /// What a hidden block becomes once it is asked for.
    pub fn revealed(&self) -> Vec<Self> {
        let Self::Hidden { label, blocks } = self else {
            return vec![self.clone()];
        };
        [Self::Heading {
            level: 3,
            text: label.clone(),
        }]
        .into_iter()
        .chain(blocks.iter().cloned())
        .collect()
    }

    /// A paragraph from the catalogue.
    pub fn sentence(text: &(impl Words + ?Sized)) -> Self {
        Self::Paragraph(markup::sentence(text))
    }
}
