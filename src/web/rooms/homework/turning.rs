//! Which draft is open: one of the learner's, a link's, a dropped file's or a pupil's.

use super::Homework;
use super::class::Class;
use super::task::Job;
use crate::c::LARGEST_FILE;
use crate::input::Entry;
use crate::judge::Case;
use crate::judge::class::{Roster, Work};
use crate::view::render::starter;
use crate::view::text::Say;
use crate::web::address::Address;
use crate::web::draft::{Companions, Draft};
use crate::web::press::Starter;
use crate::web::protocol::Changes;
use crate::web::rooms::room::{Refusal, Visit};

const STARTER_NAME: &str = "mine.c";
/// Code and data, as JSON.
const LARGEST_PROJECT: usize = 4 * LARGEST_FILE;

impl Homework {
    pub fn take_in(&mut self, changes: &Changes, visit: &mut Visit) {
        let before = self.drafts.open().cloned();
        self.drafts.take_in(changes, visit.effects);
        self.assignments.take_in(changes);
        if self.assignments.open().is_some() {
            self.follow_assignment();
        }
        if self.drafts.open() != before.as_ref() {
            self.show_draft(visit);
        }
    }

    /// It becomes a draft, and is checked.
    pub fn open_draft(&mut self, draft: Draft, visit: &mut Visit) -> Result<(), Refusal> {
        self.drafts.add(draft, visit.effects);
        self.file = None;
        self.show_draft(visit);
        self.start(Job::Check, visit)
    }

    /// They are an assignment's cases, one project, or a class.
    pub fn open_files(&mut self, files: Vec<Entry>, visit: &mut Visit) -> Result<(), Refusal> {
        let lang = visit.lang;
        let has_cases = files.iter().any(|file| Case::is_file_of_one(file.name()));
        let has_zip = files.iter().any(Entry::is_zip);
        let roster = Roster::of(files.clone())
            .map_err(|zip| Refusal::Said(format!("{}: {}", zip.path, zip.obstacle.say(lang))))?;
        if roster.is_no_class() && has_cases {
            return self.open_cases(&files, visit);
        } else if roster.is_no_class() {
            return Err(Refusal::Said(lang.no_sources_dropped()));
        }
        // Whatever may be a pupil's goes to the table, and so is not stored.
        let may_be_own = !roster.is_from_a_system && !has_zip && self.class.is_none();
        if let [pupil] = &roster.pupils[..]
            && may_be_own
            && let work = Work::of(pupil, None)
            && let [piece] = &work.pieces[..]
            && let Ok(project) = &piece.project
        {
            return self.open_draft(
                Draft::of_program(piece.name().into(), project, &work),
                visit,
            );
        }
        self.close_class(visit);
        self.class = Some(Class::new(roster, &self.options));
        (self.task, self.is_assigning) = (None, false);
        visit.effects.focus = Some("#class-heading");
        Ok(())
    }

    pub(super) fn close_class(&mut self, visit: &mut Visit) {
        let was_open = self.drafts.is_borrowed();
        (self.class, self.pupil, self.verdict) = (None, None, None);
        self.drafts.give_back();
        if was_open {
            self.turned(visit);
        }
    }

    pub(super) fn add_starter(&mut self, kind: Starter, visit: &mut Visit) {
        let own = self
            .assignments
            .open()
            .and_then(|assignment| assignment.starter.as_ref());
        let draft = match (kind, own) {
            (Starter::Whole, Some(own)) => Draft::new(
                Draft::fitting_name(&own.name),
                with_plain_line_ends(&own.text),
            ),
            (Starter::Whole, None) => Draft::new(STARTER_NAME.into(), starter::whole(visit.lang)),
            (Starter::Block, _) => {
                Draft::new(STARTER_NAME.into(), starter::block_check(visit.lang))
            }
        };
        self.drafts.add_starter(draft, visit.effects);
    }

    pub(super) fn add_example(&mut self, example: starter::Example, visit: &mut Visit) {
        let draft = Draft::new(format!("{}.c", example.name()), example.text(visit.lang));
        self.drafts.add_starter(draft, visit.effects);
    }

    /// Hands the open draft to the editor.
    pub(super) fn show_draft(&mut self, visit: &mut Visit) {
        if self.drafts.open().is_none() {
            self.add_starter(Starter::Whole, visit);
        }
        self.fill_editor(visit);
    }

    /// Another draft is open, so what was said of the last one goes.
    pub(super) fn turned(&mut self, visit: &mut Visit) {
        (self.task, self.slip, self.file) = (None, None, None);
        visit.effects.starts_entry = true;
        self.show_draft(visit);
    }

    pub(super) fn choose_draft(
        &mut self,
        address: &mut Address,
        wants_starter: bool,
        visit: &mut Visit,
    ) -> Result<(), Refusal> {
        let id = address.text("draft");
        let name = address.text("name");
        let code = address.packed("code", LARGEST_FILE)?;
        let input = address.packed("input", LARGEST_FILE)?.unwrap_or_default();
        let mut lines = address.lines()?;
        let is_shift_jis = address.flag("shift-jis");
        let project = address.packed("project", LARGEST_PROJECT)?;
        let damaged = || Refusal::Said(visit.lang.link_damaged());
        let project = project
            .map(|json| Companions::read(&json).ok_or_else(damaged))
            .transpose()?;
        if let Some(code) = code {
            let name = Draft::fitting_name(name.as_deref().unwrap_or(STARTER_NAME));
            let text = with_plain_line_ends(&code);
            let draft = Draft {
                name,
                text,
                input,
                lines: lines.take(),
                is_shift_jis,
                project,
            };
            self.drafts.add(draft, visit.effects);
        } else if address.flag("starter") || wants_starter {
            self.add_starter(Starter::Whole, visit);
        } else if let Some(example) = address.choice("example", &starter::Example::NAMED)? {
            self.add_example(example, visit);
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

    pub(super) fn check_pupil(&mut self, place: usize, visit: &mut Visit) -> Result<(), Refusal> {
        if !self.borrow(|at, _| at == place) {
            return Err(Refusal::Said(visit.lang.drop_the_files_again()));
        }
        self.turned(visit);
        self.start_and_lead(Job::Check, visit)
    }

    /// False if that file is not at hand. A class's files are never stored.
    fn turn_to_pupil(&mut self, name: &str, visit: &mut Visit) -> bool {
        if let Some((id, last_opened)) = &self.pupil
            && last_opened == name
            && self.drafts.turn_to(id, visit.effects)
        {
            return true;
        }
        self.borrow(|_, file| file == name)
    }

    /// Opens the program of the table that is wanted, by its place or by its file. False if there is none.
    fn borrow(&mut self, is_wanted: impl Fn(usize, &str) -> bool) -> bool {
        let Some((draft, file)) = self.class.as_ref().and_then(|class| class.draft(is_wanted))
        else {
            return false;
        };
        self.drafts.borrow(draft);
        self.pupil = Some((self.drafts.open_id().into(), file));
        true
    }
}

/// As the editor holds a text.
fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
