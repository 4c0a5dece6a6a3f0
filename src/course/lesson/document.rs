//! A parsed lesson, which the pager, the printed page and the web page all start from.

use super::{Handout, Question, handout};
use crate::program::live_run::LiveRun;
use crate::search::timeline::Source;
use crate::view::render::{Block, Lens, Line, View};
use crate::view::text::Lang;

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

/// A stretch of a search or a program, to be stepped through.
#[derive(Clone)]
pub(crate) struct Clip {
    /// Standing on the first step.
    pub run: LiveRun,
    pub last: u64,
    /// What stands for the later steps on paper.
    pub digest: Vec<Block>,
    pub lens: Lens,
}

impl Clip {
    pub fn view(&self, lang: Lang) -> View {
        let mut view = View::new(self.run.subject(), lang);
        view.lens = self.lens.clone();
        view.clip = Some(self.run.state().step()..=self.last);
        view
    }
}

impl Lesson {
    /// The lesson as one document, or its key.
    pub fn printed(&self, handout: Handout) -> Vec<Block> {
        let lang = self.lang;
        let (mut body, mut key, mut questions) = (Vec::new(), Vec::new(), 0);
        for part in &self.parts {
            match part {
                Part::Text(text) => {
                    body.extend(text.iter().map(|block| without_hidden_text(block, lang)));
                    if handout == Handout::Key {
                        let hidden = text.iter().filter(|block| is_hidden(block));
                        key.extend(hidden.flat_map(Block::revealed));
                    }
                }
                Part::Question(question) => {
                    questions += 1;
                    body.push(handout.question(question, questions, lang));
                    key.push(handout::answer(question, questions, lang));
                }
                Part::Run(clip) => {
                    body.push(Block::Frame(Box::new(
                        clip.view(lang).frame(clip.run.state()),
                    )));
                    body.extend(clip.digest.iter().cloned());
                }
            }
        }
        handout.assemble(&self.title, body, key, lang)
    }

    pub fn hides_anything(&self) -> bool {
        self.parts
            .iter()
            .any(|part| matches!(part, Part::Text(blocks) if blocks.iter().any(is_hidden)))
    }
}

fn is_hidden(block: &Block) -> bool {
    matches!(block, Block::Hidden { .. })
}

/// On paper, a hidden block is its label and where to find the rest.
fn without_hidden_text(block: &Block, lang: Lang) -> Block {
    let Block::Hidden { label, .. } = block else {
        return block.clone();
    };
    let where_it_is = Line::plain(lang.is_in_the_key());
    Block::Paragraph(label.clone().strong().then(where_it_is))
}
