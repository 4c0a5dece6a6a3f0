//! Which of the open draft's files is in the editor, and what is marked there.

use std::task::Poll;

use super::Homework;
use super::trouble::{self, Slip};
use crate::judge::{Judged, Judging};
use crate::view::text::Lang;
use crate::web::draft::Draft;
use crate::web::protocol::OpenDraft;
use crate::web::rooms::room::Visit;

impl Homework {
    /// The path and the text of the file in the editor, unless that is the main one.
    pub(super) fn companion_on_show(&self) -> Option<(&str, &str)> {
        let path = self.file.as_deref()?;
        Some((path, self.drafts.open()?.companion(path)?))
    }

    /// The editor knows a file by its draft's id, and after a `/` by its path.
    pub(super) fn fill_editor(&self, visit: &mut Visit) {
        let Some(draft) = self.drafts.open() else {
            return;
        };
        let id = self.drafts.open_id();
        let (id, text) = match self.companion_on_show() {
            Some((path, text)) => (format!("{id}/{path}"), text.into()),
            None => (id.into(), draft.text.clone()),
        };
        let label = visit.lang.editor_label();
        visit.effects.draft = Some(OpenDraft { id, text, label });
    }

    pub fn edit(&mut self, id: &str, text: String, visit: &mut Visit) {
        let (id, path) = match id.split_once('/') {
            Some((id, path)) => (id, Some(path)),
            None => (id, None),
        };
        self.drafts
            .change(id, |draft| draft.write(path, text), visit.effects);
    }

    pub(super) fn show_file(&mut self, path: &str, visit: &mut Visit) {
        self.file = Some(path.into());
        self.fill_editor(visit);
    }

    /// `place` is a line, and in a project `:` and its file.
    pub(super) fn go_to(&mut self, place: &str, visit: &mut Visit) {
        let (line, path) = place.split_once(':').unwrap_or((place, ""));
        self.show_file(path, visit);
        visit.effects.line = line.parse().ok();
    }

    /// Marks the line that a verdict blames, or else a slip that shows without running anything.
    pub fn lint(&mut self, visit: &mut Visit) {
        let Some(draft) = self.drafts.open() else {
            return;
        };
        let report = self.current_task().and_then(|task| task.report(visit.lang));
        self.slip = match report {
            Some(report) => Slip::of(report.checked, visit.lang),
            None => self.slip_before_running(draft, visit.lang),
        };
        let (path, text) = self.companion_on_show().unzip();
        let is_on_show = |slip: &&Slip| {
            let file = slip.place.file.as_deref();
            file.filter(|file| draft.companion(file).is_some()) == path
        };
        let slip = self.slip.as_ref().filter(is_on_show);
        visit.effects.marks = Some(trouble::marks(slip, text.unwrap_or(&draft.text)));
    }

    /// After a verdict, which may blame another file than the one on show.
    pub(super) fn show_the_slip(&mut self, visit: &mut Visit) {
        self.lint(visit);
        if let Some(path) = self.slip.as_ref().and_then(|slip| slip.place.file.clone()) {
            self.show_file(&path, visit);
            self.lint(visit);
        }
    }

    fn slip_before_running(&self, draft: &Draft, lang: Lang) -> Option<Slip> {
        let mut judging = Judging::new(draft.source().ok()?, self.options.request(draft));
        match judging.advance() {
            Poll::Ready(checked) if matches!(checked.judged, Judged::Unusable { .. }) => {
                Slip::of(&checked, lang)
            }
            _ => None,
        }
    }
}
