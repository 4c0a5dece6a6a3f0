//! Starting a task on the open draft, and following it to its end.

use super::Homework;
use super::task::{Job, Progress, Task};
use super::watch::Subject;
use crate::view::render::report::Next;
use crate::view::text::Say;
use crate::web::rooms::room::{Refusal, Visit};

impl Homework {
    fn is_current(&self, task: &Task) -> bool {
        self.drafts.open() == Some(&task.draft) && self.options == task.options
    }

    /// The task, if neither the draft nor the options have changed since it was started.
    pub(super) fn current_task(&self) -> Option<&Task> {
        self.task.as_ref().filter(|task| self.is_current(task))
    }

    pub(super) fn start(&mut self, job: Job, visit: &mut Visit) -> Result<(), Refusal> {
        let Some(draft) = self.drafts.open().cloned() else {
            return Ok(());
        };
        let source = draft.source();
        let source = source
            .map_err(|error| Refusal::Said(format!("{}: {}", draft.name, error.say(visit.lang))))?;
        let task = match self.verdict.take_if(|_| job == Job::Check) {
            Some(known) if self.is_current(&known) => known,
            _ => Task::new(job, draft, source, self.options.clone(), visit.lang),
        };
        if let Some(before) = self.task.replace(task)
            && matches!(before.progress, Progress::Judged(_))
        {
            self.verdict = Some(before);
        }
        Ok(())
    }

    pub(super) fn start_and_lead(&mut self, job: Job, visit: &mut Visit) -> Result<(), Refusal> {
        self.start(job, visit)?;
        self.note_progress(visit);
        Ok(())
    }

    pub(super) fn watch(
        &mut self,
        subject: Subject,
        at: Option<u64>,
        visit: &mut Visit,
    ) -> Result<(), Refusal> {
        self.start(Job::Step(subject), visit)?;
        if let Some(watch) = self.task.as_mut().and_then(Task::watch_mut) {
            watch.open_at(at.map(|step| step.to_string()), visit.now);
        }
        self.note_progress(visit);
        Ok(())
    }

    pub(super) fn watch_the_mistake(&mut self, visit: &mut Visit) -> Result<(), Refusal> {
        let report = self.task.as_ref().and_then(|task| task.report(visit.lang));
        let Some((_, next)) = report.and_then(|report| report.next()) else {
            return Ok(());
        };
        let score = report.and_then(|report| report.checked.score.as_ref());
        self.options.case = score.map(|score| score.shown_at);
        match next {
            Next::Check(probe) => {
                let case = Subject::Case {
                    g: probe.g,
                    duplicate: probe.duplicate,
                };
                self.watch(case, None, visit)
            }
            Next::Program { step, seed } => {
                let subject = seed.map_or(Subject::Whole, |seed| Subject::Rerun { seed });
                self.watch(subject, Some(step), visit)
            }
        }
    }

    pub(super) fn watch_the_end(&mut self, visit: &mut Visit) -> Result<(), Refusal> {
        let Some(Progress::Executing(execution)) = self.task.as_ref().map(|task| &task.progress)
        else {
            return Ok(());
        };
        self.watch(Subject::Whole, Some(execution.steps().max(1)), visit)
    }

    /// Once the work has come to rest, leads the user to what came of it.
    pub(super) fn note_progress(&mut self, visit: &mut Visit) {
        let Some(task) = self.task.as_ref().filter(|task| !task.is_working()) else {
            return;
        };
        visit.effects.focus = Some(match &task.progress {
            Progress::Executing(execution) if execution.waits_for_input() => ".typed",
            Progress::Watching(_) => "#step",
            _ => "#outcome",
        });
        self.show_the_slip(visit);
    }

    /// A typed line is kept as the draft's input, so that checking and stepping read the same.
    pub(super) fn feed(&mut self, typed: &str, visit: &mut Visit) {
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
}
