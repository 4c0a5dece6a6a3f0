//! The homework: drafts to edit, and to check, run or step through; and a teacher's table.

mod assigning;
mod class;
mod desk;
mod doing;
mod downloads;
mod editing;
mod execution;
mod form;
mod options;
mod presses;
mod task;
mod trouble;
mod turning;
mod watch;

use std::collections::BTreeMap;
use std::task::Poll;

use maud::{Markup as Html, html};

use super::room::{Refusal, Room, Visit};
use super::saving::Saving;
use crate::input::printable;
use crate::view::export::html::shared_link;
use crate::view::player::Command;
use crate::view::text::Lang;
use crate::web::address::Address;
use crate::web::assignments::Assignments;
use crate::web::drafts::Drafts;
use crate::web::stepper::Stepper;
use class::Class;
use options::Options;
use task::{Job, Progress, Task};
use trouble::Slip;
use watch::Subject;

pub(in crate::web) struct Homework {
    drafts: Drafts,
    /// The file of the open draft's project that is in the editor. Any other path stands for its main file.
    file: Option<String>,
    assignments: Assignments,
    /// The open assignment's form is on show.
    is_assigning: bool,
    options: Options,
    task: Option<Task>,
    /// A verdict that is kept while its mistake is watched.
    verdict: Option<Task>,
    class: Option<Class>,
    /// The id of the draft that a pupil's file was last opened as, and that file's name.
    pupil: Option<(String, String)>,
    slip: Option<Slip>,
    /// The trace of what is being stepped through.
    saving: Option<Saving>,
}

impl Homework {
    pub fn new(kept: &BTreeMap<String, String>, window: u32) -> Self {
        let assignments = Assignments::new(kept, window);
        Self {
            drafts: Drafts::new(kept, window),
            options: assignments.open().map(Options::of).unwrap_or_default(),
            assignments,
            is_assigning: false,
            file: None,
            task: None,
            verdict: None,
            class: None,
            pupil: None,
            slip: None,
            saving: None,
        }
    }

    pub fn note_unsaved(&mut self, keys: &[String]) {
        self.drafts.note_unsaved(keys);
    }

    /// `address` with the options and the task.
    fn with_view(&self, address: Address) -> Address {
        let address = match self.assignments.open() {
            Some(_) => address.with("case", self.options.case.map(|case| case + 1)),
            None => self.options.add_to(address),
        };
        let Some(task) = self.current_task() else {
            return address;
        };
        let address = task.job.add_to(address);
        match task.watch() {
            Some(watch) => watch.place(address),
            None => address,
        }
    }

    /// `None` unless the task is being stepped through.
    fn watching(&self, address: &Address, lang: Lang) -> Option<Html> {
        let task = self.task.as_ref()?;
        let watch = task.watch()?;
        let stepper = watch.stepper.as_ref()?;
        let judged = self.verdict.as_ref().map(|verdict| &verdict.draft);
        let way_back = if judged == self.drafts.open() {
            "check"
        } else {
            "edit"
        };
        Some(html! {
            .toolbar {
                button data-press=(way_back) { "← " (lang.button_back_to_code()) }
                b { (printable(&task.draft.name)) }
                @if watch.is_fragment { span.faint { (lang.only_the_check_is_yours()) } }
                @if let Job::Step(Subject::Rerun { seed }) = task.job { span.faint { (lang.field_seed()) " " (seed) } }
                @if watch.start.is_some() { .far { button data-press="save-steps" { (lang.button_save_trace()) } } }
            }
            @if let Some(saving) = &self.saving { (saving.html(lang)) }
            (stepper.html(address))
        })
    }
}

impl Room for Homework {
    fn name(&self, lang: Lang) -> String {
        lang.room_homework()
    }

    fn open(&mut self, mut address: Address, visit: &mut Visit) -> Result<(), Refusal> {
        address.flag("homework");
        let wants_starter = self.choose_assignment(&mut address, visit)?;
        let mut options = match self.assignments.open() {
            Some(assignment) => Options::of(assignment),
            None => Options::read(&mut address)?,
        };
        options.read_case(&mut address)?;
        self.take_options(options.clone());
        let job = Job::read(&mut address, &options)?;
        let (at, tree) = (address.at()?, address.tree()?);
        let lens = address.lens()?;

        let chosen = self.choose_draft(&mut address, wants_starter, visit);
        self.show_draft(visit);
        chosen?;
        address.finish()?;
        let under_way = self.current_task().map(|task| task.job);
        match job {
            None => self.task = None,
            Some(job) if under_way == Some(job) => {}
            Some(job) => self.start(job, visit)?,
        }
        if let Some(watch) = self.task.as_mut().and_then(Task::watch_mut) {
            watch.show_tree(tree, visit.now);
            watch.open_at(at, visit.now);
            watch.look_through(lens);
        }
        Ok(())
    }

    fn address(&self) -> Address {
        let address = Address::of("homework").with("assigned", self.assignments.open_id());
        let address = match (self.drafts.kept_id(), &self.pupil) {
            (Some(id), _) => address.with("draft", Some(id)),
            (None, Some((id, name))) if id == self.drafts.open_id() => {
                address.with("pupil", Some(name))
            }
            (None, _) => address,
        };
        self.with_view(address)
    }

    fn link(&self) -> Address {
        let Some(draft) = self.drafts.open() else {
            return self.address();
        };
        let input = Some(&*draft.input).filter(|input| !input.is_empty());
        let project = draft
            .project
            .as_ref()
            .and_then(|files| serde_json::to_string(files).ok());
        self.with_view(self.with_assignment(Address::of("homework")))
            .with("lines", draft.lines_as_typed())
            .with("name", Some(&draft.name))
            .with_flag("shift-jis", draft.is_shift_jis)
            .with_packed("project", project.as_deref())
            .with_packed("input", input)
            .with_packed("code", Some(&draft.text))
    }

    fn set(&mut self, word: &str, value: &str, visit: &mut Visit) -> Result<(), Refusal> {
        self.change_setting(word, value, visit)
    }

    fn stop(&mut self) {
        if self.saving.take().is_some() {
            return;
        }
        if let Some(task) = &mut self.task {
            task.cancel();
        }
        if let Some(class) = &mut self.class {
            class.is_stopped = true;
        }
    }

    fn html(&self, address: &Address, lang: Lang) -> Html {
        if let Some(watching) = self.watching(address, lang) {
            return watching;
        }
        let is_stale = self.task.is_some() && self.current_task().is_none();
        let assignment = self.assignments.open();
        let in_form = assignment.filter(|_| self.is_assigning);
        // Each field stands in one place: the form, or else the table, or else beside the editor.
        let mut shared_settings = in_form.is_none().then(|| {
            html! {
                (self.options.fields(lang))
                .toolbar { (form::choice(&self.assignments, lang)) }
            }
        });
        html! {
            @if let Some(assignment) = in_form { (form::form(assignment, &self.options, &self.drafts, lang)) }
            @if let Some(class) = &self.class { (class.html(shared_settings.take().unwrap_or_default(), lang)) }
            (desk::toolbar(lang))
            @if in_form.is_none() { (shared_link(lang)) }
            #desk.desk {
                (desk::editor(&self.drafts, self.companion_on_show().map(|(path, _)| path),  self.slip.as_ref(), lang))
                .result {
                    @if let Some(assignment) = assignment { (form::task(assignment, &self.options, lang)) }
                    section #outcome .stale[is_stale] tabindex="-1" aria-label=(lang.outcome_label()) {
                        @if is_stale { p.remark { (lang.changed_since()) } }
                        (self.task.as_ref().map_or_else(|| desk::guide(self.drafts.open(), assignment.is_some(), lang), |task| task.html(lang)))
                    }
                    (desk::settings(&self.drafts, &self.options, shared_settings, lang))
                }
            }
        }
    }

    fn stepper(&mut self) -> Option<&mut (dyn Stepper + 'static)> {
        self.task.as_mut()?.watch_mut()?.stepper.as_deref_mut()
    }

    fn is_working(&self) -> bool {
        self.saving.is_some()
            || self.task.as_ref().is_some_and(Task::is_working)
            || self.class.as_ref().is_some_and(Class::is_working)
    }

    fn work(&mut self, visit: &mut Visit) {
        if let Some(saving) = &mut self.saving {
            if let Poll::Ready(remark) = saving.advance(visit) {
                self.saving = None;
                if let Some(stepper) = self.stepper() {
                    stepper.remark(remark);
                }
            }
        } else if let Some(task) = self.task.as_mut().filter(|task| task.is_working()) {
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
