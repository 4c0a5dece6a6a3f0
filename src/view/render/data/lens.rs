//! What the learner has chosen to look at in a program.

use std::collections::BTreeSet;

use crate::search::trace::program::data::Spot;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lens {
    /// Names, or places such as `big[500]`, that stay in view.
    pub pinned: Vec<String>,
    pub hidden: Vec<String>,
    pub breakpoints: BTreeSet<usize>,
    /// The depth of the call whose variables are shown, if not the running one.
    pub call: Option<usize>,
    /// A value that is being chosen or asked about, and so must be in view.
    pub focus: Option<Spot>,
}

impl Lens {
    pub fn pin(&mut self, name: &str) {
        self.release(name);
        self.pinned.push(name.into());
    }

    pub fn hide(&mut self, name: &str) {
        self.release(name);
        self.hidden.push(name.into());
    }

    pub fn is_pinned(&self, name: &str) -> bool {
        self.pinned.iter().any(|pinned| stands_for(pinned, name))
    }

    /// Leaves it to the usual rule whether it is shown.
    pub fn release(&mut self, name: &str) {
        let is_other = |known: &String| !stands_for(known, without_indices(name));
        self.pinned.retain(is_other);
        self.hidden.retain(is_other);
    }
}

fn without_indices(place: &str) -> &str {
    place.split('[').next().unwrap_or_default().trim()
}

/// `solver.board` goes by that name, by `board`, and by any of its elements.
pub(super) fn stands_for(wanted: &str, name: &str) -> bool {
    let (wanted, name) = (
        without_indices(wanted).trim_start_matches('*'),
        name.trim_start_matches('*'),
    );
    let wanted = wanted.trim_start_matches("this->");
    let owner = name.strip_suffix(wanted);
    owner.is_some_and(|owner| owner.is_empty() || owner.ends_with(['.', '>']))
}

/// Whether `name` is a member of the struct that `wanted` names.
pub(super) fn is_inside(wanted: &str, name: &str) -> bool {
    let member = name.strip_prefix(without_indices(wanted));
    member.is_some_and(|member| member.starts_with(['.', '-']))
}
