//! Our C program. `listing` prints it, and the code on screen is cut from the same text.
//!
//! lessons/listing.c holds every variant. After `//:` a line names the variants that it belongs
//! to, the `[section]` that it starts, and the `@spot` that events point at. `//: begin` and
//! `//: end` put several lines in variants at once.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::CodeLine;
use crate::search::sudoku::Unit;
use crate::search::trace::{BreakTest, Choice, Event, LoopVar, Order, Scope, Setup};

const TEMPLATE: &str = include_str!("../../../lessons/listing.c");

pub(crate) struct Listing {
    lines: Vec<ListingLine>,
    /// Where `f` stands among them, and its lines ready to show.
    function: (usize, Arc<[CodeLine]>),
}

/// All of `f`, at one step.
#[derive(Clone, Debug)]
pub(crate) struct Function {
    /// None is marked as running, as every frame shares them.
    pub lines: Arc<[CodeLine]>,
    pub running: Vec<usize>,
    /// The section that holds the running lines.
    pub section: Range<usize>,
}

impl Function {
    /// The section and the code around it, in `height` lines. `None` if the section needs more.
    pub fn excerpt(&self, height: usize) -> Option<Vec<CodeLine>> {
        let extra = height.checked_sub(self.section.len())?;
        let first = self
            .section
            .start
            .saturating_sub(extra / 2)
            .min(self.lines.len().saturating_sub(height));
        let marked = |(index, line): (usize, &CodeLine)| CodeLine {
            running: self.running.contains(&index),
            ..line.clone()
        };
        let lines: Vec<_> = self
            .lines
            .iter()
            .enumerate()
            .skip(first)
            .take(height)
            .map(marked)
            .map(CodeLine::quiet)
            .collect();
        Some(CodeLine::outdented(&lines))
    }
}

struct ListingLine {
    text: String,
    section: &'static str,
    spot: &'static str,
    /// Its section as shown while it runs, which is cut only once.
    excerpt: OnceLock<Vec<CodeLine>>,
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
                section = tags()
                    .find_map(|tag| tag.strip_prefix('[')?.strip_suffix(']'))
                    .unwrap_or(section);
                let text = numbers
                    .iter()
                    .fold(text.trim_end().to_owned(), |text, (name, n)| {
                        text.replace(name, &n.to_string())
                    });
                lines.push(ListingLine {
                    text,
                    section,
                    spot: tags().find_map(|tag| tag.strip_prefix('@')).unwrap_or(""),
                    excerpt: OnceLock::new(),
                });
            }
        }
        let first = lines
            .iter()
            .position(|line| line.text.starts_with("void f("))
            .unwrap_or(0);
        let texts: Vec<&str> = lines[first..]
            .iter()
            .map(|line| &*line.text)
            .take_while(|text| !text.is_empty())
            .collect();
        let function = (first, CodeLine::cut(&texts, None, |_| false).into());
        Self { lines, function }
    }

    pub fn text(&self) -> String {
        self.lines
            .iter()
            .map(|line| format!("{}\n", line.text))
            .collect()
    }

    /// The names of the lines that can be marked in a section.
    pub fn spots(&self, section: &str) -> Vec<&'static str> {
        let mut spots: Vec<_> = self
            .lines
            .iter()
            .filter(|line| line.section == section)
            .map(|line| line.spot)
            .collect();
        spots.retain(|spot| !spot.is_empty());
        spots.dedup();
        spots
    }

    /// One section, with the lines of these spots marked.
    pub fn section(&self, section: &str, spots: &[&str]) -> Vec<CodeLine> {
        let lines: Vec<&ListingLine> = self
            .lines
            .iter()
            .filter(|line| line.section == section && !line.text.is_empty())
            .collect();
        let texts: Vec<&str> = lines.iter().map(|line| &*line.text).collect();
        CodeLine::cut(&texts, None, |index| spots.contains(&lines[index].spot))
    }

    /// The section in which `event` happens, with its line marked, and its place in `f`.
    pub fn around(&self, setup: &Setup, event: &Event) -> (Vec<CodeLine>, Option<Function>) {
        let in_check = |check: Unit, what: &str| format!("{}-{what}", check.name());
        let spot = match *event {
            Event::Loop {
                var: Some(LoopVar::K),
                ..
            } => "k-loop".into(),
            Event::Loop { .. } => "j-loop".into(),
            Event::Compare { check, .. } | Event::Skip { check, .. } => {
                in_check(check, event.name())
            }
            // The inner `if` is reached only when the outer one holds.
            Event::Break {
                test: Some(BreakTest::OwnCell),
                g,
                j,
                ..
            } => if j == Some(setup.size().y(g) as i32) {
                "own-column"
            } else {
                "own-row"
            }
            .into(),
            Event::Break {
                test: Some(BreakTest::Rejected),
                ..
            } => "rejected".into(),
            Event::Break { check, .. } => in_check(check, "duplicate"),
            Event::Choose {
                why: Choice::NoPlace { .. },
                ..
            } => "dead-end".into(),
            _ => event.name().to_owned(),
        };
        let (first, lines) = &self.function;
        let tagged = &self.lines[*first..first + lines.len()];
        let running: Vec<usize> = (0..tagged.len())
            .filter(|&index| tagged[index].spot == spot)
            .collect();
        let Some(name) = running.first().map(|&index| tagged[index].section) else {
            return (Vec::new(), None);
        };
        let start = tagged
            .iter()
            .take_while(|line| line.section != name)
            .count();
        let length = tagged[start..]
            .iter()
            .take_while(|line| line.section == name)
            .count();
        let function = Function {
            lines: lines.clone(),
            running,
            section: start..start + length,
        };
        let excerpt = tagged[function.running[0]]
            .excerpt
            .get_or_init(|| function.excerpt(length).unwrap_or_default());
        (excerpt.clone(), Some(function))
    }
}
