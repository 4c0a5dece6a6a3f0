//! The guarantee, on facts that are written out.

use super::*;
use crate::c::vm::FaultKind;
use crate::judge::program::facts::Search;
use crate::judge::program::findings::Stall;
use crate::search::sudoku::{Board, Size, Unit};

const RUNNING: End = End::Running { line: 7 };
const NOTHING: Printed = Printed::NoAnswer { unfinished: None };
const FOUR: Size = Size::ALL[0];

fn board() -> Board {
    Board::from_values(FOUR, vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]).unwrap()
}

fn answer() -> Printed {
    Printed::Answer(Answer {
        board: board(),
        is_on_one_line: false,
    })
}

fn seen(end: End, printed: Printed) -> Seen {
    Seen {
        seed: 1,
        steps: 1000,
        end,
        printed,
        printed_at: 900,
        lacks_input: false,
        lacks_arguments: false,
        wanted_file: None,
        has_other_input: false,
        has_other_buttons: false,
        is_sudoku: true,
        puzzle: Solvable::Yes,
        search: Search::default(),
    }
}

fn with_search(search: Search, end: End, printed: Printed) -> Seen {
    Seen {
        search,
        ..seen(end, printed)
    }
}

fn duplicate() -> Option<Lapse> {
    Some(Lapse::at(
        Problem::Duplicate {
            cell: 1,
            value: 1,
            twin: 0,
            unit: Unit::Row,
        },
        40,
    ))
}

fn give_up() -> Option<Lapse> {
    Some(Lapse::at(
        Problem::GivesUp {
            cell: 3,
            value: 4,
            was_tried: None,
        },
        50,
    ))
}

fn stalled(has_gone_back: bool) -> Seen {
    let stall = Stall {
        board: board(),
        since: 9,
        cell: 5,
        fitting: Vec::new(),
        has_gone_back,
        tries: 99,
        lecture_tries: (40, true),
    };
    with_search(
        Search {
            stall: Some(stall),
            ..Search::default()
        },
        RUNNING,
        NOTHING,
    )
}

/// The verdict in a word, and for a wrong one its problem.
fn of(own: Seen, others: &[Seen]) -> String {
    let others = (2..)
        .zip(others)
        .map(|(seed, other)| Seen {
            seed,
            ..other.clone()
        })
        .collect();
    match verdict(&Facts {
        wanted: FOUR,
        own,
        others,
    }) {
        Finding::Correct(made) => format!("correct with seed {}", made.seed),
        Finding::Wrong { seed, lapse } => format!("{} with seed {seed}", lapse.problem.name()),
        Finding::Undecided(doubt) => format!("{doubt:?}").split(' ').next().unwrap().into(),
    }
}

#[test]
fn only_a_printed_answer_is_correct() {
    assert_eq!(of(seen(End::Exited, answer()), &[]), "correct with seed 1");
    assert_eq!(
        of(seen(End::StillPrinting, answer()), &[]),
        "correct with seed 1"
    );
    assert_eq!(of(seen(RUNNING, answer()), &[]), "NeverEnds");
    assert_eq!(of(seen(End::Endless, answer()), &[]), "NeverEnds");
    let made_one = || Search {
        boards: 1,
        ..Search::default()
    };
    assert_eq!(
        of(with_search(made_one(), End::Exited, NOTHING), &[]),
        "misprints_board with seed 1"
    );
    assert_eq!(
        of(
            with_search(made_one(), End::Exited, Printed::Unreadable),
            &[]
        ),
        "Unreadable"
    );
    assert_eq!(
        of(with_search(made_one(), End::Exited, Printed::Puzzle), &[]),
        "OnlyAPuzzle"
    );
}

#[test]
fn an_answer_excuses_no_mistake() {
    assert_eq!(
        of(seen(End::Fault(FaultKind::Overflow), answer()), &[]),
        "fault with seed 1"
    );
    let probed = Search {
        counterexample: duplicate(),
        ..Search::default()
    };
    assert_eq!(
        of(with_search(probed, End::Exited, answer()), &[]),
        "missed_duplicate with seed 1"
    );
    let lucky = Search {
        duplicate: duplicate(),
        never_checks: true,
        ..Search::default()
    };
    assert_eq!(
        of(with_search(lucky, End::Exited, answer()), &[]),
        "missed_duplicate with seed 1"
    );
    assert_eq!(
        of(seen(End::Exited, answer()), &[seen(End::Exited, NOTHING)]),
        "unfinished_board with seed 2"
    );
}

#[test]
fn a_duplicate_that_may_be_checked_later_convicts_nothing() {
    let late = || Search {
        duplicate: duplicate(),
        ..Search::default()
    };
    assert_eq!(
        of(with_search(late(), End::Exited, answer()), &[]),
        "correct with seed 1"
    );
    assert_eq!(of(with_search(late(), RUNNING, NOTHING), &[]), "Slow");
}

#[test]
fn an_end_with_no_answer_is_wrong_only_where_there_is_one() {
    let ends = || seen(End::Exited, NOTHING);
    assert_eq!(
        of(
            Seen {
                has_other_input: true,
                ..ends()
            },
            &[]
        ),
        "OtherInput"
    );
    assert_eq!(
        of(
            Seen {
                has_other_buttons: true,
                ..ends()
            },
            &[]
        ),
        "OtherButtons"
    );
    assert_eq!(of(ends(), &[]), "unfinished_board with seed 1");
    assert_eq!(
        of(
            Seen {
                puzzle: Solvable::No,
                ..ends()
            },
            &[]
        ),
        "NoSolution"
    );
    assert_eq!(
        of(
            Seen {
                puzzle: Solvable::Unknown,
                ..ends()
            },
            &[]
        ),
        "NoKnownSolution"
    );
    assert_eq!(
        of(
            Seen {
                is_sudoku: false,
                ..ends()
            },
            &[]
        ),
        "NoSudoku"
    );
    assert_eq!(
        of(
            Seen {
                lacks_input: true,
                ..ends()
            },
            &[]
        ),
        "NeedsInput"
    );
}

#[test]
fn another_seed_answers_for_a_sound_search_only() {
    let lucky = [seen(End::Exited, answer())];
    assert_eq!(of(stalled(true), &lucky), "correct with seed 2");
    assert_eq!(of(stalled(false), &lucky), "Slow");
    assert_eq!(of(seen(End::Exited, answer()), &[stalled(false)]), "Slow");
    let mut loses_boards = stalled(true);
    (
        loses_boards.search.lost_board,
        loses_boards.search.is_hopeless,
    ) = (give_up(), true);
    assert_eq!(of(loses_boards.clone(), &lucky), "Slow");
    assert_eq!(of(loses_boards, &[]), "refuses_new_value with seed 1");
}

#[test]
fn a_valid_board_of_another_size_is_wrong() {
    let facts = Facts {
        wanted: Size::SIXTEEN,
        own: seen(End::Exited, answer()),
        others: Vec::new(),
    };
    let Finding::Wrong { lapse, .. } = verdict(&facts) else {
        panic!()
    };
    assert_eq!(lapse.problem, Problem::OtherSize { made: FOUR });
}
