//! Changing one token of a program, as a slip would.

use std::ops::Range;

const OPERATORS: &[(&str, &[&str])] = &[
    ("<=", &["<", ">="]),
    (">=", &[">", "<="]),
    ("==", &["!=", "=", "<="]),
    ("!=", &["==", ">"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("+=", &["-=", "="]),
    ("-=", &["+="]),
    ("|=", &["&=", "="]),
    ("&=", &["|="]),
    ("^=", &["|="]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("->", &[]),
    ("<", &["<=", ">", "!="]),
    (">", &[">=", "<"]),
    ("=", &["=="]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+", "/"]),
    ("/", &["%", "*"]),
    ("%", &["/"]),
    ("&", &["|"]),
    ("|", &["&"]),
    ("!", &[""]),
];
const WORDS: &[(&str, &[&str])] = &[
    ("true", &["false"]),
    ("false", &["true"]),
    ("break", &["continue", ""]),
    ("continue", &["break", ""]),
    ("return", &[""]),
];
const KEYWORDS: &str = "if else for while do switch case default goto int char long short unsigned bool void const static \
    struct typedef enum double float sizeof using namespace std cout cin endl define NULL";

pub struct Mutant {
    pub source: String,
    pub line: usize,
    /// `< to <=`.
    pub change: String,
}

/// A seeded generator, so that every run makes the same mutants.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Without comments, literals in quotes and `#include` lines.
pub fn tokens(source: &str) -> Vec<Range<usize>> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let through = |end: &str| rest.find(end).map_or(rest.len(), |found| found + end.len());
        let skipped = match first {
            _ if rest.starts_with("//") || rest.starts_with("#include") => through("\n"),
            _ if rest.starts_with("/*") => through("*/"),
            '"' | '\'' => quoted_length(rest, first),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => 0,
        };
        let length = match OPERATORS
            .iter()
            .find(|(operator, _)| rest.starts_with(operator))
        {
            _ if skipped > 0 => skipped,
            Some((operator, _)) => operator.len(),
            None if is_in_word(first) => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
            None => first.len_utf8(),
        };
        if skipped == 0 {
            tokens.push(at..at + length);
        }
        at += length;
    }
    tokens
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if c == quote && !is_escaped {
            return at + 1;
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    text.len()
}

/// It may not compile.
pub fn mutant(source: &str, dice: &mut Dice) -> Mutant {
    let tokens = tokens(source);
    let texts: Vec<&str> = tokens.iter().map(|token| &source[token.clone()]).collect();
    loop {
        let at = dice.below(tokens.len());
        let others = replacements(&texts, at);
        if others.is_empty() {
            continue;
        }
        let other = &others[dice.below(others.len())];
        let (before, after) = (&source[..tokens[at].start], &source[tokens[at].end..]);
        return Mutant {
            source: format!("{before}{other}{after}"),
            line: 1 + before.matches('\n').count(),
            change: format!("{} to {other}", texts[at]),
        };
    }
}

fn replacements(texts: &[&str], at: usize) -> Vec<String> {
    let text = texts[at];
    let nearby = at.saturating_sub(40)..texts.len().min(at + 10);
    if let Some((_, others)) = OPERATORS
        .iter()
        .chain(WORDS)
        .find(|(token, _)| *token == text)
    {
        return others.iter().map(|other| other.to_string()).collect();
    } else if let Ok(number) = text.parse::<u32>() {
        // A change to the puzzle makes another task, not a slip.
        let is_in_table =
            at > 0 && ["{", ","].contains(&texts[at - 1]) && ["}", ","].contains(&texts[at + 1]);
        let others = [number.checked_add(1), number.checked_sub(1)]
            .into_iter()
            .flatten();
        return others
            .filter(|_| !is_in_table)
            .map(|other| other.to_string())
            .collect();
    }
    let mut names = Vec::new();
    if is_variable(texts, at) {
        for other in nearby.filter(|&other| is_variable(texts, other) && texts[other] != text) {
            names.push(texts[other].to_owned());
        }
    }
    names
}

pub fn is_variable(texts: &[&str], at: usize) -> bool {
    let text = texts[at];
    let is_reserved =
        KEYWORDS.split(' ').any(|word| word == text) || WORDS.iter().any(|(word, _)| *word == text);
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && !is_reserved
        && texts.get(at + 1) != Some(&"(")
}
