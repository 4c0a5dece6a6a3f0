//! Running and stepping through a learner's whole program.

use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::measure::{interleaved, once, report};
use crate::ratios::step_back;
use crate::terminal::Terminal;

/// It counts 40,000 boards of 16×16.
const LONG_RUN: &str = include_str!("../samples/programs/long-run.cpp");
/// On a loop's counter, on one cell, on a write, on whichever cell is being tried, and on arithmetic with both.
const NEVER_HOLD: [&str; 5] = [
    "if=j==99",
    "if=a[0][0]==99",
    "changed=a[0][0],if=g>0",
    "if=a[y[g]][x[g]]==99",
    "if=a[y[g]][x[g]]+j==99",
];

const WITH_VECTORS: &str = include_str!("../samples/programs/long-run-vector.cpp");

/// Reports a run beside the program's build without optimisation, and gives its megabytes.
fn against_build(folder: &Path, row: &str, source: &str, target: f64) -> f64 {
    fs::write(folder.join("long.cpp"), source).unwrap();
    once(folder, "c++ -O0 long.cpp -o built", "cc.out");
    let built = folder.join("built").display().to_string();
    let [built, ours] = interleaved(folder, 5, [&built, "sudoku-trace run long.cpp"]);
    assert_eq!(
        fs::read(folder.join("0.out")).unwrap(),
        fs::read(folder.join("1.out")).unwrap()
    );
    let ratio = ours.seconds / built.seconds;
    let result = format!(
        "{ratio:.1}x the time of c++ -O0 ({:.2} s, {:.2} s)",
        ours.seconds, built.seconds
    );
    report(row, result, &format!("{target}x"), ratio <= target);
    ours.megabytes
}

pub fn run(folder: &Path) {
    let megabytes = against_build(folder, "run", LONG_RUN, 3.0);
    against_build(folder, "run, with vectors", WITH_VECTORS, 1.5);

    fs::write(folder.join("short.cpp"), LONG_RUN.replace("40000", "4000")).unwrap();
    let short = once(folder, "sudoku-trace run short.cpp", "0.out");
    let growth = megabytes / short.megabytes;
    report(
        "run, ten times the boards",
        format!("{growth:.2}x the memory ({megabytes:.0} MB)"),
        "flat",
        growth < 1.2,
    );
}

pub fn play(folder: &Path) {
    fs::write(folder.join("long.cpp"), LONG_RUN).unwrap();
    let steps = last_step(folder);
    let [run, end, tenth] = interleaved(
        folder,
        3,
        [
            "sudoku-trace run long.cpp",
            &format!("sudoku-trace play --program long.cpp --at {steps}"),
            &format!("sudoku-trace play --program long.cpp --at {}", steps / 10),
        ],
    );
    let (ratio, growth) = (end.seconds / run.seconds, end.megabytes / tenth.megabytes);
    let result = format!(
        "{ratio:.1}x the time of run, {growth:.2}x the memory of a tenth of it ({:.0} MB)",
        end.megabytes
    );
    report(
        "play --program --at the end",
        result,
        "3x, flat",
        ratio < 3.0 && growth < 1.2,
    );
    step_back(
        "step back, program",
        &format!("play --program '{}'", folder.join("long.cpp").display()),
        steps,
        end.seconds,
    );
}

/// Conditions that never hold, and "who wrote this?" of a value that was written at the start.
pub fn questions(folder: &Path) {
    fs::write(folder.join("long.cpp"), LONG_RUN).unwrap();
    fs::write(folder.join("short.cpp"), LONG_RUN.replace("40000", "4000")).unwrap();
    let mut running = 0.0;
    for condition in NEVER_HOLD {
        let seek = |file: &str| {
            format!("! sudoku-trace play --program {file} --max-steps 0 --at {condition}")
        };
        let [run, long, short] = interleaved(
            folder,
            3,
            [
                "sudoku-trace run long.cpp",
                &seek("long.cpp"),
                &seek("short.cpp"),
            ],
        );
        assert!(
            fs::read_to_string(folder.join("1.err"))
                .unwrap()
                .contains("no step meets")
        );
        let (ratio, growth) = (long.seconds / run.seconds, long.megabytes / short.megabytes);
        let result = format!(
            "{ratio:.1}x the time of run, {growth:.2}x the memory of a tenth of it ({:.0} MB)",
            long.megabytes
        );
        report(
            &format!("--at {condition}"),
            result,
            "3x, flat",
            ratio < 3.0 && growth < 1.2,
        );
        running = run.seconds;
    }
    let path = folder.join("long.cpp");
    let mut player = Terminal::start(
        &format!("exec $0 play --max-steps 0 --program '{}'", path.display()),
        120,
        30,
    );
    player.shows("Step 1 ").press("\u{1b}[F").shows("has ended");
    let started = Instant::now();
    player.press("ix[0]\r").shows("The last write of x[0]");
    let seconds = started.elapsed().as_secs_f64();
    let result = format!(
        "{:.2}% of the time of run ({:.1} ms)",
        100.0 * seconds / running,
        1000.0 * seconds
    );
    report("the last write", result, "100%", seconds < running);
}

/// A step past the end is refused with the number of the last.
fn last_step(folder: &Path) -> u64 {
    once(
        folder,
        "! sudoku-trace play --lang en --program long.cpp --at 99999999999",
        "last.out",
    );
    let message = fs::read_to_string(folder.join("last.err")).unwrap();
    message
        .split("the last step is ")
        .nth(1)
        .and_then(|rest| rest.split(' ').next()?.parse().ok())
        .unwrap()
}
