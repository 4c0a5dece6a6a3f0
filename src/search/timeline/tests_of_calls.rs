//! The tree of a search, however it is found, held equal to the calls that plain steps show.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::sample::Index;

use super::tests::{jump, recorded, start, timeline};
use super::*;
use crate::search::solver::tests::{config, setups};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::{Call, CallFollower, Called, Setup, Task};

/// Every call of the steps up to `last`, from nothing but those steps.
pub(crate) fn calls_by_steps(mut source: impl Source, last: u64) -> Vec<Call> {
    let mut follower = CallFollower::new(source.state());
    follower.ended.shortest = 1;
    while source.state().step() < last && source.advance().unwrap() {
        follower.follow(source.state());
    }
    let mut calls = [follower.ended.calls, follower.open].concat();
    calls.sort_by_key(|call| (call.first, call.depth));
    calls
}

pub(crate) fn at_the_end<S: Rewind>(source: S, last: u64) -> Timeline<S> {
    let mut timeline = timeline(source, last);
    jump(&mut timeline, Move::To(Target::Step(u64::MAX)));
    timeline
}

/// The tree, and the slices that it took.
pub(crate) fn surveyed<S: Rewind>(
    timeline: &mut Timeline<S>,
    window: RangeInclusive<u64>,
) -> (CallTree, usize) {
    let mut survey = Survey::new(window, timeline);
    for slices in 1.. {
        if let Some(tree) = survey.slice(timeline) {
            return (tree, slices);
        }
    }
    unreachable!()
}

/// Looks at ever narrower stretches around a step, and at both ends.
pub(crate) fn assert_views_show<S: Rewind>(timeline: &mut Timeline<S>, all: &[Call], at: Index) {
    let (end, shown) = (*timeline.extent().steps.end(), timeline.state().clone());
    let middle = at.index(end as usize) as u64 + 1;
    let around = |reach: u64| middle.saturating_sub(reach).max(1)..=(middle + reach).min(end);
    let ends = [1..=end.min(300), end.saturating_sub(300).max(1)..=end];
    for window in [end, end / 50, 700, 0].map(around).into_iter().chain(ends) {
        let (tree, _) = surveyed(timeline, window);
        let is_seen = |call: &&Call| tree.seen(call) >= tree.shortest;
        let wanted: Vec<Call> = all.iter().filter(is_seen).cloned().collect();
        assert_eq!(tree.calls, wanted, "{:?}", tree.window);
        assert_eq!(timeline.state(), &shown);
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_view_has_the_calls_of_stepping(setup in setups(), last in 2..600_000u64, at: Index) {
        prop_assume!(start(&setup).advance());
        let all = calls_by_steps(start(&setup), last);
        assert_views_show(&mut at_the_end(start(&setup), last), &all, at);
    }

    #[test]
    fn a_trace_has_the_tree_of_its_search(setup in setups(), last in 2..30_000u64, at: Index) {
        prop_assume!(start(&setup).advance());
        let all = calls_by_steps(start(&setup), last);
        assert_views_show(&mut at_the_end(recorded(&setup, last), u64::MAX), &all, at);
    }
}

#[test]
fn the_calls_are_those_that_the_counts_tell() {
    let setup = Setup::new(Puzzle::empty(Size::NINE));
    let counts = at_the_end(start(&setup), u64::MAX).state().counts;
    let all = calls_by_steps(start(&setup), u64::MAX);
    // Each placement leads to a call, and `main` makes one.
    assert_eq!(all.len() as u64, counts.placements + 1);
    assert_eq!(all.iter().filter(|call| call.is_open()).count(), 81);
    let solved = Call {
        depth: 82,
        first: counts.steps,
        last: counts.steps,
        called: Called::Search {
            task: Task::Solved,
            after: Some((80, 2)),
        },
    };
    assert_eq!(all.last(), Some(&solved));
}

#[test]
fn a_long_search_keeps_few_calls_and_runs_little_of_itself_again() {
    let setup = Setup {
        seed: Some(21),
        ..Setup::new(Puzzle::empty(Size::SIXTEEN))
    };
    let last = 1_000_000_000;
    let mut timeline = at_the_end(start(&setup), last);
    assert!(timeline.call_log().held() <= 1 << 16);
    // Any view of a twentieth of the run or more is drawn from the log.
    assert!(timeline.call_log().shortest() * 400 <= last / 20);
    let (tree, slices) = surveyed(&mut timeline, 500_000_001..=550_000_000);
    assert_eq!(slices, 1);
    assert!(tree.calls.iter().any(|call| call.length() < 200_000));
}

#[test]
fn before_the_end_is_known_the_tree_is_of_the_steps_so_far() {
    let setup = Setup::new(Puzzle::empty(Size::NINE));
    let mut timeline = timeline(start(&setup), u64::MAX);
    jump(&mut timeline, Move::To(Target::Step(3000)));
    let extent = timeline.extent();
    assert!(!extent.is_whole && (2..=3000).contains(extent.steps.end()));
    let (tree, _) = surveyed(&mut timeline, extent.steps.clone());
    let beginnings = |calls: &[Call]| -> Vec<_> {
        let seen = calls.iter().filter(|call| tree.seen(call) >= tree.shortest);
        seen.map(|call| (call.first, call.depth)).collect()
    };
    let all = calls_by_steps(start(&setup), *extent.steps.end());
    assert_eq!(beginnings(&tree.calls), beginnings(&all));
    assert_eq!(timeline.state().step(), 3000);
}
