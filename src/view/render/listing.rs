//! Our C program. `listing` prints it, and the code on screen is cut from the same text.
//!
//! lessons/listing.c holds every variant. After `//:` a line names the variants that it belongs
//! to, the `[section]` that it starts, and the `@spot` that events point at. `//: begin` and
//! `//: end` put several lines in variants at once.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::CodeLine;
use crate::search::trace::{BreakTest, Event, LoopVar, Order, Scope, Setup};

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
        let lines = lines_for(setup);
        let first = lines
            .iter()
            .position(|line| line.text.starts_with("void f("));
        let first = first.unwrap_or(0);
        let mut texts = Vec::new();
        for line in &lines[first..] {
            if line.text.is_empty() {
                break;
            }
            texts.push(line.text.as_str());
        }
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
        let spot = spot_of(event, setup);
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

/// The spot of the line on which `event` happens.
fn spot_of(event: &Event, setup: &Setup) -> String {
    let spot = match *event {
        Event::Loop {
            var: Some(LoopVar::K),
            ..
        } => "k-loop",
        Event::Loop { .. } => "j-loop",
        Event::Compare { check, .. } | Event::Skip { check, .. } => {
            return format!("{}-{}", check.name(), event.name());
        }
        Event::Break {
            check, test, g, j, ..
        } => match test {
            // The inner `if` is reached only when the outer one holds.
            Some(BreakTest::OwnCell) if j == Some(setup.size().y(g) as i32) => "own-column",
            Some(BreakTest::OwnCell) => "own-row",
            Some(BreakTest::Rejected) => "rejected",
            _ => return format!("{}-duplicate", check.name()),
        },
        _ if event.is_dead_end() => "dead-end",
        _ => event.name(),
    };
    spot.to_owned()
}

/// What a line of the template says after `//:`.
#[derive(Default)]
struct Tags {
    /// None means all.
    variants: Vec<&'static str>,
    section: Option<&'static str>,
    spot: &'static str,
    /// `begin` or `end`: the variants hold for the lines below.
    is_switch: bool,
}

impl Tags {
    fn read(text: &'static str) -> Self {
        let mut tags = Self::default();
        for tag in text.split_whitespace() {
            match tag {
                "begin" | "end" => tags.is_switch = true,
                "earlier" | "whole" | "fewest" => tags.variants.push(tag),
                _ if tag.starts_with('@') => tags.spot = &tag[1..],
                _ if tag.starts_with('[') => tags.section = Some(tag.trim_matches(['[', ']'])),
                _ => {}
            }
        }
        tags
    }
}

fn lines_for(setup: &Setup) -> Vec<ListingLine> {
    let variant = match (setup.order, setup.scope()) {
        (Order::Fewest, _) => "fewest",
        (Order::Lecture, Scope::Whole) => "whole",
        (Order::Lecture, Scope::Earlier) => "earlier",
    };
    let mut lines = Vec::new();
    let mut section = "";
    let mut included = true;
    for line in TEMPLATE.lines() {
        let (text, tags) = line.split_once("//:").unwrap_or((line, ""));
        let tags = Tags::read(tags);
        let applies = tags.variants.is_empty() || tags.variants.contains(&variant);
        if tags.is_switch {
            included = applies;
        } else if included && applies {
            section = tags.section.unwrap_or(section);
            lines.push(ListingLine {
                text: with_numbers(text.trim_end(), setup),
                section,
                spot: tags.spot,
                excerpt: OnceLock::new(),
            });
        }
    }
    lines
}

fn with_numbers(text: &str, setup: &Setup) -> String {
    let size = setup.size();
    text.replace("$B", &size.b().to_string())
        .replace("$N", &size.n().to_string())
        .replace("$CELLS", &size.cells().to_string())
        .replace("$SOLUTIONS", &setup.solutions.to_string())
}
