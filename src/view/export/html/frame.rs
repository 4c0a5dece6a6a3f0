//! One step as panels.

use maud::{Markup as Html, html};

use super::pen::Pen;
use super::text::{bare, line};
use super::{code, data};
use crate::view::export::style;
use crate::view::render::frame::calls::{Calls, Doing};
use crate::view::render::frame::model::{Count, Panels, ProgramPanels};
use crate::view::render::frame::stages::{Progress, Stage};
use crate::view::render::frame::values::Strip;
use crate::view::render::frame::variables::Variable;
use crate::view::render::legend::Key;
use crate::view::render::{Frame, Line, Shade};
use crate::view::text::{Lang, grouped};

impl Pen<'_> {
    /// A screen reader announces each sentence, unless it `is_running`: it could not keep up.
    pub fn frame(&mut self, frame: &Frame, is_running: bool) -> Html {
        let (search, program) = match &frame.panels {
            Panels::Search(search) => (Some(search), None),
            Panels::Program(program) => (None, Some(program)),
        };
        let stages = search.map(|search| &search.stages);
        let stages = self.slot(
            stages,
            || html! { @if let Some(stages) = stages { (stage_list(stages)) } },
        );
        let (has_buttons, lang) = (self.has_buttons, self.lang);
        let variables = self.slot(&frame.variables, || {
            variables(&frame.variables, has_buttons, lang)
        });
        let listing = self.slot(&frame.code, || {
            code::with_breakpoints(&frame.code, has_buttons.then_some(lang))
        });
        let worked = self.slot(
            &frame.worked,
            || html! { @for text in &frame.worked { div { (line(text)) } } },
        );
        let values = search.map(|search| &search.strip);
        let strip = self.slot(
            values,
            || html! { @if let Some(values) = values { (strip(values)) } },
        );
        let calls = self.slot(&frame.calls, || calls(&frame.calls, has_buttons));
        let has_board = program.is_none_or(|program| program.has_board);
        html! {
            .frame.program[program.is_some()].no-board[!has_board] style={ "--side:" (frame.board.cells.len()) } { .panels {
                .where {
                    (self.title(&frame.title))
                    ol.stages data-slot=[stages.number] { (stages.content) }
                    (self.counts(&frame.counts))
                }
                (self.sentence(&frame.sentence, is_running))
                @if has_board {
                    .board {
                        (self.grid(&frame.board, self.has_buttons, Some(frame.comparison())))
                        @if let Some(program) = program { (self.board_name(program)) }
                        (self.legend(&frame.legend))
                    }
                }
                @if let Some(program) = program { (self.data(program, frame)) }
                dl.variables tabindex=[program.map(|_| 0)] data-slot=[variables.number] { (variables.content) }
                .listing { pre tabindex="0" data-slot=[listing.number] { (listing.content) } }
                .worked data-slot=[worked.number] { (worked.content) }
                .strip data-slot=[strip.number] { (strip.content) }
                .side {
                    @if let Some(search) = search { .close-up { (self.table(&search.close_up)) } }
                    .calls data-slot=[calls.number] { (calls.content) }
                    @if let Some(program) = program { (self.output(program)) }
                }
            } }
        }
    }

    fn title(&mut self, title: &Line) -> Html {
        let title = self.slot(title, || html! { (title.text()) });
        html! { b.status data-slot=[title.number] { (title.content) } }
    }

    fn counts(&mut self, counts: &[Count]) -> Html {
        html! {
            @if !counts.is_empty() {
                dl.counts {
                    @for count in counts {
                        @let number = self.slot(count.number, || html! { (grouped(count.number)) });
                        div { dt { (count.name) } " " dd data-slot=[number.number] { (number.content) } }
                    }
                }
            }
        }
    }

    fn sentence(&mut self, sentence: &Line, is_running: bool) -> Html {
        let text = self.slot(sentence, || line(sentence));
        let live = if is_running { "off" } else { "polite" };
        html! { p.sentence aria-live=(live) aria-atomic="true" data-slot=[text.number] { (text.content) } }
    }

    fn board_name(&mut self, program: &ProgramPanels) -> Html {
        let name = program.data.board.as_deref().unwrap_or_default();
        let name = self.slot(name, || html! { (name) });
        html! { code.board-name data-slot=[name.number] { (name.content) } }
    }

    fn data(&mut self, program: &ProgramPanels, frame: &Frame) -> Html {
        let (has_buttons, lang) = (self.has_buttons, self.lang);
        let sheets = self.slot(&program.data, || {
            data::panel(&program.data, has_buttons, lang)
        });
        html! {
            .data {
                .sheets tabindex="0" data-slot=[sheets.number] { (sheets.content) }
                @if !program.has_board { (self.legend(&frame.legend)) }
                @if has_buttons && frame.calls.last.iter().any(|call| call.depth.is_some()) { p.label.hint { (lang.click_a_value()) } }
            }
        }
    }

    fn output(&mut self, program: &ProgramPanels) -> Html {
        let lines = self.slot(
            &program.output,
            || html! { @for text in &program.output { span { (line(text)) } } },
        );
        html! {
            .printed {
                .label { (program.output_title) }
                .console tabindex="0" { pre.output data-slot=[lines.number] { (lines.content) } }
            }
        }
    }

    /// An empty cell is left empty here, and needs no key.
    fn legend(&mut self, keys: &[Key]) -> Html {
        let shown = || keys.iter().filter(|key| key.shade != Shade::Empty);
        let shades: Vec<Shade> = shown().map(|key| key.shade).collect();
        let legend = self.slot(
            shades,
            || html! { @for key in shown() { li { (line(&key.line())) } } },
        );
        html! { ul.legend data-slot=[legend.number] { (legend.content) } }
    }
}

fn stage_list(stages: &[Stage]) -> Html {
    html! {
        @for stage in stages {
            @let span = stage.span();
            li aria-current=[(stage.progress == Progress::Running).then_some("step")] {
                span class=[style::class(span.role)] { (bare(&span).trim()) }
            }
        }
    }
}

fn variables(variables: &[Variable], has_buttons: bool, lang: Lang) -> Html {
    html! {
        @for variable in variables {
            div {
                dt { (line(&variable.name)) } " "
                dd.focus[variable.changed].faint[variable.value.is_none()] style={ "--digits:" (variable.digits) } {
                    (data::value(variable.value.as_deref().unwrap_or("–"), variable.spot.filter(|_| has_buttons), true, lang))
                }
            }
        }
    }
}

fn strip(strip: &Strip) -> Html {
    html! {
        @if !strip.values.is_empty() {
            .label { @for head in &strip.heads { span { (head) } } }
            ol {
                @for value in &strip.values {
                    li {
                        b class=[style::class(value.span().role)] { (value.text) }
                        small class=[style::class(value.note_span().role)] { (value.note) }
                    }
                }
            }
        }
    }
}

fn calls(calls: &Calls, has_buttons: bool) -> Html {
    html! {
        @if !calls.last.is_empty() {
            .label { (calls.title) }
            .stack { ol {
                @for call in &calls.last {
                    li {
                        @if let Some(depth) = call.depth.filter(|_| has_buttons) {
                            button data-go="variables" value=(depth) aria-pressed=(call.doing == Doing::Chosen) { (call.name_span()) }
                        } @else { (call.name_span()) }
                        (call.value_span()) small { (call.note_span()) }
                    }
                }
            } }
        }
    }
}
