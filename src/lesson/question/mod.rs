//! A question about the trace: how a reply is read, and what is said to it.

mod kinds;

use crate::input::half_width;
use crate::render::{Block, Line, Role, Shade, Span, Table, figures, markup};
use crate::sudoku::{Size, Unit};
use crate::text::{Lang, Markup};

#[derive(Clone)]
pub(crate) struct Question {
    pub prompt: Line,
    /// Shown with the question.
    pub figure: Vec<Block>,
    /// The answers to choose from, numbered from 1. Empty if the answer is written in numbers.
    pub choices: Vec<String>,
    pub answer: Vec<usize>,
    /// The answer in words, and why.
    pub reason: Line,
    /// The usual mistakes, each with what to say to it.
    slips: Vec<(Vec<usize>, Markup)>,
    size: Size,
    g: usize,
    meaning: Meaning,
    /// The cell that the answer is about.
    shown: Option<(usize, Shade)>,
    lang: Lang,
}

/// What the numbers of a reply point at on the grid.
#[derive(Clone, Copy)]
enum Meaning {
    Position,
    Block,
    Cell,
    RowOfBlock,
    Nothing,
}

pub(crate) struct Feedback {
    pub is_right: bool,
    pub text: Line,
    pub table: Table,
}

impl Question {
    /// The question on paper.
    pub fn printed(&self, number: usize) -> Vec<Block> {
        let heading = Line::plain(self.lang.question_number(number) + " ").strong().then(self.prompt.clone());
        let choice = |(index, choice): (usize, &String)| Block::Item {
            depth: 1,
            marker: format!("{})", index + 1),
            text: markup::sentence(choice),
        };
        let choices = self.choices.iter().enumerate().map(choice);
        [Block::Paragraph(heading)].into_iter().chain(self.figure.iter().cloned()).chain(choices).collect()
    }

    /// How to write the answer.
    pub fn how_to_reply(&self) -> String {
        match (self.choices.len(), self.answer.len()) {
            (0, 1) => self.lang.reply_number(),
            (0, _) => self.lang.reply_two_numbers(),
            (choices, _) => self.lang.reply_choice(choices),
        }
    }

    /// The numbers in a reply, of either width, if there are as many as the answer has.
    pub fn read(&self, reply: &str) -> Option<Vec<usize>> {
        let reply: String = reply.chars().map(half_width).collect();
        let numbers = reply.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let numbers: Vec<usize> = numbers.map(|digits| digits.parse().ok()).collect::<Option<_>>()?;
        let is_a_choice = || self.choices.is_empty() || (1..=self.choices.len()).contains(&numbers[0]);
        (numbers.len() == self.answer.len() && !reply.contains('-') && is_a_choice()).then_some(numbers)
    }

    /// Every reply that gets feedback of its own. Any other gets that of no reply at all.
    pub fn distinct_replies(&self) -> Vec<Vec<usize>> {
        let pairs = |end: usize| (0..end * end).map(|index| vec![index / end, index % end]).collect();
        let singles = |range: std::ops::Range<usize>| range.map(|number| vec![number]).collect();
        let mut replies: Vec<Vec<usize>> = match self.meaning {
            Meaning::Position => pairs(self.size.n()),
            Meaning::Block => pairs(self.size.b()),
            Meaning::Cell => singles(0..self.size.cells()),
            Meaning::RowOfBlock => singles(0..self.size.b()),
            Meaning::Nothing => singles(1..self.choices.len() + 1),
        };
        replies.extend(self.slips.iter().map(|(reply, _)| reply).chain([&self.answer]).cloned());
        replies.sort();
        replies.dedup();
        replies
    }

    pub fn feedback(&self, reply: &[usize]) -> Feedback {
        let (size, lang, is_right) = (self.size, self.lang, reply == self.answer);
        let points_at = |reply: &[usize], cell: usize| match (self.meaning, reply) {
            (Meaning::Position, &[x, y]) => (size.x(cell), size.y(cell)) == (x, y),
            (Meaning::Block, &[xs, ys]) => (size.xs(cell), size.ys(cell)) == (xs, ys),
            (Meaning::Cell, &[number]) => cell == number,
            (Meaning::RowOfBlock, &[j]) => size.share(Unit::Block, cell, self.g) && size.place_in_block(cell).0 == j,
            _ => false,
        };
        let is_wrongly_named = |cell| !is_right && points_at(reply, cell);
        let table = figures::numbered(size, Some(self.g), |cell| match self.shown {
            Some((shown, shade)) if shown == cell => Some(shade),
            _ if is_wrongly_named(cell) => Some(Shade::Missed),
            _ => points_at(&self.answer, cell).then_some(Shade::Comparing),
        });
        // The first lesson asks for a position before it has named the blocks.
        let table = if matches!(self.meaning, Meaning::Position) { table.without(["xs", "ys"]) } else { table };
        let mut reason = self.reason.clone();
        if matches!(self.meaning, Meaning::Block | Meaning::RowOfBlock) {
            reason = Line::join([reason, markup::sentence(&lang.right_answer_is_marked())], "  ");
        }
        let verdict =
            if is_right { Span::new(lang.right(), Role::Good) } else { Span::new(lang.not_quite(), Role::Bad) };
        let slip = self.slips.iter().find(|(slip, _)| slip == reply && !is_right).map(|(_, advice)| advice.clone());
        let marked = table
            .cells
            .iter()
            .flatten()
            .flatten()
            .any(|cell| cell.shade == Some(Shade::Missed))
            .then(|| lang.your_answer_is_marked());
        let remarks = marked.into_iter().chain(slip).map(|remark| markup::sentence(&remark));
        Feedback { is_right, text: Line::join([verdict.into()].into_iter().chain(remarks).chain([reason]), " "), table }
    }
}
