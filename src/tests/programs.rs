//! `check` on whole programs.

use serde_json::{Value, json};

use crate::support::*;

/// These read their puzzle.
const READERS: [&str; 2] = ["styles/solver-input.c", "styles/solver-masks.cpp"];

const CLASSIC: &str = "styles/solver-classic.cpp";
const CLEARS: &str = "grid[r][c] = 0;";

fn source(file: &str) -> String {
    std::fs::read_to_string(sample("programs").join(file)).unwrap()
}

/// A sample with one piece replaced, and the line of that piece.
#[track_caller]
fn changed(file: &str, old: &str, new: &str) -> (String, usize) {
    let source = source(file);
    let (before, after) = source
        .split_once(old)
        .unwrap_or_else(|| panic!("no {old} in {file}"));
    (
        format!("{before}{new}{after}"),
        before.matches('\n').count() + 1,
    )
}

fn options(file: &str) -> &'static str {
    match file {
        _ if READERS.contains(&file) => "--input programs/styles/puzzle.txt",
        "styles/solver-many.cpp" => "--input programs/styles/two-puzzles.txt",
        _ if file.contains("-9.") => "--size 9",
        _ if file.contains("-4.") => "--size 4",
        _ => "",
    }
}

fn check_changed(file: &str, old: &str, new: &str) -> Ran {
    feed(
        &format!("check - {}", options(file)),
        changed(file, old, new).0,
    )
}

fn is_valid(board: &Value) -> bool {
    let values: Vec<usize> = serde_json::from_value(board.clone()).unwrap();
    let n = values.len().isqrt();
    let b = n.isqrt();
    let has_all = |cell: &dyn Fn(usize) -> usize| {
        (1..=n).all(|value| (0..n).any(|at| values[cell(at)] == value))
    };
    let block = |u: usize, at: usize| (u / b * b + at / b) * n + u % b * b + at % b;
    n >= 4
        && (0..n).all(|u| {
            has_all(&|at| u * n + at) && has_all(&|at| at * n + u) && has_all(&|at| block(u, at))
        })
}

#[test]
fn every_sample_gets_its_expected_result() {
    for (file, status) in expected("programs") {
        let (problem, place) = match file.trim_start_matches("wrong/") {
            "Form1.h" => ("y[-128] is outside", "> 44 void f(char g)"),
            "h-not-one.c" => ("although 6 fits", "neither 0 nor 1"),
            "local-h.c" => ("cell 1 in the same block", "declares a second h"),
            "never-clears.cpp" => ("gives up cell 29", "is never cleared"),
            "no-column-check.c" => ("in the same column", "other cells of its column"),
            "one-three-left.cpp" => ("in the same block", "> 31 if (a[4*ys+j][3*xs+k]"),
            "right-function-never-called.c" => ("in the same block", "> 28 for (k = 0; k < 3"),
            "row-one-short.cpp" => (
                "from cell 1 with a duplicate: cell 0",
                "> 21 for (j = 0; j < x[g]-1",
            ),
            "sets-h-back.c" => ("in the same row", "sets h back"),
            "stale-flag.c" => (
                "tried, and refused",
                "found is set here, and is never reset",
            ),
            "stops-at-81.cpp" => ("ends with 81 of 256 cells", "the 81 on this line"),
            "values-to-15.cpp" => (
                "cell 15 although 16 fits: 16 was never tried",
                "> 18 for (i = 1; i < 16",
            ),
            "y-off-the-board.cpp" => ("a[16] is outside", "> 44 y[g] = g/4;"),
            "semicolon-in-main.cpp" => ("a ; is missing", "line 46"),
            "assigns-in-if.cpp" => ("with a duplicate", "> 33 if (h = 1)"),
            _ => (
                "whole program for a 16×16 board: correct",
                "The board that it made",
            ),
        };
        run(&format!("check programs/{file}"))
            .ends(status.parse().unwrap())
            .says(problem)
            .says(place);
    }
}

#[test]
fn right_programs_of_every_style_are_correct() {
    let names = std::fs::read_dir(sample("programs/styles"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    let files: Vec<String> = names
        .map(|name| format!("styles/{}", name.display()))
        .collect();
    assert!(files.len() > 25);
    for file in files.iter().filter(|file| !file.ends_with(".txt")) {
        let verdict = &run(&format!("check --json programs/{file} {}", options(file))).json()[0];
        assert_eq!(
            (&verdict["verdict"], &verdict["scope"]),
            (&json!("correct"), &json!("program")),
            "{verdict}"
        );
        assert!(is_valid(&verdict["board"]), "{verdict}");
    }
}

#[test]
fn a_slip_in_any_style_is_blamed_on_its_line() {
    let table = source("slips.tsv");
    let mut slips: Vec<Vec<&str>> = table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    slips.push(vec![
        "right/flag.cpp",
        "if (h == 1) {\n      if (g+1",
        "if (h = 0) {\n      if (g+1",
        "refuses_new_value",
    ]);
    assert!(slips.len() > 20);
    for slip in slips {
        let [file, old, new, problem] = slip[..] else {
            panic!("{slip:?}")
        };
        let (program, line) = changed(file, old, new);
        let verdict = &feed(&format!("check --json - {}", options(file)), program).json()[0];
        assert_eq!(
            (&verdict["problem"], &verdict["line"]),
            (&json!(problem), &json!(line)),
            "{new}: {verdict}"
        );
    }
}

#[test]
fn a_mistake_that_the_run_never_meets_is_found_by_a_probe() {
    let (program, _) = changed(
        "right/flag.cpp",
        "if (a[4*ys+j]",
        "if ((g != 150 || k != 0) && a[4*ys+j]",
    );
    assert_eq!(
        feed("run -", &program).ok(),
        run("run programs/right/flag.cpp").ok()
    );
    feed("check -", program)
        .ends(1)
        .says("Its own run was lucky")
        .says("from cell 150 with a duplicate");
    run("check programs/right/flag.cpp")
        .ends(0)
        .says("duplicates that were planted");
}

#[test]
fn other_ways_to_end_without_the_right_board_are_wrong() {
    check_changed("right/enum.c", "= i + 1;", "= i;")
        .ends(1)
        .says("start at 0");
    check_changed("right/enum.c", "f(g+1)", "f(g)")
        .ends(1)
        .says("does each call go on to another cell");
    check_changed("right/flag.cpp", "j < y[g]; j++", "j < y[g]; j += 0")
        .ends(1)
        .says("loop on line 24 does not end");
    check_changed(
        "right/goto.c",
        "n = 16;",
        "n = 16; for (unsigned u = 9; u >= 0; u--) j = u % 2;",
    )
    .ends(1)
    .says("loop on line 13 does not end");
    check_changed(CLASSIC, "main", "mian").ends(2).says("main");
    check_changed("styles/solver-input.c", "if (b[r][c]) {", "if (0) {")
        .ends(1)
        .says("writes over the 5");
    check_changed(
        "styles/solver-classic.cpp",
        "if (solve()) print();",
        "if (!solve()) print();",
    )
    .ends(3)
    .says("ended without printing that");
    check_changed("styles/pattern.c", "i * 4 + i / 4 + j", "i + j")
        .ends(1)
        .says("a board that has duplicates");
}

#[test]
fn a_search_that_never_places_a_value_is_wrong() {
    check_changed("styles/hex-strings.c", "i % 4] == ch", "i % 4] != ch")
        .ends(1)
        .says("0 of 256 cells")
        .says("Look at line 11");
    check_changed("styles/hex-strings.c", "r == 16", "r != 16")
        .ends(1)
        .says("Look at line 18");
}

#[test]
fn a_lucky_run_does_not_excuse_a_slip() {
    check_changed("styles/random-clues-9.c", " && ok(r, c, v)) { b", ") { b")
        .ends(1)
        .says("with a duplicate");
    check_changed(
        "styles/digs-9.cpp",
        "= board[p / 9][p % 9];",
        "= board[p / 9][p / 9];",
    )
    .ends(1)
    .says("has duplicates");
    check_changed("styles/counts-4.c", "grid[p / 4][p % 4] = 0;", "")
        .ends(3)
        .says("counts 1, though there are more");
    check_changed("styles/solver-counts-units.c", "  p[r][c] = 0;", "")
        .ends(1)
        .says("is never cleared");
    run("check programs/styles/four-dimensions.c")
        .ends(0)
        .says("It never had to backtrack");
}

#[test]
fn a_cell_that_is_emptied_with_a_value_is_not_bad_luck() {
    let (zeroing, line) = changed("styles/from-zero.c", "[g % 16] = -1;", "[g % 16] = 0;");
    let at_random = zeroing
        .replace("int v;", "int v, first = rand();")
        .replace("] = v;", "] = (first + v) % 16;");
    feed("check -", at_random)
        .ends(1)
        .says("should empty the cell")
        .says(&format!("> {line} p->cell"));
}

#[test]
fn a_solver_that_does_not_take_a_value_back_is_told_so() {
    let (never, _) = changed(CLASSIC, CLEARS, "");
    feed("check -", never)
        .ends(1)
        .says("Empty the cell when this call comes back");
    check_changed(CLASSIC, CLEARS, &CLEARS.replace('=', "=="))
        .ends(1)
        .says("== where = was meant");
    check_changed(CLASSIC, CLEARS, &CLEARS.replace('0', "1"))
        .ends(1)
        .says("should empty the cell");
}

#[test]
fn an_answer_must_be_to_the_puzzle_that_was_set() {
    let puzzles = |old, new| check_changed("styles/solver-many.cpp", old, new);
    puzzles("cin >> g[r][c];", "cin >> g[r][c];").ends(0);
    puzzles("cout << g[r][c]", "cout << g[c][r]")
        .ends(3)
        .says("rows and columns exchanged");
    puzzles("    solve(0);", "    if (count) solve(0);").ends(0);
    puzzles("memset(blocks, 0, sizeof blocks);", "")
        .ends(1)
        .says("fails on puzzle 2 of its input");
    let by_value = |old, new| check_changed("styles/solver-by-value.c", old, new);
    let copy = "Board w = {0};\nfor (int r = 0; r < 9; r++) for (int c = 1; c < 9; c++) w.v[r][c] = b.v[r][c];\nsolve(w, 0);";
    let (first_only, _) = changed(
        "styles/solver-by-value.c",
        "show(b); return;",
        "show(b); exit(0);",
    );
    feed("check -", first_only.replace("solve(b, 0);", copy))
        .ends(1)
        .says("no answer to its puzzle")
        .says("off by one");
    by_value(
        "solve(b, 0);",
        "b.v[0][0] = b.v[0][1] = b.v[1][0] = b.v[2][1] = 0; b.v[0][0] = 3; solve(b, 0);",
    )
    .ends(3)
    .says("without the 5");
    by_value("solve(b, 0);", "rand(); solve(b, 0);")
        .ends(0)
        .says("9×9 board");
    by_value("p + 1); return; }", "p + 1); }")
        .ends(1)
        .says("writes over");
}

#[test]
fn a_solver_that_stops_at_once_is_not_told_to_be_16_by_16() {
    let faults = check_changed("styles/solver-by-value.c", "used[10] = {0}", "used[10]").ends(1);
    assert!(
        faults.out.contains("9×9 board") && !faults.out.contains("left"),
        "{}",
        faults.out
    );
}

#[test]
fn the_lines_that_it_prints_must_be_the_rows() {
    let printing = |new| check_changed("right/goto.c", "j == n-1 ? '\\n' : ' '", new);
    printing("(i*n+j) % 9 == 8 ? '\\n' : ' '")
        .ends(1)
        .says("not that board's rows");
    printing("j == 8 ? '\\n' : ' '")
        .ends(1)
        .says("not that board's rows")
        .says("the 8 on this line");
    printing("' '").ends(0).says("hard to read");
    assert!(!run("check programs/right/goto.c").ok().contains("warning"));
    check_changed(
        "right/goto.c",
        "m[i][j], j ==",
        "rand() % 3 ? m[i][j] : 0, j ==",
    )
    .ends(0)
    .says("not seen to print");
    check_changed(
        "right/goto.c",
        "m[i][j], j ==",
        "m[i][j] < 10 ? m[i][j] : 0, j ==",
    )
    .ends(1);
}

#[test]
fn a_layout_that_is_not_recognised_is_no_mistake() {
    let printing = |new| {
        check_changed(
            "right/goto.c",
            "printf(\"%2d%c\", m[i][j], j == n-1 ? '\\n' : ' ');",
            new,
        )
    };
    printing(r#"printf("m[%d][%d] = %d\n", i, j, m[i][j]);"#)
        .ends(3)
        .says("could not be recognised");
    printing(
        r#"{ printf("%3d%s", m[i][j], j == n-1 ? "\n" : ""); for (int t = 0; t < 30000; t++); }"#,
    )
    .ends(0);
    printing(r#"printf("%3d%s", m[0][j], j == n-1 ? "\n" : "");"#)
        .ends(1)
        .says("is not that board");
    check_changed(
        "right/goto.c",
        "for (i = 0; i < n; i++)\n    for (j",
        "for (i = 0; i <= n; i++)\n    for (j",
    )
    .ends(1)
    .says("zeros from outside");
}

#[test]
fn a_search_that_has_stopped_trying_is_not_unlucky() {
    let (program, _) = changed(
        "right/goto.c",
        "  tsukuru(0);",
        "  while (!kosuu) tsukuru(0);",
    );
    let gives_up = program.replace(
        "hajime = rand()%n;",
        "hajime = rand()%n; static long calls; if (++calls > 2000) return;",
    );
    feed("check - --max-steps 30000000", gives_up)
        .ends(3)
        .says("has tried no value since step");
}

#[test]
fn the_closing_command_opens_the_player_at_the_mistake() {
    for (file, shown) in [
        ("one-three-left.cpp", "> 34 if (g+1 < 256) f(g+1);"),
        ("values-to-15.cpp", "> 18 for (i = 1; i < 16; i++) {"),
        ("y-off-the-board.cpp", "a[16][0] = 1"),
    ] {
        let report = run(&format!("check programs/wrong/{file}")).ends(1).out;
        let (_, command) = report.split_once("  sudoku-trace ").unwrap();
        run(command.trim()).says(shown);
    }
}

#[test]
fn a_right_program_that_is_unlucky_slow_or_endless_is_correct_with_a_warning() {
    check_changed("right/goto.c", "srand(1)", "srand(21)")
        .ends(0)
        .says("bad luck, not a mistake");
    run("check programs/right/parameters.cpp")
        .ends(0)
        .says("it is slow");
    check_changed("right/flag.cpp", "if (s == 3) return;", "")
        .ends(0)
        .says("it has not stopped");
}

#[test]
fn with_no_evidence_the_verdict_is_undecided() {
    run("check programs/right/flag.cpp --max-steps 5000")
        .ends(3)
        .says("undecided")
        .says("--max-steps lets it");
    run("check programs/styles/solver-input.c")
        .ends(3)
        .says("add --input FILE");
    check_changed("styles/solver-classic.cpp", "{5,3,0", "{5,3,1")
        .ends(3)
        .says("no solution of its puzzle");
    let idle = feed("check --json -", "int main() { return 0; }")
        .ends(3)
        .json();
    assert_eq!(
        (&idle[0]["verdict"], &idle[0]["scope"]),
        (&json!("undecided"), &json!("program"))
    );
    let board = run("run programs/styles/iterative.c")
        .ok()
        .replace('\n', "\\n");
    feed(
        "check -",
        format!("#include <stdio.h>\nint main() {{ puts(\"{board}\"); }}"),
    )
    .ends(3)
    .says("stands in the program");
}

#[test]
fn the_seed_is_what_time_returns() {
    let board = |seed| {
        run(&format!(
            "check --json programs/styles/shuffled.cpp --seed {seed}"
        ))
        .ends(0)
        .json()[0]["board"]
            .clone()
    };
    assert!(board(100) == board(100) && board(100) != board(900));
}

#[test]
fn a_program_that_cannot_be_run_is_judged_by_its_block_check_and_says_so() {
    let with_vector = |file| changed(file, "int a[16][16]", "vector<int> log;\nint a[16][16]").0;
    let program = with_vector("right/flag.cpp");
    feed("check -", &program)
        .ends(0)
        .says("correct (block check only)")
        .says("Line 6 cannot be run")
        .says("vector");
    feed("check - --lang ja", &program)
        .ends(0)
        .says("ブロック判定のみ合格");
    assert_eq!(
        feed("check --json -", &program).json()[0]["scope"],
        "block_check"
    );
    feed("check -", with_vector("wrong/one-three-left.cpp")).ends(1);
    // Their checks are right, but not as the lecture's search would call them.
    for file in ["right/transposed.c", "right/has-duplicate.c"] {
        feed("check -", with_vector(file)).ends(2).says("vector");
    }
}

#[test]
fn a_form_is_judged_by_what_it_displays() {
    run("check programs/right/Form1.h").ends(0);
    check_changed("right/Form1.h", "String^>(16)", "String^>(9)")
        .ends(1)
        .says("w[9] is outside");
}

#[test]
fn a_whole_program_keeps_the_figures_of_its_block_check() {
    let verdict = &feed("check --json -", run("listing --size 16").ok())
        .ends(0)
        .json()[0];
    assert_eq!(
        (
            &verdict["scope"],
            &verdict["cases"],
            &verdict["comparisons"]
        ),
        (&json!("program"), &json!(87168), &json!(1152))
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
        folder
            .run("check mine.c")
            .ends(1)
            .says("right for 9×9")
            .says("an 81 is left here. Should it be 256?");
        let wider = starter.replace("81", "256").replace('9', "16");
        feed("check -", &wider).ends(1).says("the 3 on this line");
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
            "1組[提出]/ito/Form1.h",
            std::fs::read(sample("homework/Form1.h")).unwrap(),
        )
        .with("1組[提出]/ito/stdafx.cpp", "#include \"stdafx.h\"\n")
        .with("empty/notes.txt", "");
    let table = folder
        .run("check 1組[提出] --lang ja")
        .ends(1)
        .prints("3件中2件が正解です。そのうち1件は、ブロック判定のみ合格です。");
    table
        .prints("TANAKA.C")
        .prints("セル16に重複を残したまま")
        .notes("stdafx.cpp");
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

#[test]
fn reports_match_their_snapshots() {
    snapshot(
        "check-program-wrong",
        &run("check programs/wrong/one-three-left.cpp").ends(1).out,
    );
    snapshot(
        "check-program-ja",
        &run("check programs/wrong/stale-flag.c --lang ja")
            .ends(1)
            .out,
    );
}
