//! Teachers' lessons, worksheets, and the facts that the course states in words.

use crate::support::*;

#[test]
fn each_bad_directive_is_reported_with_its_line() {
    let lesson = "# Mine\n\n::closeup cell=4\n\n::close-up cell=81\n::close-up cell=4 sise=4\n\nIt takes\n`=trys` tries.\n\n::frame size=4 at=999\n::pairs\n\n```\n::not a directive\n```\n";
    let ran = Folder::new().with("mine.md", lesson).run("lesson --check mine.md").ends(2);
    let messages = [
        "3: there is no 'closeup'",
        "5: cell=81",
        "6: 'sise'",
        "9: there is no 'trys'",
        "11: this search has no such step",
        "12: cell= is missing",
    ];
    assert_eq!(ran.err.lines().count(), messages.len());
    messages.into_iter().fold(ran, |ran, message| ran.says(&format!("mine.md, line {message}")));
}

#[test]
fn paths_are_relative_to_the_lesson() {
    let folder = Folder::new()
        .with("class/week/p.txt", PUZZLE_A)
        .with("class/mine.md", utf16("# 表\r\n`=tries puzzle=week\\p.txt`\r\n"));
    folder.run("lesson class/mine.md").ends(0).says("37,652");
    folder.run("lesson --check class/mine.md").ends(0).says("no mistakes");
}

#[test]
fn a_lesson_cannot_read_outside_its_folder() {
    let mut folder = Folder::new().with("outside.txt", PUZZLE_A).with("class/mine.md", "");
    let mut paths = vec!["../outside.txt".to_owned(), folder.path("outside.txt").display().to_string()];
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path("outside.txt"), folder.path("class/link.txt")).unwrap();
    paths.extend(cfg!(unix).then(|| "link.txt".into()));
    for path in paths {
        folder = folder.with("class/mine.md", format!("::board puzzle=\"{path}\"\n"));
        folder.run("lesson class/mine.md").ends(2).says("is not a file in the lesson's folder");
    }
}

#[test]
fn a_lesson_cannot_search_for_ever() {
    feed("lesson -", "`=steps size=25`").ends(2).says("more searching than a lesson may do");
    feed("lesson -", "`=tries size=4` ".repeat(501)).ends(2).says("may have 500 directives");
    feed("lesson -", "::run").ends(2).says("Narrow it with from= and to=");
}

#[test]
fn a_lessons_text_stays_text_on_a_terminal() {
    let out = feed("lesson -", "# A\u{1b}[2J\n\n`\u{1b}[31m` &#27;[0m\n\n    \u{7}\n").ok();
    assert!(!out.contains(['\u{1b}', '\u{7}']) && out.contains("\\u{1b}[2J"), "{out}");
}

#[test]
fn a_printed_lesson_has_its_answers_only_at_the_end() {
    let lesson = run("lesson cell-numbers").ok();
    let (body, answers) = lesson.split_once("\nAnswers\n").unwrap();
    assert!(body.contains("when g = 23?") && !body.contains("x[g] = 5 and y[g] = 2"));
    assert!(answers.contains("Q1. x[g] = 5 and y[g] = 2"));
}

#[test]
fn every_lesson_asks_a_question() {
    for lesson in 1..=7 {
        run(&format!("lesson {lesson}")).ends(0).says("Q1.");
    }
}

#[test]
fn printed_lessons_fit_eighty_columns() {
    for (lesson, lang) in (1..=7).flat_map(|lesson| [(lesson, "en"), (lesson, "ja")]) {
        for line in run(&format!("lesson {lesson} --lang {lang}")).ok().lines() {
            assert!(unicode_width::UnicodeWidthStr::width(line) <= 80, "{line}");
        }
    }
}

#[test]
fn the_homework_shows_the_answer_only_on_its_last_page() {
    for (lang, last_page) in [("en", "\nThe answer\n"), ("ja", "\n解答例\n")] {
        let lesson = run(&format!("lesson homework --lang {lang}")).ok();
        let (before, after) = lesson.split_once(last_page).unwrap();
        assert!(["4*ys", "/4", "k < 4"].iter().all(|code| !before.contains(code) && after.contains(code)));
        assert!(before.contains("--size 16"));
    }
}

/// The other counts in the course are `=values`, which the solver computes.
#[test]
fn what_the_course_says_in_words_is_so() {
    let count =
        |search: &str, condition: &str| run(&format!("play --brief {search} --only {condition}")).ok().lines().count();
    assert_eq!(count("--size 4", "backtrack"), 0, "4×4 from 1 upwards never turns back");
    assert!(count("--size 4 --seed 2", "backtrack") > 0, "seed 2 does");
    assert!(run("play --brief --at backtrack").ok().contains("g=15"), "9×9 is stuck in its second row");
    assert_eq!(count("", "block,test=duplicate"), count("", "test=rejected,taken"), "two breaks fire equally often");
    run("play --at g=15,try,value=4").says("already in cell 12 13 14 trying");
    assert!(
        run(&format!("solve --json --order fewest {PUZZLE_B}")).ok().contains("[[9,8,7,6,5,4,3,2,1,"),
        "its first row is tried last"
    );
    let in_blocks = |code: &str| feed("play --brief --size 9 --only compare,block --code -", code).ok().lines().count();
    for other in ["as-described", "shortest"] {
        assert!(
            count("", "compare,block")
                < in_blocks(&std::fs::read_to_string(project(&format!("lessons/checks/{other}.c"))).unwrap())
        );
    }
}

#[test]
fn a_worksheet_is_repeatable_and_has_a_separate_key() {
    for size in [4, 9, 16, 25] {
        let sheet = |seed: u32| run(&format!("practice --size {size} --seed {seed}")).ok();
        let text = sheet(5);
        let (questions, key) = text.split_once("\nAnswers\n").unwrap();
        assert!(questions.contains("Q10.") && key.contains("Q10."));
        assert_eq!(sheet(5), text);
        assert!(!sheet(6).ends_with(key));
    }
}
