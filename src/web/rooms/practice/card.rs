//! The open question, with its field or its choices.

use maud::{Markup as Html, html};

use crate::course::practice::Card;
use crate::view::export::html::{Pen, line, sentence};
use crate::view::render::Block;
use crate::view::text::Lang;

/// A form with a new `id` gets a new, empty field.
pub(super) fn html(card: &Card, id: &str, is_puzzled: bool, lang: Lang) -> Html {
    let mut pen = Pen::new(lang);
    html! {
        .question.exercise {
            div aria-live="polite" { p.asked { (line(&card.prompt)) } }
            form id=(id) data-press="reply" { (replies(card, lang)) }
            .said role="status" {
                @if is_puzzled { p { b { (lang.unreadable_reply()) } } }
                @if let Some(feedback) = &card.feedback { p { (line(feedback)) } }
            }
            .columns { @for blocks in columns(card) { div { (pen.blocks(&blocks)) } } }
        }
    }
}

fn replies(card: &Card, lang: Lang) -> Html {
    let is_open = card.how_to_reply.is_some();
    html! {
        @if let Some(how) = &card.how_to_reply {
            @if card.choices.is_empty() {
                label { (how.trim_end_matches([':', ' '])) " " input.reply name="reply" size="8" autocomplete="off" required; }
                button.primary { (lang.button_answer()) }
            }
            @for (index, choice) in card.choices.iter().enumerate() {
                button.reply type="button" data-press="reply" value=(index + 1) { (sentence(choice)) }
            }
            button.quiet type="button" data-press="answer" { (lang.show_answer()) }
        }
        @if card.fill_in.is_none() {
            button.primary[!is_open].reply[!is_open].quiet[is_open] type="button" data-press="next" {
                (lang.button_next_question()) " →"
            }
        }
    }
}

fn columns(card: &Card) -> Vec<Vec<Block>> {
    let mut columns = vec![card.figure.clone()];
    if let Some(blanks) = &card.fill_in {
        columns[0].push(Block::Paragraph(blanks.variables.clone()));
        columns[0].push(Block::WordTable(blanks.table.clone()));
        columns.push(vec![Block::Table(blanks.board.clone())]);
    }
    if !card.code.is_empty() {
        columns.push(vec![Block::Code(card.code.clone())]);
    }
    columns.retain(|blocks| !blocks.is_empty());
    columns
}
