//! What the homework's buttons and fields do.

use super::Homework;
use super::options::Options;
use super::task::Job;
use super::watch::Subject;
use crate::program::live_run::LiveRun;
use crate::search::trace::LARGEST_PROGRAM;
use crate::view::render::starter;
use crate::view::text::grouped;
use crate::web::address::Address;
use crate::web::press::HomeworkPress;
use crate::web::rooms::room::{Refusal, Visit};
use crate::web::rooms::saving::Saving;

impl Homework {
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
            SaveSteps => self.save_trace(visit)?,
            Pupil { value } => self.check_pupil(value.0, visit)?,
            CloseClass => self.class = None,
        }
        Ok(())
    }

    /// A verdict or an output on show is made again with it.
    pub(super) fn change_setting(
        &mut self,
        word: &str,
        value: &str,
        visit: &mut Visit,
    ) -> Result<(), Refusal> {
        let mut words = self
            .options
            .add_to(Address::default())
            .replacing(word, value);
        let lines = words.lines()?;
        let options = Options::read(&mut words)?;
        words.finish()?;
        self.take_options(options);
        if word == "lines" {
            self.drafts
                .change_open(|draft| draft.lines = lines, visit.effects);
        }
        if let Some(job @ (Job::Check | Job::Run)) = self.task.as_ref().map(|task| task.job) {
            self.start(job, visit)?;
        }
        self.lint(visit);
        Ok(())
    }

    pub(super) fn take_options(&mut self, options: Options) {
        if let Some(class) = &mut self.class {
            class.follow(&options);
        }
        self.options = options;
    }

    fn save_trace(&mut self, visit: &Visit) -> Result<(), Refusal> {
        let Some(task) = &self.task else {
            return Ok(());
        };
        let watch = task.watch();
        let start = watch.and_then(|watch| watch.start.clone());
        let (Some(start), Some(stepper)) = (start, watch.and_then(|watch| watch.stepper.as_ref()))
        else {
            return Ok(());
        };
        let name = task.draft.name.rsplit('/').next().unwrap_or_default();
        if matches!(&start, LiveRun::Program(run) if run.program().source.len() > LARGEST_PROGRAM) {
            let why = visit
                .lang
                .too_large_to_record(grouped(LARGEST_PROGRAM as u64));
            return Err(Refusal::Said(format!("{name}: {why}")));
        }
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.saving = Some(Saving::new(format!("{stem}.jsonl"), start, stepper.step()));
        Ok(())
    }

    fn save(&self, visit: &mut Visit) {
        if let Some(draft) = self.drafts.open() {
            visit.effects.download = draft.name.rsplit('/').next().map(String::from);
            visit.effects.bytes = starter::saved(&draft.text).into();
        }
    }
}
