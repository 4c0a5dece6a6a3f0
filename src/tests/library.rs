//! The public library, and the properties that tie it to the files.

use proptest::prelude::*;
use sudoku_trace::{Event, Options, Order, Outcome, Step, Trace};

use crate::support::*;

fn is_valid(board: &[u8]) -> bool {
    let (n, b) = (board.len().isqrt(), board.len().isqrt().isqrt());
    let shares_a_unit = |p: usize, q: usize| {
        p / n == q / n || p % n == q % n || (p / n / b, p % n / b) == (q / n / b, q % n / b)
    };
    (0..board.len()).all(|p| {
        (1..=n).contains(&board[p].into())
            && (0..p).all(|q| board[p] != board[q] || !shares_a_unit(p, q))
    })
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_written_trace_reads_back_as_the_same_events_and_a_valid_board(
        size in prop::sample::select(vec![4, 9]),
        seed: u32,
        solutions in 1..4u64,
        fewest: bool,
    ) {
        let (order, name) = if fewest {
            (Order::Fewest, "fewest")
        } else {
            (Order::Lecture, "lecture")
        };
        let mut search = Options::new()
            .size(size)
            .seed(seed)
            .solutions(solutions)
            .order(order)
            .search()
            .unwrap();
        let file = run(&format!(
            "record --size {size} --seed {seed} --solutions {solutions} --order {name}"
        ))
        .ok();
        let mut trace = Trace::new(file.as_bytes()).unwrap();
        let mut solved = 0;
        while let Some(step) = search.next() {
            prop_assert_eq!(&trace.next().unwrap().unwrap(), &step);
            prop_assert_eq!(trace.board(), search.board());
            solved += u64::from(
                matches!(
                    step,
                    Step {
                        event: Event::Solved { .. },
                        ..
                    }
                ) && is_valid(trace.board()),
            );
        }
        prop_assert!(trace.next().is_none());
        prop_assert_eq!(
            (trace.counts(), trace.outcome(), solved),
            (search.counts(), search.outcome(), solutions)
        );
        prop_assert!(
            matches!(trace.outcome(), Some(Outcome::Solved { .. })),
            "not solved"
        );
    }
}

#[test]
fn errors_name_the_line_and_the_fix() {
    let message = |options: Options| options.search().err().unwrap().to_string();
    assert!(message(Options::new().size(6)).starts_with("6×6 is not a supported size"));
    assert!(message(Options::new().puzzle(&PUZZLE_A[1..])).starts_with("line 1: 80 cells found"));
    let damaged = run("record --size 4")
        .ok()
        .replacen("\"step\":2,", "\"step\":7,", 1);
    let steps: Vec<_> = Trace::new(damaged.as_bytes()).unwrap().collect();
    assert_eq!(steps.len(), 2);
    assert!(
        steps[1]
            .as_ref()
            .unwrap_err()
            .to_string()
            .starts_with("line 3: step 7 is out of order")
    );
}
