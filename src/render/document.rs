//! What a lesson, an explanation or a report is made of, before it has a position.

use super::{Frame, Line, Table, markup};
use crate::text::Words;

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
    /// Columns side by side, where there is room.
    Beside(Vec<Vec<Block>>),
}

#[derive(Clone, Debug)]
pub(crate) struct CodeLine {
    /// Shown for a learner's code, whose lines the messages refer to.
    pub number: Option<usize>,
    pub text: Line,
    pub running: bool,
}

/// A table of words.
#[derive(Clone, Debug, Default)]
pub(crate) struct WordTable {
    pub head: Vec<Line>,
    pub rows: Vec<Vec<Line>>,
}

impl Block {
    /// Whether this block and the next are items of one list.
    pub fn shares_list_with(&self, next: &Self) -> bool {
        matches!((self, next), (Self::Item { .. }, Self::Item { .. }))
    }

    /// A paragraph from the catalogue.
    pub fn sentence(text: &(impl Words + ?Sized)) -> Self {
        Self::Paragraph(markup::sentence(text))
    }
}

impl CodeLine {
    pub fn unnumbered(self) -> Self {
        Self { number: None, ..self }
    }

    /// Lines of C without the indentation that they share. `running` gets each line's index.
    pub fn cut(lines: &[impl AsRef<str>], first_number: Option<usize>, running: impl Fn(usize) -> bool) -> Vec<Self> {
        let lines: Vec<String> = lines.iter().map(|line| line.as_ref().trim_end().replace('\t', "    ")).collect();
        let indents =
            || lines.iter().filter(|line| !line.is_empty()).map(|line| line.len() - line.trim_start_matches(' ').len());
        let shared = indents().min().unwrap_or(0);
        // The panel is narrow, so levels of four spaces are drawn as two.
        let squeeze = if indents().all(|indent| (indent - shared).is_multiple_of(4)) { 2 } else { 1 };
        let cut = |(index, line): (usize, &String)| {
            let text = line.trim_start_matches(' ');
            let indent = (line.len() - text.len()).saturating_sub(shared) / squeeze;
            let text = markup::code(&format!("{}{text}", " ".repeat(indent)));
            Self { number: first_number.map(|first| first + index), text, running: running(index) }
        };
        lines.iter().enumerate().map(cut).collect()
    }
}
