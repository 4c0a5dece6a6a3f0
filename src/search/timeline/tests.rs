//! Fast-forward and checkpoints, held equal to plain stepping.

use std::io::Cursor;

use proptest::prelude::*;

use super::*;
use crate::search::solver::tests::{config, setups};
use crate::search::solver::{News, Run, Solver, solve};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::{Reader, Setup, Writer};

pub(super) fn start(setup: &Setup) -> Run {
    Run::new(Solver::new(setup.clone()), u64::MAX)
}

fn stepped_to(setup: &Setup, step: u64) -> Run {
    let mut run = start(setup);
    while run.state().step() < step && run.advance() {}
    run
}

pub(super) fn timeline<S: Rewind>(mut source: S, last: u64) -> Timeline<S> {
    source.advance().unwrap();
    Timeline::new(source, last)
}

pub(super) fn recorded(setup: &Setup, steps: u64) -> Reader<Cursor<Vec<u8>>> {
    let (mut run, mut bytes) = (Run::new(Solver::new(setup.clone()), steps), Vec::new());
    let mut writer = Writer::new(&mut bytes, &run.subject(), run.state()).unwrap();
    while run.advance() {
        writer.step(run.state().last().unwrap()).unwrap();
    }
    writer
        .finish(&run.ending().unwrap(), run.state().counts)
        .unwrap();
    Reader::new(Cursor::new(bytes)).unwrap()
}

pub(super) fn jump<S: Rewind>(timeline: &mut Timeline<S>, way: Move) {
    let mut jump = Jump::new(&way, timeline);
    while jump.slice(timeline).is_none() {}
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn jumping_to_a_step_equals_stepping_there(setup in setups(), step in 1..900_000u64) {
        let (mut stepped, mut jumped) = (stepped_to(&setup, step), start(&setup));
        Journey::to(&Target::Step(step), jumped.state())
            .finish(&mut jumped, |_| true)
            .unwrap();
        for _ in 0..200 {
            prop_assert_eq!(jumped.state(), stepped.state());
            prop_assert_eq!(jumped.ending(), stepped.ending());
            prop_assert_eq!(jumped.advance(), stepped.advance());
        }
    }

    #[test]
    fn solving_stops_at_its_limit_with_the_counts_of_stepping(
        setup in setups(),
        limit in 1..400_000u64,
    ) {
        let mut solutions = Vec::new();
        let answer = solve(&mut Solver::new(setup.clone()), limit, |news| {
            if let News::Solution(board) = news {
                solutions.push(board.clone());
            }
            true
        });
        let stepped = stepped_to(&setup, limit);
        prop_assert_eq!(answer.counts, stepped.state().counts);
        prop_assert_eq!(
            [answer.solutions, solutions.len() as u64],
            [stepped.state().solutions; 2]
        );
        for solution in solutions {
            prop_assert!(solution.is_full() && solution.clashes().is_empty());
        }
    }
}

proptest! {
    #![proptest_config(config(30))]

    #[test]
    fn seeking_in_any_order_equals_stepping(
        setup in setups(),
        steps in prop::collection::vec(1..30_000u64, 4),
    ) {
        let (mut live, mut file) = (
            timeline(start(&setup), u64::MAX),
            timeline(recorded(&setup, 30_000), u64::MAX),
        );
        for step in steps {
            jump(&mut live, Move::To(Target::Step(step)));
            jump(&mut file, Move::To(Target::Step(step)));
            let stepped = stepped_to(&setup, step);
            prop_assert_eq!(live.state(), stepped.state());
            prop_assert_eq!(file.state(), stepped.state());
        }
    }

    #[test]
    fn a_condition_finds_the_nearest_match_in_both_directions(
        setup in setups(),
        from in 1..400_000u64,
        cell in 0..625usize,
        kind in 0..4usize,
    ) {
        const LAST: u64 = 500_000;
        let g = cell % setup.size().cells().min(120);
        let text = [
            format!("g={g}"),
            format!("g={g},place"),
            "solved".into(),
            "duplicate,block".into(),
        ][kind]
            .clone();
        let wanted: Condition = text.parse().unwrap();
        let (mut run, mut matches) = (start(&setup), Vec::new());
        while run.state().step() < LAST && run.advance() {
            matches.extend(wanted.holds(run.state()).then_some(run.state().step()));
        }
        let (mut timeline, from) = (timeline(start(&setup), LAST), from.min(run.state().step()));
        for forwards in [true, false] {
            jump(&mut timeline, Move::To(Target::Step(from)));
            jump(
                &mut timeline,
                if forwards { Move::Later } else { Move::Earlier }(wanted.clone()),
            );
            let nearest = if forwards {
                matches.iter().find(|&&at| at > from)
            } else {
                matches.iter().rfind(|&&at| at < from)
            };
            prop_assert_eq!(timeline.state().step(), *nearest.unwrap_or(&from));
        }
    }
}

#[test]
fn a_leap_really_passes_over_steps() {
    let mut run = start(&Setup {
        seed: Some(21),
        ..Setup::new(Puzzle::empty(Size::SIXTEEN))
    });
    run.advance();
    run.advance();
    run.leap(10_000_000, crate::search::solver::Halt::Never);
    assert!((9_999_000..10_000_000).contains(&run.state().step()));
}

#[test]
fn checkpoints_are_thinned_and_still_lead_back() {
    let setup = Setup {
        seed: Some(1),
        ..Setup::new(Puzzle::empty(Size::SIXTEEN))
    };
    let mut timeline = timeline(start(&setup), u64::MAX);
    while timeline.advance().unwrap() {}
    assert!(timeline.has_thinned_within_bounds());
    jump(&mut timeline, Move::To(Target::Step(1_000_001)));
    assert_eq!(timeline.state(), stepped_to(&setup, 1_000_001).state());
}

#[test]
fn samples_between_leaps_are_true_bounded_and_leave_no_wide_gap() {
    let setup = Setup {
        seed: Some(1),
        ..Setup::new(Puzzle::empty(Size::SIXTEEN))
    };
    let mut timeline = timeline(start(&setup), u64::MAX);
    while timeline.end().is_none() {
        timeline.explore();
    }
    assert!(timeline.profile().missing_step().is_some());
    while timeline.profile().missing_step().is_some() {
        timeline.fill_in_profile();
    }
    assert_eq!(timeline.state().step(), 1);

    let evenly = Profile::evenly(stepped_to(&setup, 1), 1_757_439);
    for profile in [timeline.profile(), &evenly] {
        let (samples, mut run) = (profile.samples(), start(&setup));
        assert!(
            profile.is_whole() && (240..=1024).contains(&samples.len()),
            "{}",
            samples.len()
        );
        assert_eq!(
            samples.last(),
            Some(&Sample {
                step: 1_757_439,
                filled: 256
            })
        );
        for sample in samples.iter() {
            while run.state().step() < sample.step && run.advance() {}
            assert_eq!(Sample::of(run.state()), *sample);
        }
    }
}
