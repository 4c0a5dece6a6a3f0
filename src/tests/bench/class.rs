//! Marking a class, against only building it.

use std::fs;
use std::path::Path;

use crate::measure::{interleaved, median, once, report};

const PUPILS: usize = 35;
const WRONG: usize = 10;

/// The first two are proved never to end. The third runs to the step limit.
fn endless(right: &str) -> [String; 3] {
    let stuck = |code: &str| {
        format!(
            "{}\nint main() {{ {code} }}\n",
            right.replace("main", "start")
        )
    };
    [
        stuck("int k = 0; while (k < 16) x[k] = k; start();"),
        stuck("for (int k = 0; k < 16; k = (k + 1) % 16) x[k] = k; start();"),
        stuck("for (unsigned long long k = 1; k != 0; k++) x[k % 16] = 1; start();"),
    ]
}

/// Those with this ending that need no option or input, in order.
fn samples(kind: &str, language: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src/tests/samples/programs")
        .join(kind);
    let mut files: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    files.retain(|file| {
        let is_source = file.extension().is_some_and(|ending| ending == language);
        is_source && !file.with_extension("args").exists() && !file.with_extension("in").exists()
    });
    files.sort();
    files.iter().flat_map(fs::read_to_string).collect()
}

fn builds(folder: &Path, source: &str) -> bool {
    fs::write(folder.join("try.cpp"), source).unwrap();
    let mut compiler = std::process::Command::new("g++");
    let tried = compiler
        .args(["-O0", "try.cpp", "-o", "built"])
        .current_dir(folder)
        .output();
    tried.unwrap().status.success()
}

/// The programs of 35 pupils who write in one language. The endless ones are C++ in any class.
fn programs(folder: &Path, language: &str) -> Vec<String> {
    let usable = |kind| {
        let mut sources = samples(kind, language);
        sources.retain(|source| builds(folder, source));
        sources
    };
    let mut programs = Vec::from(endless(include_str!("../samples/programs/long-run.cpp")));
    programs.extend(usable("wrong").into_iter().take(WRONG));
    let right = [usable("right"), usable("styles")].concat();
    programs.extend(right.into_iter().cycle().take(PUPILS - programs.len()));
    programs
}

fn hand_in(class: &Path, programs: &[String], pupils: usize) {
    for pupil in 0..pupils {
        let home = class.join(pupil.to_string());
        fs::create_dir_all(&home).unwrap();
        // 11 shares no factor with 35, so it spreads the slow ones over the class.
        let source = &programs[pupil * 11 % PUPILS];
        fs::write(home.join("mine.cpp"), format!("{source}\n// {pupil}\n")).unwrap();
    }
}

fn against_building(folder: &Path, class: &str, row: &str) {
    let (mut building, mut marking) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        let build = |pupil| {
            let command = format!("g++ -O0 -w {class}/{pupil}/mine.cpp -o built");
            once(folder, &command, "cc.out").seconds
        };
        building.push((0..PUPILS).map(build).sum());
        let command = format!("! sudoku-trace check {class} -o {class}-marks");
        marking.push(once(folder, &command, "0.out").seconds);
    }
    let (building, marking) = (median(building), median(marking));
    let result = format!(
        "{:.2}x the time of g++ -O0 ({marking:.2} s, {building:.2} s)",
        marking / building
    );
    report(row, result, "1x", marking <= building);
}

pub fn run(folder: &Path) {
    let in_cpp = programs(folder, "cpp");
    hand_in(&folder.join("small"), &in_cpp, PUPILS);
    hand_in(&folder.join("large"), &in_cpp, 10 * PUPILS);
    hand_in(&folder.join("in-c"), &programs(folder, "c"), PUPILS);
    against_building(folder, "small", "a class of 35");
    // With no header of C++ to read, the compiler is six times as quick. The runs are as long as before.
    against_building(folder, "in-c", "a class of 35, in C");

    let [small, large] = interleaved(
        folder,
        3,
        [
            "! sudoku-trace check small -o small-marks",
            "! sudoku-trace check large -o large-marks",
        ],
    );
    let results = fs::read_to_string(folder.join("large-marks/results.csv")).unwrap();
    assert_eq!(results.lines().count(), 10 * PUPILS + 1);
    let (time, memory) = (
        large.seconds / small.seconds,
        large.megabytes / small.megabytes,
    );
    let result = format!(
        "{time:.1}x the time of 35, {memory:.2}x the memory ({:.0} MB)",
        large.megabytes
    );
    report(
        "a class of 350",
        result,
        "11x, flat",
        time <= 11.0 && memory < 1.5,
    );
}
