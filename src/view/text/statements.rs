//! What a step of a learner's whole program did, and how the program ended.

use super::{Lang, Say, grouped};
use crate::c::Place;
use crate::c::compiler::StepKind;
use crate::c::vm::NAMELESS;
use crate::search::trace::program::{ProgramEnd, ProgramText, SearchMove, Statement, TOO_LONG};

impl Lang {
    /// What its writes show of the search, and what the statement itself did.
    pub fn statement(self, statement: &Statement, text: &ProgramText) -> String {
        let backtracks = statement
            .moves
            .iter()
            .filter(|made| matches!(made, SearchMove::Backtrack { .. }))
            .count();
        let mut moves = statement.moves.clone();
        // That the board is full says that its last value has stayed.
        if let [.., SearchMove::Place { .. }, SearchMove::Solved] = moves[..] {
            moves.remove(moves.len() - 2);
        }
        let told = moves.iter().skip(backtracks.saturating_sub(1)).take(3);
        let mut sentences: Vec<String> = told.map(|made| made.say(text, self)).collect();
        if backtracks > 1 {
            sentences[0] = say!(
                self,
                "{backtracks} cells have been given up.",
                "{backtracks} 個のセルから後戻りしました。"
            );
        }
        // The other moves are of cells that it has left, and say nothing of this write.
        if !statement
            .moves
            .iter()
            .any(|made| matches!(made, SearchMove::Try { .. }))
        {
            sentences.extend(self.effects(statement, text));
        }
        sentences.extend(self.flow(statement));
        if let (Some(_), Some(g), Some(cell)) = (&statement.enters, statement.g, statement.equal_to)
        {
            sentences.push(say!(
                self,
                "Cells {cell} and {g} hold the same value.",
                "セル{cell}とセル{g}は同じ値です。"
            ));
        }
        sentences.extend(
            statement
                .enters
                .as_ref()
                .map(|call| say!(self, "Call {call}.", "{call} を呼び出します。")),
        );
        if sentences.is_empty() {
            sentences.push(say!(self, "Run this statement.", "この文を実行します。"));
        }
        sentences.join(&say!(self, " ", ""))
    }

    fn effects(self, statement: &Statement, text: &ProgramText) -> Vec<String> {
        // Of an array or a struct, the part that was written says more than the whole.
        let is_partly_stored = |name: &str| {
            statement
                .stored
                .iter()
                .any(|(place, _)| place.split(['[', '.']).next() == Some(name))
        };
        let changed = statement
            .vars
            .iter()
            .filter(|(name, _)| statement.changed.contains(name) && !is_partly_stored(name));
        let changed = changed.filter_map(|(name, value)| Some((&**name, value.as_ref()?)));
        let stored = statement
            .stored
            .iter()
            .map(|(place, value)| (place.as_str(), value));
        let becomes = |(name, value): (&str, &String)| match &**value {
            TOO_LONG => say!(self, "{name} is written to.", "{name} に書き込みます。"),
            NAMELESS => say!(
                self,
                "{name} is given an address.",
                "{name} にアドレスを入れます。"
            ),
            _ => say!(
                self,
                "{name} is now {value}.",
                "{name} は {value} になります。"
            ),
        };
        let mut sentences: Vec<String> = changed.chain(stored).take(4).map(becomes).collect();
        sentences.extend(match statement.wrote[..] {
            // A trace of version 2 has no names for the cells.
            _ if text.data.is_some() => None,
            [] => None,
            [(cell, 0)] => Some(say!(
                self,
                "Cell {cell} is made empty.",
                "セル{cell}を空にします。"
            )),
            [(cell, value)] => Some(say!(
                self,
                "Write {value} in cell {cell}.",
                "セル{cell}に {value} を書きます。"
            )),
            ref cells => {
                let count = cells.len();
                Some(say!(
                    self,
                    "Write {count} cells.",
                    "{count} 個のセルに書き込みます。"
                ))
            }
        });
        if !statement.output.is_empty() {
            sentences.push(say!(self, "It prints.", "画面に表示します。"));
        } else if let Some(file) = &statement.output_file {
            sentences.push(say!(
                self,
                "It changes the file {file}.",
                "ファイル {file} の内容が変わります。"
            ));
        } else if statement.display.is_some() {
            sentences.push(say!(
                self,
                "The form's display changes.",
                "フォームの表示が変わります。"
            ));
        }
        sentences
    }

    fn flow(self, statement: &Statement) -> Option<String> {
        let call = statement.calls.last().map_or("", String::as_str);
        Some(
            match (statement.kind, statement.holds, &statement.returns) {
                (StepKind::LoopTest, Some(true), _) => {
                    say!(
                        self,
                        "True: the loop goes on.",
                        "成り立つので、ループを続けます。"
                    )
                }
                (StepKind::LoopTest, Some(false), _) => {
                    say!(
                        self,
                        "False: the loop ends.",
                        "成り立たないので、ループを終えます。"
                    )
                }
                (_, Some(true), _) => say!(
                    self,
                    "True: the if is taken.",
                    "成り立つので、if の中を実行します。"
                ),
                (_, Some(false), _) => {
                    say!(
                        self,
                        "False: the if is not taken.",
                        "成り立たないので、if の中は実行しません。"
                    )
                }
                (StepKind::Switch, ..) => say!(
                    self,
                    "Go to the case with this value.",
                    "この値の case へ進みます。"
                ),
                (StepKind::Break, ..) => {
                    say!(
                        self,
                        "Leave the innermost loop or switch.",
                        "いちばん内側のループか switch を抜けます。"
                    )
                }
                (StepKind::Continue, ..) => say!(
                    self,
                    "Go on to the loop's next round.",
                    "ループの次の回へ進みます。"
                ),
                (StepKind::Goto, ..) => say!(self, "Jump to the label.", "ラベルへ飛びます。"),
                (StepKind::Return, _, Some(value)) => {
                    say!(
                        self,
                        "{call} returns {value}.",
                        "{call} は {value} を返します。"
                    )
                }
                (StepKind::Return, ..) if statement.enters.is_none() => {
                    say!(self, "{call} returns.", "{call} から戻ります。")
                }
                _ => return None,
            },
        )
    }
}

impl SearchMove {
    fn say(self, text: &ProgramText, lang: Lang) -> String {
        let value = text.value(self.value().unwrap_or_default());
        match self {
            Self::Try { g, .. } => say!(
                lang,
                "Try {value} in cell {g}.",
                "セル{g}で {value} を試します。"
            ),
            Self::Place {
                g,
                equal_to: Some(cell),
                ..
            } => say!(
                lang,
                "The search has gone on from cell {g}, although its {value} is in cell {cell} too.",
                "セル{g}の {value} はセル{cell}と重複していますが、そのまま先へ進んでいます。"
            ),
            Self::Place { g, value: 0, .. } => {
                say!(
                    lang,
                    "The search has gone on from cell {g}.",
                    "セル{g}から先へ進みました。"
                )
            }
            Self::Place { g, .. } => {
                say!(
                    lang,
                    "{value} stays in cell {g}.",
                    "セル{g}には {value} を仮置きしました。"
                )
            }
            Self::Backtrack { g } => say!(
                lang,
                "Cell {g} has been given up.",
                "セル{g}から後戻りしました。"
            ),
            Self::Solved => {
                say!(
                    lang,
                    "The board is full, with no duplicate.",
                    "盤面がすべて埋まりました。重複はありません。"
                )
            }
        }
    }
}

impl ProgramEnd {
    pub fn say_after(&self, step: u64, lang: Lang) -> String {
        let step = grouped(step);
        let at = |file: &Option<_>, &line: &usize| {
            let file = file.clone();
            lang.line_number(lang.place(&Place { file, line }))
        };
        match self {
            Self::Exit { .. } => say!(
                lang,
                "The program has ended, after step {step}.",
                "プログラムは、ステップ {step} で終了しました。"
            ),
            Self::Fault { file, line, fault } => format!("{}: {}", at(file, line), fault.say(lang)),
            Self::Limit { file, line, limit } => format!("{}: {}", at(file, line), limit.say(lang)),
        }
    }
}

phrases! {
    cell_current() => "current", "現在";
    cell_written() => "written", "書き込み";
    cell_read() => "read", "読み取り";
    calls_open(depth) => "Calls ({depth} deep)", "呼び出し（深さ {depth}）";
    program_title() => "A program, step by step", "プログラムのステップ実行";
    output_so_far() => "Output", "出力";
    help_program() => "Step through this whole C or C++ program; --seed is what its time() returns", "この C や C++ のプログラム全体を、1文ずつ実行します。--seed は time() が返す値です";
    help_argv() => "What the program finds in argv[1]; repeat it for more", "プログラムの argv[1] に渡す引数（繰り返すと argv[2] 以降）";
    help_program_input() => "The program's standard input", "プログラムの標準入力にするファイル";
    too_large_to_record(limit) =>
        "a trace holds the program's text, which may have up to {limit} bytes.",
        "トレースにはプログラムの全文が入るので、記録できるのは {limit} バイトまでのプログラムです。";
    trace_is_of_program() =>
        "this is the trace of a whole program, which has no steps of our search. Open it with: sudoku-trace replay",
        "これはプログラム全体のトレースで、探索のステップは入っていません。sudoku-trace replay で開けます。";
    condition_not_for_programs() =>
        "the steps of a whole program have no named checks. Use line=, if=, changed=, call=, return=, depth=, g=, cell=, value=, j=, k=, try, place, backtrack, solved, compare, duplicate, loop, break or taken.",
        "プログラム全体のステップには、行・列・ブロックの区別がありません。line=、if=、changed=、call=、return=、depth=、g=、cell=、value=、j=、k=、try、place、backtrack、solved、compare、duplicate、loop、break、taken が使えます。";
}
