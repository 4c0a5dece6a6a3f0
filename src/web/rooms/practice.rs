//! Practice: questions without end, or the table of one cell.

use maud::{Markup as Html, html};

use super::room::{Refusal, Room, Visit, number_field, size_field};
use crate::course::lesson::practice::{PairTable, Series};
use crate::course::practice::{Card, Exercise, Practice};
use crate::search::sudoku::Size;
use crate::view::export::html::{Pen, line, sentence};
use crate::view::render::Block;
use crate::view::text::{Lang, Say};
use crate::web::address::Address;
use crate::web::press::PracticePress;

/// More than anyone answers.
const MOST_QUESTIONS: u64 = 1_000_000;

pub(in crate::web) struct PracticeRoom {
    series: Series,
    cell: Option<usize>,
    practice: Practice,
    /// How many replies have been taken. Each gets a new, empty field.
    replies: u64,
    is_puzzled: bool,
}

impl PracticeRoom {
    pub fn new(size: Size, seed: u32, cell: Option<usize>, lang: Lang) -> Self {
        let series = Series { size, seed };
        let exercise = cell.map_or(Exercise::Series(series), |cell| {
            Exercise::Table(PairTable::new(size, cell))
        });
        Self {
            series,
            cell,
            practice: Practice::new(exercise, lang),
            replies: 0,
            is_puzzled: false,
        }
    }

    pub fn press(&mut self, press: PracticePress, visit: &mut Visit) {
        self.is_puzzled = false;
        match press {
            PracticePress::Reply { value } => self.is_puzzled = !self.practice.reply(&value),
            PracticePress::Answer => self.practice.show_answer(),
            PracticePress::Next => {
                self.practice.next();
                visit.effects.starts_entry = true;
            }
        }
        self.replies += u64::from(!self.is_puzzled);
        visit.effects.focus = Some(".reply");
    }

    fn toolbar(&self, lang: Lang) -> Html {
        let Series { size, seed } = self.series;
        html! {
            .toolbar {
                form data-view="practice" {
                    (size_field(size, lang))
                    (number_field(lang.field_seed(), "seed", Some(seed), String::new()))
                    button { (lang.button_questions()) }
                }
                form data-view="practice" {
                    input type="hidden" name="size" value=(size.n());
                    (number_field(lang.field_cell(), "cell", self.cell.or(Some(super::cell::example(size))), String::new()))
                    button { (lang.button_table()) }
                }
                b.far { (self.practice.score().say(lang)) }
            }
        }
    }

    fn reply_form(&self, card: &Card, lang: Lang) -> Html {
        let how = card
            .how_to_reply
            .as_deref()
            .map(|how| how.trim_end_matches([':', ' ']));
        html! {
            form id={ "reply-" (self.replies) } data-press="reply" {
                @if let Some(how) = how {
                    @if card.choices.is_empty() {
                        label { (how) " " input.reply name="reply" size="8" autocomplete="off" required; }
                        button.primary { (lang.button_answer()) }
                    }
                    @for (index, choice) in card.choices.iter().enumerate() {
                        button.reply type="button" data-press="reply" value=(index + 1) { (sentence(choice)) }
                    }
                    button.quiet type="button" data-press="answer" { (lang.show_answer()) }
                }
                @if self.cell.is_none() {
                    button.primary[how.is_none()].reply[how.is_none()].quiet[how.is_some()] type="button" data-press="next" {
                        (lang.button_next_question()) " →"
                    }
                }
            }
        }
    }
}

impl Room for PracticeRoom {
    fn name(&self, lang: Lang) -> String {
        lang.room_practice()
    }

    fn open(&mut self, mut address: Address, visit: &mut Visit) -> Result<(), Refusal> {
        address.flag("practice");
        let (size, seed) = (
            address.size()?.unwrap_or(Size::NINE),
            address.seed()?.unwrap_or(self.series.seed),
        );
        let (cell, question) = (
            address.cell("cell", size)?,
            address.number("question", 1..=MOST_QUESTIONS)?,
        );
        address.finish()?;
        if (size, seed, cell) != (self.series.size, self.series.seed, self.cell)
            || self.practice.is_finished()
        {
            *self = Self::new(size, seed, cell, visit.lang);
        }
        self.practice.turn_to(question.unwrap_or(1) as usize - 1);
        Ok(())
    }

    fn address(&self) -> Address {
        let Series { size, seed } = self.series;
        let address = Address::of("practice").with("size", (size != Size::NINE).then(|| size.n()));
        match self.cell {
            Some(cell) => address.with("cell", Some(cell)),
            None => address.with("seed", Some(seed)).with(
                "question",
                Some(self.practice.index() + 1).filter(|&number| number > 1),
            ),
        }
    }

    fn html(&self, _: &Address, lang: Lang) -> Html {
        let (card, mut pen) = (self.practice.card(), Pen::new(lang));
        let mut figure = card.figure.clone();
        if let Some(blanks) = &card.fill_in {
            figure.extend([
                Block::Paragraph(blanks.variables.clone()),
                Block::WordTable(blanks.table.clone()),
            ]);
        }
        let code = (!card.code.is_empty()).then(|| Block::Code(card.code.clone()));
        let board = card
            .fill_in
            .as_ref()
            .map(|blanks| Block::Table(blanks.board.clone()));
        html! {
            (self.toolbar(lang))
            .question.exercise {
                div aria-live="polite" { p.asked { (line(&card.prompt)) } }
                (self.reply_form(&card, lang))
                .said role="status" {
                    @if self.is_puzzled { p { b { (lang.unreadable_reply()) } } }
                    @if let Some(feedback) = &card.feedback { p { (line(feedback)) } }
                }
                .columns { @for blocks in [figure, Vec::from_iter(board), Vec::from_iter(code)] { @if !blocks.is_empty() { div { (pen.blocks(&blocks)) } } } }
            }
        }
    }

    fn speak(&mut self, visit: &mut Visit) {
        self.practice.lang = visit.lang;
    }
}
