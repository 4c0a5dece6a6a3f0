//! How a program did on an assignment's cases, and the first line of its output that is not as expected.

use super::excerpt::excerpt;
use crate::c::Source;
use crate::judge::{Case, Difference, OutputVerdict, Problem, RunEnd, Score, Standing};
use crate::view::render::{Block, CodeLine, Line, Role, Span, WordTable};
use crate::view::text::{self, Lang, Say, grouped};

const MOST_INPUT_LINES: usize = 25;
/// Of a line, in characters: how many are shown, and how many of those stand before its first difference.
const SHOWN: usize = 100;
const BEFORE: usize = 40;

fn plain(text: String) -> Block {
    Block::Paragraph(Line::plain(text))
}

pub(super) fn word(standing: Standing, lang: Lang) -> Span {
    match standing {
        Standing::Correct => Span::new(lang.verdict_correct(), Role::Good),
        Standing::Wrong => Span::new(lang.verdict_wrong(), Role::Bad),
        Standing::Unusable => Span::plain(lang.verdict_unusable()),
        Standing::Undecided => Span::plain(lang.verdict_undecided()),
    }
}

/// What stands above the report on one of the cases.
pub(super) fn score(score: &Score, lang: Lang) -> Vec<Block> {
    let (passed, total) = (score.passed(), score.cases.len());
    let mut blocks = vec![plain(text::CasesPassed { passed, total }.say(lang))];
    if passed == total {
        return blocks;
    }
    let row = |(case, standing): (&Case, &Standing)| {
        vec![Line::plain(case.name.clone()), word(*standing, lang).into()]
    };
    if total > 1 {
        blocks.push(Block::WordTable(WordTable {
            head: vec![
                Line::plain(lang.column_case()),
                Line::plain(lang.column_verdict()),
            ],
            rows: score.cases.iter().zip(&score.standings).map(row).collect(),
        }));
    }
    let case = score.shown();
    let has_input = !case.input.trim().is_empty();
    let sentences = [
        Some(lang.about_case(&case.name)),
        has_input.then(|| lang.its_input()),
    ];
    blocks.push(plain(lang.sentences(sentences.into_iter().flatten())));
    if has_input {
        blocks.push(Block::Code(input_lines(&case.input)));
    }
    blocks
}

fn input_lines(input: &str) -> Vec<CodeLine> {
    let mut lines = Vec::new();
    for line in input.lines().take(MOST_INPUT_LINES) {
        lines.push(unnumbered(Span::new(part(line, 0), Role::Code).into()));
    }
    if input.lines().count() > MOST_INPUT_LINES {
        lines.push(unnumbered(Line::faint("...".into())));
    }
    lines
}

fn unnumbered(text: Line) -> CodeLine {
    CodeLine {
        breakpoint: None,
        number: None,
        text,
        running: false,
    }
}

/// From its character `from` on, with dots for what is left out. A tab must not look like spaces.
fn part(line: &str, from: usize) -> String {
    let mut shown: String = line.chars().skip(from).take(SHOWN).collect();
    if from > 0 {
        shown.insert_str(0, "...");
    }
    if line.chars().nth(from + SHOWN).is_some() {
        shown += "...";
    }
    shown.replace('\t', "\\t")
}

pub(super) fn output(verdict: &OutputVerdict, source: &Source, lang: Lang) -> Vec<Block> {
    let mut blocks = Vec::new();
    if let Some(compiler) = verdict.right_with {
        blocks.push(plain(lang.right_with(compiler.title())));
    }
    blocks.extend(
        verdict
            .missing_file
            .iter()
            .map(|file| plain(file.say(lang))),
    );
    if let Some((line, sentence)) = ending(verdict, source, lang) {
        blocks.push(plain(sentence));
        blocks.push(Block::Code(excerpt(source, &[line], &[])));
    }
    if let Some(difference) = &verdict.difference {
        blocks.push(plain(in_words(difference, lang)));
        blocks.push(Block::Code(both_lines(difference, lang)));
    }
    if verdict.is_correct() {
        return vec![plain(lang.output_is_equal())];
    } else if verdict.lacks_input && !matches!(verdict.end, RunEnd::Exited) {
        blocks.push(plain(lang.input_ran_out()));
    }
    let hint = problem(&verdict.end).and_then(|problem| lang.question_about(&problem));
    blocks.extend(hint.map(|hint| plain(lang.hint(hint))));
    blocks
}

pub(super) fn reason(verdict: &OutputVerdict, source: &Source, lang: Lang) -> String {
    match (
        verdict.right_with,
        ending(verdict, source, lang),
        &verdict.difference,
    ) {
        (Some(compiler), ..) => lang.right_with(compiler.title()),
        _ if let Some(file) = verdict
            .missing_file
            .as_ref()
            .filter(|_| !verdict.is_correct()) =>
        {
            file.say(lang)
        }
        (_, Some((_, sentence)), _) => sentence,
        (.., Some(difference)) => in_words(difference, lang),
        _ => lang.output_is_equal(),
    }
}

pub(super) fn problem(end: &RunEnd) -> Option<Problem> {
    match end {
        RunEnd::Fault { kind, .. } => Some(Problem::Fault(kind.clone())),
        RunEnd::Endless { .. } => Some(Problem::Endless),
        _ => None,
    }
}

/// A run that we stopped after its wrong line says nothing by that.
fn ending(verdict: &OutputVerdict, source: &Source, lang: Lang) -> Option<(usize, String)> {
    let places = source.places();
    let placed = |line: usize, what: String| {
        let place = lang.line_number(lang.place(&places.of(line)));
        Some((line, format!("{place}: {what}")))
    };
    match verdict.end {
        RunEnd::Fault { line, .. } | RunEnd::Endless { line } => Some((
            line,
            lang.problem(&problem(&verdict.end)?, Some(line), &places),
        )),
        RunEnd::Limit { line, limit } => placed(line, limit.say(lang)),
        RunEnd::Running { line } if verdict.difference.is_none() => {
            placed(line, lang.still_running(grouped(verdict.steps)))
        }
        RunEnd::Running { .. } | RunEnd::Exited => None,
    }
}

fn equal_characters(difference: &Difference) -> usize {
    let (Some(expected), Some(printed)) = (&difference.expected, &difference.printed) else {
        return 0;
    };
    let pairs = expected.chars().zip(printed.chars());
    pairs.take_while(|(left, right)| left == right).count()
}

fn in_words(difference: &Difference, lang: Lang) -> String {
    let (line, character) = (difference.number, equal_characters(difference) + 1);
    match (&difference.expected, &difference.printed) {
        (None, _) => lang.output_goes_on(line),
        (_, None) => lang.output_ends_early(line),
        _ => text::OutputDiffers { line, character }.say(lang),
    }
}

fn both_lines(difference: &Difference, lang: Lang) -> Vec<CodeLine> {
    let from = equal_characters(difference).saturating_sub(BEFORE);
    let mut lines = Vec::new();
    for (label, line) in [
        (lang.label_expected(), &difference.expected),
        (lang.label_printed(), &difference.printed),
    ] {
        let shown = match line.as_deref() {
            None => continue,
            Some("") => Line::faint(lang.an_empty_line()),
            Some(line) => Span::new(part(line, from), Role::Code).into(),
        };
        // Each on a line of its own, so that the two begin in one column in any font.
        lines.push(unnumbered(Line::faint(format!("{label}:"))));
        lines.push(unnumbered(shown));
    }
    lines
}
