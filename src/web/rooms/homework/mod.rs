//! The homework: drafts to edit, and to check, run or step through; and a teacher's table.

mod class;
mod desk;
mod execution;
pub(in crate::web) mod files;
mod options;
mod task;
mod trouble;
mod watch;

use std::collections::BTreeMap;
use std::task::Poll;

use maud::{Markup as Html, html};

use super::room::{Refusal, Room, Visit};
use crate::c::LARGEST_FILE;
use crate::input::{InputError, printable};
use crate::judge::{Judged, Judging};
use crate::view::export::html::shared_link;
use crate::view::player::Command;
use crate::view::render::report::Next;
use crate::view::render::starter;
use crate::view::text::{Lang, Say};
use crate::web::address::Address;
use crate::web::drafts::{Draft, Drafts};
use crate::web::press::{HomeworkPress, Starter};
use crate::web::protocol::{Dropped, OpenDraft};
use crate::web::stepper::Stepper;
use class::Class;
use options::Options;
use task::{Job, Progress, Task};
use trouble::Slip;
use watch::{Subject, Watch};

const STARTER_NAME: &str = "mine.c";

pub(in crate::web) struct Homework {
    drafts: Drafts,
    options: Options,
    task: Option<Task>,
    /// A verdict that is kept while its mistake is watched.
    verdict: Option<Task>,
    class: Option<Class>,
    /// The id of the draft that a pupil's file was last opened as, and that file's name.
    pupil: Option<(String, String)>,
    slip: Option<Slip>,
}

impl Homework {
    pub fn new(kept: &BTreeMap<String, String>, window: u32) -> Self {
        Self {
            drafts: Drafts::new(kept, window),
            options: Options::default(),
            task: None,
            verdict: None,
            class: None,
            pupil: None,
            slip: None,
        }
    }

    pub fn press(&mut self, press: HomeworkPress, visit: &mut Visit) -> Result<(), Refusal> {
        use HomeworkPress::*;
        visit.effects.starts_entry |= matches!(press, Check | Run | Step | Watch | WatchEnd | Edit);
        match press {
            Check => self.start_and_lead(Job::Check, visit)?,
            Run => self.start_and_lead(Job::Run, visit)?,
            Step => self.watch(Subject::Whole, None, visit)?,
            Watch => self.watch_the_mistake(visit)?,
            WatchEnd => self.watch_the_end(visit)?,
            Edit => self.task = None,
            Type { value } => self.feed(&format!("{value}\n"), visit),
            EndInput => self.feed("", visit),
            Input { value } => self
                .drafts
                .change_open(|draft| draft.input = value, visit.effects),
            Options { value } => self.set_options(&value, visit)?,
            Starter { value } => {
                self.add_starter(value, visit);
                self.turned(visit);
            }
            Turn { value } => {
                if self.drafts.turn_to(&value, visit.effects) {
                    self.turned(visit);
                }
            }
            Close { value } => {
                self.drafts.close(&value, visit.effects);
                self.turned(visit);
            }
            Save => self.save(visit),
            Pupil { value } => self.check_pupil(value.0, visit)?,
            CloseClass => self.class = None,
        }
        Ok(())
    }

    fn set_options(&mut self, words: &str, visit: &mut Visit) -> Result<(), Refusal> {
        self.options = Options::read(&mut Address::parse(words)?)?;
        if let Some(class) = &mut self.class {
            class.follow(&self.options);
        }
        match self.task.as_ref().map(|task| task.job) {
            Some(job @ (Job::Check | Job::Run)) => self.start(job, visit),
            Some(Job::Step(_)) | None => Ok(()),
        }
    }

    fn save(&self, visit: &mut Visit) {
        if let Some(draft) = self.drafts.open() {
            visit.effects.download = draft.name.rsplit('/').next().map(String::from);
            visit.effects.bytes = starter::saved(&draft.text).into();
        }
    }

    fn check_pupil(&mut self, row: usize, visit: &mut Visit) -> Result<(), Refusal> {
        let Some(draft) = self.class.as_ref().and_then(|class| class.draft(row)) else {
            return Ok(());
        };
        self.glance_at_pupil(draft);
        self.turned(visit);
        self.start(Job::Check, visit)
    }

    fn start_and_lead(&mut self, job: Job, visit: &mut Visit) -> Result<(), Refusal> {
        self.start(job, visit)?;
        self.note_progress(visit);
        Ok(())
    }

    fn watch_the_end(&mut self, visit: &mut Visit) -> Result<(), Refusal> {
        let Some(Progress::Executing(execution)) = self.task.as_ref().map(|task| &task.progress)
        else {
            return Ok(());
        };
        self.watch(Subject::Whole, Some(execution.steps().max(1)), visit)
    }

    pub fn edit(&mut self, id: &str, text: String, visit: &mut Visit) {
        self.drafts
            .change(id, |draft| draft.text = text, visit.effects);
    }

    /// Marks a slip that shows without running anything, or else the line that a verdict blames.
    pub fn lint(&mut self, visit: &mut Visit) {
        let Some(draft) = self.drafts.open() else {
            return;
        };
        self.slip = match self
            .task
            .as_ref()
            .filter(|task| self.is_current(task))
            .and_then(|task| task.report(visit.lang))
        {
            Some(report) => Slip::of(report.checked, visit.lang),
            None if draft.text.len() > LARGEST_FILE => None,
            None => match Judging::new(draft.text.clone(), self.options.request(&draft.input))
                .advance()
            {
                Poll::Ready(checked) if matches!(checked.judged, Judged::Unusable(_)) => {
                    Slip::of(&checked, visit.lang)
                }
                _ => None,
            },
        };
        visit.effects.marks = Some(trouble::marks(self.slip.as_ref(), &draft.text));
    }

    pub fn take_kept(&mut self, kept: &BTreeMap<String, String>, visit: &mut Visit) {
        let before = self.drafts.open().cloned();
        self.drafts.merge(kept);
        if self.drafts.open() != before.as_ref() {
            self.show_draft(visit);
        }
    }

    /// One file becomes a draft, and is checked. Several make the table.
    pub fn open_files(&mut self, files: Vec<Dropped>, visit: &mut Visit) -> Result<(), Refusal> {
        match <[_; 1]>::try_from(files::pupils(files, visit.lang)) {
            Ok([(name, text)]) => {
                let text = text.map_err(|cause| Refusal::Said(format!("{name}: {cause}")))?;
                self.drafts.add(
                    Draft {
                        name,
                        text,
                        input: String::new(),
                    },
                    visit.effects,
                );
                self.show_draft(visit);
                self.start(Job::Check, visit)
            }
            Err(pupils) if pupils.is_empty() => Err(Refusal::Said(visit.lang.no_sources_dropped())),
            Err(pupils) => {
                let input = self
                    .drafts
                    .open()
                    .map(|draft| draft.input.clone())
                    .unwrap_or_default();
                (self.class, self.task) =
                    (Some(Class::new(pupils, self.options.clone(), input)), None);
                Ok(())
            }
        }
    }

    fn is_current(&self, task: &Task) -> bool {
        self.drafts.open() == Some(&task.draft) && self.options == task.options
    }

    fn add_starter(&mut self, kind: Starter, visit: &mut Visit) {
        let text = match kind {
            Starter::Whole => starter::whole(visit.lang),
            Starter::Block => starter::block_check(visit.lang),
        };
        self.drafts.add_starter(
            Draft {
                name: STARTER_NAME.into(),
                text,
                input: String::new(),
            },
            visit.effects,
        );
    }

    /// Hands the open draft to the editor.
    fn show_draft(&mut self, visit: &mut Visit) {
        if self.drafts.open().is_none() {
            self.add_starter(Starter::Whole, visit);
        }
        let (id, label) = (self.drafts.open_id().into(), visit.lang.editor_label());
        visit.effects.draft = self.drafts.open().map(|draft| OpenDraft {
            id,
            text: draft.text.clone(),
            label,
        });
    }

    /// Another draft is open, so what was said of the last one goes.
    fn turned(&mut self, visit: &mut Visit) {
        (self.task, self.slip, visit.effects.starts_entry) = (None, None, true);
        self.show_draft(visit);
    }

    fn start(&mut self, job: Job, visit: &mut Visit) -> Result<(), Refusal> {
        let Some(draft) = self.drafts.open().cloned() else {
            return Ok(());
        };
        if draft.text.len() > LARGEST_FILE {
            let cause = InputError::TooLarge {
                limit: LARGEST_FILE,
            }
            .say(visit.lang);
            return Err(Refusal::Said(format!("{}: {cause}", draft.name)));
        }
        let known = self
            .verdict
            .take_if(|_| job == Job::Check)
            .filter(|verdict| self.is_current(verdict));
        let task = known.unwrap_or_else(|| Task::new(job, draft, self.options.clone(), visit.lang));
        if let Some(verdict) = self
            .task
            .replace(task)
            .filter(|task| matches!(task.progress, Progress::Judged(_)))
        {
            self.verdict = Some(verdict);
        }
        Ok(())
    }

    fn watch(
        &mut self,
        subject: Subject,
        at: Option<u64>,
        visit: &mut Visit,
    ) -> Result<(), Refusal> {
        self.start(Job::Step(subject), visit)?;
        if let Some(Task {
            progress: Progress::Watching(watch),
            ..
        }) = &mut self.task
        {
            watch.open_at(at.map(|step| step.to_string()), visit.now);
        }
        self.note_progress(visit);
        Ok(())
    }

    fn watch_the_mistake(&mut self, visit: &mut Visit) -> Result<(), Refusal> {
        match self
            .task
            .as_ref()
            .and_then(|task| task.report(visit.lang)?.next())
        {
            Some((_, Next::Check(probe))) => self.watch(
                Subject::Case {
                    g: probe.g,
                    duplicate: probe.duplicate,
                },
                None,
                visit,
            ),
            Some((_, Next::Program { step, seed })) => {
                self.options.seed = seed.or(self.options.seed);
                self.watch(Subject::Whole, Some(step), visit)
            }
            None => Ok(()),
        }
    }

    /// Once the work has come to rest, leads the user to what came of it.
    fn note_progress(&mut self, visit: &mut Visit) {
        let Some(task) = self.task.as_ref().filter(|task| !task.is_working()) else {
            return;
        };
        visit.effects.focus = Some(match &task.progress {
            Progress::Executing(execution) if execution.waits_for_input() => ".typed",
            Progress::Watching(_) => "#step",
            _ => "#outcome",
        });
        self.lint(visit);
    }

    /// A typed line is kept as the draft's input, so that checking and stepping read the same.
    fn feed(&mut self, typed: &str, visit: &mut Visit) {
        let Some(Task {
            progress: Progress::Executing(execution),
            draft,
            ..
        }) = &mut self.task
        else {
            return;
        };
        if execution.waits_for_input() {
            execution.feed(typed);
            draft.input.push_str(typed);
            self.drafts
                .change_open(|open| open.input.push_str(typed), visit.effects);
        }
    }

    fn choose_draft(&mut self, address: &mut Address, visit: &mut Visit) -> Result<(), Refusal> {
        let (id, name) = (address.text("draft"), address.text("name"));
        let (code, input) = (
            address.packed("code", LARGEST_FILE)?,
            address.packed("input", LARGEST_FILE)?,
        );
        if let Some(text) = code {
            let name = name.map_or(STARTER_NAME.into(), |name| Draft::fitting_name(&name));
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            self.drafts.add(
                Draft {
                    name,
                    text,
                    input: input.unwrap_or_default(),
                },
                visit.effects,
            );
        } else if id.is_some_and(|id| !self.drafts.turn_to(&id, visit.effects)) {
            return Err(Refusal::Said(visit.lang.draft_is_elsewhere()));
        }
        let is_there = address
            .text("pupil")
            .is_none_or(|name| self.turn_to_pupil(name, visit));
        self.show_draft(visit);
        if is_there {
            Ok(())
        } else {
            Err(Refusal::Said(visit.lang.drop_the_files_again()))
        }
    }

    /// False if that file is not at hand. A class's files are never stored.
    fn turn_to_pupil(&mut self, name: String, visit: &mut Visit) -> bool {
        if self
            .pupil
            .as_ref()
            .is_some_and(|(id, open)| *open == name && self.drafts.turn_to(id, visit.effects))
        {
            return true;
        }
        let Some(draft) = self
            .class
            .as_ref()
            .and_then(|class| class.draft_named(&name))
        else {
            return false;
        };
        self.glance_at_pupil(draft);
        true
    }

    fn glance_at_pupil(&mut self, draft: Draft) {
        let name = draft.name.clone();
        self.drafts.glance_at(draft);
        self.pupil = Some((self.drafts.open_id().into(), name));
    }

    /// `address` with the options and the task.
    fn with_view(&self, address: Address) -> Address {
        let address = self.options.add_to(address);
        match self.task.as_ref().filter(|task| self.is_current(task)) {
            Some(Task {
                job,
                progress: Progress::Watching(watch),
                ..
            }) => watch.place(job.add_to(address)),
            Some(task) => task.job.add_to(address),
            None => address,
        }
    }

    fn watching(
        &self,
        watch: &Watch,
        stepper: &dyn Stepper,
        address: &Address,
        lang: Lang,
    ) -> Html {
        let has_verdict = self
            .verdict
            .as_ref()
            .is_some_and(|verdict| self.drafts.open() == Some(&verdict.draft));
        html! {
            .toolbar {
                button data-press=(if has_verdict { "check" } else { "edit" }) { "← " (lang.button_back_to_code()) }
                b { (printable(self.drafts.open().map_or("", |draft| &draft.name))) }
                @if watch.is_fragment { span.faint { (lang.only_the_check_is_yours()) } }
            }
            (stepper.html(address))
        }
    }
}

impl Room for Homework {
    fn name(&self, lang: Lang) -> String {
        lang.room_homework()
    }

    fn open(&mut self, mut address: Address, visit: &mut Visit) -> Result<(), Refusal> {
        address.flag("homework");
        let options = Options::read(&mut address)?;
        let (job, at) = (Job::read(&mut address, &options)?, address.at()?);
        self.choose_draft(&mut address, visit)?;
        address.finish()?;
        self.options = options;
        match job {
            None => self.task = None,
            Some(job)
                if self
                    .task
                    .as_ref()
                    .is_some_and(|task| task.job == job && self.is_current(task)) => {}
            Some(job) => self.start(job, visit)?,
        }
        if let Some(Task {
            progress: Progress::Watching(watch),
            ..
        }) = &mut self.task
        {
            watch.open_at(at, visit.now);
        }
        Ok(())
    }

    fn address(&self) -> Address {
        let kept = self.drafts.kept_id();
        let pupil = self
            .pupil
            .as_ref()
            .filter(|(id, _)| id == self.drafts.open_id() && kept.is_none());
        self.with_view(
            Address::of("homework")
                .with("draft", kept)
                .with("pupil", pupil.map(|(_, name)| name)),
        )
    }

    fn link(&self) -> Address {
        let Some(draft) = self.drafts.open() else {
            return self.address();
        };
        let address = self
            .with_view(Address::of("homework"))
            .with("name", Some(&draft.name));
        let input = Some(&*draft.input).filter(|input| !input.is_empty());
        address
            .with_packed("input", input)
            .with_packed("code", Some(&draft.text))
    }

    fn stop(&mut self) {
        if let Some(task) = &mut self.task {
            task.cancel();
        }
        if let Some(class) = &mut self.class {
            class.cancel();
        }
    }

    fn html(&self, address: &Address, lang: Lang) -> Html {
        if let Some(Task {
            progress: Progress::Watching(watch),
            ..
        }) = &self.task
            && let Some(stepper) = &watch.stepper
        {
            return self.watching(watch, &**stepper, address, lang);
        }
        let is_stale = self
            .task
            .as_ref()
            .is_some_and(|task| !self.is_current(task));
        html! {
            @if let Some(class) = &self.class { (class.html(lang)) }
            (desk::toolbar(lang))
            (shared_link(lang))
            #desk.desk {
                (desk::editor(&self.drafts, self.slip.as_ref(), lang))
                .result {
                    section #outcome .stale[is_stale] tabindex="-1" aria-label=(lang.outcome_label()) {
                        @if is_stale { p.remark { (lang.changed_since()) } }
                        (self.task.as_ref().map_or_else(|| desk::guide(lang), |task| task.html(lang)))
                    }
                    (desk::settings(&self.drafts, &self.options, lang))
                }
            }
        }
    }

    fn stepper(&mut self) -> Option<&mut (dyn Stepper + 'static)> {
        match &mut self.task {
            Some(Task {
                progress: Progress::Watching(watch),
                ..
            }) => watch.stepper.as_deref_mut(),
            _ => None,
        }
    }

    fn is_working(&self) -> bool {
        self.task.as_ref().is_some_and(Task::is_working)
            || self.class.as_ref().is_some_and(Class::is_working)
    }

    fn work(&mut self, visit: &mut Visit) {
        if let Some(task) = self.task.as_mut().filter(|task| task.is_working()) {
            task.advance(visit.now);
            self.note_progress(visit);
        } else if let Some(class) = &mut self.class {
            class.advance();
        }
    }

    fn speak(&mut self, visit: &mut Visit) {
        if let Some(stepper) = self.stepper() {
            stepper.command(Command::Language(visit.lang), visit.now);
        }
        // A refusal is kept as words, so it is made again in the other language.
        self.task.take_if(|task| {
            task.lang != visit.lang && matches!(task.progress, Progress::Refused(_))
        });
        self.show_draft(visit);
    }
}
