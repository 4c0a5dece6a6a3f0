//! What is measured against what. docs/performance.md has the figures.

use std::fs;
use std::path::Path;
use std::time::Instant;

use crate::measure::{interleaved, median, once, peak_megabytes, report};
use crate::pages;
use crate::programs;
use crate::terminal::Terminal;
use crate::tree;
use crate::verdicts;

const PUZZLE_B: &str =
    "000000000000003085001020000000507000004000100090000000500000073002010000000040009";
pub const SEED_21: &str = "--size 16 --seed 21";
pub const SEED_21_STEPS: u64 = 8_249_679_237;

/// Just over a gigabyte of trace.
const LONG_TRACE_STEPS: u64 = 12_000_000;

/// Measurements that share their set-up, run in a scratch folder.
type Group = fn(&Path);

const GROUPS: &[(&str, Group)] = &[
    ("seed", seed_21),
    ("puzzle", puzzle_b),
    ("reach", reach),
    ("back", step_back_live),
    ("tree", tree::zoom),
    ("file", files),
    ("record", record),
    ("check", check),
    ("class", crate::class::run),
    ("unused", unused_memory),
    ("verdicts", verdicts::mutants),
    ("many", many),
    ("run", programs::run),
    ("program", programs::play),
    ("data", programs::questions),
    ("export", pages::export),
    ("lab", pages::lab),
];

pub fn run(wanted: Option<&str>) {
    let folder = tempfile::tempdir().unwrap();
    for (_, group) in GROUPS
        .iter()
        .filter(|(name, _)| wanted.is_none_or(|wanted| *name == wanted))
    {
        group(folder.path());
    }
}

fn compile_listing(folder: &Path, options: &str) {
    once(
        folder,
        &format!("sudoku-trace listing {options}"),
        "listing.c",
    );
    once(folder, "cc -O2 listing.c -o listing", "cc.out");
}

fn listing_at(folder: &Path) -> String {
    folder.join("listing").display().to_string()
}

fn assert_counts(folder: &Path, counts: &str) {
    assert!(
        fs::read_to_string(folder.join("1.out"))
            .unwrap()
            .contains(counts),
        "the counts are not exact"
    );
}

fn report_speed_up(work: &str, c: f64, ours: f64, target: f64) {
    report(
        work,
        format!("{:.1}x faster than C ({ours:.2} s, {c:.2} s)", c / ours),
        &format!("{target}x"),
        c / ours >= target,
    );
}

fn seed_21(folder: &Path) {
    compile_listing(folder, "--size 16");
    let (solve, play) = (
        format!("sudoku-trace solve --json {SEED_21}"),
        format!("sudoku-trace play {SEED_21} --at 5000000000"),
    );
    let [c, solve, play] = interleaved(
        folder,
        3,
        [&format!("{} 21", listing_at(folder)), &solve, &play],
    );
    assert_counts(
        folder,
        r#""tries":514991719,"comparisons":5134446907,"placements":32187145,"backtracks":32186889,"steps":8249679237"#,
    );
    report_speed_up("solve, seed 21", c.seconds, solve.seconds, 5.0);
    let ratio = play.seconds / solve.seconds;
    report(
        "play --at 5000000000",
        format!("{ratio:.2} of that solve, {:.0} MB", play.megabytes),
        "1, 64 MB",
        ratio <= 1.0 && play.megabytes < 64.0,
    );
}

fn puzzle_b(folder: &Path) {
    compile_listing(folder, "--givens");
    let [c, solve] = interleaved(
        folder,
        3,
        [
            &format!("{} {PUZZLE_B}", listing_at(folder)),
            &format!("sudoku-trace solve --json {PUZZLE_B}"),
        ],
    );
    assert_counts(
        folder,
        r#""tries":622577597,"comparisons":4862774171,"placements":69175316,"backtracks":69175252,"steps":8524589516"#,
    );
    report_speed_up("solve, puzzle B", c.seconds, solve.seconds, 3.0);
}

/// Conditions that no step meets, so that the whole run is searched, and one that too many do.
fn reach(folder: &Path) {
    const WALKED_STEPS: u64 = 50_000_000;
    compile_listing(folder, "--size 16");
    let never = |search: &str, condition: &str| {
        format!("! sudoku-trace play --lang en {search} --at {condition}")
    };
    let assert_none_met = |file: &str| {
        assert!(
            fs::read_to_string(folder.join(file))
                .unwrap()
                .contains("no step meets")
        )
    };
    let report_reach = |work: &str, ours: f64, base: f64, base_name: &str| {
        let result = format!("{:.2}x {base_name} ({ours:.2} s, {base:.2} s)", ours / base);
        report(work, result, "3x", ours / base <= 3.0);
    };
    let [c, solve, impossible, possible, frequent] = interleaved(
        folder,
        3,
        [
            &format!("{} 21", listing_at(folder)),
            &format!("sudoku-trace solve --json {SEED_21}"),
            &never(SEED_21, "cell=255,duplicate"),
            &never(SEED_21, "cell=0,value=1,duplicate"),
            &format!("sudoku-trace play {SEED_21} --brief --only backtrack --to {WALKED_STEPS}"),
        ],
    );
    ["2.err", "3.err"].into_iter().for_each(assert_none_met);
    report_reach(
        "play --at a condition that no cell can meet",
        impossible.seconds,
        solve.seconds,
        "that solve",
    );
    report_reach(
        "play --at one that cells can meet, but never do",
        possible.seconds,
        solve.seconds,
        "that solve",
    );
    let (ours, theirs) = (
        1e9 * frequent.seconds / WALKED_STEPS as f64,
        1e9 * c.seconds / SEED_21_STEPS as f64,
    );
    println!(
        "       play --only backtrack, which walks: {:.0}x the time of C for a step ({ours:.0} ns, {theirs:.1} ns)",
        ours / theirs
    );

    let fewest = format!("--order fewest --solutions 1000000 --to {WALKED_STEPS}");
    let [by_number, by_condition] = interleaved(
        folder,
        3,
        [
            &format!("sudoku-trace play {fewest} --at {WALKED_STEPS}"),
            &never(&fewest, "duplicate,why=own_cell"),
        ],
    );
    assert_none_met("1.err");
    report_reach(
        "play --order fewest --at a condition",
        by_condition.seconds,
        by_number.seconds,
        "--at its last step",
    );
}

pub fn title(step: u64) -> String {
    let digits = step.to_string();
    let groups: Vec<&str> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(|group| str::from_utf8(group).unwrap())
        .collect();
    format!("Step {} ", groups.join(","))
}

/// From the key press to the new screen, in the real player, at 40 places spread over the run.
pub fn step_back(work: &str, arguments: &str, steps: u64, to_the_end: f64) {
    let mut player = Terminal::start(&format!("exec $0 {arguments}"), 120, 30);
    player
        .shows("Step 1 ")
        .press("\u{1b}[F")
        .shows(&title(steps));
    let mut time = |step: u64| {
        player
            .press(&format!("g{step}\r"))
            .shows(&title(step))
            .shows("q quit");
        let started = Instant::now();
        player.press("\u{1b}[D").shows(&title(step - 1));
        started.elapsed().as_secs_f64()
    };
    let times: Vec<f64> = (1..=40)
        .map(|place| {
            median(
                (0..3)
                    .map(|_| time(steps / 40 * place - 7 * place))
                    .collect(),
            )
        })
        .collect();
    let (worst, memory) = (
        times.iter().copied().fold(0.0, f64::max),
        peak_megabytes(player.child.process_id().unwrap()),
    );
    let share = 100.0 * worst / to_the_end;
    report(
        work,
        format!(
            "at worst {share:.2}% of reaching the end ({:.1} ms, {to_the_end:.2} s), {memory:.0} MB",
            1000.0 * worst
        ),
        "1%",
        share < 1.0,
    );
}

fn step_back_live(folder: &Path) {
    let [end] = interleaved(
        folder,
        3,
        [&format!("sudoku-trace play {SEED_21} --at {SEED_21_STEPS}")],
    );
    step_back(
        "step back, seed 21",
        &format!("play {SEED_21}"),
        SEED_21_STEPS,
        end.seconds,
    );
}

fn files(folder: &Path) {
    let replay = |file: &str, steps: u64| {
        once(
            folder,
            &format!("sudoku-trace record {SEED_21} --max-steps 0 --to {steps}"),
            file,
        );
        format!("sudoku-trace replay {file} --at {steps}")
    };
    let [short, long] = interleaved(
        folder,
        5,
        [
            &replay("short.jsonl", LONG_TRACE_STEPS / 10),
            &replay("long.jsonl", LONG_TRACE_STEPS),
        ],
    );
    let nanoseconds = |seconds: f64, steps: u64| 1e9 * seconds / steps as f64;
    let (each_short, each_long) = (
        nanoseconds(short.seconds, LONG_TRACE_STEPS / 10),
        nanoseconds(long.seconds, LONG_TRACE_STEPS),
    );
    let gigabytes = fs::metadata(folder.join("long.jsonl")).unwrap().len() as f64 / 1e9;
    let growth = each_long / each_short;
    let result = format!(
        "{growth:.2}x the time for a step ({each_long:.0} ns in {gigabytes:.2} GB, {each_short:.0} ns in a tenth), {:.0} MB",
        long.megabytes
    );
    // Linear reading gives 1 and quadratic 10; noise stays well below 2.
    report(
        "replay --at the end",
        result,
        "2x, 64 MB",
        growth < 2.0 && long.megabytes < 64.0,
    );
    step_back(
        "step back, 1 GB file",
        &format!("replay '{}'", folder.join("long.jsonl").display()),
        LONG_TRACE_STEPS,
        long.seconds,
    );
}

fn record(folder: &Path) {
    fs::write(folder.join("record.c"), include_str!("record.c")).unwrap();
    once(folder, "cc -O2 record.c -o listing", "cc.out");
    let [c, ours] = interleaved(
        folder,
        7,
        [
            &listing_at(folder),
            "sudoku-trace record --size 16 --seed 1",
        ],
    );
    let [theirs, trace] =
        ["0.out", "1.out"].map(|file| fs::read_to_string(folder.join(file)).unwrap());
    assert!(
        theirs
            .lines()
            .eq(trace.lines().filter(|line| line.starts_with("{\"step\""))),
        "the lines differ"
    );
    report_speed_up("record, seed 1", c.seconds, ours.seconds, 2.0);
}

/// Our listing, a program with `iostream` that makes three boards, and one in C with random numbers.
fn unused_memory(folder: &Path) {
    let source = include_str!("../samples/programs/right/flag.cpp");
    let heavy = source.replace("int a[16][16]", "int ans[10000][16][16];\nint a[16][16]");
    fs::write(folder.join("light.cpp"), source).unwrap();
    fs::write(folder.join("heavy.cpp"), heavy).unwrap();
    let [light, heavy] = interleaved(
        folder,
        21,
        [
            "sudoku-trace check light.cpp",
            "sudoku-trace check heavy.cpp",
        ],
    );
    let ratio = heavy.seconds / light.seconds;
    report(
        "check with an unused int ans[10000][16][16]",
        format!("{ratio:.2}x the time"),
        "3",
        ratio <= 3.0,
    );
}

fn check(folder: &Path) {
    once(folder, "sudoku-trace listing --size 16", "listing.c");
    fs::write(
        folder.join("flag.cpp"),
        include_str!("../samples/programs/right/flag.cpp"),
    )
    .unwrap();
    fs::write(
        folder.join("goto.c"),
        include_str!("../samples/programs/right/goto.c"),
    )
    .unwrap();
    for file in ["listing.c", "flag.cpp", "goto.c"] {
        let [compiler, ours] = interleaved(
            folder,
            21,
            [
                &format!("g++ -O0 {file} -o built"),
                &format!("sudoku-trace check {file}"),
            ],
        );
        let (ratio, milliseconds) = (ours.seconds / compiler.seconds, |seconds: f64| {
            1000.0 * seconds
        });
        report(
            &format!("check, 16x16, {file}"),
            format!(
                "{ratio:.2} of g++ -O0 ({:.0} ms, {:.0} ms)",
                milliseconds(ours.seconds),
                milliseconds(compiler.seconds)
            ),
            "1",
            ratio < 1.0,
        );
    }
}

fn many(folder: &Path) {
    let line =
        "...53..145...19.67..176.8..9......7.2.48.3.5.8...516.....1.549......4.....93...81\n";
    let [few, million] = [10_000, 1_000_000].map(|lines| {
        fs::write(folder.join("many.txt"), line.repeat(lines)).unwrap();
        once(folder, "sudoku-trace solve --json many.txt", "0.out")
    });
    let growth = million.megabytes / few.megabytes;
    let result = format!(
        "{growth:.2}x the memory of 10,000 ({:.0} MB, {:.0} s)",
        million.megabytes, million.seconds
    );
    report("solve, a million puzzles", result, "flat", growth < 1.2);

    let [few, million] = [20_000, 1_000_000].map(|count| {
        once(
            folder,
            &format!("sudoku-trace solve --json --solutions {count}"),
            "0.out",
        )
    });
    let growth = million.megabytes / few.megabytes;
    let result = format!(
        "{growth:.2}x the memory of 20,000 ({:.0} MB, {:.0} s)",
        million.megabytes, million.seconds
    );
    report("solve, a million solutions", result, "flat", growth < 1.2);
}
