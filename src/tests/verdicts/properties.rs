//! What holds of every verdict, tried on seeded mutants. The benchmark tries many more.

use super::mutation::{Dice, is_variable, mutant, tokens};
use super::oracle::{Subject, Truth, subjects};
use crate::support::sample;

/// Each is a comment, an unused declaration or dead code, and each once changed a verdict or easily could.
const HARMLESS: [&str; 6] = [
    "// memo:: root, vector<int>, rand(), 9, 81\n",
    "/* 530070000600195000098000060800060003400803001700020006060000280000419005000080079 */\n",
    "int unused_answers[10000][16][16];\n",
    "char unused_puzzle[] = \"530070000600195000098000060800060003400803001700020006060000280000419005000080079\";\n",
    "long unused_mask(long bits) { return bits & 81 ^ 9; }\n",
    "int unused_flags[9][9], unused_tally[256];\n",
];
const DEAD_STATEMENT: &str = " if (0) { int dead[9][9]; dead[0][0] = 3 & 9; } ";

/// Every `step`th right program, with one mutant that gcc builds.
fn some_mutants(step: usize, dice: &mut Dice) -> Vec<(Subject, String)> {
    let mut chosen = Vec::new();
    for subject in subjects(&sample("programs")).into_iter().step_by(step) {
        let mut source = mutant(&subject.source, dice).source;
        while subject.build(&source).is_none() {
            source = mutant(&subject.source, dice).source;
        }
        chosen.push((subject, source));
    }
    chosen
}

/// With every variable's name made longer.
fn renamed(source: &str) -> String {
    let tokens = tokens(source);
    let texts: Vec<&str> = tokens.iter().map(|token| &source[token.clone()]).collect();
    let is_declared = |name: &str| texts.windows(2).any(|pair| pair == ["int", name]);
    let mut renamed = source.to_owned();
    for at in (0..tokens.len()).rev() {
        if is_variable(&texts, at) && is_declared(texts[at]) {
            renamed.insert_str(tokens[at].end, "_renamed");
        }
    }
    renamed
}

fn with_dead_code(source: &str, dice: &mut Dice) -> String {
    let body = source
        .find(" main(")
        .and_then(|main| Some(main + source[main..].find('{')? + 1))
        .unwrap();
    let (before, after) = source.split_at(body);
    let [first, second] = [0; 2].map(|_| HARMLESS[dice.below(HARMLESS.len())]);
    let second = if first == second { "" } else { second };
    format!("{first}{before}{DEAD_STATEMENT}{after}\n{second}")
}

#[test]
fn comments_dead_code_and_names_turn_no_verdict_to_correct_or_wrong() {
    let mut dice = Dice(18);
    let mut verdicts = Vec::new();
    for (subject, mutant) in some_mutants(3, &mut dice) {
        for source in [&subject.source, &mutant] {
            let before = subject.verdict(source)["verdict"].clone();
            let changed = with_dead_code(&renamed(source), &mut dice);
            let after = subject.verdict(&changed);
            assert!(
                after["verdict"] == before || after["verdict"] == "undecided",
                "{before} became {after}:\n{changed}"
            );
            verdicts.push(after["verdict"].clone());
        }
    }
    assert!(
        verdicts.contains(&"correct".into()) && verdicts.contains(&"wrong".into()),
        "{verdicts:?}"
    );
}

#[test]
fn a_program_that_is_correct_prints_an_answer_when_gcc_builds_it() {
    let mut correct = 0;
    for (subject, mutant) in some_mutants(2, &mut Dice(43)) {
        for source in [&subject.source, &mutant] {
            let verdict = subject.verdict(source);
            if verdict["verdict"] == "correct" {
                let truth = subject
                    .build(source)
                    .unwrap()
                    .truth(verdict["seed"].as_u64().unwrap());
                assert_ne!(truth, Truth::Broken, "{source}");
                correct += 1;
            }
        }
    }
    assert!(correct > 10, "only {correct} were correct");
}
