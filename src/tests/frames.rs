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
            for frame in run(&format!("play {search} --lang {lang}")).ok().split(title) {
                assert!(
                    frame.lines().count() <= height && frame.lines().all(|line| line.width() <= width),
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
        frame.lines().flat_map(|line| line.match_indices('│').map(|(at, _)| line[..at].width())).collect::<Vec<_>>()
    };
    assert_eq!(edges("en").len(), 42);
    assert_eq!(edges("ja"), edges("en"));
}

#[test]
fn each_kind_of_cell_has_its_own_mark_and_a_legend() {
    let frame = run(&format!("play {PUZZLE_A} --at block,duplicate,j=1,k=2")).ok();
    let (picture, legend) = frame.trim_end().rsplit_once('\n').unwrap();
    for (mark, name) in
        [('[', "current"), ('(', "compared"), ('~', "skipped"), ('!', "duplicate"), ('\'', "given"), ('.', "empty")]
    {
        assert!(
            picture.lines().skip(4).take(11).any(|line| line.chars().take(36).any(|c| c == mark)),
            "{mark}\n{frame}"
        );
        assert!(legend.contains(name));
    }
}

#[test]
fn ascii_leaves_nothing_else_in_english() {
    for arguments in ["play --at 28229", "explain 43", "lesson block-check", "solve", "check homework/no-guard.c"] {
        let out = run(&format!("{arguments} --ascii")).out;
        assert!(out.is_ascii() && out.contains("+--"), "{arguments}");
    }
}

#[test]
fn colour_follows_the_terminal_and_stays_out_of_pipes() {
    let frame = |color: &str, variables: &[(&str, &str)]| {
        finish(command(&format!("play --at 28226 {color}")).envs(variables.iter().copied()), b"").ok()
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
    let pink = |needle: &str| frame.lines().any(|line| line.contains(needle) && line.contains("48;5;218"));
    assert!(pink(">0") && pink("for (") && pink("passes the loop test"), "{frame}");
}
