//! What printed frames promise: their size, their columns and their colours.

use unicode_width::UnicodeWidthStr;

use crate::support::*;

#[test]
fn frames_fit_their_windows_in_both_languages() {
    let late_in_a_long_run = format!("{PUZZLE_B} --from 200000000 --to 200000300");
    for (search, width, height) in [
        ("--from 28000 --to 28700", 80, 24),
        ("--from 35200 --numbers", 80, 24),
        (&format!("{PUZZLE_A} --from 400000 --to 400500"), 80, 24),
        (&late_in_a_long_run, 80, 24),
        (&format!("{PUZZLE_A} --order fewest --to 300"), 80, 24),
        ("--size 4 --seed 2", 80, 24),
        ("--size 16 --seed 1 --from 1500000 --to 1500400", 120, 30),
        ("--size 25 --from 100000 --to 100020", 160, 40),
    ] {
        for (lang, title) in [("en", "\n\nStep "), ("ja", "\n\nステップ ")] {
            for frame in run(&format!("play {search} --lang {lang}"))
                .ok()
                .split(title)
            {
                assert!(
                    frame.lines().count() <= height
                        && frame.lines().all(|line| line.width() <= width),
                    "{search}\n{frame}"
                );
            }
        }
    }
}

#[test]
fn japanese_text_leaves_the_tables_where_english_has_them() {
    let edges = |lang: &str| {
        let frame = run(&format!("play --at 28229 --lang {lang}")).ok();
        frame
            .lines()
            .flat_map(|line| line.match_indices('│').map(|(at, _)| line[..at].width()))
            .collect::<Vec<_>>()
    };
    assert_eq!(edges("en").len(), 42);
    assert_eq!(edges("ja"), edges("en"));
}

fn frame(arguments: &str) -> String {
    run(&format!("play {arguments}")).ok()
}

/// One line of a frame, with single spaces.
fn line(frame: &str, number: usize) -> String {
    frame
        .lines()
        .nth(number)
        .unwrap()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// The rows of a 9×9 board, without what stands beside them.
fn board(frame: &str) -> String {
    frame
        .lines()
        .filter(|line| line.chars().nth(5) == Some('│'))
        .flat_map(|line| line.chars().take(36))
        .collect()
}

/// The values and the notes under them.
fn strip(frame: &str) -> [String; 2] {
    let last = frame.lines().count() - 1;
    [line(frame, last - 1), line(frame, last)]
}

fn without_escapes(text: &str) -> String {
    let mut parts = text.split('\u{1b}');
    parts
        .next()
        .into_iter()
        .chain(parts.map(|part| part.split_once('m').unwrap().1))
        .collect()
}

#[test]
fn each_kind_of_cell_has_its_own_mark_and_a_legend() {
    let frame = frame(&format!("{PUZZLE_A} --at block,duplicate,j=1,k=2"));
    for key in [
        "[1] current",
        "(1) compared",
        "~1~ skipped",
        "!1! duplicate",
        "1' given",
    ] {
        let mark = key.chars().find(|&c| c != '1').unwrap();
        assert!(
            board(&frame).contains(mark) && frame.contains(key),
            "{key}\n{frame}"
        );
    }
}

#[test]
fn the_variables_stand_still_and_the_one_that_changed_is_marked() {
    for (at, expected) in [
        (
            "g=9,try",
            "g = 9* x[g] = 0* y[g] = 1* value = 1* h = 1* xs = - ys = - j = - k = -",
        ),
        (
            "g=9,duplicate",
            "g = 9 x[g] = 0 y[g] = 1 value = 1 h = 1 xs = - ys = - j = 0* k = -",
        ),
        (
            "g=9,break",
            "g = 9 x[g] = 0 y[g] = 1 value = 1 h = 0* xs = - ys = - j = 0 k = -",
        ),
        (
            "g=43,try",
            "g = 43* x[g] = 7* y[g] = 4 value = 1* h = 1* xs = - ys = - j = - k = -",
        ),
        (
            "28222",
            "g = 43 x[g] = 7 y[g] = 4 value = 7 h = 1 xs = 2* ys = 1* j = - k = -",
        ),
        (
            "28223",
            "g = 43 x[g] = 7 y[g] = 4 value = 7 h = 1 xs = 2 ys = 1 j = 0* k = -",
        ),
        (
            "28227",
            "g = 43 x[g] = 7 y[g] = 4 value = 7 h = 1 xs = 2 ys = 1 j = 0 k = 1*",
        ),
        (
            "733",
            "g = 14* x[g] = 5* y[g] = 1 value = 4* h = 1 xs = - ys = - j = - k = -",
        ),
    ] {
        assert_eq!(line(&frame(&format!("--at {at}")), 2), expected, "{at}");
    }
    let frames = frame("--to 800");
    let places = |line: &str| {
        line.match_indices('=')
            .map(|(at, _)| at)
            .collect::<Vec<_>>()
    };
    let mut lines: Vec<_> = frames
        .lines()
        .filter(|line| line.starts_with("g = "))
        .map(places)
        .collect();
    assert_eq!(lines.len(), 800);
    lines.dedup();
    assert_eq!(lines.len(), 1);
}

#[test]
fn a_learners_own_variables_are_shown() {
    let frame = frame("--code homework/whole-block.c --at 6159");
    assert!(
        line(&frame, 2).ends_with("h = 1")
            && frame.contains("B = 4  c = 7* left = 4  r = 0  top = 0"),
        "{frame}"
    );
}

#[test]
fn the_stages_say_what_has_passed() {
    for (at, expected) in [
        ("1", "[try]› row › column › block › next cell"),
        ("g=9,break", "✓try › ✓row › ×column › block › next value"),
        ("28226", "✓try › ✓row › ✓column › [block]› next cell"),
        ("place", "✓try › ✓row › ✓column › ✓block › [next cell]"),
        ("backtrack", "×try › row › column › block › [go back]"),
    ] {
        let stages = line(&frame(&format!("--at {at}")), 1);
        assert!(stages.starts_with(expected), "{at}: {stages}");
    }
}

#[test]
fn a_check_starts_without_the_marks_of_those_before_it() {
    let compared = |at: &str| board(&frame(&format!("--numbers --at {at}"))).replace("( ", "(");
    let count = |at: &str| compared(at).matches('(').count();
    assert_eq!(count("28217"), 6, "the row check's last comparison");
    assert_eq!(
        (count("28218"), count("28222")),
        (0, 0),
        "the column and block checks start"
    );
    assert!(frame("--at 28232").contains("│(33)~34~!35!│"));
    let learners = frame("--code homework/whole-block.c --at g=37,block");
    assert!(learners.contains("│   4 _  5_   6    7 │"), "{learners}");
}

#[test]
fn colour_takes_the_place_of_marks_and_moves_nothing() {
    for arguments in [
        "play --at 28232",
        "play --at block,duplicate --lang ja",
        "explain 43 --duplicate 35",
    ] {
        let (plain, coloured) = (
            run(arguments).ok(),
            without_escapes(&run(&format!("{arguments} --color always")).ok()),
        );
        let differences = |(plain, coloured): (&str, &str)| {
            let padded = coloured.chars().chain(std::iter::repeat(' '));
            plain
                .chars()
                .zip(padded)
                .filter(|(plain, coloured)| plain != coloured)
                .collect::<Vec<_>>()
        };
        let differences: Vec<_> = plain
            .lines()
            .zip(coloured.lines())
            .flat_map(differences)
            .collect();
        assert!(differences.len() > 10);
        assert!(
            differences
                .iter()
                .all(|&(mark, shown)| "()~!{}:.[]*".contains(mark) && shown == ' '),
            "{differences:?}"
        );
        assert!(
            !["(33)", "~34~", "!35!", "{33}", ":44:", "44."]
                .iter()
                .any(|marked| coloured.contains(marked))
        );
    }
}

#[test]
fn the_strip_gives_each_value_its_fate() {
    assert_eq!(
        strip(&frame("--at 28226")),
        [
            "values to try 1 2 3 4 5 6 [7] 8 9",
            "already in cell 40 42 36 41 38 37 trying"
        ]
    );
    assert_eq!(
        strip(&frame("--at 733"))[1],
        "already in cell 12 13 undone trying"
    );
    let only_place = strip(&frame(&format!("{PUZZLE_B} --order fewest --at 2")));
    assert_eq!(only_place[1].matches('-').count(), 8, "{only_place:?}");
}

#[test]
fn a_backtrack_shows_the_call_that_resumes() {
    assert!(line(&frame("--at 28226"), 1).ends_with("f(41) 4 › f(42) 2 › f(43)[7]"));
    assert!(line(&frame("--at backtrack"), 1).ends_with("f(14) 3 resumes ‹ f(15)"));
    let past_givens = line(&frame(&format!("{PUZZLE_A} --at g=15,backtrack")), 1);
    assert!(
        past_givens.ends_with("resumes ‹ f(12..14) ‹ f(15)"),
        "{past_givens}"
    );
}

#[test]
fn a_trace_that_starts_inside_a_check_replays_as_it_played() {
    let fewest = format!("{PUZZLE_B} --order fewest --from 900 --to 1000");
    for steps in [
        "--from 28230 --to 28300",
        "--code homework/whole-block.c --from 6158 --to 6200",
        &fewest,
    ] {
        assert_eq!(
            feed("replay -", run(&format!("record {steps}")).ok()).ok(),
            frame(steps),
            "{steps}"
        );
    }
}

#[test]
fn ascii_leaves_nothing_else_in_english() {
    for arguments in [
        "play --at 28229",
        "explain 43",
        "lesson block-check",
        "solve",
        "check homework/no-guard.c",
    ] {
        let out = run(&format!("{arguments} --ascii")).out;
        assert!(out.is_ascii() && out.contains("+--"), "{arguments}");
    }
}

#[test]
fn colour_follows_the_terminal_and_stays_out_of_pipes() {
    let frame = |color: &str, variables: &[(&str, &str)]| {
        finish(
            command(&format!("play --at 28226 {color}")).envs(variables.iter().copied()),
            b"",
        )
        .ok()
    };
    assert!(!frame("", &[]).contains('\u{1b}'));
    assert!(frame("--color always", &[("COLORTERM", "truecolor")]).contains("48;2;31;52;154"));
    assert!(frame("--color always", &[]).contains("48;5;19"));
    let basic = frame("--color always", &[("TERM", "linux")]);
    assert!(basic.contains("97;44m") && !basic.contains("48;"));
}

#[test]
fn a_variable_has_one_colour_in_the_tables_the_code_and_the_sentence() {
    let frame = run("play --at 28223 --color always").ok();
    let pink = |needle: &str| {
        frame
            .lines()
            .any(|line| line.contains(needle) && line.contains("48;5;218"))
    };
    assert!(
        pink(">0") && pink("for (") && pink("passes the loop test"),
        "{frame}"
    );
}
