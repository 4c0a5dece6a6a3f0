//! A question, with its feedback to every reply recorded in the page.

use maud::{Markup as Html, html};

use crate::course::lesson::{Attempt, Feedback, Question};
use crate::view::export::html::{Pen, Reel, line, sentence};
use crate::view::render::Block;
use crate::view::text::Lang;

pub(super) fn question(question: &Question, number: usize, lang: Lang) -> Html {
    let mut blocks = question.printed(number);
    blocks.retain(|block| !matches!(block, Block::Item { .. }));
    let how = question.how_to_reply();
    let how = how.trim_end_matches([':', ' ']);
    html! {
        section.question aria-label=(lang.question_number(number)) {
            (Pen::new(lang).blocks(&blocks))
            form data-numbers=(question.answer.len()) data-how=(how) {
                @if question.choices.is_empty() { label { (how) " " input name="reply" size="8" autocomplete="off" required; } }
                @for (index, choice) in question.choices.iter().enumerate() {
                    label.choice { input type="radio" name="reply" value=(index + 1) required; (sentence(choice)) }
                }
                button.primary hidden { (lang.button_answer()) }
            }
            .feedback hidden { (feedback(&question.feedback(&[], Attempt::First), &mut Pen::numbering(lang))) }
            details { summary { (lang.show_answer()) } p { (line(&question.reason)) } }
            (reel(question, lang).element())
        }
    }
}

fn feedback(feedback: &Feedback, pen: &mut Pen) -> Html {
    let text = pen.slot(&feedback.text, || line(&feedback.text));
    html! { p tabindex="-1" data-slot=[text.number] { (text.content) } @if let Some(table) = &feedback.table { (pen.table(table)) } }
}

/// The empty reply stands for every reply that has no feedback of its own.
fn reel(question: &Question, lang: Lang) -> Reel {
    let mut reel = Reel::default();
    for reply in std::iter::once(Vec::new()).chain(question.distinct_replies()) {
        let attempts = if reply == question.answer {
            &[Attempt::Last][..]
        } else {
            &[Attempt::First, Attempt::Last]
        };
        let states = (reel.states()..).take(attempts.len()).collect();
        for &attempt in attempts {
            feedback(
                &question.feedback(&reply, attempt),
                &mut Pen::recording(lang, &mut reel),
            );
        }
        reel.replies.insert(
            reply
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(" "),
            states,
        );
    }
    reel
}
