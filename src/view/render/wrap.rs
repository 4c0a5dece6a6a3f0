//! One line broken into several.

use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthChar;

use super::{Line, Role, Span};

/// How good a place is for a line to start, the worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Opening {
    /// For a word that is longer than the line.
    InsideWord,
    /// After a space in code, for want of a better place.
    InsideCode,
    BetweenWords,
}

/// A line's text, with what each of its bytes allows.
struct Breakable {
    text: String,
    /// Code and swatches stay whole where they can, and their spaces count as ink.
    is_solid: Vec<bool>,
    openings: Vec<Opening>,
}

/// Breaks where Unicode allows, which is right for Japanese too, but not inside code or a swatch.
pub(crate) fn wrap(line: &Line, width: usize) -> Vec<Line> {
    if line.width() <= width {
        return vec![line.clone()];
    }
    let breakable = Breakable::new(line);
    let mut lines = Vec::new();
    let mut start = 0;
    // The spans that are not wholly used up, and where they begin: a long paragraph is read only
    // once.
    let (mut spans, mut used) = (&line.0[..], 0);
    while start < breakable.text.len() {
        let next_start = breakable.next_start(start, width);
        let last_ink = (start..next_start).rfind(|&at| breakable.is_ink(at));
        while let [first, rest @ ..] = spans
            && used + first.text().len() <= start
        {
            (spans, used) = (rest, used + first.text().len());
        }
        lines.push(slice_of(
            spans,
            start - used,
            last_ink.map_or(start, |last| last + 1) - used,
        ));
        start = next_start;
    }
    lines
}

impl Breakable {
    fn new(line: &Line) -> Self {
        let text = line.text();
        let mut is_solid = Vec::with_capacity(text.len());
        for span in &line.0 {
            let solid = matches!(span.role, Role::Code | Role::Var(_) | Role::Shade(_));
            is_solid.resize(is_solid.len() + span.text().len(), solid);
        }
        let follows_space = |at: usize| text.as_bytes()[at - 1] == b' ';
        let mut openings = vec![Opening::InsideWord; text.len()];
        for (at, _) in linebreaks(&text).filter(|&(at, _)| at < text.len()) {
            if !is_solid[at - 1] || !is_solid[at] {
                openings[at] = Opening::BetweenWords;
            } else if follows_space(at) {
                openings[at] = Opening::InsideCode;
            }
        }
        // Unicode forbids a break before `!` and `.` even after a space, but swatches start with
        // them.
        for at in
            (1..text.len()).filter(|&at| is_solid[at] && !is_solid[at - 1] && follows_space(at))
        {
            openings[at] = Opening::BetweenWords;
        }
        Self {
            text,
            is_solid,
            openings,
        }
    }

    fn is_ink(&self, at: usize) -> bool {
        self.text.as_bytes()[at] != b' ' || self.is_solid[at]
    }

    /// The last of the best openings within `width` columns of `start`, or the end if the rest
    /// fits.
    fn next_start(&self, start: usize, width: usize) -> usize {
        let mut used = 0;
        let mut best = (Opening::InsideWord, start);
        for (offset, c) in self.text[start..].char_indices() {
            let at = start + offset;
            used += c.width().unwrap_or(0);
            // A line holds one character at least.
            if at == start {
                continue;
            }
            best = best.max((self.openings[at], at));
            if used > width && self.is_ink(at) {
                return best.1;
            }
        }
        self.text.len()
    }
}

/// The part between two byte offsets.
pub(super) fn slice(line: &Line, from: usize, to: usize) -> Line {
    slice_of(&line.0, from, to)
}

fn slice_of(spans: &[Span], from: usize, to: usize) -> Line {
    let mut part = Line::default();
    let mut at = 0;
    for span in spans {
        if at >= to {
            break;
        }
        let length = span.text().len();
        let within = |edge: usize| edge.saturating_sub(at).min(length);
        if within(from) < within(to) {
            part.push(span.with_text(&span.text()[within(from)..within(to)]));
        }
        at += length;
    }
    part
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::render::markup;

    fn wrapped(line: Line, width: usize) -> Vec<String> {
        wrap(&line, width).iter().map(Line::text).collect()
    }

    #[test]
    fn code_moves_to_the_next_line_whole() {
        assert_eq!(
            wrapped(
                Line::plain("the test ")
                    .then(markup::code("j <= 1"))
                    .then(Line::plain(" fails")),
                13
            ),
            ["the test", "j <= 1 fails"]
        );
    }

    #[test]
    fn a_japanese_line_does_not_start_with_a_full_stop() {
        assert_eq!(
            wrapped(Line::plain("比べます。次です。"), 8),
            ["比べま", "す。次で", "す。"]
        );
    }

    #[test]
    fn a_word_longer_than_the_line_is_cut() {
        assert_eq!(wrapped(Line::plain("abcdefg"), 3), ["abc", "def", "g"]);
    }
}
