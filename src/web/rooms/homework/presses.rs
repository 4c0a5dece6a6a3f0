//! What the homework's buttons and fields do.

use super::Homework;
use super::options::Options;
use super::task::Job;
use super::watch::Subject;
use crate::web::address::Address;
use crate::web::press::HomeworkPress;
use crate::web::rooms::room::{Refusal, Visit};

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
            Example { value } => {
                self.add_example(value.0, visit);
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

            SaveSteps => self.save_trace(visit)?,
            Save => self.save(visit)?,
            File { value } => self.show_file(&value, visit),
            Place { value } => self.go_to(&value, visit),
            Pupil { value } => self.check_pupil(value.0, visit)?,
            KeepPupil => self.drafts.keep_borrowed(visit.effects),
            GoOn => self
                .class
                .iter_mut()
                .for_each(|class| class.is_stopped = false),
            SaveMarks => self.save_marks(visit)?,
            CloseClass => self.close_class(visit),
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
        if word == "only" {
            let only = Some(value.trim().to_owned()).filter(|only| !only.is_empty());
            self.class
                .iter_mut()
                .for_each(|class| class.judge_only(only.clone()));
            return Ok(());
        }
        let before = self.options.clone();
        if self.fill_in(word, value, visit) {
            if self.options == before {
                return Ok(());
            }
        } else {
            self.change_option(word, value, visit)?;
        }
        if let Some(job @ (Job::Check | Job::Run)) = self.task.as_ref().map(|task| task.job) {
            self.start(job, visit)?;
        }
        self.lint(visit);
        Ok(())
    }

    fn change_option(&mut self, word: &str, value: &str, visit: &mut Visit) -> Result<(), Refusal> {
        let case = self.options.case.map(|case| case + 1);
        let words = self.options.add_to(Address::default()).with("case", case);
        let mut words = words.replacing(word, value);
        let lines = words.lines()?;
        let mut options = Options {
            cases: self.options.cases.clone(),
            ..Options::read(&mut words)?
        };
        options.read_case(&mut words)?;
        words.finish()?;
        if word == "lines" {
            self.drafts
                .change_open(|draft| draft.lines = lines, visit.effects);
        }
        self.assignments
            .change_open(|assignment| options.write_to(assignment), visit.effects);
        self.take_options(options);
        Ok(())
    }

    pub(super) fn take_options(&mut self, options: Options) {
        if let Some(class) = &mut self.class {
            class.follow(&options);
        }
        self.options = options;
    }
}
