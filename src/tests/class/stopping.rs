//! A table that is not finished.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStdout, Stdio};

use super::*;

const NEVER_ENDS: &str = "int main() { for (unsigned long long i = 1; i; i++) {} }\n";

/// It has printed the row of `abe`.
fn started(folder: &Folder, options: &str) -> (Child, BufReader<ChildStdout>) {
    let mut check = command(&format!("check class -o marks {options}"));
    check
        .current_dir(folder.path("."))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = check.spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap());
    let mut lines = out.by_ref().lines();
    assert!(lines.any(|line| line.unwrap().contains("abe")));
    (child, out)
}

#[cfg(unix)]
#[test]
fn after_ctrl_c_the_total_still_counts_every_pupil() {
    use rustix::process::{Pid, Signal, kill_process};
    let folder = class_of(&[
        ("abe.c", RIGHT),
        ("doi.c", NEVER_ENDS),
        ("ito.c", NEVER_ENDS),
    ]);
    let (child, mut out) = started(&folder, "--max-steps 0");
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let mut rest = String::new();
    out.read_to_string(&mut rest).unwrap();
    let ended = child.wait_with_output().unwrap();
    let ran = Ran {
        status: ended.status.code().unwrap(),
        out: rest,
        err: String::from_utf8(ended.stderr).unwrap(),
    };
    ran.ends(3)
        .prints("doi not judged ito not judged 1 of 3 correct.")
        .prints("Stopped: 2 not judged.")
        .notes("Nothing was written");
    assert_eq!(folder.files(), 1);
}

/// It could never end otherwise, as the last pupil has no step limit. The rows before it overfill any pipe.
#[test]
fn a_closed_pipe_stops_the_judging() {
    let mut members = vec![member("abe.c", RIGHT), member("zen.c", NEVER_ENDS)];
    members.extend((0..400).map(|number| member(format!("b{number}{}.txt", "x".repeat(200)), "")));
    let folder = Folder::new().with("class/all.zip", zip(&members));
    let (child, out) = started(&folder, "--max-steps 0 --json");
    drop(out);
    let ended = child.wait_with_output().unwrap();
    assert!(
        String::from_utf8(ended.stderr)
            .unwrap()
            .contains("Nothing was written")
    );
    assert_eq!((ended.status.code(), folder.files()), (Some(0), 1));
}
