//! Timing commands against each other.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub seconds: f64,
    /// 0 where the system does not tell.
    pub megabytes: f64,
}

pub fn report(work: &str, result: String, target: &str, is_met: bool) {
    println!(
        "{} {work}: {result} (target: {target})",
        if is_met { "met   " } else { "MISSED" }
    );
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The most memory that a running process has had, on Linux.
pub fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .split_whitespace()
            .next()?
            .parse::<f64>()
            .ok()
    });
    kilobytes.unwrap_or(0.0) / 1024.0
}

/// Runs a command line in `folder`, with its output in the file `output`. After `! ` it must fail.
pub fn once(folder: &Path, command: &str, output: &str) -> Cost {
    let (must_fail, command) = (command.starts_with("! "), command.trim_start_matches("! "));
    let mut words = command
        .split_whitespace()
        .map(|word| word.replace("sudoku-trace", env!("CARGO_BIN_EXE_sudoku-trace")));
    let mut process = Command::new(words.next().unwrap());
    process
        .args(words)
        .current_dir(folder)
        .stdout(File::create(folder.join(output)).unwrap())
        .stdin(Stdio::null());
    if must_fail {
        process.stderr(File::create(folder.join(output).with_extension("err")).unwrap());
    }
    let (started, mut child, finished) = (
        Instant::now(),
        process.spawn().unwrap(),
        AtomicBool::new(false),
    );
    let id = child.id();
    std::thread::scope(|scope| {
        let watcher = scope.spawn(|| {
            let mut peak = 0f64;
            while !finished.load(Relaxed) {
                peak = peak.max(peak_megabytes(id));
                std::thread::sleep(Duration::from_millis(20));
            }
            peak
        });
        let (status, seconds) = (child.wait().unwrap(), started.elapsed().as_secs_f64());
        finished.store(true, Relaxed);
        assert_eq!(status.success(), !must_fail, "{command}: {status}");
        Cost {
            seconds,
            megabytes: watcher.join().unwrap(),
        }
    })
}

/// The median time and the peak memory of each command. Taking turns spreads the machine's noise
/// over all of them. Command `n` leaves its output in the file `n.out`.
pub fn interleaved<const N: usize>(folder: &Path, rounds: usize, commands: [&str; N]) -> [Cost; N] {
    let round = |_| std::array::from_fn(|n| once(folder, commands[n], &format!("{n}.out")));
    let rounds: Vec<[Cost; N]> = (0..rounds).map(round).collect();
    std::array::from_fn(|n| Cost {
        seconds: median(rounds.iter().map(|round| round[n].seconds).collect()),
        megabytes: rounds
            .iter()
            .map(|round| round[n].megabytes)
            .fold(0.0, f64::max),
    })
}
