//! Opening an assignment, and what its form's buttons and fields do.

use super::Homework;
use super::options::Options;
use crate::input::Entry;
use crate::judge::class::{Assignment, LARGEST_ASSIGNMENT, Starter};
use crate::judge::{BadCases, Case, MOST_CASES};
use crate::view::text::Say;
use crate::web::address::{Address, LONGEST_ADDRESS};
use crate::web::press::{self, AssignmentPress};
use crate::web::protocol::Shared;
use crate::web::rooms::room::{Refusal, Visit};

impl Homework {
    /// Opens the one that the address carries or names, or else none. Gives whether its starter is to be opened.
    pub(super) fn choose_assignment(
        &mut self,
        address: &mut Address,
        visit: &mut Visit,
    ) -> Result<bool, Refusal> {
        if let Some(json) = address.packed("assignment", LARGEST_ASSIGNMENT)? {
            let assignment =
                Assignment::read(&json).map_err(|error| Refusal::Said(error.say(visit.lang)))?;
            return Ok(self.receive(assignment, visit));
        }
        match self
            .assignments
            .turn_to(address.text("assigned"), visit.effects)
        {
            true => Ok(false),
            false => Err(Refusal::Said(visit.lang.assignment_is_elsewhere())),
        }
    }

    /// A pupil who follows the link again goes on with their work.
    fn receive(&mut self, assignment: Assignment, visit: &mut Visit) -> bool {
        let is_new = self.assignments.add(assignment, visit.effects);
        self.follow_assignment();
        is_new || self.drafts.kept_id().is_none()
    }

    /// From its file.
    pub fn open_assignment(&mut self, assignment: Assignment, visit: &mut Visit) {
        // A teacher who has a table open wants that judged, and no starter.
        if self.receive(assignment, visit) && self.class.is_none() {
            self.add_starter(press::Starter::Whole, visit);
        }
        self.turned(visit);
    }

    /// They are added to the open assignment, and take the place of its cases of the same names.
    pub(super) fn open_cases(&mut self, files: &[Entry], visit: &mut Visit) -> Result<(), Refusal> {
        let lang = visit.lang;
        let read = Case::read_all(files).map_err(|error| Refusal::Said(error.say(lang)))?;
        let mut cases = self.options.cases.to_vec();
        cases.retain(|old| !read.iter().any(|new| new.name == old.name));
        cases.extend(read);
        if cases.len() > MOST_CASES {
            return Err(Refusal::Said(BadCases::TooMany.say(lang)));
        }
        self.open_form(visit);
        self.assign(|assignment| assignment.cases = cases, visit);
        Ok(())
    }

    /// While an assignment is open, it owns the settings.
    pub(super) fn follow_assignment(&mut self) {
        let mut options = self.assignments.open().map(Options::of).unwrap_or_default();
        options.case = self.options.case.filter(|&case| case < options.cases.len());
        self.take_options(options);
    }

    pub(super) fn assign(&mut self, change: impl FnOnce(&mut Assignment), visit: &mut Visit) {
        self.assignments.change_open(change, visit.effects);
        self.follow_assignment();
    }

    fn open_form(&mut self, visit: &mut Visit) {
        if self.assignments.open().is_none() {
            self.start_assignment(visit);
        }
        self.is_assigning = true;
        visit.effects.focus = Some("#set-title");
    }

    /// With the settings that are in force.
    fn start_assignment(&mut self, visit: &mut Visit) {
        let mut assignment = Assignment::default();
        self.options.write_to(&mut assignment);
        self.assignments.add(assignment, visit.effects);
        self.follow_assignment();
    }

    pub fn press_on_assignment(
        &mut self,
        press: AssignmentPress,
        visit: &mut Visit,
    ) -> Result<(), Refusal> {
        use AssignmentPress::*;
        match press {
            Assign => self.open_form(visit),
            NewAssignment => {
                self.start_assignment(visit);
                self.open_form(visit);
            }
            CloseForm => self.is_assigning = false,
            DeleteAssignment => {
                self.assignments.delete_open(visit.effects);
                self.is_assigning = false;
                self.follow_assignment();
            }
            TakeStarter => {
                let starter = self.drafts.open().map(|draft| Starter {
                    name: draft.name.clone(),
                    text: draft.text.clone(),
                });
                if !self.drafts.is_borrowed() {
                    self.assign(|assignment| assignment.starter = starter, visit);
                }
            }
            UsualStarter => self.assign(|assignment| assignment.starter = None, visit),
            AddCase if self.options.cases.len() == MOST_CASES => {
                return Err(Refusal::Said(BadCases::TooMany.say(visit.lang)));
            }
            AddCase => self.assign(add_case, visit),
            RemoveCase { value } if value.0 < self.options.cases.len() => {
                self.assign(|assignment| _ = assignment.cases.remove(value.0), visit);
            }
            RemoveCase { .. } => {}
            ShareAssignment => self.share_assignment(visit)?,
            SaveAssignment => self.save_assignment(visit),
        }
        Ok(())
    }

    /// False if `word` is no field of the form.
    pub(super) fn fill_in(&mut self, word: &str, value: &str, visit: &mut Visit) -> bool {
        let text = value.to_owned();
        let (field, number) = word.split_once('-').unwrap_or((word, ""));
        let case = number
            .parse()
            .ok()
            .filter(|&case: &usize| case < self.options.cases.len());
        match (field, case) {
            ("title", _) => self.assign(|assignment| assignment.title = text, visit),
            ("task", _) => self.assign(|assignment| assignment.task = text, visit),
            ("in", Some(case)) => {
                self.assign(|assignment| assignment.cases[case].input = text, visit)
            }
            ("out", Some(case)) => {
                let output = Some(text).filter(|text| !text.trim().is_empty());
                self.assign(|assignment| assignment.cases[case].output = output, visit);
            }
            ("assigned", _) => {
                let id = Some(text).filter(|id| !id.is_empty());
                self.is_assigning &= id.is_some();
                self.assignments.turn_to(id, visit.effects);
                self.follow_assignment();
            }
            _ => return false,
        }
        true
    }

    /// `address`, carrying the open assignment.
    pub(super) fn with_assignment(&self, address: Address) -> Address {
        let json = self.assignments.open().map(Assignment::to_json);
        address.with_packed("assignment", json.as_deref())
    }

    fn share_assignment(&self, visit: &mut Visit) -> Result<(), Refusal> {
        let address = self.with_assignment(Address::of("homework")).to_string();
        if address.len() > LONGEST_ADDRESS {
            return Err(Refusal::Said(visit.lang.too_large_to_share()));
        }
        let caveat = visit.lang.link_has_the_cases();
        visit.effects.share = Some(Shared { address, caveat });
        Ok(())
    }

    fn save_assignment(&self, visit: &mut Visit) {
        if let Some(assignment) = self.assignments.open() {
            visit.effects.download = Some(match assignment.title.trim() {
                "" => "assignment.json".into(),
                title => format!("{title}.json"),
            });
            visit.effects.bytes = (assignment.to_json() + "\n").into();
        }
    }
}

/// Named by the first number that is free.
fn add_case(assignment: &mut Assignment) {
    let cases = &mut assignment.cases;
    let mut number = cases.len() + 1;
    while cases.iter().any(|case| case.name == number.to_string()) {
        number += 1;
    }
    cases.push(Case {
        name: number.to_string(),
        ..Case::default()
    });
}
