//! The sentence of each step: what happened, and why.

use super::{Lang, Markup, Say};
use crate::search::sudoku::Unit;
use crate::search::trace::{BreakTest, Choice, Event, LoopVar, Scope, Setup, SkipReason, State};

impl Say for Unit {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Row => say!(lang, "row", "行"),
            Self::Column => say!(lang, "column", "列"),
            Self::Block => say!(lang, "block", "ブロック"),
        }
    }
}

impl Lang {
    /// The sentence for the step that led to `state`. Each fits one line of 120 columns.
    pub fn step(self, setup: &Setup, state: &State) -> Markup {
        let Some(step) = state.last() else {
            return Markup::default();
        };
        let g = step.event.g().unwrap_or_default();
        let own = format!("`@current {g}`");
        let value = setup.show(state.board[g]);
        let line = step.origin.as_ref().map(|origin| origin.line);
        match (step.event, line) {
            (Event::Try { .. }, _) => marked!(
                self,
                "Write {value} in cell {own} and set `h = 1`: it fits, unless a check finds an equal value.",
                "セル{own}に{value}を入れ、`h = 1` にします。重複が見つからなければ、この値を仮置きします。"
            ),
            (
                Event::Block {
                    xs: Some(xs),
                    ys: Some(ys),
                    ..
                },
                _,
            ) => marked!(
                self,
                "No duplicate in the row or the column. Now the block: cell {own} is in block `xs = {xs}`, `ys = {ys}`.",
                "行と列には重複がありません。次はブロックです。セル{own}は `xs = {xs}`、`ys = {ys}` にあります。"
            ),
            (Event::Block { .. }, _) => marked!(
                self,
                "No duplicate in the row or the column. Your block check starts, for cell {own}.",
                "行と列には重複がありません。セル{own}について、あなたのブロック重複判定を始めます。"
            ),
            (Event::Loop { holds: true, .. }, Some(line)) => marked!(
                self,
                "The loop condition on line {line} holds, so the loop goes round.",
                "{line}行目のループの条件が成り立つので、ループの中を実行します。"
            ),
            (Event::Loop { .. }, Some(line)) => marked!(
                self,
                "The loop condition on line {line} fails, so that loop ends.",
                "{line}行目のループの条件が成り立たないので、このループは終わります。"
            ),
            (Event::Loop { var, holds, .. }, None) => {
                self.loop_test(setup.scope(), var, step.event.counters(), holds)
            }
            (
                Event::Compare {
                    check, cell, equal, ..
                },
                _,
            ) => {
                let (unit, other) = (check.say(self), setup.show(state.board[cell]));
                match (equal, state.board[cell]) {
                    (true, _) if cell == g => marked!(
                        self,
                        "Compare cell {own} with itself. Of course it is equal.",
                        "セル{own}を自分自身と比べています。当然、同じ値になります。"
                    ),
                    (true, _) => marked!(
                        self,
                        "In the {unit} check, cell `@duplicate {cell}` holds {value} too, like cell {own}: a duplicate.",
                        "{unit}の判定です。セル`@duplicate {cell}`もセル{own}と同じ{value}なので、重複しています。"
                    ),
                    (false, 0) => marked!(
                        self,
                        "In the {unit} check, cell `@comparing {cell}` is still empty, so it differs from the {value} in cell {own}.",
                        "{unit}の判定です。セル`@comparing {cell}`はまだ空なので、セル{own}の{value}とは違います。"
                    ),
                    (false, _) => marked!(
                        self,
                        "In the {unit} check, cell `@comparing {cell}` holds {other} and cell {own} holds {value}: they differ.",
                        "{unit}の判定です。セル`@comparing {cell}`は{other}、セル{own}は{value}なので、重複していません。"
                    ),
                }
            }
            (Event::Skip { cell, why, .. }, _) => match why {
                SkipReason::SameRow => marked!(
                    self,
                    "Skip cell `@skipped {cell}`: it is in the same row as cell {own}, and the row check has seen it.",
                    "セル`@skipped {cell}`はセル{own}と同じ行です。行の判定で調べてあるので、比べずに飛ばします。"
                ),
                SkipReason::SameColumn => marked!(
                    self,
                    "Skip cell `@skipped {cell}`: it is in the same column as cell {own}, and the column check has seen it.",
                    "セル`@skipped {cell}`はセル{own}と同じ列です。列の判定で調べてあるので、比べずに飛ばします。"
                ),
                SkipReason::OwnCell => marked!(
                    self,
                    "Skip cell {own}: it is the current cell, which would always equal itself.",
                    "セル{own}は現在のセルです。自分自身とは必ず同じ値になるので、比べずに飛ばします。"
                ),
            },
            (Event::Break { .. }, Some(line)) => marked!(
                self,
                "The `break` on line {line} leaves the loop around it.",
                "{line}行目の `break` で、いちばん内側のループを抜けます。"
            ),
            (
                Event::Break {
                    check, test, taken, ..
                },
                None,
            ) => self.break_test(check, test, taken),
            (Event::Place { .. }, _) => marked!(
                self,
                "`h` is still 1, so {value} is placed in cell {own} and the search goes on.",
                "`h` は1のままです。セル{own}に{value}を仮置きして、先へ進みます。"
            ),
            (Event::Backtrack { .. }, _) => match state.open_try().map(|tried| tried.g) {
                Some(back) => marked!(
                    self,
                    "Cell {own} has no value left to try. Clear it and go back to cell {back}.",
                    "セル{own}には、もう試す値がありません。空にしてセル{back}へ戻り、その続きを試します。"
                ),
                None => marked!(
                    self,
                    "Cell {own} has no value left, and there is no cell to go back to. The search is over.",
                    "セル{own}には、もう試す値がありません。戻るセルもないので、探索は終わりです。"
                ),
            },
            (Event::Solved, _) if !state.board.clashes().is_empty() => marked!(
                self,
                "The board is full, but it has `@duplicate duplicates` that the block check let through.",
                "盤面は埋まりましたが、ブロック重複判定が見逃した`@duplicate 重複`があります。"
            ),
            (Event::Solved, _) => {
                let count = state.solutions;
                marked!(
                    self,
                    "Every cell has a value. This is solution {count}.",
                    "すべてのセルが埋まりました。{count}個目の解です。"
                )
            }
            (Event::Choose { why, .. }, _) => self.choice(setup, &own, why),
        }
    }

    fn loop_test(
        self,
        scope: Scope,
        var: Option<LoopVar>,
        (j, k): (Option<i32>, Option<i32>),
        holds: bool,
    ) -> Markup {
        let (j, k) = (j.unwrap_or_default(), k.unwrap_or_default());
        match (var == Some(LoopVar::K), holds, scope) {
            (false, true, _) => marked!(
                self,
                "`j = {j}` passes the loop test, so look along row {j} of the block.",
                "`j = {j}` はループの条件を満たします。ブロックの中の、縦位置が{j}の行を調べます。"
            ),
            (false, false, Scope::Earlier) => marked!(
                self,
                "`j = {j}` fails the loop test: the current cell's row is the last to look at. The check ends.",
                "`j = {j}` は条件を満たしません。調べるのは現在のセルの行までなので、判定を終えます。"
            ),
            (false, false, Scope::Whole) => marked!(
                self,
                "`j = {j}` fails the loop test: every row of the block is done. The check ends.",
                "`j = {j}` は条件を満たしません。ブロックの行をすべて調べたので、判定を終えます。"
            ),
            (true, true, _) => marked!(
                self,
                "`k = {k}` passes the loop test, so look at column {k} of the block, in its row `j = {j}`.",
                "`k = {k}` はループの条件を満たします。`j = {j}` の行で、横位置が{k}のセルを調べます。"
            ),
            (true, false, _) => marked!(
                self,
                "`k = {k}` fails the loop test: it is past the block's right edge. The `k` loop ends.",
                "`k = {k}` は条件を満たしません。ブロックの右端を過ぎたので、`k` のループを終えます。"
            ),
        }
    }

    fn break_test(self, check: Unit, test: Option<BreakTest>, taken: bool) -> Markup {
        let var = if check == Unit::Block { "k" } else { "j" };
        match (test, taken) {
            (Some(BreakTest::OwnCell), true) => marked!(
                self,
                "`j` equals `y[g]` and `k` equals `x[g]`: this is the current cell, so `break` leaves the `k` loop.",
                "`j` が `y[g]` と、`k` が `x[g]` と等しいので、`break` で `k` のループを抜けます。"
            ),
            (Some(BreakTest::OwnCell), false) => marked!(
                self,
                "This `break` needs both `j == y[g]` and `k == x[g]`. That is not so here, so it is not taken.",
                "`j == y[g]` と `k == x[g]` が同時には成り立たないので、この `break` は実行されません。"
            ),
            (Some(BreakTest::Rejected), true) => marked!(
                self,
                "`h` is 0, so this `break` leaves the `j` loop as well. The value is rejected.",
                "`h` が0なので、`break` で `j` のループも抜けます。この値は使えません。"
            ),
            (Some(BreakTest::Rejected), false) => marked!(
                self,
                "`h` is still 1: no duplicate so far. No `break`, and on to the next `j`.",
                "`h` は1のままで、重複はまだありません。`break` せずに、次の `j` へ進みます。"
            ),
            (Some(BreakTest::Duplicate) | None, _) => marked!(
                self,
                "One duplicate is enough. Set `h = 0` and `break` out of the `{var}` loop.",
                "重複は1つ見つかれば十分です。`h = 0` にして、`break` で `{var}` のループを抜けます。"
            ),
        }
    }

    fn choice(self, setup: &Setup, own: &str, choice: Choice) -> Markup {
        let place = |unit: Unit, index: usize| {
            let (xs, ys) = (index % setup.size().b(), index / setup.size().b());
            match unit {
                Unit::Row => translated!(self, "row `y = {index}`", "`y = {index}` の行"),
                Unit::Column => translated!(self, "column `x = {index}`", "`x = {index}` の列"),
                Unit::Block => {
                    translated!(
                        self,
                        "block `xs = {xs}`, `ys = {ys}`",
                        "`xs = {xs}`、`ys = {ys}` のブロック"
                    )
                }
            }
        };
        match choice {
            Choice::Fewest { candidates } => marked!(
                self,
                "Cell {own} comes next: no empty cell has fewer values that fit. It has {candidates}.",
                "次はセル{own}です。入れられる値が{candidates}個で、空のセルの中でいちばん少ないからです。"
            ),
            Choice::OnlyPlace { value, unit, index } => {
                let (value, place) = (setup.show(value), place(unit, index));
                marked!(
                    self,
                    "Cell {own} comes next: it is the only place left for {value} in {place}.",
                    "次はセル{own}です。{place}で、{value}を置ける場所はここだけです。"
                )
            }
            Choice::NoPlace { value, unit, index } => {
                let (value, place) = (setup.show(value), place(unit, index));
                marked!(
                    self,
                    "There is no place left for {value} in {place}. This is a dead end, so turn back.",
                    "{place}には、{value}を置ける場所がありません。行き止まりなので、後戻りします。"
                )
            }
        }
    }
}
