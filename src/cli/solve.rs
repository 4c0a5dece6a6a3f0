//! `solve`

use std::io::{self, IsTerminal};
use std::sync::Arc;

use serde::Serialize;

use super::progress::Progress;
use super::search::{self, Searches};
use super::shell::typed;
use super::{Console, Failure, Status, args, interrupt};
use crate::search::solver::{self, Answer, News, Rules, Solver};
use crate::search::sudoku::Board;
use crate::search::trace::{Counts, Ending, Outcome, Setup, StopReason};
use crate::view::render::{Block, Line, Role, Span, counts_line, figures};
use crate::view::text::{self, Lang, Say, grouped};

/// Up to this many solutions wait for the search to end, so that `outcome` can stand before them in
/// JSON. More are written as they are found, which bounds the memory.
const MOST_HELD: usize = 10_000;

#[derive(Serialize)]
struct Searched<'a> {
    puzzle: u64,
    #[serde(flatten)]
    ending: &'a Ending,
    size: usize,
    solutions: Vec<&'a [u8]>,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
struct AfterSolutions<'a> {
    #[serde(flatten)]
    ending: &'a Ending,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
struct Unusable<'a> {
    puzzle: u64,
    outcome: &'static str,
    message: &'a str,
    solutions: [u8; 0],
}

pub(super) fn run(args: &args::Solve, console: &mut Console) -> Result<Status, Failure> {
    let mut searches = Searches::open(&args.search, console)?;
    let mut status = Status::Done;
    let mut next = searches.next(console);
    while let Some(search) = next {
        let puzzle = searches.count;
        // People are told which puzzle this is as soon as there is a second; scripts are not kept
        // waiting.
        let following = (!args.json).then(|| searches.next(console));
        let is_one_of_many = puzzle > 1 || matches!(following, Some(Some(_)));
        let ended = match search {
            Ok(search) => {
                if is_one_of_many && !args.json {
                    write_heading(puzzle, console)?;
                }
                solve(search, puzzle, args, console)?
            }
            Err(failure) => refuse(&failure, puzzle, args, console)?,
        };
        status = status.max(ended);
        console.flush()?;
        if interrupt::pressed() {
            return Ok(Status::Stopped);
        }
        next = following.unwrap_or_else(|| searches.next(console));
    }
    Ok(status)
}

fn write_heading(puzzle: u64, console: &mut Console) -> Result<(), Failure> {
    let mut lines = vec![Line::plain(console.lang.puzzle_number(puzzle)).strong()];
    if puzzle > 1 {
        lines.insert(0, Line::default());
    }
    console.lines(&lines)
}

fn refuse(
    failure: &Failure,
    puzzle: u64,
    args: &args::Solve,
    console: &mut Console,
) -> Result<Status, Failure> {
    if args.json
        && let Failure::Unusable { message, .. } = failure
    {
        console.json(&Unusable {
            puzzle,
            outcome: "unusable",
            message,
            solutions: [],
        })?;
    }
    Ok(console.report(failure))
}

fn solve(
    mut search: Solver,
    puzzle: u64,
    args: &args::Solve,
    console: &mut Console,
) -> Result<Status, Failure> {
    let lang = console.lang;
    let mut solutions = Solutions {
        setup: search.setup().clone(),
        puzzle,
        json: args.json,
        held: Vec::new(),
        written: 0,
    };
    let limit = search::limit(&args.search, &search, 0);
    let listening = interrupt::listen();
    let mut progress = Some(Progress::new());
    let mut writing = Ok(());
    let answer = solver::solve(&mut search, limit, |news| {
        match (news, &mut progress) {
            (News::Searching(search), Some(progress)) => {
                _ = progress.show(|| how_far(search, lang))
            }
            (News::Searching(_), None) => {}
            (News::Solution(board), _) => solutions.held.push(board.clone()),
        }
        if solutions.held.len() > MOST_HELD || solutions.written > 0 {
            // On a screen, the solutions themselves now show the progress.
            progress.take_if(|_| io::stdout().is_terminal());
            writing = solutions.write(console);
        }
        writing.is_ok() && !interrupt::pressed()
    });
    drop((listening, progress));
    writing?;
    if args.json {
        solutions.end_json(&answer, console)?;
    } else {
        solutions.write(console)?;
        conclude(&answer, &search, args, console)?;
    }
    Ok(answer.ending.outcome.into())
}

fn how_far(search: &Solver, lang: Lang) -> (String, Option<(usize, usize)>) {
    let (tries, filled) = (grouped(search.counts().tries), search.most_filled());
    let message = match search.deepest_cell() {
        Some(cell) => text::Progress { tries, cell }.say(lang),
        None => text::ProgressFilled {
            tries,
            cells: filled.0,
        }
        .say(lang),
    };
    (message, Some(filled))
}

/// One puzzle's solutions, on their way out.
struct Solutions {
    setup: Arc<Setup>,
    puzzle: u64,
    json: bool,
    held: Vec<Board>,
    written: u64,
}

impl Solutions {
    fn write(&mut self, console: &mut Console) -> Result<(), Failure> {
        let is_numbered = self.written > 0 || self.held.len() > 1;
        for board in self.held.drain(..) {
            self.written += 1;
            if !self.json {
                let heading =
                    is_numbered.then(|| Line::plain(console.lang.solution_number(self.written)));
                console.lines(heading.as_slice())?;
                console.blocks(&[draw(&board, &self.setup)])?;
                continue;
            }
            if self.written == 1 {
                console.write(&format!(
                    r#"{{"puzzle":{},"size":{},"solutions":["#,
                    self.puzzle,
                    board.size().n()
                ))?;
            } else {
                console.write(",")?;
            }
            console.write(&console.to_json(&board.values())?)?;
        }
        Ok(())
    }

    fn end_json(self, answer: &Answer, console: &mut Console) -> Result<(), Failure> {
        let (ending, counts) = (&answer.ending, answer.counts);
        if self.written > 0 {
            let rest = console.to_json(&AfterSolutions { ending, counts })?;
            return console.write(&format!("],{}\n", rest.trim_start_matches('{')));
        }
        let solutions = self.held.iter().map(Board::values).collect();
        console.json(&Searched {
            puzzle: self.puzzle,
            ending,
            size: self.setup.size().n(),
            solutions,
            counts,
        })
    }
}

fn draw(board: &Board, setup: &Setup) -> Block {
    let givens = Some(&setup.puzzle.givens).filter(|givens| !givens.is_full());
    Block::Table(figures::values(board, givens, setup.puzzle.symbols))
}

/// Whether a puzzle has more solutions than were shown, as far as the search can tell.
fn other_solutions(answer: &Answer, setup: &Setup, lang: Lang) -> Option<String> {
    let givens = &setup.puzzle.givens;
    if answer.ending.outcome != Outcome::Solved || setup.code.is_some() || givens.is_full() {
        None
    } else if answer.solutions < setup.solutions {
        Some(lang.no_other_solution())
    } else {
        let is_a_puzzle = givens.values().iter().any(|&value| value != 0);
        is_a_puzzle.then(|| lang.may_have_other_solutions(answer.solutions + 1))
    }
}

/// What stands below the solutions.
fn conclude(
    answer: &Answer,
    search: &Solver,
    args: &args::Solve,
    console: &mut Console,
) -> Result<(), Failure> {
    let lang = console.lang;
    let setup = search.setup();
    let outcome = answer.ending.outcome;
    if let Some(cell) = answer.ending.impossible_cell {
        let board = figures::values_at(&setup.puzzle.givens, cell, None, setup.puzzle.symbols);
        console.blocks(&[Block::Table(board)])?;
    } else if outcome == Outcome::Invalid {
        console.blocks(&[draw(&answer.board, setup)])?;
    }
    let mut lines = vec![
        Line::plain(verdict(answer, setup, lang)),
        all_counts(&answer.counts, lang),
    ];
    lines.extend(other_solutions(answer, setup, lang).map(Line::plain));
    if let Outcome::Stopped { reason } = outcome {
        lines.push(Line::plain(how_far_it_got(search, lang)));
        if reason == StopReason::Limit {
            lines.push(Line::plain(search::advice(setup, lang)));
        }
    }
    if let (Some(code), Rules::Code(check)) = (&args.search.code.code, search.rules()) {
        let to_check = format!("{} --size {}", typed(code), setup.size().n());
        if check.has_rest() {
            lines.push(Line::plain(lang.checks_were_ours(to_check)));
        } else if outcome != Outcome::Solved {
            lines.push(Line::plain(lang.to_find_out(to_check)));
        }
    }
    console.lines(&lines)
}

fn verdict(answer: &Answer, setup: &Setup, lang: Lang) -> String {
    if setup.puzzle.givens.is_full() && answer.ending.outcome == Outcome::Solved {
        return lang.full_board_is_valid();
    }
    let ended = text::Ended {
        ending: Some(&answer.ending),
        step: answer.counts.steps,
        solutions: answer.solutions,
    };
    ended.say(lang)
}

fn all_counts(counts: &Counts, lang: Lang) -> Line {
    let steps = Line(vec![
        Span::new(lang.steps(), Role::Faint),
        Span::plain(format!(" {}", grouped(counts.steps))),
    ]);
    Line::join([counts_line(counts, lang), steps], "  ")
}

fn how_far_it_got(search: &Solver, lang: Lang) -> String {
    let (filled, cells) = search.most_filled();
    let last = cells - 1;
    match search.deepest_cell() {
        Some(cell) => text::GotAsFar { cell, last }.say(lang),
        None => text::FilledAtMost { filled, cells }.say(lang),
    }
}
