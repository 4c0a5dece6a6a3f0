//! `record`, `replay` and `play`, piped.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::*;

#[test]
fn the_block_check_of_cell_43_is_written_as_specified() {
    let trace = run("record --from 28222 --to 28229").ok();
    let events: Vec<&str> = trace.lines().skip(1).take(8).collect();
    assert_eq!(
        events,
        [
            r#"{"step":28222,"event":"block","g":43,"xs":2,"ys":1}"#,
            r#"{"step":28223,"event":"loop","g":43,"var":"j","j":0,"holds":true}"#,
            r#"{"step":28224,"event":"loop","g":43,"var":"k","j":0,"k":0,"holds":true}"#,
            r#"{"step":28225,"event":"break","check":"block","g":43,"j":0,"k":0,"test":"own_cell","taken":false}"#,
            r#"{"step":28226,"event":"compare","check":"block","g":43,"j":0,"k":0,"cell":33,"equal":false}"#,
            r#"{"step":28227,"event":"loop","g":43,"var":"k","j":0,"k":1,"holds":true}"#,
            r#"{"step":28228,"event":"break","check":"block","g":43,"j":0,"k":1,"test":"own_cell","taken":false}"#,
            r#"{"step":28229,"event":"skip","check":"block","g":43,"j":0,"k":1,"cell":34,"why":"same_column"}"#,
        ]
    );
    assert!(
        trace
            .lines()
            .last()
            .unwrap()
            .starts_with(r#"{"outcome":"stopped","reason":"to","#)
    );
}

#[test]
fn the_same_options_give_the_same_bytes_in_both_languages() {
    assert_eq!(
        run("record --seed 3 --size 4 --lang ja").ok(),
        run("record --seed 3 --size 4 --lang en").ok()
    );
}

#[test]
fn a_recorded_puzzle_replays_to_its_solution() {
    let folder = Folder::new();
    folder.run(&format!("record {PUZZLE_A} -o a.jsonl")).ends(0);
    let last = folder
        .run("replay a.jsonl --at 514859")
        .ends(0)
        .says("This is solution 1")
        .out;
    assert_eq!(last, run(&format!("play {PUZZLE_A} --at solved")).ok());
}

#[test]
fn a_trace_that_starts_in_the_middle_replays_like_the_whole_run() {
    for (search, from) in [
        ("", 28_226),
        ("", 733),
        (PUZZLE_A, 70_000),
        ("--order fewest --size 16", 9_000),
        ("--code homework/whole-block.c", 6_150),
    ] {
        let range = format!("--from {from} --to {}", from + 40);
        let trace = run(&format!("record {search} {range}")).ok();
        assert_eq!(
            feed("replay -", trace).ok(),
            run(&format!("play {search} {range}")).ok(),
            "{search}"
        );
    }
}

#[test]
fn a_step_past_the_end_is_refused_with_the_last_steps_number() {
    let trace = run("record --size 4").ok();
    for arguments in [
        "play --size 4 --at 425",
        "play --size 4 --from 425",
        "record --size 4 --from 425",
        "replay - --at 425",
        "replay - --from 9999",
        "replay - --at g=3,backtrack",
    ] {
        assert_eq!(
            feed(arguments, &trace)
                .ends(2)
                .says("the last step is 424")
                .out,
            "",
            "{arguments}"
        );
    }
    assert!(
        run("record --size 4 --to 424")
            .ok()
            .contains("\"outcome\":\"solved\"")
    );
}

#[test]
fn conditions_filter_the_steps() {
    let lines = run("play --brief --only g=43,block,compare").ok();
    assert!(
        lines
            .lines()
            .all(|line| line.contains("g=43") && (line.contains("33") || line.contains("35"))),
        "{lines}"
    );
    assert!(lines.starts_with("  28226"));
    assert_eq!(
        run("play --brief --only backtrack").ok().lines().count(),
        310
    );
    assert_eq!(
        run("play --brief --only ｔｅｓｔ＝own_cell，taken")
            .ok()
            .lines()
            .count(),
        9
    );
    run("play --only g=81").ends(2).says("there is no cell 81");
    run("play --only blok")
        .ends(2)
        .says("'blok' is not a condition");
}

#[test]
fn a_limit_leaves_a_valid_trace_marked_stopped() {
    let trace = run("record --max-steps 100").ends(3).out;
    assert!(
        trace
            .lines()
            .last()
            .unwrap()
            .starts_with(r#"{"outcome":"stopped","reason":"limit","#)
    );
    assert_eq!(
        feed("replay - --brief", trace)
            .notes("Stopped at the limit")
            .ok()
            .lines()
            .count(),
        100
    );
}

#[test]
fn a_failed_record_leaves_an_existing_file_as_it_was() {
    let folder = Folder::new()
        .with("t.jsonl", "mine")
        .with("puzzle.txt", PUZZLE_A);
    folder.run("record --size 4 --from 999 -o t.jsonl").ends(2);
    folder.run("record missing.txt -o t.jsonl").ends(2);
    folder
        .run("record puzzle.txt -o puzzle.txt")
        .ends(2)
        .says("also an input");
    folder
        .run("record -o nowhere/t.jsonl")
        .ends(2)
        .says("cannot write");
    assert_eq!(
        (
            folder.read("t.jsonl"),
            folder.read("puzzle.txt"),
            folder.files()
        ),
        ("mine".into(), PUZZLE_A.into(), 2)
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in ["record --size 25", "play --size 25"] {
        let mut child = command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut String::new())
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{arguments}"
        );
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_a_valid_trace_marked_stopped() {
    use std::io::Read;
    let mut child = command("record --size 25 --max-steps 0")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut reader, mut trace) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    reader.read_line(&mut trace).unwrap();
    std::process::Command::new("kill")
        .args(["-INT", &child.id().to_string()])
        .status()
        .unwrap();
    reader.read_to_string(&mut trace).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(3));
    feed("replay - --brief --only solved", trace)
        .ends(0)
        .notes("Stopped by Ctrl-C");
}
