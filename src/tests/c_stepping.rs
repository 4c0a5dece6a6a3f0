//! `play --program`, `record --program`, and the traces of programs.

use crate::support::*;

#[test]
fn frames_match_their_snapshots() {
    for lang in ["en", "ja"] {
        let frame =
            |arguments: &str| run(&format!("play --lang {lang} --program {arguments}")).ok();
        let frames = [
            frame("c/four.c --from 2000 --at cell=5,compare,taken"),
            frame("programs/right/flag.cpp --at line=31,g=16,taken"),
            frame("c/runs/memory.c --at 40"),
            frame("c/four.c --to 30 --brief"),
        ];
        snapshot(&format!("program-{lang}"), &frames.join("\n"));
    }
}

#[test]
fn the_closing_command_of_check_opens_at_the_step_of_the_fault() {
    let report = run("check programs/wrong/y-off-the-board.cpp").ends(1).out;
    let command = report
        .lines()
        .last()
        .unwrap()
        .trim()
        .strip_prefix("sudoku-trace ")
        .unwrap();
    run(command).prints("a[y[64]][x[64]] = 1").ends(0);
    let rest = run(&format!("{} --brief", command.replace("--at", "--from")))
        .ends(1)
        .notes("is outside the array");
    assert_eq!(rest.out.lines().count(), 1);
}

#[test]
fn a_duplicate_is_marked_for_as_long_as_it_stands() {
    let frame = run("play --program programs/wrong/no-column-check.c --at 988531").ok();
    assert!(
        frame.contains("hold the same value. Call tsukuru(65).") && frame.contains('!'),
        "{frame}"
    );
}

#[test]
fn a_program_and_its_trace_export_the_same() {
    let folder = Folder::new().with("p.c", std::fs::read(sample("c/four.c")).unwrap());
    folder
        .run("record --program p.c --to 900 -o t.jsonl")
        .ends(0);
    for (file, holds) in [
        ("out.svg", "Output"),
        ("out.html", "A program, step by step"),
    ] {
        let exported = |what: &str| {
            folder
                .run(&format!(
                    "export {what} --from 800 --to 900 --at 890 -o {file}"
                ))
                .ends(0);
            folder.read(file)
        };
        let text = exported("--program p.c");
        assert!(
            text.contains(holds) && text.contains("890") && text == exported("--trace t.jsonl"),
            "{file}"
        );
    }
    folder
        .run("export --program p.c --at 99 --max-steps 50 -o out.svg")
        .ends(2)
        .says("the last step is 50");
    folder
        .run("export --trace t.jsonl --input p.c -o out.svg")
        .ends(2)
        .says("--input");
}

#[test]
fn a_replay_shows_what_play_shows() {
    let trace = run("record --program c/four.c --from 1500 --to 2500").ok();
    assert!(trace.is_ascii() && trace.starts_with(r#"{"format":"sudoku-trace","version":3,"#));
    for options in [
        "--brief",
        "--only solved",
        "--at 1500",
        "--at 2500 --lang ja --numbers",
    ] {
        let played = run(&format!(
            "play --program c/four.c --from 1500 --to 2500 {options}"
        ))
        .ok();
        assert!(!played.is_empty());
        assert_eq!(feed(&format!("replay - {options}"), &trace).ok(), played);
    }
}

#[test]
fn a_form_is_displayed_as_the_steps_go_and_in_its_trace() {
    let form = "--program c/forms/as-visual-studio-writes-it.h";
    let halfway = run(&format!("play {form} --at 1282")).ok();
    snapshot("form-halfway", &halfway);
    let trace = run(&format!("record {form}")).ok();
    assert_eq!(feed("replay - --at 1282", &trace).ok(), halfway);
    let last = "--at 2647";
    let end = run(&format!("play {form} {last}")).ok();
    assert_eq!(end.matches("2 個").count(), 1, "{end}");
    assert_eq!(feed(&format!("replay - {last}"), &trace).ok(), end);
}

#[test]
fn a_pointer_is_shown_by_what_it_points_at() {
    let source = "struct Cell { int v; } all[3];\nint main() {\n  Cell *p = all + 2;\n  \
        p = new Cell;\n  if (p) delete p;\n}";
    let steps = Folder::new()
        .with("p.cpp", source)
        .run("play --program p.cpp --brief");
    steps
        .prints("p is now &all[2]. ")
        .prints("p is given an address. ")
        .prints("5: p True")
        .ends(0);
}

#[test]
fn only_values_that_the_run_uses_are_filled_in() {
    let source = "int g = 1;\nint f(int n) {\n  g += 10; n += 5;\n  return n;\n}\n\
                  int main() {\n  double d = 2;\n  int x = d / 4;\n  x = f(x) + g;\n}";
    let folder = Folder::new().with("p.c", source);
    folder
        .run("play --program p.c --brief")
        .prints("x = 2.0 / 4")
        .prints("x = f(0) + g")
        .ends(0);
    folder
        .run("play --program p.c --at line=4")
        .prints("f(0) returns 5")
        .ends(0);
}

#[test]
fn the_seed_and_the_input_reach_the_program() {
    let source = "int main() {\n  int n, t = time(0);\n  scanf(\"%d\", &n);\n  n += t;\n}";
    let folder = Folder::new()
        .with("p.c", source)
        .with("in.txt", utf16("30\r\n"));
    folder
        .run("play --program p.c --seed 12 --input in.txt --brief")
        .prints("n is now 42.")
        .ends(0);
    folder
        .run("play --program p.c --brief")
        .notes("Line 4: n is used before")
        .ends(1);
    folder
        .run("record --program p.c --input in.txt -o in.txt")
        .ends(2);
    folder
        .run("play --program p.c --input missing.txt")
        .ends(2)
        .says("missing.txt");
    folder.run("play --input in.txt").ends(2).says("--program");
    folder
        .run("play --program p.c --code p.c")
        .ends(2)
        .says("--code");
}

#[test]
fn each_way_to_end_has_its_status_and_its_footer() {
    for (body, status, footer, said) in [
        (
            "return 5;",
            0,
            r#""program":{"end":"exit","status":5}"#,
            "has ended, after step 1",
        ),
        (
            "int z = 0; z /= z;",
            1,
            r#""fault":{"kind":"divide_by_zero"}"#,
            "divides by 0",
        ),
        (
            "int *p = new int[20000000];",
            3,
            r#""limit":"memory""#,
            "more memory",
        ),
        (
            "for (;;);",
            3,
            r#""reason":"limit","tries":0"#,
            "after step 50",
        ),
    ] {
        let folder = Folder::new().with("p.cpp", format!("int main() {{ {body} }}"));
        let trace = folder
            .run("record --program p.cpp --max-steps 50")
            .ends(status)
            .notes(said)
            .prints(footer)
            .out;
        feed("replay - --brief", trace).ends(0).notes(said);
    }
}

#[test]
fn a_damaged_step_is_refused_with_its_line() {
    let trace = run("record --program c/four.c --to 12").ok();
    for (from, to, said) in [
        (
            r#""step":3,"#,
            r#""step":4,"#,
            "line 4: step 4 is out of order",
        ),
        (r#""line":29"#, r#""line":99"#, "line 3: the field \"line\""),
        (
            r#""wrote":[[0,1]]"#,
            r#""wrote":[[16,1]]"#,
            "the field \"wrote\"",
        ),
        (
            r#""wrote":[[0,1]]"#,
            r#""wrote":[[0,5]]"#,
            "the field \"wrote\"",
        ),
        (
            r#""event":"statement""#,
            r#""event":"try""#,
            "there is no event \"try\"",
        ),
        (
            r#""program":"#,
            r#""other":"#,
            "line 1: the field \"program\"",
        ),
        (r#""tries":1"#, r#""tries":2"#, "the footer does not agree"),
    ] {
        assert!(trace.contains(from), "{from}");
        feed("replay - --brief", trace.replacen(from, to, 1))
            .ends(2)
            .says(said);
    }
    feed(
        "replay - --brief",
        &trace[..trace.find(r#""step":6"#).unwrap()],
    )
    .ends(0)
    .notes("cut off after step 5");
}

#[test]
fn the_limit_on_a_recorded_program_is_exact_and_its_trace_opens() {
    let source = |bytes: usize| format!("int main() {{}}\n//{}\n", "\u{1}".repeat(bytes - 17));
    let record = |bytes| {
        Folder::new()
            .with("p.c", source(bytes))
            .run("record --program p.c")
    };
    feed("replay - --brief", record(256 << 10).ok())
        .prints("main() returns")
        .ends(0);
    record((256 << 10) + 1).ends(2).says("262,144 bytes");
}

#[test]
fn a_program_cannot_command_the_terminal() {
    let source = "int main() {\n  puts(\"\\033[2J\u{1b}]0;x\\a\"); // \u{1b}[31m\n}";
    let shown = Folder::new()
        .with("p.c", source)
        .run("play --program p.c --at 2")
        .prints("Output")
        .ok();
    assert!(!shown.contains(['\u{1b}', '\u{7}']), "{shown:?}");
}
