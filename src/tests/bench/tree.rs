//! Zooming the tree of calls, in the real player.

use std::path::Path;
use std::time::Instant;

use crate::measure::{interleaved, median, peak_megabytes, report};
use crate::ratios::{SEED_21, SEED_21_STEPS, title};
use crate::terminal::Terminal;

const PLACES: u64 = 10;
/// Each makes the view three times narrower, so these lead from the whole run to a few steps.
const ZOOMS: usize = 19;

pub fn zoom(folder: &Path) {
    let to_the_end = format!("sudoku-trace play {SEED_21} --at {SEED_21_STEPS}");
    let [end] = interleaved(folder, 3, [&to_the_end]);
    let mut player = Terminal::start(&format!("exec $0 play {SEED_21}"), 120, 30);
    player.shows("Step 1 ").press("\u{1b}[F");
    player.shows(&title(SEED_21_STEPS));
    let mut worst = 0f64;
    for place in 1..=PLACES {
        let step = SEED_21_STEPS / PLACES * place - 7 * place;
        player.press(&format!("g{step}\r")).shows(&title(step));
        let dives = [(); 3].map(|()| dive(&mut player));
        for zoom in 0..=ZOOMS {
            worst = worst.max(median(dives.iter().map(|dive| dive[zoom]).collect()));
        }
    }
    let share = 100.0 * worst / end.seconds;
    let memory = peak_megabytes(player.child.process_id().unwrap());
    let result = format!(
        "at worst {share:.2}% of reaching the end ({:.1} ms, {:.2} s), {memory:.0} MB",
        1000.0 * worst,
        end.seconds
    );
    report("zoom the tree, seed 21", result, "10%", share < 10.0);
}

/// The seconds that it takes to open the tree, and then for each zoom into the step on show.
fn dive(player: &mut Terminal) -> Vec<f64> {
    let mut times = vec![time(player, "z")];
    for _ in 0..ZOOMS {
        times.push(time(player, "+"));
    }
    player.press("z").shows("q quit");
    times
}

/// The heading names the steps in view only once their calls are found.
fn time(player: &mut Terminal, key: &str) -> f64 {
    let heading = |screen: &vt100::Screen| screen.contents().lines().next().map(String::from);
    let before = heading(player.parser.screen());
    let started = Instant::now();
    player.press(key).wait_until(|screen| {
        let now = heading(screen);
        now != before && now.is_some_and(|now| now.contains("The tree of calls  "))
    });
    started.elapsed().as_secs_f64()
}
