//! A parsed lesson, which the pager, the printed page and the web page all start from.

use super::Question;
use crate::render::{Block, Line, View};
use crate::solver::Run;
use crate::text::Lang;

#[derive(Clone)]
pub(crate) struct Lesson {
    pub title: String,
    pub lang: Lang,
    pub parts: Vec<Part>,
}

/// On a terminal, each part starts a new page.
#[derive(Clone)]
pub(crate) enum Part {
    Text(Vec<Block>),
    Question(Box<Question>),
    Run(Box<Clip>),
}

/// A stretch of a search, to be stepped through.
#[derive(Clone)]
pub(crate) struct Clip {
    /// Standing on the first step.
    pub run: Run,
    pub last: u64,
    /// What stands for the later steps on paper.
    pub digest: Vec<Block>,
}

impl Clip {
    pub fn view(&self, lang: Lang) -> View {
        let mut view = View::new(self.run.setup(), lang);
        view.clip = Some(self.run.state().step()..=self.last);
        view
    }
}

impl Lesson {
    /// The whole lesson as one document, with the answers at its end.
    pub fn printed(&self) -> Vec<Block> {
        let lang = self.lang;
        let (mut blocks, mut questions) = (Vec::new(), Vec::new());
        for part in &self.parts {
            match part {
                Part::Text(text) => blocks.extend(text.iter().cloned()),
                Part::Question(question) => {
                    questions.push(&**question);
                    blocks.extend(question.printed(questions.len()));
                }
                Part::Run(clip) => {
                    blocks.push(Block::Frame(Box::new(clip.view(lang).frame(clip.run.state()))));
                    blocks.extend(clip.digest.iter().cloned());
                }
            }
        }
        blocks.extend(answer_key(&questions, lang));
        blocks
    }
}

pub(super) fn answer_key(questions: &[&Question], lang: Lang) -> Vec<Block> {
    let heading = (!questions.is_empty()).then(|| Block::Heading { level: 2, text: Line::plain(lang.answers()) });
    let answer = |(index, question): (usize, &&Question)| Block::Item {
        depth: 0,
        marker: lang.question_number(index + 1),
        text: question.reason.clone(),
    };
    heading.into_iter().chain(questions.iter().enumerate().map(answer)).collect()
}
