//! Help, languages and mistakes on the command line.

use crate::support::*;

fn commands() -> Vec<String> {
    let help = run("--help").ok();
    let list = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .split("\n\n")
        .next()
        .unwrap();
    list.lines()
        .map(|line| line.split_whitespace().next().unwrap().into())
        .collect()
}

#[test]
fn every_commands_help_has_an_example_and_is_wholly_translated() {
    assert_eq!(commands().len(), 13);
    for command in commands() {
        run(&format!("{command} --help"))
            .ends(0)
            .says(&format!("Example: sudoku-trace {command}"));
        let japanese = run(&format!("help {command} --lang ja")).ok();
        let is_english = |line: &&str| {
            line.is_ascii() && !line.trim().is_empty() && !line.trim().starts_with("sudoku-trace")
        };
        assert_eq!(japanese.lines().find(is_english), None, "{command}");
    }
}

#[test]
fn mistakes_are_explained_in_both_languages() {
    for (arguments, english, japanese) in [
        (
            "solve --size 6",
            "use one of 4, 9, 16, 25",
            "4, 9, 16, 25 のどれか",
        ),
        ("solve --sead 1", "Did you mean --seed?", "--seed の間違い"),
        ("slove", "Did you mean solve?", "というコマンドはありません"),
        ("solve --seed -1", "from 0 to 4,294,967,295", "までの整数"),
        ("solve --solutions 0", "from 1 to", "までの整数"),
        ("explain", "<G> is missing", "<G> を指定"),
        (
            "export",
            "--output <PATH> is missing",
            "--output <PATH> を指定",
        ),
        (
            "export --part key -o page.html",
            "give one of --lesson <NAME|FILE>, --practice",
            "--practice のどれかを指定",
        ),
        ("explain 81", "cells 0 to 80", "0 から 80 まで"),
        ("explain 4 --duplicate 4", "another cell", "別のセル"),
        ("play --from 9 --to 3", "comes before", "より前です"),
        (
            "lesson blocks",
            "The lessons are cell-numbers",
            "レッスンは cell-numbers",
        ),
        ("replay missing.jsonl", "no such file", "見つかりません"),
        ("replay forms", "this is a folder", "フォルダーです"),
        (
            "export --course --at 3 -o out",
            "cannot be used with",
            "同時に使えません",
        ),
    ] {
        run(arguments).ends(2).says(english);
        run(&format!("{arguments} --lang ja"))
            .ends(2)
            .says(japanese);
    }
}

#[test]
fn the_systems_language_is_the_default() {
    finish(command("solve --size 4").env("LC_ALL", "ja_JP.UTF-8"), b"").says("解けました");
    finish(
        command("solve --size 4 --lang en").env("LC_ALL", "ja_JP.UTF-8"),
        b"",
    )
    .says("Solved");
}

#[test]
fn with_no_arguments_a_pipe_gets_the_course() {
    run("")
        .ends(0)
        .says("block-check The block check")
        .says("sudoku-trace lesson NAME");
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["powershell", "bash", "zsh", "fish"] {
        run(&format!("completions {shell}"))
            .ends(0)
            .says("explain")
            .says("max-steps");
    }
}

#[test]
fn explain_says_why_a_duplicate_is_not_the_block_checks() {
    run("explain 43 --duplicate 34")
        .ends(0)
        .says("the column check sets h = 0 first");
    run("explain 43 --duplicate 0")
        .ends(0)
        .says("is no duplicate")
        .says("the value is placed");
    run("explain 43 --duplicate 53").ends(0).says("comes later");
    run("explain 624 --size 25")
        .ends(0)
        .says("j <= y[g]-5*ys -> 5 <= 4 -> false");
}
