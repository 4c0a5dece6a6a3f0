//! What is shown under a verdict of wrong: the moment of the mistake, and a change that mends it.

mod mending;
mod repair;
mod scene;
mod statement_repairs;
mod token_repairs;
mod window;

pub(crate) use mending::Mend;
pub(crate) use repair::Cause;
pub(crate) use scene::{Noticed, Scene};

use super::findings::Lapse;
use super::runs::{Case, Gathered};
use crate::c::vm::Setting;
use mending::Mending;

pub(crate) struct Hints {
    pub scene: Scene,
    pub mend: Option<Mend>,
}

/// `None` if no run had this `seed`.
pub(super) async fn find(
    case: &Case,
    gathered: &Gathered,
    seed: u32,
    lapse: &Lapse,
) -> Option<Hints> {
    let (_, run) = gathered.runs.iter().find(|(own, _)| *own == seed)?;
    let setting = Setting {
        seed,
        ..case.setting.clone()
    };
    let scene = Scene::of(run, &setting, lapse, &case.pace).await;
    let mending = Mending {
        case,
        size: gathered.facts.wanted,
        run,
        setting: &setting,
        lapse,
    };
    Some(Hints {
        scene,
        mend: mending.search().await,
    })
}
