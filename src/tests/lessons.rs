//! Teachers' lessons, worksheets, and the facts that the course states in words.

use unicode_width::UnicodeWidthStr;

use crate::support::*;

#[test]
fn each_bad_directive_is_reported_with_its_line() {
    let lesson = "# Mine\n\n::closeup cell=4\n\n::close-up cell=81\n::close-up cell=4 sise=4\n\n\
        It takes\n`=trys` tries.\n\n::frame size=4 at=999\n::pairs\n\n```\n::not a directive\n\
        ```\n";
    let ran = Folder::new()
        .with("mine.md", lesson)
        .run("lesson --check mine.md")
        .ends(2);
    let messages = [
        "3: there is no 'closeup'",
        "5: cell=81",
        "6: 'sise'",
        "9: there is no 'trys'",
        "11: this search has no such step",
        "12: cell= is missing",
    ];
    assert_eq!(ran.err.lines().count(), messages.len());
    messages.into_iter().fold(ran, |ran, message| {
        ran.says(&format!("mine.md, line {message}"))
    });
}

#[test]
fn paths_are_relative_to_the_lesson() {
    let folder = Folder::new().with("class/week/p.txt", PUZZLE_A).with(
        "class/mine.md",
        utf16("# 表\r\n`=tries puzzle=week\\p.txt`\r\n"),
    );
    folder.run("lesson class/mine.md").ends(0).says("37,652");
    folder
        .run("lesson --check class/mine.md")
        .ends(0)
        .says("no mistakes");
}

#[test]
fn headings_and_items_may_be_typed_with_other_spaces() {
    let lesson = "# 題\n\n## 節\n\n- 甲\n- 乙\n\n1. 丙\n\n::close-up cell=43\n";
    let clean = feed("lesson -", lesson).ok();
    for typed in [
        lesson.replace(' ', "　"),
        lesson.replace(' ', "\u{A0}"),
        lesson.replace('#', "＃"),
    ] {
        assert_eq!(feed("lesson -", &typed).ok(), clean, "{typed}");
    }
    assert!(
        feed("lesson -", "```\n＃　code\n```\n")
            .ok()
            .contains("＃　code")
    );
}

#[test]
fn a_lesson_cannot_read_outside_its_folder() {
    let mut folder = Folder::new()
        .with("outside.txt", PUZZLE_A)
        .with("class/mine.md", "");
    let mut paths = vec![
        "../outside.txt".to_owned(),
        folder.path("outside.txt").display().to_string(),
    ];
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path("outside.txt"), folder.path("class/link.txt")).unwrap();
    paths.extend(cfg!(unix).then(|| "link.txt".into()));
    for path in paths {
        folder = folder.with("class/mine.md", format!("::board puzzle=\"{path}\"\n"));
        folder
            .run("lesson class/mine.md")
            .ends(2)
            .says("is not a file in the lesson's folder");
    }
}

#[test]
fn a_lesson_cannot_search_for_ever() {
    feed("lesson -", "`=steps size=25`")
        .ends(2)
        .says("more searching than a lesson may do");
    feed("lesson -", "`=tries size=4` ".repeat(501))
        .ends(2)
        .says("may have 500 directives");
    feed("lesson -", "::run")
        .ends(2)
        .says("Narrow it with from= and to=");
}

#[test]
fn a_lessons_text_stays_text_on_a_terminal() {
    let out = feed(
        "lesson -",
        "# A\u{1b}[2J\n\n`\u{1b}[31m` &#27;[0m\n\n    \u{7}\n",
    )
    .ok();
    assert!(
        !out.contains(['\u{1b}', '\u{7}']) && out.contains("\\u{1b}[2J"),
        "{out}"
    );
}

#[test]
fn a_printed_lesson_has_its_answers_only_at_the_end() {
    let lesson = run("lesson cell-numbers").ok();
    let (body, answers) = lesson.split_once("\nAnswers\n").unwrap();
    assert!(body.contains("when g = 23?") && !body.contains("x[g] = 5 and y[g] = 2"));
    assert!(answers.contains("Q1. x[g] = 5 and y[g] = 2"));
}

#[test]
fn every_printed_lesson_asks_a_question_and_fits_eighty_columns() {
    for (lesson, lang) in (1..=7).flat_map(|lesson| [(lesson, "en"), (lesson, "ja")]) {
        let text = run(&format!("lesson {lesson} --lang {lang}")).ok();
        assert!(
            text.contains(if lang == "en" { "Q1." } else { "問1" }),
            "lesson {lesson} asks nothing"
        );
        let widest = text.lines().max_by_key(|line| line.width()).unwrap();
        assert!((70..=80).contains(&widest.width()), "{widest}");
    }
}

#[test]
fn the_homework_hides_its_hints_and_answer_until_they_are_asked_for() {
    for lang in ["en", "ja"] {
        let lesson = run(&format!("lesson homework --lang {lang}")).ok();
        let key = run(&format!("lesson homework --part key --lang {lang}")).ok();
        assert!(
            ["4*ys", "/4", "k < 4", "%3d"]
                .iter()
                .all(|code| !lesson.contains(code) && key.contains(code))
        );
        assert!(lesson.contains("starter --whole") && !lesson.contains("sudoku-trace solve"));
    }
}

/// The other counts in the course are `=values`, which the solver computes.
#[test]
fn what_the_course_says_in_words_is_so() {
    let count = |search: &str, condition: &str| {
        run(&format!("play --brief {search} --only {condition}"))
            .ok()
            .lines()
            .count()
    };
    assert_eq!(
        count("--size 4", "backtrack"),
        0,
        "4×4 from 1 upwards never turns back"
    );
    assert_eq!(
        count("--size 4 --seed 2", "backtrack"),
        1,
        "seed 2 does, once"
    );
    assert!(
        run("play --brief --at backtrack").ok().contains("g=15"),
        "9×9 is stuck in its second row"
    );
    assert_eq!(
        count("", "block,test=duplicate"),
        count("", "test=rejected,taken"),
        "two breaks fire equally often"
    );
    run("play --at g=15,try,value=4").says("already in cell 12 13 14 trying");
    assert!(
        run(&format!("solve --json --order fewest {PUZZLE_B}"))
            .ok()
            .contains("[[9,8,7,6,5,4,3,2,1,"),
        "its first row is tried last"
    );
    let in_blocks = |code: &str| {
        feed("play --brief --size 9 --only compare,block --code -", code)
            .ok()
            .lines()
            .count()
    };
    for other in ["as-described", "shortest"] {
        assert!(
            count("", "compare,block")
                < in_blocks(
                    &std::fs::read_to_string(project(&format!("lessons/checks/{other}.c")))
                        .unwrap()
                )
        );
    }
}

#[test]
fn a_worksheet_is_repeatable_and_has_a_separate_key() {
    for size in [4, 9, 16, 25] {
        let worksheet = |seed: u32| run(&format!("practice --size {size} --seed {seed}")).ok();
        let text = worksheet(5);
        let (questions, key) = text.split_once("\nAnswers\n").unwrap();
        assert!(questions.contains("Q10.") && key.contains("Q10."));
        assert_eq!(worksheet(5), text);
        assert!(!worksheet(6).ends_with(key));
    }
}

#[test]
fn the_questions_and_the_key_can_be_had_apart_as_text_and_as_a_page() {
    let folder = Folder::new().with("mine.md", "# Mine\n::ask position cell=23\n");
    for (command, export, question, answer) in [
        (
            "lesson mine.md",
            "--lesson mine.md",
            "On a 9×9 board",
            "23 divided by 9 is 2",
        ),
        (
            "practice --seed 5",
            "--practice --seed 5",
            "On a 9×9 board",
            "left over",
        ),
        (
            "practice --size 4 --cell 13",
            "--practice --size 4 --cell 13",
            "For each pair",
            "8     compared",
        ),
    ] {
        for (part, is_key) in [("questions", false), ("key", true)] {
            let text = folder.run(&format!("{command} --part {part}")).ok();
            assert_eq!(
                [question, "Name: __", answer].map(|words| text.contains(words)),
                [!is_key, !is_key, is_key]
            );
            folder
                .run(&format!("export {export} --part {part} -o page.html"))
                .ends(0);
            let page = folder.read("page.html");
            let answer = if answer.ends_with("compared") {
                ">compared<"
            } else {
                answer
            };
            assert_eq!(
                [question, answer].map(|words| page.contains(words)),
                [!is_key, is_key],
                "{export} {part}"
            );
        }
    }
}

#[test]
fn a_key_belongs_to_its_worksheet() {
    let (both, key) = (
        run("practice --seed 8").ok(),
        run("practice --seed 8 --part key").ok(),
    );
    let (title, answers) = key.split_at(key.find("Q1.").unwrap());
    assert!(title.contains("seed 8") && both.ends_with(answers) && answers.contains("Q10."));
}

#[test]
fn what_is_hidden_is_printed_only_in_the_key() {
    let lesson =
        "# Mine\n::hidden title=\"Hint 1\"\nLook left.\n::close-up cell=43\n::end\nGo on.\n";
    for part in ["", "--part questions"] {
        let text = feed(&format!("lesson - {part}"), lesson)
            .says("Hint 1 (in the answer key) Go on.")
            .ok();
        assert!(
            !text.contains("Look left.") && !text.contains("[43]"),
            "{text}"
        );
    }
    feed("lesson -", lesson).says("add --part key");
    feed("lesson - --part key", lesson)
        .says("Hint 1 Look left.")
        .says("[43]");
}

#[test]
fn a_section_that_is_misplaced_or_never_ended_is_reported_with_its_line() {
    let lesson = "::end\n::hidden\n::ask block cell=1\n::hidden\n::end\n::end\n::only in=phone\n\
        `=lesson name=home`\n::end\n::hidden\n";
    let ran = feed("lesson - --check", lesson).ends(2);
    let messages = [
        "1: this ::end has no",
        "3: only text",
        "4: only text",
        "7: in=phone",
        "8: name=home",
        "10: this has no ::end",
    ];
    assert_eq!(ran.err.lines().count(), messages.len(), "{}", ran.err);
    messages
        .into_iter()
        .fold(ran, |ran, message| ran.says(&format!("line {message}")));
}

#[test]
fn text_for_one_medium_shows_only_there() {
    let lesson =
        "# Mine\n::only in=web\nClick here.\n::end\n::only in=terminal,paper\nType this.\n::end\n";
    let folder = Folder::new().with("mine.md", lesson);
    folder.run("export --lesson mine.md -o page.html").ends(0);
    let has = |text: String| ["Click here.", "Type this."].map(|words| text.contains(words));
    assert_eq!(
        [
            has(folder.read("page.html")),
            has(folder.run("lesson mine.md").ok())
        ],
        [[true, false], [false, true]]
    );
}

#[test]
fn lessons_name_each_other_by_title() {
    feed("lesson -", "See `=lesson name=cell-numbers`.").says("See \"Cell numbers\".");
    feed("lesson - --lang ja", "`=lesson name=cell-numbers`を見よう")
        .says("「セルの番号」を見よう");
    run("lesson --list").says("puzzles-and-order Appendix:");
}

#[test]
fn a_table_past_a_limit_is_refused_with_its_line() {
    let table = |columns: usize| {
        format!(
            "# Wide\n\n{}\n{}\n",
            "|a".repeat(columns),
            "|-".repeat(columns)
        )
    };
    assert_eq!(
        feed("lesson -", table(16_384)).ok().matches('a').count(),
        16_384
    );
    feed("lesson -", table(16_385))
        .ends(2)
        .says("line 4: a table may have 16,384 columns");
    let most_cells = (table(500) + &"b\n".repeat(499) + "\n").repeat(8);
    feed("lesson - --check", &most_cells).ends(0);
    feed("lesson - --check", most_cells + &table(1))
        .ends(2)
        .says("may have 2,000,000 cells");
    feed("lesson -", format!("```\n{}```\n", table(20_000))).says("# Wide");
}

#[test]
fn play_with_a_cells_number_says_how_to_get_there() {
    run("play 43").ends(2).says("write --at g=43");
    run("play ２８,２２６").ends(2).says("write --at 28226");
    run("play g=43,block").ends(2).says("write --at g=43,block");
    assert!(
        !run("play puzzle.txt")
            .ends(2)
            .says("puzzle.txt")
            .err
            .contains("--at")
    );
}

#[test]
fn explain_shows_a_learners_own_code_and_never_ours() {
    let has_our_formulas = |text: &str| ["x[g]/4", "4*ys"].map(|formula| text.contains(formula));
    let theirs = run("explain 16 --code homework/still-nine.c --duplicate 3")
        .says("What your code does")
        .says("3 * ys");
    assert_eq!(has_our_formulas(&theirs.ok()), [false; 2]);
    assert_eq!(
        has_our_formulas(&run("explain 16 --size 16 --duplicate 3").ok()),
        [true; 2]
    );
}

const PAIRS: &str = "int a[2], n;\nvoid f(int g) {\n  if (g == 2) { n++; return; }\n  \
    for (int v = 5; v < 7; v++) {\n    a[g] = v;\n    f(g + 1);\n  }\n  a[g] = 0;\n}\n\
    int main() { scanf(\"%d\", &n); f(0); printf(\"n is %d\\n\", n); }\n";

fn with_own_program(lesson: &str) -> Ran {
    let folder = Folder::new()
        .with("pairs.c", PAIRS)
        .with("ten.txt", "10")
        .with("broken.c", "int main() {\n  int a = 1\n}")
        .with("endless.c", "int main() { for (int i = 0; ; i = 1 - i); }")
        .with(
            "mine.md",
            lesson.replace("PAIRS", "program=pairs.c input=ten.txt"),
        );
    folder.run("lesson mine.md")
}

#[test]
fn a_teachers_own_program_is_run_drawn_and_asked_about() {
    let lesson = "# Pairs\n\nIt finds `=count PAIRS where=line=3,changed=n`.\n\n::output PAIRS\n\n\
        ::data PAIRS at=if=n==12 show=a,n\n\n::run PAIRS from=call=f to=return=f list=changed=a\n\n\
        ::ask next-write PAIRS at=if=n==12 of=a[1]\n\n::ask writer PAIRS at=if=a[0]==6 of=a[1]\n\n\
        ::ask calls PAIRS of=f\n";
    let ran = with_own_program(lesson).ends(0);
    snapshot("lesson-own-program", &ran.out);
    ran.says("It finds 4.")
        .says("n is 14")
        .says("0. Line 8 writes it, in f(1)")
        .says("Line 8, at step")
        .says("7 calls of f");
}

#[test]
fn a_mistake_about_a_program_is_named() {
    for (directive, message) in [
        (
            "::run program=broken.c",
            "mine.md, line 1: broken.c, line 2",
        ),
        (
            "::run program=../pairs.c",
            "not a file in the lesson's folder",
        ),
        ("::run program=endless.c", "a run may have 5,000 steps"),
        (
            "::output program=endless.c",
            "more searching than a lesson may do",
        ),
        ("::data PAIRS at=9999", "no such step"),
        ("::data PAIRS at=5 show=board", "board"),
        ("::data at=5", "program= is missing"),
        ("::code program=pairs.c lines=4-99", "Allowed: 4..10"),
        ("::ask writer PAIRS at=1 of=a[1]", "no such write"),
        ("::ask next-write PAIRS at=5 of=a", "no such write"),
    ] {
        with_own_program(directive).ends(2).says(message);
    }
}

#[test]
fn each_example_prints_what_its_lesson_says() {
    for (name, output) in [
        ("permutations", "1 2 3 1 3 2 2 1 3 2 3 1 3 1 2 3 2 1"),
        ("magic-square", "2 7 6 9 5 1 4 3 8"),
        ("queens", "92"),
        ("four-queens", "0"),
    ] {
        for lang in ["en", "ja"] {
            let folder = Folder::new();
            folder
                .run(&format!("starter --example {name} p.c --lang {lang}"))
                .ends(0);
            let printed = folder.run("run p.c").ok();
            assert_eq!(Vec::from_iter(printed.split_whitespace()).join(" "), output);
        }
    }
    let buggy = run("starter --example four-queens -").ok();
    let mended = buggy.replace("col[x] = 0;", "col[x] = 0; up[g+x] = 0;");
    assert_eq!(Folder::new().with("p.c", mended).run("run p.c").ok(), "2\n");
}
