//! How far a learner has got with a question, and the score of several.

use super::{Attempt, Feedback, Question};
use crate::view::text::{self, Lang, Say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Phase {
    #[default]
    FirstTry,
    SecondTry,
    Right,
    RightAtSecondTry,
    /// Missed twice, or given up: the solution is shown.
    Shown,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Answering {
    phase: Phase,
    /// The latest reply. Empty if the learner gave up.
    reply: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub asked: usize,
    /// At the first try.
    pub right: usize,
    pub right_at_second_try: usize,
}

impl Phase {
    /// Whether the question waits for a reply.
    pub fn is_open(self) -> bool {
        matches!(self, Self::FirstTry | Self::SecondTry)
    }
}

impl Answering {
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the reply was taken. One that cannot be read costs no try, nor does the last one again.
    pub fn reply(&mut self, question: &Question, text: &str) -> bool {
        let Some(reply) = question.read(text).filter(|_| self.phase.is_open()) else {
            return false;
        };
        if reply == self.reply {
            return true;
        }
        self.phase = match (self.phase, reply == question.answer) {
            (Phase::FirstTry, true) => Phase::Right,
            (Phase::FirstTry, false) => Phase::SecondTry,
            (_, true) => Phase::RightAtSecondTry,
            (_, false) => Phase::Shown,
        };
        self.reply = reply;
        true
    }

    pub fn give_up(&mut self) {
        if self.phase.is_open() {
            *self = Self {
                phase: Phase::Shown,
                reply: Vec::new(),
            };
        }
    }

    pub fn feedback(&self, question: &Question) -> Option<Feedback> {
        match self.phase {
            Phase::FirstTry => None,
            Phase::SecondTry => Some(question.feedback(&self.reply, Attempt::First)),
            Phase::Shown if self.reply.is_empty() => Some(question.solution()),
            _ => Some(question.feedback(&self.reply, Attempt::Last)),
        }
    }
}

impl Score {
    pub fn of<'a>(answers: impl IntoIterator<Item = &'a Answering>) -> Self {
        let mut score = Self::default();
        for Answering { phase, .. } in answers {
            score.asked += usize::from(*phase != Phase::FirstTry);
            score.right += usize::from(*phase == Phase::Right);
            score.right_at_second_try += usize::from(*phase == Phase::RightAtSecondTry);
        }
        score
    }
}

impl Say for Score {
    fn say(&self, lang: Lang) -> String {
        let (asked, right) = (self.asked, self.right + self.right_at_second_try);
        match self.right_at_second_try {
            0 => text::RightOfAsked { right, asked }.say(lang),
            second => text::RightWithSecondTries {
                right,
                asked,
                second,
            }
            .say(lang),
        }
    }
}
