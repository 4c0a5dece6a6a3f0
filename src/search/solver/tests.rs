//! Skipping to a pattern, held equal to stepping.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::{Halt, Pattern, Run, Solver};
use crate::search::sudoku::{Puzzle, Size};
use crate::search::trace::{Event, Order, Setup, State};

const LAST_STEP: u64 = 400_000;

pub(crate) fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(43),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every size and order, with and without givens, seeds and further solutions.
pub(crate) fn setups() -> impl Strategy<Value = Setup> {
    let order = prop_oneof![5 => Just(Order::Lecture), 1 => Just(Order::Fewest)];
    let givens = prop_oneof![
        Just(Vec::new()),
        prop::collection::vec(any::<Index>(), 1..40)
    ];
    let size = prop::sample::select(Size::ALL.to_vec());
    (
        size,
        prop::option::of(any::<u32>()),
        prop_oneof![Just(1u64), 2..2000u64],
        order,
        givens,
    )
        .prop_map(|(size, seed, solutions, order, givens)| {
            let mut puzzle = Puzzle::empty(size);
            for g in givens
                .iter()
                .take(size.cells() / 4)
                .map(|index| index.index(size.cells()))
            {
                puzzle.givens[g] =
                    ((size.y(g) * size.b() + size.ys(g) + size.x(g)) % size.n() + 1) as u8;
            }
            Setup {
                seed,
                solutions,
                order,
                ..Setup::new(puzzle)
            }
        })
}

fn current_value(state: &State) -> u8 {
    state
        .event()
        .and_then(Event::g)
        .map_or(0, |g| state.board[g])
}

fn is_met(pattern: &Pattern, state: &State) -> bool {
    state
        .last()
        .is_some_and(|step| pattern.matches(step, current_value(state)))
}

/// Some of what is true of the last step: the fields whose bit is set in `kept`.
fn pattern_of(state: &State, kept: u16) -> Pattern {
    let event = state.event().unwrap();
    let keeps = |bit: u16| kept >> bit & 1 == 1;
    let (j, k) = event.counters();
    Pattern {
        g: event.g().filter(|_| keeps(0)),
        cell: event.cell().filter(|_| keeps(1)),
        value: event
            .g()
            .map(|_| current_value(state).into())
            .filter(|_| keeps(2)),
        j: j.map(|j| j as usize).filter(|_| keeps(3)),
        k: k.map(|k| k as usize).filter(|_| keeps(4)),
        event: Some(event.name()).filter(|_| keeps(5)),
        check: event.check().filter(|_| keeps(6)),
        test: if let Event::Break { test, .. } = *event {
            test.filter(|_| keeps(7))
        } else {
            None
        },
        why: if let Event::Skip { why, .. } = *event {
            Some(why).filter(|_| keeps(8))
        } else {
            None
        },
        duplicate: matches!(event, Event::Compare { equal: true, .. }) && keeps(9),
        taken: matches!(event, Event::Break { taken: true, .. }) && keeps(10),
        ..Pattern::default()
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn leaping_to_each_match_equals_stepping_to_it(
        setup in setups(),
        from in 1..LAST_STEP,
        kind in prop::sample::select(Event::NAMES.to_vec()),
        kept in any::<u16>(),
    ) {
        let start = Run::new(Solver::new(setup), LAST_STEP);
        let mut sample = start.clone();
        while sample.advance()
            && (sample.state().step() < from || sample.state().event().unwrap().name() != kind)
        {
        }
        prop_assume!(sample.state().step() > 0);
        let pattern = pattern_of(sample.state(), kept);

        let (mut stepped, mut leapt) = (start.clone(), start);
        for _ in 0..30 {
            while stepped.advance() && !is_met(&pattern, stepped.state()) {}
            loop {
                leapt.leap(u64::MAX, Halt::At(pattern));
                if !leapt.advance() || is_met(&pattern, leapt.state()) {
                    break;
                }
            }
            prop_assert_eq!(leapt.state(), stepped.state(), "{:?}", pattern);
            prop_assert_eq!(leapt.ending(), stepped.ending());
        }
    }
}

#[test]
fn a_leap_goes_all_the_way_where_a_pattern_is_not_met() {
    let duplicate = Pattern {
        duplicate: true,
        ..Pattern::default()
    };
    let no_cell_can = Pattern {
        cell: Some(255),
        ..duplicate
    };
    // The search works on the cells that compare with this one, but it holds another value.
    let no_try_does = Pattern {
        cell: Some(0),
        value: Some(1),
        ..duplicate
    };
    for pattern in [no_cell_can, no_try_does] {
        let mut solver = Solver::new(Setup {
            seed: Some(21),
            ..Setup::new(Puzzle::empty(Size::SIXTEEN))
        });
        solver.advance(&mut |_| {});
        solver.skip(10_000_000, Halt::At(pattern));
        assert!(
            (9_999_000..10_000_000).contains(&solver.counts().steps),
            "{pattern:?}"
        );
    }
}
