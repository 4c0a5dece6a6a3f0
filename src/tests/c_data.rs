//! A program's own data: what is drawn, `--show`, and conditions in its names.

use crate::support::*;

const MARKS: &str =
    "programs/wrong/undoes-the-wrong-marks.c --input programs/wrong/undoes-the-wrong-marks.in";

/// Each with a step that shows it at work.
const FRAMES: [(&str, &str); 9] = [
    ("searches/containers.cpp", "line=31,if=node==2"),
    ("searches/containers.cpp", "changed=chosen[1],if=subsets==2"),
    ("searches/magic-4x4.c", "1230"),
    ("searches/permutations.c", "line=2,if=p!=q"),
    ("searches/queens-in-rows.c", "changed=down,if=r==3"),
    ("searches/queens-on-a-board.c", "line=7,taken,if=r==4"),
    ("searches/heap-and-large-arrays.c", "return=go"),
    (MARKS, "changed=rowUsed,if=on==0"),
    ("c/runs/memory.c", "140"),
];

#[test]
fn frames_match_their_snapshots() {
    for lang in ["en", "ja"] {
        let frames = FRAMES.map(|(program, at)| {
            run(&format!("play --lang {lang} --program {program} --at {at}")).ok()
        });
        snapshot(&format!("data-{lang}"), &frames.join("\n"));
    }
}

#[test]
fn a_replay_draws_the_same_data_and_meets_the_same_conditions() {
    for (program, at) in FRAMES {
        let found = run(&format!("play --program {program} --brief --at {at}")).ok();
        let step: u64 = found.split_whitespace().next().unwrap().parse().unwrap();
        let part = format!(
            "--program {program} --from {} --to {}",
            step.max(61) - 60,
            step + 60
        );
        let trace = run(&format!("record {part}")).ok();
        let play = |options: &str| run(&format!("play {part} {options}")).ok();
        for options in ["", &format!("--at {at}")] {
            assert!(
                feed(&format!("replay - {options}"), &trace).ok() == play(options),
                "{part} {options}"
            );
        }
    }
}

#[test]
fn a_fixed_table_is_named_until_it_is_asked_for() {
    let folder = Folder::new();
    folder.run("starter --whole mine.c").ends(0);
    let calm = folder
        .run("play --program mine.c --at 3000")
        .prints("Not shown: x y")
        .ok();
    assert_eq!(calm.lines().count(), 22, "{calm}");
    let shown = folder.run("play --program mine.c --at 3000 --show y --show x[15]");
    shown
        .prints("x[15] = 6")
        .prints("75 76 77 78 79 80")
        .ends(0);
    folder
        .run("export --program mine.c --at 3000 --show x -o one.svg")
        .ends(0);
    assert!(folder.read("one.svg").contains("80"));
    folder
        .run("play --program mine.c --at 1 --show h")
        .prints("Not in scope: h")
        .ends(0);
    folder
        .run("play --program mine.c --show b")
        .ends(2)
        .says("no variable 'b'");
    folder.run("play --show x").ends(2).says("--program");
    run("replay frozen/trace-2-middle.jsonl --show a")
        .ends(2)
        .says("version 2");
}

#[test]
fn the_board_shows_what_its_array_holds() {
    let source = std::fs::read_to_string(sample("c/four.c")).unwrap();
    let folder = Folder::new().with(
        "p.c",
        source.replace("a[y][x] = 0;", "a[y][x] = -7; a[y][x] = 0;"),
    );
    let frame = folder.run("play --program p.c --at if=a[y][x]==-7");
    frame.prints("[-7]").prints("is now -7.").ends(0);
}

#[test]
fn a_store_of_an_equal_value_is_a_write() {
    let folder = Folder::new().with(
        "p.c",
        "int a[2];\nint main() {\n  int h = 1;\n  h = 1;\n  a[1] = 0;\n}",
    );
    let steps = |only: &str| {
        folder
            .run(&format!("play --program p.c --brief --only {only}"))
            .ok()
    };
    assert_eq!(steps("changed=h").matches("h is now 1.").count(), 2);
    assert!(steps("changed=a").contains("a[1] is now 0."));
    assert_eq!(steps("changed=a[0]"), "");
}

#[test]
fn the_librarys_own_reads_are_not_filled_in() {
    let statements = [
        ("k = text.size() + k", "k = text.size() + 1"),
        ("k = rows[k - 3].size()", "k = rows[3 - 3].size()"),
        ("cells[k + 1] = corner", "cells[2 + 1] = corner"),
        ("ages[k] = k", "ages[2] = 2"),
        ("k = twice(k)", "k = twice(2)"),
    ];
    let source = format!(
        "#include <functional>
        struct Cell {{ int x, y; }} corner;
        int main() {{
            string text = \"ab\"; vector<vector<int>> rows(2, vector<int>(2)); int k = 1;
            map<int, Cell> cells = {{{{7, corner}}}}; map<int, int> ages; function<int(int)> twice = [](int n) {{ return 2 * n; }};
            {};
        }}",
        statements.map(|(written, _)| written).join(";\n")
    );
    let folder = Folder::new().with("a.cpp", source);
    for (line, (written, filled)) in (6..).zip(statements) {
        let frame = folder.run(&format!("play --program a.cpp --at line={line}"));
        let (frame, expected) = (frame.ok(), format!("{written} › {filled}"));
        assert!(frame.lines().any(|line| line == expected), "{frame}");
    }
}

#[test]
fn an_expression_is_false_where_it_has_no_value() {
    let source = "int a[2] = {4, 5};\nint f(int n) { int m; return n; }\nint main() {\n  int i = 2, *p = 0;\n  f(i);\n}";
    let folder = Folder::new().with("p.c", source);
    let count = |test: &str| {
        folder
            .run(&format!("play --program p.c --brief --only if={test}"))
            .ok()
            .lines()
            .count()
    };
    for never in [
        "m==m",
        "!m",
        "a[i]!=9",
        "a[-1]!=9",
        "*p!=9",
        "1/(i-2)!=9",
        "n==i",
    ] {
        assert_eq!(count(never), 0, "{never}");
    }
    for (test, steps) in [("i==2", 3), ("a[i-1]==5&&!p", 3), ("n?n==2:0", 1)] {
        assert_eq!(count(test), steps, "{test}");
    }
}

#[test]
fn a_condition_that_cannot_hold_is_refused_with_the_fix() {
    for (condition, said) in [
        ("if=r=3", "Compare with =="),
        ("if=c++", "would change a value"),
        ("if=place(1)", "calls no function"),
        ("if=(r", "not finished"),
        ("if=cont>1", "no variable 'cont'. It has: count,"),
        ("changed=r+1", "not a variable or an element"),
        ("call=plaec", "no function 'plaec'. It has: place,"),
        ("backtrack", "no Sudoku board"),
    ] {
        run(&format!(
            "play --program searches/queens-in-rows.c --at {condition}"
        ))
        .ends(2)
        .says(said);
    }
    run("play --at depth=3")
        .ends(2)
        .says("only a whole program");
}

#[test]
fn a_program_with_no_board_has_ended_and_has_not_failed() {
    for program in ["permutations.c", "queens-on-a-board.c"] {
        let trace = run(&format!("record --program searches/{program}")).ok();
        assert!(
            trace
                .lines()
                .last()
                .unwrap()
                .starts_with(r#"{"outcome":"ended","#)
        );
    }
}

#[test]
fn damaged_data_is_refused_or_shown_but_never_a_crash() {
    let trace = run("record --program searches/heap-and-large-arrays.c").ok();
    let numbers = regex_lite::Regex::new(r"[\[:,]\d+").unwrap();
    for (turn, found) in numbers.find_iter(&trace).step_by(23).enumerate() {
        let other = ["0", "1", "7", "4294967295", "18446744073709551615"][turn % 5];
        let damaged = format!(
            "{}{other}{}",
            &trace[..found.start() + 1],
            &trace[found.end()..]
        );
        let replayed = feed("replay - --show path[2].r --only if=d>=0", damaged);
        assert!(
            matches!(replayed.status, 0 | 2),
            "{other} at {}: {}",
            found.start(),
            replayed.err
        );
    }
}
