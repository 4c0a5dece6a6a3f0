//! `--tree` in a pipe, and the tree as a figure: the calls of all the steps that are asked for.

use std::sync::Arc;

use super::walk::Walk;
use super::{Console, Failure, Status};
use crate::search::timeline::{Logged, Source, Target};
use crate::view::render::tree::Tree;

/// Of a walk that has taken its first step. `at` is marked as the present.
pub(super) fn of(
    walk: Walk<impl Source>,
    at: Option<&Target>,
    console: &mut Console,
) -> Result<(Tree, Status), Failure> {
    let mut walk = walk.through(Logged::new);
    let mut present = None;
    if let Some(target) = at
        && walk.reach(target)?
    {
        present = Some(walk.state().step());
    }
    walk.go_to_the_end()?;
    let calls = Arc::new(walk.source.tree());
    let mut tree = Tree::new(calls, walk.source.subject(), console.lang);
    tree.present = present;
    Ok((tree, walk.finish(console)))
}
