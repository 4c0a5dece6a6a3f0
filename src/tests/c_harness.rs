//! An answer for an online judge, which gets a `main` of ours.

use std::fs;

use crate::support::*;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const BOARD: &str = "vector<vector<char>>& board";

fn solution(changes: &[(&str, &str)]) -> Folder {
    let mut source = fs::read_to_string(sample("projects/correct/solution/main.cpp")).unwrap();
    for (old, new) in changes {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }
    Folder::new().with("a.cpp", source).with("puzzle", PUZZLE)
}

#[test]
fn it_gets_the_input_s_puzzle_or_a_built_in_one() {
    let folder = solution(&[]);
    let rows: Vec<Vec<char>> = Vec::from_iter(PUZZLE.chars())
        .chunks(9)
        .map(Vec::from)
        .collect();
    let as_on_leetcode = format!("{rows:?}").replace('\'', "\"").replace(' ', "");
    for input in [PUZZLE, &as_on_leetcode] {
        let ran = folder.feed("run a.cpp", input).notes("It has no main");
        assert!(ran.ok().starts_with("5 3 4 6 7 8 9 1 2\n6 7 2"));
    }
    assert!(folder.run("run a.cpp").ok().starts_with("4 3 1 9 2 8"));
    folder.feed("run a.cpp", "hello").ends(2).notes("no puzzle");
}

#[test]
fn each_usual_kind_of_board_is_given() {
    let numbers = [
        ("char digit", "int digit"),
        ("'.'", "0"),
        ("'1'", "1"),
        ("'9'", "9"),
    ];
    let on = |board| [&[(BOARD, board)], &numbers[..]].concat();
    let in_c = vec![
        (BOARD, "char **board"),
        ("class Solution {\npublic:", "bool solve(char **board);"),
        ("private:", ""),
        ("\n};", ""),
        (
            "solveSudoku(char **board",
            "solveSudoku(char **board, int rows, int *columns",
        ),
    ];
    let strings = vec![(BOARD, "vector<string>& board")];
    for changes in [
        on("vector<vector<int>> &board"),
        on("int board[9][9]"),
        strings,
        in_c,
    ] {
        let ran = solution(&changes).run("check a.cpp --input puzzle");
        ran.prints("correct").prints("It has no main").ok();
    }
}

#[test]
fn a_slip_is_found_with_the_built_in_puzzle() {
    let folder = solution(&[("digit <= '9'", "digit < '9'")]);
    assert_eq!(
        folder.run("check a.cpp --json").ends(1).json()[0]["line"],
        17
    );
    let by_value = (
        "solveSudoku(vector<vector<char>>&",
        "solveSudoku(vector<vector<char>>",
    );
    solution(&[by_value]).run("check a.cpp").ends(1);
}

#[test]
fn our_main_adds_one_step_before_the_learner_s() {
    let folder = solution(&[]);
    let trace = folder.run("record --program a.cpp --to 300");
    let frame = folder.run("play --program a.cpp --at 1").ok();
    snapshot_in(&project("snapshots/projects"), "solution-frame", &frame);
    assert_eq!(feed("replay - --at 1", &trace.out).ok(), frame);
    let lines = trace
        .json()
        .into_iter()
        .filter_map(|event| event["line"].as_u64());
    assert_eq!(Vec::from_iter(lines.take(3)), [3, 3, 14]);
}
