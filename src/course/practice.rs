//! Practice, with no keys and no screen: the open question, replies to it, and the score.

use std::collections::BTreeMap;

use crate::course::lesson::practice::{Blank, PairTable, Series};
use crate::course::lesson::{Answering, Phase, Question, Score};
use crate::view::render::{Block, CodeLine, Line, Table, WordTable, markup};
use crate::view::text::{Lang, Say};

/// Beyond anyone's patience; it keeps a number taken from a link from overflowing.
const LAST_QUESTION: usize = 999_999_999;

pub(crate) enum Exercise {
    /// Each question waits with its feedback for [`Practice::next`].
    Series(Series),
    /// One table. A blank that is settled is filled in, and the next is asked at once.
    Table(PairTable),
}

pub(crate) struct Practice {
    exercise: Exercise,
    pub lang: Lang,
    /// The open question, or blank.
    index: usize,
    answers: BTreeMap<usize, Answering>,
    /// The blank whose feedback is showing.
    replied_to: Option<usize>,
}

/// A question as it stands now.
pub(crate) struct Card {
    pub prompt: Line,
    /// After a reply, it marks what the feedback speaks of.
    pub figure: Vec<Block>,
    /// The code that is asked about, with the lines that matter marked.
    pub code: Vec<CodeLine>,
    pub feedback: Option<Line>,
    /// A choice is given by its number, from 1. Empty if the answer is written in numbers.
    pub choices: Vec<String>,
    /// The label of the field to reply in; `None` once no reply is wanted.
    pub how_to_reply: Option<String>,
    /// What a table exercise shows in place of a figure.
    pub fill_in: Option<FillIn>,
}

pub(crate) struct FillIn {
    pub variables: Line,
    pub table: WordTable,
    /// The row with the open blank.
    pub row: usize,
    pub board: Table,
}

impl Card {
    pub fn of(question: &Question, number: usize, answering: &Answering) -> Self {
        let (feedback, figure) = match answering.feedback(question) {
            Some(feedback) => (Some(feedback.text), feedback.figure),
            None => (None, question.figure.clone()),
        };
        Self {
            prompt: question.numbered(number),
            figure,
            code: question.code.clone(),
            feedback,
            choices: question.choices.clone(),
            how_to_reply: answering.phase().is_open().then(|| question.how_to_reply()),
            fill_in: None,
        }
    }
}

impl Practice {
    pub fn new(exercise: Exercise, lang: Lang) -> Self {
        Self {
            exercise,
            lang,
            index: 0,
            answers: BTreeMap::new(),
            replied_to: None,
        }
    }

    pub fn score(&self) -> Score {
        Score::of(self.answers.values())
    }

    /// Only a table has an end.
    pub fn is_finished(&self) -> bool {
        matches!(&self.exercise, Exercise::Table(table) if self.index == table.blanks())
    }

    /// Whether the reply was taken. One that cannot be read costs no try.
    pub fn reply(&mut self, text: &str) -> bool {
        let Some(question) = self.question(self.index) else {
            return false;
        };
        let is_taken = self
            .answers
            .entry(self.index)
            .or_default()
            .reply(&question, text);
        if is_taken {
            self.settle();
        }
        is_taken
    }

    pub fn show_answer(&mut self) {
        if !self.is_finished() {
            self.answers.entry(self.index).or_default().give_up();
            self.settle();
        }
    }

    /// On to the next question, answered or not. A table leaves no blank behind, so it fills this one in.
    pub fn next(&mut self) {
        match self.exercise {
            Exercise::Series(_) => self.turn_to(self.index + 1),
            Exercise::Table(_) => self.show_answer(),
        }
    }

    /// The open question, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// To any question of a series, as it was left. A table is filled in order.
    pub fn turn_to(&mut self, index: usize) {
        if matches!(self.exercise, Exercise::Series(_)) {
            self.index = index.min(LAST_QUESTION);
        }
    }

    pub fn card(&self) -> Card {
        match &self.exercise {
            Exercise::Series(series) => {
                let answering = self.answers.get(&self.index).cloned().unwrap_or_default();
                Card::of(
                    &series.question(self.index, self.lang),
                    self.index + 1,
                    &answering,
                )
            }
            Exercise::Table(table) => self.table_card(table),
        }
    }

    fn table_card(&self, table: &PairTable) -> Card {
        let lang = self.lang;
        let state = |blank: usize| match blank.cmp(&self.index) {
            std::cmp::Ordering::Less => Blank::Filled,
            std::cmp::Ordering::Equal => Blank::Asked,
            std::cmp::Ordering::Greater => Blank::Empty,
        };
        let fill_in = FillIn {
            variables: table.variables(),
            table: table.with_blanks(state, lang),
            row: self.index.min(table.blanks() - 1) / 2,
            board: table.board(),
        };
        let feedback = self
            .replied_to
            .and_then(|blank| self.answers[&blank].feedback(&table.question(blank, lang)));
        let mut card = Card {
            prompt: markup::sentence(&lang.table_is_complete(self.score().say(lang))).strong(),
            figure: Vec::new(),
            code: table.code(),
            feedback: feedback.map(|feedback| feedback.text_alone),
            choices: Vec::new(),
            how_to_reply: None,
            fill_in: Some(fill_in),
        };
        if let Some(question) = self.question(self.index) {
            card.how_to_reply = Some(question.how_to_reply());
            (card.prompt, card.code, card.choices) =
                (question.prompt, question.code, question.choices);
        }
        card
    }

    fn question(&self, index: usize) -> Option<Question> {
        match &self.exercise {
            Exercise::Series(series) => Some(series.question(index, self.lang)),
            Exercise::Table(table) => {
                (index < table.blanks()).then(|| table.question(index, self.lang))
            }
        }
    }

    fn settle(&mut self) {
        self.replied_to = Some(self.index);
        if matches!(self.exercise, Exercise::Table(_))
            && self.answers[&self.index].phase() != Phase::SecondTry
        {
            self.index += 1;
        }
    }
}
