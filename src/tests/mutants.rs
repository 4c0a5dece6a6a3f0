//! Our verdict against the system's C compiler, on hundreds of slightly changed answers.

use crate::support::*;

/// One token a word. `A ( … , … )`, `X ( … )` and `Y ( … )` stand for the arrays.
const ANSWER: &str = "xs = X( g ) / 4 ; ys = Y( g ) / 4 ; \
    for ( j = 0 ; TICK j <= Y( g ) - 4 * ys ; j ++ ) { for ( k = 0 ; TICK k < 4 ; k ++ ) { \
    if ( j == Y( g ) && k == X( g ) ) break ; \
    if ( Y( g ) != 4 * ys + j && X( g ) != 4 * xs + k \
    && A( Y( g ) , X( g ) ) == A( 4 * ys + j , 4 * xs + k ) ) \
    { h = 0 ; break ; } } if ( h == 0 ) break ; }";

const FAMILIES: [&[&str]; 6] = [
    &["0", "1", "3", "4", "5"],
    &["+", "-", "*", "/", "%"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["&&", "||"],
    &["j", "k", "xs", "ys", "h", "i"],
    &["X(", "Y("],
];

fn mutants() -> Vec<Vec<&'static str>> {
    let answer: Vec<&str> = ANSWER.split_whitespace().collect();
    let mut mutants = vec![answer.clone()];
    for (at, token) in answer.iter().enumerate() {
        for other in FAMILIES
            .into_iter()
            .filter(|family| family.contains(token))
            .flatten()
            .filter(|other| *other != token)
        {
            mutants.push([&answer[..at], &[other], &answer[at + 1..]].concat());
        }
    }
    mutants
}

fn as_a_learner_writes_it(tokens: &[&str]) -> String {
    let mut closers = Vec::new();
    let mut write = |token: &&str| match *token {
        "A(" | "X(" | "Y(" | "(" => {
            closers.push(if *token == "(" { ")" } else { "]" });
            if *token == "(" {
                "(".into()
            } else {
                token.to_lowercase().replace('(', "[")
            }
        }
        ")" => closers.pop().unwrap().into(),
        "," => "][".into(),
        "TICK" => String::new(),
        other => other.to_owned(),
    };
    tokens.iter().map(&mut write).collect::<Vec<_>>().join(" ")
}

/// With every read of a variable checked, as C would not notice an unset one.
fn for_the_harness(tokens: &[&str]) -> String {
    let write = |(at, token): (usize, &&str)| match (
        FAMILIES[4].contains(token),
        tokens.get(at + 1).copied(),
    ) {
        (true, Some("++")) => format!("SET({token}), {token}"),
        (true, next) if next != Some("=") => format!("SET({token})"),
        _ => (*token).to_owned(),
    };
    tokens
        .iter()
        .enumerate()
        .map(write)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn our_verdict_agrees_with_the_c_compiler_on_every_mutant() {
    let mutants = mutants();
    let checks: String = mutants
        .iter()
        .enumerate()
        .map(|(n, mutant)| format!("CHECK(m{n}, {})\n", for_the_harness(mutant)))
        .collect();
    let names: String = (0..mutants.len()).map(|n| format!("m{n},")).collect();
    let harness = include_str!("mutants.c")
        .replace("/* CHECKS */", &checks)
        .replace("/* NAMES */", &names);
    let traps = "-fsanitize=integer-divide-by-zero,signed-integer-overflow \
        -fsanitize-undefined-trap-on-error -w";
    let mut folder = Folder::new();
    let theirs = finish(&mut folder.compile(&harness, traps), b"").ok();

    for (n, mutant) in mutants.iter().enumerate() {
        folder = folder.with(&format!("m{n:03}.c"), as_a_learner_writes_it(mutant));
    }
    let ours = folder.run("check --json m*.c").ends(1).json();
    assert_eq!(
        (ours.len(), theirs.lines().count()),
        (mutants.len(), mutants.len())
    );
    for ((ours, theirs), mutant) in ours.iter().zip(theirs.lines()).zip(&mutants) {
        assert_eq!(
            ours["verdict"],
            theirs,
            "{}",
            as_a_learner_writes_it(mutant)
        );
    }
    let correct = theirs.matches("correct").count();
    assert!(
        mutants.len() > 200 && (20..mutants.len() - 100).contains(&correct),
        "{correct} of {}",
        mutants.len()
    );
}
