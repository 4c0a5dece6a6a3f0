//! What is written loses nothing, and survives Windows' code pages and consoles.

use std::fs::{self, File};
use std::io::Read;
use std::process::Stdio;

use crate::support::*;

#[test]
fn a_puzzle_on_standard_input_is_not_overwritten() {
    let folder = Folder::new().with("p.txt", PUZZLE_A);
    let mut record = command("record - --to 5 -o p.txt");
    let output = record
        .current_dir(folder.path("."))
        .stdin(File::open(folder.path("p.txt")).unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("p.txt is also an input"));
    assert_eq!(folder.read("p.txt"), PUZZLE_A);
}

#[cfg(unix)]
#[test]
fn a_log_that_the_shell_opened_is_added_to() {
    for redirection in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
    ] {
        let folder = Folder::new().with("log", "before\n");
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &format!("\"$0\" listing -o {redirection}"), BINARY])
            .current_dir(folder.path("."));
        finish(&mut shell, b"").ends(0);
        assert_eq!(
            folder.read("log"),
            format!("before\n{}", run("listing").ok()),
            "{redirection}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_even_if_its_file_is_not_there() {
    let folder = Folder::new().with("sub/other", "");
    for (link, pointed_at) in [
        ("first", "sub/second"),
        ("sub/second", "new.c"),
        ("loop", "loop"),
    ] {
        std::os::unix::fs::symlink(pointed_at, folder.path(link)).unwrap();
    }
    folder.run("listing -o first").ends(0);
    assert_eq!(folder.read("sub/new.c"), run("listing").ok());
    folder.run("listing -o loop").ends(2);
    assert!(
        ["first", "sub/second", "loop"]
            .iter()
            .all(|link| folder.path(link).is_symlink())
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_older_trace_and_says_where_the_new_one_is() {
    let folder = Folder::new().with("t.jsonl", "whole");
    for name in ["t.stopped.jsonl", "t.stopped-2.jsonl"] {
        let files_before = folder.files();
        let mut record = command("record --size 25 --from 900000000000 --max-steps 0 -o t.jsonl");
        let mut child = record
            .current_dir(folder.path("."))
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        while folder.files() == files_before {
            assert!(
                child.try_wait().unwrap().is_none(),
                "it ended before it began its draft"
            );
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        std::process::Command::new("kill")
            .args(["-INT", &child.id().to_string()])
            .status()
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(3));
        assert!(String::from_utf8_lossy(&output.stderr).contains(&format!(
            "t.jsonl is as it was. The steps so far are in {name}"
        )));
        assert!(
            folder
                .read(name)
                .lines()
                .last()
                .unwrap()
                .contains(r#""reason":"interrupted""#)
        );
        assert_eq!(folder.read("t.jsonl"), "whole");
    }
}

#[cfg(windows)]
#[test]
fn a_course_with_one_page_open_elsewhere_changes_nothing() {
    use std::os::windows::fs::OpenOptionsExt;
    const OTHERS_MAY_ONLY_READ: u32 = 1;
    let folder = Folder::new()
        .with("index.html", "old index")
        .with("ja/homework.html", "old page");
    let _open = File::options()
        .read(true)
        .share_mode(OTHERS_MAY_ONLY_READ)
        .open(folder.path("ja/homework.html"))
        .unwrap();
    let refusal = folder.run("export --course -o .").ends(2).err;
    assert!(
        refusal.contains("homework.html") && refusal.contains("Close"),
        "{refusal}"
    );
    assert_eq!(
        [folder.read("index.html"), folder.read("ja/homework.html")],
        ["old index", "old page"]
    );
    let count = |name| fs::read_dir(folder.path(name)).unwrap().count();
    assert_eq!([count("."), count("en"), count("ja")], [3, 0, 1]);
}

#[test]
fn a_course_written_again_leaves_only_its_pages() {
    let folder = Folder::new().with("index.html", "old index");
    folder.run("export --course -o .").ends(0);
    assert!(folder.read("index.html").contains("<html"));
    let names = fs::read_dir(folder.path("."))
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    assert_eq!(
        names
            .filter(|name| name.to_string_lossy().starts_with('.'))
            .count(),
        0
    );
}

#[test]
fn endless_solutions_are_written_as_they_are_found() {
    for format in ["--json", ""] {
        let mut solve = command(&format!(
            "solve --solutions 999999999 --max-steps 0 {format}"
        ));
        let mut child = solve.stdout(Stdio::piped()).spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 1000])
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn solutions_written_as_they_are_found_are_the_same_json() {
    let [held, streamed] =
        [10_000, 10_002].map(|count| run(&format!("solve --json --solutions {count}")).ends(0));
    assert!(
        held.out
            .starts_with(r#"{"puzzle":1,"outcome":"solved","size":9,"solutions":[[1,2,3,"#)
    );
    let [held, streamed] = [held, streamed].map(|ran| ran.json().remove(0));
    assert!(
        held.as_object()
            .unwrap()
            .keys()
            .eq(streamed.as_object().unwrap().keys())
    );
    assert_eq!(streamed["outcome"], "solved");
    let solutions = streamed["solutions"].as_array().unwrap();
    assert_eq!(solutions.len(), 10_002);
    assert!(solutions.starts_with(held["solutions"].as_array().unwrap()));
}

#[test]
fn solve_says_whether_there_are_other_solutions() {
    assert!(
        run(&format!("solve {PUZZLE_A}"))
            .ok()
            .contains("To find out, add --solutions 2.")
    );
    assert!(
        run(&format!("solve {PUZZLE_A} --solutions 2"))
            .ok()
            .contains("There is no other solution.")
    );
    assert!(
        run("solve 1............... --solutions 2")
            .ok()
            .contains("To find out, add --solutions 3.")
    );
    assert!(
        !run(&format!(
            "solve {PUZZLE_A} --solutions 2 --max-steps 514900"
        ))
        .ends(3)
        .out
        .contains("other solution")
    );
}

#[test]
fn json_and_powershells_completions_are_ascii() {
    let name = "課題\u{202E}\u{2028}😀.c";
    let checked = finish(command("check --json --lang ja").arg(name), b"").ends(2);
    assert!(checked.out.is_ascii());
    assert_eq!(checked.json()[0]["file"], name);
    let script = run("completions powershell --lang ja").ok();
    assert!(script.is_ascii() && script.contains(r"[regex]::Unescape('\u63a2\u7d22"));
}

#[test]
fn marks_of_direction_do_not_reach_the_terminal() {
    let refusal = run("solve a\u{200F}b\u{061C}c\u{200E}.txt").ends(2).err;
    assert!(
        refusal.contains(r"a\u{200f}b\u{61c}c\u{200e}.txt"),
        "{refusal}"
    );
}

#[test]
fn with_ascii_no_character_has_a_width_that_depends_on_the_font() {
    use unicode_width::UnicodeWidthChar;
    let lessons = run("lesson --list").ok();
    let lessons = lessons
        .lines()
        .map(|line| format!("lesson {}", line.split_whitespace().next().unwrap()));
    let others = [
        "",
        "--help",
        "check --help",
        "explain 43",
        "play --at 28226",
        "solve",
        "practice --seed 1",
        "explain 99",
    ];
    for arguments in lessons.chain(others.map(String::from)) {
        for lang in ["en", "ja"] {
            let ran = run(&format!("{arguments} --ascii --lang {lang}"));
            let text = ran.out + &ran.err;
            assert!(!text.is_empty());
            assert_eq!(
                text.chars().find(|c| c.width() != c.width_cjk()),
                None,
                "{arguments} --lang {lang}"
            );
        }
    }
}
