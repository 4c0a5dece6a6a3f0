//! Which draft is open: one of the learner's, a link's, a dropped file's or a pupil's.

use super::class::Class;
use super::task::Job;
use super::{Homework, files};
use crate::c::LARGEST_FILE;
use crate::input::Entry;
use crate::view::render::starter;
use crate::web::address::Address;
use crate::web::drafts::Draft;
use crate::web::press::Starter;
use crate::web::protocol::{Changes, OpenDraft};
use crate::web::rooms::room::{Refusal, Visit};

const STARTER_NAME: &str = "mine.c";

impl Homework {
    pub fn take_in(&mut self, changes: &Changes, visit: &mut Visit) {
        let before = self.drafts.open().cloned();
        self.drafts.take_in(changes, visit.effects);
        if self.drafts.open() != before.as_ref() {
            self.show_draft(visit);
        }
    }

    /// It becomes a draft, and is checked.
    pub fn open_file(
        &mut self,
        name: String,
        text: String,
        visit: &mut Visit,
    ) -> Result<(), Refusal> {
        self.drafts.add(Draft::new(name, text), visit.effects);
        self.show_draft(visit);
        self.start(Job::Check, visit)
    }

    /// They make the table, unless there is only one program among them.
    pub fn open_files(&mut self, files: Vec<Entry>, visit: &mut Visit) -> Result<(), Refusal> {
        let pupils = files::pupils(files, visit.lang);
        match &pupils[..] {
            [] => Err(Refusal::Said(visit.lang.no_sources_dropped())),
            [(name, Ok(text))] => self.open_file(name.clone(), text.clone(), visit),
            [(name, Err(cause))] => Err(Refusal::Said(format!("{name}: {cause}"))),
            _ => {
                let input = self.drafts.open().map_or("", |draft| &draft.input);
                self.class = Some(Class::new(pupils, self.options.clone(), input.into()));
                self.task = None;
                Ok(())
            }
        }
    }

    pub(super) fn add_starter(&mut self, kind: Starter, visit: &mut Visit) {
        let text = match kind {
            Starter::Whole => starter::whole(visit.lang),
            Starter::Block => starter::block_check(visit.lang),
        };
        let draft = Draft::new(STARTER_NAME.into(), text);
        self.drafts.add_starter(draft, visit.effects);
    }

    /// Hands the open draft to the editor.
    pub(super) fn show_draft(&mut self, visit: &mut Visit) {
        if self.drafts.open().is_none() {
            self.add_starter(Starter::Whole, visit);
        }
        visit.effects.draft = self.drafts.open().map(|draft| OpenDraft {
            id: self.drafts.open_id().into(),
            text: draft.text.clone(),
            label: visit.lang.editor_label(),
        });
    }

    /// Another draft is open, so what was said of the last one goes.
    pub(super) fn turned(&mut self, visit: &mut Visit) {
        self.task = None;
        self.slip = None;
        visit.effects.starts_entry = true;
        self.show_draft(visit);
    }

    pub(super) fn choose_draft(
        &mut self,
        address: &mut Address,
        visit: &mut Visit,
    ) -> Result<(), Refusal> {
        let id = address.text("draft");
        let name = address.text("name");
        let code = address.packed("code", LARGEST_FILE)?;
        let input = address.packed("input", LARGEST_FILE)?.unwrap_or_default();
        let mut lines = address.lines()?;
        if let Some(code) = code {
            let name = Draft::fitting_name(name.as_deref().unwrap_or(STARTER_NAME));
            let text = code.replace("\r\n", "\n").replace('\r', "\n");
            let draft = Draft {
                name,
                text,
                input,
                lines: lines.take(),
            };
            self.drafts.add(draft, visit.effects);
        } else if address.flag("starter") {
            self.add_starter(Starter::Whole, visit);
        } else if id.is_some_and(|id| !self.drafts.turn_to(&id, visit.effects)) {
            return Err(Refusal::Said(visit.lang.draft_is_elsewhere()));
        }
        if let Some(name) = address.text("pupil")
            && !self.turn_to_pupil(&name, visit)
        {
            return Err(Refusal::Said(visit.lang.drop_the_files_again()));
        }
        if lines.is_some() {
            self.drafts
                .change_open(|draft| draft.lines = lines, visit.effects);
        }
        Ok(())
    }

    pub(super) fn check_pupil(&mut self, row: usize, visit: &mut Visit) -> Result<(), Refusal> {
        let Some(draft) = self.class.as_ref().and_then(|class| class.draft(row)) else {
            return Ok(());
        };
        self.glance_at_pupil(draft);
        self.turned(visit);
        self.start(Job::Check, visit)
    }

    /// False if that file is not at hand. A class's files are never stored.
    fn turn_to_pupil(&mut self, name: &str, visit: &mut Visit) -> bool {
        if let Some((id, last_opened)) = &self.pupil
            && last_opened == name
            && self.drafts.turn_to(id, visit.effects)
        {
            return true;
        }
        let draft = self
            .class
            .as_ref()
            .and_then(|class| class.draft_named(name));
        let Some(draft) = draft else {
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
}
