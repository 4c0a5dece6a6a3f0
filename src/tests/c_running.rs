//! `run`: what it prints, and how it stops. A new case is a file in a folder of `samples/c`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::*;

fn run_source(source: &str, options: &str) -> Ran {
    Folder::new()
        .with("p.cpp", source)
        .run(&format!("run p.cpp {options}"))
}

/// Runs each program in a folder of `samples/c`. All of them must end with this status.
fn run_cases(folder: &str, status: i32) {
    snapshot_cases(&format!("c/{folder}"), |case| {
        let (ran, transcript) = case.in_both_languages("run");
        assert_eq!(ran.status, status, "{transcript}");
        transcript
    });
}

/// `c_against_gcc` compares these with gcc's builds.
#[test]
fn programs_run() {
    run_cases("runs", 0);
}

#[test]
fn programs_for_visual_cpp_run() {
    run_cases("windows", 0);
}

#[test]
fn forms_display() {
    run_cases("forms", 0);
}

#[test]
fn input_comes_from_a_file_too() {
    let folder = Folder::new()
        .with(
            "p.c",
            "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", n + 1); }",
        )
        .with("in.txt", "41");
    assert_eq!(folder.run("run p.c --input in.txt").ok(), "42");
}

#[test]
fn each_fault_is_named() {
    run_cases("faults", 1);
}

#[test]
fn each_slip_is_named() {
    run_cases("slips", 2);
}

#[test]
fn what_is_not_supported_is_named() {
    run_cases("unsupported", 2);
}

#[test]
fn each_limit_is_named() {
    run_cases("limits", 3);
}

#[test]
fn a_prompt_is_printed_before_its_answer_is_read() {
    let source = "int main() { int n; \
        while (puts(\"n?\"), scanf(\"%d\", &n) == 1) printf(\"%d\\n\", n * n); }";
    let folder = Folder::new().with("p.c", source);
    let mut command = command("run p.c");
    let mut child = command
        .current_dir(folder.path("."))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    let next = || {
        lines
            .recv_timeout(std::time::Duration::from_secs(30))
            .unwrap()
    };
    assert_eq!(next(), "n?");
    stdin.write_all(b"12\n").unwrap();
    assert_eq!([next(), next()], ["144", "n?"]);
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_listing_prints_the_board_that_solve_finds() {
    let searches = [
        ("--size 4", "", "--size 4".to_owned()),
        ("--size 16", "", "--size 16".to_owned()),
        ("", "7", "--seed 7".to_owned()),
        ("--givens", PUZZLE_A, PUZZLE_A.to_owned()),
        (
            "--order fewest --size 4",
            "1............... 3",
            "1............... --order fewest --seed 3".to_owned(),
        ),
    ];
    for (variant, arguments, search) in searches {
        let printed = run_source(&run(&format!("listing {variant}")).ok(), arguments).ok();
        let board: Vec<u64> = printed
            .split_whitespace()
            .map(|value| value.parse().unwrap())
            .collect();
        let solved = run(&format!("solve {search} --json")).json();
        assert_eq!(
            serde_json::json!(board),
            solved[0]["solutions"][0],
            "{variant}"
        );
    }
}
