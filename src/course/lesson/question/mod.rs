//! A question about the trace, and how a reply is read.

mod answering;
pub(super) mod code;
mod feedback;
mod kinds;
#[cfg(test)]
mod tests;

pub(crate) use answering::{Answering, Phase, Score};
pub(crate) use feedback::{Attempt, Feedback};
pub(super) use kinds::Write;

use crate::input::half_width;
use crate::search::sudoku::Size;
use crate::view::render::{Block, CodeLine, Line, Shade, markup};
use crate::view::text::{Lang, Markup};

#[derive(Clone)]
pub(crate) struct Question {
    pub prompt: Line,
    /// Shown with the question.
    pub figure: Vec<Block>,
    /// The code that it asks about, with the lines that matter marked.
    pub code: Vec<CodeLine>,
    /// The prompt makes no sense without the marked lines.
    points_at_code: bool,
    /// The answers to choose from, numbered from 1. Empty if the answer is written in numbers.
    pub choices: Vec<String>,
    pub answer: Vec<usize>,
    /// The answer in words, and why.
    pub reason: Line,
    /// The usual mistakes, each with what to say to it.
    slips: Vec<(Vec<usize>, Markup)>,
    /// What to say to any other wrong reply. It is the same whatever the answer is.
    hint: Markup,
    /// The size of the board, and the current cell. A question on a whole program has none.
    cell: Option<(Size, usize)>,
    meaning: Meaning,
    /// Another cell that the question names.
    premise: Option<(usize, Shade)>,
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
    NextWritten,
    RowOfBlock,
    Nothing,
}

impl Question {
    /// For a lesson or a worksheet, which shows the code elsewhere.
    pub(super) fn with_least_code(self) -> Self {
        Self {
            code: if self.points_at_code {
                code::excerpt(&self.code)
            } else {
                Vec::new()
            },
            ..self
        }
    }

    pub fn numbered(&self, number: usize) -> Line {
        Line::plain(self.lang.question_number(number) + " ")
            .strong()
            .then(self.prompt.clone())
    }

    /// The question on paper.
    pub fn printed(&self, number: usize) -> Vec<Block> {
        let choice = |(index, choice): (usize, &String)| Block::Item {
            depth: 1,
            marker: format!("{})", index + 1),
            text: markup::sentence(choice),
        };
        let mut blocks = vec![Block::Paragraph(self.numbered(number))];
        blocks.extend((!self.code.is_empty()).then(|| Block::Code(code::excerpt(&self.code))));
        blocks.extend(self.figure.iter().cloned());
        blocks.extend(self.choices.iter().enumerate().map(choice));
        blocks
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
        let mut numbers = Vec::new();
        for digits in reply.split(|c: char| !c.is_ascii_digit()) {
            if !digits.is_empty() {
                numbers.push(digits.parse().ok()?);
            }
        }
        if numbers.len() != self.answer.len() || reply.contains(['-', 'ー']) {
            return None;
        }
        if names_y_first(&reply) {
            numbers.reverse();
        }
        let is_a_choice = self.choices.is_empty() || (1..=self.choices.len()).contains(&numbers[0]);
        is_a_choice.then_some(numbers)
    }

    /// Every reply that gets feedback of its own. Any other gets that of no reply at all.
    pub fn distinct_replies(&self) -> Vec<Vec<usize>> {
        let pairs = |end: usize| {
            (0..end * end)
                .map(|index| vec![index / end, index % end])
                .collect()
        };
        let singles = |range: std::ops::Range<usize>| range.map(|number| vec![number]).collect();
        let mut replies: Vec<Vec<usize>> = match (self.meaning, self.cell) {
            (Meaning::Position, Some((size, _))) => pairs(size.n()),
            (Meaning::Block, Some((size, _))) => pairs(size.b()),
            (Meaning::Cell | Meaning::NextWritten, Some((size, _))) => singles(0..size.cells()),
            (Meaning::RowOfBlock, Some((size, _))) => singles(0..size.b()),
            (Meaning::Nothing, _) | (_, None) => singles(1..self.choices.len() + 1),
        };
        replies.extend(
            self.slips
                .iter()
                .map(|(reply, _)| reply)
                .chain([&self.answer])
                .cloned(),
        );
        replies.sort();
        replies.dedup();
        replies
    }
}

/// Two numbers are `x` and then `y`, or `xs` and then `ys`, unless the reply says otherwise: `y=8 x=0`.
fn names_y_first(reply: &str) -> bool {
    let mut chars = reply.chars().map(|c| c.to_ascii_lowercase());
    chars.find(|&c| c.is_ascii_digit() || c == 'x' || c == 'y') == Some('y')
}
