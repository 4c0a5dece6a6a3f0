//! What is being done with a draft: checking it, running it, or stepping through it.

use std::task::Poll;

use maud::{Markup as Html, html};

use super::execution::Execution;
use super::options::Options;
use super::trouble::trouble;
use super::watch::{Subject, Watch};
use crate::c::Source;
use crate::judge::{Checked, Judging};
use crate::view::export::html::{Pen, line};
use crate::view::render::report::Report;
use crate::view::render::{Block, Line, Trouble};
use crate::view::text::{Face, Lang, grouped};
use crate::web::address::{Address, BadAddress};
use crate::web::draft::Draft;
use crate::web::rooms::room::stop_button;
use crate::web::stepper::working;

/// What the address asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Job {
    Check,
    Run,
    Step(Subject),
}

impl Job {
    pub fn read(address: &mut Address, options: &Options) -> Result<Option<Self>, BadAddress> {
        Ok(if address.flag("check") {
            Some(Self::Check)
        } else if address.flag("run") {
            Some(Self::Run)
        } else if address.flag("step") {
            Some(Self::Step(Subject::read(address, options)?))
        } else {
            None
        })
    }

    pub fn add_to(self, address: Address) -> Address {
        match self {
            Self::Check => address.with_flag("check", true),
            Self::Run => address.with_flag("run", true),
            Self::Step(subject) => subject.add_to(address.with_flag("step", true)),
        }
    }
}

pub(super) struct Task {
    pub job: Job,
    /// The draft and the options as they were at the start.
    pub draft: Draft,
    pub options: Options,
    pub lang: Lang,
    pub progress: Progress,
}

pub(super) enum Progress {
    Judging(Judging),
    Judged(Box<Checked>),
    Executing(Box<Execution>),
    Watching(Watch),
    Refused(Trouble),
    Cancelled,
}

impl Task {
    pub fn new(job: Job, draft: Draft, source: Source, options: Options, lang: Lang) -> Self {
        let started = match job {
            Job::Check => Ok(Progress::Judging(Judging::new(
                source,
                options.request(&draft),
            ))),
            Job::Run => Execution::new(&source, &draft, &options, lang)
                .map(|run| Progress::Executing(Box::new(run))),
            Job::Step(subject) => {
                Watch::new(subject, &source, &draft, &options, lang).map(Progress::Watching)
            }
        };
        Self {
            job,
            draft,
            options,
            lang,
            progress: started.unwrap_or_else(Progress::Refused),
        }
    }

    pub fn is_working(&self) -> bool {
        match &self.progress {
            Progress::Judging(_) => true,
            Progress::Executing(execution) => execution.is_running(),
            Progress::Watching(watch) => watch.is_opening(),
            Progress::Judged(_) | Progress::Refused(_) | Progress::Cancelled => false,
        }
    }

    pub fn advance(&mut self, now: crate::view::player::Now) {
        match &mut self.progress {
            Progress::Judging(judging) => {
                if let Poll::Ready(checked) = judging.advance() {
                    self.progress = Progress::Judged(Box::new(checked));
                }
            }
            Progress::Executing(execution) => execution.advance(),
            Progress::Watching(watch) => {
                if let Err(refused) = watch.advance(self.lang, now) {
                    self.progress = Progress::Refused(refused);
                }
            }
            Progress::Judged(_) | Progress::Refused(_) | Progress::Cancelled => {}
        }
    }

    pub fn cancel(&mut self) {
        if let Progress::Executing(execution) = &mut self.progress {
            execution.cancel();
        } else if self.is_working() {
            self.progress = Progress::Cancelled;
        }
    }

    pub fn report(&self, lang: Lang) -> Option<Report<'_>> {
        let Progress::Judged(checked) = &self.progress else {
            return None;
        };
        Some(Report {
            checked,
            file: &self.draft.name,
            face: Face::Page,
            lang,
        })
    }

    pub fn watch(&self) -> Option<&Watch> {
        let Progress::Watching(watch) = &self.progress else {
            return None;
        };
        Some(watch)
    }

    pub fn watch_mut(&mut self) -> Option<&mut Watch> {
        let Progress::Watching(watch) = &mut self.progress else {
            return None;
        };
        Some(watch)
    }

    /// What stands beside the editor.
    pub fn html(&self, lang: Lang) -> Html {
        let at_work = |doing: String| working(doing, stop_button(lang), lang);
        match &self.progress {
            Progress::Judging(judging) => at_work(lang.step_number(grouped(judging.steps()))),
            Progress::Watching(_) => at_work(lang.looking_for_the_board()),
            Progress::Judged(checked) => verdict(Report {
                checked,
                file: &self.draft.name,
                face: Face::Page,
                lang,
            }),
            Progress::Executing(execution) => execution.html(lang),
            Progress::Refused(refused) => {
                html! { h2 { (lang.cannot_start()) } (trouble(refused, lang)) }
            }
            Progress::Cancelled => html! { p { (lang.jump_stopped()) } },
        }
    }
}

fn verdict(report: Report) -> Html {
    let lang = report.lang;
    if let Some(refused) = report.trouble() {
        return html! { h2.verdict { (lang.cannot_start()) } (trouble(&refused, lang)) };
    }
    let mut blocks = report.blocks();
    blocks.extend(
        report
            .option_advice()
            .map(|advice| Block::Paragraph(Line::plain(advice))),
    );
    html! {
        .headline {
            h2.verdict { (line(&report.headline())) }
            @if let Some((purpose, _)) = report.next() {
                button.primary data-press="watch" title=(purpose.trim_end_matches([':', ' '])) { (lang.button_watch_step()) " →" }
            }
        }
        (Pen::new(lang).blocks(&blocks))
    }
}
