//! Puzzles as people bring them.

use std::io::Write;
use std::process::Stdio;

use proptest::prelude::*;
use serde_json::Value;
use sudoku_trace::Options;

use crate::support::*;

fn solutions(ran: Ran) -> String {
    let values = |answer: &Value| {
        answer["solutions"][0]
            .as_array()
            .unwrap()
            .iter()
            .map(Value::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(ran.err, "");
    ran.ends(0)
        .json()
        .iter()
        .map(values)
        .collect::<Vec<_>>()
        .join(";")
}

fn text(file: &str) -> String {
    std::fs::read_to_string(sample(file)).unwrap()
}

#[test]
fn every_form_gives_its_expected_solutions() {
    for (file, expected) in expected("forms") {
        assert_eq!(
            solutions(run(&format!("solve --json forms/{file}"))),
            expected,
            "{file}"
        );
    }
}

#[test]
fn files_with_more_than_a_puzzle_in_them_give_their_expected_solutions() {
    for (file, expected) in expected("untidy") {
        assert_eq!(
            solutions(run(&format!("solve --json untidy/{file}"))),
            expected,
            "{file}"
        );
    }
}

fn grid_a() -> String {
    PUZZLE_A
        .as_bytes()
        .chunks(9)
        .map(|row| format!("{}\n", str::from_utf8(row).unwrap()))
        .collect()
}

fn givens(text: &str) -> String {
    let search = Options::new().puzzle(text).search().unwrap();
    search.board().iter().map(u8::to_string).collect()
}

fn with_spaces(puzzle: &str) -> String {
    let rows: Vec<&str> = (0..9).map(|y| &puzzle[9 * y..][..9]).collect();
    rows.join("\n").replace('0', " ") + "\n"
}

#[test]
fn spaces_may_stand_for_empty_cells() {
    let with_empty_row = PUZZLE_A.replace("400803001", "000000000");
    let like_a_small_grid = PUZZLE_A.replace("530070000", "102040300");
    for puzzle in [PUZZLE_A, PUZZLE_B, &with_empty_row, &like_a_small_grid] {
        let grid = with_spaces(puzzle);
        let mut files = vec![
            grid.replace(' ', "\u{3000}"),
            grid.replace('\n', "\r\n\r\n"),
            grid.replace('\n', "  \n"),
            format!("Puzzle 1\n\n{grid}\nGood luck!"),
            format!("12\n{grid}"),
        ];
        // Once its spaces are dropped, an empty first row cannot be told from a blank line.
        if puzzle != PUZZLE_B {
            let trimmed: Vec<&str> = grid.lines().map(str::trim_end).collect();
            files.push(format!("\n{}\n\n", trimmed.join("\n")));
        }
        for file in files.iter().chain([&grid]) {
            assert_eq!(givens(file), puzzle, "{file}");
        }
    }
    for between in ["", "\n", "7\n"] {
        let many = format!("{between}{}", with_spaces(PUZZLE_A)).repeat(25);
        let expected = solutions(feed("solve --json -", format!("{PUZZLE_A}\n").repeat(25)));
        assert_eq!(solutions(feed("solve --json -", many)), expected);
    }
}

#[test]
fn a_slip_among_spaces_is_pointed_at() {
    let grid = with_spaces(PUZZLE_A);
    let refused = |text: &str| feed("solve -", text).ends(2);
    refused(&grid.replace("6  195", "6 195")).says("line 2: this row has 8 cells");
    refused(&grid[10..]).says("has 8 rows");
    refused(&grid.replace("53  7 ", "53  75")).says("line 1, column 6");
}

#[test]
fn an_empty_grid_after_a_puzzle_is_its_answer_layer() {
    let large = text("forms/16-numbers-dots.txt");
    let spaced = grid_a().replace('0', ".").replace("", " ");
    for (n, grid) in [
        (4, "1 . . . \n. . 2 . \n. 3 . . \n. . . 4 \n"),
        (9, &spaced),
        (16, &large),
    ] {
        let layer = format!("{}\n", ". ".repeat(n)).repeat(n);
        let file = format!("pzprv3\nsudoku\n{n}\n{grid}{layer}");
        let solve = |file: &str| feed("solve --json --max-steps 1 -", file);
        let (alone, with_layer) = (solve(grid), solve(&file));
        assert_eq!(
            (with_layer.json(), with_layer.err),
            (alone.json(), alone.err)
        );
        assert_eq!(givens(&file), givens(grid));
        assert_eq!(solve(&file.repeat(2)).json().len(), 2);
        assert_eq!(givens(&layer), "0".repeat(n * n));
    }
}

#[test]
fn prose_and_code_of_a_rows_length_are_not_rows() {
    let letters = text("forms/16-letters-framed.txt");
    let labelled: String = grid_a()
        .lines()
        .map(|row| format!("row: {row}\n"))
        .collect();
    let remarks = [
        "nodes visited=318204775",
        "318204775 nodes",
        "acknowledgeable_",
        "pick_next_gap_in",
        "int x[256], y[256], z[1000];",
    ];
    for grid in [grid_a(), grid_a().replace('\n', "\n\n"), letters] {
        let plain = solutions(feed("solve --json -", &grid));
        for remark in remarks {
            for file in [
                format!("{remark}\n{grid}"),
                format!("{grid}{remark}\n"),
                format!("{grid}\n{remark}\n"),
            ] {
                assert_eq!(solutions(feed("solve --json -", &file)), plain, "{file}");
            }
        }
    }
    let many = format!("seed=123456789\n{}", grid_a()).repeat(9);
    assert_eq!(feed("solve --json -", many).ends(0).json().len(), 9);
    assert_eq!(
        feed("solve --json -", format!("{labelled}\nseed=123456789"))
            .ends(0)
            .json()[0]["tries"],
        37_652
    );
    let cut_short = labelled.split_once('\n').unwrap().1;
    assert!(
        feed("solve -", cut_short)
            .ends(2)
            .err
            .contains("has 8 rows")
    );
}

#[test]
fn one_puzzle_of_a_file_settles_the_symbols_of_the_others() {
    let file = text("untidy/second-line-has-no-G.txt");
    let (sure, unsure) = file.split_once('\n').unwrap();
    let both = solutions(feed("solve --json -", &file));
    let (first, second) = both.split_once(';').unwrap();
    assert_eq!(
        solutions(feed("solve --json -", format!("{unsure}{sure}"))),
        format!("{second};{first}")
    );
    let in_two_sets = format!("{sure}\n{}\n{unsure}", text("forms/16-hex-stars.txt"));
    assert!(
        feed("solve - --pick 3", in_two_sets)
            .ends(2)
            .err
            .contains("--symbols 0-F or --symbols 1-G")
    );
    for (between, status) in [(999, 0), (1000, 2)] {
        feed(
            "solve - --pick 1",
            format!("{unsure}{}{sure}", format!("{PUZZLE_A}\n").repeat(between)),
        )
        .ends(status);
    }
}

#[test]
fn colour_codes_are_ignored_however_they_were_pasted() {
    let coloured = text("untidy/colour-codes.txt");
    let expected = solutions(feed("solve --json -", &coloured));
    for escape in ["", "^[", "←"] {
        assert_eq!(
            solutions(feed("solve --json -", coloured.replace('\x1b', escape))),
            expected,
            "{escape}"
        );
    }
    assert_eq!(
        solutions(feed(
            "solve --json -",
            run("solve forms/9-line.txt --color always").ok()
        ))
        .len(),
        161
    );
}

#[test]
fn column_numbers_above_an_empty_row_are_not_silently_a_row() {
    let both_valid = feed("solve -", "Puzzle 12\n1;2;3;4\n3;;;2\n;;;\n2;3;1;\n;;;3\n").ends(2);
    assert!(
        both_valid
            .err
            .contains("line 2: this line may be column numbers or the first row")
    );
    let only_as_heading = feed("solve --json -", "1;2;3;4\n3;1;;2\n;;;\n2;3;1;\n;;;3\n").ends(0);
    assert!(
        only_as_heading
            .err
            .contains("line 1: this line looks a little like a row")
    );
    assert_eq!(
        only_as_heading.json()[0]["solutions"][0].to_string(),
        "[3,1,4,2,4,2,3,1,2,3,1,4,1,4,2,3]"
    );
}

#[test]
fn a_puzzle_may_start_on_the_last_line_before_the_reader_gives_up() {
    for puzzle in [PUZZLE_A.to_owned(), grid_a()] {
        feed("solve -", "title\n".repeat(9_999) + &puzzle).ends(0);
        assert!(
            feed("solve -", "title\n".repeat(10_000) + &puzzle)
                .ends(2)
                .err
                .contains("after 10,000 lines")
        );
    }
}

#[test]
fn every_form_saved_again_gives_the_same() {
    for (file, expected) in expected("forms") {
        let Ok(original) = std::fs::read_to_string(sample(&format!("forms/{file}"))) else {
            continue;
        };
        let original = original.trim_start_matches('\u{FEFF}').replace('\r', "");
        let wide = |c: char| {
            if c.is_ascii_graphic() {
                char::from_u32(c as u32 + 0xFEE0).unwrap()
            } else {
                c
            }
        };
        let saved: [Vec<u8>; 7] = [
            utf16(&original.replace('\n', "\r\n")),
            original.replace('\n', "\r").into(),
            original.replace('\n', "\n\n").into(),
            original.to_uppercase().into(),
            original.replace(',', ";").into(),
            original.chars().map(wide).collect::<String>().into(),
            format!("Weekly puzzles, issue 12\n2026-03-08\n\n{original}\n\nGood luck!\n").into(),
        ];
        for (index, bytes) in saved.into_iter().enumerate() {
            assert_eq!(
                solutions(feed("solve --json -", bytes)),
                expected,
                "{file}, way {index}"
            );
        }
    }
}

#[test]
fn every_bad_file_gives_its_expected_result() {
    for (file, status) in expected("bad") {
        let message = match file.trim_end_matches(".txt") {
            "twice-in-row" => "9 stands twice in a row: cells 72 and 75",
            "twice-in-column" => "5 stands twice in a column: cells 4 and 76",
            "twice-in-block" => "3 stands twice in a block: cells 60 and 80",
            "80-cells" => "80 cells found, 81 expected",
            "short-row" => "line 5: this row has 8 cells",
            "stray-character" => "line 3, column 3: '?'",
            "seven-in-4x4" => "line 2, column 5: 7 is outside 1..4",
            "6x6" => "6×6 is not a supported size. The sizes are 4×4, 9×9, 16×16 and 25×25",
            "second-grid-cut" => "(puzzle 2): the grid that starts here has 5 rows",
            "empty" => "there is no puzzle in it",
            "no-solution" => "the search ruled out every possibility",
            _ => "no value fits cell 80",
        };
        run(&format!("solve bad/{file}"))
            .ends(status.parse().unwrap())
            .says(message);
    }
    assert_eq!(
        run("solve bad/twice-in-row.txt").err.matches("!9!").count(),
        2
    );
}

#[test]
fn one_bad_puzzle_does_not_lose_the_others() {
    let file = format!(
        "{PUZZLE_A}\n{}\n{}\n{PUZZLE_A}\n",
        &PUZZLE_A[1..],
        text("bad/no-solution.txt")
    );
    let outcomes: Vec<String> = feed("solve --json -", &file)
        .ends(2)
        .json()
        .iter()
        .map(|line| format!("{} {}", line["puzzle"], line["outcome"]))
        .collect();
    assert_eq!(
        outcomes,
        [
            "1 \"solved\"",
            "2 \"unusable\"",
            "3 \"no_solution\"",
            "4 \"solved\""
        ]
    );
    assert_eq!(
        feed("solve --json - --pick 4", &file).ends(0).json()[0]["puzzle"],
        4
    );
    feed("solve - --pick 5", &file)
        .ends(2)
        .says("its last is puzzle 4");
    feed("record - --to 1", &file)
        .ends(0)
        .notes("choose another with --pick");
}

#[test]
fn two_valid_readings_are_not_guessed_between() {
    let no_zero_or_g = text("forms/16-hex-stars.txt").replace('0', "*");
    feed("solve -", &no_zero_or_g)
        .ends(2)
        .says("--symbols 0-F or --symbols 1-G");
    feed("solve - --symbols 0-F --order fewest", &no_zero_or_g)
        .ends(0)
        .says("2' 5'");
    let sixteen_lines = format!("1...............\n{}", "................\n".repeat(15));
    feed("solve -", &sixteen_lines)
        .ends(2)
        .says("--size 16 or --size 4");
    assert_eq!(
        feed("solve --json - --size 4", &sixteen_lines)
            .ends(0)
            .json()
            .len(),
        16
    );
    assert_eq!(
        feed("solve --json - --size 16", &sixteen_lines)
            .ends(0)
            .json()
            .len(),
        1
    );
}

#[test]
fn nothing_that_looks_like_a_row_is_dropped_without_a_word() {
    let grid = grid_a();
    feed("solve -", format!("1 2 3 4 5 6 7 8 9\n{grid}"))
        .ends(0)
        .notes("line 1: this line looks a little like a row")
        .says("5' 3'");
    feed("solve -", format!("{grid}000000001\n"))
        .ends(2)
        .says("has 10 rows");
    feed(
        "solve -",
        text("forms/9-spreadsheet.csv").replacen("5,3", "#REF!,3", 1),
    )
    .ends(2)
    .says("line 1, column 4: '#'");
}

#[test]
fn an_empty_field_and_a_marker_do_not_mix_and_the_message_says_which_is_which() {
    let with_zeros = "1,0,0,0\n0,,0,0\n0,0,2,0\n0,0,0,3\n";
    feed("solve -", with_zeros)
        .ends(2)
        .says("line 2, column 3: this cell has no value")
        .says("or '0'.");
    let with_empty_fields = "1,,,\n,0,,\n,,2,\n,,,3\n";
    feed("solve -", with_empty_fields)
        .ends(2)
        .says("line 2, column 2: '0' is not a value")
        .says("or remove it.");
}

#[test]
fn a_board_is_shown_in_the_puzzles_own_symbols() {
    run("solve forms/16-letters-framed.txt")
        .ends(0)
        .says("C' F' J A'");
    run("solve forms/16-hex-stars.txt")
        .ends(0)
        .says("2' 5' 9 0'");
}

#[test]
fn a_puzzle_may_stand_on_the_command_line() {
    for blank in [".", "-", "x"] {
        run(&format!(
            "solve --order fewest {}",
            PUZZLE_B.replace('0', blank)
        ))
        .ends(0)
        .says("9 8 7");
    }
    run(&format!("solve {}", &PUZZLE_A[1..]))
        .ends(2)
        .says("80 cells found");
    run("solve puzzle-2026-12-25.txt")
        .ends(2)
        .says("no such file");
}

#[test]
fn what_solve_prints_can_be_read_again() {
    for search in ["--size 4", "--size 16 --ascii", "forms/9-line.txt"] {
        assert_eq!(
            feed("solve -", run(&format!("solve {search}")).ok())
                .ends(0)
                .says("holds a value twice")
                .err,
            ""
        );
    }
}

#[test]
fn word_processors_and_array_libraries_are_understood() {
    let cells = |each: fn(char) -> String| PUZZLE_A.chars().map(each).collect::<String>();
    for text in [
        PUZZLE_A.replace('0', ".").replace("...", "…"),
        cells(|c| format!("{c}. ")),
        cells(|c| format!("{c}\n")),
    ] {
        assert_eq!(
            feed("solve --json -", text).ends(0).json()[0]["tries"],
            37_652
        );
    }
}

#[test]
fn a_full_board_is_checked() {
    let board = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    feed("solve -", board)
        .ends(0)
        .says("no row, column or block holds a value twice");
    feed("solve -", board.replace("2 1\n", "1 2\n"))
        .ends(2)
        .says("stands twice in a column");
}

#[test]
fn endless_input_is_refused() {
    for unit in ["y\n", "\n", "1 2 3\n", "1", "\0"] {
        let mut child = command("solve -")
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (mut stdin, chunk) = (child.stdin.take().unwrap(), unit.repeat(4096));
        let refused = (0..10_000).any(|_| stdin.write_all(chunk.as_bytes()).is_err());
        drop(stdin);
        assert_eq!(
            (child.wait().unwrap().code(), refused),
            (Some(2), true),
            "{unit:?}"
        );
    }
}

/// Writes a board in one of the layouts that people use.
fn written(board: &[u8], b: usize, layout: usize, symbols: usize, blank: &str) -> String {
    let n = b * b;
    let is_packed = matches!(layout, 0..=2 | 8);
    let alphabet = [
        "123456789ABCDEFGHIJKLMNOP",
        "0123456789abcdefghijklmno",
        "ABCDEFGHIJKLMNOPQRSTUVWXY",
    ][if n < 16 { 0 } else { symbols % 3 }];
    let uses_numbers = symbols == 3 && !is_packed;
    let blank = match (layout, blank) {
        (4 | 7 | 10, _) => "",
        (_, "0") if alphabet.starts_with('0') && !uses_numbers => ".",
        (_, blank) => blank,
    };
    let cell = |&value: &u8| match usize::from(value) {
        0 => blank.to_owned(),
        value if uses_numbers => value.to_string(),
        value => alphabet[value - 1..value].to_owned(),
    };
    let rows: Vec<Vec<String>> = board
        .chunks(n)
        .map(|row| row.iter().map(cell).collect())
        .collect();
    let lines =
        |row: &dyn Fn(&[String]) -> String| rows.iter().map(|cells| row(cells)).collect::<Vec<_>>();
    let blocks = |cells: &[String], block: &dyn Fn(&[String]) -> String| {
        cells.chunks(b).map(block).collect::<Vec<_>>().join("|")
    };
    let banded = |lines: Vec<String>, rule: &str| {
        lines
            .chunks(b)
            .map(|band| band.join("\n"))
            .collect::<Vec<_>>()
            .join(&format!("\n{rule}\n"))
    };
    let padded = |block: &[String]| {
        block
            .iter()
            .map(|cell| format!("{cell:>3}"))
            .collect::<String>()
            + " "
    };
    let starred = |lines: Vec<String>| {
        let rule = "* ".repeat(n + b + 1);
        format!("{rule}\n{}\n{rule}", banded(lines, &rule))
    };
    match layout {
        0 => rows.concat().concat() + "  rated 4.5",
        1 => lines(&|cells| cells.concat()).join("\n"),
        2 => banded(
            lines(&|cells| blocks(cells, &|block| block.concat())),
            "---+---",
        ),
        3 => banded(lines(&|cells| cells.join(" ")), ""),
        4 => lines(&|cells| cells.join(["\t", ",", ";"][symbols % 3])).join("\r\n"),
        5 => format!(
            "int a[{n}][{n}] = {{\n{}}};",
            lines(&|cells| format!("  {{{}}}, // a row\n", cells.join(", "))).concat()
        ),
        6 => serde_json::to_string_pretty(&serde_json::json!({ "board": rows })).unwrap(),
        7 => banded(
            lines(&|cells| format!("|{}|", blocks(cells, &padded))),
            "+=====+",
        )
        .replace('|', "│"),
        8 => serde_json::to_string(&lines(&|cells| cells.concat())).unwrap(),
        9 => starred(lines(&|cells| {
            format!(
                "* {} *",
                blocks(cells, &|block| block.join(" ")).replace('|', " * ")
            )
        })),
        10 => starred(lines(&|cells| {
            format!("|{}|", blocks(cells, &padded)).replace('|', "*")
        })),
        11 => lines(&|cells| format!("* {} *", cells.join(" "))).join("\n"),
        _ => banded(
            lines(&|cells| blocks(cells, &|block| block.join(" ")).replace('|', " * ")),
            &"*".repeat(2 * n + 2),
        ),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_puzzle_in_any_layout_reads_back_the_same(
        b in 2..=5usize,
        shift in 0..25usize,
        kept in prop::collection::vec(prop::bool::weighted(0.4), 625),
        layout in 0..13usize,
        symbols in 0..4usize,
        blank in prop::sample::select(vec![".", "0", "*", "_", "-"]),
        title in prop::sample::select(vec![
            "", "Grid 07\n", "# 1 2 3 4\n", "問題１２（上級）\n\n", "No. 12, rated 3.5\n",
        ]),
    ) {
        let n = b * b;
        // One row is kept whole, so that every symbol shows and only one reading is valid.
        // In a frame of stars, a row of nothing but stars would be a rule.
        let is_kept =
            |g: usize| (kept[g] && g != 0) || g / n == 2 || (layout >= 9 && g / n == n - 1 - g % n);
        let board: Vec<u8> = (0..n * n)
            .map(|g| {
                if is_kept(g) {
                    ((g / n * b + g / n / b + g + shift) % n + 1) as u8
                } else {
                    0
                }
            })
            .collect();
        let text = format!("{title}{}", written(&board, b, layout, symbols, blank));
        let read = Options::new()
            .puzzle(&text)
            .search()
            .map(|search| search.board().to_vec())
            .map_err(|error| error.to_string());
        prop_assert_eq!(read, Ok(board), "{}", text);
    }

    #[test]
    fn any_text_is_read_or_refused_without_a_panic(
        text in "([0-9]{1,9}|[-.,;|/*#\\[\\]{}:=xA \t\n]{1,3}|\n|１|│|row|\\.{4}){0,60}",
    ) {
        let read = Options::new().puzzle(&text).search();
        prop_assert!(read.map_or_else(
            |error| !error.to_string().is_empty(),
            |search| search.board().len() >= 16
        ));
    }
}
