//! The first line of a trace: the options, the puzzle, and the state to start from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::program::{ProgramText, Running, kept_end};
use super::{CodeText, Counts, Damage, Look, Order, Setup, State, Tried};
use crate::search::sudoku::{Board, Puzzle, Size, Symbols};

const FORMAT: &str = "sudoku-trace";

/// The newest trace format. Only the trace of a whole program needs it.
pub(crate) const VERSION: u64 = 2;
const VERSION_OF_SEARCHES: u64 = 1;

/// The bytes of a program that a header can hold, even if each takes six as an escape.
pub(crate) const LARGEST_PROGRAM: usize = 256 << 10;

/// Above any run that can be computed, and low enough that counting on cannot overflow.
const LARGEST_COUNT: u64 = 1 << 62;

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    format: String,
    version: u64,
    size: usize,
    #[serde(default)]
    seed: Option<u32>,
    #[serde(default)]
    solutions: Option<u64>,
    #[serde(default)]
    order: Order,
    #[serde(default)]
    symbols: Symbols,
    #[serde(default)]
    puzzle: Option<Vec<u8>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    code: Option<CodeText>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    program: Option<Arc<ProgramText>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Start>,
}

/// The state before the first event of a trace that starts in the middle.
#[derive(Serialize, Deserialize)]
struct Start {
    #[serde(flatten)]
    counts: Counts,
    solutions: u64,
    board: Vec<u8>,
    tried: Vec<Tried>,
    compared: Vec<usize>,
    skipped: Vec<usize>,
    /// The end of what a whole program has printed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    output: Option<Arc<str>>,
}

impl Header {
    pub fn new(setup: &Setup, state: &State) -> Self {
        let givens = &setup.puzzle.givens;
        Self {
            format: FORMAT.into(),
            version: if setup.program.is_some() { VERSION } else { VERSION_OF_SEARCHES },
            size: setup.size().n(),
            seed: setup.seed,
            solutions: Some(setup.solutions),
            order: setup.order,
            symbols: setup.puzzle.symbols,
            puzzle: (!givens.is_empty()).then(|| givens.values().to_vec()),
            code: setup.code.clone(),
            program: setup.program.clone(),
            start: (state.step() > 0 || state.board != *givens).then(|| Start::new(state)),
        }
    }

    pub fn parse(line: &str) -> Result<(Setup, State), Damage> {
        let mut json: serde_json::Value = serde_json::from_str(line).map_err(|error| {
            if !line.contains(FORMAT) || !line.trim_start().starts_with('{') {
                Damage::NotATrace
            } else if error.is_eof() {
                Damage::CutInHeader
            } else {
                Damage::BadJson { column: error.column() }
            }
        })?;
        if json["format"] != FORMAT {
            return Err(Damage::NotATrace);
        }
        // A newer version may have changed every other field, so it is looked at first.
        match json["version"].as_u64() {
            // In version 1 a field of this name is unknown, and so ignored.
            Some(VERSION_OF_SEARCHES) => json["program"] = serde_json::Value::Null,
            Some(VERSION) if json["program"].is_null() => return Err(Damage::BadField { name: "program" }),
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Damage::NewerVersion { version }),
            _ => return Err(Damage::BadField { name: "version" }),
        }
        let header: Self =
            serde_json::from_value(json).map_err(|error| Damage::BadHeader { detail: error.to_string() })?;
        header.unpack()
    }

    fn unpack(self) -> Result<(Setup, State), Damage> {
        let bad = |name| Damage::BadField { name };
        let size = Size::with_side(self.size).ok_or(bad("size"))?;
        let givens = match self.puzzle {
            Some(values) => Board::from_values(size, values).filter(|b| b.clashes().is_empty()).ok_or(bad("puzzle"))?,
            None => Board::empty(size),
        };
        if self.code.as_ref().is_some_and(|code| code.first_line > u32::MAX as usize) {
            return Err(bad("code"));
        }
        let first = State { program: self.program.is_some().then(Running::default), ..State::new(givens.clone()) };
        let state = match self.start {
            Some(start) => start.unpack(first).ok_or(bad("start"))?,
            None => first,
        };
        let setup = Setup {
            puzzle: Puzzle { givens, symbols: self.symbols },
            seed: self.seed,
            solutions: self.solutions.unwrap_or(1),
            order: self.order,
            code: self.code,
            program: self.program,
        };
        Ok((setup, state))
    }
}

impl Start {
    fn new(state: &State) -> Self {
        let cells = |look| (0..state.looks.len()).filter(|&cell| state.looks[cell] == look).collect();
        Self {
            counts: state.counts,
            solutions: state.solutions,
            board: state.board.values().to_vec(),
            tried: state.tried.clone(),
            compared: cells(Look::Compared),
            skipped: cells(Look::Skipped),
            output: state.program.as_ref().map(|running| running.output.clone()),
        }
    }

    /// `state` is that of step 0.
    fn unpack(self, mut state: State) -> Option<State> {
        let size = state.board.size();
        let givens = std::mem::replace(&mut state.board, Board::from_values(size, self.board)?);
        if let Some(running) = &mut state.program {
            running.output = kept_end(self.output.as_deref().unwrap_or_default()).into();
        }
        for (cells, look) in [(self.compared, Look::Compared), (self.skipped, Look::Skipped)] {
            for cell in cells {
                *state.looks.get_mut(cell)? = look;
            }
        }
        let on_board = |cell: u16| usize::from(cell) < size.cells();
        let tries_fit = self.tried.iter().all(|tried| {
            on_board(tried.g) && tried.equal_to.is_none_or(on_board) && (1..=size.n()).contains(&tried.value.into())
        });
        let keeps_givens = (0..size.cells()).all(|g| givens[g] == 0 || givens[g] == state.board[g]);
        let Counts { tries, comparisons, placements, backtracks, steps } = self.counts;
        // One step of a program may show several moves.
        let most = if state.program.is_some() { LARGEST_COUNT } else { steps };
        let counts_fit = steps < LARGEST_COUNT
            && [tries, comparisons, placements, backtracks, self.solutions].iter().all(|&n| n <= most);
        (tries_fit && keeps_givens && counts_fit).then_some(State {
            counts: self.counts,
            solutions: self.solutions,
            tried: self.tried,
            ..state
        })
    }
}
