//! What is written loses nothing, and survives Windows' code pages and consoles.

use std::fs::{self, File};
use std::io::Read;
use std::process::Stdio;

use crate::support::*;

/// Each command that writes a file: with one set of options, with another, and the file's name.
const WRITERS: [(&str, &str, &str); 5] = [
    (
        "listing -o",
        "listing --size 16 --order fewest -o",
        "mine.c",
    ),
    ("record --to 3 -o", "record --size 4 -o", "mine.jsonl"),
    (
        "export --explain 43 -o",
        "export --practice -o",
        "mine.html",
    ),
    (
        "export --explain 43 -o",
        "export --explain 10 -o",
        "mine.svg",
    ),
    ("starter", "starter --whole", "mine.c"),
];

#[track_caller]
fn assert_spared(command: &str, name: &str, content: &[u8]) {
    let folder = Folder::new().with(name, content);
    let refusal = format!("{name} already exists, and was left as it is");
    folder
        .run(&format!("{command} {name}"))
        .ends(2)
        .says(&refusal);
    assert!(fs::read(folder.path(name)).unwrap() == content, "{command}");
    assert_eq!(folder.files(), 1, "{command}");
}

fn written_by(command: &str, name: &str) -> String {
    let folder = Folder::new();
    folder.run(&format!("{command} {name}")).ends(0);
    folder.read(name)
}

#[test]
fn no_command_replaces_a_users_file() {
    let program = "int main() { return 0; }\n";
    let others = [
        program.into(),
        utf16(program),
        b"\xFF\0\xFE".to_vec(),
        b"<!DOCTYPE html><html lang=\"en\"><p>My class".to_vec(),
        b"<svg xmlns=\"http://www.w3.org/2000/svg\"></svg>".to_vec(),
        b"{\"size\":9}\n".to_vec(),
    ];
    for (command, _, name) in WRITERS {
        for content in &others {
            assert_spared(command, name, content);
        }
    }
    assert_spared("record -o", "mine.c", run("listing").ok().as_bytes());
    assert_spared(
        "listing -o",
        "t.jsonl",
        run("record --to 3").ok().as_bytes(),
    );
}

#[test]
fn a_command_replaces_what_it_wrote_and_an_empty_file() {
    for (first, second, name) in WRITERS {
        let mut replaceable = vec![String::new()];
        if first != "starter" {
            let older = written_by(first, name);
            replaceable.extend([older.replace('\n', "\r\n"), older]);
        }
        let newer = written_by(second, name);
        for content in replaceable {
            let folder = Folder::new().with(name, content);
            folder.run(&format!("{second} {name}")).ends(0);
            assert!(folder.read(name) == newer, "{second}");
        }
    }
}

#[test]
fn what_a_user_has_edited_is_no_longer_ours() {
    for (command, _, name) in WRITERS {
        if command.starts_with("record") {
            continue;
        }
        let ours = written_by(command, name);
        assert_spared(command, name, ours.replacen('3', "4", 1).as_bytes());
        assert_spared(command, name, format!("{ours}my notes\n").as_bytes());
    }
}

#[test]
fn a_page_or_picture_from_before_the_checksums_is_replaced() {
    for name in ["old.html", "old.svg"] {
        let ours = written_by("export --explain 43 -o", name);
        let (unsealed, _) = ours.rsplit_once("<!-- sudoku-trace").unwrap();
        let folder = Folder::new().with(name, unsealed);
        folder
            .run(&format!("export --explain 43 -o {name}"))
            .ends(0);
        assert!(folder.read(name) == ours);
    }
}

#[test]
fn a_course_is_not_written_over_somebodys_site() {
    let folder = Folder::new().with("index.html", "My class");
    folder
        .run("export --course -o .")
        .ends(2)
        .says("index.html already exists");
    assert_eq!(
        (folder.read("index.html"), folder.files()),
        ("My class".into(), 1)
    );
}

#[cfg(unix)]
#[test]
fn a_users_file_is_not_replaced_through_a_link() {
    for (command, _, name) in WRITERS {
        let folder = Folder::new().with("work", "mine");
        std::os::unix::fs::symlink("work", folder.path(name)).unwrap();
        folder
            .run(&format!("{command} {name}"))
            .ends(2)
            .says("already exists");
        assert_eq!(folder.read("work"), "mine");
    }
}

#[cfg(unix)]
#[test]
fn a_starter_that_fails_leaves_nothing_in_the_way() {
    let folder = Folder::new();
    let on_a_full_disk = "trap '' XFSZ; ulimit -f 1; \"$0\" starter --whole mine.c";
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", on_a_full_disk, BINARY])
        .current_dir(folder.path("."));
    finish(&mut shell, b"").ends(2);
    assert_eq!(folder.files(), 0);
    folder.run("starter --whole mine.c").ends(0);
}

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
    let whole = run("record --size 4").ok();
    let folder = Folder::new().with("t.jsonl", &whole);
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
        assert_eq!(folder.read("t.jsonl"), whole);
    }
}

#[cfg(windows)]
#[test]
fn a_course_with_one_page_open_elsewhere_changes_nothing() {
    use std::os::windows::fs::OpenOptionsExt;
    const OTHERS_MAY_ONLY_READ: u32 = 1;
    let folder = Folder::new();
    folder.run("export --course -o . --lang ja").ends(0);
    let index = folder.read("index.html");
    fs::remove_file(folder.path("en/homework.html")).unwrap();
    let count = |name| fs::read_dir(folder.path(name)).unwrap().count();
    let before = [".", "en", "ja"].map(count);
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
    assert!(folder.read("index.html") == index);
    assert_eq!([".", "en", "ja"].map(count), before);
}

#[test]
fn a_course_written_again_leaves_only_its_pages() {
    let folder = Folder::new();
    folder.run("export --course -o . --lang ja").ends(0);
    folder.run("export --course -o .").ends(0);
    assert!(folder.read("index.html").contains("<html lang=\"en\""));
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
