//! A few lines of a learner's file, with gaps between them.

use std::collections::BTreeSet;

use crate::c::Source;
use crate::c::compiler::syntax::Span;
use crate::view::render::{CodeLine, Line};

/// Lines that lie this close together are shown with those between them.
const WIDEST_GAP: usize = 3;
const MOST_LINES: usize = 18;
/// A whole program can be written on one line.
const LONGEST_LINE: usize = 200;
/// Of more marked lines than this, the neighbours are left out.
const MOST_WITH_NEIGHBOURS: usize = 3;

/// The `marked` lines, and as much of the code `around` as there is room for.
pub(super) fn excerpt(source: &Source, marked: &[usize], around: &[Span]) -> Vec<CodeLine> {
    let lines: Vec<&str> = source.lines().collect();
    let mut wanted: BTreeSet<usize> = marked.iter().copied().collect();
    for span in around {
        let more = source
            .get(span.start..span.end)
            .unwrap_or("")
            .matches('\n')
            .count();
        let room = MOST_LINES.saturating_sub(wanted.len());
        wanted.extend((span.line..=span.line + more.min(WIDEST_GAP)).take(room));
    }
    if marked.len() <= MOST_WITH_NEIGHBOURS {
        wanted.extend(
            marked
                .iter()
                .flat_map(|line| [line.saturating_sub(1), line + 1]),
        );
    }
    let places = source.places();
    let is_shown = |line: usize| {
        let files = marked.iter().chain(around.iter().map(|span| &span.line));
        files
            .map(|&line| places.of(line).file)
            .any(|file| file == places.of(line).file)
    };
    wanted.retain(|&line| (1..=lines.len()).contains(&line) && is_shown(line));

    let numbers = with_gaps(&wanted);
    let text = |number: &Option<usize>| match number {
        Some(number) => lines[number - 1].chars().take(LONGEST_LINE).collect(),
        None => String::new(),
    };
    let texts: Vec<String> = numbers.iter().map(text).collect();
    let mut cut = CodeLine::cut(&texts, None, |at| {
        numbers[at].is_some_and(|line| marked.contains(&line))
    });
    for (line, &number) in cut.iter_mut().zip(&numbers) {
        line.number = number;
        if number.is_none() {
            line.text = Line::faint("...".into());
        }
    }
    CodeLine::in_files(cut, &places)
}

/// `None` stands for lines that are left out.
fn with_gaps(wanted: &BTreeSet<usize>) -> Vec<Option<usize>> {
    let mut numbers = Vec::new();
    for &line in wanted {
        match numbers.last() {
            Some(&Some(last)) if line - last <= WIDEST_GAP => {
                numbers.extend((last + 1..line).map(Some))
            }
            Some(_) => numbers.push(None),
            None => {}
        }
        numbers.push(Some(line));
    }
    numbers
}
