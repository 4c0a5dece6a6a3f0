//! What is said to a reply, and the table that goes with it.

use super::{Meaning, Question};
use crate::search::sudoku::Unit;
use crate::view::render::{Block, Cell, Line, Role, Shade, Span, Table, figures, markup};
use crate::view::text::Markup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// A wrong reply is told why, and may try again. Nothing gives the answer away.
    First,
    /// Right or wrong, the solution is shown.
    Last,
}

pub(crate) struct Feedback {
    /// The verdict, what `table` marks, and the advice or the solution.
    pub text: Line,
    /// The same for where `table` is not shown.
    pub text_alone: Line,
    /// Of one shape for every reply to a question, if that is about a cell.
    pub table: Option<Table>,
    /// What stands in place of the question's figure: `table`, if that has anything to add.
    pub figure: Vec<Block>,
}

impl Question {
    pub fn feedback(&self, reply: &[usize], attempt: Attempt) -> Feedback {
        let lang = self.lang;
        if reply == self.answer {
            return self.solved(Some(Span::new(lang.right(), Role::Good)), &[]);
        }
        let verdict = Span::new(lang.not_quite(), Role::Bad);
        match attempt {
            Attempt::First => self.advice(verdict, reply),
            Attempt::Last => self.solved(Some(verdict), reply),
        }
    }

    /// For a learner who asks to see the answer.
    pub fn solution(&self) -> Feedback {
        self.solved(None, &[])
    }

    fn advice(&self, verdict: Span, reply: &[usize]) -> Feedback {
        let lang = self.lang;
        let advice = [
            markup::sentence(self.slip(reply).unwrap_or(&self.hint)),
            markup::sentence(&lang.try_once_more()),
        ];
        let Some((size, g)) = self.cell else {
            return self.with_no_table(Some(&verdict), &advice);
        };
        let named = (0..size.cells()).find(|&cell| self.points_at(reply, cell));
        // Where the question is about the current cell's place, marking it would be the answer.
        let current = (!matches!(self.meaning, Meaning::Position | Meaning::Block)).then_some(g);
        let shade = |cell| match self.premise {
            _ if self.points_at(reply, cell) => Some(Shade::Missed),
            _ if Some(cell) == current => Some(Shade::Current),
            premise => premise
                .filter(|&(about, _)| about == cell)
                .map(|(_, shade)| shade),
        };
        let table = Table::board(size, current.or(named), size.cells() - 1, |cell| {
            Cell::new(cell, shade(cell))
        });
        let table = self.with_known_axes(table);
        let mut marks = Vec::new();
        let mut figure = self.figure.clone();
        if named.is_some() {
            marks.push(lang.your_answer_is_marked());
            figure = self.figure_with(&table);
        }
        Feedback {
            text: self.sentences(Some(&verdict), &marks, &advice),
            text_alone: self.sentences(Some(&verdict), &[], &advice),
            figure,
            table: Some(table),
        }
    }

    fn solved(&self, verdict: Option<Span>, wrong_reply: &[usize]) -> Feedback {
        let lang = self.lang;
        let mut solution = Vec::from_iter(self.slip(wrong_reply).map(markup::sentence));
        solution.push(self.reason.clone());
        let Some((size, g)) = self.cell else {
            return self.with_no_table(verdict.as_ref(), &solution);
        };
        let shade = |cell| match self.shown {
            Some((shown, shade)) if shown == cell => Some(shade),
            _ if self.points_at(wrong_reply, cell) => Some(Shade::Missed),
            _ if self.points_at(&self.answer, cell) => Some(Shade::Comparing),
            _ => None,
        };
        let table = self.with_known_axes(figures::numbered(size, Some(g), shade));

        let mut marks = Vec::new();
        let mut cells = table.cells.iter().flatten().flatten();
        if cells.any(|cell| cell.shade == Some(Shade::Missed)) {
            marks.push(lang.your_answer_is_marked());
        }
        if matches!(self.meaning, Meaning::Block | Meaning::RowOfBlock) {
            marks.push(lang.right_answer_is_marked());
        }
        Feedback {
            text: self.sentences(verdict.as_ref(), &marks, &solution),
            text_alone: self.sentences(verdict.as_ref(), &[], &solution),
            figure: self.figure_with(&table),
            table: Some(table),
        }
    }

    fn with_no_table(&self, verdict: Option<&Span>, rest: &[Line]) -> Feedback {
        let text = self.sentences(verdict, &[], rest);
        Feedback {
            text_alone: text.clone(),
            text,
            table: None,
            figure: self.figure.clone(),
        }
    }

    /// The verdict, what the table marks, and the rest, as one paragraph.
    fn sentences(&self, verdict: Option<&Span>, marks: &[Markup], rest: &[Line]) -> Line {
        let mut sentences = Vec::from_iter(verdict.cloned().map(Line::from));
        sentences.extend(marks.iter().map(markup::sentence));
        sentences.extend_from_slice(rest);
        let mut paragraph = Line::default();
        for (index, sentence) in sentences.into_iter().enumerate() {
            if index > 0 {
                paragraph = paragraph.then(Line::plain(self.lang.between_sentences()));
            }
            paragraph = paragraph.then(sentence);
        }
        paragraph
    }

    fn slip(&self, reply: &[usize]) -> Option<&Markup> {
        self.slips
            .iter()
            .find(|(slip, _)| slip == reply)
            .map(|(_, advice)| advice)
    }

    fn points_at(&self, reply: &[usize], cell: usize) -> bool {
        let Some((size, g)) = self.cell else {
            return false;
        };
        match (self.meaning, reply) {
            (Meaning::Position, &[x, y]) => (size.x(cell), size.y(cell)) == (x, y),
            (Meaning::Block, &[xs, ys]) => (size.xs(cell), size.ys(cell)) == (xs, ys),
            (Meaning::Cell | Meaning::NextWritten, &[number]) => cell == number,
            (Meaning::RowOfBlock, &[j]) => {
                size.share(Unit::Block, cell, g) && size.place_in_block(cell).0 == j
            }
            _ => false,
        }
    }

    /// Without the blocks' numbers, where the question has nothing to do with them.
    fn with_known_axes(&self, table: Table) -> Table {
        if matches!(self.meaning, Meaning::Position | Meaning::NextWritten) {
            table.without(["xs", "ys"])
        } else {
            table
        }
    }

    /// The figure with `table` in place of its table of cell numbers, which always comes last.
    fn figure_with(&self, table: &Table) -> Vec<Block> {
        let (mut figure, table) = (self.figure.clone(), Block::Table(table.clone()));
        match figure.last_mut() {
            Some(Block::Beside(columns)) => *columns = vec![columns.swap_remove(0), vec![table]],
            Some(last @ Block::Table(_)) => *last = table,
            _ => figure.push(table),
        }
        figure
    }
}
