//! `solve`

use serde::Serialize;

use super::code::typed;
use super::progress::Progress;
use super::search::{self, Searches};
use super::{Console, Failure, Status, args, interrupt};
use crate::render::{Block, Line, Role, Span, counts_line, figures};
use crate::solver::{self, Answer, Solver};
use crate::text::{self, Lang, Say, grouped};
use crate::trace::{Counts, Ending, Outcome, StopReason};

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
        let answer = search.map(|mut search| (solve(&mut search, args, console.lang), search));
        // People are told which puzzle this is as soon as there is a second; scripts are not kept waiting.
        let following = (!args.json && !interrupt::pressed()).then(|| searches.next(console));
        match &answer {
            Ok((answer, search)) if args.json => {
                let solutions = answer.solutions.iter().map(|board| board.values()).collect();
                let size = search.setup().size().n();
                console.json(&Searched { puzzle, ending: &answer.ending, size, solutions, counts: answer.counts })?;
            }
            Ok((answer, search)) => {
                if puzzle > 1 || matches!(following, Some(Some(_))) {
                    let heading = Line::plain(console.lang.puzzle_number(puzzle)).strong();
                    console.lines(&[Line::default(), heading][usize::from(puzzle == 1)..])?;
                }
                print(answer, search, args, console)?;
            }
            Err(Failure::Unusable { message, .. }) if args.json => {
                console.json(&Unusable { puzzle, outcome: "unusable", message, solutions: [] })?;
            }
            Err(_) => {}
        }
        console.flush()?;
        status = status
            .max(answer.map_or_else(|failure| console.report(&failure), |(answer, _)| answer.ending.outcome.into()));
        if interrupt::pressed() {
            return Ok(Status::Stopped);
        }
        next = following.unwrap_or_else(|| searches.next(console));
    }
    Ok(status)
}

fn solve(search: &mut Solver, args: &args::Solve, lang: Lang) -> Answer {
    let _listening = interrupt::listen();
    let mut progress = Progress::new();
    let limit = search::limit(&args.search, search, 0);
    solver::solve(search, limit, |search| {
        progress.show(|| {
            let (tries, filled) = (grouped(search.counts().tries), search.most_filled());
            let message = match search.deepest_cell() {
                Some(cell) => text::Progress { tries, cell }.say(lang),
                None => text::ProgressFilled { tries, cells: filled.0 }.say(lang),
            };
            (message, Some(filled))
        })
    })
}

fn print(answer: &Answer, search: &Solver, args: &args::Solve, console: &mut Console) -> Result<(), Failure> {
    let (lang, setup) = (console.lang, search.setup());
    let givens = &setup.puzzle.givens;
    let draw = |board| {
        Block::Table(figures::values(board, Some(givens).filter(|givens| !givens.is_full()), setup.puzzle.symbols))
    };
    for (index, board) in answer.solutions.iter().enumerate() {
        if answer.solutions.len() > 1 {
            console.lines(&[Line::plain(lang.solution_number(index + 1))])?;
        }
        console.blocks(&[draw(board)])?;
    }
    let ending = &answer.ending;
    if let Some(cell) = ending.impossible_cell {
        console.blocks(&[Block::Table(figures::values_at(givens, cell, None, setup.puzzle.symbols))])?;
    } else if ending.outcome == Outcome::Invalid {
        console.blocks(&[draw(&answer.board)])?;
    }
    let verdict = match givens.is_full() && ending.outcome == Outcome::Solved {
        true => lang.full_board_is_valid(),
        false => {
            text::Ended { ending: Some(ending), step: answer.counts.steps, solutions: answer.solutions.len() as u64 }
                .say(lang)
        }
    };
    let steps =
        Line(vec![Span::new(lang.steps(), Role::Faint), Span::plain(format!(" {}", grouped(answer.counts.steps)))]);
    let mut lines = vec![Line::plain(verdict), Line::join([counts_line(&answer.counts, lang), steps], "  ")];
    if let Outcome::Stopped { reason } = ending.outcome {
        let (filled, cells) = search.most_filled();
        let how_far = search.deepest_cell().map_or_else(
            || text::FilledAtMost { filled, cells }.say(lang),
            |cell| text::GotAsFar { cell, last: cells - 1 }.say(lang),
        );
        lines.push(Line::plain(how_far));
        lines.extend((reason == StopReason::Limit).then(|| Line::plain(search::advice(setup, lang))));
    }
    if let Some(code) = args.search.code.code.as_deref().filter(|_| ending.outcome != Outcome::Solved) {
        lines.push(Line::plain(lang.to_find_out(format!("{} --size {}", typed(code), setup.size().n()))));
    }
    console.lines(&lines)
}
