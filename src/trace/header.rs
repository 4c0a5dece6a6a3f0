//! The first line of a trace: the options, the puzzle, and the state to start from.

use serde::{Deserialize, Serialize};

use super::{CodeText, Counts, Damage, Look, Order, Setup, State, Tried};
use crate::sudoku::{Board, Puzzle, Size, Symbols};

const FORMAT: &str = "sudoku-trace";

/// The newest trace format that this program reads, and the one that it writes.
pub(crate) const VERSION: u64 = 1;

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
}

impl Header {
    pub fn new(setup: &Setup, state: &State) -> Self {
        let givens = &setup.puzzle.givens;
        Self {
            format: FORMAT.into(),
            version: VERSION,
            size: setup.size().n(),
            seed: setup.seed,
            solutions: Some(setup.solutions),
            order: setup.order,
            symbols: setup.puzzle.symbols,
            puzzle: (!givens.is_empty()).then(|| givens.values().to_vec()),
            code: setup.code.clone(),
            start: (state.step() > 0).then(|| Start::new(state)),
        }
    }

    pub fn parse(line: &str) -> Result<(Setup, State), Damage> {
        let json: serde_json::Value = serde_json::from_str(line).map_err(|error| {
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
        let state = match self.start {
            Some(start) => start.unpack(&givens).ok_or(bad("start"))?,
            None => State::new(givens.clone()),
        };
        let setup = Setup {
            puzzle: Puzzle { givens, symbols: self.symbols },
            seed: self.seed,
            solutions: self.solutions.unwrap_or(1),
            order: self.order,
            code: self.code,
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
        }
    }

    fn unpack(self, givens: &Board) -> Option<State> {
        let size = givens.size();
        let mut state = State::new(Board::from_values(size, self.board)?);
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
        let counts_fit = steps < LARGEST_COUNT
            && [tries, comparisons, placements, backtracks, self.solutions].iter().all(|&n| n <= steps);
        (tries_fit && keeps_givens && counts_fit).then_some(State {
            counts: self.counts,
            solutions: self.solutions,
            tried: self.tried,
            ..state
        })
    }
}
