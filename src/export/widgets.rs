//! The two things on a page that move: a run to step through, and a question to answer.

use super::escape;
use super::html::{Html, line};
use super::reel::Reel;
use crate::lesson::{Attempt, Question};
use crate::render::{Block, View, markup};
use crate::text::Lang;
use crate::timeline::Profile;
use crate::trace::State;

/// Steps a second that the page offers; the second is where it starts.
const SPEEDS: [u32; 5] = [1, 2, 8, 60, 1000];

/// Consecutive steps, collected for a page.
pub(crate) struct Stepper {
    view: View,
    profile: Profile,
    reel: Reel,
    first: u64,
    /// The step that the page opens on, and its frame.
    opening: (u64, String),
}

impl Stepper {
    pub fn new(view: View, profile: Profile) -> Self {
        Self { view, profile, reel: Reel::default(), first: 0, opening: Default::default() }
    }

    pub fn steps(&self) -> usize {
        self.reel.len()
    }

    /// The page opens on the first step, or on the last that is added with `opens`.
    pub fn add(&mut self, state: &State, opens: bool) {
        let mut html = Html::with_slots(self.view.lang);
        html.frame(&self.view.plotted(state, &self.profile));
        if self.steps() == 0 {
            self.first = state.step();
        }
        if opens || self.steps() == 0 {
            self.opening = (state.step(), html.out);
        }
        self.reel.push(html.slots.unwrap_or_default());
    }

    /// A link to one of its steps ends in `#name=N`.
    pub(super) fn html(&self, name: &str) -> String {
        let (lang, first, (opening, frame)) = (self.view.lang, self.first, &self.opening);
        let last = first + self.steps() as u64 - 1;
        let button = |action: &str, label: String| {
            format!("<button type=\"button\" data-go=\"{action}\">{}</button>", escape(&label))
        };
        let speed = |speed: u32| {
            let label = if speed == 1 { lang.speed_one() } else { lang.speed(speed) };
            format!("<option value=\"{speed}\"{}>{label}</option>", if speed == SPEEDS[1] { " selected" } else { "" })
        };
        let controls = [
            button("first", lang.button_first()),
            button("back", lang.button_back()),
            format!(
                "<button type=\"button\" data-go=\"play\" data-pause=\"{}\">{}</button>",
                lang.button_pause(),
                lang.button_play()
            ),
            button("next", lang.button_next()),
            button("last", lang.button_last()),
            format!("<select aria-label=\"{}\">{}</select>", lang.speed_label(), SPEEDS.map(speed).concat()),
            format!(
                "<input type=\"range\" min=\"{first}\" max=\"{last}\" value=\"{opening}\" aria-label=\"{}\">",
                lang.steps()
            ),
            format!("<a href=\"#{name}={opening}\">{}</a>", lang.link_to_step()),
        ];
        format!(
            "<section class=\"stepper\" id=\"{name}\" tabindex=\"0\" aria-label=\"{}\">\n<div class=\"controls\" hidden>\n{}\n</div>\n\
             <noscript><p class=\"faint\">{}</p></noscript>\n{frame}{}</section>\n",
            lang.stepper_label(),
            controls.join("\n"),
            lang.needs_script(),
            self.reel.element()
        )
    }
}

pub(super) fn question(question: &Question, number: usize, lang: Lang) -> String {
    let feedback = |reply: &[usize]| {
        let (mut html, feedback) = (Html::with_slots(lang), question.feedback(reply, Attempt::Last));
        html.slot("p", " role=\"status\"", line(&feedback.text));
        html.table(&feedback.table);
        html
    };
    // State 0 answers every reply that has no state of its own.
    let (mut reel, fallback) = (Reel::default(), feedback(&[]));
    reel.push(fallback.slots.unwrap_or_default());
    for reply in question.distinct_replies() {
        reel.replies.insert(reply.iter().map(usize::to_string).collect::<Vec<_>>().join(" "), reel.len());
        reel.push(feedback(&reply).slots.unwrap_or_default());
    }

    let mut html = Html::new(lang);
    let mut blocks = question.printed(number);
    blocks.retain(|block| !matches!(block, Block::Item { .. }));
    html.blocks(&blocks);
    let choice = |(index, text): (usize, &String)| {
        format!(
            "<label><input type=\"radio\" name=\"reply\" value=\"{}\" required> {}</label>\n",
            index + 1,
            line(&markup::sentence(text))
        )
    };
    let how = escape(question.how_to_reply().trim_end_matches([':', ' '])).into_owned();
    let fields = match question.choices.len() {
        0 => format!("<label>{how} <input name=\"reply\" size=\"8\" autocomplete=\"off\" required></label>\n"),
        _ => question.choices.iter().enumerate().map(choice).collect(),
    };
    format!(
        "<section class=\"question\" aria-label=\"{}\">\n{}<form data-numbers=\"{}\" data-how=\"{how}\">\n{fields}<button hidden>{}</button>\n</form>\n\
         <div class=\"feedback\" tabindex=\"-1\" hidden>\n{}</div>\n<details><summary>{}</summary><p>{}</p></details>\n{}</section>\n",
        lang.question_number(number),
        html.out,
        question.answer.len(),
        lang.button_answer(),
        fallback.out,
        lang.show_answer(),
        line(&question.reason),
        reel.element()
    )
}
