//! From a run to the facts about it.

use super::completion::{lecture_tries, led_to_a_board, lost_board, solvable};
use super::posed::{digits_in_source, puzzles_in};
use super::probes::probe;
use super::run::{BeforeSearch, Run};
use super::watch::Transcript;
use crate::c::WantedFile;
use crate::c::vm::{Limit, Setting, Stop};
use crate::judge::pace::Pace;
use crate::judge::program::facts::{End, Printed, Search, Seen, Solvable};
use crate::judge::program::findings::{Lapse, Problem, Stall};
use crate::judge::program::output::{Context, Output, Puzzle, turned};
use crate::program::board::{Counted, Layout};
use crate::search::sudoku::{Board, Clash, Size};

/// Before this, a run with no board shows nothing by that. The lecture's 16×16 search with seed 1 takes two thirds.
pub(super) const LONG_ENOUGH: u64 = 12_000_000;
/// For a search that has given up a board, and has since got further than that.
const LONG_ENOUGH_TO_RECOVER: u64 = 150_000_000;

pub(super) struct Inspection<'a> {
    run: &'a Run,
    setting: &'a Setting,
    asked: Option<Size>,
    pace: &'a Pace,
    /// The size that it works on, which may not be the one that is wanted.
    size: Size,
    transcript: Transcript,
    output: Output,
    puzzles: Vec<Puzzle>,
}

impl<'a> Inspection<'a> {
    pub fn new(run: &'a Run, setting: &'a Setting, asked: Option<Size>, pace: &'a Pace) -> Self {
        let transcript = run.transcript();
        let size = own_size(run, &transcript.all, asked.unwrap_or(Size::SIXTEEN));
        let output = Output::new(&transcript.all, size);
        let mut inspection = Self {
            run,
            setting,
            asked,
            pace,
            size,
            transcript,
            output,
            puzzles: Vec::new(),
        };
        inspection.puzzles = inspection.find_puzzles();
        inspection
    }

    /// Unless a size is asked for, a solver is judged at its puzzle's, and the homework is 16×16.
    pub fn wanted(&self) -> Size {
        let is_solver =
            !self.puzzles.is_empty() || self.lacks_input() || self.wanted_file(false).is_some();
        self.asked
            .unwrap_or(if is_solver { self.size } else { Size::SIXTEEN })
    }

    pub async fn seen(&self) -> Seen {
        let printed = self.printed();
        let end = self.end();
        let has_answer = matches!(printed, Printed::Answer(_));
        let is_board = self.is_board();
        let wanted_file = self.wanted_file(has_answer);
        Seen {
            seed: self.setting.seed,
            steps: self.run.steps(),
            printed_at: self.run.watch.printed_at,
            lacks_input: wanted_file.is_some()
                || self.lacks_input() && !(has_answer && self.had_its_input()),
            wanted_file,
            has_other_input: self.has_other_input(),
            has_other_buttons: !self.run.program().idle_handlers.is_empty()
                && 4 * self.output.symbols() < 3 * self.size.cells(),
            is_sudoku: is_board
                || !self.puzzles.is_empty()
                || self.output.has_grid()
                || self.has_barely_begun(),
            puzzle: if has_answer {
                Solvable::Yes
            } else {
                self.solvable().await
            },
            search: if is_board {
                self.search(&printed).await
            } else {
                Search::default()
            },
            // What it does once it has its answer and finds no more input, such as asking for ever, is no fact about it.
            end: if has_answer && self.run.machine.wanted_input() {
                End::Exited
            } else {
                end
            },
            printed,
        }
    }

    fn end(&self) -> End {
        let run = self.run;
        let mut boards = self.output.valid_boards();
        let first = boards.next();
        let is_printing =
            boards.any(|board| Some(board) != first) && run.watch.printed_at > run.steps() / 2;
        match run.end.as_deref() {
            Some(Stop::Exited(_)) => End::Exited,
            Some(Stop::Fault(fault)) => End::Fault(fault.kind.clone()),
            None if run.is_endless => End::Endless,
            Some(Stop::Limit(Limit::Output, _)) | None if is_printing => End::StillPrinting,
            Some(&Stop::Limit(limit, span)) => End::Limit {
                limit,
                line: span.line,
            },
            _ => End::Running { line: run.line() },
        }
    }

    /// What it had done when it began to search its board.
    fn before_search(&self) -> Option<BeforeSearch> {
        self.run.before_search.filter(|_| self.is_board())
    }

    /// Whether its search began with all the input that it needs.
    fn had_its_input(&self) -> bool {
        match self.before_search() {
            _ if self.run.watch.posed.took_input => true,
            Some(before) => !before.wanted_input,
            None => {
                !self.setting.input.is_empty() || self.run.machine.files_read().next().is_some()
            }
        }
    }

    /// It may be waiting to be told to begin, or to print what it has made.
    fn lacks_input(&self) -> bool {
        let run = self.run;
        let has_searched = self.before_search().is_some() && self.had_its_input();
        let has_shown_its_result = !run.has_board() || self.output_since_board().has_grid();
        run.machine.wanted_input() && !(has_searched && has_shown_its_result)
    }

    /// A file that may account for whatever it did. Only the answer to a puzzle shows that none was needed.
    fn wanted_file(&self, has_answer: bool) -> Option<WantedFile> {
        let (machine, has_puzzle) = (&self.run.machine, !self.puzzles.is_empty());
        match machine.missing_files().first() {
            _ if has_answer && has_puzzle => None,
            Some(missing) => Some(missing.clone()),
            None if has_puzzle || has_answer && machine.uses_chance() => None,
            None => machine.exhausted_file(),
        }
    }

    /// What it has read of each file, and of standard input.
    fn texts_read(&self) -> impl Iterator<Item = &[u8]> {
        let machine = &self.run.machine;
        let files = machine.files_read().map(|(_, read)| read);
        files.chain([&self.setting.input[..machine.input_read()]])
    }

    fn has_other_input(&self) -> bool {
        let read = Vec::from_iter(self.texts_read()).join(&b'\n');
        let read = String::from_utf8_lossy(&read);
        let puzzles = || {
            self.puzzles
                .iter()
                .filter(|puzzle| puzzle.is_input)
                .map(|puzzle| &puzzle.givens)
        };
        let givens: usize = puzzles().map(|givens| givens.filled_cells().count()).sum();
        let cells = puzzles().count() * self.size.cells();
        let words = read
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let symbols = match self.size.n() < 10 || words.clone().count() < givens {
            true => words.flat_map(str::chars).count(),
            false => words.count(),
        };
        // Empty cells are zeros, or marks that are not counted.
        symbols > cells || symbols > givens && !read.contains('0')
    }

    fn output_since_board(&self) -> Output {
        Output::new(&self.transcript.since_board, self.size)
    }

    /// What stood on its board when its search began.
    fn givens(&self) -> Option<&Board> {
        self.run
            .watch
            .record
            .givens
            .as_ref()
            .filter(|givens| givens.size() == self.size)
    }

    fn find_puzzles(&self) -> Vec<Puzzle> {
        let (run, posed) = (self.run, &self.run.watch.posed);
        let mut inputs: Vec<Board> = self.texts_read().flat_map(puzzles_in).collect();
        if inputs.is_empty() {
            inputs.extend(posed.input.as_deref().cloned());
        }
        let mut puzzles: Vec<Puzzle> = inputs
            .into_iter()
            .map(|givens| Puzzle {
                givens,
                is_input: true,
                is_binding: true,
            })
            .collect();
        let used_chance = run
            .before_search
            .map_or(run.machine.uses_chance(), |before| before.used_chance);
        // Fewer givens than any real puzzle has are a generator's start.
        let is_puzzle = |board: &Board| {
            !board.is_full() && board.filled_cells().count() > board.size().cells() / 5
        };
        for (table, &took) in posed.tables.iter().zip(&posed.took_tables) {
            // Sixteen small numbers can be any table, and so can numbers that clash.
            let may_be_any_table = table.size().b() == 2 || !table.clashes().is_empty();
            if is_puzzle(table) && (took || !may_be_any_table) {
                let is_binding = self.givens().is_some_and(|givens| match took {
                    true => givens == table,
                    false => {
                        !used_chance && (is_like(table, givens) || is_like(table, &turned(givens)))
                    }
                });
                puzzles.push(Puzzle {
                    givens: table.clone(),
                    is_input: false,
                    is_binding,
                });
            }
        }
        puzzles.retain(|puzzle| puzzle.givens.size() == self.size);
        // A puzzle that is set cell by cell, or read in a form that we do not know.
        if let Some(givens) = self
            .givens()
            .filter(|givens| is_puzzle(givens) && givens.clashes().is_empty())
            && puzzles.is_empty()
            && !used_chance
        {
            let is_binding = run.watch.record.changed_given.is_some();
            puzzles.push(Puzzle {
                givens: givens.clone(),
                is_input: false,
                is_binding,
            });
        }
        puzzles
    }

    fn printed(&self) -> Printed {
        let (watch, record) = (&self.run.watch, &self.run.watch.record);
        let made = record
            .first_board
            .as_ref()
            .filter(|board| board.size() == self.size);
        let printed = self.output.amounts_to(&Context {
            puzzles: &self.puzzles,
            is_cut: self.transcript.is_cut || self.run.end.is_none(),
            made: made.map(|board| (board, record.board_count, &*self.transcript.since_board)),
            has_failed: record.tries > 0 && self.is_board_by_its_values(),
            held: &watch.held,
        });
        match &printed {
            Printed::Answer(answer) if record.tries == 0 && self.was_given(&answer.board) => {
                Printed::Copied
            }
            _ => printed,
        }
    }

    fn was_given(&self, board: &Board) -> bool {
        let digits: String = board.values().iter().map(u8::to_string).collect();
        let mut input = String::from_utf8_lossy(&self.setting.input).into_owned();
        input.extend(self.texts_read().map(String::from_utf8_lossy));
        input.retain(|c| c.is_ascii_digit());
        input.contains(&digits) || digits_in_source(self.run.program()).contains(&digits)
    }

    /// The array that is followed, if it is of the size that the program works on.
    fn layout(&self) -> Option<&Layout> {
        let layout = self.run.layout()?;
        (layout.size == self.size).then_some(layout.as_ref())
    }

    /// Whether the array that is followed is shown to be the board. No other may convict.
    pub fn is_board(&self) -> bool {
        self.is_board_by_its_values() || self.is_board_by_its_search()
    }

    /// The array that is followed has held a valid board, took a puzzle's givens, or is what gets printed.
    fn is_board_by_its_values(&self) -> bool {
        let (run, posed) = (self.run, &self.run.watch.posed);
        if self.layout().is_none() {
            return false;
        }
        let is_printed = run
            .watch
            .held
            .iter()
            .any(|board| !board.is_empty() && self.output.shows(board));
        let took_table = |puzzle: &Puzzle| {
            posed
                .tables
                .iter()
                .zip(&posed.took_tables)
                .any(|(table, &took)| took && *table == puzzle.givens)
        };
        run.has_board() || is_printed || posed.took_input || self.puzzles.iter().any(took_table)
    }

    /// With no board printed that could say otherwise, it is searched as only a Sudoku is.
    fn is_board_by_its_search(&self) -> bool {
        let is_of_its_size = self.layout().is_some();
        is_of_its_size && searches_a_sudoku(self.run) && self.output.valid_boards().next().is_none()
    }

    /// It has a square array of the size, and wrote less than a row there. Another search would have written more.
    fn has_barely_begun(&self) -> bool {
        let is_square = self.layout().is_some_and(|layout| layout.is_square);
        is_square && self.run.watch.record.tries <= self.size.n() as u64
    }

    async fn solvable(&self) -> Solvable {
        let set = self
            .puzzles
            .iter()
            .find(|puzzle| puzzle.is_input || puzzle.is_binding);
        let on_board = self
            .givens()
            .filter(|givens| givens.clashes().is_empty() && searches_a_sudoku(self.run));
        let in_source = self.puzzles.first().map(|puzzle| &puzzle.givens);
        match set.map(|puzzle| &puzzle.givens).or(on_board).or(in_source) {
            Some(givens) => solvable(givens, self.pace).await,
            None => Solvable::Yes,
        }
    }

    async fn search(&self, printed: &Printed) -> Search {
        let (run, record) = (self.run, &self.run.watch.record);
        let mut search = Search {
            givens: self.givens().cloned(),
            boards: record.board_count,
            most_filled: record.most_filled(),
            placements: record.placements,
            backtracks: record.backtracks,
            changed_given: record.changed_given.clone(),
            ..Search::default()
        };
        if let Some(duplicate) = record
            .duplicate
            .as_ref()
            .filter(|lapse| !self.is_with_junk(lapse))
        {
            search.never_checks = self.never_checks(duplicate, printed);
            let is_the_slip = record.checks_as_it_goes()
                || !record.may_check_later
                || is_printed(duplicate, printed);
            search.duplicate = is_the_slip.then(|| duplicate.clone());
        }
        if let Some(clash) = self.clash_in_its_own_start() {
            (search.duplicate, search.never_checks) = (Some(clash), true);
        }
        if !record.has_started_again && !search.never_checks {
            search.lost_board = lost_board(record, self.pace).await;
        }
        if matches!(printed, Printed::Answer(_)) && record.duplicate.is_none() {
            let probed = probe(&run.again(self.setting), run, None, self.pace).await;
            (search.refused, search.counterexample) = (probed.refused, probed.counterexample);
        } else if !run.has_board() && !run.has_exited() {
            search.is_hopeless = search.lost_board.is_some() && self.has_had_its_chance().await;
            search.stall = self.stall().await;
        }
        let has_its_puzzle = self
            .puzzles
            .iter()
            .any(|puzzle| Some(&puzzle.givens) == self.givens());
        search.is_hopeless |=
            has_its_puzzle && search.changed_given.is_some() && run.is_at(LONG_ENOUGH);
        search
    }

    /// A generator has scattered values that clash, searched on from them, and never taken them back.
    fn clash_in_its_own_start(&self) -> Option<Lapse> {
        let (run, follower) = (self.run, self.run.follower()?);
        let has_had_time = run.end.is_some() || run.is_at(LONG_ENOUGH);
        let is_its_own = self.puzzles.is_empty() && self.before_search()?.used_chance;
        if !is_its_own
            || !has_had_time
            || run.has_board()
            || follower.searches > 1
            || run.watch.record.changed_given.is_some()
        {
            return None;
        }
        let givens = self.givens()?;
        let Clash {
            unit,
            first,
            second,
        } = *givens.clashes().first()?;
        let problem = Problem::Duplicate {
            cell: second,
            value: givens[second],
            twin: first,
            unit,
        };
        Some(Lapse::at(problem, follower.layout.start()?))
    }

    /// What stood on the board at the start, and is overwritten on the way to a valid board, was no given.
    fn is_with_junk(&self, duplicate: &Lapse) -> bool {
        let Problem::Duplicate { twin, value, .. } = duplicate.problem else {
            return false;
        };
        let boards = self
            .givens()
            .zip(self.run.watch.record.first_board.as_ref());
        boards.is_some_and(|(givens, board)| givens[twin] == value && board[twin] != value)
    }

    /// A search that checks as it goes has gone on with a duplicate, and has had every chance to turn back for it.
    fn never_checks(&self, duplicate: &Lapse, printed: &Printed) -> bool {
        let (run, record) = (self.run, &self.run.watch.record);
        if !record.checks_as_it_goes() {
            return false;
        } else if run.end.is_some() || matches!(printed, Printed::Answer(_)) {
            return !record.may_check_later;
        }
        let Problem::Duplicate {
            cell, value, twin, ..
        } = duplicate.problem
        else {
            return run.is_at(LONG_ENOUGH) && !record.may_check_later;
        };
        // A search that looks only backwards checks a given when it gets there.
        let is_ahead = twin > cell && self.givens().is_some_and(|givens| givens[twin] != 0);
        let still_stands = run
            .follower()
            .is_some_and(|follower| [cell, twin].iter().all(|&at| follower.board()[at] == value));
        run.is_at(LONG_ENOUGH) && !is_ahead && (still_stands || !record.may_check_later)
    }

    /// A search that gives up a board at the furthest place that it has ever reached needs less time to show it.
    async fn has_had_its_chance(&self) -> bool {
        let (run, record) = (self.run, &self.run.watch.record);
        match &record.fullest_give_up {
            _ if run.is_at(LONG_ENOUGH_TO_RECOVER) => true,
            Some(give_up) if run.is_at(LONG_ENOUGH) && give_up.filled >= record.most_filled() => {
                led_to_a_board(give_up, self.pace).await
            }
            _ => false,
        }
    }

    async fn stall(&self) -> Option<Stall> {
        let record = &self.run.watch.record;
        // One that goes on with duplicates gets further than its last valid board.
        let furthest = record
            .furthest
            .as_ref()
            .filter(|_| record.duplicate.is_none())?;
        let board = &furthest.board;
        let after_the_last = || board.empty_cells().find(|&cell| cell > furthest.last_cell);
        let cell = furthest
            .next_cell
            .or_else(after_the_last)
            .or(board.empty_cells().next())?;
        Some(Stall {
            board: board.clone(),
            since: furthest.step,
            cell,
            fitting: Counted::new(board).fitting(cell).collect(),
            has_gone_back: record.backtracks > furthest.backtracks
                || self.run.follower()?.searches > 1,
            tries: record.tries,
            lecture_tries: lecture_tries(self.givens()?, self.pace).await,
        })
    }
}

/// It has tried most of the values in a square array, along a whole side of the board or as far as it got along one.
/// Flags, counters, permutations and a small square in a large array do not look like that.
fn searches_a_sudoku(run: &Run) -> bool {
    let Some(layout) = run.layout() else {
        return false;
    };
    let (record, n) = (&run.watch.record, layout.size.n() as u32);
    let (rows, columns) = (record.rows.count_ones(), record.columns.count_ones());
    let spans_a_side = rows.max(columns) + 1 >= n || rows.min(columns) == 1;
    layout.is_square && record.values.count_ones() > n / 2 && spans_a_side
}

fn own_size(run: &Run, output: &[u8], wanted: Size) -> Size {
    let prints = |size: &Size| Output::new(output, *size).valid_boards().next().is_some();
    let posed = &run.watch.posed;
    // Many a small search fits in a 4×4 array, so only a valid board shows that one is a Sudoku.
    let is_large = |size: &Size| size.b() > 2;
    let followed = run.layout().map(|layout| layout.size);
    let searched =
        followed.filter(|size| run.has_board() || is_large(size) && searches_a_sudoku(run));
    let taken = followed.filter(|_| posed.took_tables.contains(&true));
    let in_a_table = posed
        .tables
        .iter()
        .filter(|table| table.clashes().is_empty())
        .map(Board::size)
        .find(is_large);
    let printed = || {
        [wanted]
            .into_iter()
            .chain(Size::ALL.into_iter().rev())
            .find(prints)
    };
    posed
        .size_of_input()
        .or_else(printed)
        .or(searched)
        .or(taken)
        .or(in_a_table)
        .unwrap_or(wanted)
}

fn is_printed(duplicate: &Lapse, printed: &Printed) -> bool {
    match (&duplicate.problem, printed) {
        (
            &Problem::Duplicate {
                cell, twin, value, ..
            },
            Printed::Invalid { board, .. },
        ) => [board.clone(), turned(board)]
            .iter()
            .any(|board| board[cell] == value && board[twin] == value),
        _ => false,
    }
}

/// Whether `board` has at least half of the givens of `puzzle`.
fn is_like(puzzle: &Board, board: &Board) -> bool {
    if puzzle.size() != board.size() {
        return false;
    }
    let kept = puzzle
        .filled_cells()
        .filter(|&cell| puzzle[cell] == board[cell])
        .count();
    2 * kept >= puzzle.filled_cells().count()
}
