//! Giving a program other random numbers.

use super::findings::Occasion;
use super::outline::Outline;
use super::run::Run;
use crate::c::compiler::Program;
use crate::c::compiler::syntax::ExpressionKind;
use crate::c::vm::Setting;
use crate::judge::pace::Pace;

/// Of a search, for its random numbers to show on the board.
const STEPS_TO_DIFFER: u64 = 1_000;

/// `start` with the `number`th other set of random numbers to come. `None` if its `own` run used none.
pub(super) async fn with_other_numbers(
    start: &Run,
    own: &Run,
    setting: &Setting,
    number: u32,
    pace: &Pace,
) -> Option<Run> {
    let (uses_rand, own_state) = (own.machine.uses_chance(), own.watch.random_state);
    if !uses_rand && own_state.is_none() {
        return None;
    }
    let seed = setting.seed.wrapping_add(number);
    if reads_the_time(start.program()) {
        let run = Run::new(
            start.program(),
            &Setting {
                seed,
                ..setting.clone()
            },
            start.layout().cloned(),
        );
        if differs(&run, start, pace).await {
            return Some(Run {
                occasion: Occasion::Seed(seed),
                ..run
            });
        }
    }
    let mut run = Run {
        occasion: Occasion::OtherRandomNumbers,
        ..start.clone()
    };
    run.reach(start.layout()?.start()?, pace).await;
    run.meddled_at = Some(run.steps());
    run.machine.set_random_state(seed);
    if let Some(element) = own_state.filter(|_| !uses_rand) {
        run.machine
            .poke(element, Some(i64::from(seed % (1 << 30)) + 1));
    }
    Some(run)
}

fn reads_the_time(program: &Program) -> bool {
    Outline(program).has(|kind| match kind {
        ExpressionKind::Name(name) | ExpressionKind::Outer(name) => {
            &*name.text == "time" && program.variable_of(name).is_none()
        }
        _ => false,
    })
}

/// Whether two starts lead to different runs.
async fn differs(first: &Run, second: &Run, pace: &Pace) -> bool {
    let Some(search) = first.layout().and_then(|layout| layout.start()) else {
        return true;
    };
    let (mut first, mut second) = (first.clone(), second.clone());
    first.reach(search + STEPS_TO_DIFFER, pace).await;
    second.reach(search + STEPS_TO_DIFFER, pace).await;
    first.follower().map(|follower| follower.board())
        != second.follower().map(|follower| follower.board())
}
