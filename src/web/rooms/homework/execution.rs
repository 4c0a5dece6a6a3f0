//! A run of the learner's program, with what it has printed.

use maud::{Markup as Html, html};

use super::options::Options;
use super::trouble::trouble;
use crate::c::Source;
use crate::c::vm::{Halt, Machine, Observer, Runner, Setting, Stop};
use crate::input::printable;
use crate::view::render::Trouble;
use crate::view::render::run::{ending, idle_handlers, our_main, runnable, written_heading};
use crate::view::text::{Face, Lang, Say, grouped};
use crate::web::draft::Draft;
use crate::web::rooms::room::stop_button;
use crate::web::stepper::working;

/// The end of the output, in bytes. More would make each redrawing slow.
const OUTPUT_SHOWN: usize = 50_000;
const FILES_SHOWN: usize = 20;

pub(super) struct Execution {
    runner: Runner,
    output: Output,
    halt: Option<Halt>,
    is_cancelled: bool,
    /// It reads the draft's input, and asks for none.
    has_input: bool,
}

#[derive(Clone, Default)]
struct Output {
    tail: Vec<u8>,
    is_cut: bool,
}

impl Observer for Output {
    /// The page takes it from the machine, at any moment.
    fn display(&mut self, _text: &str) {}

    fn output(&mut self, bytes: &[u8], _is_error: bool) {
        self.tail.extend_from_slice(bytes);
        if self.tail.len() > 2 * OUTPUT_SHOWN {
            let from = self.tail.len() - OUTPUT_SHOWN;
            let line_end = memchr::memchr(b'\n', &self.tail[from..]).map_or(0, |at| at + 1);
            self.tail.drain(..from + line_end);
            self.is_cut = true;
        }
    }
}

impl Execution {
    /// A draft without input asks for it a line at a time, as a console does.
    pub fn new(
        source: &Source,
        draft: &Draft,
        options: &Options,
        lang: Lang,
    ) -> Result<Self, Trouble> {
        let has_input = options.case.is_some() || !draft.input.is_empty();
        let setting = Setting {
            more_input: !has_input,
            ..options.setting(options.input(draft))
        };
        let machine = Machine::new(
            runnable(source, options.dialect(draft), Face::Page, lang)?,
            &setting,
        );
        let runner = Runner::new(
            machine,
            options.most_steps().unwrap_or(Runner::DEFAULT_STEPS),
        );
        Ok(Self {
            runner,
            output: Output::default(),
            halt: None,
            is_cancelled: false,
            has_input: has_input && options.case.is_none(),
        })
    }

    pub fn is_running(&self) -> bool {
        self.halt.is_none() && !self.is_cancelled
    }

    pub fn waits_for_input(&self) -> bool {
        self.halt == Some(Halt::Stopped(Stop::NeedsInput))
    }

    pub fn advance(&mut self) {
        self.halt = self.runner.advance(&mut self.output);
    }

    pub fn cancel(&mut self) {
        self.is_cancelled = self.is_running();
    }

    /// Nothing ends the input.
    pub fn feed(&mut self, typed: &str) {
        self.output.output(typed.as_bytes(), false);
        self.runner.machine.feed(typed.as_bytes());
        self.halt = None;
    }

    pub fn steps(&self) -> u64 {
        self.runner.machine.steps()
    }

    pub fn html(&self, lang: Lang) -> Html {
        let (machine, steps) = (&self.runner.machine, grouped(self.steps()));
        let has_ended = matches!(self.halt, Some(Halt::Stopped(Stop::Exited(_))));
        let mut output = self.output.clone();
        if let Some(display) = machine.aligned_display() {
            output.output(display.as_bytes(), false);
        }
        let printed = String::from_utf8_lossy(&output.tail);
        let printed: Vec<_> = printed.lines().map(printable).collect();
        html! {
            h2 { (lang.output_heading()) }
            @if let Some(note) = idle_handlers(machine.program(), lang) { p.faint { (note) } }
            @if let Some(note) = our_main(machine.program(), lang) { p.faint { (note) } }
            @if self.has_input { p.faint { (lang.reads_kept_input()) } }
            @if printed.is_empty() && has_ended && machine.program().is_form { p { (lang.form_shows_nothing()) } }
            @if output.is_cut { p.faint { (lang.output_is_cut()) } }
            @if !printed.is_empty() { .console tabindex="0" { pre.output { "\n" (printed.join("\n")) } } }
            @if !self.is_running() { (files(machine, lang)) }
            @if self.is_running() {
                (working(lang.step_number(steps), stop_button(lang), lang))
            } @else if self.waits_for_input() {
                @if machine.program().has_harness { p { (lang.type_a_puzzle()) } }
                form.prompt id={ "typed-" (steps) } data-press="type" {
                    label { (lang.waits_for_input()) input.typed name="line" autocomplete="off" autocapitalize="off"; }
                    button.primary { (lang.button_enter()) }
                    button type="button" data-press="end-input" { (lang.button_end_input()) }
                }
            } @else if let Some(stopped) = self.halt.as_ref().and_then(|halt| ending(halt, machine, lang)) {
                (trouble(&stopped, lang))
                @if self.halt == Some(Halt::AtStepLimit) { p { (lang.add_max_steps(Face::Page)) } }
                p { button.primary data-press="watch-end" { (lang.button_watch_end()) " →" } }
            } @else if self.is_cancelled {
                p { (lang.run_cancelled(steps)) }
            } @else {
                p.faint { (lang.run_ended(steps)) }
            }
        }
    }
}

/// What it has written to files, and the files that it did not find.
fn files(machine: &Machine, lang: Lang) -> Html {
    let shown = |text: &str| {
        let end = text.ceil_char_boundary(text.len().saturating_sub(OUTPUT_SHOWN));
        let lines: Vec<_> = text[end..].lines().map(printable).collect();
        html! {
            @if end > 0 { p.faint { (lang.output_is_cut()) } }
            .console tabindex="0" { pre.output { "\n" (lines.join("\n")) } }
        }
    };
    html! {
        @for file in machine.written_files().take(FILES_SHOWN) {
            p { (written_heading(&file, lang)) }
            @if let Some(text) = file.text.filter(|text| !text.is_empty()) { (shown(&text)) }
        }
        @for wanted in machine.missing_files() { p { (wanted.say(lang)) } }
        @if !machine.missing_files().is_empty() { p { (lang.drop_file_too()) } }
    }
}
