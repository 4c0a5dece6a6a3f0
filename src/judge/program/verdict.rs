//! From facts to a verdict. This is the only place that decides one.

#[cfg(test)]
mod tests;

use super::facts::{Answer, End, Facts, Printed, Seen, Solvable};
use super::findings::{Doubt, Finding, Lapse, Made, Problem, Seeds};

/// No seed may show a mistake, and one must give an answer of the wanted size.
pub(super) fn verdict(facts: &Facts) -> Finding {
    let runs = || std::iter::once(&facts.own).chain(&facts.others);
    let finished = runs()
        .filter(|run| matches!(run.printed, Printed::Answer(_)))
        .count();
    let seeds = Seeds {
        tried: runs().count(),
        finished,
    };
    let (mut answer, mut doubt) = (None, None);
    for run in runs() {
        match of_run(run, seeds) {
            wrong @ Finding::Wrong { .. } => return wrong,
            Finding::Correct(made) => answer = answer.or(Some((run, made))),
            Finding::Undecided(_) if is_no_fault_of_the_program(run) => {}
            Finding::Undecided(found) => doubt = doubt.or(Some(found)),
        }
    }
    match (doubt, answer) {
        (Some(doubt), _) => Finding::Undecided(doubt),
        (None, None) => of_run(&facts.own, seeds),
        (None, Some((run, made))) if made.board.size() != facts.wanted => {
            let problem = Problem::OtherSize {
                made: made.board.size(),
            };
            Finding::Wrong {
                seed: run.seed,
                lapse: Lapse::at(problem, run.printed_at),
            }
        }
        (None, Some((_, made))) => {
            let was_slow = made.seed != facts.own.seed;
            let slow_seed = was_slow.then_some((facts.own.seed, facts.own.steps));
            Finding::Correct(Made { slow_seed, ..made })
        }
    }
}

/// Whether this run is enough to call the program wrong.
pub(super) fn has_mistake(run: &Seen) -> bool {
    mistake(run, true).is_some()
}

/// Whether running on could change what this run says.
pub(super) fn may_show_more(run: &Seen) -> bool {
    let is_running = matches!(run.end, End::Running { .. });
    is_running && !run.lacks_input && run.puzzle != Solvable::No && mistake(run, false).is_none()
}

/// Its random numbers have set it a puzzle with no solution, or led a sound search into a long dead end.
pub(super) fn is_no_fault_of_the_program(run: &Seen) -> bool {
    let is_searching = run
        .search
        .stall
        .as_ref()
        .is_some_and(|stall| stall.has_gone_back);
    run.puzzle == Solvable::No || is_searching && run.search.lost_board.is_none()
}

fn of_run(run: &Seen, seeds: Seeds) -> Finding {
    if let Some(lapse) = mistake(run, seeds.finished > 0) {
        return Finding::Wrong {
            seed: run.seed,
            lapse,
        };
    }
    Finding::Undecided(match (&run.end, &run.printed) {
        (End::Exited | End::StillPrinting, Printed::Answer(answer)) if !run.lacks_input => {
            return Finding::Correct(made(run, answer, seeds));
        }
        _ if run.lacks_arguments => Doubt::NeedsArguments,
        _ if let Some(wanted) = &run.wanted_file => Doubt::NeedsFile(wanted.clone()),
        _ if run.lacks_input => Doubt::NeedsInput,
        (_, Printed::Answer(_)) => Doubt::NeverEnds { steps: run.steps },
        _ if run.puzzle == Solvable::No => Doubt::NoSolution,
        (_, &Printed::OtherAnswer { cell, given }) => Doubt::OtherAnswer { cell, given },
        (_, Printed::Copied) => Doubt::Copied,
        (_, Printed::Mixed) => Doubt::Mixed,
        (_, Printed::Ragged) => Doubt::Ragged,
        (&End::Limit { limit, line }, _) => Doubt::Limit { limit, line },
        (&End::Running { line }, _) => slow(run, line, seeds),
        _ if run.has_other_buttons => Doubt::OtherButtons,
        _ if !run.is_sudoku => Doubt::NoSudoku,
        (_, &Printed::LeavesPuzzle { number }) => Doubt::LeavesPuzzle { number },
        (_, Printed::Puzzle) => Doubt::OnlyAPuzzle,
        (_, Printed::Count) => Doubt::OnlyACount {
            boards: run.search.boards,
        },
        (_, Printed::NoAnswer { .. }) if run.has_other_input => Doubt::OtherInput,
        (_, Printed::NoAnswer { .. }) => Doubt::NoKnownSolution,
        _ => Doubt::Unreadable,
    })
}

/// What the guarantee calls wrong.
fn mistake(run: &Seen, some_seed_finished: bool) -> Option<Lapse> {
    let search = &run.search;
    if run.lacks_input || run.lacks_arguments {
        return None;
    } else if search.never_checks {
        return search.duplicate.clone();
    }
    let shown = |problem| Lapse::at(problem, run.printed_at);
    let had_a_valid_one = search.boards > 0;
    // A menu may have been told not to solve. Then only a mistake of its search convicts.
    let may_be_told_not_to = run.has_other_input && search.lost_board.is_none();
    let may_show_nothing = may_be_told_not_to || run.has_other_buttons;
    let owes_an_answer = run.is_sudoku && run.puzzle == Solvable::Yes && !may_show_nothing;
    // Where the output convicts, the search's own first slip is the better place to look.
    let first_slip = || search.changed_given.clone().or(search.duplicate.clone());
    match (&run.end, run.printed.clone()) {
        (End::Fault(kind), _) => Some(Lapse::at(Problem::Fault(kind.clone()), run.steps)),
        (_, Printed::Answer(_)) => search.counterexample.clone(),
        (End::Endless, _) => Some(Lapse::at(Problem::Endless, run.steps)),
        _ if run.puzzle == Solvable::No => None,
        (_, Printed::FromZero) => Some(shown(Problem::CountsFromZero)),
        (_, Printed::Invalid { board, too_large }) => {
            first_slip().or(Some(shown(Problem::Invalid {
                board,
                too_large,
                had_a_valid_one,
            })))
        }
        (_, Printed::LosesGiven { board, cell, given }) => {
            first_slip().or(Some(shown(Problem::LosesGiven { board, cell, given })))
        }
        (
            End::Exited,
            Printed::NoAnswer {
                unfinished: printed,
            },
        ) if owes_an_answer => {
            if had_a_valid_one {
                return Some(Lapse::at(Problem::NotPrinted { printed }, run.steps));
            }
            // If it prints the furthest that it got, it has taken that for the end.
            let stops_short = printed.as_ref().is_some_and(|board| {
                search.placements > 0 && board.filled_cells().count() == search.most_filled
            });
            let lost_board = search.lost_board.clone().filter(|_| !stops_short);
            first_slip()
                .or(lost_board)
                .or(Some(Lapse::at(Problem::Unfinished { printed }, run.steps)))
        }
        _ if search.is_hopeless && !some_seed_finished => {
            search.changed_given.clone().or(search.lost_board.clone())
        }
        _ => None,
    }
}

fn made(run: &Seen, answer: &Answer, seeds: Seeds) -> Made {
    let search = &run.search;
    Made {
        seed: run.seed,
        board: answer.board.clone(),
        givens: search.givens.clone(),
        placements: search.placements,
        backtracks: search.backtracks,
        refused: search.refused,
        seeds,
        slow_seed: None,
        lost_board: search
            .lost_board
            .as_ref()
            .map(|lapse| lapse.problem.clone()),
        running_after: (run.end == End::StillPrinting).then_some(run.steps),
        is_on_one_line: answer.is_on_one_line,
    }
}

fn slow(run: &Seen, line: usize, seeds: Seeds) -> Doubt {
    Doubt::Slow {
        seed: run.seed,
        steps: run.steps,
        line,
        boards: run.search.boards,
        seeds,
        stall: run.search.stall.clone().map(Box::new),
    }
}
