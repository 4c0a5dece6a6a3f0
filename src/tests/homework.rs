//! `starter`, `check` and `--code`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::json;

use crate::support::*;

fn answer() -> String {
    std::fs::read_to_string(sample("homework/answer.c")).unwrap()
}

#[test]
fn every_sample_gets_its_expected_result() {
    for (file, status) in expected("homework") {
        let report = match &*file {
            "still-nine.c" => "It is right for 9×9",
            "k-still-three.c" => "misses a duplicate in the block's last column",
            "k-one-too-far.c" => "reaches into another block",
            "axes-swapped.c" => "looks at other cells than the block's",
            "less-or-equal.c" => "is only smaller",
            "no-guard.c" => "At cell 4 it compares the cell with itself",
            "Form1.h" => "To judge only its block check: --lines 13-26",
            "assigns.c" => "Line 6 writes to the board",
            "endless.c" => "The loop on line 4 does not end",
            "ys-not-set.c" => "Line 2 reads ys before it has a value",
            "missing-semicolon.c" => "line 7: a ; is missing",
            "full-width-space.c" => "line 2: this is a full-width space",
            "unclosed-brace.c" => "line 3: this { is never closed",
            _ => "board: correct",
        };
        run(&format!("check homework/{file}"))
            .ends(status.parse().unwrap())
            .says(report);
    }
}

#[test]
fn leftovers_in_the_rest_of_a_program_are_warnings() {
    run("check homework/Form1.h --lines 13-26")
        .ends(0)
        .says("Line 5: char g holds at most 127")
        .says("Line 8: a 9 is left");
    let program = run("listing --size 16").ok().replace("x[256]", "x[81]");
    feed("check -", &program)
        .ends(1)
        .says("x[81] is outside the array");
    let without_main = program.replace("main", "start");
    let refusal = feed("check -", &without_main).ends(2).says("no main").err;
    let (_, lines) = refusal.split_once("--lines ").unwrap();
    feed(&format!("check - --lines {lines}"), without_main)
        .ends(0)
        .says("the array x is too small");
}

#[test]
fn the_check_is_found_in_the_shapes_that_learners_write() {
    let dense = "if(h==1){xs=x[g]/4;ys=y[g]/4;for(j=0;j<=y[g]-4*ys;j++){for(k=0;k<4;k++){if(j==y[g])if(k==x[g])break;\
        if(y[g]!=4*ys+j&&x[g]!=4*xs+k){if(a[y[g]][x[g]]==a[4*ys+j][4*xs+k]){h=0;break;}}}if(h==0)break;}}";
    let function = "const int B = 4;\nint a[16][16], x[256], y[256];\nbool fits(int g) {\n  int v = a[y[g]][x[g]];\n\
        for (int r = y[g] / B * B; r < y[g]; r++) for (int c = 0; c < B; c++) if (a[r][x[g] / B * B + c] == v) return false;\n  return true;\n}\n";
    let unwrapped = format!(
        "void f(int g) {{\nint i, j, k, h, xs, ys;\nfor (i = 1; i <= 16; i++) {{\na[y[g]][x[g]] = i;\nh = 1;\n{}if (h) f(g + 1);\n}}\n}}\n",
        answer()
    );
    let with_main = format!(
        "#include <iostream>\nusing namespace std;\n{function}int main() {{ cout << fits(0) << \"}}\" << endl; }}\n"
    );
    for whole in [unwrapped, with_main] {
        feed("solve --code -", &whole).ends(0);
        assert_ne!(feed("check -", whole).status, 0);
    }
    let programs: [String; 2] = [dense.into(), function.into()];
    for source in programs
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(&answer().replace('\n', "\r\n"))])
    {
        feed("check -", source).says("board: correct").ends(0);
    }
}

#[test]
fn lines_overrides_the_search_for_the_check() {
    assert_eq!(
        run("check --json homework/Form1.h --lines 14-25")
            .ends(0)
            .json()[0]["lines"],
        json!([14, 25])
    );
    run("check homework/Form1.h --lines 14-15").ends(1);
    run("check homework/Form1.h --lines 900-901")
        .ends(2)
        .says("there is no code");
}

#[test]
fn a_check_is_judged_with_what_the_search_around_it_provides() {
    let form = std::fs::read_to_string(sample("homework/Form1.h")).unwrap();
    let changed = |old: &str, new: &str| feed("check - --lines 13-26", form.replace(old, new));
    changed("&& a[y[g]][x[g]] ==", "&& i + 1 ==")
        .ends(0)
        .says("it makes 1,152 comparisons");
    changed("&& a[y[g]][x[g]] ==", "&& i ==").ends(1);
    changed("&& a[y[g]][x[g]] ==", "&& s ==")
        .ends(2)
        .says("reads s, which gets its value in code that is not run");
    changed("for (k = 0; k < 4; k++)", "for (i = k = 0; k < 4; k++)")
        .ends(1)
        .says("Line 17 changes i");
    changed("if (h == 0) break;", "if (h == 0) return;")
        .ends(1)
        .says("The return on line 24 leaves the whole search");
    let numbers = "            xs = x[g] / 4;\n            ys = y[g] / 4;\n";
    let hoisted = form
        .replace(numbers, "")
        .replace("    for (i = 0;", &format!("{numbers}    for (i = 0;"));
    feed("check - --lines 15-26", &hoisted).ends(0);
    feed(
        "check - --lines 15-26",
        hoisted.replace("x[g] / 4", "x[g] / 3"),
    )
    .ends(1);
}

#[test]
fn a_value_refused_whatever_its_neighbours_is_not_blamed_on_the_comparison() {
    let stray_semicolon = answer().replace(
        "&& a[y[g]][x[g]] == a[4 * ys + j][4 * xs + k]) {",
        ") if (a[y[g]][x[g]] == a[4 * ys + j][4 * xs + k]); else; if (j < y[g] % 4 && k != x[g] % 4) {",
    );
    feed("check -", stray_semicolon)
        .ends(1)
        .says("no other cell holds it")
        .says("A ; straight after if");
}

#[test]
fn the_printed_command_walks_through_the_failing_case() {
    for (file, ending) in [
        ("k-still-three.c", "so the value is placed"),
        ("less-or-equal.c", "the next value is tried"),
        ("endless.c", "does not end"),
    ] {
        let report = run(&format!("check homework/{file}")).ends(1).out;
        run(report
            .lines()
            .last()
            .unwrap()
            .trim()
            .strip_prefix("sudoku-trace")
            .unwrap())
        .ends(0)
        .says(ending);
    }
}

#[test]
fn several_files_give_one_table_and_the_highest_status() {
    let files = "homework/answer.c homework/no-guard.c homework/missing-semicolon.c";
    run(&format!("check {files}"))
        .ends(2)
        .prints("1 of 3 correct");
    let verdicts = run(&format!("check --json {files}")).ends(2).json();
    assert_eq!(
        verdicts
            .iter()
            .map(|line| line["verdict"].as_str().unwrap())
            .collect::<Vec<_>>(),
        ["correct", "wrong", "unusable"]
    );
    assert_eq!(
        (&verdicts[1]["g"], &verdicts[1]["size"]),
        (&json!(4), &json!(16))
    );
}

#[test]
fn the_starter_is_right_for_nine_only_and_never_overwrites() {
    let folder = Folder::new().with("taken.c", "mine");
    folder.run("starter mine.c").ends(0);
    folder.run("check mine.c --size 9").ends(0);
    folder.run("check mine.c").ends(1).says("right for 9×9");
    folder.run("starter taken.c").ends(2).says("already exists");
    assert_eq!(folder.read("taken.c"), "mine");
}

#[test]
fn the_checks_that_the_lessons_call_correct_are_correct() {
    for file in std::fs::read_dir(project("lessons/checks")).unwrap() {
        feed(
            "check --size 9 -",
            std::fs::read(file.unwrap().path()).unwrap(),
        )
        .ends(0);
    }
}

#[test]
fn the_lectures_check_as_code_makes_the_built_in_comparisons() {
    let starter = run("starter -").ok();
    for (search, code) in [
        ("--size 9 --seed 1", &starter),
        ("--size 9", &starter),
        ("--size 16", &answer()),
    ] {
        let built_in = comparisons(&run(&format!("record {search}")));
        assert!(
            !built_in.is_empty()
                && built_in == comparisons(&feed(&format!("record {search} --code -"), code)),
            "{search}"
        );
    }
}

#[test]
fn a_trace_carries_the_learners_code() {
    let trace = run("record --code homework/whole-block.c --to 200").ok();
    feed("replay - --at compare,block", trace)
        .ends(0)
        .says("> 6 if (a[r][c] == a[y[g]][x[g]]) h = 0;")
        .says("B = 4 c = 1 left = 0 r = 0 top = 0");
}

#[test]
fn wrong_code_is_never_called_solved() {
    feed("solve --size 4 --code -", "h = 1;")
        .ends(1)
        .says("has duplicates")
        .says("!2!");
    let answer = &feed("solve --json --size 4 --code -", "h = 1;").json()[0];
    assert_eq!(
        (&answer["outcome"], &answer["solutions"]),
        (&json!("invalid"), &json!([]))
    );
    let faulted = run("record --code homework/endless.c").ends(1).out;
    feed("replay - --brief --only solved", faulted)
        .ends(0)
        .notes("The loop on line 4 does not end");
}

#[test]
fn code_is_refused_where_later_cells_are_not_empty() {
    for search in [PUZZLE_A, "--order fewest"] {
        run(&format!("solve --code homework/answer.c {search}"))
            .ends(2)
            .says("only on an empty board");
    }
}

/// `check --watch --json`, ended when it is dropped.
struct Watching {
    child: Child,
    verdicts: Receiver<String>,
}

impl Watching {
    fn start(folder: &Folder) -> Self {
        let mut watch = command("check mine.c --watch --json");
        let mut child = watch
            .current_dir(folder.path("."))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (out, (sender, verdicts)) = (child.stdout.take().unwrap(), channel());
        std::thread::spawn(move || {
            BufReader::new(out)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, verdicts }
    }

    #[track_caller]
    fn next_is(&self, verdict: &str) {
        let line = self
            .verdicts
            .recv_timeout(Duration::from_secs(60))
            .expect("no verdict came");
        assert!(line.contains(&format!("\"{verdict}\"")), "{line}");
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn watch_judges_again_after_a_save() {
    let folder = Folder::new().with("mine.c", "h = 1;");
    let watching = Watching::start(&folder);
    watching.next_is("wrong");
    let _saved = folder.with("mine.c", answer());
    watching.next_is("correct");
}

#[cfg(windows)]
#[test]
fn watch_judges_a_locked_file_once_it_is_let_go() {
    use std::os::windows::fs::OpenOptionsExt;
    let folder = Folder::new().with("mine.c", answer());
    let editor = std::fs::OpenOptions::new()
        .write(true)
        .share_mode(0)
        .open(folder.path("mine.c"))
        .unwrap();
    let watching = Watching::start(&folder);
    watching.next_is("unusable");
    drop(editor);
    watching.next_is("correct");
}

#[test]
fn a_check_that_scans_the_whole_board_is_not_too_much_work() {
    let scan = "for (j = 0; j < n; j++) for (k = 0; k < n; k++) \
        if (a[j][k] == a[y[g]][x[g]] && j/4 == y[g]/4 && k/4 == x[g]/4 && j*n+k != g) h = 0;";
    feed("check -", scan).ends(0);
}

#[test]
fn a_bad_byte_in_a_shift_jis_comment_does_not_swallow_the_next_line() {
    // 能 ends in the byte of a backslash.
    feed(
        "check -",
        [b"// \xFF\x94\x5C\n", answer().as_bytes()].concat(),
    )
    .ends(0);
}

#[cfg(unix)]
#[test]
fn the_printed_command_is_quoted_for_the_users_shell() {
    let folder = Folder::new().with("a$b's c.c", "h = 1;");
    let mut check = command("check");
    check
        .arg("a$b's c.c")
        .current_dir(folder.path("."))
        .env_remove("PSModulePath");
    finish(&mut check, b"")
        .ends(1)
        .says(r"--code 'a$b'\''s c.c'");
    finish(check.env("PSModulePath", "modules"), b"")
        .ends(1)
        .says("--code 'a$b''s c.c'");
}
