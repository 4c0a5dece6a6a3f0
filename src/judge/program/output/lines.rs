//! Output as lines of words, without its colours, frames and spaces.

use crate::input::half_width;

/// As in `Enter 9 x 9`.
const LONGEST_END_OF_A_PROMPT: usize = 3;
const KANJI_DIGITS: &str = "一二三四五六七八九";

/// The ways to cut a line into values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    Words,
    Characters,
    /// `%2d`, where values from 10 up touch the one before.
    Pairs,
}

/// A line that has a letter or a digit.
pub(super) struct Line {
    /// In capitals.
    pub words: Vec<String>,
    /// The first word after any prompt or label. Input is not echoed, so a prompt may share its line with a row.
    after_prompt: usize,
}

pub(super) fn lines(output: &[u8]) -> Vec<Line> {
    let text = plain(&String::from_utf8_lossy(output));
    let mut lines: Vec<Line> = text.split(['\n', '\r']).map(Line::new).collect();
    lines.retain(|line| !line.words.is_empty());
    lines
}

/// Without escape codes, and with every kind of digit as ASCII's.
fn plain(output: &str) -> String {
    let mut text = String::new();
    let mut is_in_escape = false;
    for c in output.chars().map(half_width) {
        if c == '\x1b' || is_in_escape {
            is_in_escape = !c.is_ascii_alphabetic();
        } else if let '①'..='⑳' = c {
            text += &format!(" {} ", c as u32 - '①' as u32 + 1);
        } else if let Some(at) = KANJI_DIGITS.chars().position(|digit| digit == c) {
            text += &format!(" {} ", at + 1);
        } else {
            text.push(c.to_ascii_uppercase());
        }
    }
    text
}

impl Line {
    fn new(text: &str) -> Self {
        let mut line = Self {
            words: Vec::new(),
            after_prompt: 0,
        };
        for clause in text.split_inclusive([':', '>', '?', '=', ')']) {
            let before = line.words.len();
            line.add_words(clause);
            if before > 0 && line.words.len() > before {
                line.after_prompt = line.after_prompt.max(before);
            }
        }
        line
    }

    fn add_words(&mut self, clause: &str) {
        let clause = without_negatives(clause);
        for run in clause.split(|c: char| !c.is_alphanumeric()) {
            // Japanese has no spaces, so its words end where ASCII begins.
            let characters: Vec<char> = run.chars().collect();
            for word in characters.chunk_by(|left, right| left.is_ascii() == right.is_ascii()) {
                self.words.push(word.iter().collect());
                if is_prose(word) {
                    self.after_prompt = self.words.len();
                }
            }
        }
    }

    /// All its values, and then those after its prompt, if it has one.
    pub fn values(&self, cut: Cut) -> impl Iterator<Item = Vec<&str>> {
        let starts = [
            Some(0),
            (self.after_prompt > 0).then_some(self.after_prompt),
        ];
        starts.into_iter().flatten().map(move |first| {
            self.words[first..]
                .iter()
                .flat_map(|word| cut.apply(word))
                .collect()
        })
    }

    /// The last `count` of its values, if it begins with a prompt. That may end in numbers of its own.
    pub fn ending(&self, cut: Cut, count: usize) -> Option<Vec<&str>> {
        let values = self.bare_values(cut);
        let extra = values.len().checked_sub(count)?;
        (self.after_prompt > 0 && extra <= LONGEST_END_OF_A_PROMPT).then(|| values[extra..].into())
    }

    /// Its values after any prompt.
    pub fn bare_values(&self, cut: Cut) -> Vec<&str> {
        self.values(cut).last().unwrap_or_default()
    }
}

/// -1 marks an empty cell, and no other negative number is a value. A frame's dashes touch no digit after a space.
fn without_negatives(clause: &str) -> String {
    let mut words = Vec::new();
    for word in clause.split_whitespace() {
        let is_negative = word
            .strip_prefix('-')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        words.push(match word {
            "-1" | "-1," => "0",
            _ if is_negative => "NEGATIVE",
            _ => word,
        });
    }
    words.join(" ")
}

/// No board has a value past P.
fn is_prose(word: &[char]) -> bool {
    word.iter().any(|c| !matches!(c, '0'..='9' | 'A'..='P'))
}

impl Cut {
    pub const ALL: [Self; 3] = [Self::Words, Self::Characters, Self::Pairs];

    fn apply(self, word: &str) -> Vec<&str> {
        match self {
            Self::Characters => word.split_inclusive(|_| true).collect(),
            Self::Pairs if word.is_ascii() => {
                let ends = (1..=word.len()).filter(|end| (word.len() - end).is_multiple_of(2));
                ends.map(|end| &word[end.saturating_sub(2)..end]).collect()
            }
            Self::Words | Self::Pairs => vec![word],
        }
    }
}
