//! Our C program. `listing` prints it, and the code on screen is cut from the same text.
//!
//! lessons/listing.c holds every variant. After `//:` a line names the variants that it belongs
//! to, the `[section]` that it starts, and the `@spot` that events point at. `//: begin` and
//! `//: end` put several lines in variants at once.

use super::CodeLine;
use crate::sudoku::{Puzzle, Size, Unit};
use crate::trace::{BreakTest, Choice, Event, LoopVar, Order, Scope, Setup};

const TEMPLATE: &str = include_str!("../../lessons/listing.c");

/// The homework's starting file: the 9×9 block check alone.
pub(crate) fn starter() -> String {
    let check = Listing::new(&Setup::new(Puzzle::empty(Size::NINE))).section("block", &[]);
    let check: String = check.iter().map(|line| line.text.text() + "\n").collect();
    format!("{}{check}", include_str!("../../lessons/starter-heading.c"))
}

pub(crate) struct Listing {
    lines: Vec<ListingLine>,
}

struct ListingLine {
    text: String,
    section: &'static str,
    spot: &'static str,
}

impl Listing {
    pub fn new(setup: &Setup) -> Self {
        let variant = match (setup.order, setup.scope()) {
            (Order::Fewest, _) => "fewest",
            (Order::Lecture, Scope::Whole) => "whole",
            (Order::Lecture, Scope::Earlier) => "earlier",
        };
        let size = setup.size();
        let numbers = [
            ("$B", size.b() as u64),
            ("$N", size.n() as u64),
            ("$CELLS", size.cells() as u64),
            ("$SOLUTIONS", setup.solutions),
        ];
        let (mut lines, mut section, mut included) = (Vec::new(), "", true);
        for line in TEMPLATE.lines() {
            let (text, tags) = line.split_once("//:").unwrap_or((line, ""));
            let tags = || tags.split_whitespace();
            let variants = || tags().filter(|tag| matches!(*tag, "earlier" | "whole" | "fewest"));
            let applies = variants().next().is_none() || variants().any(|tag| tag == variant);
            if matches!(tags().next(), Some("begin" | "end")) {
                included = applies;
            } else if included && applies {
                section = tags().find_map(|tag| tag.strip_prefix('[')?.strip_suffix(']')).unwrap_or(section);
                let text = numbers
                    .iter()
                    .fold(text.trim_end().to_owned(), |text, (name, n)| text.replace(name, &n.to_string()));
                lines.push(ListingLine {
                    text,
                    section,
                    spot: tags().find_map(|tag| tag.strip_prefix('@')).unwrap_or(""),
                });
            }
        }
        Self { lines }
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{}\n", line.text)).collect()
    }

    /// The names of the lines that can be marked in a section.
    pub fn spots(&self, section: &str) -> Vec<&'static str> {
        let mut spots: Vec<_> =
            self.lines.iter().filter(|line| line.section == section).map(|line| line.spot).collect();
        spots.retain(|spot| !spot.is_empty());
        spots.dedup();
        spots
    }

    /// One section, with the lines of these spots marked.
    pub fn section(&self, section: &str, spots: &[&str]) -> Vec<CodeLine> {
        let lines: Vec<&ListingLine> =
            self.lines.iter().filter(|line| line.section == section && !line.text.is_empty()).collect();
        let texts: Vec<&str> = lines.iter().map(|line| &*line.text).collect();
        CodeLine::cut(&texts, None, |index| spots.contains(&lines[index].spot))
    }

    /// The section in which `event` happens, with its line marked.
    pub fn around(&self, setup: &Setup, event: &Event) -> Vec<CodeLine> {
        let in_check = |check: Unit, what: &str| format!("{}-{what}", check.name());
        let spot = match *event {
            Event::Loop { var: Some(LoopVar::K), .. } => "k-loop".into(),
            Event::Loop { .. } => "j-loop".into(),
            Event::Compare { check, .. } | Event::Skip { check, .. } => in_check(check, event.name()),
            // The inner `if` is reached only when the outer one holds.
            Event::Break { test: Some(BreakTest::OwnCell), g, j, .. } => {
                if j == Some(setup.size().y(g) as i32) { "own-column" } else { "own-row" }.into()
            }
            Event::Break { test: Some(BreakTest::Rejected), .. } => "rejected".into(),
            Event::Break { check, .. } => in_check(check, "duplicate"),
            Event::Choose { why: Choice::NoPlace { .. }, .. } => "dead-end".into(),
            _ => event.name().to_owned(),
        };
        let section = self.lines.iter().find(|line| line.spot == spot).map(|line| line.section);
        section.map_or_else(Vec::new, |section| self.section(section, &[&spot]))
    }
}
