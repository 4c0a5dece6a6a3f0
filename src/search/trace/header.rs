//! The first line of a trace: the options, the puzzle, and the state to start from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::program::{ProgramText, kept_end};
use super::{CodeText, Counts, Damage, Look, Order, Progress, Setup, State, Subject, Tried};
use crate::search::sudoku::{Board, Puzzle, Size, Symbols};

const FORMAT: &str = "sudoku-trace";

/// The newest trace format. Only the trace of a whole program needs it.
pub(crate) const VERSION: u64 = 3;
const VERSION_WITHOUT_DATA: u64 = 2;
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
    pub fn new(subject: &Subject, state: &State) -> Self {
        let is_midway = state.step() > 0 || state.board != subject.givens();
        let start = is_midway.then(|| Start::new(state));
        match subject {
            Subject::Search(setup) => Self {
                start,
                ..Self::of_search(setup)
            },
            Subject::Program { text, size } => {
                // The fields of a search are written all the same, with their defaults.
                let defaults = Self::of_search(&Setup::new(Puzzle::empty(*size)));
                Self {
                    version: VERSION,
                    program: Some(text.clone()),
                    start,
                    ..defaults
                }
            }
        }
    }

    fn of_search(setup: &Setup) -> Self {
        let givens = &setup.puzzle.givens;
        Self {
            format: FORMAT.into(),
            version: VERSION_OF_SEARCHES,
            size: setup.size().n(),
            seed: setup.seed,
            solutions: Some(setup.solutions),
            order: setup.order,
            symbols: setup.puzzle.symbols,
            puzzle: (!givens.is_empty()).then(|| givens.values().to_vec()),
            code: setup.code.clone(),
            program: None,
            start: None,
        }
    }

    pub fn parse(line: &str) -> Result<(Subject, State), Damage> {
        let mut json: serde_json::Value = serde_json::from_str(line).map_err(|error| {
            if !line.contains(FORMAT) || !line.trim_start().starts_with('{') {
                Damage::NotATrace
            } else if error.is_eof() {
                Damage::CutInHeader
            } else {
                Damage::BadJson {
                    column: error.column(),
                }
            }
        })?;
        if json["format"] != FORMAT {
            return Err(Damage::NotATrace);
        }
        // A newer version may have changed every other field, so it is looked at first.
        match json["version"].as_u64() {
            // In version 1 a field of this name is unknown, and so ignored.
            Some(VERSION_OF_SEARCHES) => json["program"] = serde_json::Value::Null,
            Some(VERSION | VERSION_WITHOUT_DATA) if !json["program"].is_object() => {
                return Err(Damage::BadField { name: "program" });
            }
            Some(VERSION_WITHOUT_DATA) => json["program"]["data"] = serde_json::Value::Null,
            Some(VERSION) if json["program"]["data"].is_null() => {
                return Err(Damage::BadField { name: "data" });
            }
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Damage::NewerVersion { version }),
            _ => return Err(Damage::BadField { name: "version" }),
        }
        let header: Self = serde_json::from_value(json).map_err(|error| Damage::BadHeader {
            detail: error.to_string(),
        })?;
        header.unpack()
    }

    fn unpack(self) -> Result<(Subject, State), Damage> {
        let bad = |name| Damage::BadField { name };
        let size = Size::with_side(self.size).ok_or(bad("size"))?;
        let givens = match self.puzzle {
            Some(values) => Board::from_values(size, values)
                .filter(|b| b.clashes().is_empty())
                .ok_or(bad("puzzle"))?,
            None => Board::empty(size),
        };
        if self
            .code
            .as_ref()
            .is_some_and(|code| code.first_line > u32::MAX as usize)
        {
            return Err(bad("code"));
        }
        let (subject, first) = match self.program {
            Some(text) => {
                let first = State::of_program(givens, &text);
                (Subject::Program { text, size }, first)
            }
            None => {
                let setup = Setup {
                    puzzle: Puzzle {
                        givens: givens.clone(),
                        symbols: self.symbols,
                    },
                    seed: self.seed,
                    solutions: self.solutions.unwrap_or(1),
                    order: self.order,
                    code: self.code,
                };
                (Subject::Search(Arc::new(setup)), State::new(givens))
            }
        };
        match self.start {
            Some(start) => Ok((subject, start.unpack(first).ok_or(bad("start"))?)),
            None => Ok((subject, first)),
        }
    }
}

impl Start {
    fn new(state: &State) -> Self {
        let cells = |look| {
            (0..state.board.size().cells())
                .filter(|&cell| state.look(cell) == look)
                .collect()
        };
        let output = match &state.progress {
            Progress::Search(_) => None,
            Progress::Program(running) => Some(running.output.clone()),
        };
        Self {
            counts: state.counts,
            solutions: state.solutions,
            board: state.board.values().to_vec(),
            tried: state.tried().to_vec(),
            compared: cells(Look::Compared),
            skipped: cells(Look::Skipped),
            output,
        }
    }

    /// `None` if it does not fit `first`, which is the state at step 0.
    fn unpack(self, first: State) -> Option<State> {
        let size = first.board.size();
        let is_program = matches!(first.progress, Progress::Program(_));
        if !self.cells_fit(size) || !self.counts_fit(is_program) {
            return None;
        }
        let board = Board::from_values(size, self.board)?;
        let givens = first.board;
        if (0..size.cells()).any(|g| givens[g] != 0 && givens[g] != board[g]) {
            return None;
        }
        let mut progress = first.progress;
        match &mut progress {
            Progress::Program(running) => {
                running.output = kept_end(self.output.as_deref().unwrap_or_default()).into();
            }
            Progress::Search(tries) => {
                tries.tried = self.tried;
                for cell in self.compared {
                    tries.looks[cell] = Look::Compared;
                }
                for cell in self.skipped {
                    tries.looks[cell] = Look::Skipped;
                }
            }
        }
        Some(State {
            board,
            counts: self.counts,
            solutions: self.solutions,
            progress,
        })
    }

    fn cells_fit(&self, size: Size) -> bool {
        let on_board = |cell: u16| usize::from(cell) < size.cells();
        let try_fits = |tried: &Tried| {
            let is_value = (1..=size.n()).contains(&tried.value.into());
            is_value && on_board(tried.g) && tried.equal_to.is_none_or(on_board)
        };
        let mut looked_at = self.compared.iter().chain(&self.skipped);
        self.tried.iter().all(try_fits) && looked_at.all(|&cell| cell < size.cells())
    }

    fn counts_fit(&self, is_program: bool) -> bool {
        let Counts {
            tries,
            comparisons,
            placements,
            backtracks,
            steps,
        } = self.counts;
        // One step of a program may show several moves.
        let most = if is_program { LARGEST_COUNT } else { steps };
        let others = [tries, comparisons, placements, backtracks, self.solutions];
        steps < LARGEST_COUNT && others.iter().all(|&count| count <= most)
    }
}
