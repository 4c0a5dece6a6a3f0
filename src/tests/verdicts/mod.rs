//! `check` on whole programs.
//!
//! A case is a file under `samples/programs`, in the folder of its verdict, with its options in
//! `NAME.args`. A `/* slip */` marks the line that the report must name.

// These ask gcc for the truth, with its sanitizers.
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "only the benchmark says what was changed")]
mod mutation;
#[cfg(target_os = "linux")]
mod oracle;
#[cfg(target_os = "linux")]
mod properties;

use serde_json::{Value, json};

use crate::support::*;

fn cases_end_with(folder: &str, status: i32) {
    snapshot_cases(&format!("programs/{folder}"), |case| {
        let ran = case.run("check").ends(status);
        let source = std::fs::read(&case.path).unwrap();
        let slip = String::from_utf8_lossy(&source)
            .lines()
            .position(|line| line.contains("/* slip */"));
        if let Some(index) = slip {
            assert!(
                ran.out.contains(&format!("Look at line {}:", index + 1)),
                "{}",
                ran.out
            );
        }
        transcript(&case.arguments("check"), &ran)
    });
}

#[test]
fn right_programs_are_correct() {
    cases_end_with("right", 0);
}

#[test]
fn right_programs_of_every_style_are_correct() {
    cases_end_with("styles", 0);
}

#[test]
fn wrong_programs_are_wrong() {
    cases_end_with("wrong", 1);
}

#[test]
fn programs_that_cannot_be_run_are_unusable() {
    cases_end_with("unusable", 2);
}

#[test]
fn programs_that_show_neither_are_undecided() {
    cases_end_with("undecided", 3);
}

fn source(file: &str) -> String {
    std::fs::read_to_string(sample("programs").join(file)).unwrap()
}

fn json_of(arguments: &str, status: i32) -> Value {
    run(&format!("check --json programs/{arguments}"))
        .ends(status)
        .json()
        .remove(0)
}

fn fields(verdict: &Value, names: &[&str]) -> Value {
    names.iter().map(|name| verdict[name].clone()).collect()
}

#[test]
fn json_gives_the_problem_and_a_line_only_where_the_slip_is_known() {
    let names = [
        "verdict",
        "scope",
        "problem",
        "g",
        "duplicate",
        "line",
        "seed",
    ];
    let one_short = json_of("wrong/row-one-short.cpp", 1);
    assert_eq!(
        fields(&one_short, &names),
        json!(["wrong", "program", "missed_duplicate", 1, 0, 21, 1])
    );
    let no_check = json_of("wrong/no-column-check.c", 1);
    assert_eq!(no_check.get("line"), Some(&Value::Null));
    let fault = json_of("wrong/y-off-the-board.cpp", 1);
    assert_eq!(
        (&fault["line"], &fault["fault"]["line"]),
        (&json!(44), &json!(19))
    );
}

#[test]
fn the_seed_in_the_json_gives_the_board_that_is_shown() {
    let verdict = json_of("right/slow-first-seed.c --seed 21", 0);
    assert_ne!(verdict["seed"], 21);
    let printed = run(&format!(
        "run programs/right/slow-first-seed.c --seed {}",
        verdict["seed"]
    ))
    .ok();
    let values: Vec<u64> = printed
        .split_whitespace()
        .map(|value| value.parse().unwrap())
        .collect();
    assert_eq!(verdict["board"], json!(values));
}

#[test]
fn the_closing_command_opens_the_player_at_the_mistake() {
    for (file, shown) in [
        ("row-one-short.cpp", "> 34 if (g+1 < 256) f(g+1);"),
        ("values-to-15.cpp", "> 18 for (i = 1; i < 16; i++) {"),
        ("y-off-the-board.cpp", "a[16][0] = 1"),
    ] {
        let report = run(&format!("check programs/wrong/{file}")).ends(1).out;
        let (_, command) = report.split_once("  sudoku-trace ").unwrap();
        run(command.trim()).says(shown);
    }
}

#[test]
fn the_lines_that_an_unusable_program_is_offered_can_be_judged() {
    let refusal = run("check programs/unusable/with-a-thread.cpp").ends(2).err;
    let (_, lines) = refusal.split_once("--lines ").unwrap();
    assert_eq!(
        json_of(&format!("unusable/with-a-thread.cpp --lines {lines}"), 0)["scope"],
        "block_check"
    );
}

#[test]
fn a_program_is_correct_only_for_the_compiler_that_is_asked_for() {
    for file in [
        "xorshift-in-a-long.c",
        "rewinds-stdin.c --input programs/undecided/rewinds-stdin.in",
    ] {
        let arguments = format!("undecided/{file} --size 9");
        json_of(&format!("{arguments} --compiler gcc"), 3);
        json_of(&format!("{arguments} --compiler visual-cpp"), 0);
    }
    json_of("right/full-width-digits-sjis.c --size 9 --compiler gcc", 3);
    run("run programs/right/full-width-digits-sjis.c")
        .ends(0)
        .says("１２３４５６７８９");
}

#[test]
fn a_whole_program_keeps_the_figures_of_its_block_check() {
    let verdict = &feed("check --json -", run("listing --size 16").ok())
        .ends(0)
        .json()[0];
    assert_eq!(
        fields(verdict, &["scope", "cases", "comparisons"]),
        json!(["program", 87168, 1152])
    );
    let verdict = &feed("check --json -", run("listing").ok()).ends(1).json()[0];
    assert_eq!(verdict["right_for_size"], 9);
}

#[test]
fn the_whole_starter_becomes_correct_by_the_lessons_steps() {
    for (lang, comment) in [("en", "/* the row */"), ("ja", "/* 行の重複判定 */\r\n")] {
        let folder = Folder::new();
        folder
            .run(&format!("starter --whole mine.c --lang {lang}"))
            .ends(0);
        let starter = folder.read("mine.c");
        assert!(starter.contains(comment) && starter.starts_with('\u{FEFF}') == (lang == "ja"));
        folder.run("check mine.c --size 9").ends(0);
        snapshot(
            &format!("check-starter-{lang}"),
            &folder
                .run(&format!("check mine.c --lang {lang}"))
                .ends(1)
                .out,
        );
        let wider = starter.replace("81", "256").replace('9', "16");
        feed("check -", &wider)
            .ends(1)
            .says("numbers that belong to 9×9");
        feed("check -", wider.replace('3', "4")).ends(0);
    }
}

#[test]
fn a_folder_gives_one_table_with_each_first_problem() {
    let folder = Folder::new()
        .with("1組[提出]/TANAKA.C", source("right/enum.c"))
        .with("1組[提出]/sato.c", source("wrong/local-h.c"))
        .with("1組[提出]/notes.txt", "not code")
        .with(
            "1組[提出]/ito/answer.c",
            std::fs::read(sample("homework/answer.c")).unwrap(),
        )
        .with("1組[提出]/ito/stdafx.cpp", "#include \"stdafx.h\"\n")
        .with("empty/notes.txt", "");
    folder
        .run("check 1組[提出] --lang ja")
        .ends(2)
        .prints("4人中2人が正解です。そのうち1件は、ブロック判定のみ合格です。")
        .prints("TANAKA 正解")
        .prints("notes.txt だけです")
        .prints("の重複を見逃す");
    folder
        .run("check 1組[提出]/*.c")
        .ends(1)
        .says("1 of 2 correct");
    folder
        .run("check 1組[提出]/*.cxx")
        .ends(2)
        .says("no file matches");
    folder
        .run("check empty")
        .ends(2)
        .says("holds no .c or .cpp file");
}

#[test]
fn solve_says_which_checks_were_the_programs() {
    run("solve --code programs/wrong/row-one-short.cpp")
        .ends(0)
        .says("the row and column checks were ours");
    assert!(
        !run("solve --code homework/answer.c")
            .ok()
            .contains("were ours")
    );
}
