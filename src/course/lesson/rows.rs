//! The lines of a lesson's file that stand outside its code blocks.

use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{Event, Parser, Tag};
use regex_lite::Regex;

use crate::input::half_width;

pub(super) struct Row {
    pub number: usize,
    pub place: Range<usize>,
    pub is_directive: bool,
}

pub(super) fn outside_code(text: &str) -> impl Iterator<Item = Row> {
    let mut code_blocks = Parser::new(text)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))))
        .map(|(_, place)| place)
        .peekable();
    let mut offset = 0;
    let lines = text.split_inclusive('\n').zip(1..);
    lines.filter_map(move |(line, number)| {
        let place = offset..offset + line.len();
        offset = place.end;
        while code_blocks
            .next_if(|code| code.end <= place.start)
            .is_some()
        {}
        let is_outside = code_blocks
            .peek()
            .is_none_or(|code| code.start >= place.end);
        is_outside.then_some(Row {
            number,
            place,
            is_directive: is_directive(line),
        })
    })
}

fn is_directive(line: &str) -> bool {
    let opening = line.trim_start().chars().take(2);
    opening.map(half_width).eq("::".chars())
}

/// Markdown knows a heading or an item only by an ASCII marker and space. A Japanese keyboard types
/// `＃　`, and a web page that is pasted brings no-break spaces.
pub(super) fn with_plain_markers(text: &str) -> String {
    static MARKER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new("^ *([#＃]{1,6}|[-*>]|[0-9]{1,9}[.])[ \u{A0}\u{3000}]").unwrap()
    });
    let (mut plain, mut copied) = (String::new(), 0);
    for Row { place, .. } in outside_code(text) {
        let Some(marker) = MARKER.find(&text[place.clone()]) else {
            continue;
        };
        plain += &text[copied..place.start];
        plain.extend(marker.as_str().chars().map(half_width));
        copied = place.start + marker.end();
    }
    plain + &text[copied..]
}
