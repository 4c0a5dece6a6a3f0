//! Which of a program's data a frame shows, and in what order.

use std::cmp::Reverse;

use super::entries::{Entries, Entry};
use super::grid::Grid;
use super::lens::{Lens, is_inside, stands_for};
use super::sheet::{Marks, Sheet};
use crate::search::timeline::place;
use crate::search::timeline::program_terms::spot_named;
use crate::search::trace::program::Statement;
use crate::search::trace::program::data::{Names, Place, Spot};
use crate::view::text::Lang;

/// Besides those that are pinned. The others are named.
const MOST_SHEETS: usize = 8;

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct DataPanel {
    /// Those that are pinned, then the latest written.
    pub sheets: Vec<Sheet>,
    /// The names of those that wait to be asked for.
    pub others: Vec<String>,
    /// Pinned names that nothing has at this step.
    pub absent: Vec<String>,
    /// The array that the board is drawn from.
    pub board: Option<String>,
    /// A value is being chosen or asked about.
    pub is_choosing: bool,
}

/// A step, and what is looked at in it.
pub(in crate::view::render) struct Scene<'a> {
    pub names: &'a Names<'a>,
    pub statement: &'a Statement,
    pub lens: &'a Lens,
    /// Of the call whose variables are shown.
    pub depth: usize,
}

/// What speaks for showing an entry.
#[derive(Clone, Default)]
struct Claim {
    /// Its place among the pinned.
    pin: Option<usize>,
    /// It has the value that is being chosen or asked about.
    has_focus: bool,
    /// The step reads or writes it, off the board.
    is_touched: bool,
    is_board: bool,
    /// The element to keep in view.
    focus: Option<Place>,
}

impl Scene<'_> {
    /// `variables` are the names of the single values that the frame shows.
    pub fn panel(&self, variables: &[String], lang: Lang) -> DataPanel {
        let data = self.names.data;
        let entries = Entries::of(self.names, self.depth);
        let mut panel = DataPanel {
            is_choosing: self.lens.focus.is_some(),
            ..DataPanel::default()
        };
        let mut claims = self.claims(&entries);
        for (rank, wanted) in self.lens.pinned.iter().enumerate() {
            let found = self.named(wanted, &entries);
            if found.is_empty() && !variables.contains(wanted) {
                panel.absent.push(wanted.clone());
            }
            for index in found {
                claims[index].pin.get_or_insert(rank);
            }
        }
        let hidden = self
            .lens
            .hidden
            .iter()
            .flat_map(|name| self.named(name, &entries));
        let hidden: Vec<usize> = hidden.collect();
        let marks = Marks {
            names: self.names,
            statement: self.statement,
            arrows: &entries.arrows,
        };
        let mut order: Vec<usize> = (0..claims.len()).collect();
        order.sort_by_key(|&index| rank(&entries.all[index], &claims[index]));
        for index in order {
            let (entry, claim) = (&entries.all[index], &claims[index]);
            let name = entry.as_member.as_ref().unwrap_or(&entry.name);
            let grid = Grid::of(entry.part, self.names);
            let has_room = panel.sheets.len() < self.lens.pinned.len() + MOST_SHEETS;
            let is_usual = (has_room || claim.is_touched)
                && !hidden.contains(&index)
                && self.is_usual(entry, claim);
            let is_wanted = claim.pin.is_some() || claim.has_focus || is_usual;
            let sheet =
                (is_wanted || claim.is_board).then(|| Sheet::of(&grid, claim.focus, &marks));
            if claim.is_board {
                panel.board = Some(name.clone());
            }
            match sheet {
                Some(sheet) if claim.is_board && is_the_board(&sheet, &data.board) => {}
                Some(sheet) if is_wanted => panel.sheets.push(Sheet {
                    name: name.clone(),
                    owner: self.owner(entry, lang),
                    is_pinned: claim.pin.is_some(),
                    is_urgent: claim.has_focus || claim.is_touched && self.lens.focus.is_none(),
                    ..sheet
                }),
                _ if panel.others.contains(name) => {}
                _ => panel.others.push(name.clone()),
            }
        }
        panel
    }

    /// With no board to look at, a call's own arrays are shown even if the search leaves them alone.
    fn is_usual(&self, entry: &Entry, claim: &Claim) -> bool {
        let is_own = entry.depth == self.depth && self.names.data.board.is_empty();
        match claim.is_board {
            true => claim.is_touched,
            false => entry.changes && (entry.is_within_reach || claim.is_touched) || is_own,
        }
    }

    fn owner(&self, entry: &Entry, lang: Lang) -> Option<String> {
        let call = self.names.data.calls.get(&entry.depth)?;
        (entry.depth != 0 && entry.depth != self.depth && entry.as_member.is_none())
            .then(|| lang.in_call(&call.label))
    }

    /// A later reason to keep an element in view overrules an earlier one.
    fn claims(&self, entries: &Entries) -> Vec<Claim> {
        let (data, statement) = (self.names.data, self.statement);
        let mut claims = vec![Claim::default(); entries.all.len()];
        for (claim, entry) in claims.iter_mut().zip(&entries.all) {
            claim.focus = entry.written.map(|(_, place)| place);
        }
        if let Some(index) = data.board.first().and_then(|&cell| entries.holding(cell)) {
            claims[index].is_board = true;
        }
        for stretch in statement.reads.iter().chain(&statement.writes) {
            let is_value = self.is_value(stretch.start);
            if let Some(index) = entries.holding(stretch.start).filter(|_| is_value) {
                claims[index].focus = Some(stretch.start);
                claims[index].is_touched |= !claims[index].is_board
                    || stretch.count == 1 && self.is_off_board(stretch.start);
            }
        }
        for wanted in &self.lens.pinned {
            if let Some(Spot::Element(place)) = self.spot(wanted).filter(|_| wanted.contains('['))
                && let Some(index) = entries.holding(place)
            {
                claims[index].focus = Some(place);
            }
        }
        if let Some(Spot::Element(place)) = self.lens.focus
            && let Some(index) = entries.holding(place).filter(|_| self.is_off_board(place))
        {
            (claims[index].focus, claims[index].has_focus) = (Some(place), true);
        }
        claims
    }

    fn is_off_board(&self, place: Place) -> bool {
        !self.names.data.board.contains(&place)
    }

    /// Not the link to a row, which is read on the way to each of its elements.
    fn is_value(&self, place: Place) -> bool {
        self.names.data.get(place).place().is_none()
    }

    fn spot(&self, wanted: &str) -> Option<Spot> {
        spot_named(&place(wanted).ok()?, self.names.data, self.depth)
    }

    /// The entries that have this name, or that the pointer or reference of this name leads into.
    fn named(&self, wanted: &str, entries: &Entries) -> Vec<usize> {
        let mut names = vec![wanted.to_owned()];
        let mut found = Vec::new();
        for arrow in entries
            .arrows
            .iter()
            .filter(|arrow| stands_for(wanted, arrow.name))
        {
            found.extend(entries.holding(arrow.target));
            let whole = self
                .names
                .whole(arrow.target)
                .filter(|_| !arrow.is_to_one_value);
            names.extend(whole.map(|(name, _)| name));
        }
        for (index, entry) in entries.all.iter().enumerate() {
            let is_named =
                |wanted: &String| stands_for(wanted, &entry.name) || is_inside(wanted, &entry.name);
            if names.iter().any(is_named) {
                found.push(index);
            }
        }
        found
    }
}

/// The smallest comes first.
fn rank(entry: &Entry, claim: &Claim) -> impl Ord + use<> {
    let written = entry
        .written
        .filter(|_| entry.changes)
        .map(|(step, _)| step);
    let is_used = entry.is_used || claim.is_touched;
    (claim.pin.unwrap_or(usize::MAX), !is_used, Reverse(written))
}

/// Whether the board has all of it, and in the same order.
fn is_the_board(sheet: &Sheet, board: &[Place]) -> bool {
    let cells = board.iter().map(|&place| Some(Spot::Element(place)));
    let is_whole = !sheet.is_partial && sheet.cells().map(|cell| cell.spot).eq(cells);
    // A board in one long row is more than a sheet holds.
    is_whole || sheet.is_one_row && sheet.shape == format!("[{}]", board.len())
}
